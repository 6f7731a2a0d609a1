/* Two pages of sprites, under a start that is not the stock one. The second has fewer entries. */
#include "art.h"
#include "orders.h"
#include "sprnes.h"

static const SprObject first = {&art_bank, ART_SLIME + 1, 100, 50};
static const SprObject second = {&art_bank, ART_SLIME + 1, 250, 90, SPR_FLIP_Y};
static const SprObject third = {&art_bank, ART_SLIME + 1, 30, 200, SPR_FLIP_X};

#ifdef SPR_NESLIB
/* Writes the first object as a game without our routines would, and begins after it. */
static void begin_after_first(void)
{
    const unsigned char *entry = art_views[first.frame << ART_FLIP_SHIFT];
    SprOamEntry *oam = (SprOamEntry *)0x200;
    for (; entry[0] != 128; entry += 4, oam++) {
        oam->column = first.x + entry[0];
        oam->line = first.y - 1 + entry[1];
        oam->tile = entry[2];
        oam->attributes = entry[3];
    }
    spr_oam_begin_at((unsigned char)oam);
}
#else
static void begin_after_first(void)
{
    spr_oam_begin();
    spr_oam_fixed(&first);
}
#endif

void main(void)
{
    shoot();
    begin_after_first();
    expect(spr_oam_add(&second) && spr_oam_add(&third));
    spr_oam_publish();
    shoot();
    spr_oam_begin();
    spr_oam_add(&third);
    spr_oam_publish();
    shoot();
    finish();
}

/* Times a machine's calls from C, and then the same ones in cc65_rivals.s. */
#include "art.h"
#include "orders.h"

#if defined(__NES__)
#include <nes.h>

#include "sprnes.h"
#elif defined(__C64__)
#include <c64.h>

#include "sprc64.h"
#else
#include "sprbbc.h"
#endif

void time_assembler(void);

SprObject knight = {&art_bank, ART_KNIGHT, 100, 100};

#if defined(__NES__)
SprObject slime = {&art_bank, ART_SLIME, 120, 92};
SprBox blade;
SprPoint tip;
const SprBox body = {112, 84, 128, 100}, distant = {200, 84, 216, 100};

static void time_c(void)
{
    static unsigned char is_hit[3];
    PPU.control = 0; /* no NMIs */
    spr_oam_begin();
    timed(spr_oam_fixed(&knight));
    timed(spr_oam_add(&knight));
    timed(spr_play(&knight, ART_KNIGHT_ANIM_WALK));
    timed(spr_tick(&knight));
    timed(spr_box(&knight, ART_BOX_BLADE, &blade));
    timed(spr_point(&knight, ART_POINT_TIP, &tip));
    timed(is_hit[0] = spr_overlap(&blade, &body));
    timed(is_hit[1] = spr_overlap(&blade, &distant));
    timed(is_hit[2] = spr_collide(&knight, ART_BOX_BLADE, &slime, ART_BOX_BODY));
    expect(is_hit[0] && !is_hit[1] && is_hit[2]);
}
#elif defined(__C64__)
static void time_c(void)
{
    VIC.ctrl1 = 0; /* from the next frame on, the VIC takes no cycles */
    shoot();
    timed(spr_show(0, &knight));
    timed(spr_move(0, &knight));
}
#else
unsigned char under[2 * SPR_SAVE_BYTES(40, 40) + 1];

static void time_c(void)
{
    timed(spr_save(&knight, under));
    timed(spr_draw(&knight));
    timed(spr_restore(under));
}
#endif

void main(void)
{
    timed((void)0);
    time_c();
    time_assembler();
    finish();
}

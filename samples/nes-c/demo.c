/* A knight walks up and down a hall, and knocks slimes away with his sword. See README.md. */
#include "art.h"
#include "hall.h"
#include "sprnes.h"

#define WIDTH 256
#define FLOOR 192
#define SLIME_RADIUS 8

static SprObject knight = {&art_bank, ART_KNIGHT, 40, FLOOR};
static SprObject slime = {&art_bank};
static int way = 1; /* that the knight walks: 1 is to the right */

static void send_slime(void)
{
    slime.x = way > 0 ? WIDTH + SLIME_RADIUS : -SLIME_RADIUS;
    slime.y = FLOOR - SLIME_RADIUS;
    slime.flip = way > 0 ? SPR_FLIP_X : 0;
    spr_play(&slime, ART_SLIME_ANIM_HOP);
}

/* A slime that has been hit flies off upside down. */
static void move_slime(void)
{
    static SprPoint tip;
    if (slime.flip & SPR_FLIP_Y) {
        slime.x += 2 * way;
        slime.y -= 4;
        return;
    }
    slime.x -= way;
    spr_tick(&slime);
    if (spr_collide(&knight, ART_BOX_BLADE, &slime, ART_BOX_BODY)) {
        spr_point(&knight, ART_POINT_TIP, &tip);
        slime.x = tip.x + SLIME_RADIUS * way;
        slime.y = tip.y;
        slime.flip |= SPR_FLIP_Y;
    }
}

static void move_knight(void)
{
    if (slime.y < -SLIME_RADIUS) {
        way = -way;
        knight.flip ^= SPR_FLIP_X;
        send_slime();
    }
    knight.x += way;
    spr_tick(&knight);
}

void main(void)
{
    /* The backdrop's colour is shared, so the sprites' palettes come first. */
    spr_load_palettes(art_palettes);
    spr_load_colours(hall_hall_bg_colours);
    spr_open_map(&hall_hall_background);
    spr_copy_window(0, 0, 32, 30);
    /* The hidden left edge lets a slime slide in. */
    spr_set_ppu(SPR_CTRL_TILES_HIGH | SPR_CTRL_ENTRIES(ART_ENTRY_HEIGHT),
                SPR_MASK_SPRITES | SPR_MASK_BACKGROUND);

    spr_play(&knight, ART_KNIGHT_ANIM_WALK);
    send_slime();
    for (;;) {
        move_knight();
        move_slime();
        spr_oam_begin(); /* waits for the NMI, which sets the pace */
        spr_oam_fixed(&knight);
        spr_oam_add(&slime);
        spr_oam_publish();
    }
}

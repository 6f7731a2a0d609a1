/* A knight walks up and down a ledge, and knocks slimes away with his sword. See README.md. */
#include <c64.h>

#include "art.h"
#include "cave.h"
#include "sprc64.h"

#define RIGHT (SPR_LEFT + 320)
#define FLOOR (SPR_TOP + 136)
#define SLIME_RADIUS 8

enum { KNIGHT, SLIME }; /* the multiplexer's objects */

static SprObject knight = {&art_bank, ART_KNIGHT, SPR_LEFT + 40, FLOOR};
static SprObject slime = {&art_bank};
static int way = 1; /* that the knight walks: 1 is to the right */

static void send_slime(void)
{
    slime.x = way > 0 ? RIGHT + SLIME_RADIUS : SPR_LEFT - SLIME_RADIUS;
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
    if (slime.y < SPR_TOP - SLIME_RADIUS) {
        way = -way;
        knight.flip ^= SPR_FLIP_X;
        send_slime();
    }
    knight.x += way;
    spr_tick(&knight);
}

void main(void)
{
    spr_init_vic(art_blocks, ART_BLOCK_COUNT);
    VIC.bordercolor = COLOR_BLACK;
    VIC.spr_mcolor0 = ART_MULTICOLOUR_1;
    VIC.spr_mcolor1 = ART_MULTICOLOUR_2;
    spr_load_patterns(cave_bg_tiles, CAVE_BG_TILE_COUNT, SPR_CHARACTERS);
    spr_load_colours(cave_cave_bg_colours);
    spr_open_map(&cave_cave_background);
    spr_copy_window(SPR_SCREEN, 0, 0, 40, 25);
    spr_start(SPR_FIRST_BLOCK);

    spr_play(&knight, ART_KNIGHT_ANIM_WALK);
    send_slime();
    for (;;) {
        move_knight();
        move_slime();
        spr_show(KNIGHT, &knight);
        spr_show(SLIME, &slime);
        spr_commit(); /* waits for the last plan to show, which sets the pace */
    }
}

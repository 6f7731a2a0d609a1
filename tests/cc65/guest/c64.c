/* The calls that the sample leaves out. */
#include <c64.h>
#include <string.h>

#include "art.h"
#include "cave.h"
#include "orders.h"
#include "sprc64.h"

#define CPU_PORT (*(unsigned char *)1)
#define LEDGE_ROW 17

static SprObject slime = {&art_bank, ART_SLIME + 1, SPR_LEFT + 10, SPR_TOP + 10};
static const SprObject unstored = {&art_bank, ART_KNIGHT, 100, 100, SPR_FLIP_Y};
static unsigned char whole[1000];

static void copy_in_halves(void)
{
    static unsigned char colours[1000];
    unsigned i;
    spr_copy_window(SPR_SCREEN, 0, 0, 40, 25);
    memcpy(whole, SPR_SCREEN, sizeof whole);
    memcpy(colours, COLOR_RAM, sizeof colours);
    memset(SPR_SCREEN + 40 * LEDGE_ROW + 3, 0, 30);
    memset(COLOR_RAM + 40 * LEDGE_ROW + 3, 7, 30);
    spr_copy_characters(SPR_SCREEN + 40 * LEDGE_ROW + 3, 3 * 8, LEDGE_ROW * 8, 30, 2);
    expect(memcmp(whole, SPR_SCREEN, sizeof whole) == 0 && whole[40 * LEDGE_ROW + 3]);
    expect((COLOR_RAM[40 * LEDGE_ROW + 3] & 15) == 7);
    spr_copy_colours(SPR_SCREEN + 40 * LEDGE_ROW + 3, 3 * 8, LEDGE_ROW * 8, 30, 2);
    for (i = 0; i < sizeof colours; i++)
        expect(((COLOR_RAM[i] ^ colours[i]) & 15) == 0);
}

void main(void)
{
    const unsigned char port = CPU_PORT;
    expect(spr_init_vic(art_blocks, 129) == 0 && spr_init_vic(art_blocks, 256) == 0);
    expect(spr_init_vic(art_blocks, ART_BLOCK_COUNT) == 1);
    VIC.spr_mcolor0 = ART_MULTICOLOUR_1;
    VIC.spr_mcolor1 = ART_MULTICOLOUR_2;
    spr_load_patterns(cave_bg_tiles, CAVE_BG_TILE_COUNT, SPR_CHARACTERS);
    spr_load_colours(cave_cave_bg_colours);
    spr_open_map(&cave_cave_background);
    spr_start(SPR_FIRST_BLOCK);
    copy_in_halves();

    /* As cave.tmx has them. */
    expect(spr_cell(&cave_cave_rock_layer, 13, 5) == 7);
    expect(spr_cell(&cave_cave_rock_layer, 5, 13) == 0);
    expect(spr_cell(&cave_cave_rock_layer, -1, 1) == 0);

    spr_stop();
    expect(CPU_PORT == port && (VIC.imr & 1) == 0);
    spr_start(SPR_FIRST_BLOCK);
    shoot();

    expect(spr_show(31, &slime) == 1 && spr_show(1, &slime) == 1 && spr_show(2, &unstored) == 0);
    expect(spr_show(32, &slime) == 0 && spr_show(255, &slime) == 0);
    spr_hide(32 + 31);
    spr_move(32, &slime);
    slime.frame = ART_SLIME;
    slime.x = SPR_LEFT + 300;
    slime.y = SPR_TOP + 70;
    spr_move(31, &slime);
    spr_hide(1);
    spr_commit();
    shoot();
}

/* Loads patterns into CHR RAM, and shows a frame of them. */
#include "orders.h"
#include "sprnes.h"
#include "wall.h"

static SprObject wall = {&wall_bg_bank, WALL_HALL + 1, 32, 16, SPR_FLIP_Y};

void main(void)
{
    spr_load_patterns(wall_bg_tiles, WALL_BG_TILE_COUNT, 0x1000);
    spr_load_colours(wall_bg_palettes);
    expect(spr_open_frame(&wall) == 0);
    wall.flip = 0;
    expect(spr_open_frame(&wall) == 1);
    spr_copy_window(0, 0, 32, 30);
    spr_set_ppu(SPR_CTRL_TILES_HIGH, SPR_MASK_BACKGROUND);
    shoot();
    finish();
}

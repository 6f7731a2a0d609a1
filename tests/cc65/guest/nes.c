/* Scrolls right over the hall, whose later columns come through the queue. */
#include "art.h"
#include "hall.h"
#include "orders.h"
#include "sprnes.h"

static const SprObject ahead = {&art_bank, ART_SLIME + 1, 100, 50};
static const SprObject unstored = {&art_bank, ART_KNIGHT, 60, 60, SPR_FLIP_Y};

void main(void)
{
    int camera;
    spr_load_palettes(art_palettes);
    spr_load_colours(hall_hall_bg_colours);
    spr_open_map(&hall_hall_background);
    spr_copy_window(0, 0, 16, 30);
    spr_set_ppu(SPR_CTRL_TILES_HIGH | SPR_CTRL_ENTRIES(ART_ENTRY_HEIGHT),
                SPR_MASK_SPRITES | SPR_MASK_BACKGROUND | SPR_MASK_LEFT_EDGE);
    spr_queue_window(128, 0, 16, 30); /* more than the queue holds */
    for (camera = 0; camera <= 21; camera += 21) {
        spr_map_publish(camera, 0);
        shoot();
    }
    spr_oam_begin();
    if (spr_oam_fixed(&unstored) == 0 && spr_oam_add(&unstored) == 0 && spr_oam_add(&ahead) == 1)
        spr_oam_publish();
    shoot();
    finish();
}

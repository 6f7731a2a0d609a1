/* Changing a cell of a scene's level. */
#include "sprring.h"

int spr_scene_set_cell(SprScene *scene, SprLayer *layer, int column, int row, unsigned cell)
{
    register SprRing *ring = scene->scenery.ring;
    const SprLayer *own;
    int result, x, y;
    if (!ring)
        return SPR_NOT_OPEN;
    for (own = ring->layers; own != layer; own++)
        if (own == ring->layers_end)
            return SPR_BAD_SETUP;
    result = spr_set_cell(layer, column, row, cell);
    if (result != SPR_OK || !scene->tiles_placed || layer->flags & SPR_LAYER_HIDDEN)
        return result;
    /* A level that repeats can have the cell in view more than once. */
    for (y = 0; y < ring->y.count; y++)
        if (SPR_LEVEL_LINE(ring->y, y) == (unsigned)row)
            for (x = 0; x < ring->x.count; x++)
                if (SPR_LEVEL_LINE(ring->x, x) == (unsigned)column)
                    spr_load_cells(ring, x, y, 1, 1);
    return SPR_OK;
}

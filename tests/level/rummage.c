#include "rummage.h"

#include <stdlib.h>

/* A damaged bank can claim many, and the first few reach all of the code. */
enum { FEW = 8 };

static void rummage_in_object(const SprPlaced *placed)
{
    SprPoint point;
    spr_placed_point(&point, placed, placed->point_count - 1);
    spr_property(&placed->properties, SPR_NO_NAME);
    spr_name_text(placed->properties.bank, placed->type);
}

static void rummage_in_layer(const SprSurface *surface, SprLayer *layer)
{
    static SprByte cells[256];
    const SprPoint camera = {1, 1};
    const int column = layer->level->columns - 1, row = layer->level->rows - 1;
    spr_draw_layer(surface, layer, &camera);
    spr_own_cells(layer, cells, sizeof cells);
    spr_set_cell(layer, column, row, spr_cell(layer, column, row));
}

void rummage_in_maps(const SprSurface *surface, const SprBank *bank)
{
    SprLevel level;
    SprLayer layer;
    SprTile tile;
    SprPlaced placed;
    for (unsigned map = 0; map < FEW && spr_level(&level, bank, map) == SPR_OK; map++) {
        SprByte *table = malloc(level.tile_count);
        if (table)
            spr_tabulate(table, &level, 0);
        free(table);
        for (unsigned i = 0; i < FEW; i++) {
            if (spr_layer(&layer, &level, i) == SPR_OK)
                rummage_in_layer(surface, &layer);
            if (spr_placed(&placed, &level, i) == SPR_OK)
                rummage_in_object(&placed);
            if (spr_tile(&tile, &level, i) == SPR_OK && spr_tile_shape(&placed, &tile, 0) == SPR_OK)
                rummage_in_object(&placed);
        }
        spr_find_layer(&layer, &level, "none");
        spr_find_placed(&placed, &level, "none");
    }
}

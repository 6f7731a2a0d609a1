/* Drawing a layer on any surface, a cell at a time. A scene is faster where there is one. */
#include "sprowner.h"

/* Along one axis: the cells that meet the clip, and where the first starts on the surface. */
typedef struct CellSpan {
    int first, end, at;
} CellSpan;

static void find_span(CellSpan *span, const long *camera, int low, int high, int size, int count)
{
    const long whole = (long)size * count;
    const long from = *camera + low < 0 ? 0 : *camera + low;
    const long to = *camera + high > whole ? whole : *camera + high;
    span->first = span->end = span->at = 0;
    if (from >= to)
        return;
    span->first = (int)(from / size);
    span->end = (int)((to - 1) / size) + 1;
    span->at = (int)((long)span->first * size - *camera);
}

int spr_draw_layer(const SprSurface *surface, const SprLayer *layer, const SprPoint *camera)
{
    register const SprLevel *level = layer->level;
    CellSpan across, down;
    SprTile tile;
    unsigned in_hand = SPR_NOTHING;
    int column, x, result;
    if (!layer->cell_bytes)
        return SPR_NOT_OPEN;
    find_span(&across, &camera->x, surface->clip_left, surface->clip_right, level->tile_width,
              level->columns);
    find_span(&down, &camera->y, surface->clip_top, surface->clip_bottom, level->tile_height,
              level->rows);
    for (; down.first < down.end; down.first++, down.at += level->tile_height)
        for (column = across.first, x = across.at; column < across.end;
             column++, x += level->tile_width) {
            const unsigned cell = spr_cell(layer, column, down.first);
            result = cell == in_hand ? SPR_OK : spr_tile(&tile, level, cell);
            in_hand = cell;
            if (result == SPR_OK && tile.frame != SPR_NOTHING)
                result = spr_draw(surface, level->bank, tile.frame, x, down.at, 0);
            if (result != SPR_OK)
                return result;
        }
    return SPR_OK;
}

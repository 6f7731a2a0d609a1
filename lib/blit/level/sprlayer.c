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

/* Finding a tile takes nearly as long as drawing it, so those that were met are kept. */
enum { KEPT = 64 };

typedef struct KeptTile {
    unsigned cell, frame;
} KeptTile;

static void keep_tile(KeptTile *kept, const SprLevel *level, unsigned cell)
{
    SprTile tile;
    kept->cell = cell;
    kept->frame = spr_tile(&tile, level, cell) == SPR_OK ? tile.frame : SPR_NOTHING;
}

int spr_draw_layer(const SprSurface *surface, const SprLayer *layer, const SprPoint *camera)
{
    const SprLevel *level = layer->level;
    const SprBank *bank = level->bank;
    const unsigned step = layer->cell_bytes;
    KeptTile tiles[KEPT];
    register KeptTile *kept;
    CellSpan across, down;
    int left, x, result;
    if (!step)
        return SPR_NOT_OPEN;
    for (kept = tiles; kept != tiles + KEPT; kept++)
        kept->cell = kept->frame = SPR_NOTHING;
    find_span(&across, &camera->x, surface->clip_left, surface->clip_right, level->tile_width,
              level->columns);
    find_span(&down, &camera->y, surface->clip_top, surface->clip_bottom, level->tile_height,
              level->rows);
    for (; down.first < down.end; down.first++, down.at += level->tile_height) {
        SprData at = spr_layer_row(layer, down.first) + (unsigned)across.first * step;
        x = across.at;
        for (left = across.end - across.first; left; left--, at += step, x += level->tile_width) {
            const unsigned cell = step == 1 ? *at : SPR_U16(at);
            kept = tiles + (cell & (KEPT - 1));
            if (kept->cell != cell)
                keep_tile(kept, level, cell);
            if (kept->frame == SPR_NOTHING)
                continue;
            result = spr_draw(surface, bank, kept->frame, x, down.at, 0);
            if (result != SPR_OK)
                return result;
        }
    }
    return SPR_OK;
}

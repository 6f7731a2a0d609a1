/* Painting rectangles of scenery: from the map's tiles, or from a window that has it already. */
#include "sprpage.h"

enum { ALL_PLANES = 15 };

void spr_find_along(register SprAlong *along, const long *at, int size, int count)
{
    unsigned long pixel = (unsigned long)*at;
    if (*at < 0) { /* C89 leaves the sign of a remainder open */
        const long whole = (long)size * count;
        pixel = (unsigned long)(whole - 1 - (-1 - *at) % whole);
    }
    /* Where an unsigned has 16 bits, dividing one is much the quicker. */
    if (pixel == (unsigned)pixel) {
        along->tile = (int)((unsigned)pixel / (unsigned)size % (unsigned)count);
        along->pixel = (int)((unsigned)pixel % (unsigned)size);
    } else {
        along->tile = (int)(pixel / (unsigned)size % (unsigned)count);
        along->pixel = (int)(pixel % (unsigned)size);
    }
}

void spr_paint_from_window(register SprPainter *painter, const SprSurface *to,
                           const SprSurface *clean, int top)
{
    painter->in_one_call = painter->by_bytes = 0;
    painter->to = to;
    painter->clean = clean;
    painter->top = top;
    painter->finish = 0;
}

void spr_paint_from_map(SprPainter *painter, SprScene *scene, const SprPage *page)
{
    register SprTiling *tiling = &painter->tiling;
    register const SprMap *map;
    const unsigned shift = page->surface.pixel_shift;
    painter->in_one_call = painter->by_bytes = 0;
    painter->to = &page->surface;
    painter->clean = 0;
    painter->finish = 0;
    if (!scene->setup.map)
        return;
    scene->scenery.prepare(painter, scene);
    if (!painter->by_bytes)
        return;
    map = painter->map;
    tiling->width = (SprCount)scene->width;
    tiling->height = (SprCount)scene->height;
    tiling->pitch = (SprCount)page->surface.pitch;
    tiling->sheet_pitch = (SprCount)map->sheet->pitch;
    tiling->planes = shift ? ALL_PLANES : 0;
    tiling->source = shift ? SPR_TILE_LATCHES : 0;
    tiling->tile_bytes = (SprCount)(map->tile_width >> shift);
    tiling->tile_rows = (SprCount)map->tile_height;
    tiling->columns = (SprCount)map->columns;
    tiling->rows = (SprCount)map->rows;
    tiling->column = (SprCount)painter->column.tile;
    tiling->row = (SprCount)painter->row.tile;
    tiling->skip_x = (SprCount)(painter->column.pixel >> shift);
    tiling->skip_y = (SprCount)painter->row.pixel;
    painter->in_one_call = (int)tiling->skip_x << shift == painter->column.pixel;
#ifdef SPR_REAL_MODE
    tiling->pixels.offset = page->surface.real.pixels.offset;
    tiling->pixels.segment = page->surface.real.pixels.segment;
    tiling->dwords = page->surface.real.dwords;
#else
    tiling->pixels = page->surface.pixels;
#endif
#ifndef SPR_DOS
    tiling->plane_offset = 0;
    painter->in_one_call = !shift; /* the model has no latches */
#endif
}

/* For a Mode X window that starts inside a byte of the tiles, so that planes change places. */
static void paint_planes(register SprPainter *painter, const SprRect *rects, unsigned count)
{
    unsigned plane;
    for (plane = 0; plane < SPR_PLANES; plane++) {
        const unsigned pixel = (unsigned)painter->column.pixel + plane;
        painter->tiling.planes = (SprCount)(1U << plane);
        painter->tiling.source = (SprCount)(pixel % SPR_PLANES);
        painter->tiling.skip_x = (SprCount)(pixel / SPR_PLANES);
#ifndef SPR_DOS
        painter->tiling.pixels = painter->to->pixels + plane * painter->to->plane_bytes;
        painter->tiling.plane_offset = painter->tiling.source * painter->map->sheet->plane_bytes;
#endif
        painter->copy(&painter->tiling, rects, count);
    }
}

void spr_paint_scenery(register SprPainter *painter, register const SprRect *rects, unsigned count)
{
    if (painter->in_one_call) {
        painter->copy(&painter->tiling, rects, count);
    } else if (painter->by_bytes) {
        paint_planes(painter, rects, count);
    } else if (painter->clean) {
        for (; count; count--, rects++)
            if (rects->width > 0 && rects->height > 0)
                spr_copy_rect(painter->to, rects->x, rects->y - painter->top, painter->clean,
                              rects);
    }
    if (painter->finish)
        painter->finish(painter, rects, count);
}

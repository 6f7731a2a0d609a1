/* Mode X surfaces, and filling and copying their rectangles. */
#include "sprplane.h"

SprSurface spr_video_memory;

/* In real mode, xfill.asm and xcopy.asm do all this. */
#ifndef SPR_REAL_MODE
enum { ALL_PLANES = 15 };

/* Writes `strip`'s rows in all planes at once: a byte at each ragged edge, and the rest. */
static void write_together(const SprSurface *to, const SprSurface *from, SprStrip *strip, int x,
                           int width)
{
    int ragged = x & (SPR_PLANES - 1);
    while (width > 0) {
        const int whole = !ragged && width >= SPR_PLANES;
        strip->bytes = whole ? width >> SPR_PLANE_SHIFT : 1;
        strip->planes = ALL_PLANES;
        if (width < SPR_PLANES)
            strip->planes >>= SPR_PLANES - width;
        strip->planes = strip->planes << ragged & ALL_PLANES;
        spr_write_strip(to, from, strip);
        strip->to_x += strip->bytes;
        strip->from_x += strip->bytes;
        width -= (strip->bytes << SPR_PLANE_SHIFT) - ragged;
        ragged = 0;
    }
}

static void fill(const SprSurface *surface, const SprRect *area, int colour)
{
    SprStrip strip;
    strip.from_x = strip.to_x = area->x >> SPR_PLANE_SHIFT;
    strip.from_y = strip.to_y = area->y;
    strip.rows = area->height;
    strip.source = (unsigned)colour & 0xFFU;
    write_together(surface, (const SprSurface *)0, &strip, area->x, area->width);
}

static unsigned plane_of(const SprSurface *surface, int x)
{
    return (unsigned)x & ((1U << surface->pixel_shift) - 1);
}

static void copy(const SprSurface *to, const SprSurface *from, const SprRect *area, int x, int y)
{
    const int both = to->target == from->target;
    int column;
    SprStrip strip;
    strip.to_y = area->y;
    strip.from_y = y;
    strip.rows = area->height;
    if (both && ((area->x ^ x) & (SPR_PLANES - 1)) == 0) {
        strip.to_x = area->x >> SPR_PLANE_SHIFT;
        strip.from_x = x >> SPR_PLANE_SHIFT;
        strip.source = SPR_LATCHES;
        write_together(to, from, &strip, x, area->width);
        return;
    }
    /* A comb at a time; or, to or from a byte a pixel, a column at a time. */
    for (column = 0; column < area->width && (column < SPR_PLANES || !both); column++) {
        strip.to_x = (area->x + column) >> to->pixel_shift;
        strip.from_x = (x + column) >> from->pixel_shift;
        strip.bytes = both ? SPR_COMB_WIDTH(area->width, column) : 1;
        strip.planes = 1U << plane_of(to, area->x + column);
        strip.source = plane_of(from, x + column);
        spr_write_strip(to, from, &strip);
    }
}

const SprAreas spr_plane_areas = {fill, copy};
#endif

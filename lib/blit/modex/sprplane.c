/* Mode X surfaces, and filling and copying their rectangles. */
#include "sprplane.h"

enum { PIXEL_SHIFT = 2, ALL_PLANES = 15, LATCHES = 0x80 };

/* A rectangle of bytes, and the planes to write there. */
typedef struct Strip {
    int to_x, to_y, from_x, from_y, bytes, rows;
    unsigned planes;
    unsigned source; /* the plane to read, or LATCHES for each plane's own; or the colour */
} Strip;

#ifdef SPR_REAL_MODE
#define SPR_WANT_XCOPY
#define SPR_WANT_XDRAW
#define SPR_WANT_XFILL
#include "spr8086.h"

/* With no surface to copy from, it fills. */
static void write_strip(const SprSurface *to, const SprSurface *from, const Strip *strip)
{
    SprRegisters registers;
    spr_locate(&registers.to, to, strip->to_x, strip->to_y);
    registers.bx = (SprWord)strip->bytes;
    registers.cx = (SprWord)strip->rows;
    registers.dx = (SprWord)(to->pitch - strip->bytes);
    if (from) {
        spr_locate(&registers.from, from, strip->from_x, strip->from_y);
        registers.ax = (SprWord)(from->pitch - strip->bytes);
        registers.bp = (SprWord)(strip->source << 8 | strip->planes);
        spr_call(xcopy_code, &registers);
    } else {
        registers.ax = (SprWord)(strip->planes << 8 | strip->source);
        spr_call(xfill_code, &registers);
    }
}
#else
#include <string.h>

static SprByte *byte_at(const SprSurface *surface, unsigned plane, int x, int y)
{
    return surface->pixels + plane * surface->plane_bytes + (long)y * surface->pitch + x;
}

/* A latch holds one byte, so the bytes must go one at a time. */
static void copy_bytes(volatile SprByte *to, const volatile SprByte *from, int count)
{
    while (count--)
        *to++ = *from++;
}

static void write_rows(const SprSurface *to, const SprSurface *from, const Strip *strip,
                       unsigned plane)
{
    const unsigned source = strip->source == LATCHES ? plane : strip->source;
    int row;
    for (row = 0; row < strip->rows; row++) {
        SprByte *first = byte_at(to, plane, strip->to_x, strip->to_y + row);
        if (from)
            copy_bytes(first, byte_at(from, source, strip->from_x, strip->from_y + row),
                       strip->bytes);
        else
            memset(first, (int)strip->source, (size_t)strip->bytes);
    }
}

/* With no surface to copy from, it fills. */
static void write_strip(const SprSurface *to, const SprSurface *from, const Strip *strip)
{
#ifdef SPR_DOS
    SPR_WRITE_PLANES(strip->planes);
    if (from && strip->source == LATCHES)
        SPR_USE_LATCHES(1);
    else if (from)
        SPR_READ_PLANE(strip->source);
    write_rows(to, from, strip, 0);
    SPR_USE_LATCHES(0);
#else
    unsigned plane;
    for (plane = 0; plane < SPR_PLANES; plane++)
        if (strip->planes >> plane & 1)
            write_rows(to, from, strip, plane);
#endif
}
#endif

/* Writes `strip`'s rows in all planes at once: a byte at each ragged edge, and the rest. */
static void write_together(const SprSurface *to, const SprSurface *from, Strip *strip, int x,
                           int width)
{
    int ragged = x & (SPR_PLANES - 1);
    while (width > 0) {
        const int whole = !ragged && width >= SPR_PLANES;
        strip->bytes = whole ? width >> PIXEL_SHIFT : 1;
        strip->planes = ALL_PLANES;
        if (width < SPR_PLANES)
            strip->planes >>= SPR_PLANES - width;
        strip->planes = strip->planes << ragged & ALL_PLANES;
        write_strip(to, from, strip);
        strip->to_x += strip->bytes;
        strip->from_x += strip->bytes;
        width -= (strip->bytes << PIXEL_SHIFT) - ragged;
        ragged = 0;
    }
}

static void fill(const SprSurface *surface, const SprRect *area, int colour)
{
    Strip strip;
    strip.from_x = strip.to_x = area->x >> PIXEL_SHIFT;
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
    Strip strip;
    strip.to_y = area->y;
    strip.from_y = y;
    strip.rows = area->height;
    if (both && ((area->x ^ x) & (SPR_PLANES - 1)) == 0) {
        strip.to_x = area->x >> PIXEL_SHIFT;
        strip.from_x = x >> PIXEL_SHIFT;
        strip.source = LATCHES;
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
        write_strip(to, from, &strip);
    }
}

int spr_shape_planes(SprSurface *surface, int width, int height, int pitch)
{
    static const SprAreas areas = {fill, copy};
    const int result = spr_shape_surface(surface, SPR_ON_MODEX, PIXEL_SHIFT, width, height, pitch);
    surface->areas = &areas;
#ifdef SPR_REAL_MODE
    surface->real.key = SPR_PLANAR_KEY;
#ifdef SPR_FAR_DATA
    spr_address(&surface->real.draw, xdraw_code);
#else
    surface->real.draw.offset = (SprWord)(unsigned)xdraw_code;
#endif
#endif
    return result;
}

#ifndef SPR_DOS
int spr_modex_model(SprSurface *surface, SprByte *planes, int width, int height, int pitch)
{
    const int result = spr_shape_planes(surface, width, height, pitch);
    surface->pixels = planes;
    surface->plane_bytes = (unsigned long)pitch * (unsigned long)surface->height;
    return result;
}
#endif

/* A packed screen as bit planes in memory. Filling and copying go a pixel at a time. */
#include "sprpack.h"

#ifndef SPR_REAL_MODE
/* The byte of a plane that holds a pixel, and how far up in it the pixel lies. */
static SprByte *locate(const SprSurface *surface, unsigned plane, int x, int y, unsigned *shift)
{
    const unsigned bit = (unsigned)x * surface->pixel_bits;
    *shift = 8 - surface->pixel_bits - bit % 8;
    return spr_packed_row(surface, plane, (unsigned)y) + bit / 8;
}

static unsigned pixel_at(const SprSurface *surface, int x, int y)
{
    const unsigned ones = (1U << surface->pixel_bits) - 1;
    unsigned plane, shift, colour = 0;
    for (plane = 0; plane < surface->planes; plane++) {
        const unsigned byte = *locate(surface, plane, x, y, &shift);
        colour |= (byte >> shift & ones) << plane;
    }
    return colour;
}

static void set_pixel(const SprSurface *surface, int x, int y, unsigned colour)
{
    const unsigned ones = (1U << surface->pixel_bits) - 1;
    unsigned plane, shift;
    for (plane = 0; plane < surface->planes; plane++) {
        SprByte *byte = locate(surface, plane, x, y, &shift);
        *byte = (SprByte)((*byte & ~(ones << shift)) | (colour >> plane & ones) << shift);
    }
}

static void fill(const SprSurface *surface, const SprRect *area, int colour)
{
    int x, y;
    for (y = area->y; y < area->y + area->height; y++)
        for (x = area->x; x < area->x + area->width; x++)
            set_pixel(surface, x, y, (unsigned)colour);
}

static void copy(const SprSurface *to, const SprSurface *from, const SprRect *area, int x, int y)
{
    int column, row;
    for (row = 0; row < area->height; row++)
        for (column = 0; column < area->width; column++)
            set_pixel(to, area->x + column, area->y + row, pixel_at(from, x + column, y + row));
}

int spr_packed_model(SprSurface *surface, int target, SprByte *memory, int width, int height,
                     int pitch, unsigned planes)
{
    static const SprAreas areas = {fill, copy};
    const int known = SPR_IS_PACKED(target);
    SprPacking screen;
    unsigned shift = 0;
    int fits, result;
    spr_screen_packing(&screen, known ? target : SPR_TARGET_CGA);
    while (1U << shift < SPR_UNIT_PIXELS(&screen))
        shift++;
    fits = known && planes >= 1 && planes <= screen.planes && width <= SPR_MAX_SURFACE &&
           width >= 0 && (width * screen.pixel_bits + 7) / 8 <= pitch;
    surface->pixels = memory;
    result = spr_shape_surface(surface, target, shift, fits ? width : -1, height, pitch);
    surface->plane_bytes = (unsigned long)pitch * (unsigned long)surface->height;
    surface->pixel_bits = screen.pixel_bits;
    surface->planes = planes;
    surface->areas = &areas;
    return known ? result : SPR_WRONG_TARGET;
}
#endif

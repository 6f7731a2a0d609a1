/* Filling and copying areas of a byte a pixel, in portable C. */
#include "sprflat.h"

#ifndef SPR_REAL_MODE
#define PIXEL_AT(surface, x, y) ((surface)->pixels + (long)(y) * (surface)->pitch + (x))

void spr_fill_area(const SprSurface *surface, const SprRect *area, int colour)
{
    unsigned bytes = (unsigned)area->width, rows = (unsigned)area->height;
    SPR_JOIN_ROWS(bytes, rows, surface->pitch, surface->pitch)
    spr_fill_rows(PIXEL_AT(surface, area->x, area->y), (unsigned)colour, bytes, rows,
                  surface->pitch);
}

void spr_copy_area(const SprSurface *to, const SprSurface *from, const SprRect *area, int x, int y)
{
    SprByte *const first = PIXEL_AT(to, area->x, area->y);
    const SprData source = PIXEL_AT(from, x, y);
    unsigned bytes = (unsigned)area->width, rows = (unsigned)area->height;
    SPR_JOIN_ROWS(bytes, rows, to->pitch, from->pitch)
#ifdef SPR_DOS32
    if (SPR_REPAYS_ALIGNING(first, bytes)) {
        spr_copy_wide_rows(first, source, bytes, rows, to->pitch, from->pitch);
        return;
    }
#endif
    spr_copy_rows(first, source, bytes, rows, to->pitch, from->pitch);
}

/* A copy that starts inside what it reads goes from the last row back. */
void spr_move_area(const SprSurface *to, const SprSurface *from, const SprRect *area, int x, int y)
{
    const size_t written = (size_t)PIXEL_AT(to, area->x, area->y),
                 read = (size_t)PIXEL_AT(from, x, y);
    const int down = area->height - 1;
    if (written > read && written - read < (size_t)((long)down * from->pitch + area->width))
        spr_slide_rows(PIXEL_AT(to, area->x, area->y + down), PIXEL_AT(from, x, y + down),
                       (unsigned)area->width, (unsigned)area->height, -to->pitch, -from->pitch);
    else
        spr_copy_area(to, from, area, x, y);
}

int spr_same_pixels(const SprSurface *a, const SprSurface *b)
{
    return a->pixels == b->pixels;
}
#endif

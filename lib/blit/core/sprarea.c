/* Filling and copying areas of a byte a pixel, in portable C. */
#include "sprflat.h"

#ifndef SPR_REAL_MODE
#define PIXEL_AT(surface, x, y) ((surface)->pixels + (long)(y) * (surface)->pitch + (x))

/* Rows that touch are one long row, if it is no longer than this. */
#define LONGEST_ROW 0xFFFFUL
#define ROWS_TOUCH(area, pitch) \
    ((area)->width == (pitch) && (unsigned long)((long)(pitch) * (area)->height) <= LONGEST_ROW)

void spr_fill_area(const SprSurface *surface, const SprRect *area, int colour)
{
    unsigned bytes = (unsigned)area->width, rows = (unsigned)area->height;
    if (ROWS_TOUCH(area, surface->pitch)) {
        bytes *= rows;
        rows = 1;
    }
    spr_fill_rows(PIXEL_AT(surface, area->x, area->y), (unsigned)colour, bytes, rows,
                  surface->pitch);
}

void spr_copy_area(const SprSurface *to, const SprSurface *from, const SprRect *area, int x, int y)
{
    SprByte *const first = PIXEL_AT(to, area->x, area->y);
    const SprData source = PIXEL_AT(from, x, y);
    unsigned bytes = (unsigned)area->width, rows = (unsigned)area->height;
    if (ROWS_TOUCH(area, to->pitch) && from->pitch == to->pitch) {
        bytes *= rows;
        rows = 1;
    }
    if (SPR_REPAYS_ALIGNING(first, bytes))
        spr_copy_wide_rows(first, source, bytes, rows, to->pitch, from->pitch);
    else
        spr_copy_rows(first, source, bytes, rows, to->pitch, from->pitch);
}

/* A copy that starts inside what it reads goes from the last row back. */
void spr_move_area(const SprSurface *to, const SprSurface *from, const SprRect *area, int x, int y)
{
    const int down = area->height - 1;
    const size_t written = (size_t)PIXEL_AT(to, area->x, area->y);
    const SprData last_row = PIXEL_AT(from, x, y + down);
    if (written < (size_t)(last_row + area->width) && written > (size_t)PIXEL_AT(from, x, y))
        spr_slide_rows(PIXEL_AT(to, area->x, area->y + down), last_row, (unsigned)area->width,
                       (unsigned)area->height, -to->pitch, -from->pitch);
    else
        spr_copy_area(to, from, area, x, y);
}

int spr_same_pixels(const SprSurface *a, const SprSurface *b)
{
    return a->pixels == b->pixels;
}
#endif

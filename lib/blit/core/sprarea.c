/* Filling and copying areas of a byte a pixel, in portable C. */
#include "sprinner.h"

#ifndef SPR_REAL_MODE
#include <string.h>

static SprByte *pixel_at(const SprSurface *surface, int x, int y)
{
    return surface->pixels + (long)y * surface->pitch + x;
}

void spr_fill_area(const SprSurface *surface, const SprRect *area, int colour)
{
    int row;
    for (row = 0; row < area->height; row++)
        memset(pixel_at(surface, area->x, area->y + row), colour, (size_t)area->width);
}

/* A copy that starts inside what it reads goes from the last row back. */
void spr_move_area(const SprSurface *to, const SprSurface *from, const SprRect *area, int x, int y)
{
    const size_t written = (size_t)pixel_at(to, area->x, area->y);
    const int backwards = written > (size_t)pixel_at(from, x, y) &&
                          written < (size_t)pixel_at(from, x + area->width, y + area->height - 1);
    int done;
    for (done = 0; done < area->height; done++) {
        const int row = backwards ? area->height - 1 - done : done;
        memmove(pixel_at(to, area->x, area->y + row), pixel_at(from, x, y + row),
                (size_t)area->width);
    }
}

void spr_copy_area(const SprSurface *to, const SprSurface *from, const SprRect *area, int x, int y)
{
    spr_move_area(to, from, area, x, y);
}

int spr_same_pixels(const SprSurface *a, const SprSurface *b)
{
    return a->pixels == b->pixels;
}
#endif

/* Filling and copying rectangles of a surface. */
#include "sprinner.h"

#ifdef SPR_REAL_MODE
#define SPR_WANT_COPY
#define SPR_WANT_FILL
#include "spr8086.h"

/* Gives the address of an area, and returns the bytes between its rows. */
static SprWord locate(SprAddress *address, const SprSurface *surface, const SprRect *area)
{
    address->segment = surface->real.pixels.segment;
    address->offset = (SprWord)(surface->real.pixels.offset + (unsigned)area->x +
                                (unsigned)area->y * surface->real.pitch);
    return (SprWord)(surface->pitch - area->width);
}

static void write_area(SprData routine, SprRegisters *registers, const SprSurface *to,
                       const SprRect *area)
{
    registers->dx = locate(&registers->to, to, area);
    registers->bx = (SprWord)area->width;
    registers->cx = (SprWord)area->height;
    spr_call(routine, registers);
}

static void fill_area(const SprSurface *surface, const SprRect *area, int colour)
{
    SprRegisters registers;
    registers.ax = (SprWord)colour;
    write_area(fill_code, &registers, surface, area);
}

static void copy_area(const SprSurface *to, const SprSurface *from, const SprRect *area)
{
    SprRegisters registers;
    registers.ax = locate(&registers.from, from, area);
    write_area(copy_code, &registers, to, area);
}
#else
#include <string.h>

static SprByte *area_row(const SprSurface *surface, const SprRect *area, int row)
{
    return surface->pixels + (long)(area->y + row) * surface->pitch + area->x;
}

static void fill_area(const SprSurface *surface, const SprRect *area, int colour)
{
    int row;
    for (row = 0; row < area->height; row++)
        memset(area_row(surface, area, row), colour, (size_t)area->width);
}

static void copy_area(const SprSurface *to, const SprSurface *from, const SprRect *area)
{
    int row;
    for (row = 0; row < area->height; row++)
        memmove(area_row(to, area, row), area_row(from, area, row), (size_t)area->width);
}
#endif

/* Finds what two clip rectangles share, and returns whether that is anything. */
static int shared_area(const SprSurface *a, const SprSurface *b, SprRect *area)
{
    area->x = a->clip_left > b->clip_left ? a->clip_left : b->clip_left;
    area->y = a->clip_top > b->clip_top ? a->clip_top : b->clip_top;
    area->width = (a->clip_right < b->clip_right ? a->clip_right : b->clip_right) - area->x;
    area->height = (a->clip_bottom < b->clip_bottom ? a->clip_bottom : b->clip_bottom) - area->y;
    return area->width > 0 && area->height > 0;
}

void spr_fill(const SprSurface *surface, int colour)
{
    SprRect area;
    if (shared_area(surface, surface, &area))
        fill_area(surface, &area, colour);
}

void spr_copy(const SprSurface *to, const SprSurface *from)
{
    SprRect area;
    if (shared_area(to, from, &area))
        copy_area(to, from, &area);
}

/* Filling and copying rectangles of a surface. */
#include "sprinner.h"

#ifdef SPR_REAL_MODE
#define SPR_WANT_COPY
#define SPR_WANT_FILL
#include "spr8086.h"

void spr_locate(SprAddress *address, const SprSurface *surface, int x, int y)
{
    address->segment = surface->real.pixels.segment;
    address->offset =
        (SprWord)(surface->real.pixels.offset + (unsigned)x + (unsigned)y * surface->real.pitch);
}

static void write_area(SprData routine, SprRegisters *registers, const SprSurface *to,
                       const SprRect *area)
{
    spr_locate(&registers->to, to, area->x, area->y);
    registers->dx = (SprWord)(to->pitch - area->width);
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

static void copy_area(const SprSurface *to, const SprSurface *from, const SprRect *area, int x,
                      int y)
{
    SprRegisters registers;
    spr_locate(&registers.from, from, x, y);
    registers.ax = (SprWord)(from->pitch - area->width);
    write_area(copy_code, &registers, to, area);
}
#else
#include <string.h>

static SprByte *pixel_at(const SprSurface *surface, int x, int y)
{
    return surface->pixels + (long)y * surface->pitch + x;
}

static void fill_area(const SprSurface *surface, const SprRect *area, int colour)
{
    int row;
    for (row = 0; row < area->height; row++)
        memset(pixel_at(surface, area->x, area->y + row), colour, (size_t)area->width);
}

static void copy_area(const SprSurface *to, const SprSurface *from, const SprRect *area, int x,
                      int y)
{
    int row;
    for (row = 0; row < area->height; row++)
        memmove(pixel_at(to, area->x, area->y + row), pixel_at(from, x, y + row),
                (size_t)area->width);
}
#endif

static void clip_rect(const SprSurface *surface, SprRect *rect)
{
    rect->x = surface->clip_left;
    rect->y = surface->clip_top;
    rect->width = surface->clip_right - rect->x;
    rect->height = surface->clip_bottom - rect->y;
}

void spr_fill(const SprSurface *surface, int colour)
{
    SprRect area;
    clip_rect(surface, &area);
    if (area.width <= 0 || area.height <= 0)
        return;
    if (surface->areas)
        surface->areas->fill(surface, &area, colour);
    else
        fill_area(surface, &area, colour);
}

/*
 * Narrows the steps from *first up to *end to those that lead from `start` to between `low` and
 * `high`. The distance between any two ints fits an unsigned.
 */
static void narrow(unsigned *first, unsigned *end, int start, int low, int high)
{
    const unsigned room = start < high ? (unsigned)high - (unsigned)start : 0;
    if (start < low && (unsigned)low - (unsigned)start > *first)
        *first = (unsigned)low - (unsigned)start;
    if (room < *end)
        *end = room;
}

SprCopy spr_copier(const SprSurface *to, const SprSurface *from)
{
    const SprAreas *areas = to->areas ? to->areas : from->areas;
    if (areas)
        return areas->copy;
    return copy_area;
}

void spr_copy_rect(const SprSurface *to, int x, int y, const SprSurface *from, const SprRect *rect)
{
    unsigned left = 0, top = 0, right = (unsigned)rect->width, bottom = (unsigned)rect->height;
    SprRect area;
    narrow(&left, &right, x, to->clip_left, to->clip_right);
    narrow(&left, &right, rect->x, from->clip_left, from->clip_right);
    narrow(&top, &bottom, y, to->clip_top, to->clip_bottom);
    narrow(&top, &bottom, rect->y, from->clip_top, from->clip_bottom);
    if (rect->width <= 0 || rect->height <= 0 || left >= right || top >= bottom)
        return;
    if (to->target != from->target && (SPR_IS_PACKED(to->target) || SPR_IS_PACKED(from->target)))
        return;
    area.x = x + (int)left;
    area.y = y + (int)top;
    area.width = (int)(right - left);
    area.height = (int)(bottom - top);
    spr_copier(to, from)(to, from, &area, rect->x + (int)left, rect->y + (int)top);
}

void spr_copy(const SprSurface *to, const SprSurface *from)
{
    SprRect rect;
    clip_rect(from, &rect);
    spr_copy_rect(to, rect.x, rect.y, from, &rect);
}

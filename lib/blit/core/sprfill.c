/* Filling and copying rectangles of a surface. */
#include "sprinner.h"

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
        spr_fill_area(surface, &area, colour);
}

/*
 * Clips one axis of a copy. Of the offsets from *first up to *end, it keeps those for which `start`
 * + offset lies between `low` and `high`. The distance between any two ints fits an unsigned.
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
    return spr_copy_area;
}

/*
 * Moves an area that overlaps its source, with a copier that can't. A move of 3 rows down, say, is
 * made in bands of 3 rows, from the bottom up: no band overlaps itself or one that is yet to be
 * read.
 */
static void move_bands(const SprSurface *surface, const SprRect *area, int right, int down)
{
    const int move = down ? down : right, thickness = move < 0 ? -move : move;
    const int first = down ? area->y : area->x, length = down ? area->height : area->width;
    SprRect band;
    int *start = down ? &band.y : &band.x, *size = down ? &band.height : &band.width;
    int done;
    band = *area;
    for (done = 0; move && done < length; done += *size) {
        *size = length - done < thickness ? length - done : thickness;
        *start = move < 0 ? first + done : first + length - done - *size;
        surface->areas->copy(surface, surface, &band, band.x - right, band.y - down);
    }
}

int spr_copy_rect(const SprSurface *to, int x, int y, const SprSurface *from, const SprRect *rect)
{
    unsigned left = 0, top = 0, right = (unsigned)rect->width, bottom = (unsigned)rect->height;
    SprRect area;
    if (to->target != from->target &&
        !(SPR_HAS_BYTE_PIXELS(to->screen) && SPR_HAS_BYTE_PIXELS(from->screen)))
        return SPR_WRONG_TARGET;
    narrow(&left, &right, x, to->clip_left, to->clip_right);
    narrow(&left, &right, rect->x, from->clip_left, from->clip_right);
    narrow(&top, &bottom, y, to->clip_top, to->clip_bottom);
    narrow(&top, &bottom, rect->y, from->clip_top, from->clip_bottom);
    if (rect->width <= 0 || rect->height <= 0 || left >= right || top >= bottom)
        return SPR_OK;
    area.x = x + (int)left;
    area.y = y + (int)top;
    area.width = (int)(right - left);
    area.height = (int)(bottom - top);
    x = rect->x + (int)left;
    y = rect->y + (int)top;
    if (!to->areas && !from->areas)
        spr_move_area(to, from, &area, x, y);
    else if (to->areas == from->areas && spr_same_pixels(to, from) && x < area.x + area.width &&
             area.x < x + area.width && y < area.y + area.height && area.y < y + area.height)
        move_bands(to, &area, area.x - x, area.y - y);
    else
        spr_copier(to, from)(to, from, &area, x, y);
    return SPR_OK;
}

int spr_copy(const SprSurface *to, const SprSurface *from)
{
    SprRect rect;
    clip_rect(from, &rect);
    return spr_copy_rect(to, rect.x, rect.y, from, &rect);
}

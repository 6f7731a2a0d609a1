/* Filling and copying rectangles of a surface. */
#include "sprinner.h"

#ifdef SPR_REAL_MODE
#define SPR_WANT_COPY
#define SPR_WANT_FILL
#define SPR_WANT_SLIDE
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

static int same_pixels(const SprSurface *a, const SprSurface *b)
{
    return a->real.pixels.segment == b->real.pixels.segment &&
           a->real.pixels.offset == b->real.pixels.offset;
}

/* As memmove does: a copy that starts inside what it reads goes from the last byte back. */
static void move_area(const SprSurface *to, const SprSurface *from, const SprRect *area, int x,
                      int y)
{
    const int right = area->width - 1, down = area->height - 1;
    SprRegisters registers;
    SprWord paragraphs_ahead;
    spr_locate(&registers.from, from, x, y);
    spr_locate(&registers.to, to, area->x, area->y);
    registers.ax = (SprWord)(from->pitch - area->width);
    registers.dx = (SprWord)(to->pitch - area->width);
    registers.bx = (SprWord)area->width;
    registers.cx = (SprWord)area->height;
    paragraphs_ahead = (SprWord)(registers.to.segment + (registers.to.offset >> 4) -
                                 registers.from.segment - (registers.from.offset >> 4));
    if (paragraphs_ahead
            ? paragraphs_ahead > ((unsigned)down * from->real.pitch + (unsigned)right) / 16 + 1
            : (registers.to.offset & 15) <= (registers.from.offset & 15)) {
        spr_call(copy_code, &registers);
        return;
    }
    spr_locate(&registers.from, from, x + right, y + down);
    spr_locate(&registers.to, to, area->x + right, area->y + down);
    spr_call(slide_code, &registers);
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

/* A copy that starts inside what it reads goes from the last row back. */
static void copy_area(const SprSurface *to, const SprSurface *from, const SprRect *area, int x,
                      int y)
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
#define move_area copy_area

static int same_pixels(const SprSurface *a, const SprSurface *b)
{
    return a->pixels == b->pixels;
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

/* Copies bands as thick as the move is long, so that none overlaps itself, leading one first. */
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
        move_area(to, from, &area, x, y);
    else if (to->areas == from->areas && same_pixels(to, from) && x < area.x + area.width &&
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

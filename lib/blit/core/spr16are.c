/* Filling and copying areas of a byte a pixel, in 16-bit programs. */
#include "sprinner.h"

#ifdef SPR_REAL_MODE
#define SPR_WANT_COPY
#define SPR_WANT_FILL
#define SPR_WANT_SLIDE
#include "core86.h"

static void write_area(SprData routine, SprRegisters *registers, const SprSurface *to,
                       const SprRect *area)
{
    spr_locate(&registers->to, to, area->x, area->y);
    registers->dx = (SprWord)(to->pitch - area->width);
    registers->bx = (SprWord)area->width;
    registers->cx = (SprWord)area->height;
    spr_call(routine, registers);
}

void spr_fill_area(const SprSurface *surface, const SprRect *area, int colour)
{
    SprRegisters registers;
    registers.ax = (SprWord)colour;
    write_area(fill_code, &registers, surface, area);
}

void spr_copy_area(const SprSurface *to, const SprSurface *from, const SprRect *area, int x, int y)
{
    SprRegisters registers;
    spr_locate(&registers.from, from, x, y);
    registers.ax = (SprWord)(from->pitch - area->width);
    write_area(copy_code, &registers, to, area);
}

int spr_same_pixels(const SprSurface *a, const SprSurface *b)
{
    return a->real.pixels.segment == b->real.pixels.segment &&
           a->real.pixels.offset == b->real.pixels.offset;
}

/* As memmove does: a copy that starts inside what it reads goes from the last byte back. */
void spr_move_area(const SprSurface *to, const SprSurface *from, const SprRect *area, int x, int y)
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
#endif

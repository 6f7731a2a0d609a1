/* Moving a rectangle within a surface, onto part of itself. */
#include "sprstage.h"

#ifdef SPR_REAL_MODE
#define SPR_WANT_COPY
#define SPR_WANT_SLIDE
#include "spr8086.h"

static void slide_bytes(const SprSurface *surface, int x, int y, const SprRect *rect)
{
    const int backwards = y > rect->y || (y == rect->y && x > rect->x);
    const int column = backwards ? rect->width - 1 : 0, row = backwards ? rect->height - 1 : 0;
    SprRegisters registers;
    spr_locate(&registers.from, surface, rect->x + column, rect->y + row);
    spr_locate(&registers.to, surface, x + column, y + row);
    registers.ax = registers.dx = (SprWord)(surface->pitch - rect->width);
    registers.bx = (SprWord)rect->width;
    registers.cx = (SprWord)rect->height;
    if (backwards)
        spr_call(slide_code, &registers);
    else
        spr_call(copy_code, &registers);
}
#else
#include <string.h>

static void slide_bytes(const SprSurface *surface, int x, int y, const SprRect *rect)
{
    int done;
    for (done = 0; done < rect->height; done++) {
        const long row = y > rect->y ? rect->height - 1 - done : done;
        memmove(surface->pixels + (y + row) * surface->pitch + x,
                surface->pixels + (rect->y + row) * surface->pitch + rect->x, (size_t)rect->width);
    }
}
#endif

/* Copies bands as thick as the move is long, so that none overlaps itself, leading one first. */
static void slide_bands(const SprSurface *surface, int x, int y, const SprRect *rect)
{
    const int right = x - rect->x, down = y - rect->y, move = down ? down : right;
    const int thickness = move < 0 ? -move : move;
    const int first = down ? rect->y : rect->x, length = down ? rect->height : rect->width;
    SprRect band;
    int *start = down ? &band.y : &band.x, *size = down ? &band.height : &band.width;
    int done;
    band = *rect;
    for (done = 0; done < length; done += *size) {
        *size = length - done < thickness ? length - done : thickness;
        *start = move < 0 ? first + done : first + length - done - *size;
        spr_copy_rect(surface, band.x + right, band.y + down, surface, &band);
    }
}

void spr_slide(const SprSurface *surface, int x, int y, const SprRect *rect)
{
    if (surface->areas)
        slide_bands(surface, x, y, rect);
    else
        slide_bytes(surface, x, y, rect);
}

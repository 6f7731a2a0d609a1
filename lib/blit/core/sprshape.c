/* Finding the bytes that a frame covers, and copying them. */
#include "sprshape.h"

#include "sprplane.h"

unsigned spr_shape_slot(const SprBank *bank, unsigned frame, unsigned flip, unsigned alignment)
{
    const unsigned first = bank->state.first_shape, a_view = SPR_SHAPES_A_VIEW(bank);
    const unsigned view = (frame << bank->state.head[SPR_HEAD_FLIP_SHIFT]) + flip;
    return first ? first + view * a_view + alignment % a_view : 0;
}

int spr_shape(const SprBank *bank, unsigned frame, unsigned flip, unsigned alignment,
              SprData *shape)
{
    const int result = spr_view(bank, frame, flip, shape);
    unsigned slot;
    if (result == SPR_NO_FRAME || flip >> bank->state.head[SPR_HEAD_FLIP_SHIFT])
        return result;
    slot = spr_shape_slot(bank, frame, flip, alignment);
    if (!slot)
        return SPR_NO_SHAPE;
    *shape = spr_block(bank, slot);
    return (*shape)[SPR_SHAPE_RESULT];
}

/* In real mode, shape.inc does the rest. */
#ifndef SPR_REAL_MODE
#include <string.h>

int spr_locate(SprSaved *place, const SprSurface *surface, const SprBank *bank, unsigned frame,
               int x, int y, unsigned flip)
{
    const int pixels = 1 << surface->pixel_shift;
    const unsigned alignment = (unsigned)x & (unsigned)(pixels - 1);
    const int result = spr_shape(bank, frame, flip, alignment, &place->shape);
    unsigned rows;
    if (result != SPR_OK)
        return result;
    if (surface->target != bank->state.head[SPR_HEAD_TARGET])
        return SPR_WRONG_TARGET;
    place->columns = place->rows = 0;
    if (SPR_OUT_OF_REACH(x) || SPR_OUT_OF_REACH(y))
        return SPR_OK;
    x = (x - (int)alignment) / pixels + SPR_I16(place->shape + SPR_VIEW_LEFT);
    y += SPR_I16(place->shape + SPR_VIEW_TOP);
    place->columns =
        spr_visible_length(x, SPR_U16(place->shape + SPR_VIEW_WIDTH), surface->clip_left / pixels,
                           (surface->clip_right + pixels - 1) / pixels, &place->skip_x);
    rows = spr_visible_length(y, SPR_U16(place->shape + SPR_VIEW_HEIGHT), surface->clip_top,
                              surface->clip_bottom, &place->skip_y);
    if (place->columns && rows) {
        const unsigned offset = ((unsigned)y + place->skip_y) * (unsigned)surface->pitch;
        place->rows = rows;
        place->screen.first = surface->pixels + offset + ((unsigned)x + place->skip_x);
        place->screen.pitch = (unsigned)surface->pitch;
        place->screen.plane_bytes = surface->plane_bytes;
    }
    return SPR_OK;
}

static void copy_run(int target, const SprRows *to, const SprRows *from, unsigned long row,
                     unsigned x, unsigned count)
{
    SprByte *into = to->first + row * to->pitch + x;
    const SprByte *source = from->first + row * from->pitch + x;
    if (target != SPR_TARGET_MODEX) {
        memmove(into, source, count);
    } else {
#ifdef SPR_DOS
        /* The latches hold only the last byte that was read. */
        for (; count; count--)
            *(volatile SprByte *)into++ = *(const volatile SprByte *)source++;
#else
        unsigned plane;
        for (plane = 0; plane < SPR_PLANES; plane++)
            memmove(into + plane * to->plane_bytes, source + plane * from->plane_bytes, count);
#endif
    }
}

static void copy_runs(const SprSaved *place, int target, const SprRows *to, const SprRows *from)
{
    const int columns = (int)place->columns;
    SprData run = place->shape + SPR_SHAPE_RUNS;
    int x = -(int)place->skip_x, row = -(int)place->skip_y;
    for (; row < (int)place->rows; run += 2) {
        const int start = x + run[0], first = start < 0 ? 0 : start;
        int last;
        x = start + (int)(run[1] & SPR_SHAPE_LENGTH);
        last = x < columns ? x : columns;
        if (row >= 0 && last > first)
            copy_run(target, to, from, (unsigned)row, (unsigned)first, (unsigned)(last - first));
        if (run[1] & SPR_SHAPE_LAST) {
            x -= SPR_I16(place->shape + SPR_VIEW_WIDTH);
            row++;
        }
    }
}

void spr_copy_shape(const SprSaved *place, int target, const SprRows *to, const SprRows *from)
{
    unsigned row;
    if (target == SPR_TARGET_MODEX) {
        SPR_WRITE_PLANES(0xFU);
        SPR_USE_LATCHES(1);
    }
    if (!place->shape[SPR_SHAPE_SOLID])
        copy_runs(place, target, to, from);
    else
        for (row = 0; row < place->rows; row++)
            copy_run(target, to, from, row, 0, place->columns);
    if (target == SPR_TARGET_MODEX)
        SPR_USE_LATCHES(0);
}
#endif

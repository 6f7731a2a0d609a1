/* Finding the bytes that a frame covers. */
#include "sprshape.h"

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
    if (frame >= bank->state.frame_count || flip >> bank->state.head[SPR_HEAD_FLIP_SHIFT])
        return result;
    slot = spr_shape_slot(bank, frame, flip, alignment);
    if (!slot)
        return SPR_NO_SHAPE;
    *shape = spr_block(bank, slot);
    return (*shape)[SPR_SHAPE_RESULT];
}

/* On a packed screen: the bytes of the frame's box, at its worst alignment, in every plane. */
static int box_room(const SprBank *bank, unsigned frame, unsigned flip, unsigned long *bytes)
{
    const unsigned bits = bank->state.packing.pixel_bits;
    SprData view;
    const int result = spr_view(bank, frame, flip, &view);
    if (result == SPR_OK) {
        const unsigned columns = (SPR_U16(view + SPR_VIEW_WIDTH) * bits + (8 - bits) + 7) / 8;
        *bytes =
            (unsigned long)(columns * bank->state.packing.planes) * SPR_U16(view + SPR_VIEW_HEIGHT);
    }
    return result;
}

int spr_room(const SprBank *bank, unsigned frame, unsigned flip, unsigned long *bytes)
{
    unsigned long most = 0;
    unsigned alignment;
    if (bank->state.screen == SPR_SCREEN_PACKED)
        return box_room(bank, frame, flip, bytes);
    for (alignment = 0; alignment < SPR_PLANES; alignment++) {
        SprData shape;
        unsigned long area;
        const int result = spr_shape(bank, frame, flip, alignment, &shape);
        if (result != SPR_OK)
            return result;
        area = (unsigned long)SPR_U16(shape + SPR_VIEW_WIDTH) * SPR_U16(shape + SPR_VIEW_HEIGHT);
        most = area > most ? area : most;
    }
    *bytes = most;
    return SPR_OK;
}

/* The last row of a surface can end before its pitch does. */
unsigned long spr_surface_bytes(const SprSurface *surface)
{
    if (!surface->height)
        return 0;
    return (unsigned long)(surface->height - 1) * (unsigned)surface->pitch +
           ((unsigned)surface->width >> surface->pixel_shift);
}

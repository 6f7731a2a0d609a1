/*
 * The short way by which the portable C finds and places a frame. These are macros, since Watcom
 * inlines only the smallest functions.
 */
#ifndef SPRSHORT_H
#define SPRSHORT_H

#include "sprinner.h"

/* A macro's `kind` of screen is LINEAR or PLANAR. This is its pixel_shift. */
enum { SPR_SHIFT_LINEAR, SPR_SHIFT_PLANAR = SPR_PLANE_SHIFT };
#define SPR_ALIGNMENT(x, kind) ((unsigned)(x) & ((1U << SPR_SHIFT_##kind) - 1))

/* Whether a frame can take the short way: where it can, it has this number and this view. */
#define SPR_IS_SHORT(bank, frame, flip) \
    ((frame) < (bank)->state.short_frames && (flip) < (bank)->state.flips)
#define SPR_VIEW_NUMBER(bank, frame, flip) ((frame) * (bank)->state.flips + (flip))
#define SPR_SHORT_VIEW(bank, frame, flip) \
    ((bank)->state.pages[SPR_TABLE_VIEWS] + SPR_VIEW_NUMBER(bank, frame, flip) * SPR_VIEW_BYTES)

#define SPR_SET_ITEM(item, its_frame, its_x, its_y, its_flip) \
    ((item).frame = (its_frame), (item).x = (its_x), (item).y = (its_y), (item).flip = (its_flip))

#define SPR_VIEW_AT(bank, index)                                                                \
    ((index) < SPR_PAGE_RECORDS ? (bank)->state.pages[SPR_TABLE_VIEWS] + (index)*SPR_VIEW_BYTES \
                                : spr_record(bank, SPR_TABLE_VIEWS, index))

#ifdef SPR_DOS32
/* A C bank's pointers are offsets from its blob, which is null. */
#define SPR_BLOCK(bank, slot) \
    ((SprData)((size_t)(bank)->state.blob + SPR_U32((bank)->state.slots + (slot)*4)))
#else
#define SPR_BLOCK(bank, slot) spr_block(bank, slot)
#endif

/*
 * Runs `block` if all of a view's box, or a shape's, lies between columns `low` and `high` and the
 * clip rectangle's rows. There, `left` and `top` are its corner. If it is plain at once that none
 * of it does, runs the statement `hidden`.
 */
#define SPR_IF_WHOLE(surface, box, x, y, low, high, hidden, block)                    \
    {                                                                                 \
        const int left = SPR_ADD(x, SPR_I16((box) + SPR_VIEW_LEFT));                  \
        SPR_IF_WITHIN(left, SPR_U16((box) + SPR_VIEW_WIDTH), low, high, hidden, {     \
            const int top = SPR_ADD(y, SPR_I16((box) + SPR_VIEW_TOP));                \
            SPR_IF_WITHIN(top, SPR_U16((box) + SPR_VIEW_HEIGHT), (surface)->clip_top, \
                          (surface)->clip_bottom, hidden, block)                      \
        })                                                                            \
    }
#define SPR_IF_WITHIN(start, length, low, high, hidden, block)  \
    if ((start) >= (low)) {                                     \
        if ((unsigned)(start) + (length) <= (unsigned)(high)) { \
            block                                               \
        } else if ((start) >= (high)) {                         \
            hidden;                                             \
        }                                                       \
    } else if (SPR_ADD(start, length) <= (low)) {               \
        hidden;                                                 \
    }

#endif

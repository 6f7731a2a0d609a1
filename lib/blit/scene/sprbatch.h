/*
 * With a 16-bit compiler, the C around a small frame costs more than its pixels do. So assembler
 * animates, draws or erases a batch: a run of plain objects, in one call. Each routine stops at an
 * object that needs more, and leaves it to the C that does all the work on other hosts.
 */
#ifndef SPRBATCH_H
#define SPRBATCH_H

#include "sprpage.h"

#ifdef SPR_BATCHES
/* One must be a local variable, since the assembler reaches it through BP. */
typedef struct SprBatch {
    SprWord left, top, right, bottom; /* as in the page's SprRealSurface, down to `screen_id` */
    SprAddress pixels;
    SprWord pitch, screen_id;
    SprWord count;
    SprWord usable; /* clear if the assembler can't take this bank, or this much time */
    /* What differs between memory models. */
    SprWord stride;                  /* the size of an object */
    SprWord link, dropped, animator; /* offsets in one: of the next object, and of two fields */
    SprWord wide;                    /* SPR_WIDE */
    SprWord ms, fraction;            /* the time that passes */
    SprWord padding;                 /* no compiler then needs to add its own */
    SprPoint origin;
    SprAddress background;
    SprData steps; /* the first page of them */
    SprDrawn SPR_FAR *drawn;
    union {
        SprObject SPR_FAR *whole;
        SprObject *own; /* where that is near, its offset */
    } object;
    const SprRealBank SPR_FAR *real_bank;
    const SprBank *bank;
} SprBatch;

/* Its pointers, counted from the first: the assembler knows their size. */
#define SPR_POINTER_NUMBER(field) \
    ((SPR_OFFSET(SprBatch, field) - SPR_OFFSET(SprBatch, steps)) / sizeof(SprData))
enum {
    SPR_BATCH_DRAWN = SPR_POINTER_NUMBER(drawn),
    SPR_BATCH_OBJECT = SPR_POINTER_NUMBER(object),
    SPR_BATCH_REAL_BANK = SPR_POINTER_NUMBER(real_bank),
    SPR_BATCH_BANK = SPR_POINTER_NUMBER(bank)
};

/*
 * Offsets of the fields that follow a pointer, as they are where pointers are near. The assembler
 * adds SPR_WIDE for each pointer that it passes.
 */
#define SPR_WIDE (sizeof(SprObject *) - sizeof(SprWord))
#define SPR_NEAR_OFFSET(type, field) (SPR_OFFSET(type, field) - SPR_WIDE)
enum {
    SPR_OBJECT_FRAME = SPR_NEAR_OFFSET(SprObject, pose.frame),
    SPR_OBJECT_FLIP = SPR_NEAR_OFFSET(SprObject, pose.flip),
    SPR_OBJECT_LOOK = SPR_NEAR_OFFSET(SprObject, pose.look),
    SPR_OBJECT_HIDDEN = SPR_NEAR_OFFSET(SprObject, pose.hidden_count) - SPR_WIDE,
    SPR_DRAWN_FRAME = SPR_NEAR_OFFSET(SprDrawn, frame),
    SPR_DRAWN_FLIP = SPR_NEAR_OFFSET(SprDrawn, flip),
    SPR_DRAWN_X = SPR_NEAR_OFFSET(SprDrawn, x),
    SPR_DRAWN_Y = SPR_NEAR_OFFSET(SprDrawn, y),
    SPR_DRAWN_HOW = SPR_NEAR_OFFSET(SprDrawn, how),
    SPR_ANIMATOR_FRAME = SPR_NEAR_OFFSET(SprAnimator, frame),
    SPR_ANIMATOR_FINISHED = SPR_NEAR_OFFSET(SprAnimator, finished),
    SPR_ANIMATOR_LEFT = SPR_NEAR_OFFSET(SprAnimator, left),
    SPR_ANIMATOR_FRACTION = SPR_NEAR_OFFSET(SprAnimator, fraction),
    SPR_ANIMATOR_STEP = SPR_NEAR_OFFSET(SprAnimator, now.step),
    SPR_ANIMATOR_END = SPR_NEAR_OFFSET(SprAnimator, now.end),
    SPR_ANIMATOR_PLAYING = SPR_NEAR_OFFSET(SprAnimator, now.animation),
    SPR_ANIMATOR_FIRST = SPR_NEAR_OFFSET(SprAnimator, now.first),
    SPR_ANIMATOR_NEXT = SPR_NEAR_OFFSET(SprAnimator, now.next)
};

/* Prepares to erase a page, or to draw on it. */
void spr_begin_page(SprBatch *batch, const SprScene *scene, const SprPage *page);

/* Erases records from `drawn` on, and returns how many of the `count` are left. */
unsigned spr_erase_batch(SprBatch *batch, SprDrawn *drawn, unsigned count);

/* Draws from `object` up, with records from `drawn` on. Sets `count`, and returns the next. */
SprObject *spr_draw_batch(SprBatch *batch, SprObject *object, SprDrawn *drawn);

/* Prepares to let as much time pass as these ticks take, or with no ticks, these milliseconds. */
void spr_begin_animating(SprBatch *batch, unsigned ms, int rate, unsigned ticks);

/* Animates from `object` to the newest. Returns the first that it did not. */
SprObject *spr_animate_batch(SprBatch *batch, SprObject *object);
#endif

#endif

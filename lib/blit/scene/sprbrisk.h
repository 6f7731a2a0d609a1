/*
 * Walks in assembler over a scene's plain objects, for 16-bit compilers, whose C costs more than a
 * small frame's pixels do. Each stops at an object that needs more, and leaves it to the C that
 * does all the work on other hosts.
 */
#ifndef SPRBRISK_H
#define SPRBRISK_H

#include "sprstage.h"

#ifdef SPR_BRISK
/* brisk.inc has the other half. One must be a local variable, since BP reaches it. */
typedef struct SprBrisk {
    SprWord surface[8]; /* an SprRealSurface's, from `left` to `target` */
    SprWord count, stride, above, dropped, wide;
    SprWord usable;
    SprPoint origin;
    SprAddress background;
    SprWord ms, parts, animator, unused;
    SprData steps;
    SprDrawn SPR_FAR *drawn;
    union {
        SprObject SPR_FAR *whole;
        SprObject *own; /* where that is near, its offset */
    } object;
    const SprRealBank SPR_FAR *real_bank;
    const SprBank *bank;
} SprBrisk;

/* Prepares to erase a page, or to draw on it. */
void spr_begin_page(SprBrisk *brisk, const SprScene *scene, const SprPage *page);

/* Erases records from `drawn` on, and returns how many of the `count` are left. */
unsigned spr_wipe(SprBrisk *brisk, SprDrawn *drawn, unsigned count);

/* Draws from `object` up, with records from `drawn` on. Sets `count`, and returns the next. */
SprObject *spr_parade(SprBrisk *brisk, SprObject *object, SprDrawn *drawn);

/* Prepares to let as much time pass as these ticks take, or with no ticks, these milliseconds. */
void spr_begin_pace(SprBrisk *brisk, unsigned ms, int rate, unsigned ticks);

/* Animates from `object` to the newest. Returns the first that it did not. */
SprObject *spr_pace(SprBrisk *brisk, SprObject *object);
#endif

#endif

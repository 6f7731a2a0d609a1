/*
 * What the scene's files share. A page's clip rectangle shows the world from the page's origin, and
 * the view lies `pan` pixels inside it. Rectangles here are in the pixels of the page's surface.
 */
#ifndef SPRPAGE_H
#define SPRPAGE_H

#include "sprinner.h"
#include "sprscene.h"

/* An SprDrawn's `how`. */
enum {
    SPR_DRAWN_ALTERED = 1, /* with a look or hidden parts, so its record doesn't tell its pixels */
    SPR_DRAWN_XORED = 2,   /* not saved, since drawing it again removes it */
    SPR_DRAWN_UNSAVED = 4  /* not saved, and its squares are stale */
};

/* An object's `dropped` between admission and drawing, where none of it would show. */
#define SPR_OFF_PAGE (-1)

/*
 * Positions in the world are longs, and a page takes ints. No frame reaches further than
 * SPR_MAX_REACH from its origin, so a corner is the place that far up and left of the page's pixel
 * 0, 0. An object can show only if its position less the corner is from 0 to SPR_REACH_SPAN. One
 * unsigned comparison tests that, and what passes it fits a 16-bit int.
 */
#define SPR_REACH_SPAN (SPR_MAX_SURFACE + 2UL * SPR_MAX_REACH)

typedef struct SprCorner {
    unsigned long x, y;
} SprCorner;

/* Gives the corner for objects of the world, and then the one for SPR_FIXED objects. */
void spr_reach_corners(const SprScene *scene, SprCorner *corners);

/* ---- sprpool.c ---- */

void spr_empty_pool(SprScene *scene);

/* Links the live objects in drawing order, from `lowest` through `above`. */
void spr_sort_objects(SprScene *scene);

/* ---- spradmit.c ---- */

/* Whether the object is removed by drawing it again. */
int spr_erases_by_xor(const SprObject *object);

int spr_over_budget(const SprScene *scene);

/* Sets the `dropped` of every object, so that the rest fit the budget and an empty `saves`. */
void spr_admit_objects(SprScene *scene, const SprSaves *saves);

/* ---- sprgrid.c ---- */

/* Cuts a rectangle down to a surface's clip. Returns whether any is left. */
int spr_cut(SprRect *rect, const SprSurface *surface);

void spr_clear_grid(SprGrid *grid);

/* Marks the squares that a rectangle of `page` touches. */
void spr_mark(SprGrid *grid, const SprScene *scene, const SprPage *page, const SprRect *rect);
void spr_mark_drawn(SprGrid *grid, const SprScene *scene, const SprPage *page,
                    const SprDrawn *drawn);

/* Unmarks a run of squares and gives its rectangle. Returns 0 if none was marked. */
int spr_take_marked(SprGrid *grid, const SprScene *scene, const SprPage *page, SprRect *rect);

/* ---- sprmap.c ---- */

/* Checks a map, and draws its frames on its sheet. */
int spr_prepare_map(const SprMap *map);

/* Whether none of what is on a page will be kept, so that erasing it would be wasted. */
int spr_needs_repainting(const SprScene *scene, const SprPage *page);

/* Paints a page's stale squares, and then moves its scenery to the scene's origin. */
void spr_update_scenery(SprScene *scene, SprPage *page);

#endif

/*
 * What the scene's files share. Of each page, the scene paints a window of scene.width x
 * scene.height pixels. That shows the world from the page's origin, and the view lies `pan` pixels
 * inside it. Rectangles here are measured from the window's corner.
 */
#ifndef SPRPAGE_H
#define SPRPAGE_H

#include "sprinner.h"
#include "sprscene.h"
#include "sprshape.h"

#ifdef SPR_REAL_MODE
#include "sprcall.h"
#endif

/* Opening then refuses the other ways of erasing, so these are never reached, nor linked. */
#ifdef SPR_ONLY_BY_TILES
#undef spr_erase_list
#undef spr_save
#undef spr_restore
#define spr_erase_list(surface, background, bank, items, count) SPR_BAD_SETUP
#define spr_save(surface, saves, bank, frame, x, y, flip) SPR_BAD_SETUP
#define spr_restore(saves, count) ((void)(saves))
#define spr_measure_saves(saves, room) 0
#define spr_forget(saves) ((void)(saves))
#endif

/* An SprDrawn's `how`. */
enum {
    SPR_DRAWN_ALTERED = 1, /* with a look or hidden parts, so its record doesn't tell its pixels */
    SPR_DRAWN_XORED = 2,   /* not saved, since drawing it again removes it */
    SPR_DRAWN_UNSAVED = 4  /* not saved, and its squares are stale */
};

/* A page's next record is in the pool's next object. */
#define SPR_DRAWN_AFTER(drawn, count) \
    ((SprDrawn *)(void *)((char *)(drawn) + (count) * sizeof(SprObject)))
#define SPR_NEXT_DRAWN(drawn) SPR_DRAWN_AFTER(drawn, 1)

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

/* ---- sprdrawn.c ---- */

/*
 * The rectangles that the frames of one record or more cover, `right` and `down` of where those
 * say. Returns 0 if a bank has no such frame, whose box is then empty.
 */
int spr_drawn_boxes(const SprDrawn *drawn, unsigned count, int right, int down, SprRect *boxes);

#define SPR_DRAWN_BOX(drawn, box) spr_drawn_boxes(drawn, 1, 0, 0, box)

/*
 * Draws `count` records, or with a background erases them, `right` and `down` of where they say.
 * Returns the first error.
 */
int spr_list_drawn(const SprSurface *surface, const SprSurface *background, const SprDrawn *drawn,
                   unsigned count, int right, int down);

/* ---- sprgrid.c ---- */

/* Cuts a rectangle down to a surface's clip. Returns whether any is left. */
int spr_cut(SprRect *rect, const SprSurface *surface);

void spr_clear_grid(SprGrid *grid);

/* Marks the squares that a rectangle of `page` touches. */
void spr_mark(SprGrid *grid, const SprScene *scene, const SprPage *page, const SprRect *rect);

/* Unmarks a run of squares and gives its rectangle. Returns 0 if none was marked. */
int spr_take_marked(SprGrid *grid, const SprScene *scene, const SprPage *page, SprRect *rect);

/* ---- sprsetup.c ---- */

/* Opens a scene but for its `scenery`. It doesn't look inside the map. */
int spr_start_scene(SprScene *scene, const SprSceneSetup *setup);

/* ---- sprscnry.c ---- */

/* A place along one axis of a map. */
typedef struct SprAlong {
    int tile, pixel;
} SprAlong;

/* Finds the world's pixel *at, where `count` tiles of `size` repeat. */
void spr_find_along(SprAlong *along, const long *at, int size, int count);

/* Gives an SprAddress the segment and offset that a pointer has, for less than spr_address. */
#ifdef SPR_FAR_DATA
#define SPR_TAKE_ADDRESS(address, bytes)                                    \
    ((address)->segment = (SprWord)((unsigned long)(SprData)(bytes) >> 16), \
     (address)->offset = (SprWord)(unsigned long)(SprData)(bytes))
#else
#define SPR_TAKE_ADDRESS(address, bytes) spr_data_address(address, (SprData)(bytes))
#endif

/* Where scenery goes, and where it comes from. Like its SprTiling, it must be a local variable. */
typedef struct SprPainter {
    int in_one_call; /* set if `copy` takes all planes at once */
    const SprSurface *to;
    const SprSurface *clean; /* a window to copy from; or null, */
    int top;                 /* and its row that is the first of `to` */
    const SprMap *map;       /* otherwise the tiles, if there are any */
    SprAlong column, row;    /* at the window's corner */
    int by_bytes;            /* set if each tile is whole bytes, of a screen like the window's */
    SprCopyTiles copy;       /* for those, */
    SprTiling tiling;        /* with this */
    /* Unless it is null, this paints what `copy` can't. */
    void (*finish)(const struct SprPainter *painter, const SprRect *rects, unsigned count);
    SprScene *scene;
} SprPainter;

void spr_paint_from_window(SprPainter *painter, const SprSurface *to, const SprSurface *clean,
                           int top);

/*
 * Prepares to paint the map, if there is one, as it lies at the scene's origin. The scenery's
 * `prepare` gives the painter its map, corner, `by_bytes`, `copy` and `finish`, and the cells.
 */
void spr_paint_from_map(SprPainter *painter, SprScene *scene, const SprPage *page);

/* All scenery is painted here: one rectangle or more, which are clipped and may grow to bytes. */
void spr_paint_scenery(SprPainter *painter, const SprRect *rects, unsigned count);

/* ---- sprdrift.c ---- */

/* Chooses the size of the windows and how they move, and makes them. */
void spr_open_windows(SprScene *scene);

/* Moves the scene's origin and pan to its camera. */
void spr_follow_camera(SprScene *scene);

/* Leaves a page with clean scenery at the scene's origin. Its saves must have been restored. */
void spr_renew_page(SprScene *scene, SprPage *page);

#endif

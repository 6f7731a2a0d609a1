/*
 * Moving objects over scenery: a pool, a camera, and erasing. C89, no allocation. See sprscene(3).
 *
 *     static SprSceneSetup setup;                  all zeros, and then:
 *     setup.objects = objects, setup.object_count = 32;
 *     setup.pages = &back, setup.page_count = 1;
 *     spr_scene_open_level(&scene, &setup, &level, &sheet, memory, sizeof memory);
 *     hero = spr_scene_add(&scene, &bank, ART_HERO, SPR_PROTECTED);
 *     while (playing) {
 *         hero->at.x++, scene.camera.x++;
 *         spr_scene_tick(&scene, SPR_70HZ, 1);
 *         spr_scene_draw(&scene);
 *         spr_scene_present(&scene, &screen);      on Mode X, spr_scene_flip(&scene)
 *     }
 */
#ifndef SPRSCENE_H
#define SPRSCENE_H

#include "sprerase.h"
#include "sprlevel.h"
#include "sprpose.h"
#include "sprtile.h"

#ifdef __cplusplus
extern "C" {
#endif

#define SPR_MAX_PAGES 3

/* ---- Objects ---- */

/* An object's flags. */
enum {
    SPR_HIDDEN = 1,    /* not drawn */
    SPR_PROTECTED = 2, /* never left out for another's sake */
    SPR_FIXED = 4,     /* placed from the view's top left corner, wherever the camera is */
    SPR_XOR = 8        /* has "xor" frames, which need no saving: they are drawn again */
};

/*
 * Private: a frame that is on a page. A page never holds more frames than the pool has objects, so
 * the pool's nth object lends its room to the record of each page's nth frame.
 */
typedef struct SprDrawn {
    SprItem item;
    const SprBank *bank;
    int how;
} SprDrawn;

typedef struct SprObject {
    /* Change these as you like. */
    SprPoint at;
    unsigned flags;
    int priority;         /* higher is in front; of equals, the one that was added later */
    SprPose pose;         /* pose.flip is its facing */
    SprAnimator animator; /* once it has been played, it sets pose.frame as time passes */
    unsigned cost;        /* its share of the budget: 1 at first */
    int kind;             /* the game's own: 0 at first */
    /* Read these. */
    int live;    /* set from when it is added until it is removed */
    int dropped; /* SPR_OK, or why the last draw left it out: SPR_TOO_BIG for overload */
    /* The rest is private. */
    int sorted_as;
    struct SprObject *above, *older, *newer;
    SprDrawn drawn[SPR_MAX_PAGES]; /* unrelated to this object: see SprDrawn */
} SprObject;

/* ---- Scenery ---- */

/* Tiles, with the first at the world's 0, 0. The map repeats past its edges. */
typedef struct SprMap {
    SprByte SPR_FAR *cells; /* a tile's number for each, row by row */
    int columns, rows;
    int tile_width, tile_height;
    const SprSurface *sheet; /* the tiles, row by row. On Mode X, off-screen video memory */
    /* Unless `bank` is null, opening the scene draws these frames on the sheet. */
    const SprBank *bank;
    unsigned first_frame, frame_count;
} SprMap;

/* ---- Scenes ---- */

/* How the old picture is removed. */
enum {
    SPR_BY_TILES,      /* draws the map again where objects were */
    SPR_BY_BACKGROUND, /* copies from a clean surface */
    SPR_BY_SAVING      /* puts back what lay under each object, the last first */
};

/* What gives way when the pool, the room for saves or the budget runs out. */
enum {
    SPR_REFUSE,      /* the newest */
    SPR_DROP_LOWEST, /* the lowest priority */
    SPR_ROTATE       /* each in turn; in a full pool, the oldest */
};

/* Start from all zeros. What it points to must last as long as the scene. */
typedef struct SprSceneSetup {
    SprObject *objects;
    const SprSurface *pages; /* a back buffer, or Mode X pages. The scene keeps to their clip */
    unsigned object_count;
    int page_count;
    int view_width, view_height;  /* what shows of a page that has a margin to scroll in; 0: all */
    const SprMap *map;            /* null for a level, or if the game paints its own scenery */
    const SprSurface *background; /* for SPR_BY_BACKGROUND: of the pages' size and pitch */
    SprSaves *saves;              /* for SPR_BY_SAVING: an empty stack for each page */
    int erase, overload;
    unsigned long budget; /* for the costs of the objects on a page; 0 for no limit */
    /* Unless null, it is told of an object that is about to lose its place in a full pool. */
    void (*evicted)(SprObject *object);
    int level_repeats; /* set if a level repeats past its edges, as an SprMap does */
} SprSceneSetup;

#define SPR_GRID 32

/* Private: the squares of a page that must be painted or presented, as a bit for each. */
typedef struct SprGrid {
    int top, bottom;
    unsigned long rows[SPR_GRID];
} SprGrid;

/* Private: the part of a page that is painted, and what is on it. */
typedef struct SprPage {
    SprSurface surface; /* that part, whose clip starts at 0, 0 */
    SprPoint origin;    /* its place in the world */
    unsigned start;     /* its place in memory */
    int painted, mirrored, retiled;
    unsigned drawn, unsaved; /* frames, and those of them that were not saved */
    SprGrid stale;
} SprPage;

/* Private: how pages move through memory, in bytes. */
typedef struct SprDrift {
    unsigned slack; /* the last start in a page's own memory */
    /* Where two go round all the pages' memory: */
    unsigned half;  /* half the way round; otherwise 0 */
    unsigned gap;   /* the longest step that keeps them apart */
    unsigned start; /* the first page's, at the scene's origin */
} SprDrift;

struct SprScene;
struct SprPainter;

/* Private: what a kind of scenery does, so that a game links no other. Any may be null. */
typedef struct SprScenery {
    void (*prepare)(struct SprPainter *painter, struct SprScene *scene);
    void (*begin)(struct SprScene *scene);                 /* a frame, once the origin has moved */
    void (*cover)(struct SprScene *scene, unsigned count); /* the page's first `count` frames */
    int (*end)(struct SprScene *scene, int result);        /* returns that of the frame */
    void (*pass)(const struct SprScene *scene, unsigned ms, unsigned fraction);
    struct SprRing *ring; /* of a level */
} SprScenery;

typedef struct SprScene {
    SprPoint camera;     /* the place in the world of the view's top left corner. Move it freely */
    SprSceneSetup setup; /* `overload` and `budget` may change at any time */
    /* Read these. */
    unsigned count;   /* of live objects */
    unsigned dropped; /* objects that the last draw left out */
    unsigned lost;    /* objects that a full pool has refused or evicted; clear it as you like */
    unsigned loose;   /* a level's cells, in or near the view, that have no place on its sheet */
    /* The rest is private. */
    SprObject *lowest, *oldest, *newest, *spare, *turn;
    int sorted, overloaded, faulty, evicting;
    int page, pages_in_turn;
    int records; /* which of each object's `drawn` are this page's */
    int width, height, square_shift;
    SprRect clip; /* of the setup's pages */
    SprPoint origin;
    int pan_x, pan_y;
    SprDrift drift;
    int presented, shown_records;
    unsigned shown;
    SprGrid changed;
    SprSurface overlay;
    SprPage pages[SPR_MAX_PAGES], background;
    SprScenery scenery;
    int tiles_placed;         /* cleared when all the scenery has changed */
    int copied;               /* set by a frame that has copied its page through memory */
    SprCount tile_table[256]; /* an SprMap's places on its sheet, or a level's hash table */
} SprScene;

/* Makes an empty scene. If the setup's parts don't suit each other, it is SPR_BAD_SETUP. */
int spr_scene_open(SprScene *scene, const SprSceneSetup *setup);

/*
 * The same, with a compiled map as its scenery in place of setup.map. The scene keeps tiles on
 * `sheet`, which has any shape or is null, and its tables in `memory`. SPR_TOO_BIG if that is less
 * than spr_scene_level_bytes.
 */
int spr_scene_open_level(SprScene *scene, const SprSceneSetup *setup, const SprLevel *level,
                         const SprSurface *sheet, void *memory, unsigned capacity);
unsigned long spr_scene_level_bytes(const SprSceneSetup *setup, const SprLevel *level,
                                    const SprSurface *sheet);

/* A layer of the scene's level, for spr_cell and spr_own_cells. Null if there is no such layer. */
SprLayer *spr_scene_layer(const SprScene *scene, unsigned index);

/* As spr_set_cell, for one of those layers. The change shows on every page. */
int spr_scene_set_cell(SprScene *scene, SprLayer *layer, int column, int row, unsigned cell);

/* A new object at 0, 0, with its sprite's priority. Null if the pool refuses it. */
SprObject *spr_scene_add(SprScene *scene, const SprBank *bank, unsigned frame, unsigned flags);

/* Frees an object's place in the pool. Its picture goes with the next draw. */
void spr_scene_remove(SprScene *scene, SprObject *object);

/* Advances the animations of objects and of a level's tiles, as spr_animate and spr_tick do. */
void spr_scene_animate(SprScene *scene, unsigned ms);
void spr_scene_tick(SprScene *scene, int rate, unsigned ticks);

/* Changes a cell of an SprMap, on every page and whatever stands on it. */
void spr_scene_set_tile(SprScene *scene, int column, int row, int tile);

/* Says that all the scenery has changed: the map, its sheet, or what the game paints itself. */
void spr_scene_refresh(SprScene *scene);

/*
 * Takes the next page, erases it, moves its scenery to the camera, and draws the objects. Returns
 * the first error of a frame that could not be drawn. Overload is no error: see `dropped`.
 */
int spr_scene_draw(SprScene *scene);

/*
 * For text or a HUD, between drawing and showing: a surface of this size, at x, y of the view, to
 * draw anything on. Its top left corner is at clip_left, clip_top. What is drawn lasts one frame.
 * Null if the scene has neither a map nor a background to remove it with.
 */
const SprSurface *spr_scene_overlay(SprScene *scene, int x, int y, int width, int height);

/* Copies what has changed in the view of a scene with one page to the screen. */
int spr_scene_present(SprScene *scene, const SprSurface *screen);

/* Shows the Mode X page that was drawn last. With a margin, its view must fill the screen. */
int spr_scene_flip(SprScene *scene);

#ifdef __cplusplus
}
#endif

#endif

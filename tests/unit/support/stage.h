/* A scene on either target, and a second opinion of what it should show. */
#ifndef STAGE_H
#define STAGE_H

#include "test.h"

#include "blit/scene/sprscene.h"

enum { WAYS = 3, POOL = 40, TILES = 6, MAP_COLUMNS = 13, MAP_ROWS = 5, BORDER = 0xEE };

/* The bank's frames. The first FORMAT_COUNT are one in each format. */
enum { COMPOSITE = FORMAT_COUNT, SHAPELESS, BLOCK, CURSOR, FIRST_TILE };

/* BLOCK is 8 x 8 and opaque, and its sprite has this priority. */
enum { BLOCK_PRIORITY = 7 };

/* A compiled map. One more layer than these is hidden. */
typedef struct LevelPlan {
    int behind, front; /* layers */
    int tiles;         /* in its tileset, of which every one is used */
    int slots;         /* tiles that the sheet has room for */
    Point size;        /* in cells; 0 for a usual one */
    bool opaque;       /* set if no tile has a clear pixel or an animation, and no cell is empty */
    bool backdrop, repeats;
    const char *format; /* at the top of the spec; or null */
} LevelPlan;

enum { MOST_LAYERS = 6 };

/* That map, and what the test knows of it. */
typedef struct StageLevel {
    LevelPlan plan;
    Point tile;
    Art art;                 /* the tileset, as one column */
    int *cells[MOST_LAYERS]; /* Tiled's numbers, from the back */
    bool hidden[MOST_LAYERS];
    int count; /* of those layers */
    int ms;    /* that have passed */
    SprLevel opened;
    void *memory;
    unsigned bytes;
} StageLevel;

typedef struct StagePlan {
    bool planar, no_map;
    int erase, pages;
    int margin;      /* pixels of page beyond the view */
    bool flat;       /* set if that is only to its right */
    int panel;       /* lines of a split screen */
    int inset;       /* pixels of page outside the clip, on each side */
    int tile;        /* 0 for 16 x 16 */
    int records;     /* 0 for enough */
    int room;        /* bytes, or 0 for enough */
    LevelPlan level; /* in place of the SprMap, if it has tiles */
} StagePlan;

typedef struct Stage {
    StagePlan plan;
    const SprBank *bank;
    SprBank twin; /* the same frames, which the scene must list apart */
    SprScene scene;
    SprObject objects[POOL];
    int born[POOL], births;
    SprSurface pages[SPR_MAX_PAGES], background, sheet, screen;
    SprSurface panel, guard; /* the video memory before and after the pages */
    SprSaves saves[SPR_MAX_PAGES];
    SprMap map;
    uint8_t cells[MAP_COLUMNS * MAP_ROWS];
    Art tiles;
    StageLevel *level;
    int width, height; /* of the view */
    int frames;        /* that have been shown */
    SprRect overlay;   /* filled on the next frame, unless it is empty */
} Stage;

Stage *open_stage(StagePlan plan);

SprObject *add_object(Stage *stage, unsigned frame, unsigned flags, long x, long y);

/*
 * Draws and shows a frame. It must equal one made from nothing, less the dropped objects, and
 * drawing must touch neither the page that is shown nor anything that is not the scene's.
 */
void assert_frame(Stage *stage);

/* ---- stage_level.c ---- */

/* Saves level.tmx and its art. */
StageLevel *save_level(LevelPlan plan, Point tile);

/* The index of a pixel of the world: from all layers, or from those in front, which may be CLEAR.
 */
int level_at(const StageLevel *level, long x, long y, bool front_only);

bool has_front(const StageLevel *level);

/* Changes a cell, in the scene and in the test's own copy. */
void set_level_cell(Stage *stage, int layer, Point cell, int number);

/* ---- stage_play.c ---- */

/* Every way on both targets; the rest of the plan is the seed's. */
StagePlan random_plan(int turn);

void move_view(Stage *stage, long x, long y, bool with_objects);

/* Keeps a heading for long enough to cross a page's memory, then takes another or turns round. */
void travel(Stage *stage);

/* Frames in which objects, scenery and overlays come, go and change. Each is asserted. */
void play_for(Stage *stage, int frames, void (*move)(Stage *stage));
void play(Stage *stage);

#endif

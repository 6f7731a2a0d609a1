/* A scene on either target, and a second opinion of what it should show. */
#ifndef STAGE_H
#define STAGE_H

#include "test.h"

#include "blit/scene/sprscene.h"

enum { POOL = 40, TILES = 6, MAP_COLUMNS = 13, MAP_ROWS = 5, BORDER = 0xEE };

/* The bank's frames. The first FORMAT_COUNT are one in each format. */
enum { COMPOSITE = FORMAT_COUNT, SHAPELESS, BLOCK, CURSOR, FIRST_TILE };

/* BLOCK is 8 x 8 and opaque, and its sprite has this priority. */
enum { BLOCK_PRIORITY = 7 };

typedef struct StagePlan {
    bool planar, no_map;
    int erase, pages;
    int margin;  /* pixels of page beyond the view */
    bool flat;   /* set if that is only to its right */
    int panel;   /* lines of a split screen */
    int inset;   /* pixels of page outside the clip, on each side */
    int tile;    /* 0 for 16 x 16 */
    int records; /* 0 for enough */
    int room;    /* bytes, or 0 for enough */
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

#endif

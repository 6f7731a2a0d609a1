/*
 * The pictures that a bank's maps need, as the frames and animations of tilesets. A frame is made
 * of regions of the artists' own sheets, so its indices are kept and its errors name their pixels.
 */
#ifndef SPRC_READ_MAP_TILE_STORE_H
#define SPRC_READ_MAP_TILE_STORE_H

#include "read/spec/reader.h"

typedef struct LookStep {
    SheetRegion region;
    uint32_t ms;
} LookStep;

/* What the editor draws for a tile or an image layer: one step, or the steps of a loop. */
typedef struct Look {
    const char *tileset; /* its name */
    Point size;          /* of every step, once it is turned */
    LIST(LookStep) steps;
} Look;

/* All of a sheet, named after its file. */
Look look_of_sheet(Arena *arena, Sheet *sheet);

/* A look, and where its top left lies in a frame. The frame cuts it off. */
typedef struct Patch {
    const Look *look;
    Point at;
} Patch;

/* A frame that is wanted: its patches, from the back. */
typedef struct Collage {
    Point size;
    const Patch *patches;
    size_t count;
    bool is_hidden; /* so if it can't be shown, it is blank and not an error */
} Collage;

typedef struct StoredTile {
    FrameRef frame;
    int32_t animation;
} StoredTile;

typedef struct Tileset {
    Table animations; /* from their steps */
} Tileset;

typedef struct TileStore {
    SpecReader *reader;
    Arena *arena; /* lasts until all maps are read */
    size_t first_sprite;
    LIST(Tileset) tilesets; /* one for each sprite from that one on */
    Table sprites, styles, frames;
    LIST(FrameRef) known_frames; /* by their numbers in `frames` */
    Buffer pixels, other_pixels, regions, steps;
    uint64_t cells, cells_painted, pixels_drawn; /* so far, to hold against the limits */
    /* Of the map that is being read: */
    const MapRequest *request;
    uint32_t style;
    Point cell;
    bool failed; /* it is past a limit, so nothing more is done for it */
} TileStore;

TileStore tile_store(SpecReader *reader, Arena *arena);
void store_begin_map(TileStore *store, const MapRequest *request, Point cell);

/* Reports that the map is past a limit, and fails the store. Returns false. */
bool store_refuse(TileStore *store, int limit, const char *what, const char *hint);

/* Finds or adds the frame, and the animation if the patches move. A blank one has neither. */
StoredTile store_collage(TileStore *store, const Collage *collage);

typedef enum Cover { COVERS_NONE, COVERS_SOME, COVERS_ALL } Cover;

/* How much of a cell the patch hides. For COVERS_NONE and COVERS_ALL, that holds at every step. */
Cover store_patch_cover(TileStore *store, Patch patch);

/* Whether these tiles, one on another, hide all of a cell at all times. */
bool store_tiles_cover(TileStore *store, const StoredTile *tiles, size_t count);

#endif

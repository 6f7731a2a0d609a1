/*
 * Turns what an editor draws into a map's cells. A tile need not fit its cell: it can be larger,
 * smaller or moved, and an image layer covers many. So each cell has a stack of the patches that
 * fall in it, and each distinct stack becomes a frame.
 *
 * A stack is its top patch and the stack below that, and both are numbered as they are first met.
 * Painting a cell thus takes two look-ups, and pixels are touched only for what is new.
 */
#ifndef SPRC_READ_MAP_PAINTER_H
#define SPRC_READ_MAP_PAINTER_H

#include "read/map/tile_store.h"

typedef struct KnownPatch {
    Patch patch;
    Cover cover;
} KnownPatch;

typedef struct PatchStack {
    uint32_t below, patch, height;
    bool is_stored;
    StoredTile stored;
    uint32_t last_number; /* its latest cell's, which the next is likely to have too */
    uint16_t last_value;
} PatchStack;

typedef struct Painter {
    TileStore *store;
    Arena *arena; /* lasts until the map is read */
    Map *map;
    Table patch_numbers, stack_numbers, tile_numbers;
    LIST(KnownPatch) patches;
    LIST(PatchStack) stacks; /* the first is empty */
    uint32_t *grid;          /* each cell's stack, in the layer that is being painted; or null */
    /* That layer is hidden. Paint those last, since a stack that can't be shown becomes blank. */
    bool is_hidden;
} Painter;

/* The map has its size. */
Painter painter_for(TileStore *store, Arena *arena, Map *map);

/* Reports a map that is too wide or too high. */
bool map_sides_are_allowed(TileStore *store, const Map *map);

/* Counts cells toward the bank's limit. */
bool count_cells(TileStore *store, uint64_t cells);

/* Starts a layer whose `grid` is empty. */
void painter_clear(Painter *painter);

/* Draws a look with its top left at a pixel of the map. */
void painter_stamp(Painter *painter, const Look *look, Point at);

/* The stack of a cell that holds just one patch, which lies within it. */
uint32_t painter_single(Painter *painter, Patch patch);

typedef struct Repeats {
    bool across, down;
} Repeats;

/* Paints a layer that is one picture. Its tiles have the number 0. */
void painter_picture(Painter *painter, const Look *look, Point at, Repeats repeats,
                     uint16_t *cells);

/* The cell value for a stack and a number in the editor. A new tile has nothing else yet. */
uint16_t painter_tile(Painter *painter, uint32_t stack, uint32_t number);

/* After the last layer: whether anything can be seen through all the shown ones. */
bool painter_leaves_gaps(Painter *painter);

/* After the last layer: numbers the tiles so that many layers need only a byte for a cell. */
void painter_finish(Painter *painter);

/* The cells that a rectangle of pixels touches. */
Rect cells_under(Rect pixels, Point cell);

#endif

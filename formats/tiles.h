/*
 * Figures as background tiles, in cells of 8x8 on a grid through the origin. A clear pixel shows
 * the backdrop. The cells that choose their colours together are an area, and a map is whole areas.
 *
 *   x, y of the box within the map | columns | rows | the background's 16 colour registers
 *   attribute | pattern      for each cell, row by row
 */
#ifndef SPRC_FORMATS_TILES_H
#define SPRC_FORMATS_TILES_H

#include "colours.h"
#include "format.h"

enum { CELL_SIDE = 8, TILE_REGISTERS = 16 };
enum { TILES_X, TILES_Y, TILES_COLUMNS, TILES_ROWS, TILES_COLOURS };
enum { TILES_CELLS = TILES_COLOURS + TILE_REGISTERS };

/* What an area asks of the colour registers. */
typedef struct AreaNeed {
    ColourSet colours;
    bool in_pairs; /* its pixels are two wide */
} AreaNeed;

typedef struct Background {
    const char *machine;
    Point screen; /* in cells */
    int32_t area_side, pattern_bytes;
    const char *way_out; /* the hint for an area that it can't show */
    /* Sets registers, which start as SPR_UNSET, that serve every need. False if none do. */
    bool (*solve)(Arena *scratch, const AreaNeed *needs, size_t count, uint8_t *registers);
    /* The attribute that serves a need; negative if none does. */
    int32_t (*attribute)(const uint8_t *registers, AreaNeed need);
    /* Sets a pixel of a cell, whose attribute is there already; and reads one. */
    void (*put)(const uint8_t *registers, uint8_t *cell, Point at, Pixel colour);
    Pixel (*get)(const uint8_t *registers, const uint8_t *cell, Point at);
} Background;

/* Finds registers that serve the whole bank, and encodes it. An error names a cell. */
bool place_tiles(const Placement *placing);

/* The `blitter` of a Format that has a background. */
extern const SprFormat tiles_decoder;

#endif

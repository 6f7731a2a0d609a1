/*
 * Figures as background tiles, in cells of 8x8 on a grid through the origin. A clear pixel shows
 * the backdrop. The cells that choose their colours together are an area, and a map is whole areas.
 *
 *   x, y of the box within the map | columns | rows | the background's 16 colour registers
 *   attribute | pattern      for each cell, row by row
 */
#ifndef SPRC_TILES_TILES_H
#define SPRC_TILES_TILES_H

#include "format.h"
#include "model/model.h"

enum { CELL_SIDE = 8, TILE_REGISTERS = 16 };
enum { TILES_X, TILES_Y, TILES_COLUMNS, TILES_ROWS, TILES_COLOURS };
enum { TILES_CELLS = TILES_COLOURS + TILE_REGISTERS };

/* The C64's registers: $D022, $D023, and 1 for the multicolour mode. */
enum { C64_SHARED_1, C64_SHARED_2, C64_MULTICOLOUR };

/* What an area asks of the colour registers. */
typedef struct Need {
    uint64_t colours; /* a bit for each index */
    bool in_pairs;    /* its pixels are two wide */
} Need;

typedef struct Background {
    const char *machine;
    Point screen; /* in cells */
    int32_t area_side, pattern_bytes;
    const char *rule;
    /* Sets registers, which start as SPR_UNSET, that serve every need. False if none do. */
    bool (*solve)(const Need *needs, size_t count, uint8_t *registers);
    /* The attribute that serves a need; negative if none does. */
    int32_t (*attribute)(const uint8_t *registers, Need need);
    /* Sets a pixel of a cell, whose attribute is there already; and reads one. */
    void (*put)(const uint8_t *registers, uint8_t *cell, Point at, Pixel colour);
    Pixel (*get)(const uint8_t *registers, const uint8_t *cell, Point at);
} Background;

extern const Background nes_background, c64_background;
extern const Format nes_tiles, c64_tiles;

/* The whole areas that hold a box, in pixels. */
Rect map_around(const Background *background, Rect box);

Need area_need(const Background *background, const Picture *picture, Point corner);

Bytes encode_tiles(Arena *arena, const Background *background, const uint8_t *registers,
                   const Picture *picture);

/* Finds registers that serve the whole bank, and encodes it. An error names a cell. */
bool place_tiles(const Background *background, const Placement *placing);

#endif

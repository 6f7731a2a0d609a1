/* Copying rectangles of a map's tiles in one call, where each tile is whole bytes. */
#ifndef SPRTILE_H
#define SPRTILE_H

#include "sprblit.h"

#ifdef __cplusplus
extern "C" {
#endif

#ifdef SPR_REAL_MODE
typedef SprWord SprCount;
#else
typedef unsigned SprCount;
#endif

#define SPR_TILE_LATCHES 0x80U

/* For spr_copy_direct: a cell that has its tile's address, which can be anywhere in memory. */
typedef struct SprDirectCell {
#ifdef SPR_REAL_MODE
    SprAddress tile;
#else
    SprData tile;
#endif
    SprCount state; /* the caller's own */
} SprDirectCell;

/* It must be a local variable, since the assembler reaches it through BP. */
typedef struct SprTiling {
    SprCount width, height; /* the pixels that may be painted, from the surface's first */
    SprCount pitch, sheet_pitch;
    SprCount planes; /* on Mode X, the map mask; elsewhere 0 */
    SprCount source; /* on Mode X, the plane to read, or SPR_TILE_LATCHES; elsewhere 0 */
    SprCount tile_bytes, tile_rows;
    SprCount columns, rows;  /* of the map, which repeats */
    SprCount column, row;    /* the cell at the surface's corner, */
    SprCount skip_x, skip_y; /* and its bytes and rows that lie before that */
    /* Only spr_copy_tiles has `sheet`, and `places`: each tile's offset on it, as an SprCount. */
#ifdef SPR_REAL_MODE
    SprAddress pixels, sheet, cells, places;
    SprWord last_row; /* the offset of its first cell, in the segment of `cells` */
    SprWord dwords;   /* as the surface has it */
    SprWord work[21];
#else
    SprByte *pixels;
    SprData sheet, cells;
    const SprCount *places;
    SprData last_row;
    unsigned long plane_offset; /* in the model of Mode X, that of the plane to read */
#endif
} SprTiling;

/*
 * A cell is a byte for the first of these, and an SprDirectCell for the second. There is at least
 * one rectangle. Each is in pixels, is clipped, and grows to whole bytes.
 */
#ifdef __BCC__
typedef void (*SprCopyTiles)();
#elif defined(SPR_REAL_MODE)
typedef void SPR_ROUTINE(SprCopyTiles)(SprTiling SPR_FAR *tiling, const SprRect SPR_FAR *rects,
                                       unsigned count);
#else
typedef void (*SprCopyTiles)(SprTiling *tiling, const SprRect *rects, unsigned count);
#endif
#if defined(SPR_REAL_MODE) && !defined(__BCC__)
extern SprCopyTiles spr_copy_tiles, spr_copy_direct;
#else
void spr_copy_tiles(SprTiling *tiling, const SprRect *rects, unsigned count);
void spr_copy_direct(SprTiling *tiling, const SprRect *rects, unsigned count);
#endif

#ifdef __cplusplus
}
#endif

#endif

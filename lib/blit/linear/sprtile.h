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
    /* `places` says where each tile starts, as an SprCount of bytes from the sheet's first. */
#ifdef SPR_REAL_MODE
    SprAddress pixels, sheet, cells, places;
    SprWord last_row; /* the offset of its first cell, in the segment of `cells` */
    SprWord dwords;   /* as the surface has it */
    SprWord work[20];
#else
    SprByte *pixels;
    SprData sheet, cells;
    const SprCount *places;
    SprData last_row;
#endif
} SprTiling;

/* There is at least one rectangle. Each is in pixels, is clipped, and grows to whole bytes. */
#if defined(SPR_REAL_MODE) && !defined(__BCC__)
typedef void SPR_ROUTINE(SprCopyTiles)(SprTiling SPR_FAR *tiling, const SprRect SPR_FAR *rects,
                                       unsigned count);
extern SprCopyTiles spr_copy_tiles;
#else
void spr_copy_tiles(SprTiling *tiling, const SprRect *rects, unsigned count);
#endif

#ifdef __cplusplus
}
#endif

#endif

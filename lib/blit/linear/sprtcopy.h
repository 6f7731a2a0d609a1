/*
 * Copying tiles in portable C, a column of them at a time. The file that includes this says what a
 * cell is, so that a game links only the kind that it has. It first defines
 *
 *     SPR_COPIER              the function's name
 *     SPR_CELL_BYTES          the size of a cell
 *     SPR_TILE_BASE           what the tiles' places are counted from
 *     SPR_TILE_BASE_TYPE      the type of that
 *     SPR_PLACE_OF(cell)      the place of a cell's tile, which with that makes its address
 */
#include "sprflat.h"
#include "sprio.h"
#include "sprtile.h"

#ifndef SPR_REAL_MODE
#define ROW_BYTES (tiling->columns * SPR_CELL_BYTES)
#ifdef SPR_DOS
#define PLANE_OFFSET 0
#else
#define PLANE_OFFSET tiling->plane_offset
#endif

/* A compact blitter has both copiers in one file. */
#ifndef SPR_HAS_FIND_PIECES
#define SPR_HAS_FIND_PIECES

/* What the columns of a rectangle share. */
typedef struct Pieces {
    SprByte *to;             /* the top of the next column */
    unsigned rows, top_rows; /* of the rectangle, and of the top tile from the same row on */
    size_t top_skip;         /* that tile's rows above the rectangle, in bytes of the sheet */
    SprData top_cells;       /* its row of the map */
    unsigned column, skip;   /* the first column, and its bytes to skip */
    unsigned bytes_left;     /* from there on */
} Pieces;

/* Returns 0 if nothing of the rectangle shows. */
SPR_INLINE int find_pieces(Pieces *pieces, const SprTiling *tiling, const SprRect *rect,
                           size_t cell_bytes)
{
    int left = rect->x, right = left + rect->width, top = rect->y, bottom = top + rect->height;
    unsigned at, tile;
    if (left < 0)
        left = 0;
    if (top < 0)
        top = 0;
    if (right > (int)tiling->width)
        right = (int)tiling->width;
    if (bottom > (int)tiling->height)
        bottom = (int)tiling->height;
    if (right <= left || bottom <= top)
        return 0;
    if (tiling->planes) {
        left >>= SPR_PLANE_SHIFT;
        right = (right + SPR_PLANES - 1) >> SPR_PLANE_SHIFT;
    }
    pieces->to = tiling->pixels + (size_t)top * tiling->pitch + left;
    pieces->rows = (unsigned)(bottom - top);
    pieces->bytes_left = (unsigned)(right - left);
    at = tiling->skip_y + (unsigned)top;
    tile = at / tiling->tile_rows;
    at -= tile * tiling->tile_rows;
    pieces->top_cells = tiling->cells + (size_t)((tiling->row + tile) % tiling->rows) *
                                            (tiling->columns * cell_bytes);
    pieces->top_rows = tiling->tile_rows - at;
    pieces->top_skip = (size_t)at * tiling->sheet_pitch;
    at = tiling->skip_x + (unsigned)left;
    tile = at / tiling->tile_bytes;
    pieces->skip = at - tile * tiling->tile_bytes;
    pieces->column = (tiling->column + tile) % tiling->columns;
    return 1;
}
#endif

/* Copies a column `bytes` wide with the loop `copy_rows`. The last piece is apart, as it is cut. */
#define COPY_COLUMN(copy_rows)                                                               \
    {                                                                                        \
        const SPR_TILE_BASE_TYPE base = SPR_TILE_BASE + PLANE_OFFSET + pieces.skip;          \
        SprData cell = pieces.top_cells + pieces.column * SPR_CELL_BYTES;                    \
        SprData from = base + pieces.top_skip + SPR_PLACE_OF(cell);                          \
        SprByte *to = pieces.to;                                                             \
        unsigned rows = pieces.top_rows, left = pieces.rows;                                 \
        for (; rows < left; rows = tiling->tile_rows) {                                      \
            copy_rows(to, from, bytes, rows, (int)tiling->pitch, (int)tiling->sheet_pitch);  \
            left -= rows;                                                                    \
            to += (size_t)rows * tiling->pitch;                                              \
            cell = cell < tiling->last_row ? cell + ROW_BYTES                                \
                                           : tiling->cells + pieces.column * SPR_CELL_BYTES; \
            from = base + SPR_PLACE_OF(cell);                                                \
        }                                                                                    \
        copy_rows(to, from, bytes, left, (int)tiling->pitch, (int)tiling->sheet_pitch);      \
    }

void SPR_COPIER(SprTiling *tiling, const SprRect *rects, unsigned count)
{
    if (tiling->planes) {
        SPR_WRITE_PLANES(tiling->planes);
        if (tiling->source != SPR_TILE_LATCHES)
            SPR_READ_PLANE(tiling->source);
    }
    if (tiling->source == SPR_TILE_LATCHES)
        SPR_USE_LATCHES(1);
    for (; count; count--, rects++) {
        Pieces pieces;
        if (!find_pieces(&pieces, tiling, rects, SPR_CELL_BYTES))
            continue;
        for (;; pieces.skip = 0) {
            unsigned bytes = tiling->tile_bytes - pieces.skip;
            if (bytes > pieces.bytes_left)
                bytes = pieces.bytes_left;
#ifdef SPR_DOS32
            if (tiling->source == SPR_TILE_LATCHES)
                COPY_COLUMN(spr_latch_rows)
            else
#endif
                COPY_COLUMN(spr_copy_rows)
            if (!(pieces.bytes_left -= bytes))
                break;
            pieces.to += bytes;
            if (++pieces.column == tiling->columns)
                pieces.column = 0;
        }
    }
    if (tiling->source == SPR_TILE_LATCHES)
        SPR_USE_LATCHES(0);
}
#endif

/* Copying tiles in portable C, a column of them at a time. */
#include "sprtile.h"
#include "sprflat.h"
#include "sprio.h"

#ifndef SPR_REAL_MODE
void spr_copy_tiles(SprTiling *tiling, const SprRect *rect)
{
    const int latched = tiling->source == SPR_TILE_LATCHES;
    const int pitch = (int)tiling->pitch, sheet_pitch = (int)tiling->sheet_pitch;
    int left = rect->x, right = left + rect->width, top = rect->y, bottom = top + rect->height;
    unsigned column, skip, bytes_left, first_rows;
    size_t first_row;
    SprData first_sheet;
    SprByte *corner;
    if (left < 0)
        left = 0;
    if (top < 0)
        top = 0;
    if (right > (int)tiling->width)
        right = (int)tiling->width;
    if (bottom > (int)tiling->height)
        bottom = (int)tiling->height;
    if (right <= left || bottom <= top)
        return;
    if (tiling->planes) {
        left >>= 2;
        right = (right + SPR_PLANES - 1) >> 2;
        SPR_WRITE_PLANES(tiling->planes);
        SPR_USE_LATCHES(latched);
        if (!latched)
            SPR_READ_PLANE(tiling->source);
    }
    corner = tiling->pixels + (long)top * pitch + left;
    skip = tiling->skip_y + (unsigned)top;
    first_row = (size_t)((tiling->row + skip / tiling->tile_rows) % tiling->rows) * tiling->columns;
    skip %= tiling->tile_rows;
    first_rows = tiling->tile_rows - skip;
    first_sheet = tiling->sheet + (size_t)skip * tiling->sheet_pitch;
    skip = tiling->skip_x + (unsigned)left;
    column = (tiling->column + skip / tiling->tile_bytes) % tiling->columns;
    skip %= tiling->tile_bytes;
    for (bytes_left = (unsigned)(right - left);; skip = 0) {
        unsigned bytes = tiling->tile_bytes - skip, rows = first_rows;
        int rows_left = bottom - top;
        size_t row = first_row;
        SprData sheet = first_sheet + skip;
        SprByte *to = corner;
        if (bytes > bytes_left)
            bytes = bytes_left;
        for (;; rows = tiling->tile_rows, sheet = tiling->sheet + skip) {
            const SprData from = sheet + tiling->places[tiling->cells[row + column]];
            rows_left -= (int)rows;
            if (rows_left < 0)
                rows += (unsigned)rows_left;
            if (latched)
                spr_latch_rows(to, from, bytes, rows, pitch, sheet_pitch);
            else
                spr_copy_rows(to, from, bytes, rows, pitch, sheet_pitch);
            if (rows_left <= 0)
                break;
            to += (size_t)rows * tiling->pitch;
            row = row == tiling->last_row ? 0 : row + tiling->columns;
        }
        bytes_left -= bytes;
        if (!bytes_left)
            break;
        corner += bytes;
        if (++column == tiling->columns)
            column = 0;
    }
    if (latched)
        SPR_USE_LATCHES(0);
}
#endif

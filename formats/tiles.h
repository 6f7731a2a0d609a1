/*
 * The format "tiles", for a chip's background. A sprite's frame is stored as the chip shows it, in
 * whole areas on a grid through its origin:
 *
 *   x, y of the box within those | columns | rows | the background's 16 colour registers
 *   attribute | pattern      for each cell, row by row
 *
 * A tileset's frame has no patterns until it is seen with its neighbours and the other layers, so
 * it is stored as a colour for each pixel. The bank keeps the registers that each map is given.
 */
#ifndef SPRC_FORMATS_TILES_H
#define SPRC_FORMATS_TILES_H

#include "background/background.h"

enum { TILES_X, TILES_Y, TILES_COLUMNS, TILES_ROWS, TILES_COLOURS };
enum { TILES_CELLS = TILES_COLOURS + TILE_REGISTERS };

/* Finds registers that serve the bank's frames and maps, and encodes the frames. */
bool place_tiles(const Placement *placing);

/* The `blitter` of a Format that has a background. */
extern const SprFormat tiles_decoder;

/* Every tileset's, on a target that has such a Format. */
extern const Format tileset_format;

static inline Pixel tileset_pixel(uint8_t stored)
{
    return stored == SPR_UNSET ? PIXEL_CLEAR : stored;
}

#endif

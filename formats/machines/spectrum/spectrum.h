/* The Spectrum's screen and formats. */
#ifndef SPRC_MACHINES_SPECTRUM_H
#define SPRC_MACHINES_SPECTRUM_H

#include "cpu/z80_run.h"
#include "target.h"

enum { ZX_COLUMNS = 32, ZX_ROWS = 192, ZX_CHARACTER_ROWS = 8, ZX_THIRD_ROWS = 64 };

extern const Format spectrum_mask, spectrum_code, spectrum_shifted, spectrum_sp1;

/* In colour, an index is the machine's number for a colour. */
enum { ZX_BRIGHT = 8, ZX_INDEX_BITS = 4 };
extern const Format spectrum_colour_mask, spectrum_colour_code, spectrum_colour_shifted;
extern const CellColours spectrum_cells;

/* The bitmap's, with these SPR_PACK_ flags. */
static inline SprPacking one_bit_packing(uint8_t flags)
{
    return (SprPacking){.pixel_bits = 1, .planes = 1, .unit_bytes = 1, .flags = flags};
}

/* How many cells, across or down, hold so many pixels. */
static inline unsigned cells_in(unsigned pixels)
{
    return (pixels + ZX_CHARACTER_ROWS - 1) / ZX_CHARACTER_ROWS;
}

/* Appends the routine for a picture whose left edge is `indent` pixels into a byte. */
void spectrum_compile(const Z80Timing *timing, const Picture *picture, int32_t indent,
                      Arena *scratch, Buffer *out);

/* As z80_run, with the box at a place on the screen, which goes on below the last third. */
const char *spectrum_run(Z80Call call, unsigned column, unsigned y, uint32_t *t_states);

/*
 * Draws on the box once, having run the code at every y & 7, across a third at each of its rows,
 * and at both edges of the screen. It is a fault if they differ.
 */
const char *spectrum_run_everywhere(Z80Call call);

#endif

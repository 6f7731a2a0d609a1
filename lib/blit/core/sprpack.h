/* Screens that hold several pixels in a byte, and where the bits of their payloads lie. */
#ifndef SPRPACK_H
#define SPRPACK_H

#include "sprinner.h"

/* The head's fields of the same names. Where a pixel is a byte, all are 0. */
typedef struct SprPacking {
    SprByte pixel_bits, planes, unit_bytes, flags;
} SprPacking;

/* The pixels in a unit, which is how many alignments there are. */
#define SPR_UNIT_PIXELS(packing) ((packing)->unit_bytes * 8U / (packing)->pixel_bits)

/* A unit of a payload is at start + column * `column` + row * `row` + plane * `plane`. */
typedef struct SprStrides {
    unsigned long start, column, row, plane;
} SprStrides;

typedef struct SprPacked {
    unsigned columns;   /* of units */
    unsigned row_bytes; /* of all planes and masks */
    SprStrides image, mask;
} SprPacked;

void spr_read_packing(SprPacking *packing, SprData head);

/* Gives the pixel bits and the unit of a packed target's screen, and its most planes. */
void spr_screen_packing(SprPacking *packing, int target);

/* How many pixels apart the positions are at which this many phases can be drawn. */
unsigned spr_phase_step(const SprPacking *packing, unsigned phases);

/* Lays out a payload whose box starts `indent` pixels into its first unit. */
void spr_lay_out(SprPacked *packed, const SprPacking *packing, int masked, unsigned indent,
                 unsigned width, unsigned height);

#ifndef SPR_REAL_MODE
/* Where a row of a packed surface starts. */
SprByte *spr_packed_row(const SprSurface *surface, unsigned plane, unsigned y);
#endif

#endif

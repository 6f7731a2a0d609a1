/* What the screens that hold several pixels in a byte share. A row's `packing` describes each. */
#ifndef SPRC_FORMATS_PACKED_H
#define SPRC_FORMATS_PACKED_H

#include "format.h"

/* The cycles that a machine's routine takes for each payload, each row and each 16 bytes. */
typedef struct PackedCost {
    uint32_t call, row, sixteen_bytes;
} PackedCost;

/* A Format's `encode`. The payload has a mask unless the format xors. */
void packed_encode(const Encoding *encoding, Buffer *out);

/* A Format's `cycles`. Its `context` is a PackedCost. */
uint32_t packed_cycles(const Payload *payload, Arena *scratch);

/* Bit planes, one after another, each with its rows in order. */
extern const ScreenModel packed_screen;

/* How many pixels into its first unit the picture starts. */
static inline unsigned packed_indent(const Encoding *encoding)
{
    return (unsigned)encoding->phase *
           spr_phase_step(&encoding->packing, (unsigned)encoding->phases);
}

#endif

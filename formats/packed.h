/* What the screens that hold several pixels in a byte share. A row's `packing` describes each. */
#ifndef SPRC_FORMATS_PACKED_H
#define SPRC_FORMATS_PACKED_H

#include "target.h"

/* The cycles that a machine's routine takes for each payload, each row and each 16 bytes. */
typedef struct PackedCost {
    uint32_t call, row, sixteen_bytes;
} PackedCost;

/* Each is a Format's `blitter`, on a machine that the C blitter doesn't serve. */
extern const SprFormat packed_mask_decoder, packed_xor_decoder;

/* A Format's `encode`. The payload has a mask unless the format hides index 0. */
void packed_encode(const Encoding *encoding, Buffer *out);

/* A Format's `cycles`. Its `context` is a PackedCost. */
uint32_t packed_cycles(const Payload *payload, Arena *scratch);

/* Bit planes, one after another, each with its rows in order. */
extern const ScreenModel packed_screen;

/* The keys that change a packing's flags. The last two are for screens with several planes. */
extern const TargetKey mask_polarity_key, mask_place_key, mask_planes_key, interleave_key;

typedef struct PackingKey {
    const TargetKey *key;
    uint8_t flags[3];  /* of the packing, for each of its values */
    bool needs_planes; /* with one plane, all of its values are alike */
} PackingKey;

enum { PACKING_KEYS = 4 };
extern const PackingKey packing_keys[PACKING_KEYS];

/* The target's packing, as those keys have changed it. */
SprPacking packing_asked(const Target *target, const Model *model);

/* How many pixels into its first unit the picture starts. */
static inline unsigned packed_indent(const Encoding *encoding)
{
    return (unsigned)encoding->phase *
           SPR_PHASE_STEP(&encoding->packing, (unsigned)encoding->phases);
}

#endif

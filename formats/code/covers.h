/* The ways to paint the four pixels of one address, given one fixed order of the map masks. */
#ifndef SPRC_CODE_COVERS_H
#define SPRC_CODE_COVERS_H

#include "code/split.h"

enum { MASKS = ALL_PLANES + 1 };

/* Wide masks come first, so that narrow ones can paint over them. */
extern const uint8_t mask_order[ALL_PLANES];

/* A bit for each mask. */
typedef uint16_t MaskSet;

/* A stroke is a mask, and the plane whose colour goes through it. 0 is no stroke. */
static inline unsigned stroke_of(unsigned mask, unsigned plane)
{
    return mask * PLANES + plane;
}

enum { STROKES = MASKS * PLANES };

typedef struct Cover {
    uint8_t strokes[PLANES];
    MaskSet masks;
} Cover;

typedef LIST(Cover) Covers;

/* Addresses whose pixels are clear or alike in the same places share their covers. */
typedef struct Pattern {
    uint8_t alike[PLANES]; /* for each opaque plane, the planes that have its colour */
    uint8_t opaque;
    Covers covers;
} Pattern;

/* A plane is clear, or has the colour of a first plane that is no further right. */
enum { PATTERNS = 2 * 3 * 4 * 5 };

/* Finds the pixels' pattern in a table that starts as zeros, and lists its covers if it is new. */
Pattern *pattern_of(Pattern table[PATTERNS], const Pixel pixels[PLANES], Arena *scratch);

#endif

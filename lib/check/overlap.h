/* Finds where a part that is drawn by XOR would mix its colour with a part's behind it. */
#ifndef SPRC_CHECK_OVERLAP_H
#define SPRC_CHECK_OVERLAP_H

#include "model/model.h"

typedef struct Overlap {
    const Leaf *front, *behind; /* null if there is none */
    Point pixel;                /* measured from the origin */
    uint8_t shown, wanted;      /* on a background of 0 */
} Overlap;

static inline bool leaf_xors(const Leaf *leaf)
{
    return leaf->sprite->rules.hides_zero;
}

/* A pixel at which the leaves, drawn in turn, don't show the front one's index. */
Overlap find_xor_overlap(Arena *scratch, const Leaf *leaves, const Picture *pictures, size_t count);

#endif

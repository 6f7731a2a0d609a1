/*
 * Splits a picture into writes through the VGA's map mask. It knows no CPU, only a list of prices.
 *
 * A write sets up to four pixels of an address to one colour. It never touches a clear pixel, but
 * it may paint over an opaque one that a later write puts right.
 */
#ifndef SPRC_CODE_SPLIT_H
#define SPRC_CODE_SPLIT_H

#include "model/picture.h"

enum { PLANES = 4, ALL_PLANES = (1 << PLANES) - 1 };

typedef struct MaskedWrite {
    uint16_t row, column; /* in addresses, from that of the box's top-left pixel */
    uint8_t mask, colour;
} MaskedWrite;

/* In the order to write them: those of one mask together, and among those by row and column. */
typedef struct Split {
    const MaskedWrite *writes;
    size_t count;
} Split;

/* In any one unit. Neighbouring writes of a mask pair up into words. */
typedef struct SplitPrices {
    int32_t mask;                    /* to start on another */
    int32_t first, second;           /* each byte of a word */
    int32_t new_first, new_second;   /* more, if it differs from that byte of the word before */
    int32_t new_apart;               /* in place of new_first, after a gap */
    int32_t skip, nearby, elsewhere; /* more: for each address skipped, at most, and if far off */
} SplitPrices;

/* The picture's left edge lies in plane `phase`. Time and memory are linear in its area. */
Split split_by_masks(const Picture *picture, int32_t phase, int32_t pitch,
                     const SplitPrices *prices, Arena *scratch);

#endif

/* Sets of indices, and the colours that several machines have in common. */
#ifndef SPRC_FORMATS_COLOURS_H
#define SPRC_FORMATS_COLOURS_H

#include "model/gamut.h"
#include "model/picture.h"

/* A bit for each index. No machine with a sprite chip has more than 64. */
typedef uint64_t ColourSet;

enum { MAX_INDICES = 64 };

/* Empty for PIXEL_CLEAR and SPR_UNSET. */
static inline ColourSet colour_bit(unsigned index)
{
    return index < MAX_INDICES ? (ColourSet)1 << index : 0;
}

static inline int32_t count_bits(uint64_t bits)
{
    int32_t count = 0;
    for (; bits; bits &= bits - 1)
        count++;
    return count;
}

ColourSet colours_in(const Picture *picture);
ColourSet colours_of(const uint8_t *indices, size_t count);
uint8_t lowest_colour(ColourSet colours); /* 0 if there is none */

#define TABLES(array) .tables = (array), .table_count = COUNT_OF(array)

/* IBM's monitors. A colour's number has a bit each for intensity, red, green and blue. */
enum { RGBI_COLOURS = 16 };
extern const ColourTable rgbi_tables[1];

/* The colours that have a bit for each primary. Black is 0. */
enum { PRIMARIES = 8, PRIMARY_WHITE = 7, PRIMARY_PAIRS = 28 };

/*
 * A Gamut's `setting` for a screen that shows two of those: black with white, black with each
 * other one, and then the rest.
 */
bool pair_of_primaries(int32_t nth, GamutSetting *setting);

#endif

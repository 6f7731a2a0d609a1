/*
 * Loops over what shows of a job whose payload holds every pixel, from the one at `source`. In
 * SPR_EACH_PIXEL, what(at) deals with to[at] and from[at]. In SPR_EACH_UNIT, what(Unit, at) deals
 * with as many pixels there as that type holds.
 */
#ifndef SPRSTRIP_H
#define SPRSTRIP_H

#include "sprinner.h"

#define SPR_BEGIN_STRIPS(job, source)                                                 \
    {                                                                                 \
        SprByte *strip_to = (job)->to;                                                \
        SprData strip_from = source;                                                  \
        const unsigned pitch = (unsigned)(job)->surface->pitch, width = (job)->width; \
        unsigned columns = (job)->columns;

#ifdef SPR_DOS32
/* Upright strips, each of a width that is a constant, so that its rows are unrolled. */
#define SPR_STRIP(job, across, row)  \
    {                                \
        SprByte *to = strip_to;      \
        SprData from = strip_from;   \
        unsigned rows = (job)->rows; \
        do {                         \
            row to += pitch;         \
            from += width;           \
        } while (--rows);            \
        strip_to += (across);        \
        strip_from += (across);      \
    }

#define SPR_FOUR_PIXELS(what, at) what(at) what((at) + 1) what((at) + 2) what((at) + 3)
#define SPR_EACH_PIXEL(job, source, what)                                    \
    SPR_BEGIN_STRIPS(job, source)                                            \
    for (; columns >= 8; columns -= 8)                                       \
        SPR_STRIP(job, 8, SPR_FOUR_PIXELS(what, 0) SPR_FOUR_PIXELS(what, 4)) \
    if (columns & 4)                                                         \
        SPR_STRIP(job, 4, SPR_FOUR_PIXELS(what, 0))                          \
    if (columns % 4 == 3)                                                    \
        SPR_STRIP(job, 3, what(0) what(1) what(2))                           \
    else if (columns & 2)                                                    \
        SPR_STRIP(job, 2, what(0) what(1))                                   \
    else if (columns & 1)                                                    \
        SPR_STRIP(job, 1, what(0))                                           \
    }

#define SPR_TWO_DWORDS(what, at) what(SprAnyDword, at) what(SprAnyDword, (at) + 4)
#define SPR_FOUR_DWORDS(what, at) SPR_TWO_DWORDS(what, at) SPR_TWO_DWORDS(what, (at) + 8)
#define SPR_EACH_UNIT(job, source, what)                                       \
    SPR_BEGIN_STRIPS(job, source)                                              \
    for (; columns >= 32; columns -= 32)                                       \
        SPR_STRIP(job, 32, SPR_FOUR_DWORDS(what, 0) SPR_FOUR_DWORDS(what, 16)) \
    if (columns & 16)                                                          \
        SPR_STRIP(job, 16, SPR_FOUR_DWORDS(what, 0))                           \
    if (columns & 8)                                                           \
        SPR_STRIP(job, 8, SPR_TWO_DWORDS(what, 0))                             \
    if (columns & 4)                                                           \
        SPR_STRIP(job, 4, what(SprAnyDword, 0))                                \
    if (columns % 4 == 3)                                                      \
        SPR_STRIP(job, 3, what(SprAnyWord, 0) what(SprByte, 2))                \
    else if (columns & 2)                                                      \
        SPR_STRIP(job, 2, what(SprAnyWord, 0))                                 \
    else if (columns & 1)                                                      \
        SPR_STRIP(job, 1, what(SprByte, 0))                                    \
    }
#else
#define SPR_EACH_COLUMN(job, source, statement)        \
    SPR_BEGIN_STRIPS(job, source)                      \
    unsigned long row;                                 \
    unsigned column;                                   \
    for (row = 0; row < (job)->rows; row++) {          \
        SprByte *const to = strip_to + row * pitch;    \
        const SprData from = strip_from + row * width; \
        for (column = 0; column < columns; column++) { \
            statement                                  \
        }                                              \
    }                                                  \
    }
#define SPR_EACH_PIXEL(job, source, what) SPR_EACH_COLUMN(job, source, what(column))
#define SPR_EACH_UNIT(job, source, what) SPR_EACH_COLUMN(job, source, what(SprByte, column))
#endif

#endif

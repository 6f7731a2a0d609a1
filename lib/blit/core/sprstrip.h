/*
 * Loops over what shows of a job whose payload holds every pixel, from the one at `source`. In
 * SPR_EACH_PIXEL, what(at) deals with to[at] and from[at], and rows are unrolled up to `widest`,
 * which is 8 or 16. In SPR_EACH_UNIT, what(Unit, at) deals with as many pixels as that type holds.
 */
#ifndef SPRSTRIP_H
#define SPRSTRIP_H

#include "sprinner.h"

#define SPR_BEGIN_JOB(job, source)                                                    \
    {                                                                                 \
        SprByte *strip_to = (job)->to;                                                \
        SprData strip_from = source;                                                  \
        const unsigned pitch = (unsigned)(job)->surface->pitch, width = (job)->width; \
        unsigned columns = (job)->columns;

#ifdef SPR_DOS32
/*
 * Between these, a statement draws an upright strip of `rows` rows, `across` wide, at `to` and
 * `from`, and adds that width to `done`. A job that is no wider than `widest` is one strip.
 */
#define SPR_BEGIN_STRIPS(job, source, widest)                                             \
    {                                                                                     \
        unsigned done = 0;                                                                \
        do {                                                                              \
            const unsigned pitch = (unsigned)(job)->surface->pitch, width = (job)->width; \
            SprByte *to = (job)->to + done;                                               \
            SprData from = (source) + done;                                               \
            unsigned rows = (job)->rows, across = (job)->columns - done;                  \
            if (across > (widest))                                                        \
                across = widest;
/* clang-format off */
#define SPR_END_STRIPS(job) } while (done != (job)->columns); }

#define SPR_STRIP(row)   \
    do {                 \
        row to += pitch; \
        from += width;   \
    } while (--rows);

#define SPR_PIXELS_1(what, at) what(at)
#define SPR_PIXELS_2(what, at) what(at) what((at) + 1)
#define SPR_PIXELS_3(what, at) SPR_PIXELS_2(what, at) what((at) + 2)
#define SPR_PIXELS_4(what, at) SPR_PIXELS_3(what, at) what((at) + 3)
#define SPR_PIXELS_8(what, at) SPR_PIXELS_4(what, at) SPR_PIXELS_4(what, (at) + 4)

/* The strips that have 1 to 4 pixels after the first `at`, for which `before` is the statement. */
#define SPR_FOUR_CASES(before, what, at) \
    case (at) + 1: SPR_STRIP(before SPR_PIXELS_1(what, at)) done += (at) + 1; break; \
    case (at) + 2: SPR_STRIP(before SPR_PIXELS_2(what, at)) done += (at) + 2; break; \
    case (at) + 3: SPR_STRIP(before SPR_PIXELS_3(what, at)) done += (at) + 3; break; \
    case (at) + 4: SPR_STRIP(before SPR_PIXELS_4(what, at)) done += (at) + 4; break;
#define SPR_CASES_8(what) SPR_FOUR_CASES(;, what, 0) SPR_FOUR_CASES(SPR_PIXELS_4(what, 0), what, 4)
#define SPR_CASES_16(what) \
    SPR_CASES_8(what) SPR_FOUR_CASES(SPR_PIXELS_8(what, 0), what, 8) \
    SPR_FOUR_CASES(SPR_PIXELS_8(what, 0) SPR_PIXELS_4(what, 8), what, 12)
#define SPR_EACH_PIXEL(job, source, widest, what) \
    SPR_BEGIN_STRIPS(job, source, widest) \
    switch (across) { SPR_CASES_##widest(what) } \
    SPR_END_STRIPS(job)
/* clang-format on */

/* Units are few, so a width is made up of strips whose widths are powers of two. */
#define SPR_UNIT_STRIP(job, across, row) \
    {                                    \
        SprByte *to = strip_to;          \
        SprData from = strip_from;       \
        unsigned rows = (job)->rows;     \
        SPR_STRIP(row)                   \
        strip_to += (across);            \
        strip_from += (across);          \
    }
#define SPR_TWO_DWORDS(what, at) what(SprAnyDword, at) what(SprAnyDword, (at) + 4)
#define SPR_FOUR_DWORDS(what, at) SPR_TWO_DWORDS(what, at) SPR_TWO_DWORDS(what, (at) + 8)
#define SPR_EACH_UNIT(job, source, what)                                            \
    SPR_BEGIN_JOB(job, source)                                                      \
    for (; columns >= 32; columns -= 32)                                            \
        SPR_UNIT_STRIP(job, 32, SPR_FOUR_DWORDS(what, 0) SPR_FOUR_DWORDS(what, 16)) \
    if (columns & 16)                                                               \
        SPR_UNIT_STRIP(job, 16, SPR_FOUR_DWORDS(what, 0))                           \
    if (columns & 8)                                                                \
        SPR_UNIT_STRIP(job, 8, SPR_TWO_DWORDS(what, 0))                             \
    if (columns & 4)                                                                \
        SPR_UNIT_STRIP(job, 4, what(SprAnyDword, 0))                                \
    if (columns % 4 == 3)                                                           \
        SPR_UNIT_STRIP(job, 3, what(SprAnyWord, 0) what(SprByte, 2))                \
    else if (columns & 2)                                                           \
        SPR_UNIT_STRIP(job, 2, what(SprAnyWord, 0))                                 \
    else if (columns & 1)                                                           \
        SPR_UNIT_STRIP(job, 1, what(SprByte, 0))                                    \
    }
#else
#define SPR_EACH_COLUMN(job, source, statement)        \
    SPR_BEGIN_JOB(job, source)                         \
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
#define SPR_EACH_PIXEL(job, source, widest, what) SPR_EACH_COLUMN(job, source, what(column))
#define SPR_EACH_UNIT(job, source, what) SPR_EACH_COLUMN(job, source, what(SprByte, column))
#endif

#endif

/* A rectangle of output palette indices: what encoders are given, and what the check expects. */
#ifndef SPRC_MODEL_PICTURE_H
#define SPRC_MODEL_PICTURE_H

#include "base/cache.h"
#include "base/geometry.h"

#include <string.h>

/* An index from 0 to 255, or PIXEL_CLEAR. */
typedef uint16_t Pixel;
enum { PIXEL_CLEAR = 0x100 };

enum { FLIP_X = 1, FLIP_Y = 2, FLIP_COUNT = 4 };

typedef struct Picture {
    Rect box; /* where it lies, measured from its frame's origin */
    size_t stride;
    const Pixel *pixels;
} Picture;

/* Row 0 is the top of the box. */
static inline const Pixel *picture_row(const Picture *picture, int32_t row)
{
    return picture->pixels + (size_t)row * picture->stride;
}

/* A point is measured from the origin. Outside the box, all is clear. */
static inline Pixel picture_at(const Picture *picture, Point at)
{
    return rect_contains(picture->box, (Rect){at.x, at.y, 1, 1})
               ? picture_row(picture, at.y - picture->box.y)[at.x - picture->box.x]
               : PIXEL_CLEAR;
}

/*
 * Runs a statement for each x below `width`, in blocks that the compiler makes into vectors. The
 * last block overlaps the one before, so running it twice for an x must do no harm. Rows of sprites
 * are short, and a plain loop would spend most of its time on the pixels that are left over.
 */
#define FOR_EACH_COLUMN(x, width, statement)                                                \
    do {                                                                                    \
        for (ptrdiff_t x = 0; (width) < 16 && (x) < (width); (x)++) {                       \
            statement;                                                                      \
        }                                                                                   \
        for (int32_t next = 0; (width) >= 16 && next < (width); next += 16) {               \
            const ptrdiff_t first = min32(next, (width)-16);                                \
            _Pragma("GCC unroll 1") for (ptrdiff_t in_block = 0; in_block < 16; in_block++) \
            {                                                                               \
                const ptrdiff_t x = first + in_block;                                       \
                statement;                                                                  \
            }                                                                               \
        }                                                                                   \
    } while (0)

/* Passes over pixels that are all clear, or all opaque: four at a time while it can. */
static inline int32_t end_of_run(const Pixel *row, int32_t x, int32_t width, bool clear)
{
    const uint64_t clear_bits = PIXEL_CLEAR * UINT64_C(0x0001000100010001);
    for (uint64_t four; x + 4 <= width; x += 4) {
        memcpy(&four, row + x, sizeof four);
        if ((four & clear_bits) != (clear ? clear_bits : 0))
            break;
    }
    while (x < width && (row[x] == PIXEL_CLEAR) == clear)
        x++;
    return x;
}

/* Enough to fill a box. */
Pixel *clear_pixels(Arena *arena, Rect box);

/* The part of a picture in `box`, which lies inside it. They share their pixels. */
Picture picture_part(const Picture *picture, Rect box);

/* The smallest part that holds every opaque pixel; empty if there is none. */
Picture picture_trimmed(const Picture *picture);

/* With clear columns at the left, so that the box starts at a multiple of a power of two. */
Picture picture_aligned(Arena *arena, const Picture *picture, int32_t step);

/* The pictures, back to front, on a clear `box` that holds them all. */
Picture pictures_flattened(Arena *arena, const Picture *pictures, size_t count, Rect box);

/* Around all of their boxes. */
Rect pictures_box(const Picture *pictures, size_t count);

/* A box as bands of whole rows that each fit a processor's cache. After the last, one is empty. */
Rect rect_first_rows(Rect box);
Rect rect_next_rows(Rect box, Rect band);

bool picture_is_solid(const Picture *picture);

/* `mirror` is twice the distance from the origin to the axes. */
Rect rect_flipped(Rect rect, unsigned flip, Point mirror);
Picture picture_flipped(Arena *arena, const Picture *picture, unsigned flip, Point mirror);

/* Its box and its pixels. */
void cache_key_add_picture(CacheKey *key, const Picture *picture);

/* "", "x", "y" or "xy". */
const char *flip_name(unsigned flip);

#endif

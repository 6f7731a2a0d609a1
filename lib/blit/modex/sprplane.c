/* Mode X surfaces, and filling and copying their rectangles. */
#include "sprplane.h"

#include "sprflat.h"

SprSurface spr_video_memory;

/* In real mode, xfill.asm and xcopy.asm do all this. */
#ifndef SPR_REAL_MODE
enum { ALL_PLANES = 15 };

#define ROW_AT(surface, y) ((surface)->pixels + (long)(y) * (surface)->pitch)

/* Has `statement` write to the planes of a mask. The model takes them one by one, as `plane`. */
#ifdef SPR_DOS32
#define IN_PLANES(mask, statement) \
    {                              \
        const unsigned plane = 0;  \
        SPR_WRITE_PLANES(mask);    \
        statement;                 \
    }
#else
#define IN_PLANES(mask, statement)                   \
    {                                                \
        unsigned plane;                              \
        for (plane = 0; plane < SPR_PLANES; plane++) \
            if ((mask) >> plane & 1) {               \
                statement;                           \
            }                                        \
    }
#endif

/*
 * Divides an area into strips that can be written in all their planes at once: a byte at each
 * ragged edge, and the rest. Each has `rows` rows of `bytes` bytes, and starts `at` bytes into its
 * rows.
 */
#define EACH_STRIP(area, to_pitch, from_pitch, statement)              \
    {                                                                  \
        unsigned left = (unsigned)(area)->x;                           \
        const unsigned end = left + (unsigned)(area)->width;           \
        do {                                                           \
            const unsigned at = left / SPR_PLANES;                     \
            unsigned mask = ALL_PLANES, bytes = end / SPR_PLANES - at, \
                     rows = (unsigned)(area)->height;                  \
            if (left % SPR_PLANES || !bytes) {                         \
                if (!bytes)                                            \
                    mask = (1U << end % SPR_PLANES) - 1;               \
                mask &= (unsigned)ALL_PLANES << left % SPR_PLANES;     \
                bytes = 1;                                             \
            }                                                          \
            left = (at + bytes) * SPR_PLANES;                          \
            SPR_JOIN_ROWS(bytes, rows, to_pitch, from_pitch)           \
            IN_PLANES(mask, statement)                                 \
        } while (left < end);                                          \
    }

static void fill_planes(const SprSurface *surface, const SprRect *area, int colour)
{
    SprByte *const row = ROW_AT(surface, area->y);
    const int pitch = surface->pitch;
    EACH_STRIP(area, pitch, pitch,
               spr_fill_rows(row + SPR_PLANE_OFFSET(surface, plane) + at, (unsigned)colour, bytes,
                             rows, pitch))
}

/* Copies the first `count` columns of an area, each with the `bytes` that start there in its plane.
 */
#define COPY_COLUMNS(count, bytes, to_shift, from_shift)                                        \
    for (column = 0; column < (count); column++) {                                              \
        const unsigned to_x = (unsigned)area->x + column, from_x = (unsigned)x + column;        \
        const unsigned to_plane = to_x % (1U << (to_shift)),                                    \
                       from_plane = from_x % (1U << (from_shift));                              \
        SPR_WRITE_PLANES(1U << to_plane);                                                       \
        SPR_READ_PLANE(from_plane);                                                             \
        spr_copy_rows(to_row + SPR_PLANE_OFFSET(to, to_plane) + (to_x >> (to_shift)),           \
                      from_row + SPR_PLANE_OFFSET(from, from_plane) + (from_x >> (from_shift)), \
                      bytes, (unsigned)area->height, to->pitch, from->pitch);                   \
    }

static void copy_planes(const SprSurface *to, const SprSurface *from, const SprRect *area, int x,
                        int y)
{
    SprByte *const to_row = ROW_AT(to, area->y);
    const SprData from_row = ROW_AT(from, y);
    const unsigned width = (unsigned)area->width;
    unsigned column;
    if (!from->pixel_shift) {
        COPY_COLUMNS(width, 1, SPR_PLANE_SHIFT, 0)
    } else if (!to->pixel_shift) {
        COPY_COLUMNS(width, 1, 0, SPR_PLANE_SHIFT)
    } else if ((area->x ^ x) & (SPR_PLANES - 1)) {
        const unsigned combs = width < SPR_PLANES ? width : SPR_PLANES;
        COPY_COLUMNS(combs, SPR_COMB_WIDTH(width, column), SPR_PLANE_SHIFT, SPR_PLANE_SHIFT)
    } else {
        /* The two places are whole bytes apart, so each plane can come from its own latch. */
        const int apart = (x >> SPR_PLANE_SHIFT) - (area->x >> SPR_PLANE_SHIFT);
        SPR_USE_LATCHES(1);
        EACH_STRIP(area, to->pitch, from->pitch,
                   spr_latch_rows(to_row + SPR_PLANE_OFFSET(to, plane) + at,
                                  from_row + SPR_PLANE_OFFSET(from, plane) + ((int)at + apart),
                                  bytes, rows, to->pitch, from->pitch))
        SPR_USE_LATCHES(0);
    }
}

const SprAreas spr_plane_areas = {fill_planes, copy_planes};
#endif

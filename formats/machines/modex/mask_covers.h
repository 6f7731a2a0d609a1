/*
 * The ways to paint each address of a picture through the VGA's map mask.
 *
 * An address holds four pixels, and a write gives one colour to those that the map mask selects. It
 * must never touch a clear pixel, but it may paint over an opaque one that a later write puts
 * right. Changing the mask is dear, so all the writes through one mask are made together, and the
 * masks have a fixed order. A cover is one way to paint an address: up to four masks, each with a
 * colour.
 */
#ifndef SPRC_MACHINES_MODEX_MASK_COVERS_H
#define SPRC_MACHINES_MODEX_MASK_COVERS_H

#include "model/picture.h"

enum { PLANES = 4, ALL_PLANES = (1 << PLANES) - 1, MASKS = ALL_PLANES + 1 };

/* Wide masks come first, so that narrow ones can paint over them. */
static const uint8_t mask_order[ALL_PLANES] = {15, 7, 14, 13, 11, 6, 9, 5, 10, 3, 12, 1, 2, 4, 8};

/* A bit for each mask. */
typedef uint16_t MaskSet;

/* A stroke is one write of a cover: a mask, and the plane that has its colour. 0 is no stroke. */
static inline unsigned stroke_of(unsigned mask, unsigned plane)
{
    return plane * MASKS + mask;
}

static inline unsigned mask_of_stroke(unsigned stroke)
{
    return stroke % MASKS;
}

static inline unsigned plane_of_stroke(unsigned stroke)
{
    return stroke / MASKS;
}

enum { STROKES = MASKS * PLANES };

typedef struct MaskCover {
    uint8_t strokes[PLANES];
    uint8_t stroke_count;
    MaskSet masks;
    MaskSet harmless; /* those that could write here as well, and leave the same pixels */
} MaskCover;

typedef LIST(MaskCover) MaskCovers;

/* Addresses whose pixels are clear or alike in the same places share their covers. */
typedef struct MaskPattern {
    uint8_t alike[PLANES]; /* for each opaque plane, the planes that have its colour */
    uint8_t opaque;
    MaskSet sharing;  /* the masks that select two planes of one colour */
    size_t addresses; /* how many have it */
    MaskCovers covers;
    const MaskCover *favourite; /* the one that a search chose last; or null */
} MaskPattern;

/* Plane n is clear, or has a new colour, or has that of one of the n planes before it. */
enum { PATTERNS = 2 * 3 * 4 * 5 };

/* One address with something to draw. */
typedef struct MaskAddress {
    MaskPattern *pattern;
    int32_t address;
    Pixel pixels[PLANES];
} MaskAddress;

typedef LIST(MaskAddress) MaskAddresses;

/* In rising order. The picture's left edge lies in plane `phase`. `patterns` starts as zeros. */
MaskAddresses find_addresses(MaskPattern patterns[PATTERNS], const Picture *picture, int32_t phase,
                             int32_t pitch, Arena *scratch);

/* Lists, for each pattern that was found, all of its covers that use only these masks. */
void list_covers(MaskPattern patterns[PATTERNS], MaskSet allowed, Arena *scratch);

/* Leaves out each cover that has a stroke to spare, with no more harmless masks to show for it. */
void forget_padded_covers(MaskPattern patterns[PATTERNS]);

/* The planes in which a write through `mask` would show, since no later stroke hides it. */
unsigned planes_shown(const MaskCover *cover, unsigned mask);

MaskSet masks_used(const size_t uses[MASKS]);

/* 0 if all of them are used `often`. */
unsigned least_used(const size_t uses[MASKS], MaskSet among, size_t often);

static inline unsigned first_plane(unsigned planes)
{
    unsigned plane = 0;
    while (!(planes >> plane & 1))
        plane++;
    return plane;
}

/* The masks that touch none but these planes. */
static inline MaskSet masks_within(unsigned planes)
{
    unsigned set = 1;
    for (unsigned plane = 1; plane < MASKS; plane *= 2)
        set |= planes & plane ? set << plane : 0;
    return (MaskSet)set;
}

#endif

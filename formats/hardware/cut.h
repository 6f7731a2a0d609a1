/*
 * Cuts a figure into a metasprite: as few of a chip's entries as will cover it. Entries can lie
 * anywhere, so they need not follow a grid, and finding the fewest is a set cover.
 *
 * Take entries of 3x3. A grid needs four for this figure, and the cutter finds three:
 *
 *     . . # # # .        . . a b b .        . . a a a .
 *     . . # # # .        . . a b b .        . . a a a .
 *     . . # # # .        . . a b b .        . . a a a .
 *     # # # # # #        c c c d d d        b b b c c c
 *     # # # # # #        c c c d d d        b b b c c c
 *
 * The pixels are first weighted by how hard they are to cover, which also gives a lower bound on
 * the count. A beam search then sweeps over the figure from each side in turn, placing one entry at
 * a time so as to leave the least weight (cut_search.c). The entries of each cover that it finds
 * slide to where they need fewer channels and share more patterns (cut_slide.c). If the best is
 * still above the lower bound, wider beams try again. Entries of free height are a simpler problem
 * (cut_tall.c).
 */
#ifndef SPRC_HARDWARE_CUT_H
#define SPRC_HARDWARE_CUT_H

#include "base/arena.h"
#include "base/geometry.h"

/* What one entry of a chip covers, in the layer's pixels. */
typedef struct CutRule {
    int32_t w, h; /* at most 64 wide; a height of 0 is as tall as needed */
    bool flips;   /* the chip mirrors a pattern either way */
} CutRule;

/* The pixels that one palette or colour draws. */
typedef struct CutLayer {
    int32_t w, h;
    const uint8_t *pixels; /* row by row: 0 needs no entry, and other values tell patterns apart */
} CutLayer;

/*
 * Entries from the top down, then from the left. They may overhang the layer and overlap. Each
 * shows all of the layer's pixels that lie in its box: its pattern is just that window.
 */
typedef struct CutEntries {
    Rect *entries;
    size_t count;
} CutEntries;

/*
 * Seeks the fewest entries, then the fewest on a scanline, then the fewest patterns (or rows,
 * where the height is free). A figure is cut alike wherever it lies in its layer.
 * The count of entries is the least possible on small figures; the other aims are best efforts.
 */
CutEntries cut_layer(Arena *arena, const CutRule *rule, const CutLayer *layer);

#endif

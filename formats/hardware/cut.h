/* Covers a figure with a chip's sprite entries, placed freely. */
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

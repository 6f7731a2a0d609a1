/* Proves that a bank's bytes draw, and say, what the model does. */
#ifndef SPRC_CHECK_CHECK_H
#define SPRC_CHECK_CHECK_H

#include "bank/bank.h"

typedef struct Check {
    const Bank *bank;
    const Model *model;
    const char *way_out; /* the hint for every mismatch */
} Check;

/* Names, frames' sizes, flips, boxes, points, parts and animations. */
bool check_tables(Work *work, const Check *check);

/* Part of that: every cell, tile, object and property. */
bool check_maps(Work *work, const Check *check);

/* Parts of check_pictures, since they need the colours: an advance can depend on the pixels. */
bool check_palette(Work *work, const Check *check);
bool check_fonts(Work *work, const Check *check);

/* Part of check_pictures: every pixel of each map, where a chip shows it as a background. */
bool check_backgrounds(Work *work, const Check *check);

/* The palette, and every flip of every frame. Only after check_tables and colour_assign. */
bool check_pictures(Work *work, const Check *check);

/*
 * Part of check_pictures: that erasing a view copies the bytes that its pictures cover, and no
 * others. Clears `scratch`. Says what is wrong, or returns null.
 */
const char *erasing_fault(Arena *arena, Arena *scratch, const Bank *bank, uint32_t frame,
                          unsigned flip, const Picture *pictures, size_t count);

#endif

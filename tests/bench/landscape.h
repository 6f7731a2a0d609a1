/* A seeded level for scenebench: ground, things that stand on it, and a canopy in front. */
#ifndef SPRC_BENCH_LANDSCAPE_H
#define SPRC_BENCH_LANDSCAPE_H

#include "art.h"

enum { LANDSCAPE_LAYERS = 3 };

/* Its .spr file. Frame 0 is a disc, as code for this pitch. */
Bytes landscape_bank(Arena *arena, bool modex, int32_t pitch);

/* Paints a layer's pixel over `under`, as it is after `ms`. The level repeats. */
uint8_t landscape_at(int layer, Point at, int32_t ms, uint8_t under);

/* The same for the disc, from its corner. */
uint8_t disc_at(Point at, uint8_t under);

#endif

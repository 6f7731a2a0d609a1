/* The ways in which DOS games usually draw a sprite, as routines to measure against. */
#ifndef SPRC_BENCH_BASELINES_H
#define SPRC_BENCH_BASELINES_H

#include "format.h"

enum { SCREEN_PITCH = 320, SCREEN_ROWS = 200 };

typedef enum Baseline { PER_PIXEL, RUN_LIST, COMPILED, COMPILED_DWORDS } Baseline;

typedef struct Routine {
    Bytes bytes;
    size_t shared; /* how many of them are a loop that all sprites would share */
} Routine;

/*
 * A routine is far-called at offset 0, with DS:DI at the top left pixel, and keeps SI, BP and ES.
 * On Mode X, DX is the map mask's port, and both halves of AL are that pixel's mask.
 * No opaque pixel may be index 0.
 */
Routine baseline_routine(Arena *arena, Baseline baseline, const Picture *picture, bool modex);

#endif

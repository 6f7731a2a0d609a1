/* The ways in which DOS games usually draw a sprite, as routines to measure against. */
#ifndef SPRC_BENCH_BASELINES_H
#define SPRC_BENCH_BASELINES_H

#include "format.h"

enum { SCREEN_PITCH = 320, SCREEN_ROWS = 200 };

/* A routine is far-called at offset 0, with DS = ES = the screen and DI at the top-left pixel. */
typedef struct Baseline {
    const char *name;
    const char *loop; /* the assembled file that it starts with, or null */
    /* Appends the rest. No opaque pixel is index 0. */
    void (*encode)(const Picture *picture, int32_t pitch, Buffer *out);
} Baseline;

enum { PER_PIXEL, RUN_LIST, COMPILED, BASELINES };
extern const Baseline baselines[BASELINES];

#endif

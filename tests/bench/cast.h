/* The frames that a scene's objects show, as a bank and as the usual loop's run lists. */
#ifndef SPRC_BENCH_CAST_H
#define SPRC_BENCH_CAST_H

#include "art.h"
#include "remote.h"

typedef struct Cast {
    Picture frames[STAGE_CAST]; /* each with its top left at its origin */
    int32_t count;
    Point most; /* the furthest position at which every frame shows whole */
    bool one_phase;
} Cast;

/* Opens in the driver as many of these pictures as its memory holds. The count can come to 0. */
Cast cast_open(Arena *arena, const Remote *remote, Pictures pictures, bool modex);

/* The scenery is a chessboard of two tiles, which follow the cast's frames in the bank. */
uint8_t scenery_at(int32_t x, int32_t y);

#endif

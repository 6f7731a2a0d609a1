/* The bytes that a view covers, which is what erasing copies. It is the same for every format. */
#ifndef SPRC_FORMATS_SHAPE_H
#define SPRC_FORMATS_SHAPE_H

#include "format.h"

/* Opaque pixels in a row, from `start` up to `end`, measured from the frame's origin. */
typedef struct Run {
    int32_t y, start, end;
} Run;

typedef LIST(Run) Runs;

/* Adds a picture's, with its origin at `at`. */
void runs_add(Arena *arena, Runs *runs, const Picture *picture, Point at);

/* Orders the runs of several pictures by row and start. */
void runs_sort(Runs *runs);

/* The shape for an origin `alignment` pixels past a byte boundary, of runs that are in order. */
Bytes shape_encode(Arena *arena, const Runs *runs, const Target *target, int32_t alignment,
                   bool compiled);

/* What stands for a view that has none. Erasing it gives `result`. */
Bytes shape_missing(Arena *arena, int result);

#endif

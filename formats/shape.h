/* The bytes that a view covers, which is what erasing copies. It is the same for every format. */
#ifndef SPRC_FORMATS_SHAPE_H
#define SPRC_FORMATS_SHAPE_H

#include "format.h"

/* Opaque pixels in a row, from `start` up to `end`, measured from the frame's origin. */
typedef struct Run {
    int32_t y, start, end;
} Run;

typedef LIST(Run) Runs;

/* What these pictures cover together, in order of row and start. */
Runs runs_of_pictures(Arena *arena, const Picture *pictures, size_t count);

/* The shape for an origin `alignment` pixels past a byte boundary, of runs that are in order. */
Bytes shape_encode(Arena *arena, const Runs *runs, const Target *target, int32_t alignment,
                   bool compiled);

/* What stands for a view that has none. Erasing it gives `result`. */
Bytes shape_missing(Arena *arena, int result);

#endif

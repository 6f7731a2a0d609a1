/* The bytes that a view covers, which is what erasing copies. It is the same for every format. */
#ifndef SPRC_FORMATS_SHAPE_H
#define SPRC_FORMATS_SHAPE_H

#include "target.h"

/* Opaque pixels in a row, from `start` up to `end`, measured from the frame's origin. */
typedef struct ShapeRun {
    int32_t y, start, end;
} ShapeRun;

typedef LIST(ShapeRun) ShapeRuns;

/* What these pictures cover together, in order of row and start. */
ShapeRuns runs_of_pictures(Arena *arena, const Picture *pictures, size_t count);

/*
 * The shape for an origin `alignment` pixels past a byte boundary, of runs that are in order. If
 * the view is drawn by `code`, it gets a routine by the same cost model; otherwise that is
 * null.
 */
Bytes shape_encode(Arena *arena, const ShapeRuns *runs, const Target *target, int32_t alignment,
                   const Format *code);

/* What stands for a view that has none. Erasing it gives `result`. */
Bytes shape_missing(Arena *arena, int result);

#endif

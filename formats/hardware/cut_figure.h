/* What the cutter's stages share. */
#ifndef SPRC_HARDWARE_CUT_FIGURE_H
#define SPRC_HARDWARE_CUT_FIGURE_H

#include "hardware/cut.h"

typedef struct CutFigure {
    int32_t w, h; /* with a margin that holds every entry that touches the figure */
    Point entry;  /* an entry's size */
    bool flips;
    uint8_t *values; /* what an entry would show */
    bool *needed;    /* what must be covered */
} CutFigure;

/*
 * Each needed pixel has a weight above 0, and no entry covers more than `heaviest`. So no cover has
 * fewer entries than `total` over that.
 */
typedef struct CutWeights {
    const uint32_t *of;
    int64_t total, heaviest;
} CutWeights;

CutWeights cut_weights(Arena *arena, const CutFigure *figure);

typedef enum CutDirection { CUT_DOWN, CUT_UP, CUT_RIGHT, CUT_LEFT, CUT_DIRECTIONS } CutDirection;

/* One search for covers, which goes over the figure from one side. */
typedef struct CutSweep {
    CutDirection direction;
    int32_t beam;       /* how many partial covers to keep */
    int32_t entries;    /* at most */
    int32_t channels;   /* at most, on a scanline; only CUT_DOWN and CUT_UP heed it */
    bool starts_higher; /* entries may start above the pixel that calls for them */
} CutSweep;

/* `count` covers of `entries` corners each, end to end. */
typedef struct CutCovers {
    Point *corners;
    int32_t count, entries;
    bool exhaustive; /* the beam held every partial cover */
} CutCovers;

CutCovers cut_sweep(Arena *arena, const CutFigure *figure, const CutWeights *weights,
                    CutSweep sweep);

typedef struct CutScore {
    int32_t entries, channels, patterns;
} CutScore;

typedef struct CutSlider CutSlider;

CutSlider *cut_slider(Arena *arena, const CutFigure *figure);

/* Slides a cover's entries to better places, and drops those that it does not need. */
CutScore cut_slide(CutSlider *slider, Point *corners, int32_t count);

/* The cut for entries that are `width` wide and as tall as needed. */
CutEntries cut_tall(Arena *arena, const CutLayer *layer, int32_t width);

#endif

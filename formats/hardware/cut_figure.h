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

/* Each needed pixel has a price above 0, and no entry can cover more than `dearest`. */
typedef struct CutPrices {
    const uint32_t *of;
    int64_t total, dearest;
} CutPrices;

CutPrices cut_prices(Arena *arena, const CutFigure *figure);

typedef enum CutWay { CUT_DOWN, CUT_UP, CUT_RIGHT, CUT_LEFT, CUT_WAYS } CutWay;

typedef struct CutSweep {
    CutWay way;
    int32_t beam;    /* how many partial covers to keep */
    int32_t entries; /* at most */
    int32_t load;    /* at most, on a scanline; only CUT_DOWN and CUT_UP heed it */
    bool lifts;      /* entries may start above the pixel that calls for them */
} CutSweep;

/* `count` covers of `entries` corners each, end to end. */
typedef struct CutCovers {
    Point *corners;
    int32_t count, entries;
    bool exhaustive; /* the beam held every partial cover */
} CutCovers;

CutCovers cut_sweep(Arena *arena, const CutFigure *figure, const CutPrices *prices, CutSweep sweep);

typedef struct CutScore {
    int32_t entries, load, patterns;
} CutScore;

typedef struct CutSettler CutSettler;

CutSettler *cut_settler(Arena *arena, const CutFigure *figure);

/* Slides a cover's entries within their slack, and drops those that it does not need. */
CutScore cut_settle(CutSettler *settler, Point *corners, int32_t count);

/* The cut for entries that are `width` wide and as tall as needed. */
CutEntries cut_tall(Arena *arena, const CutLayer *layer, int32_t width);

#endif

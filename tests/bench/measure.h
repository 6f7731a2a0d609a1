/* Times one picture in each way of drawing it, and verifies every picture that it times. */
#ifndef SPRC_BENCH_MEASURE_H
#define SPRC_BENCH_MEASURE_H

#include "race.h"

/* Whole, and with half of it off each edge of the screen. */
typedef enum Placing { WHOLE, OFF_LEFT, OFF_RIGHT, OFF_TOP, OFF_BOTTOM, PLACINGS } Placing;

/* Where the top left corner of a box goes on the screen. */
Point corner_of(Rect box, Placing placing);

/* A way to store a picture. */
typedef struct Way {
    const char *name;
    const Format *format;
    bool clip, one_phase;
} Way;

typedef struct Measure {
    Cost calls[PLACINGS];
    Cost overhead;      /* the part of the whole draw that is outside its kernel or routine */
    uint64_t predicted; /* the format's own figure for the rest; 0 for bands */
    uint64_t bytes;     /* of payloads, fallbacks included */
} Measure;

/*
 * Each returns false if the picture is too large for the screen or the program, and gives up if it
 * is drawn wrongly. In Mode X, costs are means over the alignments.
 */
bool measure_format(const Remote *remote, Arena *arena, const Way *way, Picture picture,
                    Measure *measure);

/* A baseline draws only whole, through the game's own call in RACE. */
bool measure_baseline(const Remote *race, Arena *arena, Baseline baseline, Picture picture,
                      Measure *measure);

#endif

/* A 16-bit program that makes each call in the blitter's way or in a game's own: guest/own.h. */
#ifndef SPRC_BENCH_RACE_H
#define SPRC_BENCH_RACE_H

#include "baselines.h"
#include "remote.h"

/* The options that say which program, and then the specs. */
typedef struct Options {
    bool modex, text, is_386;
    const char *compiler;
    char **specs;
    int spec_count;
} Options;

Options read_options(int argc, char **argv);

/* Starts the build of DRIVER or RACE that the options ask for. Its calls are timed. */
Remote start_program(Arena *arena, const Options *options, const char *name, bool is_386);

/* Starts RACE, and opens its screen. */
Remote start_race(Arena *arena, const Options *options, bool is_386);

/* Makes a request, which must succeed, and returns its cost. */
Cost timed_call(const Remote *remote, int request, int32_t a, int32_t b, int32_t c, int32_t d);

/* Gives the game its own routine for a picture. Returns false if that is over 64 KB. */
bool load_routine(const Remote *race, Routine routine);

/* Has the lists and the text start at `corner`. */
void place_items(const Remote *race, const Picture *picture, Point corner);

/* Paints the screen, and RACE's clean background. */
void paint_background(Machine *machine);

/* Gives up unless the screen has that, under `count` copies of a picture, each a pixel further
 * right. */
void expect_screen(Machine *machine, const char *who, const Picture *picture, Point corner,
                   int32_t count, bool xors);

#endif

/* z80bench [SPEC...]: the Spectrum's code beside a stack-fed mask loop. See README.md. */
#include "art.h"
#include "machines/spectrum/spectrum.h"
#include "spectrum.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { PHASES = 8, LOOP_BYTE = 36 };

static const double LEAST_SPEED = 1.6;

typedef struct Totals {
    double code, loop, stepping, code_bytes, mask_bytes;
    int routines;
} Totals;

static Bytes routine_of(Arena *arena, const Picture *picture, int32_t phase)
{
    Buffer code = {.arena = arena};
    spectrum_compile(&z80_timing, picture, phase, arena, &code);
    return buffer_bytes(&code);
}

/* The mean of eight places: each y & 7, and each character row of a third. */
static double mean_time(Bytes code, const Picture *picture, int32_t phase)
{
    double total = 0;
    for (int32_t place = 0; place < ZX_CHARACTER_ROWS; place++) {
        const uint32_t t_states =
            time_drawing(code, picture, phase, place * (ZX_CHARACTER_ROWS + 1));
        if (!t_states)
            give_up("z80bench", "a routine draws the wrong picture");
        total += t_states;
    }
    return total / ZX_CHARACTER_ROWS;
}

/* Stepping down and returning: the routine for one pixel on the last row, less that pixel's SET. */
static double stepping_time(Arena *arena, int32_t rows)
{
    Pixel *pixels = ARENA_NEW(arena, Pixel, (size_t)rows);
    for (int32_t y = 0; y < rows - 1; y++)
        pixels[y] = PIXEL_CLEAR;
    pixels[rows - 1] = 1;
    const Picture picture = {{0, 0, 1, rows}, 1, pixels};
    return mean_time(routine_of(arena, &picture, 0), &picture, 0) - z80_timing.bit;
}

static void add_frame(Totals *totals, const Picture *picture)
{
    Arena scratch = {0};
    const double stepping = stepping_time(&scratch, picture->box.h);
    for (int32_t phase = 0; phase < PHASES; phase++) {
        const Bytes code = routine_of(&scratch, picture, phase);
        const int32_t bytes = (phase + picture->box.w + 7) / 8 * picture->box.h;
        totals->code += mean_time(code, picture, phase);
        totals->loop += bytes * LOOP_BYTE + stepping;
        totals->stepping += stepping;
        totals->code_bytes += (double)code.size;
        totals->mask_bytes += 2 * bytes;
        totals->routines++;
    }
    arena_clear(&scratch);
}

/* Prints a set's means, and returns how many times as fast the code is. */
static double measure_set(const char *spec)
{
    Arena arena = {0};
    const Pictures frames = one_bit_pictures_of(&arena, spec);
    Totals totals = {0};
    for (const Picture *frame = frames.items; frame < frames.items + frames.count; frame++)
        if (frame->box.w + PHASES <= ZX_COLUMNS * 8 && frame->box.h + ZX_THIRD_ROWS <= ZX_ROWS)
            add_frame(&totals, frame);
    arena_clear(&arena);
    if (!totals.routines)
        give_up(spec, "no frame fits the screen");
    const double count = totals.routines;
    printf("%8.0f %8.0f %8.0f %6.2f %8.0f %8.0f  %s\n", totals.code / count, totals.loop / count,
           totals.stepping / count, totals.loop / totals.code, totals.code_bytes / count,
           totals.mask_bytes / count, spec);
    return totals.loop / totals.code;
}

int main(int argc, char **argv)
{
    const int sets = max32(argc - 1, 1);
    double mean = 1;
    printf("    code     loop stepping  speed    bytes  as mask\n");
    for (int i = 1; i <= sets; i++)
        mean *= pow(measure_set(i < argc ? argv[i] : BENCH_ART), 1.0 / sets);
    printf("%33.2f  geometric mean\n", mean);
    if (mean < LEAST_SPEED)
        give_up("z80bench", "the code has lost its lead over the loop");
    return EXIT_SUCCESS;
}

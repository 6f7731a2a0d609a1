/* drawbench [OPTION...] SPEC...: what each format costs to draw. See README.md. */
#include "art.h"
#include "machines/modex/modex.h"
#include "machines/vga/vga.h"
#include "measure.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TOLERANCE_PERCENT = 3 };

static const Way vga_ways[] = {
    {"spans", &vga_spans, .clip = true},     {"bare spans", &vga_spans, .clip = false},
    {"indexed", &vga_indexed, .clip = true}, {"mask", &vga_mask, .clip = true},
    {"xor", &vga_xor, .clip = true},         {"code", &vga_code16, .clip = true}};

static const Way modex_ways[] = {{"spans", &modex_spans, .clip = true},
                                 {"bare spans", &modex_spans, .clip = false},
                                 {"indexed", &modex_indexed, .clip = true},
                                 {"mask", &modex_mask, .clip = true},
                                 {"mask, 1", &modex_mask, .clip = true, .one_phase = true},
                                 {"xor", &modex_xor, .clip = true},
                                 {"code", &modex_code16, .clip = true},
                                 {"code, 1", &modex_code16, .clip = true, .one_phase = true}};

/* The baselines come after the formats. */
static const char *const baselines[] = {
    [PER_PIXEL] = "per pixel", [RUN_LIST] = "run list", [COMPILED] = "compiled"};
enum { FORMATS = COUNT_OF(modex_ways), WAYS = FORMATS + COUNT_OF(baselines) };
enum { REFERENCE = FORMATS + RUN_LIST };

/* The target's ways. Those that it lacks have no name. */
static Way formats[FORMATS];

/* A row of a table. */
enum { CYCLES, STEPS = CYCLES + PLACINGS, CLIPPED_STEPS, CALL, CALL_STEPS, BYTES, COLUMNS };
typedef double Row[COLUMNS];

typedef struct Set {
    Row totals[WAYS];
    int frames, left_out;
    double worst_error; /* of the formats' own cycle counts, in percent of the call */
} Set;

typedef struct Programs {
    Remote driver, race;
} Programs;

/* ---- Measuring ---- */

static const char *name_of(size_t way)
{
    return way < FORMATS ? formats[way].name : baselines[way - FORMATS];
}

static void add_measure(Row total, const Measure *measure)
{
    for (int placing = WHOLE; placing < PLACINGS; placing++)
        total[CYCLES + placing] += (double)measure->calls[placing].cycles;
    total[STEPS] += (double)measure->calls[WHOLE].steps;
    for (int placing = OFF_LEFT; placing < PLACINGS; placing++)
        total[CLIPPED_STEPS] += (double)measure->calls[placing].steps / (PLACINGS - OFF_LEFT);
    total[CALL] += (double)measure->overhead.cycles;
    total[CALL_STEPS] += (double)measure->overhead.steps;
    total[BYTES] += (double)measure->bytes;
}

/* What sprc's own figures count. The rig has no cycles for a 386. */
static double time_of(Cost cost)
{
    return (double)(cost.cycles ? cost.cycles : cost.steps);
}

static bool add_frame(Set *set, const Programs *programs, Arena *arena, Picture picture)
{
    Measure measures[WAYS] = {0};
    for (size_t way = 0; way < WAYS; way++) {
        if (!name_of(way))
            continue;
        const bool fits =
            way < FORMATS
                ? measure_format(&programs->driver, arena, &formats[way], picture, &measures[way])
                : measure_baseline(&programs->race, arena, (Baseline)(way - FORMATS), picture,
                                   &measures[way]);
        if (!fits)
            return false;
    }
    for (size_t way = 0; way < WAYS; way++) {
        const Measure *measure = &measures[way];
        const double predicted = (double)measure->predicted + time_of(measure->overhead);
        const double error = fabs(predicted / time_of(measure->calls[WHOLE]) - 1) * 100;
        add_measure(set->totals[way], measure);
        if (measure->predicted)
            set->worst_error = fmax(set->worst_error, error);
    }
    return true;
}

static Set measure_set(const Programs *programs, const char *spec)
{
    Arena arena = {0};
    const Pictures pictures = pictures_of(&arena, spec);
    Set set = {0};
    for (size_t i = 0; i < pictures.count; i++) {
        if (add_frame(&set, programs, &arena, pictures.items[i]))
            set.frames++;
        else
            set.left_out++;
    }
    arena_clear(&arena);
    if (!set.frames)
        give_up(spec, "no frame fits the screen and the driver's memory");
    return set;
}

/* ---- Reporting ---- */

static bool is_call(int column)
{
    return column == CALL || column == CALL_STEPS;
}

static void print_table(Row rows[WAYS], int decimals)
{
    printf("%10s %-44s %-17s %s\n", "", "    8088", "  DOSBox", "    call");
    printf("%10s %8s %8s %8s %8s %8s %8s %8s %8s %8s %8s\n", "", "whole", "left", "right", "top",
           "bottom", "whole", "clipped", "8088", "DOSBox", "bytes");
    for (size_t way = 0; way < WAYS; way++) {
        if (!name_of(way))
            continue;
        printf("%-10s", name_of(way));
        for (int column = 0; column < COLUMNS; column++)
            if (rows[way][column] > 0)
                printf(" %8.*f", is_call(column) ? 0 : decimals, rows[way][column]);
            else
                printf(" %8s", "-");
        printf("\n");
    }
    printf("\n");
}

/* Prints a set's means, and multiplies its share of each geometric mean into `ratios`. */
static void report_set(const char *spec, Set *set, Row ratios[WAYS], double share)
{
    Row means[WAYS];
    for (size_t way = 0; way < WAYS; way++) {
        for (int column = 0; column < COLUMNS; column++) {
            const double total = set->totals[way][column];
            const int unclipped = column < STEPS            ? CYCLES
                                  : column == CLIPPED_STEPS ? STEPS
                                                            : column;
            const double reference = set->totals[REFERENCE][unclipped];
            means[way][column] = total / set->frames;
            const double ratio = is_call(column)   ? means[way][column]
                                 : column == BYTES ? total / reference
                                 : total > 0       ? reference / total
                                                   : 0;
            ratios[way][column] *= pow(ratio, share);
        }
    }
    printf("%s: the mean of %d frames (%d too large); sprc's cycle counts are within %.1f%%\n",
           spec, set->frames, set->left_out, set->worst_error);
    print_table(means, 0);
}

int main(int argc, char **argv)
{
    const Options options = read_options(argc, argv);
    const bool modex = options.modex;
    Arena arena = {0};
    const Programs programs = {start_program(&arena, &options, "DRIVER", options.is_386),
                               start_race(&arena, &options, options.is_386)};
    memcpy(formats, modex ? modex_ways : vga_ways, modex ? sizeof modex_ways : sizeof vga_ways);
    for (Way *way = formats; options.is_386 && way < formats + FORMATS; way++)
        if (way->name && way->format->cpu)
            way->format = modex ? &modex_386_real : &vga_386_real;
    if (modex)
        timed_call(&programs.driver, MODEX_OPEN, SCREEN_ROWS, 1, SCREEN_PITCH, SCREEN_ROWS);

    Row ratios[WAYS];
    for (size_t i = 0; i < (size_t)WAYS * COLUMNS; i++)
        ratios[i / COLUMNS][i % COLUMNS] = 1;
    for (int i = 0; i < options.spec_count; i++) {
        const char *spec = options.specs[i];
        Set set = measure_set(&programs, spec);
        report_set(spec, &set, ratios, 1.0 / options.spec_count);
        if (set.worst_error > TOLERANCE_PERCENT)
            give_up(spec, "a format's cycle count is too far from what was measured");
    }
    printf("Speed and size as multiples of the run list's, drawn whole: geometric means\n");
    print_table(ratios, 2);
    arena_clear(&arena);
    return EXIT_SUCCESS;
}

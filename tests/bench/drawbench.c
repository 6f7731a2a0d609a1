/* drawbench [--modex] [--386-real] [--driver PROGRAM] [SPEC...]: what drawing costs. See README.md. */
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

/* The baselines come after the formats. They are charged the first format's overhead. */
enum { FORMATS = COUNT_OF(modex_ways), WAYS = FORMATS + BASELINES, REFERENCE = FORMATS + RUN_LIST };

/* The target's ways. Those that it lacks have no name. */
static Way formats[FORMATS];

/* Banks are for "386-real". The rig has no cycles for that, so the placings are in steps. */
static bool for_386;

/* A row of a table. */
enum { CYCLES, STEPS = CYCLES + PLACINGS, CLIPPED_STEPS, OVERHEAD, BYTES, COLUMNS };
typedef double Row[COLUMNS];

typedef struct Set {
    Row totals[WAYS];
    int frames, left_out;
    double worst_error; /* of the formats' own cycle counts, in percent of the call */
} Set;

/* ---- Measuring ---- */

static const char *name_of(size_t way)
{
    return way < FORMATS ? formats[way].name : baselines[way - FORMATS].name;
}

static double time_of(Cost cost)
{
    return (double)(for_386 ? cost.steps : cost.cycles);
}

static void add_measure(Row total, const Measure *measure)
{
    for (int placing = WHOLE; placing < PLACINGS; placing++)
        total[CYCLES + placing] += time_of(measure->calls[placing]);
    total[STEPS] += (double)measure->calls[WHOLE].steps;
    for (int placing = OFF_LEFT; placing < PLACINGS; placing++)
        total[CLIPPED_STEPS] += (double)measure->calls[placing].steps / (PLACINGS - OFF_LEFT);
    total[OVERHEAD] += time_of(measure->overhead);
    total[BYTES] += (double)measure->bytes;
}

static bool add_frame(Set *set, const Remote *remote, Arena *arena, Picture picture)
{
    Measure measures[WAYS] = {0};
    for (size_t way = 0; way < WAYS; way++) {
        if (!name_of(way))
            continue;
        const bool fits =
            way < FORMATS ? measure_format(remote, arena, &formats[way], picture, &measures[way])
                          : measure_baseline(remote, arena, &baselines[way - FORMATS], picture,
                                             measures[0].overhead, &measures[way]);
        if (remote->machine->fault)
            give_up(name_of(way), remote->machine->fault);
        if (!fits)
            return false;
    }
    for (size_t way = 0; way < WAYS; way++) {
        const Measure *measure = &measures[way];
        const double predicted = (double)(measure->predicted + measure->overhead.cycles);
        const double error = fabs(predicted / (double)measure->calls[WHOLE].cycles - 1) * 100;
        add_measure(set->totals[way], measure);
        if (measure->predicted && !for_386)
            set->worst_error = fmax(set->worst_error, error);
    }
    return true;
}

static Set measure_set(const Remote *remote, const char *spec)
{
    Arena arena = {0};
    const Pictures pictures = pictures_of(&arena, spec);
    Set set = {0};
    for (size_t i = 0; i < pictures.count; i++) {
        if (add_frame(&set, remote, &arena, pictures.items[i]))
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

static void print_table(Row rows[WAYS], int decimals)
{
    printf("%-10s %8s %8s %8s %8s %8s %8s %8s %8s %8s\n", "", "whole", "left", "right", "top",
           "bottom", "steps", "clipped", "overhead", "bytes");
    for (size_t way = 0; way < WAYS; way++) {
        if (!name_of(way))
            continue;
        printf("%-10s", name_of(way));
        for (int column = 0; column < COLUMNS; column++)
            if (rows[way][column] > 0)
                printf(" %8.*f", column == OVERHEAD ? 0 : decimals, rows[way][column]);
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
            const double ratio = column == OVERHEAD ? means[way][column]
                                 : column == BYTES  ? total / reference
                                 : total > 0        ? reference / total
                                                    : 0;
            ratios[way][column] *= pow(ratio, share);
        }
    }
    printf("%s: the mean of %d frames (%d too large); ", spec, set->frames, set->left_out);
    if (for_386)
        printf("in steps\n");
    else
        printf("sprc's cycle counts are within %.1f%%\n", set->worst_error);
    print_table(means, 0);
}

int main(int argc, char **argv)
{
    const bool modex = argc > 1 && strcmp(argv[1], "--modex") == 0;
    argc -= modex;
    argv += modex;
    for_386 = argc > 1 && strcmp(argv[1], "--386-real") == 0;
    argc -= for_386;
    argv += for_386;
    const bool has_driver = argc > 2 && strcmp(argv[1], "--driver") == 0;
    const char *driver = has_driver ? argv[2] : PC_PROGRAMS "/bcc/DRIVER.COM";
    const int first = has_driver ? 3 : 1, sets = max32(argc - first, 1);
    Arena arena = {0};
    const Remote remote = remote_start(&arena, modex ? modex_driver(&arena, driver) : driver);
    memcpy(formats, modex ? modex_ways : vga_ways, modex ? sizeof modex_ways : sizeof vga_ways);
    for (Way *way = formats; for_386 && way < formats + FORMATS; way++)
        if (way->name && way->format->cpu)
            way->format = modex ? &modex_386_real : &vga_386_real;
    remote.machine->is_386 = for_386;
    if (modex)
        remote_call(&remote, MODEX_OPEN, SCREEN_ROWS, 1, SCREEN_PITCH, SCREEN_ROWS);
    if (remote.machine->fault)
        give_up(driver, remote.machine->fault);
    remote.machine->timed = true;

    Row ratios[WAYS];
    for (size_t i = 0; i < (size_t)WAYS * COLUMNS; i++)
        ratios[i / COLUMNS][i % COLUMNS] = 1;
    for (int i = first; i < first + sets; i++) {
        const char *spec = i < argc ? argv[i] : BENCH_ART;
        Set set = measure_set(&remote, spec);
        report_set(spec, &set, ratios, 1.0 / sets);
        if (set.worst_error > TOLERANCE_PERCENT)
            give_up(spec, "a format's cycle count is too far from what was measured");
    }
    printf("Speed and size as multiples of the run list's, drawn whole: geometric means\n");
    print_table(ratios, 2);
    arena_clear(&arena);
    return EXIT_SUCCESS;
}

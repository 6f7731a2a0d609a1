/* movebench [OPTION...] SPEC...: whole calls, against a game's own. See README.md. */
#include "art.h"
#include "race.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { CYCLES, STEPS, TRANSFERS, UNITS };
static const char *const unit_names[UNITS] = {"8088", "DOSBox", "ISA"};

/* A game with routines of its own, or with a bank in some format. */
typedef struct Runner {
    const char *name, *format;
    Baseline baseline;
    bool is_386;
} Runner;

static const Runner runners[] = {{"own", .baseline = COMPILED},
                                 {"code", .format = "code"},
                                 {"spans", .format = "spans"},
                                 {"own, dwords", .baseline = COMPILED_DWORDS, .is_386 = true},
                                 {"code, 386-real", .format = "code", .is_386 = true},
                                 {"spans, 386-real", .format = "spans", .is_386 = true}};
enum { RIVAL, RUNNERS = COUNT_OF(runners) };

/* The calls are in the order of their requests. The rows after them are sums of calls. */
enum { DRAWN, ERASED, SAVED, RESTORED, LIST_DRAWN, RUN_DRAWN, LIST_ERASED, TEXT_DRAWN };
enum { ERASING = TEXT_DRAWN + 1, SAVING, LISTING, ROWS };
static const char *const row_names[ROWS] = {
    "draw",       "erase", "save",          "restore",      "draw list",  "draw run",
    "erase list", "text",  "move, erasing", "move, saving", "move, lists"};

typedef struct Table {
    double of[RUNNERS][ROWS][UNITS]; /* for one sprite */
} Table;

typedef struct Bench {
    Options options;
    Remote races[2]; /* on an 8088, and on a 386 */
} Bench;

/* ---- Measuring ---- */

/* One runner with one picture. */
typedef struct Run {
    const Remote *race;
    const Runner *runner;
    const Picture *picture;
    double (*rows)[UNITS];
} Run;

/* Adds a call's cost over `share` to its row. The screen must then show `copies` of the picture. */
static void time_call(const Run *run, int call, Point at, int share, int32_t copies)
{
    const int request = RACE_DRAW + call + (run->runner->format ? 0 : RACE_OWN);
    const Cost cost = timed_call(run->race, request, 0, at.x, at.y, 0);
    expect_screen(run->race->machine, row_names[call], run->picture, at, copies, false);
    run->rows[call][CYCLES] += (double)cost.cycles / share;
    run->rows[call][STEPS] += (double)cost.steps / share;
    run->rows[call][TRANSFERS] += (double)cost.transfers / share;
}

static void time_moves(const Run *run, Point corner)
{
    for (Point at = corner; at.x < corner.x + PLANES; at.x++) {
        time_call(run, DRAWN, at, 2 * PLANES, 1);
        time_call(run, ERASED, at, PLANES, 0);
        time_call(run, SAVED, at, PLANES, 0);
        time_call(run, DRAWN, at, 2 * PLANES, 1);
        time_call(run, RESTORED, at, PLANES, 0);
    }
    time_call(run, LIST_DRAWN, corner, RACE_ITEMS, RACE_ITEMS);
    time_call(run, LIST_ERASED, corner, RACE_ITEMS, 0);
    time_call(run, RUN_DRAWN, corner, RACE_ITEMS, RACE_ITEMS);
    for (int unit = 0; unit < UNITS; unit++) {
        double(*rows)[UNITS] = run->rows;
        rows[ERASING][unit] = rows[DRAWN][unit] + rows[ERASED][unit];
        rows[SAVING][unit] = rows[DRAWN][unit] + rows[SAVED][unit] + rows[RESTORED][unit];
        rows[LISTING][unit] = rows[LIST_DRAWN][unit] + rows[LIST_ERASED][unit];
    }
}

/* Returns false if the program has no room for it. */
static bool load_picture(Arena *arena, const Run *run, bool modex)
{
    const Runner *runner = run->runner;
    const char *keys = arena_printf(
        arena, "\"target\": \"%s\", \"cpu\": \"%s\", \"format\": \"%s\"", modex ? "modex" : "vga",
        runner->is_386 ? "386-real" : "8086", runner->format ? runner->format : "");
    if (!runner->format)
        return load_routine(run->race,
                            baseline_routine(arena, runner->baseline, run->picture, modex));
    const int result = remote_open(run->race, glyph_bank(arena, run->picture, keys), true);
    if (result == SPR_TOO_BIG)
        return false;
    if (result != SPR_OK)
        give_up(runner->name, spr_message(result));
    timed_call(run->race, SET_PALETTE, 0, 0, 0, 0);
    return true;
}

static bool measure_picture(const Bench *bench, Arena *arena, const Picture *picture, Table *table)
{
    const Point corner = {(SCREEN_PITCH - picture->box.w - RACE_ITEMS) / 2,
                          (SCREEN_ROWS - picture->box.h) / 2};
    if (corner.x < 0 || picture->box.h > SCREEN_ROWS)
        return false;
    for (size_t i = 0; i < RUNNERS; i++) {
        const Run run = {&bench->races[runners[i].is_386], &runners[i], picture, table->of[i]};
        if (!load_picture(arena, &run, bench->options.modex))
            return false;
        paint_background(run.race->machine);
        place_items(run.race, picture, corner);
        if (bench->options.text)
            time_call(&run, TEXT_DRAWN, corner, RACE_ITEMS, RACE_ITEMS);
        else
            time_moves(&run, corner);
    }
    return true;
}

/* Every cell of a table in turn. */
enum { CELLS = RUNNERS * ROWS * UNITS };

static double *cell(Table *table, size_t runner, size_t index)
{
    return &table->of[runner][index / UNITS % ROWS][index % UNITS];
}

static size_t runner_of(size_t index)
{
    return index / UNITS / ROWS;
}

static Table measure_set(const Bench *bench, const char *spec)
{
    Arena arena = {0};
    const Pictures pictures = pictures_of(&arena, spec);
    Table means = {0};
    size_t frames = 0;
    for (size_t i = 0; i < pictures.count; i++) {
        Table table = {0};
        if (!measure_picture(bench, &arena, &pictures.items[i], &table))
            continue;
        frames++;
        for (size_t c = 0; c < CELLS; c++)
            *cell(&means, runner_of(c), c) += *cell(&table, runner_of(c), c);
    }
    if (!frames)
        give_up(spec, "no frame fits the screen and the program's memory");
    for (size_t c = 0; c < CELLS; c++)
        *cell(&means, runner_of(c), c) /= (double)frames;
    printf("%s: the mean of %zu frames (%zu too large)\n", spec, frames, pictures.count - frames);
    arena_clear(&arena);
    return means;
}

/* ---- Reporting ---- */

/* A 386 has no figure in an 8088's cycles. */
static int first_unit(size_t runner)
{
    return runners[runner].is_386 ? STEPS : CYCLES;
}

static void print_table(const Table *table, size_t first_runner, int decimals)
{
    enum { NAME = 13, COLUMN = 8 };
    printf("%*s", NAME, "");
    for (size_t i = first_runner; i < RUNNERS; i++)
        printf(" |%*s", COLUMN * (UNITS - first_unit(i)), runners[i].name);
    printf("\n%*s", NAME, "");
    for (size_t i = first_runner; i < RUNNERS; i++)
        for (int unit = first_unit(i); unit < UNITS; unit++)
            printf("%s%*s", unit == first_unit(i) ? " |" : "", COLUMN, unit_names[unit]);
    for (int row = 0; row < ROWS; row++) {
        if (!(table->of[RIVAL][row][STEPS] > 0))
            continue;
        printf("\n%-*s", NAME, row_names[row]);
        for (size_t i = first_runner; i < RUNNERS; i++)
            for (int unit = first_unit(i); unit < UNITS; unit++)
                printf("%s%*.*f", unit == first_unit(i) ? " |" : "", COLUMN, decimals,
                       table->of[i][row][unit]);
    }
    printf("\n\n");
}

int main(int argc, char **argv)
{
    Arena arena = {0};
    Bench bench = {.options = read_options(argc, argv)};
    for (size_t is_386 = 0; is_386 < COUNT_OF(bench.races); is_386++)
        bench.races[is_386] = start_race(&arena, &bench.options, is_386);

    Table speeds;
    for (size_t c = 0; c < CELLS; c++)
        *cell(&speeds, runner_of(c), c) = 1;
    for (int set = 0; set < bench.options.spec_count; set++) {
        Table means = measure_set(&bench, bench.options.specs[set]);
        print_table(&means, RIVAL, 0);
        for (size_t c = 0; c < CELLS; c++) {
            const double cost = *cell(&means, runner_of(c), c);
            const double speed = cost > 0 ? *cell(&means, RIVAL, c) / cost : 0;
            *cell(&speeds, runner_of(c), c) *= pow(speed, 1.0 / bench.options.spec_count);
        }
    }
    printf("Speed as a multiple of the game's own: geometric means\n");
    print_table(&speeds, RIVAL + 1, 2);
    arena_clear(&arena);
    return EXIT_SUCCESS;
}

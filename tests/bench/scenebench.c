/* scenebench STAGE SPEC...: what a whole frame of moving objects costs. See README.md. */
#include "baselines.h"
#include "cast.h"
#include "random_bank.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TIMED_FRAMES = 8, FASTEST = 3, SKETCH_ID_LOW = SKETCH_PALETTE_ID & 0xFFFF };

static const int32_t crowds[] = {8, 32, STAGE_OBJECTS};
enum { CROWDS = COUNT_OF(crowds), MIDDLE = 1 };

static const char *const way_names[STAGE_WAYS] = {"usual", "background", "saving", "tiles"};

typedef struct Mover {
    Point at, speed;
} Mover;

typedef struct Bench {
    Remote remote;
    bool modex;
    Cast cast;
    Mover movers[STAGE_OBJECTS];
    int32_t count;
} Bench;

/* Of the mean frame. It is 0 where the driver's memory is too small. */
typedef struct Figure {
    double cycles, steps;
} Figure;
typedef Figure Figures[STAGE_WAYS][CROWDS];

static int call(const Bench *bench, int request, int32_t a, int32_t b, int32_t c, int32_t d)
{
    const int result = remote_call(&bench->remote, request, a, b, c, d);
    if (bench->remote.machine->fault)
        give_up("the stage", bench->remote.machine->fault);
    if (result != SPR_OK && result != SPR_TOO_BIG)
        give_up("the stage", spr_message(result));
    return result;
}

/* Page 0 is the screen, and page 1 the background. */
static uint8_t *pixel_at(const Bench *bench, int page, int32_t x, int32_t y)
{
    Machine *machine = bench->remote.machine;
    if (bench->modex)
        return &machine->planes
                    .bytes[x % PLANES][((page * SCREEN_ROWS + y) * SCREEN_PITCH + x) / PLANES];
    return machine->memory + linear((Address){(uint16_t)(y * SCREEN_PITCH + x),
                                              page ? STAGE_BACKGROUND : VIDEO_SEGMENT});
}

/* ---- What the driver should do ---- */

static void bounce(int32_t *at, int32_t *speed, int32_t most)
{
    if (*at + *speed < 0 || *at + *speed > most)
        *speed = -*speed;
    *at += *speed;
}

static void paint(uint8_t (*screen)[SCREEN_PITCH], const Picture *picture, Point at)
{
    for (int32_t y = 0; y < picture->box.h; y++)
        for (int32_t x = 0; x < picture->box.w; x++)
            if (picture_row(picture, y)[x] != PIXEL_CLEAR)
                screen[at.y + y][at.x + x] = (uint8_t)picture_row(picture, y)[x];
}

/* Moves the objects, and compares the screen with a redraw from scratch. */
static void follow(Bench *bench, int32_t ms, const char *way)
{
    static uint8_t expected[SCREEN_ROWS][SCREEN_PITCH];
    const Cast *cast = &bench->cast;
    for (int32_t y = 0; y < SCREEN_ROWS; y++)
        for (int32_t x = 0; x < SCREEN_PITCH; x++)
            expected[y][x] = scenery_at(x, y);
    for (int32_t i = 0; i < bench->count; i++) {
        Mover *mover = &bench->movers[i];
        const int32_t steps = ms / STAGE_STEP_MS(i % cast->count);
        bounce(&mover->at.x, &mover->speed.x, cast->most.x);
        bounce(&mover->at.y, &mover->speed.y, cast->most.y);
        paint(expected, &cast->frames[(i + steps) % cast->count], mover->at);
    }
    for (int32_t y = 0; y < SCREEN_ROWS; y++)
        for (int32_t x = 0; x < SCREEN_PITCH; x++)
            if (*pixel_at(bench, 0, x, y) != expected[y][x])
                give_up(way, "drew the wrong picture");
}

/* ---- Measuring ---- */

static int32_t any_speed(void)
{
    const int32_t speed = between(1, FASTEST);
    return one_in(2) ? speed : -speed;
}

static bool set_stage(Bench *bench, int way)
{
    for (int32_t y = 0; y < SCREEN_ROWS; y++)
        for (int32_t x = 0; x < SCREEN_PITCH; x++)
            *pixel_at(bench, 0, x, y) = *pixel_at(bench, 1, x, y) = scenery_at(x, y);
    if (call(bench, STAGE_SET, way, bench->count, 0, 0) == SPR_TOO_BIG)
        return false;
    random_seed = 1;
    for (int32_t i = 0; i < bench->count; i++) {
        Mover *mover = &bench->movers[i];
        mover->at.x = between(0, bench->cast.most.x);
        mover->at.y = between(0, bench->cast.most.y);
        mover->speed.x = any_speed();
        mover->speed.y = any_speed();
        call(bench, STAGE_ADD, mover->at.x, mover->at.y, mover->speed.x, mover->speed.y);
    }
    return true;
}

/* The first frames are not counted: they have nothing to erase, and no step ends in them. */
static Figure play(Bench *bench, int way, int32_t count)
{
    enum { FIRST_TIMED = 5 };
    Machine *machine = bench->remote.machine;
    Figure mean = {0};
    bench->count = count;
    if (!set_stage(bench, way))
        return mean;
    for (int32_t frame = 1; frame < FIRST_TIMED + TIMED_FRAMES; frame++) {
        machine->timed = frame >= FIRST_TIMED;
        if (call(bench, STAGE_FRAME, 0, 0, 0, 0) == SPR_TOO_BIG)
            return (Figure){0};
        follow(bench, frame * STAGE_FRAME_MS, way_names[way]);
        if (machine->timed) {
            mean.cycles += (double)machine->cost.cycles / TIMED_FRAMES;
            mean.steps += (double)machine->cost.steps / TIMED_FRAMES;
        }
    }
    return mean;
}

/* An object may cost a little more in a crowd, whose frames are another sample of the cast. */
static void expect_linear(const Figure *figures, const char *way)
{
    const double slack = 1.15;
    for (size_t i = 1; i < CROWDS; i++)
        if (figures[i].cycles / crowds[i] > slack * figures[i - 1].cycles / crowds[i - 1])
            give_up(way, "the cost grows faster than the number of objects");
}

/* Prints a set's table, and returns the speed of the best way with 32 objects, or 0. */
static Figure report_set(Bench *bench)
{
    Figures figures;
    Figure best = {0};
    for (int way = 0; way < STAGE_WAYS; way++) {
        printf("%-12s", way_names[way]);
        for (size_t crowd = 0; crowd < CROWDS; crowd++) {
            const Figure is = figures[way][crowd] = play(bench, way, crowds[crowd]);
            if (is.cycles > 0)
                printf(" %9.0f %7.0f", is.cycles, is.steps);
            else
                printf(" %9s %7s", "-", "-");
        }
        expect_linear(figures[way], way_names[way]);
        const Figure usual = figures[USUAL][MIDDLE], ours = figures[way][MIDDLE];
        if (way != USUAL && ours.cycles > 0 && usual.cycles > 0) {
            printf(" %6.2f %6.2f", usual.cycles / ours.cycles, usual.steps / ours.steps);
            best.cycles = fmax(best.cycles, usual.cycles / ours.cycles);
            best.steps = fmax(best.steps, usual.steps / ours.steps);
        }
        printf("\n");
    }
    return best;
}

static void report(Arena *arena, const char *stage, bool modex, char **specs, int count)
{
    Bench bench = {remote_start(arena, stage), .modex = modex};
    Figure logs = {0};
    int sets = 0;
    if (modex)
        call(&bench, MODEX_OPEN, SCREEN_ROWS, 2, SCREEN_PITCH, SCREEN_ROWS);
    call(&bench, PALETTE_ID, SKETCH_ID_LOW, SKETCH_PALETTE_ID >> 16, 0, 0);
    for (int set = 0; set < count; set++) {
        bench.cast = cast_open(arena, &bench.remote, moving_pictures_of(arena, specs[set]), modex);
        printf("\n%s, %s: %d frames%s\n", modex ? "Mode X" : "Mode 13h", specs[set],
               (int)bench.cast.count, bench.cast.one_phase ? " in one phase" : "");
        if (!bench.cast.count)
            continue;
        printf("%-12s", "objects");
        for (size_t crowd = 0; crowd < CROWDS; crowd++)
            printf(" %9d %7s", (int)crowds[crowd], "steps");
        printf(" %6s %6s\n", "speed", "steps");
        const Figure best = report_set(&bench);
        if (best.cycles > 0) {
            logs.cycles += log(best.cycles);
            logs.steps += log(best.steps);
            sets++;
        }
    }
    if (!sets)
        give_up(stage, "no set fits the screen and the driver's memory");
    printf("\nThe best way at %d objects, over %d sets: %.2f in cycles, %.2f in steps\n",
           (int)crowds[MIDDLE], sets, exp(logs.cycles / sets), exp(logs.steps / sets));
}

int main(int argc, char **argv)
{
    Arena arena = {0};
    if (argc < 3)
        give_up("usage", "scenebench STAGE SPEC...");
    report(&arena, argv[1], false, argv + 2, argc - 2);
    report(&arena, modex_driver(&arena, argv[1]), true, argv + 2, argc - 2);
    arena_clear(&arena);
    return EXIT_SUCCESS;
}

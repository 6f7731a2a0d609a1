/* scenebench SPEC...: what a whole frame of a scene costs. See README.md. */
#include "cast.h"
#include "landscape.h"
#include "race.h"
#include "random_bank.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TIMED_FRAMES = 8, FASTEST = 3, SKETCH_ID_LOW = SKETCH_PALETTE_ID & 0xFFFF };

/* An 8088 gives the cycles. DOSBox is a 386, so one of those gives the steps. */
enum { CPUS = 2 };

static const int32_t crowds[] = {8, 32, STAGE_OBJECTS};
enum { CROWDS = COUNT_OF(crowds), MIDDLE = 1 };

static const char *const way_names[] = {"usual", "tiles", "background", "saving", "presenting"};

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

/* Of the last call, in its machine's unit. */
static double cost_of(const Bench *bench)
{
    const Machine *machine = bench->remote.machine;
    return (double)(machine->is_386 ? machine->cost.steps : machine->cost.cycles);
}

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

/*
 * The cost of the mean frame, or with a back buffer of presenting it; or 0 if the driver's memory
 * is too small. The first frames are not counted: they have nothing to erase, and no step ends in
 * them.
 */
static double play(Bench *bench, int way, int32_t count)
{
    enum { FIRST_TIMED = 5 };
    double mean = 0;
    bench->count = count;
    if (!set_stage(bench, way))
        return 0;
    for (int32_t frame = 1; frame < FIRST_TIMED + TIMED_FRAMES; frame++) {
        bench->remote.machine->timed = frame >= FIRST_TIMED;
        if (call(bench, STAGE_FRAME, 0, 0, 0, 0) == SPR_TOO_BIG)
            return 0;
        if (way == BUFFERED)
            call(bench, STAGE_SHOW, 0, 0, 0, 0);
        follow(bench, frame * STAGE_FRAME_MS, way_names[way]);
        mean += frame >= FIRST_TIMED ? cost_of(bench) / TIMED_FRAMES : 0;
    }
    return mean;
}

typedef double Costs[CPUS][CROWDS];

static void measure_way(Bench *benches, int way, Costs costs)
{
    printf("%-12s", way_names[way]);
    for (size_t crowd = 0; crowd < CROWDS; crowd++) {
        for (int cpu = 0; cpu < CPUS; cpu++)
            costs[cpu][crowd] = play(&benches[cpu], way, crowds[crowd]);
        if (costs[0][crowd] > 0)
            printf(" | %8.0f %7.0f", costs[0][crowd], costs[1][crowd]);
        else
            printf(" | %8s %7s", "-", "-");
    }
}

/* An object may cost a little more in a crowd, whose frames are another sample of the cast. */
static void expect_linear(const double *costs, const char *way)
{
    const double slack = 1.15;
    for (size_t i = 1; i < CROWDS; i++)
        if (costs[i] / crowds[i] > slack * costs[i - 1] / crowds[i - 1])
            give_up(way, "the cost grows faster than the number of objects");
}

static void report_presenting(Bench *benches)
{
    const double slack = 1.3;
    double whole[CPUS];
    Costs costs;
    measure_way(benches, BUFFERED, costs);
    for (int cpu = 0; cpu < CPUS; cpu++) {
        call(&benches[cpu], STAGE_SHOW, 1, 0, 0, 0);
        whole[cpu] = cost_of(&benches[cpu]);
        for (size_t crowd = 0; crowd < CROWDS; crowd++)
            if (costs[cpu][crowd] > slack * whole[cpu])
                give_up("presenting", "costs much more than a copy of the screen");
    }
    printf(" |\n%-12s | %8.0f %7.0f |\n", "whole copy", whole[0], whole[1]);
}

/* The logarithms of a way's speeds, summed over the sets that it and the usual loop have room for.
 */
typedef struct Speeds {
    double logs[CPUS];
    int sets;
} Speeds;

static void report_set(Bench *benches, Speeds *speeds)
{
    Costs costs[BUFFERED];
    printf("%-12s", "");
    for (size_t crowd = 0; crowd < CROWDS; crowd++)
        printf(" | %8d objects", (int)crowds[crowd]);
    printf(" |   speed at %d\n%-12s", (int)crowds[MIDDLE], "");
    for (size_t crowd = 0; crowd < CROWDS; crowd++)
        printf(" | %8s %7s", "8088", "DOSBox");
    printf(" | %6s %6s\n", "8088", "DOSBox");
    for (int way = USUAL; way < BUFFERED; way++) {
        measure_way(benches, way, costs[way]);
        expect_linear(costs[way][0], way_names[way]);
        printf(" |");
        if (way != USUAL && costs[USUAL][0][MIDDLE] > 0 && costs[way][0][MIDDLE] > 0) {
            for (int cpu = 0; cpu < CPUS; cpu++) {
                const double speed = costs[USUAL][cpu][MIDDLE] / costs[way][cpu][MIDDLE];
                printf(" %6.2f", speed);
                speeds[way].logs[cpu] += log(speed);
            }
            speeds[way].sets++;
        }
        printf("\n");
    }
    if (!benches->modex)
        report_presenting(benches);
}

/* ---- Scrolling ---- */

typedef struct Layout {
    int32_t pages, width, height;
} Layout;

static Bench start(Arena *arena, const Options *options, const char *program, bool is_386,
                   Layout layout)
{
    const Bench bench = {start_program(arena, options, program, is_386), .modex = options->modex};
    if (bench.modex)
        call(&bench, MODEX_OPEN, SCREEN_ROWS, layout.pages, layout.width, layout.height);
    call(&bench, PALETTE_ID, SKETCH_ID_LOW, SKETCH_PALETTE_ID >> 16, 0, 0);
    return bench;
}

static uint8_t shown_at(const Bench *bench, int32_t x, int32_t y)
{
    enum { CRTC_OFFSET = 0x13 };
    const Planes *planes = &bench->remote.machine->planes;
    const uint8_t *crtc = planes->crtc.values;
    if (!bench->modex)
        return *pixel_at(bench, 0, x, y);
    x += planes->attributes.values[PIXEL_PANNING] / 2;
    const int32_t row = crtc[START_HIGH] * 256 + crtc[START_LOW] + y * 2 * crtc[CRTC_OFFSET];
    return planes->bytes[x % PLANES][row + x / PLANES];
}

static void expect_view(const Bench *bench, Point camera)
{
    enum { FAR = 1 << 20 }; /* whole chessboards, past which no coordinate is negative */
    for (int32_t y = 0; y < SCREEN_ROWS; y++)
        for (int32_t x = 0; x < SCREEN_PITCH; x++)
            if (shown_at(bench, x, y) != scenery_at(FAR + camera.x + x, FAR + camera.y + y))
                give_up("scrolling", "showed the wrong picture");
}

/* Pages that drift up or down go far enough to cross all of their memory. */
static void scroll(Bench *bench, bool drifts, Point *camera, Point speed, double *mean,
                   double *worst)
{
    enum { SETTLING = 4, ROWS = 480, FEWEST = 16, CHECKED = 7 };
    const int32_t frames = drifts && speed.y ? ROWS / abs(speed.y) : FEWEST;
    *mean = *worst = 0;
    for (int32_t frame = -SETTLING; frame < frames; frame++) {
        call(bench, STAGE_SCROLL, speed.x, speed.y, 0, 0);
        *camera = (Point){camera->x + speed.x, camera->y + speed.y};
        if (frame % CHECKED == 0)
            expect_view(bench, *camera);
        if (frame >= 0) {
            *mean += cost_of(bench) / frames;
            *worst = fmax(*worst, cost_of(bench));
        }
    }
}

static void report_scrolling(Arena *arena, const Options *options, Layout layout, Pictures pictures)
{
    static const Point speeds[] = {{0, 0}, {2, 0}, {0, 2}, {4, 4}, {-3, -2}, {8, -8}, {16, 16}};
    Bench benches[CPUS];
    Point cameras[CPUS] = {{0}};
    printf("\nScrolling %d x %d x %d\n%-12s | %16s | %16s\n%-12s | %8s %7s | %8s %7s\n",
           (int)layout.pages, (int)layout.width, (int)layout.height, "", "mean frame",
           "worst frame", "speed", "8088", "DOSBox", "8088", "DOSBox");
    for (int cpu = 0; cpu < CPUS; cpu++) {
        benches[cpu] = start(arena, options, "STAGE", cpu, layout);
        cast_open(arena, &benches[cpu].remote, pictures, options->modex);
        call(&benches[cpu], STAGE_VIEW, layout.pages, SCREEN_PITCH, SCREEN_ROWS, 0);
    }
    for (size_t i = 0; i < COUNT_OF(speeds); i++) {
        double means[CPUS], worsts[CPUS];
        for (int cpu = 0; cpu < CPUS; cpu++)
            scroll(&benches[cpu], layout.height > SCREEN_ROWS, &cameras[cpu], speeds[i],
                   &means[cpu], &worsts[cpu]);
        printf("%5d, %-5d | %8.0f %7.0f | %8.0f %7.0f\n", (int)speeds[i].x, (int)speeds[i].y,
               means[0], means[1], worsts[0], worsts[1]);
    }
}

/* ---- Compiled maps ---- */

typedef struct LevelCase {
    const char *name;
    int32_t layers; /* that show, from the back; or 0 for the first as an SprMap */
    int32_t slots, frame_ms;
} LevelCase;

static void expect_level(const Bench *bench, const LevelCase *row, Point camera, int32_t frame)
{
    const int32_t ms = frame * row->frame_ms;
    for (int32_t y = 0; y < SCREEN_ROWS; y++)
        for (int32_t x = 0; x < SCREEN_PITCH; x++) {
            const Point at = {camera.x + x, camera.y + y};
            uint8_t pixel = landscape_at(0, at, ms, 0);
            if (row->layers > 1)
                pixel = landscape_at(1, at, ms, pixel);
            for (int32_t i = 0; i < LEVEL_OBJECTS; i++)
                pixel = disc_at((Point){x - LEVEL_X(i, frame), y - LEVEL_Y(i, frame)}, pixel);
            if (row->layers > 2)
                pixel = landscape_at(2, at, ms, pixel);
            if (shown_at(bench, x, y) != pixel)
                give_up(row->name, "showed the wrong picture");
        }
}

/* The means of a still camera and of a moving one, and the worst frame of the second. */
static void play_level(Bench *bench, const LevelCase *row, double *costs)
{
    enum { SETTLING = 3, STILL = 10, MOVING = 40 };
    const Point speed = {2, 1};
    Point camera = {0};
    for (int32_t frame = 1; frame <= SETTLING + STILL + MOVING; frame++) {
        const bool moves = frame > SETTLING + STILL;
        bench->remote.machine->timed = frame > SETTLING;
        call(bench, LEVEL_FRAME, moves * speed.x, moves * speed.y, row->frame_ms, 0);
        camera = (Point){camera.x + moves * speed.x, camera.y + moves * speed.y};
        if (frame > SETTLING)
            costs[moves] += cost_of(bench) / (moves ? MOVING : STILL);
        if (moves)
            costs[2] = fmax(costs[2], cost_of(bench));
        if (frame % STILL == SETTLING)
            expect_level(bench, row, camera, frame);
    }
}

static void report_levels(Arena *arena, const Options *options, Layout layout)
{
    enum { ROOMY = 160, FIGURES = 3 };
    static const LevelCase rows[] = {{"SprMap", 0, ROOMY, 0},
                                     {"1 layer", 1, ROOMY, 0},
                                     {"2 behind", 2, ROOMY, 0},
                                     {"+ 1 in front", 3, ROOMY, 0},
                                     {"+ water", 3, ROOMY, STAGE_FRAME_MS},
                                     {"small sheet", 3, ROOMY / 4, 0}};
    const Bytes blob = landscape_bank(arena, options->modex, layout.width >> 2 * options->modex);
    printf("\nLevels %d x %d x %d\n%-12s | %16s | %16s | %16s\n%-12s", (int)layout.pages,
           (int)layout.width, (int)layout.height, "", "still", "scrolling", "its worst frame", "");
    for (int figure = 0; figure < FIGURES; figure++)
        printf(" | %8s %7s", "8088", "DOSBox");
    for (const LevelCase *row = rows; row != rows + COUNT_OF(rows); row++) {
        double costs[CPUS][FIGURES] = {{0}};
        for (int cpu = 0; cpu < CPUS; cpu++) {
            Bench bench = start(arena, options, "LEVEL", cpu, layout);
            call(&bench, PALETTE_ID, 0, 0, 0, 0);
            if (remote_open(&bench.remote, blob, true) != SPR_OK ||
                call(&bench, LEVEL_SET, layout.pages, row->layers, row->slots, 0) != SPR_OK)
                give_up(row->name, "the driver can't open the level");
            play_level(&bench, row, costs[cpu]);
        }
        printf("\n%-12s", row->name);
        for (int figure = 0; figure < FIGURES; figure++)
            printf(" | %8.0f %7.0f", costs[0][figure], costs[1][figure]);
    }
    printf("\n");
}

int main(int argc, char **argv)
{
    static const Layout still = {2, SCREEN_PITCH, SCREEN_ROWS};
    static const Layout buffer = {1, SCREEN_PITCH, SCREEN_ROWS};
    static const Layout planar[] = {{3, 336, 216}, {2, 352, 232}, {2, SCREEN_PITCH, SCREEN_ROWS}};
    Arena arena = {0};
    const Options options = read_options(argc, argv);
    Bench benches[CPUS] = {start(&arena, &options, "STAGE", false, still),
                           start(&arena, &options, "STAGE", true, still)};
    Speeds speeds[BUFFERED] = {0};
    Pictures fitting = {0};
    for (int set = 0; set < options.spec_count; set++) {
        const Pictures pictures = moving_pictures_of(&arena, options.specs[set]);
        for (int cpu = 0; cpu < CPUS; cpu++)
            benches[cpu].cast = cast_open(&arena, &benches[cpu].remote, pictures, options.modex);
        printf("%s: %d frames%s\n", options.specs[set], (int)benches->cast.count,
               benches->cast.one_phase ? " in one phase" : "");
        if (benches->cast.count) {
            report_set(benches, speeds);
            fitting = pictures;
            fitting.count = 1; /* scrolling needs only the tiles that follow it */
        }
        printf("\n");
    }
    if (!fitting.count)
        give_up(argv[0], "no set fits the screen and the driver's memory");
    printf("Speed at %d objects: geometric means\n", (int)crowds[MIDDLE]);
    for (const Speeds *way = speeds; way != speeds + BUFFERED; way++)
        if (way->sets)
            printf("%-12s | %6.2f %6.2f over %d sets\n", way_names[way - speeds],
                   exp(way->logs[0] / way->sets), exp(way->logs[1] / way->sets), way->sets);
    for (size_t i = 0; i < (options.modex ? COUNT_OF(planar) : 1); i++)
        report_scrolling(&arena, &options, options.modex ? planar[i] : buffer, fitting);
    report_levels(&arena, &options, options.modex ? planar[0] : buffer);
    arena_clear(&arena);
    return EXIT_SUCCESS;
}

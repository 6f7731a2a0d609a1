/* movebench ERASER SPEC...: what moving a sprite costs. See README.md. */
#include "art.h"
#include "baselines.h"
#include "machines/modex/modex.h"
#include "machines/vga/vga.h"
#include "remote.h"
#include "sketch.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ROUTINE_SEGMENT = 0xE000, PARAGRAPHS = 4000 };

/* The least that rectangle calls might cost: a lookup and clipping, and a bare call. */
enum { LEAN_SAVE = 1550, LEAN_RESTORE = 500 };

enum { DRAWN, ERASED, SAVED, RESTORED, CALLS };
static const char *const call_names[CALLS] = {"draw", "erase", "save", "restore"};

/*
 * The figures for a frame: each call's cycles and steps; the same for a shape that has no routine,
 * and so is copied by runs; and the cycles of the usual way.
 */
enum { STEPS = CALLS, BY_RUNS = 2 * CALLS, COMPILED_DRAW = 2 * BY_RUNS, RECTANGLES, FIGURES };
typedef double Figures[FIGURES];

/* The ways to move: by erasing and by saving, and the same by runs. */
enum { WAYS = 4 };

typedef struct Bench {
    Arena *arena;
    Remote remote;
    bool modex;
    Picture picture;
    Point at;
} Bench;

static uint8_t *bytes_at(const Bench *bench, uint16_t segment)
{
    return bench->remote.machine->memory + linear((Address){.segment = segment});
}

static void time_call(const Bench *bench, int request, double *figure)
{
    const int32_t first = request == RESTORE;
    const int result = remote_call(&bench->remote, request, first, bench->at.x, bench->at.y, 0);
    const Machine *machine = bench->remote.machine;
    if (machine->fault || result != SPR_OK)
        give_up("a call", machine->fault ? machine->fault : spr_message(result));
    figure[0] = (double)machine->cost.cycles;
    figure[STEPS] = (double)machine->cost.steps;
}

static double timed_baseline(const Bench *bench, Bytes code, Registers registers)
{
    memcpy(bytes_at(bench, ROUTINE_SEGMENT), code.data, code.size);
    machine_call(bench->remote.machine, (Address){.segment = ROUTINE_SEGMENT}, registers, NULL, 0);
    return (double)bench->remote.machine->cost.cycles;
}

static int32_t pixels_a_byte(const Bench *bench)
{
    return bench->modex ? SPR_PLANES : 1;
}

/* Where four phases are too much for the driver's memory, it takes one. */
static bool open_picture(const Bench *bench, bool compiled)
{
    for (int one_phase = 0; one_phase <= bench->modex; one_phase++) {
        Sketch sketch = {bench->arena, one_phase, .frames = 1,
                         .pitch = SCREEN_PITCH / pixels_a_byte(bench), .modex = bench->modex};
        const Format *code = bench->modex ? &modex_code16 : &vga_code16;
        const View view = sketch_picture(&sketch, code, bench->picture, false);
        *LIST_ADD(bench->arena, &sketch.views) = view;
        sketch_shapes(&sketch, bench->picture, compiled);
        if (remote_open(&bench->remote, sketch_blob(&sketch), true) == SPR_OK)
            return true;
    }
    return false;
}

static void expect_background(const Bench *bench)
{
    if (memcmp(bytes_at(bench, ERASER_SCREEN), bytes_at(bench, ERASER_BACKGROUND), SEGMENT_BYTES) !=
        0)
        give_up("erasing", "the background did not come back");
}

/* Draws, erases, saves, draws and restores. */
static void move(const Bench *bench, double *figures)
{
    time_call(bench, DRAW, &figures[DRAWN]);
    time_call(bench, ERASE, &figures[ERASED]);
    expect_background(bench);
    time_call(bench, SAVE, &figures[SAVED]);
    time_call(bench, DRAW, &figures[DRAWN]);
    time_call(bench, RESTORE, &figures[RESTORED]);
    expect_background(bench);
}

static void add_baselines(const Bench *bench, Figures figures, const Figures overheads)
{
    const Rect box = rect_moved(bench->picture.box, bench->at.x, bench->at.y);
    const int32_t pixels = pixels_a_byte(bench), pitch = SCREEN_PITCH / pixels;
    const int32_t columns = (box.x + box.w - 1) / pixels - box.x / pixels + 1;
    const Registers rectangle = {.ax = (uint32_t)(pitch - columns),
                                 .bx = (uint32_t)columns,
                                 .cx = bench->modex,
                                 .bp = (uint32_t)box.h,
                                 .ds = ERASER_SCREEN,
                                 .es = ERASER_ROOM};
    const Bytes loop = read_whole(bench->arena, BENCH_BUILD "/rectangle.bin");
    figures[RECTANGLES] =
        2 * timed_baseline(bench, loop, rectangle) + overheads[SAVED] + overheads[RESTORED];
    figures[COMPILED_DRAW] = overheads[DRAWN];
    for (int32_t comb = 0; comb < min32(pixels, box.w); comb++) {
        const Picture part =
            bench->modex ? comb_of(bench->arena, &bench->picture, comb, SPR_COMB_WIDTH(box.w, comb))
                         : bench->picture;
        const Registers in_room = {.ds = ERASER_ROOM, .es = ERASER_ROOM};
        Buffer code = {.arena = bench->arena};
        baselines[COMPILED].encode(&part, pitch, &code);
        figures[COMPILED_DRAW] += timed_baseline(bench, buffer_bytes(&code), in_room);
    }
}

/* What the calls take for a lone pixel, less the routines' own few cycles. */
static void find_overheads(Bench bench, Figures overheads)
{
    enum { ONE_PIXEL = 60 };
    static const Pixel pixel = 1;
    bench.picture = (Picture){{0, 0, 1, 1}, 1, &pixel};
    bench.at = (Point){0, 0};
    open_picture(&bench, true);
    move(&bench, overheads);
    for (int call = DRAWN; call <= RESTORED; call++)
        overheads[call] = fmax(overheads[call] - ONE_PIXEL, 0);
}

static void measure_set(Bench *bench, const char *spec, const Figures overheads, Figures means)
{
    const Pictures pictures = pictures_of(bench->arena, spec);
    Figures totals = {0};
    int frames = 0;
    for (size_t i = 0; i < pictures.count; i++) {
        const Rect box = pictures.items[i].box;
        Figures figures = {0};
        bench->picture = pictures.items[i];
        bench->at = (Point){(int32_t)i % SPR_PLANES - box.x, -box.y};
        if (box.w > SCREEN_PITCH - SPR_PLANES || box.h > SCREEN_ROWS || !open_picture(bench, true))
            continue;
        move(bench, figures);
        open_picture(bench, false);
        move(bench, figures + BY_RUNS);
        add_baselines(bench, figures, overheads);
        for (int f = 0; f < FIGURES; f++)
            totals[f] += figures[f];
        frames++;
    }
    if (!frames)
        give_up(spec, "no frame fits the screen and the driver's memory");
    for (int f = 0; f < FIGURES; f++)
        means[f] = totals[f] / frames;
}

static void print_calls(const Figures means, const Figures overheads)
{
    printf("%-8s %8s %8s %8s %8s %8s\n", "", "cycles", "steps", "overhead", "by runs", "steps");
    for (int call = DRAWN; call < CALLS; call++)
        printf("%-8s %8.0f %8.0f %8.0f %8.0f %8.0f\n", call_names[call], means[call],
               means[STEPS + call], overheads[call], means[BY_RUNS + call],
               means[BY_RUNS + STEPS + call]);
}

static void print_speeds(const char *title, const double speeds[WAYS], double scale)
{
    printf("%s: erasing %.2f, saving %.2f; by runs %.2f, %.2f\n", title, speeds[0] * scale,
           speeds[1] * scale, speeds[2] * scale, speeds[3] * scale);
}

static void report(Bench *bench, char **specs, int count)
{
    double mean_speeds[WAYS] = {1, 1, 1, 1}, lean = 1;
    Figures overheads, is;
    find_overheads(*bench, overheads);
    for (int set = 0; set < count; set++) {
        measure_set(bench, specs[set], overheads, is);
        const double usual = is[RECTANGLES] + is[COMPILED_DRAW], *runs = is + BY_RUNS;
        const double undoing[WAYS] = {is[ERASED], is[SAVED] + is[RESTORED], runs[ERASED],
                                      runs[SAVED] + runs[RESTORED]};
        double speeds[WAYS];
        for (int way = 0; way < WAYS; way++) {
            speeds[way] = usual / (is[DRAWN] + undoing[way]);
            mean_speeds[way] *= pow(speeds[way], 1.0 / count);
        }
        const double excess = overheads[SAVED] + overheads[RESTORED] - LEAN_SAVE - LEAN_RESTORE;
        lean *= pow(1 - excess / usual, 1.0 / count);
        printf("%s, %s: the usual way takes %.0f cycles\n", bench->modex ? "Mode X" : "Mode 13h",
               specs[set], usual);
        print_calls(is, overheads);
        print_speeds("Speeds", speeds, 1);
    }
    print_speeds("Geometric means", mean_speeds, 1);
    print_speeds("Against lean rectangle calls", mean_speeds, lean);
    printf("\n");
}

int main(int argc, char **argv)
{
    Arena arena = {0};
    if (argc < 3)
        give_up("usage", "movebench ERASER SPEC...");
    Bench bench = {&arena, .remote = remote_start(&arena, argv[1])};
    bench.remote.machine->timed = true;
    for (int32_t i = 0; i < SEGMENT_BYTES; i++)
        bytes_at(&bench, ERASER_SCREEN)[i] = bytes_at(&bench, ERASER_BACKGROUND)[i] =
            (uint8_t)(i * 7);
    remote_call(&bench.remote, PALETTE_ID, SKETCH_PALETTE_ID & 0xFFFF, SKETCH_PALETTE_ID >> 16, 0,
                0);
    remote_call(&bench.remote, ERASER_SET, SPR_TARGET_VGA, SCREEN_PITCH, SCREEN_ROWS, PARAGRAPHS);
    report(&bench, argv + 2, argc - 2);
    bench.modex = true;
    remote_call(&bench.remote, ERASER_SET, SPR_TARGET_MODEX, SCREEN_PITCH / SPR_PLANES, SCREEN_ROWS,
                PARAGRAPHS);
    report(&bench, argv + 2, argc - 2);
    arena_clear(&arena);
    return EXIT_SUCCESS;
}

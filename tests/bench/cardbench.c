/* cardbench SPEC...: the CGA's and EGA's draws, and their kernels against shifting. See README.md.
 */
#include "art.h"
#include "measure.h"

#include <stdio.h>
#include <string.h>

enum { DATA_SEGMENT = 0x3000, CGA_SEGMENT = 0xB800, ODD_ROWS = 0x2000, BACKDROP = 0x6C };
enum { ORIGIN = 0x100, KERNEL_HEADER = 2, SCREEN_WIDTH = 320, MOST_SIDE = 128, LEAST_GAIN = 2 };

typedef struct Card {
    const char *name, *kernel, *shifting;
    unsigned bits, planes;
    uint16_t segment;
} Card;

static const Card cards[] = {
    {"cga", BENCH_BUILD "/cgamask.bin", BENCH_BUILD "/cgashift.bin", 2, 1, CGA_SEGMENT},
    {"ega", BENCH_BUILD "/egamask.bin", BENCH_BUILD "/egashift.bin", 1, 4, VIDEO_SEGMENT}};

/* A picture that starts `phase` pixels into the first of `columns` bytes. */
typedef struct Draw {
    const Card *card;
    const Picture *picture;
    unsigned phase, columns;
} Draw;

typedef struct Totals {
    double cycles, steps, bytes;
} Totals;

static Draw draw_of(const Card *card, const Picture *picture, unsigned phase)
{
    return (Draw){card, picture, phase, (((unsigned)picture->box.w + phase) * card->bits + 7) / 8};
}

/* Plane -1 is the keep bytes. */
static uint8_t byte_of(const Draw *draw, int plane, int32_t y, unsigned column)
{
    const unsigned bits = draw->card->bits, ones = (1U << bits) - 1;
    unsigned byte = 0;
    for (unsigned i = 0; i < 8 / bits; i++) {
        const unsigned x = column * 8 / bits + i - draw->phase;
        const Pixel pixel =
            x < (unsigned)draw->picture->box.w ? picture_row(draw->picture, y)[x] : PIXEL_CLEAR;
        const bool clear = pixel == PIXEL_CLEAR;
        byte = byte << bits | (plane < 0 ? clear * ones : (pixel >> plane & ones) * !clear);
    }
    return (uint8_t)byte;
}

/* Returns the payload's size. */
static size_t load_payload(Machine *machine, const Draw *draw)
{
    uint8_t *const start = machine->memory + linear((Address){.segment = DATA_SEGMENT});
    uint8_t *to = start;
    const bool paired = draw->card->planes == 1;
    for (int plane = paired ? 0 : -1; plane < (int)draw->card->planes; plane++) {
        for (int32_t y = 0; y < draw->picture->box.h; y++) {
            for (unsigned column = 0; column < draw->columns; column++) {
                if (paired)
                    *to++ = byte_of(draw, -1, y, column);
                *to++ = byte_of(draw, plane, y, column);
            }
        }
    }
    return (size_t)(to - start);
}

static uint8_t *screen_row(Machine *machine, const Card *card, int plane, int32_t y)
{
    const size_t pitch = SCREEN_WIDTH * card->bits / 8, row = (size_t)y;
    if (card->planes > 1)
        return machine->planes.bytes[plane] + row * pitch;
    return machine->memory + linear((Address){.segment = card->segment}) + row % 2 * ODD_ROWS +
           row / 2 * pitch;
}

/* Compares the picture and a byte past it and below it, and leaves the backdrop. */
static Totals cost_if_right(Machine *machine, const Draw *draw, size_t bytes)
{
    if (machine->fault)
        give_up(draw->card->name, machine->fault);
    for (int plane = 0; plane < (int)draw->card->planes; plane++) {
        for (int32_t y = 0; y <= draw->picture->box.h; y++) {
            uint8_t *row = screen_row(machine, draw->card, plane, y);
            for (unsigned x = 0; x <= draw->columns; x++) {
                unsigned wanted = BACKDROP;
                if (y < draw->picture->box.h)
                    wanted = (wanted & byte_of(draw, -1, y, x)) | byte_of(draw, plane, y, x);
                if (row[x] != wanted)
                    give_up(draw->card->name, "a picture is wrong");
                row[x] = BACKDROP;
            }
        }
    }
    return (Totals){(double)machine->cost.cycles, (double)machine->cost.steps, (double)bytes};
}

static Machine *machine_for(Arena *arena, const char *routine)
{
    Machine *machine = machine_new(arena, read_whole(arena, routine));
    machine->timed = true;
    machine->planes.sequencer.values[MEMORY_MODE] = UNCHAINED;
    memset(machine->planes.bytes, BACKDROP, sizeof machine->planes.bytes);
    memset(machine->memory + linear((Address){.segment = CGA_SEGMENT}), BACKDROP,
           (size_t)ODD_ROWS * 2);
    return machine;
}

static Totals time_stored(Machine *machine, const Draw *draw)
{
    const uint16_t width = (uint16_t)draw->picture->box.w, height = (uint16_t)draw->picture->box.h;
    const uint16_t part[] = {0, width, 0, height, width};
    const size_t bytes = load_payload(machine, draw);
    machine_call(
        machine, (Address){ORIGIN + KERNEL_HEADER, PROGRAM_SEGMENT},
        (Registers){.ax = height, .cx = draw->phase, .bp = DATA_SEGMENT, .es = draw->card->segment},
        part, sizeof part / sizeof *part);
    return cost_if_right(machine, draw, bytes);
}

static Totals time_shifting(Machine *machine, const Draw *draw)
{
    Draw unshifted = draw_of(draw->card, draw->picture, 8 / draw->card->bits - 1);
    unshifted.phase = 0;
    const size_t bytes = load_payload(machine, &unshifted);
    machine_call(machine, (Address){ORIGIN, PROGRAM_SEGMENT},
                 (Registers){.ax = (uint32_t)draw->picture->box.h,
                             .bx = unshifted.columns,
                             .cx = draw->phase * draw->card->bits,
                             .dx = draw->columns,
                             .ds = DATA_SEGMENT,
                             .es = draw->card->segment},
                 NULL, 0);
    return cost_if_right(machine, draw, bytes);
}

static void compare(Arena *arena, const Card *card, Pictures pictures)
{
    Machine *kernel = machine_for(arena, card->kernel);
    Machine *shifter = machine_for(arena, card->shifting);
    const unsigned phases = 8 / card->bits;
    Totals stored = {0}, shifted = {0};
    double draws = 0, aligned = 0;
    for (size_t i = 0; i < pictures.count; i++) {
        if (max32(pictures.items[i].box.w, pictures.items[i].box.h) > MOST_SIDE)
            continue;
        for (unsigned phase = 0; phase < phases; phase++, draws++) {
            const Draw draw = draw_of(card, &pictures.items[i], phase);
            const Totals ours = time_stored(kernel, &draw), theirs = time_shifting(shifter, &draw);
            stored.cycles += ours.cycles;
            stored.steps += ours.steps;
            stored.bytes += ours.bytes * phases;
            /* Where there is nothing to shift, a game would use the kernel. */
            shifted.cycles += phase ? theirs.cycles : ours.cycles;
            shifted.steps += phase ? theirs.steps : ours.steps;
            shifted.bytes += theirs.bytes;
            aligned += phase ? 0 : ours.cycles;
        }
    }
    const double gain = (shifted.cycles - aligned) / (stored.cycles - aligned);
    printf("| %s | %.0f | %.0f | %.0f | %.0f | %.0f | %.0f | %.2f | %.2f | %.2f |\n", card->name,
           stored.cycles / draws, stored.steps / draws, stored.bytes / draws,
           shifted.cycles / draws, shifted.steps / draws, shifted.bytes / draws,
           shifted.cycles / stored.cycles, shifted.steps / stored.steps, gain);
    if (!(gain >= LEAST_GAIN))
        give_up(card->name, "stored phases gain too little");
}

static void expect_success(const Remote *remote, const char *bank, int result)
{
    if (remote->machine->fault || result != SPR_OK)
        give_up(bank, remote->machine->fault ? remote->machine->fault : spr_message(result));
}

/* Prints the mean cost of spr_draw for the sample's hero, over eight neighbouring x. */
static void time_calls(Arena *arena, const Card *card, const char *format)
{
    enum { ALIGNMENTS = 8, HERO_WIDTH = 24, HERO_HEIGHT = 32 };
    const char *bank = arena_printf(arena, BENCH_BUILD "/%s_%s.spr", card->name, format);
    const Remote remote =
        remote_start(arena, arena_printf(arena, PC_PROGRAMS "/bcc/%s.COM", card->name));
    expect_success(&remote, bank, remote_open(&remote, read_whole(arena, bank), true));
    expect_success(&remote, bank, remote_call(&remote, CARD_OPEN, 0, 0, 0, 0));
    remote.machine->timed = true;
    printf("%s %-4s", card->name, format);
    for (Placing placing = WHOLE; placing < PLACINGS; placing++) {
        const Point at = corner_of((Rect){.w = HERO_WIDTH, .h = HERO_HEIGHT}, placing);
        double cycles = 0, steps = 0;
        for (int32_t x = at.x; x < at.x + ALIGNMENTS; x++) {
            expect_success(&remote, bank, remote_call(&remote, DRAW, 0, x, at.y, 0));
            cycles += (double)remote.machine->cost.cycles;
            steps += (double)remote.machine->cost.steps;
        }
        printf(" %7.0f %6.1f", cycles / ALIGNMENTS, steps / ALIGNMENTS);
    }
    printf("\n");
}

int main(int argc, char **argv)
{
    Arena arena = {0};
    puts("           whole           left          right            top         bottom\n"
         "            8088 DOSBox    8088 DOSBox    8088 DOSBox    8088 DOSBox    8088 DOSBox");
    for (size_t card = 0; card < COUNT_OF(cards); card++) {
        time_calls(&arena, &cards[card], "mask");
        time_calls(&arena, &cards[card], "xor");
    }
    for (int i = 1; i < argc; i++) {
        puts("\n| | stored: 8088 | DOSBox | bytes | shifting: 8088 | DOSBox | bytes "
             "| speed: 8088 | DOSBox | 8088, off a byte boundary |\n"
             "|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|");
        for (size_t card = 0; card < COUNT_OF(cards); card++)
            compare(&arena, &cards[card], moving_pictures_of(&arena, argv[i]));
    }
    arena_clear(&arena);
    return 0;
}

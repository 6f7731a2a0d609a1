/* bench386 [SPEC...]: 32-bit code beside greedy dword stores. See README.md. */
#include "art.h"
#include "cpu/x86_run.h"
#include "greedy.h"
#include "machines/modex/modex.h"
#include "machines/vga/vga.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static const struct {
    const char *name;
    bool planar;
    int32_t phases;
} kinds[] = {{"vga", false, 1}, {"vga, 4", false, 4}, {"modex", true, 4}, {"modex, 1", true, 1}};

enum { KINDS = COUNT_OF(kinds), ALIGNMENTS = 4, SCREEN_WIDTH = 320 };
enum { STORES, MISALIGNED, PORTS, WRITES, BYTES, CYCLES, COLUMNS };
static const char *const headings[COLUMNS] = {"stores", "misaligned", "ports",
                                              "writes", "bytes",      "cycles"};

typedef struct Totals {
    double ours[COLUMNS], greedy[COLUMNS];
    int draws, ties;
    uint32_t longest_tie; /* in stores */
} Totals;

static void add_work(double *row, Work386 work)
{
    row[STORES] += work.stores;
    row[MISALIGNED] += work.misaligned;
    row[PORTS] += work.port_writes;
    row[WRITES] += work.stores + work.misaligned + work.port_writes;
    row[BYTES] += work.bytes;
    row[CYCLES] += work.cycles;
}

static void add_draw(Totals *totals, const char *spec, size_t kind, Picture picture,
                     int32_t alignment)
{
    Arena scratch = {0};
    const bool planar = kinds[kind].planar;
    const Encoding encoding = {.picture = picture,
                               .phase = alignment % kinds[kind].phases,
                               .phases = kinds[kind].phases,
                               .pitch = planar ? SCREEN_WIDTH / SPR_PLANES : SCREEN_WIDTH,
                               .scratch = &scratch};
    Buffer code = {.arena = &scratch};
    format_encode(planar ? &modex_code32 : &vga_code32, encoding, &code);
    X86Tally tally;
    const char *fault =
        x86_run(&(X86Call){.contract = X86_DRAWS_32,
                           .code = buffer_bytes(&code),
                           .timing = &i386_timing,
                           .reach = (size_t)picture.box.h * (size_t)encoding.pitch + 1,
                           .planar = planar,
                           .alignment = (unsigned)alignment},
                &tally);
    const Work386 bar = greedy_work(&encoding, planar, alignment);
    if (fault || tally.stores > bar.stores || code.size > bar.bytes)
        give_up(spec, fault ? fault : "a frame has more stores or bytes than greedy code");
    add_work(totals->greedy, bar);
    add_work(totals->ours, (Work386){tally.stores, tally.misaligned, tally.port_writes,
                                     (uint32_t)code.size, tally.cycles});
    totals->draws++;
    totals->ties += code.size == bar.bytes;
    if (code.size == bar.bytes && bar.stores > totals->longest_tie)
        totals->longest_tie = bar.stores;
    arena_clear(&scratch);
}

static void print_headings(void)
{
    printf("%-9s", "");
    for (int column = 0; column < COLUMNS; column++)
        printf(" %15s", headings[column]);
    printf("\n");
}

/* Prints a set's means, and multiplies its share of each geometric mean into `ratios`. */
static void measure_set(const char *spec, double ratios[KINDS][COLUMNS], double share)
{
    Arena arena = {0};
    const Pictures frames = all_pictures_of(&arena, spec);
    printf("%s: the mean frame at every x & 3, sprc's / greedy\n", spec);
    print_headings();
    for (size_t kind = 0; kind < KINDS; kind++) {
        Totals totals = {0};
        for (size_t i = 0; i < frames.count * ALIGNMENTS; i++)
            if (frames.items[i / ALIGNMENTS].box.w <= SCREEN_WIDTH)
                add_draw(&totals, spec, kind, frames.items[i / ALIGNMENTS],
                         (int32_t)i % ALIGNMENTS);
        if (!totals.draws)
            give_up(spec, "no frame fits the screen");
        printf("%-9s", kinds[kind].name);
        for (int column = 0; column < COLUMNS; column++) {
            const double ours = totals.ours[column], greedy = totals.greedy[column];
            printf(" %7.1f/%-7.1f", ours / totals.draws, greedy / totals.draws);
            ratios[kind][column] *= greedy > 0 ? pow(ours / greedy, share) : 1;
        }
        printf(" %d of %d tie in bytes, with up to %u stores\n", totals.ties, totals.draws,
               totals.longest_tie);
    }
    printf("\n");
    arena_clear(&arena);
}

int main(int argc, char **argv)
{
    const int sets = max32(argc - 1, 1);
    double ratios[KINDS][COLUMNS];
    for (size_t i = 0; i < (size_t)KINDS * COLUMNS; i++)
        ratios[i / COLUMNS][i % COLUMNS] = 1;
    for (int i = 1; i <= sets; i++)
        measure_set(i < argc ? argv[i] : BENCH_ART, ratios, 1.0 / sets);
    printf("As multiples of greedy code's: geometric means\n");
    print_headings();
    for (size_t kind = 0; kind < KINDS; kind++) {
        printf("%-9s", kinds[kind].name);
        for (int column = 0; column < COLUMNS; column++)
            printf(" %15.2f", ratios[kind][column]);
        printf("\n");
    }
    return EXIT_SUCCESS;
}

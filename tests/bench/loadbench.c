/* Times the expander, whole loads and pictures on an 8088. See README.md. */
#include "art.h"
#include "bank/bank.h"
#include "bank/compress.h"
#include "blit/core/sprinput.h"
#include "race.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PART_SEGMENT = 0xB000, ROUTINE_SEGMENT = 0xD000 };

typedef enum Expander { COPY, OURS, PLAIN_ASSEMBLER, PLAIN_C, EXPANDERS } Expander;

static const char *const expander_names[EXPANDERS] = {
    "rep movsw", "the blitter's loop", "a plain loop in assembler", "a plain loop in C"};

typedef struct Bench {
    Arena *arena;
    Remote remote;
    const Bank *bank;
} Bench;

static Cost run_routine(const Bench *bench, Bytes routine, Registers registers)
{
    Machine *machine = bench->remote.machine;
    const Address at = {.segment = ROUTINE_SEGMENT};
    memcpy(machine->memory + linear(at), routine.data, routine.size);
    registers.ds = registers.es = PART_SEGMENT;
    machine_call(machine, at, registers, NULL, 0);
    return machine->cost;
}

/* Expands a block, and gives up unless that makes the start of `plain`. Returns how much it made.
 */
static size_t expand(const Bench *bench, Expander expander, Bytes block, Bytes plain, Cost *cost)
{
    const Remote *remote = &bench->remote;
    uint8_t *part = expander == PLAIN_C ? remote_bytes(remote, remote->box.memory)
                                        : remote_bytes(remote, (SprAddress){0, PART_SEGMENT});
    const int32_t end = (int32_t)(plain.size - SPR_LZ4_SLACK), first = end - (int32_t)block.size;
    uint8_t *trial = ARENA_NEW(bench->arena, uint8_t, plain.size);
    memcpy(trial + first, block.data, block.size);
    memcpy(part, trial, plain.size);
    const unsigned made = spr_expand(trial, (unsigned)first, (unsigned)end);
    if (expander == COPY) {
        memcpy(part + 2, plain.data, made);
        run_routine(bench, read_whole(bench->arena, BENCH_BUILD "/copy.bin"),
                    (Registers){.si = 2, .cx = (made + 1) / 2});
    } else if (expander == PLAIN_ASSEMBLER) {
        run_routine(bench, read_whole(bench->arena, BENCH_BUILD "/lz4.bin"),
                    (Registers){.si = (uint32_t)first, .dx = (uint32_t)end});
    } else if (expander == PLAIN_C) {
        remote_call(remote, EXPAND_PLAINLY, first, end, 0, 0);
    } else {
        remote_call(remote, EXPAND, PART_SEGMENT, 0, first, end);
    }
    if (remote->machine->fault || memcmp(part, plain.data, made) != 0)
        give_up(expander_names[expander], "it made the wrong bytes");
    *cost = cost_sum(*cost, remote->machine->cost);
    return made;
}

static void print_row(const char *name, Cost cost, size_t bytes)
{
    printf("  %-28s %8.1f %8.2f\n", name, (double)cost.cycles / (double)bytes,
           (double)cost.steps / (double)bytes);
}

static bool fits(const Bench *bench, size_t size)
{
    return size <= (size_t)bench->remote.box.paragraphs * 16;
}

static void time_expander(const Bench *bench, Expander expander)
{
    const Bytes stored = bench->bank->stored, plain = bench->bank->file;
    Cost cost = {0};
    size_t total = 0;
    for (size_t from = SPR_FILE_OFFSETS, at = from; at < plain.size;) {
        const Bytes part = {plain.data + at, SPR_U16(stored.data + from + SPR_PART_SIZE)};
        const Bytes block = {stored.data + from + SPR_PART_DATA,
                             SPR_U16(stored.data + from + SPR_PART_BLOCK)};
        if (expander == PLAIN_C && !fits(bench, part.size))
            return;
        const size_t made = block.size ? expand(bench, expander, block, part, &cost) : 0;
        from += SPR_PART_DATA + block.size + part.size - made;
        at += part.size;
        total += made;
    }
    if (total)
        print_row(expander_names[expander], cost, total);
}

static void time_call(const Bench *bench, const char *name, Bytes file, int request, size_t size)
{
    bench->remote.machine->file = file;
    print_row(name,
              timed_call(&bench->remote, request, (uint16_t)size, (int32_t)(size >> 16), 0, 0),
              bench->bank->file.size);
}

static void time_bank(const Bench *bench, const char *spec)
{
    const Bytes stored = bench->bank->stored, plain = bench->bank->file;
    printf("%s: %zu bytes, compressed to %.2f\n  %-28s %8s %8s\n", spec, plain.size,
           (double)stored.size / (double)plain.size, "for each byte", "8088", "DOSBox");
    for (Expander expander = 0; expander < EXPANDERS; expander++)
        time_expander(bench, expander);
    if (fits(bench, plain.size)) {
        time_call(bench, "loading the plain file", plain, LOAD_FILE, plain.size);
        time_call(bench, "loading the compressed one", stored, LOAD_FILE, plain.size);
    }
    if (bench->bank->frame_count == 1) {
        time_call(bench, "showing the plain file", plain, SHOW_PICTURE, 0);
        time_call(bench, "showing the compressed one", stored, SHOW_PICTURE, 0);
    }
    printf("\n");
}

int main(int argc, char **argv)
{
    Arena arena = {0}, scratch = {0};
    Work work = {.arena = &arena, .scratch = &scratch};
    const Options options = read_options(argc, argv);
    Bench bench = {.arena = &arena, .remote = start_program(&arena, &options, "LOADER", false)};
    if (options.modex)
        timed_call(&bench.remote, MODEX_OPEN, 240, 1, 320, 240);
    timed_call(&bench.remote, options.modex ? PAGE : VGA_OPEN, 0, 0, 0, 0);
    for (int set = 0; set < options.spec_count; set++) {
        const char *spec = options.specs[set];
        const Bank *plain =
            bank_open(&work, spec, bank_of(&arena, spec, options.modex ? "modex" : "vga"));
        bench.bank = plain ? bank_compressed(&work, plain) : NULL;
        if (!bench.bank)
            give_up(spec, "its bank doesn't open");
        time_bank(&bench, spec);
    }
    arena_clear(&scratch);
    arena_clear(&arena);
    return EXIT_SUCCESS;
}

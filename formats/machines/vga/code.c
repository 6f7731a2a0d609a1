/* Compiled sprites for mode 13h. */
#include "codegen/x86_16/code16.h"
#include "codegen/x86_32/code32.h"
#include "codegen/x86_format.h"
#include "machines/vga/vga.h"

static void encode_16(const Encoding *encoding, Buffer *out)
{
    const Picture *picture = &encoding->picture;
    Code16Write *writes = ARENA_NEW(encoding->scratch, Code16Write, rect_area(picture->box));
    const size_t count = code16_list_columns(writes, picture, 0, 1, encoding->pitch);
    code16_compile(x86_model_of(encoding->format), &(Code16Writes){.items = writes, .count = count},
                   encoding->scratch, out);
}

const Format vga_code16 = {.name = "code",
                           .cpu = "8086",
                           BLITTER(spr_vga_code16),
                           .emulate = x86_emulate_16,
                           .encode = encode_16,
                           .cycles = x86_cycles,
                           .context = &(const X86Format){&i8088_costs, X86_DRAWS_16, false},
                           .fallback = &vga_spans};

/*
 * The 386's stores. A run of opaque pixels is a head of 0 to 3, then dwords, then a tail. An end of
 * three pixels is a dword that overlaps its neighbour: 7 pixels take two stores, not 4 + 2 + 1.
 *
 * Each run takes the best-aligned head that needs no extra store. Where the alignment is known,
 * the stores that overlapping saved are then spent on aligning the runs that gain the most.
 */
enum { MOST_GAIN = 64 };

/* One way to store a run. */
typedef struct VgaSplit {
    int32_t head;
    int32_t stores, misaligned;
    int32_t bytes; /* stored, counting overlaps twice */
} VgaSplit;

typedef struct VgaRun {
    const Pixel *pixels;
    int32_t address, length;
    VgaSplit fewest, aligned; /* with the fewest stores, and with the fewest bus writes */
} VgaRun;

typedef LIST(VgaRun) VgaRuns;

static int32_t size_of_end(int32_t pixels)
{
    return pixels == 3 ? 4 : pixels;
}

static VgaSplit split_of(const VgaRun *run, int32_t phase, int32_t head)
{
    const int32_t dwords = (run->length - head) / 4;
    const int32_t first = size_of_end(head), last = size_of_end((run->length - head) % 4);
    const uint32_t start = (uint32_t)(run->address + phase);
    return (VgaSplit){head, (first > 0) + dwords + (last > 0),
                      x86_misaligned(start, (unsigned)first) +
                          dwords * x86_misaligned(start + (uint32_t)head, 4) +
                          x86_misaligned(start + (uint32_t)(run->length - last), (unsigned)last),
                      first + 4 * dwords + last};
}

static int32_t bus_writes(VgaSplit split)
{
    return split.stores + split.misaligned;
}

static bool has_fewer_stores(VgaSplit a, VgaSplit b)
{
    if (a.stores != b.stores)
        return a.stores < b.stores;
    return a.misaligned != b.misaligned ? a.misaligned < b.misaligned : a.bytes < b.bytes;
}

/* On a 16-bit bus, with x as likely odd as even, a store of n bytes takes (n + 1) / 2 transfers. */
static bool has_fewer_transfers(VgaSplit a, VgaSplit b)
{
    return a.stores == b.stores && a.bytes != b.bytes ? a.bytes < b.bytes : has_fewer_stores(a, b);
}

static void choose_splits(VgaRun *run, int32_t phase, bool (*is_better)(VgaSplit, VgaSplit))
{
    /* Three pixels alone have no room for a dword. */
    const int32_t least = run->length == 3;
    run->fewest = run->aligned = split_of(run, phase, least);
    for (int32_t head = least + 1; head < min32(run->length, 4); head++) {
        const VgaSplit split = split_of(run, phase, head);
        if (is_better(split, run->fewest))
            run->fewest = split;
        if (bus_writes(split) < bus_writes(run->aligned))
            run->aligned = split;
    }
}

static int32_t gain_of(const VgaRun *run)
{
    return min32(bus_writes(run->fewest) - bus_writes(run->aligned), MOST_GAIN);
}

/* An aligned split that gains has one store more than the split with the fewest. */
static void spend_saved_stores(const VgaRuns *runs)
{
    int32_t saved = 0, allowed[MOST_GAIN + 1] = {0};
    for (size_t i = 0; i < runs->count; i++) {
        saved += runs->items[i].length > 4 && runs->items[i].length % 4 == 3;
        allowed[gain_of(&runs->items[i])]++;
    }
    for (int32_t gain = MOST_GAIN; gain > 0; gain--) {
        allowed[gain] = min32(allowed[gain], saved);
        saved -= allowed[gain];
    }
    for (size_t i = 0; i < runs->count; i++) {
        VgaRun *run = &runs->items[i];
        if (gain_of(run) > 0 && allowed[gain_of(run)]-- > 0)
            run->fewest = run->aligned;
    }
}

static VgaRuns find_runs(const Encoding *encoding)
{
    const Picture *picture = &encoding->picture;
    VgaRuns runs = {0};
    for (int32_t y = 0; y < picture->box.h; y++) {
        const Pixel *row = picture_row(picture, y);
        for (int32_t x = 0; (x = end_of_run(row, x, picture->box.w, true)) < picture->box.w;) {
            const int32_t start = x;
            x = end_of_run(row, x, picture->box.w, false);
            *LIST_ADD(encoding->scratch, &runs) = (VgaRun){
                .pixels = row + start, .address = y * encoding->pitch + start, .length = x - start};
        }
    }
    return runs;
}

static void add_run(Code32Stores *stores, Arena *arena, const VgaRun *run, bool overlaps)
{
    int32_t at = run->fewest.head;
    if (at > 0)
        code32_add_store(stores, arena, run->address, size_of_end(at), run->pixels);
    while (at < run->length) {
        if (overlaps && run->length - at == 3)
            at--;
        const int32_t size = widest_store(run->length - at);
        code32_add_store(stores, arena, run->address + at, size, run->pixels + at);
        at += size;
    }
}

static Code32Stores stores_of(const Encoding *encoding, const VgaRuns *runs, bool overlaps)
{
    Code32Stores stores = {.pitch = encoding->pitch};
    for (size_t i = 0; i < runs->count; i++)
        add_run(&stores, encoding->scratch, &runs->items[i], overlaps);
    return stores;
}

static void encode_32(const Encoding *encoding, Buffer *out)
{
    const VgaRuns runs = find_runs(encoding);
    const Code32Stores greedy = stores_of(encoding, &runs, false);
    for (size_t i = 0; i < runs.count; i++)
        choose_splits(&runs.items[i], encoding->phase, has_fewer_stores);
    if (encoding->phases > 1)
        spend_saved_stores(&runs);
    const Code32Stores tuned = stores_of(encoding, &runs, true);
    code32_compile(x86_model_of(encoding->format), &tuned, &greedy, encoding->scratch, out);
}

const Format vga_code32 = {.name = "code",
                           .cpu = "386",
                           .clock = "386 cycles",
                           BLITTER(spr_vga_code32),
                           .emulate = x86_emulate_32,
                           .encode = encode_32,
                           .cycles = x86_cycles,
                           .context = &(const X86Format){&i386_costs, X86_DRAWS_32, false},
                           .fallback = &vga_spans,
                           .most_phases = 4};

static void encode_real_386(const Encoding *encoding, Buffer *out)
{
    const VgaRuns runs = find_runs(encoding);
    for (size_t i = 0; i < runs.count; i++)
        choose_splits(&runs.items[i], 0, has_fewer_transfers);
    const Code32Stores stores = stores_of(encoding, &runs, true);
    code32_compile_real(x86_model_of(encoding->format), &stores, encoding->scratch, out);
}

const Format vga_386_real = {.name = "code",
                             .cpu = "386-real",
                             .clock = "DOSBox steps",
                             BLITTER(spr_vga_386_real),
                             .emulate = x86_emulate_real_386,
                             .encode = encode_real_386,
                             .cycles = x86_cycles,
                             .context = &(const X86Format){&real_386_costs, X86_DRAWS_16, false},
                             .fallback = &vga_spans,
                             .marks_bank = true};

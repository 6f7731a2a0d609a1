/*
 * The stores for mode 13h. A run of opaque pixels is a head of 0 to 3, then dwords, then a tail.
 * An end of three pixels is a dword that overlaps its neighbour, which saves a store.
 *
 * Each run takes the best-aligned head that needs no extra store. Where the alignment is known,
 * the stores that overlapping saved are then spent on aligning the runs that gain the most.
 */
#include "code386/script.h"
#include "cpu/i386.h"

enum { MOST_GAIN = 64 };

typedef struct Split {
    int32_t head;
    int32_t stores, misaligned;
    int32_t bytes; /* stored, counting overlaps twice */
} Split;

typedef struct Run {
    const Pixel *pixels;
    int32_t address, length;
    Split fewest, aligned;
} Run;

typedef LIST(Run) Runs;

static int32_t size_of_end(int32_t pixels)
{
    return pixels == 3 ? 4 : pixels;
}

static Split split_of(const Run *run, int32_t phase, int32_t head)
{
    const int32_t dwords = (run->length - head) / 4;
    const int32_t first = size_of_end(head), last = size_of_end((run->length - head) % 4);
    const uint32_t start = (uint32_t)(run->address + phase);
    return (Split){head, (first > 0) + dwords + (last > 0),
                   i386_misaligned(start, (unsigned)first) +
                       dwords * i386_misaligned(start + (uint32_t)head, 4) +
                       i386_misaligned(start + (uint32_t)(run->length - last), (unsigned)last),
                   first + 4 * dwords + last};
}

static int32_t bus_writes(Split split)
{
    return split.stores + split.misaligned;
}

static bool has_fewer_stores(Split a, Split b)
{
    if (a.stores != b.stores)
        return a.stores < b.stores;
    return a.misaligned != b.misaligned ? a.misaligned < b.misaligned : a.bytes < b.bytes;
}

static void choose_splits(Run *run, int32_t phase)
{
    /* Three pixels alone have no room for a dword. */
    const int32_t least = run->length == 3;
    run->fewest = run->aligned = split_of(run, phase, least);
    for (int32_t head = least + 1; head < min32(run->length, 4); head++) {
        const Split split = split_of(run, phase, head);
        if (has_fewer_stores(split, run->fewest))
            run->fewest = split;
        if (bus_writes(split) < bus_writes(run->aligned))
            run->aligned = split;
    }
}

static int32_t gain_of(const Run *run)
{
    return min32(bus_writes(run->fewest) - bus_writes(run->aligned), MOST_GAIN);
}

/* An aligned split that gains has one store more than the split with the fewest. */
static void spend_saved_stores(const Runs *runs)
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
        Run *run = &runs->items[i];
        if (gain_of(run) > 0 && allowed[gain_of(run)]-- > 0)
            run->fewest = run->aligned;
    }
}

static Runs find_runs(const Encoding *encoding)
{
    const Picture *picture = &encoding->picture;
    Runs runs = {0};
    for (int32_t y = 0; y < picture->box.h; y++) {
        const Pixel *row = picture_row(picture, y);
        for (int32_t x = 0; x < picture->box.w; x++) {
            const int32_t start = x;
            while (x < picture->box.w && row[x] != PIXEL_CLEAR)
                x++;
            if (x > start)
                *LIST_ADD(encoding->scratch, &runs) = (Run){.pixels = row + start,
                                                            .address = y * encoding->pitch + start,
                                                            .length = x - start};
        }
    }
    return runs;
}

static void add_run(Script *script, Arena *arena, const Run *run, bool overlaps)
{
    int32_t at = run->fewest.head;
    if (at > 0)
        script_add(script, arena, run->address, size_of_end(at), run->pixels, 1);
    while (at < run->length) {
        if (overlaps && run->length - at == 3)
            at--;
        const int32_t size = widest_store(run->length - at);
        script_add(script, arena, run->address + at, size, run->pixels + at, 1);
        at += size;
    }
}

Script linear_script(const Encoding *encoding, bool greedy)
{
    const Runs runs = find_runs(encoding);
    for (size_t i = 0; !greedy && i < runs.count; i++)
        choose_splits(&runs.items[i], encoding->phase);
    if (!greedy && encoding->phases > 1)
        spend_saved_stores(&runs);
    Script script = {.pitch = encoding->pitch};
    for (size_t i = 0; i < runs.count; i++)
        add_run(&script, encoding->scratch, &runs.items[i], !greedy);
    return script;
}

#include "machines/modex/dword_split.h"

#include <string.h>

/* A beam of 64 gains about a part in 100, and the time goes up in step. */
enum { WIDTH = 6 };

/* A mask that this many runs use is likely to pay for itself. A long run counts for several. */
enum { OFTEN = 24, LONG_RUN = 32 };

/*
 * Costs. Among equal counts of stores, fewer strokes make shorter ones. A path's rank is its cost,
 * less the worth of each address that its stores can still reach for nothing.
 */
enum { STORE = 32, STROKE = 1, FREE_ADDRESS = 8, MARGIN = 16 };

/* A dword reaches this many addresses past its first. */
enum { AHEAD = 3 };

static const MaskSet SINGLE_PLANES = 1 << 1 | 1 << 2 | 1 << 4 | 1 << 8;

/* A MaskSet for each of the next three addresses, with the nearest in the lowest bits. */
typedef uint64_t MasksAhead;

/* What the pixels allow a store that starts at some address. */
typedef struct DwordOutlook {
    MasksAhead room;   /* masks that touch no clear pixel up to there */
    MaskSet promising; /* single planes, and wider masks that paint two pixels here or next */
} DwordOutlook;

/* A choice of covers for a run's addresses so far. */
typedef struct DwordPath {
    MasksAhead reach; /* masks whose latest store can go on to there */
    MaskSet cramped;  /* those whose latest store can't start an address earlier */
    MaskSet owing; /* those of them that need three addresses: if they lack a fourth, two stores */
    int32_t cost, rank;
    uint32_t from; /* its place in the beam before */
    const MaskCover *cover;
} DwordPath;

typedef struct DwordBeam {
    DwordPath *paths; /* the best first */
    unsigned count;
    int32_t limit; /* a rank must be under this to get in */
} DwordBeam;

/* Neighbouring addresses, and the best that was found for them. */
typedef struct DwordRun {
    size_t first, count;
    int32_t cost;
    MaskSet masks;
} DwordRun;

typedef struct DwordSplitter {
    const MaskAddress *addresses;
    DwordOutlook *outlooks;
    DwordPath *paths; /* WIDTH for each address of the longest run */
    size_t run_count;
} DwordSplitter;

typedef struct DwordSplit {
    DwordRun *runs;
    MaskCover *covers; /* for each address */
} DwordSplit;

static inline int32_t count_bits(uint64_t bits)
{
    bits -= bits >> 1 & UINT64_C(0x5555555555555555);
    bits = (bits & UINT64_C(0x3333333333333333)) + (bits >> 2 & UINT64_C(0x3333333333333333));
    bits = (bits + (bits >> 4)) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    return (int32_t)(bits * UINT64_C(0x0101010101010101) >> 56);
}

static inline MasksAhead at_each_ahead(unsigned set)
{
    return set * (1 | UINT64_C(1) << MASKS | UINT64_C(1) << 2 * MASKS);
}

/* `left` addresses follow it in its run. */
static DwordOutlook outlook_from(const MaskAddress *at, size_t left)
{
    unsigned room = masks_within(at->pattern->opaque);
    DwordOutlook outlook = {.promising = SINGLE_PLANES | at->pattern->sharing};
    for (size_t i = 0; i < AHEAD && i < left; i++) {
        room &= masks_within(at[i + 1].pattern->opaque);
        outlook.room |= (MasksAhead)room << i * MASKS;
        if (i == 0)
            outlook.promising |= (MaskSet)(at[i + 1].pattern->sharing & room);
    }
    return outlook;
}

static bool are_alike(const DwordPath *a, const DwordPath *b)
{
    return a->reach == b->reach && a->cramped == b->cramped && a->owing == b->owing;
}

/* Of paths that are alike, only the best stays. */
static void admit(DwordBeam *beam, const DwordPath *path)
{
    unsigned place = 0;
    while (place < beam->count && !are_alike(&beam->paths[place], path))
        place++;
    if (place < beam->count && beam->paths[place].rank <= path->rank)
        return;
    if (place == WIDTH)
        place--;
    else if (place == beam->count)
        beam->count++;
    for (; place > 0 && beam->paths[place - 1].rank > path->rank; place--)
        beam->paths[place] = beam->paths[place - 1];
    beam->paths[place] = *path;
    beam->limit = beam->paths[0].rank + MARGIN;
    if (beam->count == WIDTH)
        beam->limit = min32(beam->limit, beam->paths[WIDTH - 1].rank);
}

static void extend(const DwordPath *path, uint32_t from, const MaskCovers *covers,
                   DwordOutlook outlook, MaskSet allowed, DwordBeam *beam)
{
    const MaskSet reached = (MaskSet)path->reach, can_go_on = (MaskSet)outlook.room;
    const MaskSet at_second = (MaskSet)(path->reach >> 2 * MASKS);
    const MaskSet at_third = (MaskSet)(path->reach >> MASKS & ~at_second);
    const unsigned room_behind = path->cover ? path->cover->harmless : 0;
    const unsigned barred = ~(unsigned)(allowed & (reached | outlook.promising));
    for (const MaskCover *cover = covers->items; cover < covers->items + covers->count; cover++) {
        if (cover->masks & barred)
            continue;
        const unsigned begun = cover->masks & ~(unsigned)reached;
        const MasksAhead reach =
            ((path->reach >> MASKS & at_each_ahead(cover->harmless)) | at_each_ahead(begun)) &
            at_each_ahead(can_go_on);
        const unsigned owing = cover->masks & at_third & path->cramped;
        const unsigned split =
            (path->owing & ~(unsigned)cover->harmless) | (owing & ~(unsigned)can_go_on);
        const int32_t cost =
            path->cost + STORE * count_bits(begun | split << MASKS) + STROKE * cover->stroke_count;
        const int32_t rank = cost - FREE_ADDRESS * count_bits(reach & outlook.room);
        if (rank >= beam->limit)
            continue;
        const unsigned cramped = (path->cramped & at_second) | (begun & ~room_behind);
        admit(beam, &(DwordPath){reach, (MaskSet)(cramped & reach), (MaskSet)(owing & can_go_on),
                                 cost, rank, from, cover});
    }
}

/* False if these masks can't paint the run. */
static bool cover_run(const DwordSplitter *splitter, DwordRun *run, MaskSet allowed,
                      MaskCover *covers)
{
    DwordBeam last = {&(DwordPath){0}, 1, 0};
    for (size_t i = 0, at = run->first; i < run->count; i++, at++) {
        DwordBeam beam = {&splitter->paths[i * WIDTH], 0, INT32_MAX};
        for (unsigned p = 0; p < last.count && last.paths[p].rank <= last.limit; p++)
            extend(&last.paths[p], p, &splitter->addresses[at].pattern->covers,
                   splitter->outlooks[at], allowed, &beam);
        if (beam.count == 0)
            return false;
        last = beam;
    }
    run->cost = last.paths->cost;
    run->masks = 0;
    for (size_t i = run->count, place = 0; i-- > 0;) {
        const DwordPath *path = &splitter->paths[i * WIDTH + place];
        covers[run->first + i] = *path->cover;
        run->masks |= path->cover->masks;
        place = path->from;
    }
    return true;
}

/* Leaves `mask` out of the best split, if the others can stand in for less than `price`. */
static void try_without(const DwordSplitter *splitter, unsigned mask, MaskSet others, int32_t price,
                        const DwordSplit *best, const DwordSplit *trial)
{
    int32_t loss = 0;
    for (size_t r = 0; r < splitter->run_count; r++) {
        DwordRun *run = &trial->runs[r];
        *run = best->runs[r];
        if (run->masks >> mask & 1 && !cover_run(splitter, run, others, trial->covers))
            return;
        loss += run->cost - best->runs[r].cost;
        if (loss >= price)
            return;
    }
    for (size_t r = 0; r < splitter->run_count; r++) {
        const DwordRun *run = &trial->runs[r];
        if (best->runs[r].masks >> mask & 1)
            memcpy(best->covers + run->first, trial->covers + run->first,
                   run->count * sizeof *best->covers);
        best->runs[r] = *run;
    }
}

static void drop_masks(const DwordSplitter *splitter, int32_t price, const DwordSplit *best,
                       const DwordSplit *trial)
{
    for (MaskSet untried = masks_within(ALL_PLANES);;) {
        size_t uses[MASKS] = {0};
        for (size_t r = 0; r < splitter->run_count; r++)
            for (unsigned mask = 1; mask < MASKS; mask++)
                if (best->runs[r].masks >> mask & 1)
                    uses[mask] += 1 + best->runs[r].count / LONG_RUN;
        const unsigned mask = least_used(uses, untried & masks_used(uses), OFTEN);
        if (!mask)
            return;
        const MaskSet others = (MaskSet) ~(1U << mask);
        untried &= others;
        try_without(splitter, mask, masks_used(uses) & others, price, best, trial);
    }
}

const MaskCover *split_into_dwords(const MaskAddresses *addresses, int32_t port_write,
                                   Arena *scratch)
{
    const size_t count = addresses->count;
    const MaskAddress *at = addresses->items;
    DwordSplitter splitter = {at, .outlooks = ARENA_NEW(scratch, DwordOutlook, count)};
    const DwordSplit best = {ARENA_NEW(scratch, DwordRun, count),
                             ARENA_NEW(scratch, MaskCover, count)};
    size_t longest = 0;
    for (size_t first = 0, end; first < count; first = end) {
        for (end = first + 1; end < count && at[end].address == at[end - 1].address + 1;)
            end++;
        for (size_t i = first; i < end; i++)
            splitter.outlooks[i] = outlook_from(&at[i], end - i - 1);
        best.runs[splitter.run_count++] = (DwordRun){.first = first, .count = end - first};
        longest = end - first > longest ? end - first : longest;
    }
    splitter.paths = ARENA_NEW(scratch, DwordPath, longest * WIDTH);
    for (size_t r = 0; r < splitter.run_count; r++)
        (void)cover_run(&splitter, &best.runs[r], masks_within(ALL_PLANES), best.covers);
    const DwordSplit trial = {ARENA_NEW(scratch, DwordRun, splitter.run_count),
                              ARENA_NEW(scratch, MaskCover, count)};
    drop_masks(&splitter, port_write * STORE, &best, &trial);
    return best.covers;
}

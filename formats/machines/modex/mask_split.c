#include "machines/modex/mask_split.h"

#include "cpu/x86_run.h"

#include <stdlib.h>

/* ---- Choosing covers ---- */

/* One path is enough to compare sets of masks. A beam twice as wide gains a part in 1,000. */
enum { NARROW = 1, WIDE = 6 };

/* Gaps are counted no further than this. */
enum { FAR_OFF = UINT8_MAX };

/*
 * A choice of covers for the addresses so far, as what each mask last wrote. Its rows are bytes, so
 * that a compiler can work on all the masks at once.
 */
typedef struct MaskPath {
    uint8_t gap[MASKS];                  /* the addresses that were skipped since */
    uint8_t first[MASKS], second[MASKS]; /* the colours of its last word */
    uint8_t is_open[MASKS];              /* the next address can be that word's second byte */
    MaskSet open;                        /* the same, as a set */
    int32_t cost;
} MaskPath;

/* A cover that extends a path by one address. Its rank expects each open word to be completed. */
typedef struct MaskChoice {
    const MaskCover *cover;
    int32_t rank;
    MaskSet open;
    uint8_t path;
} MaskChoice;

typedef struct MaskBeam {
    MaskChoice *choices; /* the best first */
    unsigned count, width;
    int32_t limit;  /* a rank must be under this to get in */
    int32_t margin; /* what is further than this behind the best is dropped */
} MaskBeam;

typedef struct MaskSplitter {
    const MapMaskCosts *costs;
    MaskAddresses addresses;
    MaskPattern patterns[PATTERNS];
    MaskChoice *choices; /* a beam's width of them for each address */
} MaskSplitter;

typedef struct MaskSplit {
    int32_t *ranks; /* of the best path up to each address */
    size_t uses[MASKS];
    int32_t cost;
} MaskSplit;

/* Compilers make branches of `?:`, and then no longer vectorize the loop. */
static inline uint8_t pick(bool condition, int32_t if_so, int32_t if_not)
{
    const uint8_t ones = (uint8_t)-condition;
    return (uint8_t)((ones & (uint8_t)if_so) | (~ones & (uint8_t)if_not));
}

/* `next_opaque` has the planes that the next address draws in, if that is a neighbour. */
static void price_strokes(const MapMaskCosts *restrict costs, const MaskPath *restrict path,
                          const Pixel *restrict pixels, uint8_t next_opaque,
                          uint8_t *restrict ranks)
{
    static const uint8_t masks[MASKS] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    for (unsigned mask = 0; mask < MASKS; mask++) {
        const uint8_t gap = path->gap[mask];
        const bool is_open = path->is_open[mask], can_pair = !(uint8_t)(masks[mask] & ~next_opaque);
        const uint8_t jump = pick(gap > INT8_MAX, costs->elsewhere, costs->nearby);
        const uint8_t move = pick(gap > 1, jump, pick(gap, costs->skip, 0));
        /* If the next address can complete the word, the rank expects that saving already. */
        const uint8_t base =
            pick(is_open, costs->second, move + pick(can_pair, costs->second, costs->first));
        const uint8_t change =
            pick(is_open, costs->new_second, pick(gap > 1, costs->new_apart, costs->new_first));
        const uint8_t before = pick(is_open, path->second[mask], path->first[mask]);
        const uint8_t beside = pick(is_open, path->first[mask], path->second[mask]);
        for (unsigned plane = 0; plane < PLANES; plane++) {
            const uint8_t colour = (uint8_t)pixels[plane];
            const uint8_t load = pick(colour == beside, costs->other_half, change);
            ranks[stroke_of(mask, plane)] = (uint8_t)(base + pick(colour == before, 0, load));
        }
    }
    ranks[0] = 0;
}

/* Of choices that use the same masks and leave the same words open, only the best stays. */
static void admit(MaskBeam *beam, MaskChoice choice)
{
    unsigned place = 0;
    while (place < beam->count && (beam->choices[place].open != choice.open ||
                                   beam->choices[place].cover->masks != choice.cover->masks))
        place++;
    if (place < beam->count && beam->choices[place].rank <= choice.rank)
        return;
    if (place == beam->width)
        place--;
    else if (place == beam->count)
        beam->count++;
    for (; place > 0 && beam->choices[place - 1].rank > choice.rank; place--)
        beam->choices[place] = beam->choices[place - 1];
    beam->choices[place] = choice;
    beam->limit = min32(beam->limit, beam->choices[0].rank + beam->margin);
    if (beam->count == beam->width)
        beam->limit = min32(beam->limit, beam->choices[beam->width - 1].rank);
}

static inline int32_t rank_of(const MaskPath *path, const uint8_t ranks[STROKES],
                              const MaskCover *cover)
{
    const uint8_t *strokes = cover->strokes;
    return path->cost + ranks[strokes[0]] + ranks[strokes[1]] + ranks[strokes[2]] +
           ranks[strokes[3]];
}

static void extend(const MapMaskCosts *costs, const MaskPath *paths, unsigned count,
                   const MaskAddress *at, uint8_t next_opaque, unsigned barred, MaskBeam *beam)
{
    const MaskSet pairable = masks_within(next_opaque);
    const MaskCover *covers = at->pattern->covers.items, *end = covers + at->pattern->covers.count;
    for (unsigned i = 0; i < count; i++) {
        const MaskPath *path = &paths[i];
        uint8_t ranks[STROKES];
        price_strokes(costs, path, at->pixels, next_opaque, ranks);
        /* What served last time is likely to be good again, and so sets a tight limit at once. */
        const MaskCover *favourite = at->pattern->favourite;
        if (i == 0 && favourite && !(favourite->masks & barred))
            beam->limit =
                rank_of(path, ranks, favourite) + 1 + (beam->width > 1 ? beam->margin : 0);
        for (const MaskCover *cover = covers; cover < end; cover++) {
            const int32_t rank = rank_of(path, ranks, cover);
            if (rank < beam->limit && !(cover->masks & barred))
                admit(beam,
                      (MaskChoice){cover, rank, (MaskSet)(cover->masks & ~path->open & pairable),
                                   (uint8_t)i});
        }
    }
}

/* `step` is the distance to the next address. */
static void follow(const MapMaskCosts *costs, MaskPath *path, const MaskAddress *at,
                   const MaskChoice *choice, uint8_t step)
{
    const uint8_t room = (uint8_t)(FAR_OFF - step);
    for (unsigned mask = 0; mask < MASKS; mask++) {
        path->gap[mask] = (uint8_t)((path->gap[mask] < room ? path->gap[mask] : room) + step);
        path->is_open[mask] = false;
    }
    path->cost = choice->rank;
    for (unsigned i = 0; i < choice->cover->stroke_count; i++) {
        const unsigned stroke = choice->cover->strokes[i], mask = mask_of_stroke(stroke);
        (path->open >> mask & 1 ? path->second : path->first)[mask] =
            (uint8_t)at->pixels[plane_of_stroke(stroke)];
        path->gap[mask] = (uint8_t)(step - 1);
        path->is_open[mask] = choice->open >> mask & 1;
        path->cost += path->is_open[mask] * (costs->first - costs->second);
    }
    path->open = choice->open;
}

/* Puts the best path's choice for each address first in that address's beam. */
static void trace_back(const MaskSplitter *splitter, unsigned width, MaskSplit *split)
{
    memset(split->uses, 0, sizeof split->uses);
    unsigned path = 0;
    for (size_t i = splitter->addresses.count; i-- > 0;) {
        const MaskChoice choice = splitter->choices[i * width + path];
        splitter->choices[i * width] = choice;
        for (unsigned n = 0; n < choice.cover->stroke_count; n++)
            split->uses[mask_of_stroke(choice.cover->strokes[n])]++;
        path = choice.path;
    }
    for (unsigned mask = 1; mask < MASKS; mask++)
        split->cost += split->uses[mask] ? splitter->costs->mask : 0;
}

/* False if the masks that are left can't paint the picture, or fall too far behind a rival. */
static bool choose_covers(const MaskSplitter *splitter, unsigned barred, unsigned width,
                          const MaskSplit *rival, MaskSplit *split)
{
    const MapMaskCosts *costs = splitter->costs;
    MaskPath paths[2][WIDE];
    paths[0][0] = (MaskPath){0};
    memset(paths[0][0].gap, FAR_OFF, MASKS);
    unsigned count = 1;
    split->cost = 0;
    for (size_t i = 0; i < splitter->addresses.count; i++) {
        const MaskAddress *at = &splitter->addresses.items[i];
        const bool last = i + 1 == splitter->addresses.count;
        const uint8_t step =
            (uint8_t)(last ? FAR_OFF : min32(at[1].address - at->address, FAR_OFF));
        const MaskPath *from = paths[i % 2];
        MaskPath *to = paths[(i + 1) % 2];
        MaskBeam beam = {&splitter->choices[i * width], 0, width, INT32_MAX, 2 * costs->second};
        extend(costs, from, count, at, step == 1 ? at[1].pattern->opaque : 0, barred, &beam);
        if (beam.count == 0 || (rival && beam.choices[0].rank > rival->ranks[i] + costs->mask))
            return false;
        at->pattern->favourite = beam.choices[0].cover;
        split->cost = split->ranks[i] = beam.choices[0].rank;
        for (count = 0; count < beam.count && beam.choices[count].rank <= beam.limit; count++) {
            to[count] = from[beam.choices[count].path];
            follow(costs, &to[count], at, &beam.choices[count], step);
        }
    }
    trace_back(splitter, width, split);
    return true;
}

/* ---- Choosing masks ---- */

/* A mask with a hole is tried only if a colour has just its planes at one address in so many. */
enum { RAREST_HOLED_MASK = 16 };

static MaskSet likely_masks(const MaskSplitter *splitter)
{
    size_t needed[MASKS] = {0};
    for (size_t i = 0; i < PATTERNS; i++) {
        const MaskPattern *pattern = &splitter->patterns[i];
        for (unsigned plane = 0; plane < PLANES; plane++)
            if (pattern->alike[plane] && first_plane(pattern->alike[plane]) == plane)
                needed[pattern->alike[plane]] += pattern->addresses;
    }
    unsigned likely = 0;
    for (unsigned mask = 1; mask < MASKS; mask++) {
        const bool holed = (mask + (1U << first_plane(mask))) & mask;
        if (!holed || needed[mask] * RAREST_HOLED_MASK >= splitter->addresses.count)
            likely |= 1U << mask;
    }
    return (MaskSet)likely;
}

static void forget_covers(MaskSplitter *splitter, MaskSet allowed)
{
    for (size_t i = 0; i < PATTERNS; i++) {
        MaskCovers *covers = &splitter->patterns[i].covers;
        size_t kept = 0;
        for (size_t n = 0; n < covers->count; n++)
            if (!(covers->items[n].masks & ~allowed))
                covers->items[kept++] = covers->items[n];
        covers->count = kept;
        splitter->patterns[i].favourite = NULL;
    }
}

/* Leaves only the covers of the masks that pay for themselves. */
static void drop_masks(MaskSplitter *splitter, MaskSplit *best, MaskSplit *trial)
{
    (void)choose_covers(splitter, 0, NARROW, NULL, best);
    forget_covers(splitter, masks_used(best->uses));
    MaskSet untried = masks_within(ALL_PLANES);
    for (unsigned mask;
         (mask = least_used(best->uses, untried & masks_used(best->uses), SIZE_MAX)) != 0;) {
        untried &= (MaskSet) ~(1U << mask);
        if (choose_covers(splitter, 1U << mask, NARROW, best, trial) && trial->cost < best->cost) {
            const MaskSplit beaten = *best;
            *best = *trial;
            *trial = beaten;
            forget_covers(splitter, masks_used(best->uses));
        }
    }
}

/* ---- Listing the writes ---- */

static void reverse(Code16Write *writes, size_t count)
{
    for (size_t i = 0; i < count / 2; i++) {
        const Code16Write write = writes[i];
        writes[i] = writes[count - 1 - i];
        writes[count - 1 - i] = write;
    }
}

/* Puts the bottom row first. Each row still goes from left to right. */
static void turn_upwards(Code16Write *writes, size_t count, int32_t pitch)
{
    reverse(writes, count);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && writes[end].address / pitch == writes[first].address / pitch)
            end++;
        reverse(writes + first, end - first);
    }
}

/* Each mask's writes start from whichever end is nearer to where the last mask's finished. */
static Code16Writes list_writes(const MaskSplitter *splitter, const size_t uses[MASKS],
                                int32_t pitch, Arena *scratch)
{
    size_t next[MASKS], count = 0;
    for (size_t i = 0; i < ALL_PLANES; i++) {
        next[mask_order[i]] = count;
        count += uses[mask_order[i]];
    }
    Code16Write *writes = ARENA_NEW(scratch, Code16Write, count);
    for (size_t i = 0; i < splitter->addresses.count; i++) {
        const MaskAddress *at = &splitter->addresses.items[i];
        const MaskCover *cover = splitter->choices[i * WIDE].cover;
        for (unsigned n = 0; n < cover->stroke_count; n++)
            writes[next[mask_of_stroke(cover->strokes[n])]++] = (Code16Write){
                (uint16_t)at->address, (uint8_t)at->pixels[plane_of_stroke(cover->strokes[n])], 0};
    }
    int32_t address = 0;
    for (const uint8_t *mask = mask_order; mask < mask_order + ALL_PLANES; mask++) {
        if (!uses[*mask])
            continue;
        Code16Write *last = &writes[next[*mask] - 1], *first = last + 1 - uses[*mask];
        if (abs(last->address - address) < abs(first->address - address))
            turn_upwards(first, uses[*mask], pitch);
        first->map_mask = *mask;
        address = last->address;
    }
    return (Code16Writes){.items = writes, .count = count};
}

/* In a picture with no more addresses, a wider search for instructions gains most. */
enum { FEW_ADDRESSES = 128 };

Code16Writes split_by_masks(const MapMaskCosts *costs, const Picture *picture, int32_t phase,
                            int32_t pitch, Arena *scratch)
{
    MaskSplitter splitter = {.costs = costs};
    splitter.addresses = find_addresses(splitter.patterns, picture, phase, pitch, scratch);
    list_covers(splitter.patterns, likely_masks(&splitter), scratch);
    const size_t count = splitter.addresses.count;
    splitter.choices = ARENA_NEW(scratch, MaskChoice, count * WIDE);
    MaskSplit split = {.ranks = ARENA_NEW(scratch, int32_t, count)};
    MaskSplit trial = {.ranks = ARENA_NEW(scratch, int32_t, count)};
    drop_masks(&splitter, &split, &trial);
    (void)choose_covers(&splitter, 0, WIDE, NULL, &split);
    Code16Writes writes = list_writes(&splitter, split.uses, pitch, scratch);
    writes.callers_mask = (uint8_t)(X86_FIRST_PLANE_TWICE << phase);
    writes.thorough = count <= FEW_ADDRESSES;
    return writes;
}

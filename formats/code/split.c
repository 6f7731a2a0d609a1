/*
 * A beam search walks the addresses and picks a cover for each. Its state is what each mask last
 * wrote and where, which is enough to price the next write. Around that, masks that are seldom used
 * are left out one by one, for as long as that lowers the total.
 */
#include "code/split.h"

#include "code/covers.h"

#include <string.h>

/* A wider beam gains under a part in 200, and the time goes up in step. */
enum { WIDTH = 3 };

/* A mask with this many writes is sure to pay for itself. */
enum { OFTEN = 12 };

/* One address with something to draw. */
typedef struct Spot {
    Pattern *pattern;
    int32_t address;
    uint16_t row, column;
    Pixel pixels[PLANES];
} Spot;

/* What a mask last wrote. */
typedef struct Track {
    int32_t end; /* the address after it */
    Pixel first, second;
} Track;

typedef struct Path {
    Track tracks[MASKS];
    MaskSet open; /* those that wrote a first byte, and can write the second at the next spot */
    int32_t cost;
} Path;

/* A way to extend a path by one spot. */
typedef struct Choice {
    Cover cover;
    MaskSet open;
    uint8_t path;
    int32_t cost, rank;
} Choice;

typedef struct Shortlist {
    Choice *choices; /* the best first */
    unsigned count;
    int32_t limit;  /* a rank must be under this to get in */
    int32_t margin; /* what is further than this behind the best is dropped */
} Shortlist;

typedef struct Splitter {
    const SplitPrices *prices;
    LIST(Spot) spots;
    Pattern patterns[PATTERNS];
    Choice *choices; /* WIDTH for each spot */
} Splitter;

typedef struct Outcome {
    Cover *covers; /* for each spot */
    size_t uses[MASKS];
    int64_t cost;
} Outcome;

static void find_spots(Splitter *splitter, const Picture *picture, int32_t phase, int32_t pitch,
                       Arena *scratch)
{
    for (int32_t y = 0; y < picture->box.h; y++) {
        const Pixel *row = picture_row(picture, y);
        for (int32_t column = 0; column * PLANES < phase + picture->box.w; column++) {
            Spot spot = {
                .address = y * pitch + column, .row = (uint16_t)y, .column = (uint16_t)column};
            for (int32_t plane = 0; plane < PLANES; plane++) {
                const int32_t x = column * PLANES + plane - phase;
                spot.pixels[plane] = x >= 0 && x < picture->box.w ? row[x] : PIXEL_CLEAR;
            }
            spot.pattern = pattern_of(splitter->patterns, spot.pixels, scratch);
            if (spot.pattern->opaque)
                *LIST_ADD(scratch, &splitter->spots) = spot;
        }
    }
}

static void price_strokes(const SplitPrices *prices, const Path *path, const Spot *spot,
                          MaskSet allowed, MaskSet pairable, int32_t costs[STROKES],
                          int32_t ranks[STROKES])
{
    for (unsigned mask = 1; mask < MASKS; mask++) {
        if (!(allowed >> mask & 1))
            continue;
        const Track *track = &path->tracks[mask];
        const bool second = path->open >> mask & 1;
        const int32_t gap = spot->address - track->end;
        const int32_t move =
            gap > INT8_MAX ? prices->elsewhere : min32(gap * prices->skip, prices->nearby);
        const int32_t base = second ? prices->second : prices->first + move;
        const int32_t change = second                ? prices->new_second
                               : move > prices->skip ? prices->new_apart
                                                     : prices->new_first;
        /* A rank counts on the saving that a second byte may yet bring. */
        const int32_t hope = !second && pairable >> mask & 1 ? prices->first - prices->second : 0;
        const Pixel before = second ? track->second : track->first;
        for (unsigned plane = 0; plane < PLANES; plane++) {
            const unsigned stroke = stroke_of(mask, plane);
            costs[stroke] = base + (spot->pixels[plane] == before ? 0 : change);
            ranks[stroke] = costs[stroke] - hope;
        }
    }
}

static inline int32_t total(const int32_t table[STROKES], const Cover *cover)
{
    const uint8_t *strokes = cover->strokes;
    return table[strokes[0]] + table[strokes[1]] + table[strokes[2]] + table[strokes[3]];
}

/* Of choices that use the same masks and leave the same words open, only the best stays. */
static void shortlist_add(Shortlist *list, Choice choice)
{
    unsigned place = 0;
    while (place < list->count && (list->choices[place].open != choice.open ||
                                   (list->choices[place].cover.masks != choice.cover.masks)))
        place++;
    if (place < list->count && list->choices[place].rank <= choice.rank)
        return;
    if (place == WIDTH)
        place--;
    else if (place == list->count)
        list->count++;
    for (; place > 0 && list->choices[place - 1].rank > choice.rank; place--)
        list->choices[place] = list->choices[place - 1];
    list->choices[place] = choice;
    list->limit = list->choices[0].rank + list->margin;
    if (list->count == WIDTH)
        list->limit = min32(list->limit, list->choices[WIDTH - 1].rank);
}

/* The masks that touch none but these planes. */
static MaskSet masks_within(unsigned planes)
{
    unsigned set = 1;
    for (unsigned plane = 1; plane < MASKS; plane *= 2)
        set |= planes & plane ? set << plane : 0;
    return (MaskSet)set;
}

static void extend(const Splitter *splitter, const Path *paths, unsigned count, size_t index,
                   MaskSet allowed, Shortlist *list)
{
    const Spot *spot = &splitter->spots.items[index];
    const bool joins = index + 1 < splitter->spots.count && spot[1].address == spot->address + 1;
    const MaskSet pairable = joins ? masks_within(spot[1].pattern->opaque) : 0;
    const Covers *covers = &spot->pattern->covers;
    int32_t costs[STROKES] = {0}, ranks[STROKES] = {0};
    for (unsigned i = 0; i < count; i++) {
        const Path *path = &paths[i];
        price_strokes(splitter->prices, path, spot, allowed & masks_within(spot->pattern->opaque),
                      pairable, costs, ranks);
        for (size_t n = 0; n < covers->count; n++) {
            const Cover *cover = &covers->items[n];
            if (cover->masks & ~allowed)
                continue;
            const int32_t rank = path->cost + total(ranks, cover);
            if (rank < list->limit)
                shortlist_add(list,
                              (Choice){*cover, (MaskSet)(cover->masks & ~path->open & pairable),
                                       (uint8_t)i, path->cost + total(costs, cover), rank});
        }
    }
}

static void follow(Path *path, const Spot *spot, const Choice *choice)
{
    for (unsigned i = 0; i < PLANES && choice->cover.strokes[i]; i++) {
        const unsigned mask = choice->cover.strokes[i] / PLANES;
        Track *track = &path->tracks[mask];
        *(path->open >> mask & 1 ? &track->second : &track->first) =
            spot->pixels[choice->cover.strokes[i] % PLANES];
        track->end = spot->address + 1;
    }
    path->open = choice->open;
    path->cost = choice->cost;
}

static void trace_back(const Splitter *splitter, Outcome *outcome)
{
    memset(outcome->uses, 0, sizeof outcome->uses);
    outcome->cost = 0;
    unsigned path = 0;
    for (size_t i = splitter->spots.count; i-- > 0;) {
        const Choice *choice = &splitter->choices[i * WIDTH + path];
        if (i + 1 == splitter->spots.count)
            outcome->cost += choice->cost;
        outcome->covers[i] = choice->cover;
        for (unsigned n = 0; n < PLANES && choice->cover.strokes[n]; n++)
            if (outcome->uses[choice->cover.strokes[n] / PLANES]++ == 0)
                outcome->cost += splitter->prices->mask;
        path = choice->path;
    }
}

/* False if these masks can't paint the picture. */
static bool choose_covers(const Splitter *splitter, MaskSet allowed, Outcome *outcome)
{
    Path paths[2][WIDTH];
    paths[0][0] = (Path){0};
    for (unsigned mask = 0; mask < MASKS; mask++)
        paths[0][0].tracks[mask] = (Track){INT16_MIN, PIXEL_CLEAR, PIXEL_CLEAR};
    unsigned count = 1;
    for (size_t i = 0; i < splitter->spots.count; i++) {
        const Path *from = paths[i % 2];
        Path *to = paths[(i + 1) % 2];
        Shortlist list = {&splitter->choices[i * WIDTH], 0, INT32_MAX,
                          2 * splitter->prices->second};
        extend(splitter, from, count, i, allowed, &list);
        if (list.count == 0)
            return false;
        for (count = 0; count < list.count && list.choices[count].rank <= list.limit; count++) {
            to[count] = from[list.choices[count].path];
            follow(&to[count], &splitter->spots.items[i], &list.choices[count]);
        }
    }
    trace_back(splitter, outcome);
    return true;
}

static MaskSet masks_used(const Outcome *outcome)
{
    unsigned set = 0;
    for (unsigned mask = 1; mask < MASKS; mask++)
        set |= (unsigned)(outcome->uses[mask] > 0) << mask;
    return (MaskSet)set;
}

/* 0 if all of them are used often. */
static unsigned least_used(const Outcome *outcome, MaskSet among)
{
    unsigned least = 0;
    size_t uses = OFTEN;
    for (unsigned mask = 1; mask < MASKS; mask++) {
        if (among >> mask & 1 && outcome->uses[mask] < uses) {
            least = mask;
            uses = outcome->uses[mask];
        }
    }
    return least;
}

static void forget_covers(Splitter *splitter, MaskSet allowed)
{
    for (size_t i = 0; i < PATTERNS; i++) {
        Covers *covers = &splitter->patterns[i].covers;
        size_t kept = 0;
        for (size_t n = 0; n < covers->count; n++)
            if (!(covers->items[n].masks & ~allowed))
                covers->items[kept++] = covers->items[n];
        covers->count = kept;
    }
}

static Outcome choose_masks(Splitter *splitter, Arena *scratch)
{
    Outcome best = {.covers = ARENA_NEW(scratch, Cover, splitter->spots.count)};
    Outcome trial = {.covers = ARENA_NEW(scratch, Cover, splitter->spots.count)};
    (void)choose_covers(splitter, masks_within(ALL_PLANES), &best);
    MaskSet untried = masks_used(&best);
    for (unsigned mask; (mask = least_used(&best, untried & masks_used(&best))) != 0;) {
        const MaskSet others = (MaskSet) ~(1U << mask);
        untried &= others;
        forget_covers(splitter, masks_used(&best));
        if (choose_covers(splitter, masks_used(&best) & others, &trial) && trial.cost < best.cost) {
            const Outcome beaten = best;
            best = trial;
            trial = beaten;
        }
    }
    return best;
}

Split split_by_masks(const Picture *picture, int32_t phase, int32_t pitch,
                     const SplitPrices *prices, Arena *scratch)
{
    Splitter splitter = {.prices = prices};
    find_spots(&splitter, picture, phase, pitch, scratch);
    splitter.choices = ARENA_NEW(scratch, Choice, splitter.spots.count * WIDTH);
    const Outcome outcome = choose_masks(&splitter, scratch);

    size_t next[MASKS], count = 0;
    for (size_t i = 0; i < ALL_PLANES; i++) {
        next[mask_order[i]] = count;
        count += outcome.uses[mask_order[i]];
    }
    MaskedWrite *writes = ARENA_NEW(scratch, MaskedWrite, count);
    for (size_t i = 0; i < splitter.spots.count; i++) {
        const Spot *spot = &splitter.spots.items[i];
        const uint8_t *strokes = outcome.covers[i].strokes;
        for (unsigned n = 0; n < PLANES && strokes[n]; n++)
            writes[next[strokes[n] / PLANES]++] =
                (MaskedWrite){spot->row, spot->column, strokes[n] / PLANES,
                              (uint8_t)spot->pixels[strokes[n] % PLANES]};
    }
    return (Split){writes, count};
}

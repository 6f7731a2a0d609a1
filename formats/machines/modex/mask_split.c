#include "machines/modex/mask_split.h"

/* ---- Choosing covers ---- */

/* A wider beam gains under a part in 200, and the time goes up in step. */
enum { WIDTH = 3 };

/* A mask with this many writes is sure to pay for itself. */
enum { OFTEN = 12 };

/* The word that a mask last wrote. */
typedef struct MaskLastWord {
    int32_t end; /* the address after it */
    Pixel first, second;
} MaskLastWord;

/* A choice of covers for the addresses so far. */
typedef struct MaskPath {
    MaskLastWord last_words[MASKS];
    MaskSet open; /* those that wrote a first byte, and can write the second at the next address */
    int32_t cost;
} MaskPath;

/* A cover that extends a path by one address. */
typedef struct MaskChoice {
    MaskCover cover;
    MaskSet open;
    uint8_t path;
    int32_t cost, rank;
} MaskChoice;

typedef struct MaskBeam {
    MaskChoice *choices; /* the best first */
    unsigned count;
    int32_t limit;  /* a rank must be under this to get in */
    int32_t margin; /* what is further than this behind the best is dropped */
} MaskBeam;

typedef struct MaskSplitter {
    const MapMaskCosts *costs;
    MaskAddresses addresses;
    MaskPattern patterns[PATTERNS];
    MaskChoice *choices; /* WIDTH for each address */
} MaskSplitter;

typedef struct MaskSplit {
    MaskCover *covers; /* for each address */
    size_t uses[MASKS];
    int64_t cost;
} MaskSplit;

static void price_strokes(const MapMaskCosts *costs, const MaskPath *path, const MaskAddress *at,
                          MaskSet allowed, MaskSet pairable, int32_t charges[STROKES],
                          int32_t ranks[STROKES])
{
    for (unsigned mask = 1; mask < MASKS; mask++) {
        if (!(allowed >> mask & 1))
            continue;
        const MaskLastWord *last = &path->last_words[mask];
        const bool second = path->open >> mask & 1;
        const int32_t skipped = at->address - last->end;
        const int32_t move =
            skipped > INT8_MAX ? costs->elsewhere : min32(skipped * costs->skip, costs->nearby);
        const int32_t base = second ? costs->second : costs->first + move;
        const int32_t change = second               ? costs->new_second
                               : move > costs->skip ? costs->new_apart
                                                    : costs->new_first;
        /* If the next address can complete the word, the rank expects that saving already. */
        const int32_t expected = !second && pairable >> mask & 1 ? costs->first - costs->second : 0;
        const Pixel before = second ? last->second : last->first;
        for (unsigned plane = 0; plane < PLANES; plane++) {
            const unsigned stroke = stroke_of(mask, plane);
            charges[stroke] = base + (at->pixels[plane] == before ? 0 : change);
            ranks[stroke] = charges[stroke] - expected;
        }
    }
}

static inline int32_t total(const int32_t table[STROKES], const MaskCover *cover)
{
    const uint8_t *strokes = cover->strokes;
    return table[strokes[0]] + table[strokes[1]] + table[strokes[2]] + table[strokes[3]];
}

/* Of choices that use the same masks and leave the same words open, only the best stays. */
static void admit(MaskBeam *beam, MaskChoice choice)
{
    unsigned place = 0;
    while (place < beam->count && (beam->choices[place].open != choice.open ||
                                   (beam->choices[place].cover.masks != choice.cover.masks)))
        place++;
    if (place < beam->count && beam->choices[place].rank <= choice.rank)
        return;
    if (place == WIDTH)
        place--;
    else if (place == beam->count)
        beam->count++;
    for (; place > 0 && beam->choices[place - 1].rank > choice.rank; place--)
        beam->choices[place] = beam->choices[place - 1];
    beam->choices[place] = choice;
    beam->limit = beam->choices[0].rank + beam->margin;
    if (beam->count == WIDTH)
        beam->limit = min32(beam->limit, beam->choices[WIDTH - 1].rank);
}

static void extend(const MaskSplitter *splitter, const MaskPath *paths, unsigned count,
                   size_t index, MaskSet allowed, MaskBeam *beam)
{
    const MaskAddress *at = &splitter->addresses.items[index];
    const bool joins = index + 1 < splitter->addresses.count && at[1].address == at->address + 1;
    const MaskSet pairable = joins ? masks_within(at[1].pattern->opaque) : 0;
    const MaskCovers *covers = &at->pattern->covers;
    int32_t charges[STROKES] = {0}, ranks[STROKES] = {0};
    for (unsigned i = 0; i < count; i++) {
        const MaskPath *path = &paths[i];
        price_strokes(splitter->costs, path, at, allowed & masks_within(at->pattern->opaque),
                      pairable, charges, ranks);
        for (size_t n = 0; n < covers->count; n++) {
            const MaskCover *cover = &covers->items[n];
            if (cover->masks & ~allowed)
                continue;
            const int32_t rank = path->cost + total(ranks, cover);
            if (rank < beam->limit)
                admit(beam, (MaskChoice){*cover, (MaskSet)(cover->masks & ~path->open & pairable),
                                         (uint8_t)i, path->cost + total(charges, cover), rank});
        }
    }
}

static void follow(MaskPath *path, const MaskAddress *at, const MaskChoice *choice)
{
    for (unsigned i = 0; i < PLANES && choice->cover.strokes[i]; i++) {
        const unsigned mask = choice->cover.strokes[i] / PLANES;
        MaskLastWord *last = &path->last_words[mask];
        *(path->open >> mask & 1 ? &last->second : &last->first) =
            at->pixels[choice->cover.strokes[i] % PLANES];
        last->end = at->address + 1;
    }
    path->open = choice->open;
    path->cost = choice->cost;
}

static void trace_back(const MaskSplitter *splitter, MaskSplit *split)
{
    memset(split->uses, 0, sizeof split->uses);
    split->cost = 0;
    unsigned path = 0;
    for (size_t i = splitter->addresses.count; i-- > 0;) {
        const MaskChoice *choice = &splitter->choices[i * WIDTH + path];
        if (i + 1 == splitter->addresses.count)
            split->cost += choice->cost;
        split->covers[i] = choice->cover;
        for (unsigned n = 0; n < PLANES && choice->cover.strokes[n]; n++)
            if (split->uses[choice->cover.strokes[n] / PLANES]++ == 0)
                split->cost += splitter->costs->mask;
        path = choice->path;
    }
}

/* False if these masks can't paint the picture. */
static bool choose_covers(const MaskSplitter *splitter, MaskSet allowed, MaskSplit *split)
{
    MaskPath paths[2][WIDTH];
    paths[0][0] = (MaskPath){0};
    for (unsigned mask = 0; mask < MASKS; mask++)
        paths[0][0].last_words[mask] = (MaskLastWord){INT16_MIN, PIXEL_CLEAR, PIXEL_CLEAR};
    unsigned count = 1;
    for (size_t i = 0; i < splitter->addresses.count; i++) {
        const MaskPath *from = paths[i % 2];
        MaskPath *to = paths[(i + 1) % 2];
        MaskBeam beam = {&splitter->choices[i * WIDTH], 0, INT32_MAX, 2 * splitter->costs->second};
        extend(splitter, from, count, i, allowed, &beam);
        if (beam.count == 0)
            return false;
        for (count = 0; count < beam.count && beam.choices[count].rank <= beam.limit; count++) {
            to[count] = from[beam.choices[count].path];
            follow(&to[count], &splitter->addresses.items[i], &beam.choices[count]);
        }
    }
    trace_back(splitter, split);
    return true;
}

/* ---- Choosing masks ---- */

static void forget_covers(MaskSplitter *splitter, MaskSet allowed)
{
    for (size_t i = 0; i < PATTERNS; i++) {
        MaskCovers *covers = &splitter->patterns[i].covers;
        size_t kept = 0;
        for (size_t n = 0; n < covers->count; n++)
            if (!(covers->items[n].masks & ~allowed))
                covers->items[kept++] = covers->items[n];
        covers->count = kept;
    }
}

static MaskSplit choose_masks(MaskSplitter *splitter, Arena *scratch)
{
    MaskSplit best = {.covers = ARENA_NEW(scratch, MaskCover, splitter->addresses.count)};
    MaskSplit trial = {.covers = ARENA_NEW(scratch, MaskCover, splitter->addresses.count)};
    (void)choose_covers(splitter, masks_within(ALL_PLANES), &best);
    MaskSet untried = masks_used(best.uses);
    for (unsigned mask;
         (mask = least_used(best.uses, untried & masks_used(best.uses), OFTEN)) != 0;) {
        const MaskSet others = (MaskSet) ~(1U << mask);
        untried &= others;
        forget_covers(splitter, masks_used(best.uses));
        if (choose_covers(splitter, masks_used(best.uses) & others, &trial) &&
            trial.cost < best.cost) {
            const MaskSplit beaten = best;
            best = trial;
            trial = beaten;
        }
    }
    return best;
}

Code16Writes split_by_masks(const MapMaskCosts *costs, const Picture *picture, int32_t phase,
                            int32_t pitch, Arena *scratch)
{
    MaskSplitter splitter = {.costs = costs};
    splitter.addresses = find_addresses(splitter.patterns, picture, phase, pitch, scratch);
    splitter.choices = ARENA_NEW(scratch, MaskChoice, splitter.addresses.count * WIDTH);
    const MaskSplit split = choose_masks(&splitter, scratch);

    size_t next[MASKS], count = 0;
    for (size_t i = 0; i < ALL_PLANES; i++) {
        next[mask_order[i]] = count;
        count += split.uses[mask_order[i]];
    }
    Code16Write *writes = ARENA_NEW(scratch, Code16Write, count);
    MaskSet begun = 0;
    for (size_t i = 0; i < splitter.addresses.count; i++) {
        const MaskAddress *at = &splitter.addresses.items[i];
        const MaskCover *cover = &split.covers[i];
        for (unsigned n = 0; n < PLANES && cover->strokes[n]; n++) {
            const uint8_t mask = cover->strokes[n] / PLANES;
            writes[next[mask]++] = (Code16Write){(uint16_t)at->address,
                                                 (uint8_t)at->pixels[cover->strokes[n] % PLANES],
                                                 begun >> mask & 1 ? 0 : mask};
        }
        begun |= cover->masks;
    }
    return (Code16Writes){writes, count};
}

/*
 * Finds the covers with the fewest entries. Some entry must cover the first uncovered pixel in
 * reading order, and loses nothing by starting on that pixel's row. So a partial cover is just a
 * skyline, each column's first uncovered row, and each step chooses one left edge. Skylines of
 * equal entry count compete on the price of what they leave. While the beam holds them all, the
 * search is exhaustive. Under a limit on the scanline load, an entry may gain by starting higher,
 * and a sweep that lifts tries that too.
 */
#include "hardware/cut_figure.h"

#include <string.h>

enum { MOST_COVERS = 12 };

typedef struct Step {
    int32_t before; /* in `trail`, or -1 */
    int16_t x, y;
    int16_t row; /* of the pixel that called for it */
} Step;

typedef struct Partial {
    int64_t left;     /* the price of the uncovered pixels */
    uint64_t hash;    /* of the skyline */
    uint64_t tops;    /* a hash of the last entries' rows, in a sweep that lifts */
    int32_t crowding; /* pairs of entries that share a scanline */
    int32_t parent;   /* in the beam */
    Step step;
} Partial;

/* A column from some row down. */
typedef struct Tail {
    uint64_t hash;
    uint32_t price;
    int16_t first; /* the first needed row, or the height */
} Tail;

/* Its coordinates are turned, so that it always runs down. */
typedef struct Search {
    Arena *arena;
    CutSweep sweep;
    int32_t w, h;
    Point entry;
    Tail *tails; /* h + 1 rows */
    Partial *beam, *children;
    int16_t *skylines, *spare;
    int32_t beam_count, child_count;
    int32_t *loads; /* of each row */
    size_t choices; /* for one step, at most */
    int32_t *slots; /* a hash table of children, from 1 */
    size_t slot_count;
    LIST(Step) trail; /* ends with the beam's steps */
} Search;

static bool is_sideways(CutWay way)
{
    return way == CUT_RIGHT || way == CUT_LEFT;
}

/* Where in the figure a box of the search lies. */
static Point unturned(const Search *search, int32_t x, int32_t y, int32_t height)
{
    const CutWay way = search->sweep.way;
    if (way == CUT_UP || way == CUT_LEFT)
        y = search->h - height - y;
    return is_sideways(way) ? (Point){y, x} : (Point){x, y};
}

static uint64_t scrambled(int32_t number)
{
    uint64_t bits = ((uint64_t)number + 1) * 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    return bits ^ bits >> 31;
}

static void start(Search *search, const CutFigure *figure, const CutPrices *prices)
{
    const int32_t w = search->w, h = search->h;
    search->choices = (size_t)search->entry.x * (size_t)(search->sweep.lifts ? search->entry.y : 1);
    const size_t beam = (size_t)search->sweep.beam, children = beam * search->choices;
    Arena *arena = search->arena;
    search->tails = ARENA_NEW(arena, Tail, (size_t)w * (size_t)(h + 1));
    search->beam = ARENA_NEW(arena, Partial, beam);
    search->children = ARENA_NEW(arena, Partial, children);
    search->skylines = ARENA_NEW(arena, int16_t, beam * (size_t)w);
    search->spare = ARENA_NEW(arena, int16_t, beam * (size_t)w);
    search->loads = ARENA_NEW(arena, int32_t, (size_t)h);
    search->slots = ARENA_NEW(arena, int32_t, 4 * children);
    for (int32_t x = 0; x < w; x++) {
        Tail tail = {.first = (int16_t)h};
        search->tails[h * w + x] = tail;
        for (int32_t y = h - 1; y >= 0; y--) {
            const Point at = unturned(search, x, y, 1);
            const uint32_t price = prices->of[at.y * figure->w + at.x];
            if (price)
                tail = (Tail){scrambled(y * w + x), tail.price + price, (int16_t)y};
            search->tails[y * w + x] = tail;
        }
        search->skylines[x] = tail.first;
    }
    search->beam[0].left = prices->total;
    search->beam_count = 1;
}

/* Keeps the less crowded of two ways to one skyline, but every way to a whole cover. */
static void add_child(Search *search, const Partial *child)
{
    if (child->left) {
        const size_t mask = search->slot_count - 1;
        size_t slot = (size_t)(child->hash ^ child->tops) & mask;
        for (; search->slots[slot]; slot = (slot + 1) & mask) {
            Partial *twin = &search->children[search->slots[slot] - 1];
            if (twin->hash == child->hash && twin->tops == child->tops) {
                if (child->crowding < twin->crowding)
                    *twin = *child;
                return;
            }
        }
        search->slots[slot] = search->child_count + 1;
    }
    search->children[search->child_count++] = *child;
}

/* Tries each left edge that covers something that no edge to its right does. */
static void try_edges(Search *search, Partial child, int32_t first, int64_t most_left)
{
    const int32_t w = search->w, width = search->entry.x, bottom = child.step.y + search->entry.y;
    const int16_t *skyline = search->skylines + child.parent * w;
    const Tail *below = search->tails + bottom * w;
    bool gained = false;
    for (int32_t x = first + width - 1; x > first - width; x--) {
        if (skyline[x] < bottom) {
            const Tail *tail = &search->tails[skyline[x] * w + x];
            child.left -= tail->price - below[x].price;
            child.hash ^= tail->hash ^ below[x].hash;
            gained = true;
        }
        const int32_t last = x + width - 1;
        if (x > first || skyline[last] >= bottom)
            continue; /* or the next edge covers all that this one does */
        if (gained && child.left <= most_left) {
            child.step.x = (int16_t)x;
            add_child(search, &child);
        }
        const Tail *tail = &search->tails[skyline[last] * w + last];
        child.left += tail->price - below[last].price;
        child.hash ^= tail->hash ^ below[last].hash;
        gained = false;
    }
}

/* Counts the earlier entries on each row that the next can reach, and hashes where they start. */
static uint64_t count_loads(const Search *search, Step next)
{
    const int32_t height = search->entry.y, first = next.row - height + 1;
    uint64_t hash = 0;
    memset(search->loads + first, 0, (size_t)(2 * height - 1) * sizeof *search->loads);
    for (Step step = next; step.before >= 0 && step.row + height > first;) {
        step = search->trail.items[step.before];
        for (int32_t y = max32(step.y, first); y < step.y + height; y++)
            search->loads[y]++;
        hash += step.y + height > first ? scrambled(~step.y) : 0;
    }
    return hash;
}

static void expand(Search *search, int32_t parent, int64_t most_left)
{
    const int16_t *skyline = search->skylines + parent * search->w;
    int16_t row = INT16_MAX;
    for (int32_t x = 0; x < search->w; x++)
        row = (int16_t)(skyline[x] < row ? skyline[x] : row);
    int32_t first = 0;
    while (skyline[first] != row)
        first++;

    Partial child = search->beam[parent];
    child.parent = parent;
    child.step = (Step){(int32_t)search->trail.count - search->beam_count + parent, 0, row, row};
    const uint64_t tops = is_sideways(search->sweep.way) ? 0 : count_loads(search, child.step);
    /* No earlier entry starts lower, so the rows below are no fuller than this one. */
    if (search->loads[row] >= search->sweep.load)
        return;
    child.crowding += search->loads[row];
    if (!search->sweep.lifts) {
        try_edges(search, child, first, most_left);
        return;
    }
    for (int32_t y = row; y > row - search->entry.y && search->loads[y] < search->sweep.load; y--) {
        child.step.y = (int16_t)y;
        child.tops = tops + scrambled(~y);
        try_edges(search, child, first, most_left);
    }
}

static int32_t count_below(const Search *search, int64_t left)
{
    int32_t count = 0;
    for (int32_t i = 0; i < search->child_count; i++)
        count += search->children[i].left < left;
    return count;
}

/* The price left by the worst child that the beam has room for. */
static int64_t cutoff(const Search *search)
{
    int64_t low = INT64_MAX, high = 0;
    for (int32_t i = 0; i < search->child_count; i++) {
        const int64_t left = search->children[i].left;
        low = left < low ? left : low;
        high = left > high ? left : high;
    }
    while (low < high && search->child_count > search->sweep.beam) {
        const int64_t middle = (low + high) / 2;
        const int32_t count = count_below(search, middle + 1);
        if (count == search->sweep.beam)
            return middle;
        if (count < search->sweep.beam)
            low = middle + 1;
        else
            high = middle;
    }
    return high;
}

static void keep_best(Search *search)
{
    const int32_t w = search->w;
    const int64_t worst = cutoff(search);
    int32_t ties = search->sweep.beam - count_below(search, worst);
    int16_t *skylines = search->spare;
    search->beam_count = 0;
    for (int32_t i = 0; i < search->child_count; i++) {
        const Partial *child = &search->children[i];
        if (child->left > worst || (child->left == worst && ties-- <= 0))
            continue;
        int16_t *skyline = skylines + search->beam_count * w;
        memcpy(skyline, search->skylines + child->parent * w, (size_t)w * sizeof *skyline);
        const Tail *below = search->tails + (child->step.y + search->entry.y) * w;
        for (int32_t x = child->step.x; x < child->step.x + search->entry.x; x++)
            skyline[x] = (int16_t)max32(skyline[x], below[x].first);
        *LIST_ADD(search->arena, &search->trail) = child->step;
        search->beam[search->beam_count++] = *child;
    }
    search->spare = search->skylines;
    search->skylines = skylines;
}

/* The whole covers among the children, the least crowded first. */
static void collect(Search *search, CutCovers *covers)
{
    covers->corners = ARENA_NEW(search->arena, Point, (size_t)covers->entries * MOST_COVERS);
    for (Point *corner = covers->corners; covers->count < MOST_COVERS; covers->count++) {
        Partial *best = NULL;
        for (int32_t i = 0; i < search->child_count; i++) {
            Partial *child = &search->children[i];
            if (!child->left && (!best || child->crowding < best->crowding))
                best = child;
        }
        if (!best)
            return;
        best->left = 1;
        for (Step step = best->step;; step = search->trail.items[step.before]) {
            *corner++ = unturned(search, step.x, step.y, search->entry.y);
            if (step.before < 0)
                break;
        }
    }
}

CutCovers cut_sweep(Arena *arena, const CutFigure *figure, const CutPrices *prices, CutSweep sweep)
{
    const bool sideways = is_sideways(sweep.way);
    Search search = {.arena = arena,
                     .sweep = sweep,
                     .w = sideways ? figure->h : figure->w,
                     .h = sideways ? figure->w : figure->h,
                     .entry = sideways ? (Point){figure->entry.y, figure->entry.x} : figure->entry};
    start(&search, figure, prices);
    CutCovers covers = {.exhaustive = true};
    while (search.beam_count && covers.entries++ < sweep.entries) {
        const size_t most_children = (size_t)search.beam_count * search.choices;
        for (search.slot_count = 2; search.slot_count < 2 * most_children;)
            search.slot_count *= 2;
        memset(search.slots, 0, search.slot_count * sizeof *search.slots);
        search.child_count = 0;
        for (int32_t i = 0; i < search.beam_count; i++)
            expand(&search, i, (sweep.entries - covers.entries) * prices->dearest);
        if (count_below(&search, 1)) {
            collect(&search, &covers);
            break;
        }
        covers.exhaustive &= search.child_count <= sweep.beam;
        keep_best(&search);
    }
    return covers;
}

/* Searches for the covers with the fewest entries. cut.h explains how this fits in. */
#include "hardware/cut_figure.h"

#include <string.h>

/* ---- Weights ---- */

/*
 * A pixel weighs more the harder it is to cover along with others, so a lone tip outweighs a pixel
 * of the body. The weights approach the dual of the covering problem's linear relaxation. Each
 * place for an entry holds a fraction of one, its amount. In each round, a place that gathers more
 * than a weight of one gets a larger amount, and a pixel that the amounts cover more than once gets
 * lighter. Any weights give a true lower bound, so the rounds need not converge. Fixed point keeps
 * the result the same on every machine.
 */
enum { BITS = 20, ONE = 1 << BITS, ROUNDS = 48, LEAST = ONE >> 13, MOST = 2 * ONE };

/* For each place where an entry fits, sums the values that it would cover. */
static void sum_windows(const CutFigure *figure, const uint32_t *values, uint32_t *columns,
                        uint32_t *sums)
{
    const int32_t w = figure->w;
    const Point entry = figure->entry;
    for (int32_t x = 0; x < w; x++)
        columns[x] = 0;
    for (int32_t y = 0; y < figure->h; y++) {
        for (int32_t x = 0; x < w; x++)
            columns[x] += values[y * w + x];
        const int32_t top = y + 1 - entry.y;
        if (top < 0)
            continue;
        uint32_t sum = 0;
        for (int32_t x = 0; x < entry.x - 1; x++)
            sum += columns[x];
        for (int32_t x = 0; x + entry.x <= w; x++) {
            sum += columns[x + entry.x - 1];
            sums[top * w + x] = sum;
            sum -= columns[x];
        }
        for (int32_t x = 0; x < w; x++)
            columns[x] -= values[top * w + x];
    }
}

static uint32_t bounded(uint64_t value)
{
    return value < LEAST ? LEAST : value > MOST ? MOST : (uint32_t)value;
}

CutWeights cut_weights(Arena *arena, const CutFigure *figure)
{
    const size_t area = (size_t)figure->w * (size_t)figure->h;
    /* The first of the places that cover a pixel is this far before it. */
    const size_t reach = (size_t)((figure->entry.y - 1) * figure->w + figure->entry.x - 1);
    const uint32_t even = bounded(ONE / (uint32_t)(figure->entry.x * figure->entry.y));
    uint32_t *weight = ARENA_NEW(arena, uint32_t, area),
             *gathered = ARENA_NEW(arena, uint32_t, area);
    uint32_t *amount = ARENA_NEW(arena, uint32_t, area),
             *next_amount = ARENA_NEW(arena, uint32_t, area);
    uint32_t *coverage = ARENA_NEW(arena, uint32_t, area), *mean = ARENA_NEW(arena, uint32_t, area);
    uint32_t *columns = ARENA_NEW(arena, uint32_t, (size_t)figure->w);
    for (size_t i = 0; i < area; i++) {
        weight[i] = figure->needed[i] ? even : 0;
        amount[i] = even;
    }
    for (int round = 0; round < ROUNDS; round++) {
        sum_windows(figure, weight, columns, gathered);
        for (size_t i = 0; i < area - reach; i++) {
            amount[i] = bounded((uint64_t)amount[i] * gathered[i] >> BITS);
            /* The weights follow the amounts one round ahead, which stops the two oscillating. */
            next_amount[i] = bounded((uint64_t)amount[i] * gathered[i] >> BITS);
        }
        sum_windows(figure, next_amount, columns, coverage);
        for (size_t i = reach; i < area; i++) {
            if (!figure->needed[i])
                continue;
            weight[i] = bounded(((uint64_t)weight[i] << BITS) / (coverage[i - reach] | 1));
            mean[i] += weight[i] / 8 - mean[i] / 8;
        }
    }
    CutWeights weights = {.of = mean, .heaviest = 1};
    sum_windows(figure, mean, columns, gathered);
    for (size_t i = 0; i < area; i++) {
        weights.total += mean[i];
        weights.heaviest = gathered[i] > weights.heaviest ? gathered[i] : weights.heaviest;
    }
    return weights;
}

/* ---- The sweep ---- */

/*
 * Some entry must cover the first uncovered pixel in reading order, and loses nothing by starting
 * on that pixel's row. So a partial cover is just a skyline, each column's first uncovered row, and
 * only the next entry's left edge is to be chosen. A beam keeps the skylines that leave the least
 * weight; while it has room for all, the search is exhaustive. Under a limit on channels an entry
 * may gain by starting higher, and a sweep with `starts_higher` tries that too.
 */
enum { MOST_COVERS = 12 };

/* One entry of a partial cover. */
typedef struct CutChoice {
    int32_t before; /* in `history`, or -1 */
    int16_t x, y;
    int16_t row; /* of the pixel that called for it */
} CutChoice;

typedef struct CutPartial {
    int64_t left;     /* the weight of the uncovered pixels */
    uint64_t hash;    /* of the skyline */
    uint64_t tops;    /* a hash of the last entries' rows, with `starts_higher` */
    int32_t crowding; /* pairs of entries that share a scanline */
    int32_t parent;   /* in the beam */
    CutChoice choice;
} CutPartial;

/* The needed pixels of a column, from some row down. */
typedef struct CutTail {
    uint64_t hash;
    uint32_t weight;
    int16_t first; /* the first needed row, or the height */
} CutTail;

/* Its coordinates are turned, so that it always runs down. */
typedef struct CutSearch {
    Arena *arena;
    CutSweep sweep;
    int32_t w, h;
    Point entry;
    CutTail *tails; /* h + 1 rows */
    CutPartial *beam, *children;
    int16_t *skylines, *spare;
    int32_t beam_count, child_count;
    int32_t *channels; /* in use on each row */
    size_t most_children_each;
    int32_t *buckets; /* a hash table of children, from 1 */
    size_t bucket_count;
    LIST(CutChoice) history; /* ends with the latest entry of each in the beam */
} CutSearch;

static bool is_sideways(CutDirection direction)
{
    return direction == CUT_RIGHT || direction == CUT_LEFT;
}

/* Turns a box's corner back, into the figure's coordinates. */
static Point unturned(const CutSearch *search, int32_t x, int32_t y, int32_t height)
{
    const CutDirection direction = search->sweep.direction;
    if (direction == CUT_UP || direction == CUT_LEFT)
        y = search->h - height - y;
    return is_sideways(direction) ? (Point){y, x} : (Point){x, y};
}

static uint64_t scrambled(int32_t number)
{
    uint64_t bits = ((uint64_t)number + 1) * 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    return bits ^ bits >> 31;
}

static void start(CutSearch *search, const CutFigure *figure, const CutWeights *weights)
{
    const int32_t w = search->w, h = search->h;
    search->most_children_each =
        (size_t)search->entry.x * (size_t)(search->sweep.starts_higher ? search->entry.y : 1);
    const size_t beam = (size_t)search->sweep.beam, children = beam * search->most_children_each;
    Arena *arena = search->arena;
    search->tails = ARENA_NEW(arena, CutTail, (size_t)w * (size_t)(h + 1));
    search->beam = ARENA_NEW(arena, CutPartial, beam);
    search->children = ARENA_NEW(arena, CutPartial, children);
    search->skylines = ARENA_NEW(arena, int16_t, beam * (size_t)w);
    search->spare = ARENA_NEW(arena, int16_t, beam * (size_t)w);
    search->channels = ARENA_NEW(arena, int32_t, (size_t)h);
    search->buckets = ARENA_NEW(arena, int32_t, 4 * children);
    for (int32_t x = 0; x < w; x++) {
        CutTail tail = {.first = (int16_t)h};
        search->tails[h * w + x] = tail;
        for (int32_t y = h - 1; y >= 0; y--) {
            const Point at = unturned(search, x, y, 1);
            const uint32_t weight = weights->of[at.y * figure->w + at.x];
            if (weight)
                tail = (CutTail){scrambled(y * w + x), tail.weight + weight, (int16_t)y};
            search->tails[y * w + x] = tail;
        }
        search->skylines[x] = tail.first;
    }
    search->beam[0].left = weights->total;
    search->beam_count = 1;
}

/* Of two partial covers with one skyline it keeps the less crowded. Whole covers all stay. */
static void add_child(CutSearch *search, const CutPartial *child)
{
    if (child->left) {
        const size_t mask = search->bucket_count - 1;
        size_t bucket = (size_t)(child->hash ^ child->tops) & mask;
        for (; search->buckets[bucket]; bucket = (bucket + 1) & mask) {
            CutPartial *twin = &search->children[search->buckets[bucket] - 1];
            if (twin->hash == child->hash && twin->tops == child->tops) {
                if (child->crowding < twin->crowding)
                    *twin = *child;
                return;
            }
        }
        search->buckets[bucket] = search->child_count + 1;
    }
    search->children[search->child_count++] = *child;
}

/* Slides the entry leftwards over column `first`, and adds each place that no other outdoes. */
static void try_edges(CutSearch *search, CutPartial child, int32_t first, int64_t most_left)
{
    const int32_t w = search->w, width = search->entry.x, bottom = child.choice.y + search->entry.y;
    const int16_t *skyline = search->skylines + child.parent * w;
    const CutTail *below = search->tails + bottom * w;
    bool gained = false;
    for (int32_t x = first + width - 1; x > first - width; x--) {
        if (skyline[x] < bottom) {
            const CutTail *tail = &search->tails[skyline[x] * w + x];
            child.left -= tail->weight - below[x].weight;
            child.hash ^= tail->hash ^ below[x].hash;
            gained = true;
        }
        const int32_t last = x + width - 1;
        if (x > first || skyline[last] >= bottom)
            continue; /* it misses `first`, or one further left covers all that it does */
        if (gained && child.left <= most_left) {
            child.choice.x = (int16_t)x;
            add_child(search, &child);
        }
        const CutTail *tail = &search->tails[skyline[last] * w + last];
        child.left += tail->weight - below[last].weight;
        child.hash ^= tail->hash ^ below[last].hash;
        gained = false;
    }
}

/* Counts the earlier entries on each row that the next can reach, and hashes where they start. */
static uint64_t count_channels(const CutSearch *search, CutChoice next)
{
    const int32_t height = search->entry.y, first = next.row - height + 1;
    uint64_t hash = 0;
    memset(search->channels + first, 0, (size_t)(2 * height - 1) * sizeof *search->channels);
    for (CutChoice choice = next; choice.before >= 0 && choice.row + height > first;) {
        choice = search->history.items[choice.before];
        for (int32_t y = max32(choice.y, first); y < choice.y + height; y++)
            search->channels[y]++;
        hash += choice.y + height > first ? scrambled(~choice.y) : 0;
    }
    return hash;
}

static void expand(CutSearch *search, int32_t parent, int64_t most_left)
{
    const int16_t *skyline = search->skylines + parent * search->w;
    int16_t row = INT16_MAX;
    for (int32_t x = 0; x < search->w; x++)
        row = (int16_t)(skyline[x] < row ? skyline[x] : row);
    int32_t first = 0;
    while (skyline[first] != row)
        first++;

    CutPartial child = search->beam[parent];
    child.parent = parent;
    child.choice =
        (CutChoice){(int32_t)search->history.count - search->beam_count + parent, 0, row, row};
    const uint64_t tops =
        is_sideways(search->sweep.direction) ? 0 : count_channels(search, child.choice);
    /* No earlier entry starts lower, so the rows below are no fuller than this one. */
    if (search->channels[row] >= search->sweep.channels)
        return;
    child.crowding += search->channels[row];
    if (!search->sweep.starts_higher) {
        try_edges(search, child, first, most_left);
        return;
    }
    for (int32_t y = row; y > row - search->entry.y && search->channels[y] < search->sweep.channels;
         y--) {
        child.choice.y = (int16_t)y;
        child.tops = tops + scrambled(~y);
        try_edges(search, child, first, most_left);
    }
}

static int32_t count_below(const CutSearch *search, int64_t left)
{
    int32_t count = 0;
    for (int32_t i = 0; i < search->child_count; i++)
        count += search->children[i].left < left;
    return count;
}

/* The weight left by the worst child that the beam has room for. */
static int64_t cutoff(const CutSearch *search)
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

static void keep_best(CutSearch *search)
{
    const int32_t w = search->w;
    const int64_t worst = cutoff(search);
    int32_t ties = search->sweep.beam - count_below(search, worst);
    int16_t *skylines = search->spare;
    search->beam_count = 0;
    for (int32_t i = 0; i < search->child_count; i++) {
        const CutPartial *child = &search->children[i];
        if (child->left > worst || (child->left == worst && ties-- <= 0))
            continue;
        int16_t *skyline = skylines + search->beam_count * w;
        memcpy(skyline, search->skylines + child->parent * w, (size_t)w * sizeof *skyline);
        const CutTail *below = search->tails + (child->choice.y + search->entry.y) * w;
        for (int32_t x = child->choice.x; x < child->choice.x + search->entry.x; x++)
            skyline[x] = (int16_t)max32(skyline[x], below[x].first);
        *LIST_ADD(search->arena, &search->history) = child->choice;
        search->beam[search->beam_count++] = *child;
    }
    search->spare = search->skylines;
    search->skylines = skylines;
}

/* The whole covers among the children, the least crowded first. */
static void collect(CutSearch *search, CutCovers *covers)
{
    covers->corners = ARENA_NEW(search->arena, Point, (size_t)covers->entries * MOST_COVERS);
    for (Point *corner = covers->corners; covers->count < MOST_COVERS; covers->count++) {
        CutPartial *best = NULL;
        for (int32_t i = 0; i < search->child_count; i++) {
            CutPartial *child = &search->children[i];
            if (!child->left && (!best || child->crowding < best->crowding))
                best = child;
        }
        if (!best)
            return;
        best->left = 1;
        for (CutChoice choice = best->choice;; choice = search->history.items[choice.before]) {
            *corner++ = unturned(search, choice.x, choice.y, search->entry.y);
            if (choice.before < 0)
                break;
        }
    }
}

CutCovers cut_sweep(Arena *arena, const CutFigure *figure, const CutWeights *weights,
                    CutSweep sweep)
{
    const bool sideways = is_sideways(sweep.direction);
    CutSearch search = {.arena = arena,
                        .sweep = sweep,
                        .w = sideways ? figure->h : figure->w,
                        .h = sideways ? figure->w : figure->h,
                        .entry =
                            sideways ? (Point){figure->entry.y, figure->entry.x} : figure->entry};
    start(&search, figure, weights);
    CutCovers covers = {.exhaustive = true};
    while (search.beam_count && covers.entries++ < sweep.entries) {
        const size_t most_children = (size_t)search.beam_count * search.most_children_each;
        for (search.bucket_count = 2; search.bucket_count < 2 * most_children;)
            search.bucket_count *= 2;
        memset(search.buckets, 0, search.bucket_count * sizeof *search.buckets);
        search.child_count = 0;
        for (int32_t i = 0; i < search.beam_count; i++)
            expand(&search, i, (sweep.entries - covers.entries) * weights->heaviest);
        if (count_below(&search, 1)) {
            collect(&search, &covers);
            break;
        }
        covers.exhaustive &= search.child_count <= sweep.beam;
        keep_best(&search);
    }
    return covers;
}

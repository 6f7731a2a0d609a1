/*
 * An entry may slide as long as it keeps the pixels that it alone covers. Each in turn goes where
 * its scanlines are least loaded, and then to a pattern that others have or can reach. Ties go to
 * the pattern with the lowest hash, which no position or flip alters, so that frames with a part in
 * common tend to agree on it.
 */
#include "hardware/cut_figure.h"

#include "base/table.h"

typedef struct Pattern {
    uint64_t hash;
    int32_t uses;
    int32_t offers, offered_by; /* entries that can slide to it, and the last of them */
    int32_t census;             /* the one that `offers` is from */
} Pattern;

struct CutSettler {
    const CutFigure *figure;
    uint16_t *cover;     /* entries over each pixel */
    int32_t *load;       /* entries on each row */
    Pattern **by_corner; /* null until asked for */
    Pattern *patterns;
    Table known;
    int32_t census, patterns_used;
};

CutSettler *cut_settler(Arena *arena, const CutFigure *figure)
{
    const size_t area = (size_t)figure->w * (size_t)figure->h;
    CutSettler *settler = ARENA_NEW(arena, CutSettler, 1);
    *settler = (CutSettler){.figure = figure,
                            .cover = ARENA_NEW(arena, uint16_t, area),
                            .load = ARENA_NEW(arena, int32_t, (size_t)figure->h),
                            .by_corner = ARENA_NEW(arena, Pattern *, area),
                            .patterns = ARENA_NEW(arena, Pattern, area),
                            .known = {.arena = arena}};
    return settler;
}

static uint64_t window_hash(const CutFigure *figure, Point corner, bool flip_x, bool flip_y)
{
    const Point size = figure->entry;
    uint64_t hash = 0;
    for (int32_t y = 0; y < size.y; y++) {
        const int32_t from = corner.y + (flip_y ? size.y - 1 - y : y);
        const uint8_t *row = figure->values + from * figure->w + corner.x;
        uint64_t line = 1;
        for (int32_t x = 0; x < size.x; x++)
            line = line * 257 + row[flip_x ? size.x - 1 - x : x];
        hash = (hash ^ hash >> 29 ^ line) * 0x9E3779B97F4A7C15U;
    }
    return hash;
}

static Pattern *pattern_at(CutSettler *settler, Point corner)
{
    const CutFigure *figure = settler->figure;
    const size_t place = (size_t)corner.y * (size_t)figure->w + (size_t)corner.x;
    if (!settler->by_corner[place]) {
        uint64_t *least = &settler->patterns[place].hash;
        *least = UINT64_MAX;
        for (int flip = 0; flip < (figure->flips ? 4 : 1); flip++) {
            const uint64_t hash = window_hash(figure, corner, flip & 1, flip & 2);
            *least = hash < *least ? hash : *least;
        }
        const Bytes key = {(const uint8_t *)least, sizeof *least};
        settler->by_corner[place] =
            &settler->patterns[table_put_hashed(&settler->known, key, hash_bytes(key), place)];
    }
    return settler->by_corner[place];
}

/* Lays an entry down, or with a `change` of -1 lifts it. */
static void lay(CutSettler *settler, Point corner, int32_t change)
{
    const Point size = settler->figure->entry;
    for (int32_t y = corner.y; y < corner.y + size.y; y++) {
        uint16_t *row = settler->cover + y * settler->figure->w + corner.x;
        for (int32_t x = 0; x < size.x; x++)
            row[x] = (uint16_t)(row[x] + change);
        settler->load[y] += change;
    }
    Pattern *pattern = pattern_at(settler, corner);
    settler->patterns_used += (pattern->uses + change > 0) - (pattern->uses > 0);
    pattern->uses += change;
}

/* The corners that an entry can slide to: none if the others cover all its pixels. */
static Rect slack(const CutSettler *settler, Point corner)
{
    const CutFigure *figure = settler->figure;
    const Point size = figure->entry;
    Point low = {INT32_MAX, INT32_MAX}, high = {-1, -1};
    for (int32_t y = corner.y; y < corner.y + size.y; y++) {
        for (int32_t x = corner.x; x < corner.x + size.x; x++) {
            if (figure->needed[y * figure->w + x] && settler->cover[y * figure->w + x] == 1) {
                low = (Point){min32(low.x, x), min32(low.y, y)};
                high = (Point){max32(high.x, x), y};
            }
        }
    }
    if (high.x < 0)
        return (Rect){0};
    const Point first = {high.x + 1 - size.x, high.y + 1 - size.y};
    return (Rect){first.x, first.y, low.x + 1 - first.x, low.y + 1 - first.y};
}

static int32_t peak(const CutSettler *settler, int32_t top, int32_t rows)
{
    int32_t most = 0;
    for (int32_t y = top; y < top + rows; y++)
        most = max32(most, settler->load[y]);
    return most;
}

/* One row at the peak outweighs all the entry's rows below it. */
static int64_t strain(const CutSettler *settler, int32_t top, int32_t highest)
{
    int64_t sum = 0;
    for (int32_t y = top; y < top + settler->figure->entry.y; y++)
        sum += (int64_t)1 << 6 * max32(settler->load[y] - highest + 6, 0);
    return sum;
}

static void relieve(CutSettler *settler, Point *corner, Rect room)
{
    lay(settler, *corner, -1);
    const int32_t highest = peak(settler, room.y, room.h + settler->figure->entry.y - 1);
    int64_t least = strain(settler, corner->y, highest);
    for (int32_t y = room.y; y < room.y + room.h; y++) {
        const int64_t here = strain(settler, y, highest);
        if (here <= least) {
            least = here;
            corner->y = y;
        }
    }
    lay(settler, *corner, 1);
}

static void count_offers(CutSettler *settler, const Point *corners, int32_t count)
{
    settler->census++;
    for (int32_t i = 0; i < count; i++) {
        const Rect room = slack(settler, corners[i]);
        for (int32_t y = room.y; y < room.y + room.h; y++) {
            for (int32_t x = room.x; x < room.x + room.w; x++) {
                Pattern *pattern = pattern_at(settler, (Point){x, y});
                if (pattern->census != settler->census)
                    pattern->offers = 1;
                else if (pattern->offered_by != i)
                    pattern->offers++;
                pattern->census = settler->census;
                pattern->offered_by = i;
            }
        }
    }
}

static int32_t offers(const CutSettler *settler, const Pattern *pattern)
{
    return pattern->census == settler->census ? pattern->offers : 1;
}

static bool is_likelier(const CutSettler *settler, const Pattern *a, const Pattern *b)
{
    if (a->uses != b->uses)
        return a->uses > b->uses;
    if (offers(settler, a) != offers(settler, b))
        return offers(settler, a) > offers(settler, b);
    return a->hash < b->hash;
}

static void share(CutSettler *settler, Point *corner, int32_t most_load)
{
    const Rect room = slack(settler, *corner);
    lay(settler, *corner, -1);
    for (int32_t y = room.y; y < room.y + room.h; y++) {
        if (peak(settler, y, settler->figure->entry.y) >= most_load)
            continue;
        for (Point at = {room.x, y}; at.x < room.x + room.w; at.x++) {
            if (is_likelier(settler, pattern_at(settler, at), pattern_at(settler, *corner)))
                *corner = at;
        }
    }
    lay(settler, *corner, 1);
}

CutScore cut_settle(CutSettler *settler, Point *corners, int32_t count)
{
    enum { ROUNDS = 2 };
    for (int32_t i = 0; i < count; i++)
        lay(settler, corners[i], 1);
    for (int round = 0; round < ROUNDS; round++) {
        for (int32_t i = count - 1; i >= 0; i--) {
            const Rect room = slack(settler, corners[i]);
            if (rect_is_empty(room)) {
                lay(settler, corners[i], -1);
                corners[i] = corners[--count];
            } else if (room.h > 1) {
                relieve(settler, &corners[i], room);
            }
        }
    }
    const int32_t load = peak(settler, 0, settler->figure->h);
    count_offers(settler, corners, count);
    for (int round = 0; round < ROUNDS; round++) {
        for (int32_t i = 0; i < count; i++)
            share(settler, &corners[i], load);
    }
    const CutScore score = {count, peak(settler, 0, settler->figure->h), settler->patterns_used};
    for (int32_t i = 0; i < count; i++)
        lay(settler, corners[i], -1);
    return score;
}

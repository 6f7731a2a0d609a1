/*
 * Improves a cover without adding entries. An entry can slide as long as it keeps the pixels that
 * it alone covers; that is its slack. First each slides up or down to where its scanlines use the
 * fewest channels. Then each slides to a pattern that other entries have or could slide to, so that
 * the pattern is stored once. Ties go to the lowest hash, which no position or flip alters, so that
 * frames with pixels in common tend to agree.
 */
#include "hardware/cut_figure.h"

#include "base/table.h"

typedef struct CutPattern {
    uint64_t hash;
    int32_t uses;
    int32_t reachers, last_reacher; /* how many entries can slide to it, and the last one counted */
    int32_t cover_number; /* the cover that those were counted for; older counts are stale */
} CutPattern;

struct CutSlider {
    const CutFigure *figure;
    uint16_t *overlaps;     /* entries over each pixel */
    int32_t *channels;      /* in use on each row */
    CutPattern **by_corner; /* null until asked for */
    CutPattern *patterns;
    Table known;
    int32_t cover_number, patterns_used;
};

CutSlider *cut_slider(Arena *arena, const CutFigure *figure)
{
    const size_t area = (size_t)figure->w * (size_t)figure->h;
    CutSlider *slider = ARENA_NEW(arena, CutSlider, 1);
    *slider = (CutSlider){.figure = figure,
                          .overlaps = ARENA_NEW(arena, uint16_t, area),
                          .channels = ARENA_NEW(arena, int32_t, (size_t)figure->h),
                          .by_corner = ARENA_NEW(arena, CutPattern *, area),
                          .patterns = ARENA_NEW(arena, CutPattern, area),
                          .known = {.arena = arena}};
    return slider;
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

static CutPattern *pattern_at(CutSlider *slider, Point corner)
{
    const CutFigure *figure = slider->figure;
    const size_t place = (size_t)corner.y * (size_t)figure->w + (size_t)corner.x;
    if (!slider->by_corner[place]) {
        uint64_t *least = &slider->patterns[place].hash;
        *least = UINT64_MAX;
        for (int flip = 0; flip < (figure->flips ? 4 : 1); flip++) {
            const uint64_t hash = window_hash(figure, corner, flip & 1, flip & 2);
            *least = hash < *least ? hash : *least;
        }
        const Bytes key = {(const uint8_t *)least, sizeof *least};
        slider->by_corner[place] =
            &slider->patterns[table_put_hashed(&slider->known, key, hash_bytes(key), place)];
    }
    return slider->by_corner[place];
}

/* Adds an entry to the counts, or with a `change` of -1 takes it out. */
static void count_entry(CutSlider *slider, Point corner, int32_t change)
{
    const Point size = slider->figure->entry;
    for (int32_t y = corner.y; y < corner.y + size.y; y++) {
        uint16_t *row = slider->overlaps + y * slider->figure->w + corner.x;
        for (int32_t x = 0; x < size.x; x++)
            row[x] = (uint16_t)(row[x] + change);
        slider->channels[y] += change;
    }
    CutPattern *pattern = pattern_at(slider, corner);
    slider->patterns_used += (pattern->uses + change > 0) - (pattern->uses > 0);
    pattern->uses += change;
}

/* The corners that an entry can slide to: none if the others cover all its pixels. */
static Rect slack(const CutSlider *slider, Point corner)
{
    const CutFigure *figure = slider->figure;
    const Point size = figure->entry;
    Point low = {INT32_MAX, INT32_MAX}, high = {-1, -1};
    for (int32_t y = corner.y; y < corner.y + size.y; y++) {
        for (int32_t x = corner.x; x < corner.x + size.x; x++) {
            if (figure->needed[y * figure->w + x] && slider->overlaps[y * figure->w + x] == 1) {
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

static int32_t peak(const CutSlider *slider, int32_t top, int32_t rows)
{
    int32_t most = 0;
    for (int32_t y = top; y < top + rows; y++)
        most = max32(most, slider->channels[y]);
    return most;
}

/* A row counts 64 times as much as one with a channel fewer, so the fullest rows decide. */
static int64_t congestion(const CutSlider *slider, int32_t top, int32_t highest)
{
    int64_t sum = 0;
    for (int32_t y = top; y < top + slider->figure->entry.y; y++)
        sum += (int64_t)1 << 6 * max32(slider->channels[y] - highest + 6, 0);
    return sum;
}

static void slide_to_emptier_rows(CutSlider *slider, Point *corner, Rect room)
{
    count_entry(slider, *corner, -1);
    const int32_t highest = peak(slider, room.y, room.h + slider->figure->entry.y - 1);
    int64_t least = congestion(slider, corner->y, highest);
    for (int32_t y = room.y; y < room.y + room.h; y++) {
        const int64_t here = congestion(slider, y, highest);
        if (here <= least) {
            least = here;
            corner->y = y;
        }
    }
    count_entry(slider, *corner, 1);
}

static void count_reachers(CutSlider *slider, const Point *corners, int32_t count)
{
    slider->cover_number++;
    for (int32_t i = 0; i < count; i++) {
        const Rect room = slack(slider, corners[i]);
        for (int32_t y = room.y; y < room.y + room.h; y++) {
            for (int32_t x = room.x; x < room.x + room.w; x++) {
                CutPattern *pattern = pattern_at(slider, (Point){x, y});
                if (pattern->cover_number != slider->cover_number)
                    pattern->reachers = 1;
                else if (pattern->last_reacher != i)
                    pattern->reachers++;
                pattern->cover_number = slider->cover_number;
                pattern->last_reacher = i;
            }
        }
    }
}

static int32_t reachers(const CutSlider *slider, const CutPattern *pattern)
{
    return pattern->cover_number == slider->cover_number ? pattern->reachers : 1;
}

/* Whether `a` is the likelier to be shared. */
static bool is_likelier(const CutSlider *slider, const CutPattern *a, const CutPattern *b)
{
    if (a->uses != b->uses)
        return a->uses > b->uses;
    if (reachers(slider, a) != reachers(slider, b))
        return reachers(slider, a) > reachers(slider, b);
    return a->hash < b->hash;
}

static void slide_to_shared_pattern(CutSlider *slider, Point *corner, int32_t most_channels)
{
    const Rect room = slack(slider, *corner);
    count_entry(slider, *corner, -1);
    for (int32_t y = room.y; y < room.y + room.h; y++) {
        if (peak(slider, y, slider->figure->entry.y) >= most_channels)
            continue;
        for (Point at = {room.x, y}; at.x < room.x + room.w; at.x++) {
            if (is_likelier(slider, pattern_at(slider, at), pattern_at(slider, *corner)))
                *corner = at;
        }
    }
    count_entry(slider, *corner, 1);
}

CutScore cut_slide(CutSlider *slider, Point *corners, int32_t count)
{
    enum { ROUNDS = 2 };
    for (int32_t i = 0; i < count; i++)
        count_entry(slider, corners[i], 1);
    for (int round = 0; round < ROUNDS; round++) {
        for (int32_t i = count - 1; i >= 0; i--) {
            const Rect room = slack(slider, corners[i]);
            if (rect_is_empty(room)) {
                count_entry(slider, corners[i], -1);
                corners[i] = corners[--count];
            } else if (room.h > 1) {
                slide_to_emptier_rows(slider, &corners[i], room);
            }
        }
    }
    const int32_t channels = peak(slider, 0, slider->figure->h);
    count_reachers(slider, corners, count);
    for (int round = 0; round < ROUNDS; round++) {
        for (int32_t i = 0; i < count; i++)
            slide_to_shared_pattern(slider, &corners[i], channels);
    }
    const CutScore score = {count, peak(slider, 0, slider->figure->h), slider->patterns_used};
    for (int32_t i = 0; i < count; i++)
        count_entry(slider, corners[i], -1);
    return score;
}

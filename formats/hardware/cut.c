/* Runs the cutter's stages on each region of a layer, and keeps the best cover. */
#include "hardware/cut_figure.h"

#include <stdlib.h>
#include <string.h>

enum {
    REGION = 256,      /* pixels a side, at most, so that time is linear in the area */
    FIRST_BEAM = 16,   /* for the sweeps that every figure gets */
    WIDE_BUDGET = 6000 /* the beam times the entries, for sweeps that try to beat those */
};

typedef struct CutBest {
    Arena *arena;
    const CutFigure *figure;
    CutWeights weights;
    CutSlider *slider;
    CutScore score; /* of the best cover so far */
    Point *corners;
    int32_t fewest; /* no cover has fewer entries */
} CutBest;

typedef struct CutJob {
    Arena *arena, *scratch;
    CutLayer layer;
    Point entry;
    bool flips;
    uint8_t *needed; /* the layer, less what is covered */
    LIST(Rect) entries;
} CutJob;

static bool is_better(CutScore a, CutScore b)
{
    if (a.entries != b.entries)
        return a.entries < b.entries;
    return a.channels != b.channels ? a.channels < b.channels : a.patterns < b.patterns;
}

/* Returns whether the sweep improved on the best cover. */
static bool try_sweep(CutBest *best_yet, CutSweep sweep)
{
    const CutScore before = best_yet->score;
    const CutCovers covers =
        cut_sweep(best_yet->arena, best_yet->figure, &best_yet->weights, sweep);
    for (int32_t i = 0; i < covers.count; i++) {
        Point *corners = covers.corners + i * covers.entries;
        const CutScore score = cut_slide(best_yet->slider, corners, covers.entries);
        if (is_better(score, best_yet->score)) {
            best_yet->score = score;
            best_yet->corners = corners;
        }
    }
    if (covers.exhaustive && sweep.channels == INT32_MAX)
        best_yet->fewest = best_yet->score.entries;
    return is_better(best_yet->score, before);
}

/* No cover has fewer than the widest row needs by itself. */
static int32_t least_channels(const CutFigure *figure)
{
    int32_t most = 0;
    for (int32_t y = 0; y < figure->h; y++) {
        int32_t channels = 0;
        for (int32_t x = 0; x < figure->w; x++) {
            if (figure->needed[y * figure->w + x]) {
                channels++;
                x += figure->entry.x - 1;
            }
        }
        most = max32(most, channels);
    }
    return most;
}

static void lower_channels(CutBest *best_yet, CutSweep sweep, int32_t least)
{
    do {
        sweep.entries = best_yet->score.entries;
        sweep.channels = best_yet->score.channels - 1;
    } while (sweep.channels >= least && try_sweep(best_yet, sweep));
}

static CutBest best_cover(Arena *arena, const CutFigure *figure)
{
    CutBest best_yet = {.arena = arena,
                        .figure = figure,
                        .weights = cut_weights(arena, figure),
                        .slider = cut_slider(arena, figure),
                        .score = {.entries = figure->w * figure->h}};
    const CutScore *best = &best_yet.score;
    best_yet.fewest = (int32_t)((best_yet.weights.total - 1) / best_yet.weights.heaviest + 1);
    for (CutDirection direction = CUT_DOWN; direction < CUT_DIRECTIONS; direction++)
        try_sweep(&best_yet, (CutSweep){direction, FIRST_BEAM, best->entries, INT32_MAX, false});
    const int32_t beam = max32(WIDE_BUDGET / max32(best->entries, 8), 2 * FIRST_BEAM);
    for (CutDirection direction = CUT_DOWN;
         direction < CUT_DIRECTIONS && best->entries > best_yet.fewest; direction++)
        try_sweep(&best_yet, (CutSweep){direction, beam, best->entries - 1, INT32_MAX, false});
    const int32_t channels = least_channels(figure);
    for (CutDirection direction = CUT_DOWN; direction <= CUT_UP; direction++)
        lower_channels(&best_yet, (CutSweep){.direction = direction, .beam = beam / 2}, channels);
    const int32_t narrow_beam = max32(beam / figure->entry.y, 1);
    lower_channels(&best_yet, (CutSweep){.beam = narrow_beam, .starts_higher = true}, channels);
    return best_yet;
}

static Rect occupied_box(const CutLayer *layer, Rect within)
{
    Rect box = {0};
    within = rect_intersection(within, (Rect){0, 0, layer->w, layer->h});
    for (int32_t y = within.y; y < within.y + within.h; y++) {
        for (int32_t x = within.x; x < within.x + within.w; x++) {
            if (layer->pixels[y * layer->w + x])
                box = rect_union(box, (Rect){x, y, 1, 1});
        }
    }
    return box;
}

static void cut_region(CutJob *job, Rect region)
{
    const Rect whole = {0, 0, job->layer.w, job->layer.h};
    const Rect box = occupied_box(&(CutLayer){whole.w, whole.h, job->needed}, region);
    if (rect_is_empty(box))
        return;
    const Point size = job->entry;
    const Rect padded = {box.x - size.x + 1, box.y - size.y + 1, box.w + 2 * (size.x - 1),
                         box.h + 2 * (size.y - 1)};
    const size_t area = (size_t)padded.w * (size_t)padded.h;
    const CutFigure figure = {.w = padded.w,
                              .h = padded.h,
                              .entry = size,
                              .flips = job->flips,
                              .values = ARENA_NEW(job->scratch, uint8_t, area),
                              .needed = ARENA_NEW(job->scratch, bool, area)};
    const Rect seen = rect_intersection(padded, whole);
    for (int32_t y = seen.y; y < seen.y + seen.h; y++) {
        for (int32_t x = seen.x; x < seen.x + seen.w; x++) {
            const int32_t from = y * whole.w + x, to = (y - padded.y) * padded.w + x - padded.x;
            figure.values[to] = job->layer.pixels[from];
            figure.needed[to] = job->needed[from] && rect_contains(box, (Rect){x, y, 1, 1});
        }
    }
    const CutBest best = best_cover(job->scratch, &figure);
    for (int32_t i = 0; i < best.score.entries; i++) {
        const Rect entry = rect_moved((Rect){padded.x, padded.y, size.x, size.y}, best.corners[i].x,
                                      best.corners[i].y);
        *LIST_ADD(job->arena, &job->entries) = entry;
        const Rect covered = rect_intersection(entry, whole);
        for (int32_t y = covered.y; y < covered.y + covered.h; y++)
            memset(job->needed + y * whole.w + covered.x, 0, (size_t)covered.w);
    }
    arena_clear(job->scratch);
}

static CutEntries cut_regions(Arena *arena, const CutLayer *layer, Point entry, bool flips)
{
    const size_t area = (size_t)layer->w * (size_t)layer->h;
    CutJob job = {.arena = arena,
                  .scratch = arena_child(arena),
                  .layer = *layer,
                  .entry = entry,
                  .flips = flips,
                  .needed = arena_copy(arena, layer->pixels, area)};
    const Point region = {REGION - REGION % entry.x, REGION - REGION % entry.y};
    for (int32_t y = 0; y < layer->h; y += region.y) {
        for (int32_t x = 0; x < layer->w; x += region.x)
            cut_region(&job, (Rect){x, y, region.x, region.y});
    }
    return (CutEntries){job.entries.items, job.entries.count};
}

/* Bit 0 of `flip` mirrors across and bit 1 down, within a box of `size`. */
static Rect flipped(Rect rect, Point size, int flip)
{
    rect.x = flip & 1 ? size.x - rect.x - rect.w : rect.x;
    rect.y = flip & 2 ? size.y - rect.y - rect.h : rect.y;
    return rect;
}

static CutLayer flipped_copy(Arena *arena, const CutLayer *layer, Rect box, int flip)
{
    uint8_t *values = ARENA_NEW(arena, uint8_t, (size_t)box.w * (size_t)box.h);
    for (int32_t y = 0; y < box.h; y++) {
        for (int32_t x = 0; x < box.w; x++) {
            const Rect from = flipped((Rect){x, y, 1, 1}, (Point){box.w, box.h}, flip);
            values[y * box.w + x] = layer->pixels[(box.y + from.y) * layer->w + box.x + from.x];
        }
    }
    return (CutLayer){box.w, box.h, values};
}

static int compare_entries(const void *first, const void *second)
{
    const Rect *a = first, *b = second;
    return a->y != b->y ? a->y - b->y : a->x - b->x;
}

CutEntries cut_layer(Arena *arena, const CutRule *rule, const CutLayer *layer)
{
    const Point entry = {rule->w, rule->h};
    const Rect box = occupied_box(layer, (Rect){0, 0, layer->w, layer->h});
    if (rect_is_empty(box))
        return (CutEntries){0};

    /* A figure and its mirror images are all cut as one of them, and so share every pattern. */
    CutLayer figure = flipped_copy(arena, layer, box, 0);
    int chosen = 0;
    for (int flip = 1; rule->flips && flip < 4; flip++) {
        const CutLayer image = flipped_copy(arena, layer, box, flip);
        if (memcmp(image.pixels, figure.pixels, (size_t)box.w * (size_t)box.h) < 0) {
            figure = image;
            chosen = flip;
        }
    }
    const CutEntries cut = entry.y ? cut_regions(arena, &figure, entry, rule->flips)
                                   : cut_tall(arena, &figure, entry.x);
    for (size_t i = 0; i < cut.count; i++)
        cut.entries[i] =
            rect_moved(flipped(cut.entries[i], (Point){box.w, box.h}, chosen), box.x, box.y);
    if (cut.count > 1)
        qsort(cut.entries, cut.count, sizeof *cut.entries, compare_entries);
    return cut;
}

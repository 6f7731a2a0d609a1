/*
 * The fewest entries are a set cover. cut_prices.c bounds it from below and prices the pixels,
 * cut_sweep.c searches for covers by those prices, and cut_settle.c spends each cover's slack on
 * scanlines and patterns. This file runs the sweeps and keeps the best. A large layer is cut a
 * block at a time, so that time is linear in its area.
 */
#include "hardware/cut_figure.h"

#include <stdlib.h>
#include <string.h>

enum {
    BLOCK = 256,      /* pixels a side, at most */
    FIRST_BEAM = 16,  /* for the sweeps that every figure gets */
    WIDE_STEPS = 6000 /* the beam times the entries, where those leave a doubt */
};

typedef struct Contest {
    Arena *arena;
    const CutFigure *figure;
    CutPrices prices;
    CutSettler *settler;
    CutScore score; /* of the best cover so far */
    Point *corners;
    int32_t fewest; /* no cover has fewer entries */
} Contest;

typedef struct Cutter {
    Arena *arena, *scratch;
    CutLayer layer;
    Point entry;
    bool flips;
    uint8_t *needed; /* the layer, less what is covered */
    LIST(Rect) entries;
} Cutter;

static bool is_better(CutScore a, CutScore b)
{
    if (a.entries != b.entries)
        return a.entries < b.entries;
    return a.load != b.load ? a.load < b.load : a.patterns < b.patterns;
}

/* Returns whether the sweep improved on the best cover. */
static bool compete(Contest *contest, CutSweep sweep)
{
    const CutScore before = contest->score;
    const CutCovers covers = cut_sweep(contest->arena, contest->figure, &contest->prices, sweep);
    for (int32_t i = 0; i < covers.count; i++) {
        Point *corners = covers.corners + i * covers.entries;
        const CutScore score = cut_settle(contest->settler, corners, covers.entries);
        if (is_better(score, contest->score)) {
            contest->score = score;
            contest->corners = corners;
        }
    }
    if (covers.exhaustive && sweep.load == INT32_MAX)
        contest->fewest = contest->score.entries;
    return is_better(contest->score, before);
}

/* The entries that the widest row needs by itself. */
static int32_t least_load(const CutFigure *figure)
{
    int32_t most = 0;
    for (int32_t y = 0; y < figure->h; y++) {
        int32_t load = 0;
        for (int32_t x = 0; x < figure->w; x++) {
            if (figure->needed[y * figure->w + x]) {
                load++;
                x += figure->entry.x - 1;
            }
        }
        most = max32(most, load);
    }
    return most;
}

static void lower_load(Contest *contest, CutSweep sweep, int32_t least)
{
    do {
        sweep.entries = contest->score.entries;
        sweep.load = contest->score.load - 1;
    } while (sweep.load >= least && compete(contest, sweep));
}

static Contest best_cover(Arena *arena, const CutFigure *figure)
{
    Contest contest = {.arena = arena,
                       .figure = figure,
                       .prices = cut_prices(arena, figure),
                       .settler = cut_settler(arena, figure),
                       .score = {.entries = figure->w * figure->h}};
    const CutScore *best = &contest.score;
    contest.fewest = (int32_t)((contest.prices.total - 1) / contest.prices.dearest + 1);
    for (CutWay way = CUT_DOWN; way < CUT_WAYS; way++)
        compete(&contest, (CutSweep){way, FIRST_BEAM, best->entries, INT32_MAX, false});
    const int32_t beam = max32(WIDE_STEPS / max32(best->entries, 8), 2 * FIRST_BEAM);
    for (CutWay way = CUT_DOWN; way < CUT_WAYS && best->entries > contest.fewest; way++)
        compete(&contest, (CutSweep){way, beam, best->entries - 1, INT32_MAX, false});
    const int32_t load = least_load(figure);
    for (CutWay way = CUT_DOWN; way <= CUT_UP; way++)
        lower_load(&contest, (CutSweep){.way = way, .beam = beam / 2}, load);
    const int32_t lifting_beam = max32(beam / figure->entry.y, 1);
    lower_load(&contest, (CutSweep){.beam = lifting_beam, .lifts = true}, load);
    return contest;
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

static void cut_block(Cutter *cutter, Rect block)
{
    const Rect whole = {0, 0, cutter->layer.w, cutter->layer.h};
    const Rect box = occupied_box(&(CutLayer){whole.w, whole.h, cutter->needed}, block);
    if (rect_is_empty(box))
        return;
    const Point size = cutter->entry;
    const Rect frame = {box.x - size.x + 1, box.y - size.y + 1, box.w + 2 * (size.x - 1),
                        box.h + 2 * (size.y - 1)};
    const size_t area = (size_t)frame.w * (size_t)frame.h;
    const CutFigure figure = {.w = frame.w,
                              .h = frame.h,
                              .entry = size,
                              .flips = cutter->flips,
                              .values = ARENA_NEW(cutter->scratch, uint8_t, area),
                              .needed = ARENA_NEW(cutter->scratch, bool, area)};
    const Rect seen = rect_intersection(frame, whole);
    for (int32_t y = seen.y; y < seen.y + seen.h; y++) {
        for (int32_t x = seen.x; x < seen.x + seen.w; x++) {
            const int32_t from = y * whole.w + x, to = (y - frame.y) * frame.w + x - frame.x;
            figure.values[to] = cutter->layer.pixels[from];
            figure.needed[to] = cutter->needed[from] && rect_contains(box, (Rect){x, y, 1, 1});
        }
    }
    const Contest best = best_cover(cutter->scratch, &figure);
    for (int32_t i = 0; i < best.score.entries; i++) {
        const Rect entry = rect_moved((Rect){frame.x, frame.y, size.x, size.y}, best.corners[i].x,
                                      best.corners[i].y);
        *LIST_ADD(cutter->arena, &cutter->entries) = entry;
        const Rect covered = rect_intersection(entry, whole);
        for (int32_t y = covered.y; y < covered.y + covered.h; y++)
            memset(cutter->needed + y * whole.w + covered.x, 0, (size_t)covered.w);
    }
    arena_clear(cutter->scratch);
}

static CutEntries cut_blocks(Arena *arena, const CutLayer *layer, Point entry, bool flips)
{
    const size_t area = (size_t)layer->w * (size_t)layer->h;
    Cutter cutter = {.arena = arena,
                     .scratch = arena_child(arena),
                     .layer = *layer,
                     .entry = entry,
                     .flips = flips,
                     .needed = arena_copy(arena, layer->pixels, area)};
    const Point block = {BLOCK - BLOCK % entry.x, BLOCK - BLOCK % entry.y};
    for (int32_t y = 0; y < layer->h; y += block.y) {
        for (int32_t x = 0; x < layer->w; x += block.x)
            cut_block(&cutter, (Rect){x, y, block.x, block.y});
    }
    return (CutEntries){cutter.entries.items, cutter.entries.count};
}

/* Bit 0 of `flip` mirrors across and bit 1 down, within a box of `size`. */
static Rect flipped(Rect rect, Point size, int flip)
{
    rect.x = flip & 1 ? size.x - rect.x - rect.w : rect.x;
    rect.y = flip & 2 ? size.y - rect.y - rect.h : rect.y;
    return rect;
}

static CutLayer flipped_part(Arena *arena, const CutLayer *layer, Rect box, int flip)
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
    CutLayer figure = flipped_part(arena, layer, box, 0);
    int chosen = 0;
    for (int flip = 1; rule->flips && flip < 4; flip++) {
        const CutLayer image = flipped_part(arena, layer, box, flip);
        if (memcmp(image.pixels, figure.pixels, (size_t)box.w * (size_t)box.h) < 0) {
            figure = image;
            chosen = flip;
        }
    }
    const CutEntries cut = entry.y ? cut_blocks(arena, &figure, entry, rule->flips)
                                   : cut_tall(arena, &figure, entry.x);
    for (size_t i = 0; i < cut.count; i++)
        cut.entries[i] =
            rect_moved(flipped(cut.entries[i], (Point){box.w, box.h}, chosen), box.x, box.y);
    if (cut.count > 1)
        qsort(cut.entries, cut.count, sizeof *cut.entries, compare_entries);
    return cut;
}

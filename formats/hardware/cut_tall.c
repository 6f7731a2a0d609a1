/*
 * Cuts a figure for a chip whose entries are as tall as needed, so that each takes some whole
 * columns. Working from the right, it finds for each column the best cut of all that lies from
 * there on: the fewest entries, and then the fewest rows. Each border between two entries then
 * moves to where the fewest channels are needed, and each entry gives up the end rows that an
 * overlapping neighbour shows anyway.
 */
#include "hardware/cut_figure.h"

/* The best cut of the columns from one on. */
typedef struct CutSuffix {
    int32_t entries, rows;
    int32_t next; /* the column after its first entry */
} CutSuffix;

typedef struct CutColumns {
    const CutLayer *layer;
    int32_t width;
    Rect *columns;     /* the box of each one's pixels */
    int32_t *channels; /* in use on each row */
} CutColumns;

static Rect columns_box(const CutColumns *tall, int32_t from, int32_t to)
{
    Rect box = {0};
    for (int32_t x = from; x < to; x++)
        box = rect_union(box, tall->columns[x]);
    return box;
}

static CutEntries fewest_rows(Arena *arena, const CutColumns *tall)
{
    const int32_t w = tall->layer->w;
    CutSuffix *best = ARENA_NEW(arena, CutSuffix, (size_t)w + 1);
    for (int32_t x = w - 1; x >= 0; x--) {
        best[x] = best[x + 1];
        if (rect_is_empty(tall->columns[x]))
            continue;
        best[x].entries = INT32_MAX;
        for (int32_t to = x + 1; to <= min32(x + tall->width, w); to++) {
            const CutSuffix trial = {best[to].entries + 1,
                                     best[to].rows + columns_box(tall, x, to).h, to};
            if (trial.entries < best[x].entries ||
                (trial.entries == best[x].entries && trial.rows <= best[x].rows))
                best[x] = trial;
        }
    }
    CutEntries cut = {ARENA_NEW(arena, Rect, (size_t)best[0].entries), 0};
    for (int32_t x = 0; best[x].entries; x = best[x].next)
        cut.entries[cut.count++] = columns_box(tall, x, best[x].next);
    return cut;
}

static void count_entry(const CutColumns *tall, Rect box, int32_t change)
{
    for (int32_t y = box.y; y < box.y + box.h; y++)
        tall->channels[y] += change;
}

static bool has_row(Rect box, int32_t y)
{
    return y >= box.y && y < box.y + box.h;
}

/* Orders two more entries by the most channels on any row, and then by their rows. */
static int64_t pair_cost(const CutColumns *tall, Rect a, Rect b)
{
    int32_t peak = 0;
    for (int32_t y = 0; y < tall->layer->h; y++)
        peak = max32(peak, tall->channels[y] + has_row(a, y) + has_row(b, y));
    return ((int64_t)peak << 32) + a.h + b.h;
}

static void move_border(const CutColumns *tall, Rect *pair)
{
    const int32_t from = pair[0].x, to = pair[1].x + pair[1].w;
    count_entry(tall, pair[0], -1);
    count_entry(tall, pair[1], -1);
    int64_t least = pair_cost(tall, pair[0], pair[1]);
    for (int32_t border = to - tall->width; border <= from + tall->width; border++) {
        const Rect left = columns_box(tall, from, border), right = columns_box(tall, border, to);
        const int64_t cost = pair_cost(tall, left, right);
        if (cost < least) {
            least = cost;
            pair[0] = left;
            pair[1] = right;
        }
    }
    count_entry(tall, pair[0], 1);
    count_entry(tall, pair[1], 1);
}

static bool needs_row(const CutLayer *layer, CutEntries cut, size_t index, int32_t y)
{
    const Rect *entry = &cut.entries[index];
    for (int32_t x = entry->x; x < min32(entry->x + entry->w, layer->w); x++) {
        const Rect pixel = {x, y, 1, 1};
        if (layer->pixels[y * layer->w + x] && !(index && rect_contains(entry[-1], pixel)) &&
            !(index + 1 < cut.count && rect_contains(entry[1], pixel)))
            return true;
    }
    return false;
}

CutEntries cut_tall(Arena *arena, const CutLayer *layer, int32_t width)
{
    const CutColumns tall = {layer, width, ARENA_NEW(arena, Rect, (size_t)layer->w),
                             ARENA_NEW(arena, int32_t, (size_t)layer->h)};
    for (int32_t y = 0; y < layer->h; y++) {
        for (int32_t x = 0; x < layer->w; x++) {
            if (layer->pixels[y * layer->w + x])
                tall.columns[x] = rect_union(tall.columns[x], (Rect){x, y, 1, 1});
        }
    }
    const CutEntries cut = fewest_rows(arena, &tall);
    for (size_t i = 0; i < cut.count; i++)
        count_entry(&tall, cut.entries[i], 1);
    for (size_t i = 1; i < cut.count; i++)
        move_border(&tall, &cut.entries[i - 1]);
    for (size_t i = 0; i < cut.count; i++)
        cut.entries[i].w = width;
    for (size_t i = 0; i < cut.count; i++) {
        /* The count is least, so some row is needed. */
        Rect *entry = &cut.entries[i];
        for (; !needs_row(layer, cut, i, entry->y); entry->y++)
            entry->h--;
        while (!needs_row(layer, cut, i, entry->y + entry->h - 1))
            entry->h--;
    }
    return cut;
}

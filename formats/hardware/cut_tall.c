/*
 * Entries of any height: each takes a run of whole columns. The shortest path over the columns
 * gives the fewest entries and then the fewest rows. The borders then move wherever that lowers the
 * scanline load, and each entry gives up the end rows that a neighbour's overlap shows.
 */
#include "hardware/cut_figure.h"

typedef struct Route {
    int32_t entries, rows;
    int32_t next; /* the column after the first run */
} Route;

typedef struct Tall {
    const CutLayer *layer;
    int32_t width;
    Rect *columns; /* the box of each one's pixels */
    int32_t *load;
} Tall;

static Rect run_box(const Tall *tall, int32_t from, int32_t to)
{
    Rect box = {0};
    for (int32_t x = from; x < to; x++)
        box = rect_union(box, tall->columns[x]);
    return box;
}

static CutEntries fewest_rows(Arena *arena, const Tall *tall)
{
    const int32_t w = tall->layer->w;
    Route *routes = ARENA_NEW(arena, Route, (size_t)w + 1);
    for (int32_t x = w - 1; x >= 0; x--) {
        routes[x] = routes[x + 1];
        if (rect_is_empty(tall->columns[x]))
            continue;
        routes[x].entries = INT32_MAX;
        for (int32_t to = x + 1; to <= min32(x + tall->width, w); to++) {
            const Route route = {routes[to].entries + 1, routes[to].rows + run_box(tall, x, to).h,
                                 to};
            if (route.entries < routes[x].entries ||
                (route.entries == routes[x].entries && route.rows <= routes[x].rows))
                routes[x] = route;
        }
    }
    CutEntries cut = {ARENA_NEW(arena, Rect, (size_t)routes[0].entries), 0};
    for (int32_t x = 0; routes[x].entries; x = routes[x].next)
        cut.entries[cut.count++] = run_box(tall, x, routes[x].next);
    return cut;
}

static void lay(const Tall *tall, Rect box, int32_t change)
{
    for (int32_t y = box.y; y < box.y + box.h; y++)
        tall->load[y] += change;
}

static bool has_row(Rect box, int32_t y)
{
    return y >= box.y && y < box.y + box.h;
}

/* The peak load with two more entries, and below that their rows. */
static int64_t pair_cost(const Tall *tall, Rect a, Rect b)
{
    int32_t peak = 0;
    for (int32_t y = 0; y < tall->layer->h; y++)
        peak = max32(peak, tall->load[y] + has_row(a, y) + has_row(b, y));
    return ((int64_t)peak << 32) + a.h + b.h;
}

static void move_border(const Tall *tall, Rect *pair)
{
    const int32_t from = pair[0].x, to = pair[1].x + pair[1].w;
    lay(tall, pair[0], -1);
    lay(tall, pair[1], -1);
    int64_t least = pair_cost(tall, pair[0], pair[1]);
    for (int32_t border = to - tall->width; border <= from + tall->width; border++) {
        const Rect left = run_box(tall, from, border), right = run_box(tall, border, to);
        const int64_t cost = pair_cost(tall, left, right);
        if (cost < least) {
            least = cost;
            pair[0] = left;
            pair[1] = right;
        }
    }
    lay(tall, pair[0], 1);
    lay(tall, pair[1], 1);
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
    const Tall tall = {layer, width, ARENA_NEW(arena, Rect, (size_t)layer->w),
                       ARENA_NEW(arena, int32_t, (size_t)layer->h)};
    for (int32_t y = 0; y < layer->h; y++) {
        for (int32_t x = 0; x < layer->w; x++) {
            if (layer->pixels[y * layer->w + x])
                tall.columns[x] = rect_union(tall.columns[x], (Rect){x, y, 1, 1});
        }
    }
    const CutEntries cut = fewest_rows(arena, &tall);
    for (size_t i = 0; i < cut.count; i++)
        lay(&tall, cut.entries[i], 1);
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

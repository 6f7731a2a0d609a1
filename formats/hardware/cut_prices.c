/*
 * Prices the pixels by how hard they are to cover: the dual of the covering problem's linear
 * relaxation. Each place for an entry holds a share of one. A place whose pixels are worth more
 * than an entry gains share, and a pixel that the shares cover more than once gets cheaper. Any
 * prices give a true lower bound, so the rounds need not converge. Fixed point keeps the result the
 * same on every machine.
 */
#include "hardware/cut_figure.h"

enum { BITS = 20, ONE = 1 << BITS, ROUNDS = 48, LEAST = ONE >> 13, MOST = 2 * ONE };

/* Sums the entry-sized window whose corner is at each place where one fits. */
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

CutPrices cut_prices(Arena *arena, const CutFigure *figure)
{
    const size_t area = (size_t)figure->w * (size_t)figure->h;
    /* The first of the places that cover a pixel is this far before it. */
    const size_t reach = (size_t)((figure->entry.y - 1) * figure->w + figure->entry.x - 1);
    const uint32_t even = bounded(ONE / (uint32_t)(figure->entry.x * figure->entry.y));
    uint32_t *price = ARENA_NEW(arena, uint32_t, area), *worth = ARENA_NEW(arena, uint32_t, area);
    uint32_t *share = ARENA_NEW(arena, uint32_t, area), *ahead = ARENA_NEW(arena, uint32_t, area);
    uint32_t *cover = ARENA_NEW(arena, uint32_t, area), *mean = ARENA_NEW(arena, uint32_t, area);
    uint32_t *columns = ARENA_NEW(arena, uint32_t, (size_t)figure->w);
    for (size_t i = 0; i < area; i++) {
        price[i] = figure->needed[i] ? even : 0;
        share[i] = even;
    }
    for (int round = 0; round < ROUNDS; round++) {
        sum_windows(figure, price, columns, worth);
        for (size_t i = 0; i < area - reach; i++) {
            share[i] = bounded((uint64_t)share[i] * worth[i] >> BITS);
            /* Prices answer to where the shares are heading, which damps the swing. */
            ahead[i] = bounded((uint64_t)share[i] * worth[i] >> BITS);
        }
        sum_windows(figure, ahead, columns, cover);
        for (size_t i = reach; i < area; i++) {
            if (!figure->needed[i])
                continue;
            price[i] = bounded(((uint64_t)price[i] << BITS) / (cover[i - reach] | 1));
            mean[i] += price[i] / 8 - mean[i] / 8;
        }
    }
    CutPrices prices = {.of = mean, .dearest = 1};
    sum_windows(figure, mean, columns, worth);
    for (size_t i = 0; i < area; i++) {
        prices.total += mean[i];
        prices.dearest = worth[i] > prices.dearest ? worth[i] : prices.dearest;
    }
    return prices;
}

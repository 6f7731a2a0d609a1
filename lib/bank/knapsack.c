/*
 * Upgrades are bought in the order of cycles saved for a byte, until one doesn't fit. Only items
 * near that point are in doubt, so those few are then solved exactly, by keeping every total of
 * bytes and cycles that no other beats.
 */
#include "bank/knapsack.h"

#include <stdbool.h>
#include <stdlib.h>

enum { CORE_ITEMS = 40, MOST_TOTALS = 1 << 17 };

static int by_size(const void *left, const void *right)
{
    const Price *a = left, *b = right;
    if (a->bytes != b->bytes)
        return a->bytes < b->bytes ? -1 : 1;
    if (a->cycles != b->cycles)
        return a->cycles < b->cycles ? -1 : 1;
    return (a->tag > b->tag) - (a->tag < b->tag);
}

void item_prune(Item *item)
{
    Price *prices = item->prices.items;
    qsort(prices, item->prices.count, sizeof *prices, by_size);
    size_t kept = 0;
    for (size_t i = 0; i < item->prices.count; i++)
        if (!kept || prices[i].cycles < prices[kept - 1].cycles)
            prices[kept++] = prices[i];
    item->prices.count = kept;
}

typedef struct Upgrade {
    size_t item, from, to;
    int64_t bytes;
    double worth; /* cycles saved for a byte */
} Upgrade;

typedef LIST(Upgrade) Upgrades;

static int by_worth(const void *left, const void *right)
{
    const Upgrade *a = left, *b = right;
    if (a->worth != b->worth)
        return a->worth > b->worth ? -1 : 1;
    if (a->item != b->item)
        return a->item < b->item ? -1 : 1;
    return (a->from > b->from) - (a->from < b->from);
}

/* Each step goes to the price that is worth most from where it stands, so their worth falls. */
static void add_upgrades(Arena *scratch, const Item *item, size_t index, Upgrades *upgrades)
{
    const Price *prices = item->prices.items;
    for (size_t from = 0; from + 1 < item->prices.count;) {
        Upgrade best = {0};
        for (size_t to = from + 1; to < item->prices.count; to++) {
            const int64_t bytes = prices[to].bytes - prices[from].bytes;
            const double worth = (double)(prices[from].cycles - prices[to].cycles) / (double)bytes;
            if (worth > best.worth)
                best = (Upgrade){index, from, to, bytes, worth};
        }
        *LIST_ADD(scratch, upgrades) = best;
        from = best.to;
    }
}

/* Returns the first upgrade that didn't fit. */
static size_t buy_in_order(const Upgrades *upgrades, Item *items, int64_t *spare)
{
    size_t first_refused = upgrades->count;
    for (size_t u = 0; u < upgrades->count; u++) {
        const Upgrade *upgrade = &upgrades->items[u];
        if (items[upgrade->item].chosen == upgrade->from && upgrade->bytes <= *spare) {
            items[upgrade->item].chosen = upgrade->to;
            *spare -= upgrade->bytes;
        } else if (first_refused == upgrades->count) {
            first_refused = u;
        }
    }
    return first_refused;
}

/* What the items so far come to: the last has price `price`, after total `before` of the rest. */
typedef struct Total {
    int64_t bytes, cycles;
    uint32_t before, price;
} Total;

typedef LIST(Total) Totals;

/* Merges each price's copy of the totals. They stay in order of rising bytes and falling cycles. */
static Totals add_item(Arena *scratch, const Totals *totals, const Item *item, int64_t most)
{
    size_t *next = ARENA_NEW(scratch, size_t, item->prices.count);
    Totals merged = {0};
    for (;;) {
        Total least = {.bytes = most + 1};
        for (uint32_t p = 0; p < item->prices.count; p++) {
            if (next[p] == totals->count)
                continue;
            const Price *price = &item->prices.items[p];
            const Total total = {
                totals->items[next[p]].bytes + price->bytes - item->prices.items->bytes,
                totals->items[next[p]].cycles + price->cycles, (uint32_t)next[p], p};
            if (total.bytes < least.bytes ||
                (total.bytes == least.bytes && total.cycles < least.cycles))
                least = total;
        }
        if (least.bytes > most)
            return merged;
        next[least.price]++;
        if (!merged.count || least.cycles < merged.items[merged.count - 1].cycles)
            *LIST_ADD(scratch, &merged) = least;
    }
}

static int64_t spent_on(const Item *item)
{
    return item->prices.items[item->chosen].bytes - item->prices.items->bytes;
}

static void solve_exactly(Arena *scratch, Item **core, size_t count, int64_t spare)
{
    int64_t most = spare;
    for (size_t i = 0; i < count; i++)
        most += spent_on(core[i]);
    Totals stages[CORE_ITEMS + 1] = {0};
    LIST_ADD(scratch, &stages[0])->bytes = 0;
    size_t done = 0;
    for (; done < count && stages[done].count < MOST_TOTALS; done++)
        stages[done + 1] = add_item(scratch, &stages[done], core[done], most);
    for (size_t i = done; i < count; i++)
        most -= spent_on(core[i]);
    size_t best = 0;
    while (best + 1 < stages[done].count && stages[done].items[best + 1].bytes <= most)
        best++;
    for (; done && stages[done].count; done--) {
        core[done - 1]->chosen = stages[done].items[best].price;
        best = stages[done].items[best].before;
    }
}

void knapsack_choose(Arena *scratch, Item *items, size_t count, int64_t bytes)
{
    Upgrades upgrades = {0};
    for (size_t i = 0; i < count; i++) {
        items[i].chosen = 0;
        bytes -= items[i].prices.items->bytes;
        add_upgrades(scratch, &items[i], i, &upgrades);
    }
    if (bytes < 0 || !upgrades.count)
        return;
    qsort(upgrades.items, upgrades.count, sizeof *upgrades.items, by_worth);
    const size_t doubt = buy_in_order(&upgrades, items, &bytes);
    if (doubt == upgrades.count)
        return;

    Item *core[CORE_ITEMS];
    size_t core_count = 0;
    bool *in_core = ARENA_NEW(scratch, bool, count);
    for (size_t step = 0; step < 2 * upgrades.count && core_count < CORE_ITEMS; step++) {
        /* Outwards on both sides. One before the start wraps round, and is skipped. */
        const size_t u = step % 2 ? doubt - (step + 1) / 2 : doubt + step / 2;
        if (u < upgrades.count && !in_core[upgrades.items[u].item]) {
            in_core[upgrades.items[u].item] = true;
            core[core_count++] = &items[upgrades.items[u].item];
        }
    }
    solve_exactly(scratch, core, core_count, bytes);
}

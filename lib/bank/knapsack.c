/*
 * A multiple-choice knapsack: each item takes one of its options, and together they should take
 * the fewest cycles that fit in a number of bytes. Say that 500 bytes are allowed for:
 *
 *                 smallest option           faster option            cycles saved for a byte
 *     frame A     100 bytes, 900 cycles     200 bytes, 500 cycles    4
 *     frame B     100 bytes, 900 cycles     300 bytes, 300 cycles    3
 *     frame C     100 bytes, 900 cycles     200 bytes, 800 cycles    1
 *
 * All start at their smallest, which leaves 200 bytes. Upgrades are then bought in the order of the
 * last column: A's fits, B's no longer does, and C's does. That saves 500 cycles.
 *
 * Such an order is right except near the first upgrade that didn't fit. So the items whose upgrades
 * lie nearest to that one, the core, are solved again exactly: they are added one at a time to a
 * list of every partial sum of bytes and cycles that no other beats. Here that finds B's upgrade
 * alone, which saves 600.
 */
#include "bank/knapsack.h"

#include <stdbool.h>
#include <stdlib.h>

enum { CORE_ITEMS = 40, MOST_SUMS = 1 << 17 };

static int by_size(const void *left, const void *right)
{
    const KnapsackOption *a = left, *b = right;
    if (a->bytes != b->bytes)
        return a->bytes < b->bytes ? -1 : 1;
    if (a->cycles != b->cycles)
        return a->cycles < b->cycles ? -1 : 1;
    return (a->tag > b->tag) - (a->tag < b->tag);
}

void knapsack_prune(KnapsackItem *item)
{
    KnapsackOption *options = item->options.items;
    qsort(options, item->options.count, sizeof *options, by_size);
    size_t kept = 0;
    for (size_t i = 0; i < item->options.count; i++)
        if (!kept || options[i].cycles < options[kept - 1].cycles)
            options[kept++] = options[i];
    item->options.count = kept;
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

/* Each of an item's upgrades is the worthiest from the option before, so their worth falls. */
static void add_upgrades(Arena *scratch, const KnapsackItem *item, size_t index, Upgrades *upgrades)
{
    const KnapsackOption *options = item->options.items;
    for (size_t from = 0; from + 1 < item->options.count;) {
        Upgrade best = {0};
        for (size_t to = from + 1; to < item->options.count; to++) {
            const int64_t bytes = options[to].bytes - options[from].bytes;
            const double worth =
                (double)(options[from].cycles - options[to].cycles) / (double)bytes;
            if (worth > best.worth)
                best = (Upgrade){index, from, to, bytes, worth};
        }
        *LIST_ADD(scratch, upgrades) = best;
        from = best.to;
    }
}

/* Returns the first upgrade that didn't fit. */
static size_t buy_in_order(const Upgrades *upgrades, KnapsackItem *items, int64_t *spare)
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

/* What the items so far come to: the last takes `option`, and the rest make sum `before`. */
typedef struct PartialSum {
    int64_t bytes, cycles;
    uint32_t before, option;
} PartialSum;

typedef LIST(PartialSum) PartialSums;

/* Adds each option to each sum, and keeps the results in order of rising bytes, falling cycles. */
static PartialSums add_item(Arena *scratch, const PartialSums *sums, const KnapsackItem *item,
                            int64_t most)
{
    size_t *next = ARENA_NEW(scratch, size_t, item->options.count);
    PartialSums merged = {0};
    for (;;) {
        PartialSum least = {.bytes = most + 1};
        for (uint32_t p = 0; p < item->options.count; p++) {
            if (next[p] == sums->count)
                continue;
            const KnapsackOption *option = &item->options.items[p];
            const PartialSum sum = {
                sums->items[next[p]].bytes + option->bytes - item->options.items->bytes,
                sums->items[next[p]].cycles + option->cycles, (uint32_t)next[p], p};
            if (sum.bytes < least.bytes || (sum.bytes == least.bytes && sum.cycles < least.cycles))
                least = sum;
        }
        if (least.bytes > most)
            return merged;
        next[least.option]++;
        if (!merged.count || least.cycles < merged.items[merged.count - 1].cycles)
            *LIST_ADD(scratch, &merged) = least;
    }
}

static int64_t spent_on(const KnapsackItem *item)
{
    return item->options.items[item->chosen].bytes - item->options.items->bytes;
}

static void solve_exactly(Arena *scratch, KnapsackItem **core, size_t count, int64_t spare)
{
    int64_t most = spare;
    for (size_t i = 0; i < count; i++)
        most += spent_on(core[i]);
    PartialSums stages[CORE_ITEMS + 1] = {0};
    LIST_ADD(scratch, &stages[0])->bytes = 0;
    size_t done = 0;
    for (; done < count && stages[done].count < MOST_SUMS; done++)
        stages[done + 1] = add_item(scratch, &stages[done], core[done], most);
    for (size_t i = done; i < count; i++)
        most -= spent_on(core[i]);
    size_t best = 0;
    while (best + 1 < stages[done].count && stages[done].items[best + 1].bytes <= most)
        best++;
    for (; done && stages[done].count; done--) {
        core[done - 1]->chosen = stages[done].items[best].option;
        best = stages[done].items[best].before;
    }
}

void knapsack_choose(Arena *scratch, KnapsackItem *items, size_t count, int64_t bytes)
{
    Upgrades upgrades = {0};
    for (size_t i = 0; i < count; i++) {
        items[i].chosen = 0;
        bytes -= items[i].options.items->bytes;
        add_upgrades(scratch, &items[i], i, &upgrades);
    }
    if (bytes < 0 || !upgrades.count)
        return;
    qsort(upgrades.items, upgrades.count, sizeof *upgrades.items, by_worth);
    const size_t first_refused = buy_in_order(&upgrades, items, &bytes);
    if (first_refused == upgrades.count)
        return;

    KnapsackItem *core[CORE_ITEMS];
    size_t core_count = 0;
    bool *in_core = ARENA_NEW(scratch, bool, count);
    for (size_t turn = 0; turn < 2 * upgrades.count && core_count < CORE_ITEMS; turn++) {
        /* Outwards on both sides. One before the start wraps round, and is skipped. */
        const size_t u = turn % 2 ? first_refused - (turn + 1) / 2 : first_refused + turn / 2;
        if (u < upgrades.count && !in_core[upgrades.items[u].item]) {
            in_core[upgrades.items[u].item] = true;
            core[core_count++] = &items[upgrades.items[u].item];
        }
    }
    solve_exactly(scratch, core, core_count, bytes);
}

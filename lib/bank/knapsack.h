/* Choosing one way to store each frame, for the fewest cycles within a number of bytes. */
#ifndef SPRC_BANK_KNAPSACK_H
#define SPRC_BANK_KNAPSACK_H

#include "base/arena.h"

#include <stdint.h>

typedef struct KnapsackOption {
    int64_t bytes, cycles;
    size_t tag; /* for the caller to know it by */
} KnapsackOption;

typedef struct KnapsackItem {
    LIST(KnapsackOption) options;
    size_t chosen;
} KnapsackItem;

/* Orders the options from the smallest, and drops each that another beats in both ways. */
void knapsack_prune(KnapsackItem *item);

/*
 * Chooses for pruned items; the smallest, if nothing fits. If up to 40 items have a choice, the
 * result is the best there is. With more, it is short of the best by less than one item's saving.
 */
void knapsack_choose(Arena *scratch, KnapsackItem *items, size_t count, int64_t bytes);

#endif

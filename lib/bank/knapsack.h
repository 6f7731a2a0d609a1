/* Choosing one way to store each frame, for the fewest cycles within a number of bytes. */
#ifndef SPRC_BANK_KNAPSACK_H
#define SPRC_BANK_KNAPSACK_H

#include "base/arena.h"

#include <stdint.h>

typedef struct Price {
    int64_t bytes, cycles;
    size_t tag; /* the caller's */
} Price;

typedef struct Item {
    LIST(Price) prices;
    size_t chosen;
} Item;

/* Orders the prices from the smallest, and drops each that another beats in both ways. */
void item_prune(Item *item);

/*
 * Chooses for pruned items; the smallest, if nothing fits. The choice is the best there is for up
 * to 40 items that have one. Beyond that, it is short of the best by less than one item's saving.
 */
void knapsack_choose(Arena *scratch, Item *items, size_t count, int64_t bytes);

#endif

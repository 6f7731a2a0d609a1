/*
 * The writes that draw a picture, in order. They are what takes the time on a video card, so they
 * are settled first; routine.h then finds the cheapest instructions that make exactly these.
 */
#ifndef SPRC_CODE386_SCRIPT_H
#define SPRC_CODE386_SCRIPT_H

#include "format.h"

typedef struct Store {
    int32_t address; /* from the box's top left byte */
    uint32_t value;
    uint8_t size; /* 1, 2 or 4 */
    /* If not 0, the map mask is set first: to `mask`, or in a turning script to the next plane. */
    uint8_t mask;
    uint8_t turns; /* how many planes further on that one is */
} Store;

typedef struct Script {
    LIST(Store) stores;
    int32_t pitch;
    bool planar;
    bool turning; /* it serves every x & 3, by starting from the caller's mask */
} Script;

/* A greedy script covers each run with dwords, then a word, then a byte. It is the one to beat. */
Script linear_script(const Encoding *encoding, bool greedy);
Script planar_script(const Encoding *encoding, bool greedy);

/* The widest store that `length` bytes have room for. */
static inline int32_t widest_store(int32_t length)
{
    return length >= 4 ? 4 : min32(length, 2);
}

/* Adds a store of `size` pixels, which lie `stride` apart. */
static inline Store *script_add(Script *script, Arena *arena, int32_t address, int32_t size,
                                const Pixel *pixels, ptrdiff_t stride)
{
    Store *store = LIST_ADD(arena, &script->stores);
    *store = (Store){.address = address, .size = (uint8_t)size};
    for (int32_t i = 0; i < size; i++)
        store->value |= (uint32_t)pixels[i * stride] << 8 * i;
    return store;
}

#endif

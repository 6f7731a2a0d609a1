/*
 * Results that last from one build to the next, so that a build after an edit does only what the
 * edit changed. A stage writes all that decides a result into a key, and asks before it works:
 *
 *     CacheKey key = cache_key(work->cache, CACHE_SHAPE, scratch);
 *     CACHE_KEY_ADD(&key, alignment);
 *     cache_key_add_block(&key, runs, size);
 *     Bytes shape = cache_find(&key, scratch);
 *     if (!shape.data)
 *         shape = cache_keep(&key, traced(runs, size, alignment));
 *
 * Keys are compared in full, so a result is never another's. Nothing is ever out of date either:
 * other inputs make another key. With a null cache, nothing is found or kept, at next to no cost.
 * Any of a build's threads can make keys, and find and keep results.
 */
#ifndef SPRC_BASE_CACHE_H
#define SPRC_BASE_CACHE_H

#include "base/buffer.h"
#include "sprc.h"

typedef enum CacheKind {
    CACHE_PIECE,   /* the payloads of a picture */
    CACHE_COVERS,  /* the best ways to show a figure with a chip's entries */
    CACHE_CYCLES,  /* that a routine takes */
    CACHE_SHAPE,   /* that erases a view */
    CACHE_CHECKED, /* no bytes: a view passed the check */
    CACHE_DRAWING, /* of a view, for a preview */
    CACHE_BLOCK,   /* the number that stands for a block in other keys */
    CACHE_KINDS
} CacheKind;

typedef struct CacheKey {
    SprcCache *cache;
    CacheKind kind;
    Buffer bytes;
} CacheKey;

static inline CacheKey cache_key(SprcCache *cache, CacheKind kind, Arena *scratch)
{
    return (CacheKey){cache, kind, {.arena = scratch}};
}

static inline void cache_key_add(CacheKey *key, const void *bytes, size_t size)
{
    if (key->cache)
        buffer_add(&key->bytes, bytes, size);
}

/* For a variable or an array with no padding in it. */
#define CACHE_KEY_ADD(key, value) cache_key_add(key, &(value), sizeof(value))

/* For a row of a constant table, such as a Format, which lasts as long as the program; or null. */
static inline void cache_key_add_pointer(CacheKey *key, const void *row)
{
    CACHE_KEY_ADD(key, row);
}

/* For bytes of any length. A long block is held once, however many keys have it. */
void cache_key_add_block(CacheKey *key, const void *bytes, size_t size);

/* A copy of the key's result, aligned for any type. Its data is null if there is none. */
Bytes cache_find(const CacheKey *key, Arena *arena);

/* Keeps a copy of `result`, if there is memory for it, and returns `result`. */
Bytes cache_keep(const CacheKey *key, Bytes result);

/* Forgets what none of the last two builds used, unless the last one that succeeded did. */
void cache_end_build(SprcCache *cache, bool succeeded);

typedef struct CacheTally {
    size_t misses[CACHE_KINDS]; /* since it was made: each is work that a stage had to do */
    size_t bytes;               /* of the keys and results that it holds */
} CacheTally;

CacheTally cache_tally(const SprcCache *cache);

#endif

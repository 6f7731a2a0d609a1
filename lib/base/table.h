/* A hash table from runs of bytes to numbers. */
#ifndef SPRC_BASE_TABLE_H
#define SPRC_BASE_TABLE_H

#include "base/buffer.h"

#include <stdbool.h>

typedef struct TableEntry TableEntry;

/* Start one as `{.arena = arena}`. It keeps pointers to its keys, not copies. */
typedef struct Table {
    Arena *arena;
    TableEntry *entries; /* in the order that they were added */
    size_t count, room;
    uint32_t *places; /* the buckets: each is 0, or an entry's number + 1 */
    size_t capacity;
    Buffer store; /* the keys, end to end, in a table that table_intern fills */
} Table;

uint32_t hash_bytes(Bytes bytes);

/* Mixes one more word into a hash. Its high bits are the good ones. */
static inline uint64_t hash_step(uint64_t hash, uint64_t more)
{
    return ((hash ^ hash >> 32) + more) * UINT64_C(0x9E3779B97F4A7C15);
}

/* Gives `key` the number `value` unless it has one, and returns the number that it then has. */
size_t table_put_hashed(Table *table, Bytes key, uint32_t hash, size_t value);
size_t table_put_bytes(Table *table, Bytes key, size_t value);
size_t table_put(Table *table, const char *key, size_t value);

/* Appends a copy of `key` to the table's `store` unless it has one, and says where that starts. */
size_t table_intern(Table *table, Bytes key, uint32_t hash);

/*
 * For a table whose keys are all of so many `words`. The first numbers them from 0 as they are met,
 * and keeps copies. The second only finds a key's number.
 */
uint32_t key_number(Table *table, const uint32_t *key, size_t words);
bool key_find(const Table *table, const uint32_t *key, size_t words, size_t *number);

bool table_has(const Table *table, Bytes key);

/* Whether the table has the key. Unless `value` is null, it gets the key's number. */
bool table_get(const Table *table, const char *key, size_t *value);

#endif

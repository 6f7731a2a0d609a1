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

/* Gives `key` the number `value` unless it has one, and returns the number that it then has. */
size_t table_put_hashed(Table *table, Bytes key, uint32_t hash, size_t value);
size_t table_put_bytes(Table *table, Bytes key, size_t value);
size_t table_put(Table *table, const char *key, size_t value);

/* Appends a copy of `key` to the table's `store` unless it has one, and says where that starts. */
size_t table_intern(Table *table, Bytes key, uint32_t hash);

bool table_has(const Table *table, Bytes key);

/* Whether the table has the key. Unless `value` is null, it gets the key's number. */
bool table_get(const Table *table, const char *key, size_t *value);

#endif

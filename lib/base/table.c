#include "base/table.h"

#include <string.h>
#include <zlib.h>

struct TableEntry {
    Bytes key;
    size_t value;
    uint32_t hash;
};

uint32_t hash_bytes(Bytes bytes)
{
    return (uint32_t)crc32_z(0, bytes.data, bytes.size);
}

static Bytes text_bytes(const char *text)
{
    return (Bytes){(const uint8_t *)text, strlen(text)};
}

/* The entry that has this key, or the empty one where it belongs. */
static TableEntry *find(const Table *table, Bytes key, uint32_t hash)
{
    for (size_t at = hash;; at++) {
        TableEntry *entry = &table->entries[at & (table->capacity - 1)];
        if (!entry->key.data || (entry->hash == hash && entry->key.size == key.size &&
                                 memcmp(entry->key.data, key.data, key.size) == 0))
            return entry;
    }
}

static void grow(Table *table)
{
    const Table old = *table;
    table->capacity = old.capacity ? old.capacity * 4 : 16;
    table->entries = ARENA_NEW(table->arena, TableEntry, table->capacity);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.entries[i].key.data)
            *find(table, old.entries[i].key, old.entries[i].hash) = old.entries[i];
}

size_t table_put_hashed(Table *table, Bytes key, uint32_t hash, size_t value)
{
    if (table->count * 2 >= table->capacity)
        grow(table);
    TableEntry *entry = find(table, key, hash);
    if (!entry->key.data) {
        *entry = (TableEntry){key, value, hash};
        table->count++;
    }
    return entry->value;
}

size_t table_put(Table *table, const char *key, size_t value)
{
    return table_put_hashed(table, text_bytes(key), hash_bytes(text_bytes(key)), value);
}

bool table_has(const Table *table, Bytes key)
{
    return table->count && find(table, key, hash_bytes(key))->key.data;
}

bool table_get(const Table *table, const char *key, size_t *value)
{
    if (!table->count)
        return false;
    const TableEntry *entry = find(table, text_bytes(key), hash_bytes(text_bytes(key)));
    *value = entry->value;
    return entry->key.data != NULL;
}

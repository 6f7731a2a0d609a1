#include "base/table.h"

#include <libdeflate.h>
#include <string.h>

struct TableEntry {
    Bytes key;
    size_t value;
    uint32_t hash;
};

uint32_t hash_bytes(Bytes bytes)
{
    return libdeflate_crc32(0, bytes.data, bytes.size);
}

static Bytes text_bytes(const char *text)
{
    return (Bytes){(const uint8_t *)text, strlen(text)};
}

/* The store moves as it grows, so a key in it is known by its offset. */
static Bytes key_of(const Table *table, const TableEntry *entry)
{
    return table->store.data ? (Bytes){table->store.data + entry->value, entry->key.size}
                             : entry->key;
}

/* The place of this key's entry, or the empty one where it belongs. */
static uint32_t *find(const Table *table, Bytes key, uint32_t hash)
{
    for (size_t at = hash;; at++) {
        uint32_t *place = &table->places[at & (table->capacity - 1)];
        if (!*place)
            return place;
        const TableEntry *entry = &table->entries[*place - 1];
        const Bytes held = key_of(table, entry);
        if (entry->hash == hash && held.size == key.size &&
            (held.data == key.data || memcmp(held.data, key.data, key.size) == 0))
            return place;
    }
}

static void grow(Table *table)
{
    table->capacity = table->capacity ? table->capacity * 4 : 16;
    table->places = ARENA_NEW(table->arena, uint32_t, table->capacity);
    for (uint32_t i = 0; i < table->count; i++)
        *find(table, key_of(table, &table->entries[i]), table->entries[i].hash) = i + 1;
}

size_t table_put_hashed(Table *table, Bytes key, uint32_t hash, size_t value)
{
    if (table->count * 2 >= table->capacity)
        grow(table);
    uint32_t *place = find(table, key, hash);
    if (!*place) {
        table->entries = list_make_room(table->arena, table->entries, table->count, &table->room,
                                        sizeof *table->entries);
        table->entries[table->count++] = (TableEntry){key, value, hash};
        *place = (uint32_t)table->count;
    }
    return table->entries[*place - 1].value;
}

size_t table_put_bytes(Table *table, Bytes key, size_t value)
{
    return table_put_hashed(table, key, hash_bytes(key), value);
}

size_t table_put(Table *table, const char *key, size_t value)
{
    return table_put_bytes(table, text_bytes(key), value);
}

size_t table_intern(Table *table, Bytes key, uint32_t hash)
{
    const size_t count = table->count, at = table_put_hashed(table, key, hash, table->store.size);
    if (table->count > count) {
        table->store.arena = table->arena;
        memcpy(buffer_extend(&table->store, key.size), key.data, key.size);
    }
    return at;
}

static uint32_t hash_words(const uint32_t *key, size_t words)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < words; i++)
        hash = hash_step(hash, key[i]);
    return (uint32_t)(hash >> 32);
}

uint32_t key_number(Table *table, const uint32_t *key, size_t words)
{
    const Bytes bytes = {(const uint8_t *)key, words * sizeof *key};
    return (uint32_t)table_intern(table, bytes, hash_words(key, words)) / (uint32_t)bytes.size;
}

bool key_find(const Table *table, const uint32_t *key, size_t words, size_t *number)
{
    const Bytes bytes = {(const uint8_t *)key, words * sizeof *key};
    const uint32_t place = table->capacity ? *find(table, bytes, hash_words(key, words)) : 0;
    *number = (size_t)place - 1;
    return place;
}

bool table_has(const Table *table, Bytes key)
{
    return table->capacity && *find(table, key, hash_bytes(key));
}

bool table_get(const Table *table, const char *key, size_t *value)
{
    const Bytes bytes = text_bytes(key);
    const uint32_t place = table->capacity ? *find(table, bytes, hash_bytes(bytes)) : 0;
    if (value)
        *value = place ? table->entries[place - 1].value : 0;
    return place;
}

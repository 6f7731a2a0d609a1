/* A hash table with chains. Its entries come and go one by one, so they are in no arena. */
#include "base/cache.h"

#include "base/table.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_BUCKETS = 1024, LONGEST_INLINE_BLOCK = 128 };

typedef struct CacheEntry {
    struct CacheEntry *next;
    uint32_t hash;
    CacheKind kind;
    bool used_now, used_before; /* by the build in hand, and by the one before it */
    bool used_in_success;       /* by the last build that succeeded */
    size_t key_size, result_size;
    uint8_t bytes[]; /* the key, and then the result */
} CacheEntry;

struct SprcCache {
    pthread_mutex_t lock;
    CacheEntry **buckets;
    size_t bucket_count, entry_count;
    uint64_t blocks_numbered;
    bool used_now;
    CacheTally tally;
};

SprcCache *sprc_cache_new(void)
{
    SprcCache *cache = calloc(1, sizeof *cache);
    CacheEntry **buckets = calloc(FIRST_BUCKETS, sizeof(CacheEntry *));
    if (!cache || !buckets || pthread_mutex_init(&cache->lock, NULL) != 0) {
        free(buckets);
        free(cache);
        return NULL;
    }
    cache->buckets = buckets;
    cache->bucket_count = FIRST_BUCKETS;
    return cache;
}

static void remove_entry(SprcCache *cache, CacheEntry **link)
{
    CacheEntry *entry = *link;
    *link = entry->next;
    cache->entry_count--;
    cache->tally.bytes -= entry->key_size + entry->result_size;
    free(entry);
}

void sprc_cache_free(SprcCache *cache)
{
    if (!cache)
        return;
    for (size_t i = 0; i < cache->bucket_count; i++)
        while (cache->buckets[i])
            remove_entry(cache, &cache->buckets[i]);
    pthread_mutex_destroy(&cache->lock);
    free(cache->buckets);
    free(cache);
}

/* ---- The table. All but hashed_key need the lock. ---- */

typedef struct HashedKey {
    CacheKind kind;
    Bytes bytes;
    uint32_t hash;
} HashedKey;

static HashedKey hashed_key(CacheKind kind, Bytes bytes)
{
    return (HashedKey){kind, bytes, hash_bytes(bytes)};
}

/* Finding an entry counts as using it. */
static const CacheEntry *find_entry(SprcCache *cache, HashedKey key)
{
    cache->used_now = true;
    for (CacheEntry *entry = cache->buckets[key.hash & (cache->bucket_count - 1)]; entry;
         entry = entry->next)
        if (entry->hash == key.hash && entry->kind == key.kind &&
            entry->key_size == key.bytes.size &&
            memcmp(entry->bytes, key.bytes.data, key.bytes.size) == 0) {
            entry->used_now = true;
            return entry;
        }
    return NULL;
}

static void link_entry(CacheEntry **buckets, size_t count, CacheEntry *entry)
{
    entry->next = buckets[entry->hash & (count - 1)];
    buckets[entry->hash & (count - 1)] = entry;
}

/* Without the memory for more buckets, the chains only get longer. */
static void add_buckets(SprcCache *cache)
{
    const size_t count = cache->bucket_count * 4;
    CacheEntry **buckets = calloc(count, sizeof(CacheEntry *));
    if (!buckets)
        return;
    for (size_t i = 0; i < cache->bucket_count; i++)
        for (CacheEntry *entry = cache->buckets[i], *next; entry; entry = next) {
            next = entry->next;
            link_entry(buckets, count, entry);
        }
    free(cache->buckets);
    cache->buckets = buckets;
    cache->bucket_count = count;
}

static void add_entry(SprcCache *cache, HashedKey key, Bytes result)
{
    CacheEntry *entry = malloc(sizeof *entry + key.bytes.size + result.size);
    if (!entry)
        return;
    *entry = (CacheEntry){.hash = key.hash,
                          .kind = key.kind,
                          .used_now = true,
                          .key_size = key.bytes.size,
                          .result_size = result.size};
    memcpy(entry->bytes, key.bytes.data, key.bytes.size);
    if (result.size)
        memcpy(entry->bytes + key.bytes.size, result.data, result.size);
    if (cache->entry_count++ > cache->bucket_count)
        add_buckets(cache);
    link_entry(cache->buckets, cache->bucket_count, entry);
    cache->tally.bytes += key.bytes.size + result.size;
}

/* ---- What the stages call ---- */

/* No number is given out twice, so it stands for these bytes even after they are forgotten. */
static uint64_t block_number(SprcCache *cache, Bytes block)
{
    const HashedKey key = hashed_key(CACHE_BLOCK, block);
    uint64_t number;
    pthread_mutex_lock(&cache->lock);
    const CacheEntry *entry = find_entry(cache, key);
    if (entry) {
        memcpy(&number, entry->bytes + entry->key_size, sizeof number);
    } else {
        number = cache->blocks_numbered++;
        add_entry(cache, key, (Bytes){(const uint8_t *)&number, sizeof number});
    }
    pthread_mutex_unlock(&cache->lock);
    return number;
}

void cache_key_add_block(CacheKey *key, const void *bytes, size_t size)
{
    CACHE_KEY_ADD(key, size);
    if (size <= LONGEST_INLINE_BLOCK) {
        cache_key_add(key, bytes, size);
    } else if (key->cache) {
        const uint64_t number = block_number(key->cache, (Bytes){bytes, size});
        CACHE_KEY_ADD(key, number);
    }
}

Bytes cache_find(const CacheKey *key, Arena *arena)
{
    SprcCache *cache = key->cache;
    if (!cache)
        return (Bytes){0};
    const HashedKey hashed = hashed_key(key->kind, buffer_bytes(&key->bytes));
    pthread_mutex_lock(&cache->lock);
    const CacheEntry *entry = find_entry(cache, hashed);
    cache->tally.misses[key->kind] += !entry;
    /* A lack of memory jumps out of the copying, so the lock goes first. The entry stays put. */
    pthread_mutex_unlock(&cache->lock);
    return entry ? (Bytes){arena_copy(arena, entry->bytes + entry->key_size, entry->result_size),
                           entry->result_size}
                 : (Bytes){0};
}

Bytes cache_keep(const CacheKey *key, Bytes result)
{
    SprcCache *cache = key->cache;
    if (!cache)
        return result;
    const HashedKey hashed = hashed_key(key->kind, buffer_bytes(&key->bytes));
    pthread_mutex_lock(&cache->lock);
    /* Another thread may have done the same work meanwhile. */
    if (!find_entry(cache, hashed))
        add_entry(cache, hashed, result);
    pthread_mutex_unlock(&cache->lock);
    return result;
}

/*
 * The build before last is kept so that undoing an edit is free, and the last success so that any
 * run of failures loses nothing. A build that failed before it asked for anything doesn't count.
 */
void cache_end_build(SprcCache *cache, bool succeeded)
{
    if (!cache || !cache->used_now)
        return;
    cache->used_now = false;
    for (size_t i = 0; i < cache->bucket_count; i++)
        for (CacheEntry **link = &cache->buckets[i], *entry; (entry = *link);) {
            if (!entry->used_now && !entry->used_before && !entry->used_in_success) {
                remove_entry(cache, link);
                continue;
            }
            entry->used_in_success = succeeded ? entry->used_now : entry->used_in_success;
            entry->used_before = entry->used_now;
            entry->used_now = false;
            link = &entry->next;
        }
}

CacheTally cache_tally(const SprcCache *cache)
{
    return cache->tally;
}

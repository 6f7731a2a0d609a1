/* The .spr file around a bank's blocks: start | offsets | sizes | tables, shapes | payloads. */
#include "bank/build.h"
#include "base/table.h"

#include <string.h>

static size_t even(size_t size)
{
    return size + size % 2;
}

Bytes pack_slots(Arena *arena, const Slots *slots, size_t first_payload, size_t end_payload)
{
    const size_t sizes_at = SPR_FILE_OFFSETS + slots->count * 4;
    size_t *offsets = ARENA_NEW(arena, size_t, slots->count), size = sizes_at + slots->count * 2;
    Table others = {.arena = arena};
    for (size_t slot = 0; slot < slots->count; slot++) {
        if (slot < first_payload || slot >= end_payload) {
            const Bytes bytes = slots->items[slot].bytes;
            offsets[slot] = table_put_hashed(&others, bytes, hash_bytes(bytes), size);
            size += offsets[slot] == size ? even(bytes.size) : 0;
        }
    }
    Table payloads = {.arena = arena};
    for (size_t slot = first_payload; slot < end_payload; slot++) {
        const Block *block = &slots->items[slot];
        offsets[slot] = table_put_hashed(&payloads, block->bytes, block->hash, size);
        size += offsets[slot] == size ? block->bytes.size : 0;
    }
    size = even(size);

    uint8_t *file = ARENA_NEW(arena, uint8_t, size);
    for (size_t slot = 0; slot < slots->count; slot++) {
        const Bytes bytes = slots->items[slot].bytes;
        store_u32(file + SPR_FILE_OFFSETS + slot * 4, (int64_t)offsets[slot]);
        store_u16(file + sizes_at + slot * 2, (int64_t)bytes.size);
        memcpy(file + offsets[slot], bytes.data, bytes.size);
    }
    memcpy(file, SPR_MAGIC, SPR_FILE_VERSION);
    store_u32(file + SPR_FILE_VERSION, SPR_VERSION);
    store_u32(file + SPR_FILE_SIZE, (int64_t)size);
    store_u32(file + SPR_FILE_SLOTS, (int64_t)slots->count);
    store_u32(file + SPR_FILE_CHECKSUM,
              (int64_t)spr_checksum(file + SPR_FILE_SLOTS, (unsigned long)(size - SPR_FILE_SLOTS)));
    return (Bytes){file, size};
}

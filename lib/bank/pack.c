/* The .spr file around a bank's blocks: start | offsets | sizes | tables, shapes | payloads. */
#include "bank/build.h"
#include "base/table.h"

#include <string.h>

static size_t even(size_t size)
{
    return size + size % 2;
}

Bytes pack_slots(Arena *arena, const Slots *slots, size_t first_payload, size_t end_payload,
                 Buffer *payloads)
{
    const size_t sizes_at = SPR_FILE_OFFSETS + slots->count * 4;
    size_t *offsets = ARENA_NEW(arena, size_t, slots->count), start = sizes_at + slots->count * 2;
    Table others = {.arena = arena};
    for (size_t slot = 0; slot < slots->count; slot++) {
        if (slot < first_payload || slot >= end_payload) {
            const Bytes bytes = slots->items[slot].bytes;
            const uint32_t known = slots->items[slot].hash;
            offsets[slot] =
                table_put_hashed(&others, bytes, known ? known : hash_bytes(bytes), start);
            start += offsets[slot] == start ? even(bytes.size) : 0;
        }
    }
    payloads->arena = arena;
    buffer_zeros(payloads, payloads->size % 2);
    const size_t size = start + payloads->size;
    uint8_t *file = size > payloads->capacity
                        ? arena_grow(arena, payloads->data, payloads->capacity, size)
                        : payloads->data;
    memmove(file + start, file, payloads->size);
    memset(file, 0, start);
    *payloads = (Buffer){0};

    for (size_t slot = 0, written = 0; slot < slots->count; slot++) {
        const Block *block = &slots->items[slot];
        if (slot >= first_payload && slot < end_payload) {
            offsets[slot] = start + block->at;
        } else if (offsets[slot] >= written) {
            memcpy(file + offsets[slot], block->bytes.data, block->bytes.size);
            written = offsets[slot] + block->bytes.size;
        }
        store_u32(file + SPR_FILE_OFFSETS + slot * 4, (int64_t)offsets[slot]);
        store_u16(file + sizes_at + slot * 2, (int64_t)block->bytes.size);
    }
    memcpy(file, SPR_MAGIC, SPR_FILE_VERSION);
    store_u16(file + SPR_FILE_VERSION, SPR_VERSION);
    store_u32(file + SPR_FILE_SIZE, (int64_t)size);
    store_u32(file + SPR_FILE_SLOTS, (int64_t)slots->count);
    store_u32(file + SPR_FILE_CHECKSUM,
              (int64_t)spr_checksum(file + SPR_FILE_SLOTS, (unsigned long)(size - SPR_FILE_SLOTS)));
    return (Bytes){file, size};
}

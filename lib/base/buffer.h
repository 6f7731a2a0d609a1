/* The one growing byte buffer, for payloads, tables and text. */
#ifndef SPRC_BASE_BUFFER_H
#define SPRC_BASE_BUFFER_H

#include "base/arena.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct Bytes {
    const uint8_t *data;
    size_t size;
} Bytes;

/* The entries of a constant table: `entry(0)` to `entry(255)`. */
#define FOR_4(entry, n) entry(n), entry((n) + 1), entry((n) + 2), entry((n) + 3)
#define FOR_16(entry, n) \
    FOR_4(entry, n), FOR_4(entry, (n) + 4), FOR_4(entry, (n) + 8), FOR_4(entry, (n) + 12)
#define FOR_64(entry, n) \
    FOR_16(entry, n), FOR_16(entry, (n) + 16), FOR_16(entry, (n) + 32), FOR_16(entry, (n) + 48)
#define FOR_EACH_BYTE(entry) \
    FOR_64(entry, 0), FOR_64(entry, 64), FOR_64(entry, 128), FOR_64(entry, 192)

/* Start one as `{.arena = arena}`. */
typedef struct Buffer {
    Arena *arena;
    uint8_t *data;
    size_t size, capacity;
} Buffer;

void buffer_grow(Buffer *buffer, size_t more);

/* Makes room for `count` more bytes and returns where they go. Add what you wrote to `size`. */
static inline uint8_t *buffer_room(Buffer *buffer, size_t count)
{
    if (count >= buffer->capacity - buffer->size)
        buffer_grow(buffer, count);
    return buffer->data + buffer->size;
}

/* Adds `count` bytes, for the caller to fill. */
static inline uint8_t *buffer_extend(Buffer *buffer, size_t count)
{
    uint8_t *added = buffer_room(buffer, count);
    buffer->size += count;
    return added;
}

static inline void buffer_u8(Buffer *buffer, unsigned value)
{
    *buffer_extend(buffer, 1) = (uint8_t)value;
}

/* Little-endian. Negative numbers go in as two's complement. */
static inline void store_u16(uint8_t *to, int64_t value)
{
    to[0] = (uint8_t)value;
    to[1] = (uint8_t)((uint64_t)value >> 8);
}

static inline void store_u32(uint8_t *to, int64_t value)
{
    store_u16(to, value);
    store_u16(to + 2, (int64_t)((uint64_t)value >> 16));
}

/* Sets one of an array of bits, and says whether it was clear until now. */
static inline bool bit_claim(uint8_t *bits, size_t number)
{
    const bool was_clear = !(bits[number / 8] >> number % 8 & 1);
    bits[number / 8] |= (uint8_t)(1U << number % 8);
    return was_clear;
}

static inline Bytes buffer_bytes(const Buffer *buffer)
{
    return (Bytes){buffer->data, buffer->size};
}

/* Reads back what was added to a buffer: the next bytes of `rest`, which must have so many. */
static inline Bytes bytes_take(Bytes *rest, size_t count)
{
    const Bytes taken = {rest->data, count};
    *rest = (Bytes){rest->data + count, rest->size - count};
    return taken;
}

void buffer_add(Buffer *buffer, const void *bytes, size_t count);
uint8_t *buffer_zeros(Buffer *buffer, size_t count);
void buffer_text(Buffer *buffer, const char *text);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);

/* Adds a chunk of a PNG file: its length, its kind, the body and a CRC. */
void buffer_png_chunk(Buffer *buffer, const char *kind, Bytes body);

/* The contents as a C string, until the next change. */
char *buffer_string(Buffer *buffer);

/* A number in decimal, for text with so many that printf would slow it. */
typedef struct Digits {
    char text[sizeof "-9223372036854775808"];
} Digits;

Digits digits_of(int64_t number);

#endif

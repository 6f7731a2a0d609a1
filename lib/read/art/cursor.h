/* Little-endian fields, one after another. Past the end they read as 0, and `overran` is set. */
#ifndef SPRC_READ_CURSOR_H
#define SPRC_READ_CURSOR_H

#include "base/buffer.h"

#include <stdbool.h>

typedef struct Cursor {
    Bytes rest;
    bool overran;
} Cursor;

/* The next `count` bytes, or none. */
static inline Bytes take_bytes(Cursor *cursor, size_t count)
{
    const Bytes rest = cursor->rest;
    cursor->overran |= count > rest.size;
    if (cursor->overran)
        return (Bytes){rest.data, 0};
    cursor->rest = (Bytes){rest.data + count, rest.size - count};
    return (Bytes){rest.data, count};
}

static inline uint32_t take_u8(Cursor *cursor)
{
    const Bytes byte = take_bytes(cursor, 1);
    return byte.size ? byte.data[0] : 0;
}

static inline uint32_t take_u16(Cursor *cursor)
{
    const uint32_t low = take_u8(cursor);
    return low | take_u8(cursor) << 8;
}

static inline uint32_t take_u32(Cursor *cursor)
{
    const uint32_t low = take_u16(cursor);
    return low | take_u16(cursor) << 16;
}

static inline int32_t take_i16(Cursor *cursor)
{
    return (int16_t)take_u16(cursor);
}

#endif

#include "base/buffer.h"

#include <libdeflate.h>
#include <png.h>
#include <stdio.h>
#include <string.h>

void buffer_grow(Buffer *buffer, size_t more)
{
    const size_t needed = buffer->size + more + 64, doubled = buffer->capacity * 2;
    const size_t capacity = needed > doubled ? needed : doubled;
    buffer->data = arena_grow(buffer->arena, buffer->data, buffer->capacity, capacity);
    buffer->capacity = capacity;
}

void buffer_add(Buffer *buffer, const void *bytes, size_t count)
{
    if (count)
        memcpy(buffer_extend(buffer, count), bytes, count);
}

uint8_t *buffer_zeros(Buffer *buffer, size_t count)
{
    return memset(buffer_extend(buffer, count), 0, count);
}

void buffer_text(Buffer *buffer, const char *text)
{
    buffer_add(buffer, text, strlen(text));
}

void buffer_printf(Buffer *buffer, const char *format, ...)
{
    for (size_t room = 256;;) {
        char *to = (char *)buffer_room(buffer, room);
        va_list arguments;
        va_start(arguments, format);
        const size_t length = (size_t)vsnprintf(to, room, format, arguments);
        va_end(arguments);
        if (length < room) {
            buffer->size += length;
            return;
        }
        room = length + 1;
    }
}

void buffer_png_chunk(Buffer *buffer, const char *kind, Bytes body)
{
    png_save_uint_32(buffer_extend(buffer, 4), (png_uint_32)body.size);
    const size_t start = buffer->size;
    buffer_text(buffer, kind);
    buffer_add(buffer, body.data, body.size);
    const uint32_t crc = libdeflate_crc32(0, buffer->data + start, buffer->size - start);
    png_save_uint_32(buffer_extend(buffer, 4), crc);
}

char *buffer_string(Buffer *buffer)
{
    *buffer_room(buffer, 1) = 0;
    return (char *)buffer->data;
}

Digits digits_of(int64_t number)
{
    Digits digits = {{'-'}};
    const uint64_t magnitude = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    const size_t first = number < 0;
    size_t end = first + 1;
    for (uint64_t rest = magnitude / 10; rest; rest /= 10)
        end++;
    for (uint64_t rest = magnitude; end > first; rest /= 10)
        digits.text[--end] = (char)('0' + rest % 10);
    return digits;
}

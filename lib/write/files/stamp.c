#include "write/files/stamp.h"

#include <string.h>

#define STAMP_WORDS "sprc checksum"

enum {
    END_CHUNK_BYTES = 12,
    /* Its length, type and CRC; the keyword with its NUL; eight digits. */
    STAMP_CHUNK_BYTES = 12 + sizeof STAMP_WORDS + 8
};

/* This is FNV-1a. A CRC over a PNG would be weak, since the chunks' own CRCs partly cancel it. */
#define EMPTY_CHECKSUM 0x811C9DC5U

static uint32_t checksum_step(uint32_t sum, uint8_t byte)
{
    return (sum ^ byte) * 0x01000193U;
}

uint32_t text_checksum(const char *name, Bytes text)
{
    uint32_t sum = EMPTY_CHECKSUM;
    for (; *name; name++)
        sum = checksum_step(sum, (uint8_t)*name);
    for (size_t i = 0; i < text.size; i++)
        if (text.data[i] != '\r')
            sum = checksum_step(sum, text.data[i]);
    return sum;
}

static const char *stamp_line(Arena *arena, const char *name, Bytes text, const char *open,
                              const char *close)
{
    return arena_printf(arena, "%s" STAMP_WORDS " %08x%s", open, text_checksum(name, text), close);
}

Bytes text_stamped(Arena *arena, const char *name, Bytes text, const char *open, const char *close)
{
    Buffer out = {.arena = arena};
    const char *line = stamp_line(arena, name, text, open, close);
    buffer_room(&out, text.size + strlen(line));
    buffer_add(&out, text.data, text.size);
    buffer_text(&out, line);
    return buffer_bytes(&out);
}

Stamp text_stamp(Arena *arena, const char *name, Bytes text, const char *open, const char *close)
{
    const char *start = (const char *)text.data;
    const char *found = strstr(start, arena_printf(arena, "\n%s" STAMP_WORDS " ", open));
    if (!found)
        return STAMP_ABSENT;
    const Bytes before = {text.data, (size_t)(found + 1 - start)};
    const char *line = stamp_line(arena, name, before, open, close);
    return before.size + strlen(line) == text.size && strcmp(found + 1, line) == 0 ? STAMP_INTACT
                                                                                   : STAMP_BROKEN;
}

/* What follows the other chunks: their stamp, and the end. */
static Bytes last_chunks(Arena *arena, Bytes others)
{
    uint32_t sum = EMPTY_CHECKSUM;
    for (size_t i = 0; i < others.size; i++)
        sum = checksum_step(sum, others.data[i]);
    Buffer text = {.arena = arena}, out = {.arena = arena};
    buffer_printf(&text, STAMP_WORDS "%c%08x", 0, sum);
    buffer_png_chunk(&out, "tEXt", buffer_bytes(&text));
    buffer_png_chunk(&out, "IEND", (Bytes){0});
    return buffer_bytes(&out);
}

Bytes png_stamped(Arena *arena, Bytes start)
{
    const Bytes last = last_chunks(arena, start);
    uint8_t *file = ARENA_NEW(arena, uint8_t, start.size + last.size);
    memcpy(file, start.data, start.size);
    memcpy(file + start.size, last.data, last.size);
    return (Bytes){file, start.size + last.size};
}

Stamp png_stamp(Arena *arena, Bytes png)
{
    if (png.size < STAMP_CHUNK_BYTES + END_CHUNK_BYTES)
        return STAMP_ABSENT;
    const Bytes others = {png.data, png.size - STAMP_CHUNK_BYTES - END_CHUNK_BYTES};
    const Bytes last = last_chunks(arena, others);
    if (memcmp(png.data + others.size, last.data, last.size) == 0)
        return STAMP_INTACT;
    /* An editor that keeps the chunk may move it. */
    for (size_t at = 0; at + sizeof STAMP_WORDS <= png.size; at++)
        if (memcmp(png.data + at, STAMP_WORDS, sizeof STAMP_WORDS) == 0)
            return STAMP_BROKEN;
    return STAMP_ABSENT;
}

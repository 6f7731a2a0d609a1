/*
 * The pixels of an indexed PNG as nearly every program writes them: not interlaced, and with no
 * filter. libdeflate inflates those about twice as fast as libpng does. Any other file is
 * left to libpng, and so is a faulty one, for the words of its error.
 */
#include "read/art/png_decode.h"

#include <libdeflate.h>
#include <png.h>
#include <string.h>

static bool is_sound(PngChunk chunk, const char *kind)
{
    return png_chunk_is(chunk, kind) && png_chunk_was_written_as(chunk, kind);
}

/* The IDAT chunks' bodies, end to end. No bytes unless they are sound, and only IEND follows. */
static Bytes joined_stream(Arena *arena, Bytes file)
{
    const PngChunk first = png_chunk_find(file, "IDAT");
    if (!first.whole.data || !is_sound(first, "IDAT"))
        return (Bytes){0};
    Buffer joined = {.arena = arena};
    PngChunk chunk = first;
    while (png_chunk_next(file, &chunk)) {
        if (!is_sound(chunk, "IDAT"))
            return (Bytes){0};
        if (!joined.data) {
            buffer_room(&joined, file.size);
            buffer_add(&joined, first.body.data, first.body.size);
        }
        buffer_add(&joined, chunk.body.data, chunk.body.size);
    }
    if (!png_chunk_is(chunk, "IEND"))
        return (Bytes){0};
    return joined.data ? buffer_bytes(&joined) : first.body;
}

static bool inflates_exactly(Arena *arena, Bytes stream, uint8_t *to, size_t size)
{
    struct libdeflate_decompressor *decompressor = libdeflate_alloc_decompressor();
    if (!decompressor)
        arena_fail(arena);
    const enum libdeflate_result result =
        libdeflate_zlib_decompress(decompressor, stream.data, stream.size, to, size, NULL);
    libdeflate_free_decompressor(decompressor);
    return result == LIBDEFLATE_SUCCESS;
}

/* `to` may lead up to `from`, since no byte is stored over one that has yet to be read. */
static void unpack_row(uint8_t *to, const uint8_t *from, size_t width, unsigned bits)
{
    for (const uint8_t *end = to + width; to < end;) {
        const unsigned byte = *from++;
        for (unsigned shift = 8; shift && to < end;)
            *to++ = (uint8_t)(byte >> (shift -= bits) & ((1U << bits) - 1));
    }
}

bool png_inflate_indices(Arena *scratch, Bytes file, unsigned bits, Sheet *sheet)
{
    const size_t width = (size_t)sheet->width, height = (size_t)sheet->height;
    const size_t stride = 1 + (width * bits + 7) / 8;
    uint8_t *row = sheet->narrow + (width + 1 - stride) * height;
    const Bytes stream = joined_stream(scratch, file);
    if (!stream.size || !inflates_exactly(scratch, stream, row, stride * height))
        return false;
    for (size_t y = 0; y < height; y++, row += stride) {
        if (row[0] != PNG_FILTER_VALUE_NONE)
            return false;
        if (bits == 8)
            memmove(sheet->narrow + y * width, row + 1, width);
        else
            unpack_row(sheet->narrow + y * width, row + 1, width, bits);
    }
    return true;
}

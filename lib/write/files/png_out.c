/* Writes PNGs with libdeflate. Pixel art gains little from filters, so no row has one. */
#include "write/files/png_out.h"

#include "write/files/stamp.h"

#include <libdeflate.h>
#include <png.h>
#include <string.h>

enum { FASTEST_LEVEL = 1, RGBA_BYTES = 4 };

/* The rows as a PNG compresses them: each starts with a zero, the number of its filter. */
typedef struct Scanlines {
    Point size;
    size_t stride;
    uint8_t *bytes;
    int32_t colour_count; /* 0 if a pixel is RGBA, and no index */
    Colour colours[PALETTE_SIZE];
} Scanlines;

static Scanlines scanlines_new(Arena *arena, Point size, size_t pixel_bytes)
{
    const size_t stride = 1 + (size_t)size.x * pixel_bytes;
    return (Scanlines){size, stride, .bytes = arena_alloc(arena, (size_t)size.y, stride)};
}

static uint8_t *scanline(const Scanlines *lines, int32_t y)
{
    return lines->bytes + (size_t)y * lines->stride + 1;
}

/* Puts several indices in each byte, where the colours are few enough. Returns the bits of one. */
static unsigned pack_indices(Scanlines *lines)
{
    const int32_t count = lines->colour_count;
    if (!count || count > 16)
        return 8;
    const unsigned bits = count > 4 ? 4 : count > 2 ? 2 : 1;
    uint8_t *to = lines->bytes;
    for (int32_t y = 0; y < lines->size.y; y++) {
        const uint8_t *from = scanline(lines, y), *end = from + lines->size.x;
        *to++ = 0;
        while (from < end) {
            unsigned byte = 0;
            for (unsigned shift = 8; shift && from < end;)
                byte |= (unsigned)*from++ << (shift -= bits);
            *to++ = (uint8_t)byte;
        }
    }
    lines->stride = 1 + ((size_t)lines->size.x * bits + 7) / 8;
    return bits;
}

static void add_palette(Buffer *file, const Scanlines *lines)
{
    uint8_t rgb[PALETTE_SIZE * 3], alphas[PALETTE_SIZE];
    const size_t count = (size_t)lines->colour_count;
    size_t alpha_count = 0; /* the colours after these are opaque */
    for (size_t i = 0; i < count; i++) {
        uint8_t rgba[RGBA_BYTES];
        colour_store_rgba(rgba, lines->colours[i]);
        memcpy(rgb + i * 3, rgba, 3);
        alphas[i] = rgba[3];
        alpha_count = alphas[i] == UINT8_MAX ? alpha_count : i + 1;
    }
    buffer_png_chunk(file, "PLTE", (Bytes){rgb, count * 3});
    if (alpha_count)
        buffer_png_chunk(file, "tRNS", (Bytes){alphas, alpha_count});
}

static Bytes compressed(Arena *arena, Bytes plain)
{
    const size_t room = libdeflate_zlib_compress_bound(NULL, plain.size);
    uint8_t *stream = ARENA_NEW(arena, uint8_t, room);
    struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(FASTEST_LEVEL);
    if (!compressor)
        arena_fail(arena);
    const size_t size = libdeflate_zlib_compress(compressor, plain.data, plain.size, stream, room);
    libdeflate_free_compressor(compressor);
    return (Bytes){stream, size};
}

static Bytes png_of_scanlines(Work *work, Scanlines *lines)
{
    static const uint8_t intent = PNG_sRGB_INTENT_PERCEPTUAL;
    uint8_t header[13] = {[8] = (uint8_t)pack_indices(lines),
                          lines->colour_count ? PNG_COLOR_TYPE_PALETTE : PNG_COLOR_TYPE_RGBA};
    png_save_int_32(header, lines->size.x);
    png_save_int_32(header + 4, lines->size.y);
    Buffer file = {.arena = work->scratch};
    buffer_text(&file, "\x89PNG\r\n\x1A\n");
    buffer_png_chunk(&file, "IHDR", (Bytes){header, sizeof header});
    buffer_png_chunk(&file, "sRGB", (Bytes){&intent, sizeof intent});
    if (lines->colour_count)
        add_palette(&file, lines);
    const Bytes plain = {lines->bytes, lines->stride * (size_t)lines->size.y};
    buffer_png_chunk(&file, "IDAT", compressed(work->scratch, plain));
    return png_stamped(work->arena, buffer_bytes(&file));
}

/* Gives each colour an index, in the order that they are met. False if there are too many. */
static bool index_colours(Scanlines *lines, const Colour *row)
{
    enum { HASH_BITS = 12, PLACES = 1 << HASH_BITS };
    uint8_t indices[PLACES] = {0}; /* a hash table; what leads to another colour is a miss */
    const size_t width = (size_t)lines->size.x;
    lines->colours[lines->colour_count++] = *row;
    for (int32_t y = 0; y < lines->size.y; y++, row += width) {
        uint8_t *restrict to = scanline(lines, y);
        if (y && memcmp(row, row - width, width * sizeof *row) == 0) {
            memcpy(to, scanline(lines, y - 1), width);
            continue;
        }
        for (size_t x = 0; x < width; x++) {
            uint8_t *const known = &indices[row[x] * 0x9E3779B1U >> (32 - HASH_BITS)];
            if (lines->colours[*known] != row[x]) {
                int32_t index = 0;
                while (index < lines->colour_count && lines->colours[index] != row[x])
                    index++;
                if (index == PALETTE_SIZE)
                    return false;
                lines->colours[index] = row[x];
                lines->colour_count = max32(lines->colour_count, index + 1);
                *known = (uint8_t)index;
            }
            to[x] = *known;
        }
    }
    return true;
}

Bytes png_of_colours(Work *work, Point size, const Colour *pixels)
{
    Scanlines lines = scanlines_new(work->scratch, size, 1);
    if (index_colours(&lines, pixels))
        return png_of_scanlines(work, &lines);
    lines = scanlines_new(work->scratch, size, RGBA_BYTES);
    for (int32_t y = 0; y < size.y; y++) {
        uint8_t *to = scanline(&lines, y);
        for (int32_t x = 0; x < size.x; x++, to += RGBA_BYTES)
            colour_store_rgba(to, *pixels++);
    }
    return png_of_scanlines(work, &lines);
}

/* Returns the highest index. */
static uint8_t store_indices(uint8_t *restrict to, const Pixel *restrict row, int32_t width,
                             uint8_t transparent)
{
    uint8_t highest = transparent;
    for (int32_t x = 0; x < width; x++) {
        to[x] = row[x] == PIXEL_CLEAR ? transparent : (uint8_t)row[x];
        highest = to[x] > highest ? to[x] : highest;
    }
    return highest;
}

static void store_colours(uint8_t *to, const Pixel *row, int32_t width, const Palette *palette)
{
    for (int32_t x = 0; x < width; x++, to += RGBA_BYTES)
        if (row[x] != PIXEL_CLEAR)
            colour_store_rgba(to, palette->colours[row[x]] | OPAQUE_ALPHA);
}

Bytes png_of_picture(Work *work, const Picture *picture, const Palette *palette,
                     int32_t transparent)
{
    const Point size = {picture->box.w, picture->box.h};
    const bool indexed = transparent >= 0;
    Scanlines lines = scanlines_new(work->scratch, size, indexed ? 1 : RGBA_BYTES);
    int32_t count = max32(palette->count, transparent + 1);
    for (int32_t y = 0; y < size.y; y++) {
        const Pixel *row = picture_row(picture, y);
        uint8_t *to = scanline(&lines, y);
        if (indexed)
            count = max32(count, store_indices(to, row, size.x, (uint8_t)transparent) + 1);
        else
            store_colours(to, row, size.x, palette);
    }
    lines.colour_count = indexed ? count : 0;
    for (int32_t i = 0; i < lines.colour_count; i++)
        lines.colours[i] = palette->colours[i] | (i == transparent ? 0 : OPAQUE_ALPHA);
    return png_of_scanlines(work, &lines);
}

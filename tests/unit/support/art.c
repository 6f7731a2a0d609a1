/* Making art, and saving it. The PNGs come from zlib alone, so that libpng is not its own judge. */
#include "test.h"

#include <zlib.h>

Art art_filled(int width, int height, int pixel)
{
    const Art art = {width, height, NEW(int, (size_t)width *(size_t)height)};
    for (int i = 0; i < width * height; i++)
        art.pixels[i] = pixel;
    return art;
}

Art art_of(const char *rows)
{
    const int width = (int)strcspn(rows, "/");
    ck_assert_int_eq(((int)strlen(rows) + 1) % (width + 1), 0);
    const Art art = art_filled(width, ((int)strlen(rows) + 1) / (width + 1), CLEAR);
    for (int *to = art.pixels; *rows; rows++)
        if (*rows != '/')
            *to++ = *rows == '.' ? CLEAR : *rows <= '9' ? *rows - '0' : *rows - 'a' + 10;
    return art;
}

Art art_random(int width, int height, int longest_run)
{
    const Art art = art_filled(width, height, CLEAR);
    for (int at = 0; at < width * height;) {
        const int kind = random_in(0, 2), flat = random_in(1, 255);
        for (int left = random_in(1, longest_run); left && at < width * height; left--)
            art.pixels[at++] = kind == 0 ? CLEAR : kind == 1 ? flat : random_in(1, 255);
    }
    art.pixels[random_in(0, width * height - 1)] = CLEAR; /* or it may seem to have a backdrop */
    return art;
}

int usual_colour(int index)
{
    return index << 16 | (index * 7 & 0xFF) << 8 | 0x40;
}

int png_channels(int type)
{
    return type == RGBA ? 4 : type == RGB ? 3 : type == GREY_ALPHA ? 2 : 1;
}

void add_big_endian(Buffer *out, size_t value)
{
    for (int shift = 24; shift >= 0; shift -= 8)
        buffer_u8(out, value >> shift & 0xFF);
}

void png_add_chunk(Buffer *out, Chunk chunk)
{
    add_big_endian(out, chunk.body.size);
    const size_t start = out->size;
    buffer_text(out, chunk.kind);
    buffer_add(out, chunk.body.data, chunk.body.size);
    add_big_endian(out, crc32(0, out->data + start, (uInt)(out->size - start)) ^ chunk.wrong_crc);
}

static void add_row(Buffer *out, const Png *png, int y, int first, int step)
{
    const int channels = png_channels(png->type);
    unsigned bits = 0;
    int held = 0;
    buffer_u8(out, 0); /* no filter */
    for (int x = first; x < png->width; x += step) {
        for (int channel = 0; channel < channels; channel++) {
            bits = bits << png->depth |
                   (unsigned)png->samples[(y * png->width + x) * channels + channel];
            for (held += png->depth; held >= 8; held -= 8)
                buffer_u8(out, bits >> (held - 8) & 0xFF);
        }
    }
    if (held)
        buffer_u8(out, bits << (8 - held) & 0xFF);
}

Bytes png_packed_pixels(const Png *png)
{
    /* Where each pass starts, and its steps: the whole image, and then Adam7's seven. */
    static const Rect passes[] = {{0, 0, 1, 1}, {0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8},
                                  {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};
    Buffer rows = {.arena = &test_arena};
    for (int p = png->interlaced; png->samples && p < (png->interlaced ? 8 : 1); p++)
        for (int y = passes[p].y; y < png->height && passes[p].x < png->width; y += passes[p].h)
            add_row(&rows, png, y, passes[p].x, passes[p].w);
    uLongf size = compressBound(rows.size);
    uint8_t *packed = NEW(uint8_t, size);
    ck_assert_int_eq(compress2(packed, &size, rows.data, rows.size, Z_NO_COMPRESSION), Z_OK);
    return (Bytes){packed, size};
}

static void add_chunks(Buffer *out, const Png *png, bool after_pixels)
{
    for (size_t i = 0; i < COUNT_OF(png->chunks); i++)
        if (png->chunks[i].kind && png->chunks[i].after_pixels == after_pixels)
            png_add_chunk(out, png->chunks[i]);
}

Bytes png_bytes(const Png *png)
{
    Buffer out = {.arena = &test_arena}, head = {.arena = &test_arena};
    add_big_endian(&head, (size_t)png->width);
    add_big_endian(&head, (size_t)png->height);
    buffer_add(&head, (uint8_t[]){(uint8_t)png->depth, (uint8_t)png->type, 0, 0, png->interlaced},
               5);
    buffer_text(&out, "\x89PNG\r\n\x1A\n");
    png_add_chunk(&out, (Chunk){"IHDR", .body = buffer_bytes(&head)});
    add_chunks(&out, png, false);
    png_add_chunk(&out, (Chunk){"IDAT", .body = png_packed_pixels(png)});
    add_chunks(&out, png, true);
    png_add_chunk(&out, (Chunk){"IEND", .body = {head.data, 0}});
    return buffer_bytes(&out);
}

void save_indexed(const char *path, Art art, const int *palette, int count, int clear)
{
    uint8_t rgb[256 * 3], alphas[256];
    for (int i = 0; i < count * 3; i++)
        rgb[i] = (uint8_t)(palette[i / 3] >> (16 - i % 3 * 8));
    for (int i = 0; i < count; i++)
        alphas[i] = i == clear ? 0 : 255;
    int *samples = NEW(int, art.width *art.height);
    for (int i = 0; i < art.width * art.height; i++)
        samples[i] = art.pixels[i] == CLEAR ? clear : art.pixels[i];
    Png png = {art.width, art.height, INDEXED, 8, .samples = samples};
    png.chunks[0] = (Chunk){"PLTE", .body = {rgb, (size_t)count * 3}};
    if (clear != CLEAR)
        png.chunks[1] = (Chunk){"tRNS", .body = {alphas, (size_t)clear + 1}};
    save(path, png_bytes(&png));
}

void save_art(const char *path, Art art)
{
    int palette[256];
    for (int i = 0; i < 256; i++)
        palette[i] = usual_colour(i);
    save_indexed(path, art, palette, 256, 0);
}

void save_true_colour(const char *path, Art art)
{
    int *samples = NEW(int, art.width *art.height * 4);
    for (int i = 0; i < art.width * art.height * 4; i++) {
        const int pixel = art.pixels[i / 4];
        samples[i] = pixel == CLEAR ? 0 : i % 4 == 3 ? 255 : pixel >> (16 - i % 4 * 8) & 0xFF;
    }
    save(path, png_bytes(&(Png){art.width, art.height, RGBA, 8, .samples = samples}));
}

void assert_same_art(Art actual, Art expected)
{
    ck_assert(actual.width == expected.width && actual.height == expected.height);
    for (int i = 0; i < actual.width * actual.height; i++)
        if (actual.pixels[i] != expected.pixels[i])
            ck_abort_msg("pixel (%d,%d) is %#x, not %#x", i % actual.width, i / actual.width,
                         (unsigned)actual.pixels[i], (unsigned)expected.pixels[i]);
}

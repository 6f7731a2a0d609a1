/*
 * BMP files: a 14-byte file header, an info header whose length tells its version, a palette, and
 * the rows, from the bottom up unless the height is negative. A row is padded to four bytes, or
 * else run-length coded.
 */
#include "read/art/art.h"
#include "read/art/cursor.h"

/* The lengths of info headers. OS/2's second may stop anywhere from 16 bytes to 64. */
enum { OS2_FIRST = 12, OS2_SHORTEST = 16, OS2_LONGEST = 64 };
enum { WINDOWS = 40, WINDOWS_RGB_MASKS = 52, WINDOWS_ALPHA_MASK = 56, V4 = 108, V5 = 124 };

enum { PLAIN, RLE8, RLE4, BIT_FIELDS, HOLDS_JPEG, HOLDS_PNG, ALPHA_BIT_FIELDS };
enum { RED, GREEN, BLUE, ALPHA, CHANNELS };

typedef struct Bmp {
    Work *work;
    const char *path;
    uint32_t header_bytes, bits, compression, colour_count;
    uint32_t width, height;
    bool is_os2, top_down;
    uint32_t masks[CHANNELS];
    bool declares_alpha;
    Bytes palette, pixels;
} Bmp;

static bool damaged(const Bmp *bmp, const char *how)
{
    return art_damaged(bmp->work, bmp->path, "BMP", how);
}

static bool unsupported(const Bmp *bmp, const char *what)
{
    work_error(bmp->work, place_in(bmp->path), "sprc doesn't read a BMP with %s", what);
    return work_hint(bmp->work,
                     "save it with 8 or 24 bits a pixel and no compression, or as a PNG");
}

/* ---- The headers ---- */

static bool has_bit_fields(const Bmp *bmp)
{
    return !bmp->is_os2 && (bmp->compression == BIT_FIELDS || bmp->compression == ALPHA_BIT_FIELDS);
}

static bool is_run_coded(const Bmp *bmp)
{
    return bmp->compression == RLE8 || bmp->compression == RLE4;
}

/* The masks are the next fields of a longer header, and follow one of 40 bytes. */
static void read_masks(Bmp *bmp, Cursor *header, Cursor *after)
{
    static const uint32_t usual16[CHANNELS] = {0x7C00, 0x03E0, 0x001F, 0};
    static const uint32_t usual32[CHANNELS] = {0xFF0000, 0xFF00, 0xFF, 0xFF000000};
    const int following = !has_bit_fields(bmp) || bmp->header_bytes != WINDOWS ? 0
                          : bmp->compression == BIT_FIELDS                     ? ALPHA
                                                                               : CHANNELS;
    for (int channel = 0; channel < CHANNELS; channel++) {
        const uint32_t stored = take_u32(channel < following ? after : header);
        const uint32_t usual = (bmp->bits == 16 ? usual16 : usual32)[channel];
        bmp->masks[channel] = has_bit_fields(bmp) ? stored : usual;
        if (channel == ALPHA)
            bmp->declares_alpha = !bmp->is_os2 && stored == bmp->masks[ALPHA];
    }
}

/* A field that a short header lacks reads as 0, which is its default. */
static void read_info(Bmp *bmp, Cursor *header)
{
    const bool narrow = bmp->header_bytes == OS2_FIRST;
    bmp->width = narrow ? take_u16(header) : take_u32(header);
    const uint32_t height = narrow ? take_u16(header) : take_u32(header);
    bmp->top_down = height > INT32_MAX;
    bmp->height = bmp->top_down ? 0 - height : height;
    take_u16(header); /* planes */
    bmp->bits = take_u16(header);
    bmp->compression = take_u32(header);
    take_bytes(header, 12); /* the pixels' length, which is often wrong, and the resolution */
    bmp->colour_count = take_u32(header);
    take_u32(header); /* how many of them matter */
}

static bool read_headers(Bmp *bmp, Bytes file)
{
    Cursor cursor = {.rest = file};
    take_bytes(&cursor, 10);
    const uint32_t pixels_at = take_u32(&cursor), length = bmp->header_bytes = take_u32(&cursor);
    const bool is_windows = length == WINDOWS || length == WINDOWS_RGB_MASKS ||
                            length == WINDOWS_ALPHA_MASK || length == V4 || length == V5;
    bmp->is_os2 =
        !is_windows && (length == OS2_FIRST || (length >= OS2_SHORTEST && length <= OS2_LONGEST));
    if (!is_windows && !bmp->is_os2 && !cursor.overran)
        return unsupported(bmp, arena_printf(bmp->work->scratch, "a header of %u bytes", length));
    Cursor header = {.rest = take_bytes(&cursor, length - 4)};
    read_info(bmp, &header);
    read_masks(bmp, &header, &cursor);
    if (cursor.overran || pixels_at > file.size)
        return damaged(bmp, "it is cut short");
    const size_t palette_at = file.size - cursor.rest.size;
    if (pixels_at < palette_at)
        return damaged(bmp, "its pixels start within its header");
    bmp->palette = (Bytes){cursor.rest.data, pixels_at - palette_at};
    bmp->pixels = (Bytes){file.data + pixels_at, file.size - pixels_at};
    return true;
}

static size_t row_bytes(const Bmp *bmp)
{
    return ((size_t)bmp->width * bmp->bits + 7) / 8;
}

static size_t row_stride(const Bmp *bmp)
{
    return (row_bytes(bmp) + 3) / 4 * 4;
}

static bool masks_are_sound(const Bmp *bmp)
{
    uint32_t taken = bmp->bits == 16 ? 0xFFFF0000 : 0;
    for (int channel = 0; channel < CHANNELS; channel++) {
        const uint32_t mask = bmp->masks[channel], lowest_bit = mask & (0 - mask);
        if (mask & taken || (mask + lowest_bit) & mask)
            return false;
        taken |= mask;
    }
    return bmp->masks[RED] | bmp->masks[GREEN] | bmp->masks[BLUE];
}

/* Of a kind that is not read. */
static const char *compression_name(const Bmp *bmp)
{
    if (bmp->is_os2)
        return "OS/2's Huffman or 24-bit run-length coding";
    return bmp->compression == HOLDS_JPEG  ? "a JPEG inside it"
           : bmp->compression == HOLDS_PNG ? "a PNG inside it"
                                           : "an unknown kind of compression";
}

static bool check_headers(const Bmp *bmp)
{
    const uint32_t bits = bmp->bits;
    if (bmp->compression != PLAIN && !is_run_coded(bmp) && !has_bit_fields(bmp))
        return unsupported(bmp, compression_name(bmp));
    if (bits != 1 && bits != 2 && bits != 4 && bits != 8 && bits != 16 && bits != 24 && bits != 32)
        return unsupported(bmp, arena_printf(bmp->work->scratch, "%u bits a pixel", bits));
    if ((is_run_coded(bmp) && bits != (bmp->compression == RLE8 ? 8U : 4U)) ||
        (has_bit_fields(bmp) && bits != 16 && bits != 32))
        return damaged(bmp, "its depth and its compression don't agree");
    if (has_bit_fields(bmp) && !masks_are_sound(bmp))
        return damaged(bmp, "its channels' masks overlap, have gaps or don't fit a pixel");
    if (!bmp->width || bmp->width > INT32_MAX || !bmp->height)
        return damaged(bmp, "its width or its height is less than 1");
    if (!sheet_size_is_allowed(bmp->work, bmp->path, bmp->width, bmp->height))
        return false;
    /* Some programs leave the last row's padding out. */
    return is_run_coded(bmp) ||
           row_stride(bmp) * (bmp->height - 1) + row_bytes(bmp) <= bmp->pixels.size ||
           damaged(bmp, "it is cut short");
}

/* Takes the number of a row in the file to its number from the top, and back. */
static uint32_t turned_row(const Bmp *bmp, uint32_t row)
{
    return bmp->top_down ? row : bmp->height - 1 - row;
}

static const uint8_t *stored_row(const Bmp *bmp, uint32_t y)
{
    return bmp->pixels.data + turned_row(bmp, y) * row_stride(bmp);
}

/* ---- Up to 8 bits a pixel ---- */

/* The leftmost pixel is in a byte's highest bits. */
static uint8_t packed_index(const uint8_t *bytes, uint32_t bits, uint32_t x)
{
    return (uint8_t)(bytes[x * bits / 8] >> (8 - bits - x * bits % 8) & ((1 << bits) - 1));
}

static void read_plain_indices(const Bmp *bmp, uint8_t *indices)
{
    for (uint32_t y = 0; y < bmp->height; y++) {
        const uint8_t *row = stored_row(bmp, y);
        for (uint32_t x = 0; x < bmp->width; x++)
            *indices++ = packed_index(row, bmp->bits, x);
    }
}

/*
 * Pairs of bytes. A count and a byte repeat that byte's pixels. A count of 0 is followed by one of
 * the commands below, or by the number of pixels that come next as they are, padded to two bytes.
 * Pixels that are passed over keep index 0.
 */
static bool read_runs(const Bmp *bmp, uint8_t *indices)
{
    enum { END_OF_ROW, END_OF_IMAGE, MOVE };
    const uint32_t per_byte = 8 / bmp->bits;
    const size_t padded_width = row_stride(bmp) * per_byte; /* some programs code the padding */
    Cursor data = {.rest = bmp->pixels};
    for (uint32_t x = 0, row = 0; row < bmp->height;) {
        const uint32_t repeats = take_u8(&data), second = take_u8(&data);
        const uint32_t count = repeats ? repeats : second > MOVE ? second : 0;
        const uint8_t repeated = (uint8_t)second;
        const uint32_t stored_bytes = repeats ? 0 : (count * bmp->bits + 15) / 16 * 2;
        const Bytes stored = take_bytes(&data, stored_bytes);
        if (data.overran)
            return (row == bmp->height - 1 && x >= bmp->width) || damaged(bmp, "it is cut short");
        if (count) {
            uint8_t *to = indices + (size_t)turned_row(bmp, row) * bmp->width;
            for (uint32_t i = 0; i < count && x + i < bmp->width; i++)
                to[x + i] = repeats ? packed_index(&repeated, bmp->bits, i % per_byte)
                                    : packed_index(stored.data, bmp->bits, i);
            x += count;
        } else if (second == MOVE) {
            x += take_u8(&data);
            row += take_u8(&data);
        } else {
            x = 0;
            row = second == END_OF_IMAGE ? bmp->height : row + 1;
        }
        if (x > padded_width || row > bmp->height)
            return damaged(bmp, "its runs leave the picture");
    }
    return true;
}

/* The palette ends where the pixels start, even if the header promises more of it. */
static void read_palette(const Bmp *bmp, Sheet *sheet)
{
    const size_t entry_bytes = bmp->header_bytes == OS2_FIRST ? 3 : 4;
    const uint32_t most = 1U << bmp->bits;
    const uint32_t count = bmp->colour_count && bmp->colour_count < most ? bmp->colour_count : most;
    for (size_t i = 0; i < count && i < bmp->palette.size / entry_bytes; i++) {
        const uint8_t *entry = bmp->palette.data + i * entry_bytes;
        *LIST_ADD(bmp->work->arena, &sheet->colours) = colour_of(entry[2], entry[1], entry[0], 255);
    }
}

static bool read_indexed(const Bmp *bmp, Sheet *sheet)
{
    sheet->indexed = true;
    read_palette(bmp, sheet);
    if (!is_run_coded(bmp))
        read_plain_indices(bmp, sheet->narrow);
    else if (!read_runs(bmp, sheet->narrow))
        return false;
    for (size_t at = 0; sheet->colours.count < 1U << bmp->bits && at < sheet_area(sheet); at++)
        if (sheet->narrow[at] >= sheet->colours.count)
            return damaged(bmp, arena_printf(bmp->work->scratch,
                                             "pixel (%zu,%zu) has index %u, in a palette of %zu",
                                             at % (size_t)sheet->width, at / (size_t)sheet->width,
                                             sheet->narrow[at], sheet->colours.count));
    return true;
}

/* ---- True colour ---- */

/* A channel's highest bits, up to 8 of them, and the level from 0 to 255 that each value means. */
typedef struct Channel {
    uint32_t shift, largest;
    uint8_t levels[256];
} Channel;

static Channel channel_of(uint32_t mask)
{
    Channel channel = {.largest = mask};
    for (; channel.largest > 255 || (mask && !(channel.largest & 1)); channel.shift++)
        channel.largest >>= 1;
    for (uint32_t value = 1; value <= channel.largest; value++)
        channel.levels[value] = (uint8_t)((value * 255 + channel.largest / 2) / channel.largest);
    return channel;
}

static uint8_t channel_level(const Channel *channel, uint32_t pixel)
{
    return channel->levels[pixel >> channel->shift & channel->largest];
}

static uint32_t stored_pixel(const Bmp *bmp, const uint8_t *row, uint32_t x)
{
    const uint8_t *bytes = row + (size_t)x * (bmp->bits / 8);
    return bytes[0] | (uint32_t)bytes[1] << 8 | (bmp->bits > 16 ? (uint32_t)bytes[2] << 16 : 0) |
           (bmp->bits > 24 ? (uint32_t)bytes[3] << 24 : 0);
}

/*
 * Many programs declare alpha and leave it all 0, which does not mean a blank picture. Others put
 * alpha in the spare byte of a 32-bit pixel without declaring it. That is told from filler by
 * having both clear and opaque pixels.
 */
static bool has_alpha(const Bmp *bmp)
{
    const uint32_t mask = bmp->masks[ALPHA];
    bool some_clear = false, some_opaque = false;
    for (uint32_t y = 0; mask && bmp->bits != 24 && y < bmp->height; y++) {
        const uint8_t *row = stored_row(bmp, y);
        for (uint32_t x = 0; x < bmp->width; x++) {
            const uint32_t alpha = stored_pixel(bmp, row, x) & mask;
            some_clear |= !alpha;
            some_opaque |= alpha == mask;
            if (bmp->declares_alpha ? alpha != 0 : some_clear && some_opaque)
                return true;
        }
    }
    return false;
}

static void read_true_colour(const Bmp *bmp, Sheet *sheet)
{
    Channel channels[CHANNELS];
    for (int channel = 0; channel < CHANNELS; channel++)
        channels[channel] = channel_of(bmp->masks[channel]);
    if (!has_alpha(bmp))
        channels[ALPHA] = (Channel){.levels = {255}};
    uint8_t *rgba = ARENA_NEW(bmp->work->scratch, uint8_t, (size_t)bmp->width * CHANNELS);
    for (uint32_t y = 0; y < bmp->height; y++) {
        const uint8_t *row = stored_row(bmp, y);
        uint8_t *to = rgba;
        for (uint32_t x = 0; x < bmp->width; x++) {
            const uint32_t pixel = stored_pixel(bmp, row, x);
            for (int channel = 0; channel < CHANNELS; channel++)
                *to++ = channel_level(&channels[channel], pixel);
        }
        sheet_set_row(bmp->work, sheet, (int32_t)y, rgba);
    }
}

bool bmp_file_read(Work *work, Art *art, Bytes file)
{
    Bmp bmp = {.work = work, .path = art->path};
    if (!read_headers(&bmp, file) || !check_headers(&bmp))
        return false;
    Sheet *sheet = sheet_new(work, art->path, bmp.width, bmp.height);
    if (bmp.bits > 8)
        read_true_colour(&bmp, sheet);
    else if (!read_indexed(&bmp, sheet))
        return false;
    art->sheet = sheet;
    return true;
}

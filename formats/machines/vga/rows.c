/*
 * The formats that hold every pixel of the box, top row first.
 *
 *   indexed   5 7 T 7      T is the bank's transparent index; a solid frame has none
 *   xor       5 7 0 7
 *   mask      0 0 FF 0     all the rows of keep bytes, and then
 *             5 7 0 7      all the rows of image bytes
 */
#include "machines/vga/vga.h"

/* Writes each pixel as `clear`, or as its index ANDed with `opaque_bits`. */
static void encode_rows(const Picture *picture, uint8_t clear, uint8_t opaque_bits, Buffer *out)
{
    const size_t width = (size_t)picture->box.w;
    uint8_t *to = buffer_extend(out, width * (size_t)picture->box.h);
    for (int32_t y = 0; y < picture->box.h; y++, to += width) {
        const Pixel *row = picture_row(picture, y);
        for (size_t x = 0; x < width; x++)
            to[x] = row[x] == PIXEL_CLEAR ? clear : (uint8_t)(row[x] & opaque_bits);
    }
}

static void encode_indexed(const Encoding *encoding, Buffer *out)
{
    encode_rows(&encoding->picture, encoding->transparent, 0xFF, out);
}

static void encode_xor(const Encoding *encoding, Buffer *out)
{
    encode_rows(&encoding->picture, 0, 0xFF, out);
}

static void encode_mask(const Encoding *encoding, Buffer *out)
{
    encode_rows(&encoding->picture, 0xFF, 0, out);
    encode_rows(&encoding->picture, 0, 0xFF, out);
}

const Format *simpler_if_solid(const Encoding *encoding)
{
    return picture_is_solid(&encoding->picture) ? encoding->format->simpler : encoding->format;
}

/* What the kernels in lib/blit/vga take on an 8088. tests/bench holds these to the measurement. */

enum { STRIP_UNITS = 16 };

/* A kernel that draws upright strips. Setting up one that is not of full width costs more. */
typedef struct StripCost {
    int32_t call, strip, narrow_strip, strip_row;
} StripCost;

/* `units` are in a row; `singles` is 1 if an odd column makes a strip of its own. */
static int32_t strip_cycles(StripCost cost, int32_t units, int32_t singles, int32_t rows)
{
    const int32_t strips = (units + STRIP_UNITS - 1) / STRIP_UNITS + singles;
    return cost.call + strips * (cost.strip + rows * cost.strip_row) +
           (units % STRIP_UNITS ? cost.narrow_strip : 0);
}

static int32_t pixel_cycles(const Payload *payload, int32_t a_pair, int32_t a_single)
{
    return payload->height * (payload->width / 2 * a_pair + payload->width % 2 * a_single);
}

static uint32_t paired_cycles(const Payload *payload, StripCost cost, int32_t pair, int32_t single)
{
    return (uint32_t)(strip_cycles(cost, payload->width / 2, payload->width % 2, payload->height) +
                      pixel_cycles(payload, pair, single));
}

static uint32_t solid_cycles(const Payload *payload, Arena *scratch)
{
    enum { CALL = 104, ROW = 49, PAIR = 25, SINGLE = 18 };
    (void)scratch;
    return (uint32_t)(CALL + payload->height * ROW + pixel_cycles(payload, PAIR, SINGLE));
}

static uint32_t indexed_cycles(const Payload *payload, Arena *scratch)
{
    enum { OPAQUE_PIXEL = 32, CLEAR_PIXEL = 28, CHANGE = 12 };
    const StripCost cost = {.call = 169, .strip = 393, .narrow_strip = 102, .strip_row = 55};
    const uint8_t *pixel = payload->bytes.data;
    int32_t cycles = strip_cycles(cost, payload->width, 0, payload->height);
    (void)scratch;
    for (int32_t y = 0; y < payload->height; y++) {
        for (int32_t x = 0; x < payload->width; x++, pixel++) {
            const bool clear = *pixel == payload->transparent;
            const bool was_clear = x % STRIP_UNITS && pixel[-1] == payload->transparent;
            cycles += (clear ? CLEAR_PIXEL : OPAQUE_PIXEL) + (clear == was_clear ? 0 : CHANGE);
        }
    }
    return (uint32_t)cycles;
}

static uint32_t mask_cycles(const Payload *payload, Arena *scratch)
{
    enum { PAIR = 71, SINGLE = 59 };
    const StripCost cost = {.call = 345, .strip = 422, .narrow_strip = 134, .strip_row = 65};
    (void)scratch;
    return paired_cycles(payload, cost, PAIR, SINGLE);
}

static uint32_t xor_cycles(const Payload *payload, Arena *scratch)
{
    enum { PAIR = 51, SINGLE = 42 };
    const StripCost cost = {.call = 121, .strip = 446, .narrow_strip = 127, .strip_row = 45};
    (void)scratch;
    return paired_cycles(payload, cost, PAIR, SINGLE);
}

const Format vga_solid = {.name = "indexed",
                          BLITTER_AND_386(spr_vga_solid),
                          .encode = encode_indexed,
                          .cycles = solid_cycles};

const Format vga_indexed = {.name = "indexed",
                            BLITTER(spr_vga_indexed),
                            .encode = encode_indexed,
                            .cycles = indexed_cycles,
                            .choose = simpler_if_solid,
                            .simpler = &vga_solid,
                            .needs_transparent = true};

const Format vga_mask = {
    .name = "mask", BLITTER_AND_386(spr_vga_mask), .encode = encode_mask, .cycles = mask_cycles};

const Format vga_xor = {.name = "xor",
                        BLITTER_AND_386(spr_vga_xor),
                        .encode = encode_xor,
                        .cycles = xor_cycles,
                        .xors = true};

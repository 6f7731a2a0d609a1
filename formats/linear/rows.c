/*
 * The formats that hold every pixel of the box, top row first.
 *
 *   indexed   5 7 T 7      T is the bank's transparent index; a solid frame has none
 *   xor       5 7 0 7
 *   mask      0 0 FF 0     all the rows of keep bytes, and then
 *             5 7 0 7      all the rows of image bytes
 */
#include "linear/linear.h"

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

static const Format *solid_if_it_is(const Encoding *encoding)
{
    return picture_is_solid(&encoding->picture) ? &vga_solid : &vga_indexed;
}

static uint32_t row_cycles(const Payload *payload, int32_t a_row, int32_t a_pair)
{
    return (uint32_t)(payload->height * (a_row + payload->width * a_pair / 2));
}

static uint32_t solid_cycles(const Payload *payload, Arena *scratch)
{
    (void)scratch;
    return row_cycles(payload, 50, 25);
}

static uint32_t indexed_cycles(const Payload *payload, Arena *scratch)
{
    (void)scratch;
    return row_cycles(payload, 50, 80);
}

static uint32_t mask_cycles(const Payload *payload, Arena *scratch)
{
    (void)scratch;
    return row_cycles(payload, 50, 76);
}

static uint32_t xor_cycles(const Payload *payload, Arena *scratch)
{
    (void)scratch;
    return row_cycles(payload, 50, 54);
}

const Format vga_solid = {
    .name = "indexed", BLITTER(spr_vga_solid), .encode = encode_indexed, .cycles = solid_cycles};

const Format vga_indexed = {.name = "indexed",
                            BLITTER(spr_vga_indexed),
                            .encode = encode_indexed,
                            .cycles = indexed_cycles,
                            .choose = solid_if_it_is,
                            .needs_transparent = true};

const Format vga_mask = {
    .name = "mask", BLITTER(spr_vga_mask), .encode = encode_mask, .cycles = mask_cycles};

const Format vga_xor = {
    .name = "xor", BLITTER(spr_vga_xor), .encode = encode_xor, .cycles = xor_cycles, .xors = true};

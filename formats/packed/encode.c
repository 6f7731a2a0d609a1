/*
 * The one encoder of packed payloads. A row is indented to its phase, filled out to whole units
 * with clear pixels, and split into planes; spr_lay_out says where each unit goes.
 *
 *     pixels, indent 3    . . . a b . c d | e . . . . . . .
 *     keep                1 1 1 0 0 1 0 0 | 0 1 1 1 1 1 1 1
 *     image               0 0 0 a b 0 c d | e 0 0 0 0 0 0 0
 */
#include "packed/packed.h"

#include <string.h>

static void store_row(uint8_t *payload, const SprPacking *packing, unsigned columns,
                      const SprStrides *strides, size_t row, const uint8_t *indices)
{
    const unsigned pixel_bits = packing->pixel_bits, unit_bytes = packing->unit_bytes;
    const unsigned planes = strides->plane ? packing->planes : 1, byte_pixels = 8 / pixel_bits;
    for (unsigned plane = 0; plane < planes; plane++) {
        size_t at = strides->start + row * strides->row + plane * strides->plane;
        const uint8_t *from = indices;
        for (unsigned column = 0; column < columns; column++, at += strides->column)
            for (unsigned byte = 0; byte < unit_bytes; byte++, from += byte_pixels)
                payload[at + byte] = pack_byte(from, pixel_bits, plane);
    }
}

static void encode(const Encoding *encoding, bool masked, Buffer *out)
{
    const SprPacking *packing = &encoding->packing;
    const Rect box = encoding->picture.box;
    const unsigned indent = packed_indent(encoding);
    SprPacked packed;
    spr_lay_out(&packed, packing, masked, indent, (unsigned)box.w, (unsigned)box.h);
    uint8_t *payload = buffer_extend(out, (size_t)packed.row_bytes * (size_t)box.h);

    const size_t pixels = (size_t)packed.columns * SPR_UNIT_PIXELS(packing);
    const uint8_t clear = packing->flags & SPR_PACK_SOLID ? 0 : 0xFF;
    uint8_t *image = ARENA_NEW(encoding->scratch, uint8_t, pixels * 2), *mask = image + pixels;
    memset(mask, clear, pixels);
    for (int32_t y = 0; y < box.h; y++) {
        const Pixel *row = picture_row(&encoding->picture, y);
        for (size_t x = 0; x < (size_t)box.w; x++) {
            image[indent + x] = row[x] == PIXEL_CLEAR ? 0 : (uint8_t)row[x];
            mask[indent + x] = row[x] == PIXEL_CLEAR ? clear : (uint8_t)~clear;
        }
        store_row(payload, packing, packed.columns, &packed.image, (size_t)y, image);
        if (masked)
            store_row(payload, packing, packed.columns, &packed.mask, (size_t)y, mask);
    }
}

void packed_encode_mask(const Encoding *encoding, Buffer *out)
{
    encode(encoding, true, out);
}

void packed_encode_xor(const Encoding *encoding, Buffer *out)
{
    encode(encoding, false, out);
}

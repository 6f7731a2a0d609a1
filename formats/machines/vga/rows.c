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

/* A kernel that draws upright strips. Setting up one that is not of full width costs more. */
typedef struct StripCosts {
    int32_t full_width;
    int32_t call, strip, narrow_strip, strip_row;
    UnitCosts units; /* all 0 if it goes pixel by pixel */
} StripCosts;

static uint32_t strip_cycles(const StripCosts table[PC_KERNELS], const Payload *payload)
{
    const StripCosts *costs = &table[kernels_of(payload)];
    const int32_t odd_column = costs->units.two ? payload->width % 2 : 0;
    const int32_t rest = payload->width % costs->full_width;
    /* The C has loops for 8 and 4 columns and for the last few, and the assembler for any count. */
    const int32_t narrow = kernels_of(payload) == ON_FLAT_386
                               ? rest / 8 + rest / 4 % 2 + (rest % 4 > 0)
                               : (rest > odd_column) + odd_column;
    const int32_t strips = payload->width / costs->full_width + narrow;
    return (uint32_t)(costs->call + strips * (costs->strip + payload->height * costs->strip_row) +
                      (rest > odd_column ? costs->narrow_strip : 0) +
                      payload->height * units_cost(costs->units, payload->width));
}

static uint32_t solid_cycles(const Payload *payload, Arena *scratch)
{
    static const struct {
        int32_t call, row;
        UnitCosts units;
    } table[PC_KERNELS] = {{104, 49, {50, 25, 18}}, {172, 23, {5, 11, 12}}, {11, 5, {1, 1, 1}}};
    const PcKernels kernels = kernels_of(payload);
    const int32_t width = payload->width;
    int32_t call = table[kernels].call, row = table[kernels].row;
    (void)scratch;
    if (kernels == ON_REAL_386 && (width == 4 || width == 8 || width == 16)) { /* unrolled */
        call += 6;
        row -= 2;
    } else if (kernels == ON_REAL_386 && width < 4) { /* REP takes a step even for nothing */
        row++;
    }
    return (uint32_t)(call + payload->height * (row + units_cost(table[kernels].units, width)));
}

static uint32_t indexed_cycles(const Payload *payload, Arena *scratch)
{
    static const StripCosts strips[PC_KERNELS] = {
        {16, 169, 393, 102, 55, {0}}, {8, 229, 70, 0, 13, {0}}, {16, 12, 27, 8, 5, {0}}};
    static const struct PixelCosts {
        uint32_t opaque, clear, change;
    } pixels[PC_KERNELS] = {{32, 28, 12}, {17, 18, 3}, {4, 4, 0}};
    const struct PixelCosts costs = pixels[kernels_of(payload)];
    const int32_t last_in_strip = strips[kernels_of(payload)].full_width - 1;
    const uint8_t *pixel = payload->bytes.data;
    uint32_t cycles = strip_cycles(strips, payload);
    (void)scratch;
    for (int32_t y = 0; y < payload->height; y++) {
        for (int32_t x = 0; x < payload->width; x++, pixel++) {
            const bool clear = *pixel == payload->transparent;
            const bool was_clear = x & last_in_strip && pixel[-1] == payload->transparent;
            cycles +=
                (clear ? costs.clear : costs.opaque) + (clear == was_clear ? 0 : costs.change);
        }
    }
    return cycles;
}

static uint32_t mask_cycles(const Payload *payload, Arena *scratch)
{
    static const StripCosts table[PC_KERNELS] = {{32, 345, 422, 134, 65, {142, 71, 59}},
                                                 {16, 256, 57, 0, 16, {26, 26, 27}},
                                                 {64, 26, 36, 9, 4, {4, 5, 4}}};
    (void)scratch;
    return strip_cycles(table, payload);
}

static uint32_t xor_cycles(const Payload *payload, Arena *scratch)
{
    static const StripCosts table[PC_KERNELS] = {{32, 121, 446, 127, 45, {102, 51, 42}},
                                                 {16, 237, 41, 0, 15, {16, 14, 15}},
                                                 {64, 12, 36, 9, 4, {3, 4, 3}}};
    (void)scratch;
    return strip_cycles(table, payload);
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

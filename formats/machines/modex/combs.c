/*
 * Mode X's data formats. Every fourth column of a picture makes a comb, which lands in one plane
 * whatever the alignment is. So a payload is its combs, each in a format of mode 13h:
 *
 *   size | columns 0, 4, 8 ... | size | columns 1, 5, 9 ... | size | 2, 6 ... | size | 3, 7 ...
 *
 * A picture under four pixels wide has fewer. A mask starts with two bytes: how many clear columns
 * were added at its left and right. A stored phase is padded to whole addresses in that way, which
 * makes its combs the planes 0 to 3.
 */
#include "machines/modex/modex.h"
#include "machines/vga/vga.h"

Picture comb_of(Arena *arena, const Picture *picture, int32_t first, int32_t width)
{
    Pixel *const pixels = ARENA_NEW(arena, Pixel, (size_t)width * (size_t)picture->box.h);
    Pixel *to = pixels;
    for (int32_t y = 0; y < picture->box.h; y++) {
        const Pixel *row = picture_row(picture, y);
        for (int32_t x = first; x < first + width * SPR_PLANES; x += SPR_PLANES)
            *to++ = x >= 0 && x < picture->box.w ? row[x] : PIXEL_CLEAR;
    }
    return (Picture){{0, 0, width, picture->box.h}, (size_t)width, pixels};
}

/* Encodes `width` columns from `left` on. */
static void encode_combs(const Format *linear, const Encoding *encoding, int32_t left,
                         int32_t width, Buffer *out)
{
    Encoding part = *encoding;
    for (int32_t comb = 0; comb < min32(width, SPR_PLANES); comb++) {
        const size_t start = out->size;
        buffer_extend(out, 2);
        part.picture = comb_of(encoding->scratch, &encoding->picture, left + comb,
                               SPR_COMB_WIDTH(width, comb));
        linear->encode(&part, out);
        store_u16(out->data + start, (int64_t)(out->size - start - 2));
    }
}

/* What lib/blit/modex takes on an 8088 beyond the linear kernels. tests/bench holds these to it. */
typedef struct CombCost {
    int32_t call, comb, row;
} CombCost;

static const CombCost solid_cost = {218, 178, -7};
static const CombCost indexed_cost = {344, 731, 0};
static const CombCost xor_cost = {400, 752, 0};
static const CombCost mask_cost = {470, 805, 0};
static const CombCost spans_cost = {205, 112, -2};
static const CombCost bare_spans_cost = {215, 122, -2};

static uint32_t comb_cycles(const Format *linear, CombCost cost, const Payload *payload,
                            Arena *scratch)
{
    int32_t cycles = cost.call;
    Payload part = *payload;
    const uint8_t *next = payload->bytes.data;
    for (int32_t comb = 0; comb < min32(payload->width, SPR_PLANES); comb++) {
        part.bytes = (Bytes){next + 2, SPR_U16(next)};
        part.width = SPR_COMB_WIDTH(payload->width, comb);
        cycles += cost.comb + cost.row * part.height + (int32_t)linear->cycles(&part, scratch);
        next += 2 + part.bytes.size;
    }
    return (uint32_t)cycles;
}

/* Defines encode_<name> and <name>_cycles for a format that is nothing but combs. */
#define COMBS_OF(name)                                                        \
    static void encode_##name(const Encoding *encoding, Buffer *out)          \
    {                                                                         \
        encode_combs(&vga_##name, encoding, 0, encoding->picture.box.w, out); \
    }                                                                         \
    static uint32_t name##_cycles(const Payload *payload, Arena *scratch)     \
    {                                                                         \
        return comb_cycles(&vga_##name, name##_cost, payload, scratch);       \
    }

COMBS_OF(solid)
COMBS_OF(indexed)
COMBS_OF(xor)
COMBS_OF(spans)
COMBS_OF(bare_spans)

static void encode_mask(const Encoding *encoding, Buffer *out)
{
    const int32_t width = encoding->picture.box.w, left = encoding->phase;
    const int32_t right = encoding->phases == 1 ? 0 : -(left + width) & (SPR_PLANES - 1);
    buffer_u8(out, (uint8_t)left);
    buffer_u8(out, (uint8_t)right);
    encode_combs(&vga_mask, encoding, -left, left + width + right, out);
}

/* The padding is not drawn, and a mask's cost doesn't depend on its bytes. */
static uint32_t mask_cycles(const Payload *payload, Arena *scratch)
{
    enum { EMPTY_COMB = 430 };
    const int32_t empty = payload->phases == 1 ? 0 : max32(SPR_PLANES - payload->width, 0);
    Payload combs = *payload;
    combs.bytes = (Bytes){payload->bytes.data + SPR_PAD_BYTES, payload->bytes.size - SPR_PAD_BYTES};
    return comb_cycles(&vga_mask, mask_cost, &combs, scratch) + (uint32_t)empty * EMPTY_COMB;
}

static const Format *solid_if_it_is(const Encoding *encoding)
{
    return picture_is_solid(&encoding->picture) ? &modex_solid : &modex_indexed;
}

static const Format *bare_if_never_clipped(const Encoding *encoding)
{
    return encoding->clip ? &modex_spans : &modex_bare_spans;
}

const Format modex_solid = {
    .name = "indexed", BLITTER(spr_modex_solid), .encode = encode_solid, .cycles = solid_cycles};

const Format modex_indexed = {.name = "indexed",
                              BLITTER(spr_modex_indexed),
                              .encode = encode_indexed,
                              .cycles = indexed_cycles,
                              .choose = solid_if_it_is,
                              .needs_transparent = true};

const Format modex_mask = {.name = "mask",
                           BLITTER(spr_modex_mask),
                           .encode = encode_mask,
                           .cycles = mask_cycles,
                           .usual_phases = SPR_PLANES,
                           .most_phases = SPR_PLANES};

const Format modex_xor = {.name = "xor",
                          BLITTER(spr_modex_xor),
                          .encode = encode_xor,
                          .cycles = xor_cycles,
                          .xors = true};

const Format modex_spans = {.name = "spans",
                            BLITTER(spr_modex_spans),
                            .encode = encode_spans,
                            .cycles = spans_cycles,
                            .choose = bare_if_never_clipped};

const Format modex_bare_spans = {.name = "spans",
                                 BLITTER(spr_modex_bare_spans),
                                 .encode = encode_bare_spans,
                                 .cycles = bare_spans_cycles};

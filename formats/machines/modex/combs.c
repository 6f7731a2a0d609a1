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

/* A format's `context`. */
typedef struct Combs {
    const Format *linear;
    struct CombCosts {
        int32_t call, comb, row;
    } costs[PC_KERNELS]; /* beyond that format's own */
} Combs;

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
static void encode_columns(const Encoding *encoding, int32_t left, int32_t width, Buffer *out)
{
    const Combs *combs = encoding->format->context;
    Encoding part = *encoding;
    for (int32_t comb = 0; comb < min32(width, SPR_PLANES); comb++) {
        const size_t start = out->size;
        buffer_extend(out, 2);
        part.picture = comb_of(encoding->scratch, &encoding->picture, left + comb,
                               SPR_COMB_WIDTH(width, comb));
        format_encode(combs->linear, part, out);
        store_u16(out->data + start, (int64_t)(out->size - start - 2));
    }
}

static void encode(const Encoding *encoding, Buffer *out)
{
    encode_columns(encoding, 0, encoding->picture.box.w, out);
}

static uint32_t comb_cycles(const Payload *payload, Arena *scratch)
{
    const Combs *combs = payload->format->context;
    const struct CombCosts *costs = &combs->costs[kernels_of(payload)];
    int32_t cycles = costs->call;
    Payload part = *payload;
    const uint8_t *next = payload->bytes.data;
    for (int32_t comb = 0; comb < min32(payload->width, SPR_PLANES); comb++) {
        part.bytes = (Bytes){next + 2, SPR_U16(next)};
        part.width = SPR_COMB_WIDTH(payload->width, comb);
        cycles += costs->comb + costs->row * part.height +
                  (int32_t)format_cycles(combs->linear, part, scratch);
        next += 2 + part.bytes.size;
    }
    return (uint32_t)cycles;
}

static void encode_mask(const Encoding *encoding, Buffer *out)
{
    const int32_t width = encoding->picture.box.w, left = encoding->phase;
    const int32_t right = encoding->phases == 1 ? 0 : -(left + width) & (SPR_PLANES - 1);
    buffer_u8(out, (uint8_t)left);
    buffer_u8(out, (uint8_t)right);
    encode_columns(encoding, -left, left + width + right, out);
}

/* The padding is not drawn, and a mask's cost doesn't depend on its bytes. */
static uint32_t mask_cycles(const Payload *payload, Arena *scratch)
{
    static const uint32_t empty_comb[PC_KERNELS] = {430, 60, 34};
    const int32_t empty = payload->phases == 1 ? 0 : max32(SPR_PLANES - payload->width, 0);
    Payload combs = *payload;
    combs.bytes = (Bytes){payload->bytes.data + SPR_PAD_BYTES, payload->bytes.size - SPR_PAD_BYTES};
    return comb_cycles(&combs, scratch) + (uint32_t)empty * empty_comb[kernels_of(payload)];
}

const Format modex_solid = {
    .name = "indexed",
    BLITTER_AND_386(spr_modex_solid),
    .encode = encode,
    .cycles = comb_cycles,
    .context = &(const Combs){&vga_solid, {{218, 178, -7}, {126, 139, 2}, {19, 18, -1}}}};

const Format modex_indexed = {
    .name = "indexed",
    BLITTER(spr_modex_indexed),
    .encode = encode,
    .cycles = comb_cycles,
    .context = &(const Combs){&vga_indexed, {{344, 731, 0}, {225, 223, 5}, {34, 56, 0}}},
    .choose = simpler_if_solid,
    .simpler = &modex_solid,
    .needs_transparent = true};

const Format modex_mask = {
    .name = "mask",
    BLITTER_AND_386(spr_modex_mask),
    .encode = encode_mask,
    .cycles = mask_cycles,
    .context = &(const Combs){&vga_mask, {{470, 805, 0}, {379, 269, 2}, {39, 66, 0}}},
    .usual_phases = SPR_PLANES,
    .most_phases = SPR_PLANES};

const Format modex_xor = {.name = "xor",
                          BLITTER_AND_386(spr_modex_xor),
                          .encode = encode,
                          .cycles = comb_cycles,
                          .context =
                              &(const Combs){&vga_xor, {{400, 752, 0}, {210, 260, 3}, {31, 63, 0}}},
                          .xors = true};

const Format modex_spans = {
    .name = "spans",
    BLITTER_AND_386(spr_modex_spans),
    .encode = encode,
    .cycles = comb_cycles,
    .context = &(const Combs){&vga_spans, {{205, 112, -2}, {147, -2, 0}, {21, 10, 0}}},
    .choose = simpler_if_never_clipped,
    .simpler = &modex_bare_spans};

const Format modex_bare_spans = {
    .name = "spans",
    BLITTER_AND_386(spr_modex_bare_spans),
    .encode = encode,
    .cycles = comb_cycles,
    .context = &(const Combs){&vga_bare_spans, {{215, 122, -2}, {138, 38, 0}, {21, 11, 0}}}};

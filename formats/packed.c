/*
 * The one encoder of packed payloads. A row is indented to its phase, filled out to whole units
 * with clear pixels, and split into planes; spr_lay_out says where each unit goes.
 *
 *     pixels, indent 3    . . . a b . c d | e . . . . . . .
 *     keep                1 1 1 0 0 1 0 0 | 0 1 1 1 1 1 1 1
 *     image               0 0 0 a b 0 c d | e 0 0 0 0 0 0 0
 */
#include "packed.h"

#include <string.h>

/* A bit of each of eight bytes, the first byte's highest. */
static inline uint8_t gather_bits(const uint8_t *bytes, unsigned bit)
{
    const uint64_t all = (uint64_t)bytes[0] | (uint64_t)bytes[1] << 8 | (uint64_t)bytes[2] << 16 |
                         (uint64_t)bytes[3] << 24 | (uint64_t)bytes[4] << 32 |
                         (uint64_t)bytes[5] << 40 | (uint64_t)bytes[6] << 48 |
                         (uint64_t)bytes[7] << 56;
    /* The product brings bit 8n to bit 63 - n, and no two terms meet. */
    return (uint8_t)((all >> bit & 0x0101010101010101U) * 0x8040201008040201U >> 56);
}

/* A byte of a plane, from the indices of the pixels that it holds. The leftmost is the highest. */
static inline uint8_t pack_byte(const uint8_t *indices, unsigned pixel_bits, unsigned plane)
{
    if (pixel_bits == 1)
        return gather_bits(indices, plane);
    if (pixel_bits == 2)
        return (uint8_t)((indices[0] & 3) << 6 | (indices[1] & 3) << 4 | (indices[2] & 3) << 2 |
                         (indices[3] & 3));
    return (uint8_t)(indices[0] << 4 | (indices[1] & 15));
}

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

void packed_encode(const Encoding *encoding, Buffer *out)
{
    const bool masked = !format_hides_zero(encoding->format);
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

uint32_t packed_cycles(const Payload *payload, Arena *scratch)
{
    const PackedCost *cost = payload->format->context;
    (void)scratch;
    return cost->call + cost->row * (uint32_t)payload->height +
           cost->sixteen_bytes * (uint32_t)payload->bytes.size / 16;
}

const SprFormat packed_mask_decoder = SPR_PACKED_FORMAT(0, SPR_LAYOUT_MASK, NULL, 0);
const SprFormat packed_xor_decoder = SPR_PACKED_FORMAT(0, SPR_LAYOUT_XOR, NULL, 0);

/* ---- Keys ---- */

const TargetKey mask_polarity_key = {
    {"mask-polarity", "keep|solid", "what a set bit of a mask means"},
    .words = (const char *const[]){"keep", "solid", NULL}};
const TargetKey mask_place_key = {{"mask-place", "WHERE", "where a mask lies by its image"},
                                  .words = (const char *const[]){"mixed", "before", "after", NULL}};
const TargetKey mask_planes_key = {
    {"mask-planes", "once|each", "one mask, or a copy for each plane"},
    .words = (const char *const[]){"once", "each", NULL}};
const TargetKey interleave_key = {{"interleave", NULL, "store a row of each plane in turn"},
                                  .most = 1};

const PackingKey packing_keys[PACKING_KEYS] = {
    {&mask_polarity_key, {0, SPR_PACK_SOLID}, false},
    {&mask_place_key, {0, SPR_PACK_MASK_BEFORE, SPR_PACK_MASK_AFTER}, false},
    {&mask_planes_key, {0, SPR_PACK_MASK_EACH}, true},
    {&interleave_key, {0, SPR_PACK_INTERLEAVED}, true}};

SprPacking packing_asked(const Target *target, const Model *model)
{
    SprPacking packing = target->packing;
    for (size_t i = 0; i < PACKING_KEYS; i++) {
        const int32_t value = model_key(model, packing_keys[i].key->option.name).value;
        const uint8_t *flags = packing_keys[i].flags;
        if (value >= 0)
            packing.flags = (uint8_t)((packing.flags & ~(flags[1] | flags[2])) | flags[value]);
    }
    return packing;
}

/* ---- The screen, as the check and `unpack` write and read it ---- */

static void open_planes(SprSurface *surface, Arena *arena, const ScreenShape *shape)
{
    const int32_t pitch = shape->pitch * shape->packing.unit_bytes;
    const size_t size = (size_t)pitch * (size_t)shape->height * shape->packing.planes;
    spr_planes_model(surface, shape->target, &shape->packing, ARENA_NEW(arena, uint8_t, size),
                     shape->width, shape->height, pitch);
}

static void store(const SprSurface *surface, const uint8_t *restrict pixels)
{
    uint8_t *restrict planes = surface->pixels;
    const size_t size = surface->plane_bytes;
    const unsigned pixel_bits = surface->pixel_bits, byte_pixels = 8 / pixel_bits;
    for (unsigned plane = 0; plane < surface->planes; plane++, planes += size)
        for (size_t at = 0; at < size; at++)
            planes[at] = pack_byte(pixels + at * byte_pixels, pixel_bits, plane);
}

static inline void load_fields(const SprSurface *surface, int pixel_bits, uint8_t *restrict pixels)
{
    const uint8_t *restrict bytes = surface->pixels;
    for (size_t at = 0, size = surface->plane_bytes; at < size; at++)
        for (int shift = 8 - pixel_bits; shift >= 0; shift -= pixel_bits)
            *pixels++ = (uint8_t)(bytes[at] >> shift & ((1 << pixel_bits) - 1));
}

/* A byte's bits, the highest first, each in a byte of its own. */
#define SPREAD(n)                                                                       \
    {                                                                                   \
        (n) >> 7, (n) >> 6 & 1, (n) >> 5 & 1, (n) >> 4 & 1, (n) >> 3 & 1, (n) >> 2 & 1, \
            (n) >> 1 & 1, (n)&1                                                         \
    }
static const uint8_t spread_bits[256][8] = {FOR_EACH_BYTE(SPREAD)};

static inline void load_planes(const SprSurface *surface, unsigned count, uint8_t *restrict pixels)
{
    const uint8_t *restrict planes = surface->pixels;
    const size_t size = surface->plane_bytes;
    for (size_t at = 0; at < size; at++, pixels += sizeof(uint64_t)) {
        uint64_t eight = 0, bits;
        for (unsigned plane = count; plane-- > 0;) {
            memcpy(&bits, spread_bits[planes[at + plane * size]], sizeof bits);
            eight = eight * 2 + bits;
        }
        memcpy(pixels, &eight, sizeof eight);
    }
}

/* With a constant depth, the compiler unrolls the inner loop. */
static void load(const SprSurface *surface, uint8_t *pixels)
{
    if (surface->pixel_bits == 2)
        load_fields(surface, 2, pixels);
    else if (surface->pixel_bits == 4)
        load_fields(surface, 4, pixels);
    else if (surface->planes == 1)
        load_planes(surface, 1, pixels);
    else if (surface->planes == 2)
        load_planes(surface, 2, pixels);
    else if (surface->planes == 3)
        load_planes(surface, 3, pixels);
    else if (surface->planes == 4)
        load_planes(surface, 4, pixels);
    else if (surface->planes == 5)
        load_planes(surface, 5, pixels);
    else
        load_planes(surface, surface->planes, pixels);
}

const ScreenModel packed_screen = {.open = open_planes, .store = store, .load = load};

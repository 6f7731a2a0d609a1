/* The formats of screens that hold several pixels in a byte. */
#ifndef SPRC_FORMATS_PACKED_H
#define SPRC_FORMATS_PACKED_H

#include "format.h"

/* Bit planes, one after another, each with its rows in order. */
extern const ScreenModel packed_screen;

/* How many pixels into its first unit the picture starts. */
static inline unsigned packed_indent(const Encoding *encoding)
{
    return (unsigned)encoding->phase *
           spr_phase_step(&encoding->packing, (unsigned)encoding->phases);
}

void packed_encode_mask(const Encoding *encoding, Buffer *out);
void packed_encode_xor(const Encoding *encoding, Buffer *out);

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

/* A byte of a plane, from the indices of the pixels that it holds. */
static inline uint8_t pack_byte(const uint8_t *indices, unsigned pixel_bits, unsigned plane)
{
    if (pixel_bits == 1)
        return gather_bits(indices, plane);
    return (uint8_t)((indices[0] & 3) << 6 | (indices[1] & 3) << 4 | (indices[2] & 3) << 2 |
                     (indices[3] & 3));
}

/* Cycles for each payload, for each of its rows, and for each 16 of its bytes. */
static inline uint32_t cycles_of(const Payload *payload, uint32_t once, uint32_t row,
                                 uint32_t bytes16)
{
    return once + row * (uint32_t)payload->height + bytes16 * (uint32_t)payload->bytes.size / 16;
}

#define PACKED_FORMAT(target, kind, is_xor, usual, most, once, row, bytes16)         \
    static uint32_t target##_##kind##_cycles(const Payload *payload, Arena *scratch) \
    {                                                                                \
        (void)scratch;                                                               \
        return cycles_of(payload, once, row, bytes16);                               \
    }                                                                                \
    const Format target##_##kind = {.name = #kind,                                   \
                                    BLITTER(spr_##target##_##kind),                  \
                                    .encode = packed_encode_##kind,                  \
                                    .cycles = target##_##kind##_cycles,              \
                                    .usual_phases = (usual),                         \
                                    .most_phases = (most),                           \
                                    .xors = (is_xor)}

#endif

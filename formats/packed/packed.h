/* The formats of screens that hold several pixels in a byte. */
#ifndef SPRC_FORMATS_PACKED_H
#define SPRC_FORMATS_PACKED_H

#include "format.h"

extern const Format cga_mask, cga_xor, ega_mask, ega_xor, spectrum_mask, spectrum_xor, bbc_mask,
    bbc_xor, amiga_mask;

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

#endif

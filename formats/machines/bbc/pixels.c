/*
 * The order of the bits in a colour mode's byte. The video ULA shifts the byte left for each pixel,
 * so every pixel's top bit comes first, and then every pixel's next.
 *
 *                 packed_encode             the BBC Micro
 *     2 bits      a1 a0 b1 b0 c1 c0 d1 d0   a1 b1 c1 d1 a0 b0 c0 d0
 *     4 bits      a3 a2 a1 a0 b3 b2 b1 b0   a3 b3 a2 b2 a1 b1 a0 b0
 *
 * So one mode deals the bits into two halves, the other riffles the halves, and each undoes the
 * other.
 */
#include "machines/bbc/bbc.h"

#define MOVED(n, from, to) (((n) >> (from)&1) << (to))
#define DEALT(n)                                                                      \
    (((n)&0x81) | MOVED(n, 6, 3) | MOVED(n, 5, 6) | MOVED(n, 4, 2) | MOVED(n, 3, 5) | \
     MOVED(n, 2, 1) | MOVED(n, 1, 4))
#define RIFFLED(n)                                                                    \
    (((n)&0x81) | MOVED(n, 3, 6) | MOVED(n, 6, 5) | MOVED(n, 2, 4) | MOVED(n, 5, 3) | \
     MOVED(n, 1, 2) | MOVED(n, 4, 1))

static const uint8_t dealt[256] = {FOR_EACH_BYTE(DEALT)}, riffled[256] = {FOR_EACH_BYTE(RIFFLED)};

void bbc_encode(const Encoding *encoding, Buffer *out)
{
    const uint8_t *const reordered = encoding->packing.pixel_bits == 2 ? dealt : riffled;
    const size_t start = out->size;
    packed_encode(encoding, out);
    for (uint8_t *byte = out->data + start; byte < out->data + out->size; byte++)
        *byte = reordered[*byte];
}

/* The bits of the screen's byte at pixel x that lie within the clip. */
static unsigned shown_bits(const SprSurface *surface, int x)
{
    const int bits = (int)surface->pixel_bits;
    const int first = (surface->clip_left - x) * bits, end = (surface->clip_right - x) * bits;
    return 0xFFU >> min32(max32(first, 0), 8) & ~(0xFFU >> min32(max32(end, 0), 8));
}

/* The bits of a byte's pixels that are not index 0. */
static unsigned bits_in_use(unsigned byte, unsigned pixel_bits)
{
    const unsigned any = byte | byte >> 1;
    return pixel_bits == 2 ? (any & 0x55) * 3 : ((any | any >> 2) & 0x11) * 15;
}

/* The model of the screen is packed_screen. Phases are stored, so bytes fall on bytes. */
static void draw(const SprJob *job)
{
    const SprSurface *surface = job->surface;
    const SprPacking *packing = &job->bank->state.packing;
    const uint8_t *const in_order = packing->pixel_bits == 2 ? riffled : dealt;
    const bool masked = job->format->layout == SPR_LAYOUT_MASK;
    const unsigned inverse = packing->flags & SPR_PACK_SOLID ? 0 : 0xFF;
    const int byte_pixels = 8 / packing->pixel_bits;
    SprPacked packed;
    spr_lay_out(&packed, packing, masked, job->alignment, job->width, job->height);
    int x = job->x - (int)job->alignment;
    for (size_t column = 0; column < packed.columns; column++, x += byte_pixels) {
        const unsigned shown = shown_bits(surface, x);
        const SprData images = job->payload + packed.image.start + column * packed.image.column;
        const size_t masks = masked ? packed.mask.start + column * packed.mask.column : 0;
        for (size_t row = job->skip_y; shown && row < job->skip_y + job->rows; row++) {
            uint8_t *to =
                surface->pixels + (ptrdiff_t)(job->y + (int)row) * surface->pitch + x / byte_pixels;
            const unsigned image = in_order[images[row * packed.image.row]] & shown;
            const unsigned solid =
                masked ? (in_order[job->payload[masks + row * packed.mask.row]] ^ inverse) & shown
                       : bits_in_use(image, packing->pixel_bits);
            *to = (uint8_t)(job->format->layout == SPR_LAYOUT_XOR ? *to ^ image
                                                                  : (*to & ~solid) | image);
        }
    }
}

#define DECODER(layout)                                                         \
    {                                                                           \
        0, SPR_SCREEN_PACKED, SPR_CLIPPED(layout), spr_packed_valid, draw, NULL \
    }

const SprFormat bbc_mask_decoder = DECODER(SPR_LAYOUT_MASK);
const SprFormat bbc_xor_decoder = DECODER(SPR_LAYOUT_XOR);
const SprFormat bbc_indexed_decoder = DECODER(SPR_LAYOUT_INDEXED);

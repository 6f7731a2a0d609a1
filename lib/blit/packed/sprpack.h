/* Screens that hold several pixels in a byte, and where the bits of their payloads lie. */
#ifndef SPRPACK_H
#define SPRPACK_H

#include "sprinner.h"

/* A unit of a payload is at start + column * `column` + row * `row` + plane * `plane`. */
typedef struct SprStrides {
    unsigned long start, column, row, plane;
} SprStrides;

typedef struct SprPacked {
    unsigned columns;   /* of units */
    unsigned row_bytes; /* of all planes and masks */
    SprStrides image, mask;
} SprPacked;

/* Whether a bank's packing is possible on a screen, given its usual one with its most planes. */
int spr_packing_suits(const SprPacking *packing, const SprPacking *usual);

/* Lays out a payload whose box starts `indent` pixels into its first unit. */
void spr_lay_out(SprPacked *packed, const SprPacking *packing, int masked, unsigned indent,
                 unsigned width, unsigned height);

/* The `valid` of masks and xor, and of code. Their formats' `data` is the usual packing. */
int spr_packed_valid(const SprPayload *payload);
int spr_packed_code_valid(const SprPayload *payload);

/* An SprFormat for masks or xor. Only real mode uses the kernel. */
#define SPR_PACKED_FORMAT(target, layout, usual, kernel)                  \
    {                                                                     \
        target, SPR_SCREEN_PACKED, SPR_CLIPPED(layout), spr_packed_valid, \
            SPR_DRAW(spr_draw_packed, kernel), usual                      \
    }

/* clang-format off */
#define SPR_CGA_PACKING {2, 1, 1, 0}
#define SPR_EGA_PACKING {1, 4, 1, SPR_PACK_MASK_BEFORE}
/* clang-format on */

/* The portable `draw` of masks and xor. */
void spr_draw_packed(const SprJob *job);

/* A model of any packed screen: its planes have `pitch` * `height` bytes each. */
int spr_planes_model(SprSurface *surface, int target, const SprPacking *packing, SprByte *memory,
                     int width, int height, int pitch);

#endif

/* Rows of indices to XOR with the surface, so that drawing again removes them. */
#include "sprrows.h"

#define SPR_WANT_XOR
#include "vga86.h"

const SprFormat spr_vga_xor = {SPR_ON_VGA, SPR_CLIPPED(SPR_LAYOUT_XOR), spr_rows_valid,
                               SPR_DRAW(spr_draw_xor, xor_code), 0};

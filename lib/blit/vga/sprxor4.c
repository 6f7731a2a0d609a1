/* As sprxor.c, by dwords, for "cpu": "386-real". */
#include "sprrows.h"

#define SPR_WANT_XOR4
#include "vga86.h"

const SprFormat spr_vga_xor_386 = {SPR_ON_VGA, SPR_CLIPPED_386(SPR_LAYOUT_XOR), spr_rows_valid,
                                   SPR_DRAW(spr_draw_xor, xor4_code), 0};

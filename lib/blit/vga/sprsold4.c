/* As sprsolid.c, by dwords, for "cpu": "386-real". */
#include "sprrows.h"

#define SPR_WANT_SOLID4
#include "vga86.h"

const SprFormat spr_vga_solid_386 = {SPR_ON_VGA, SPR_CLIPPED_386(SPR_LAYOUT_SOLID), spr_rows_valid,
                                     SPR_DRAW(spr_draw_solid, solid4_code), 0};

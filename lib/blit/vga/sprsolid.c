/* Frames with no clear pixel: a plain copy. */
#include "sprrows.h"

#define SPR_WANT_SOLID
#include "vga86.h"

const SprFormat spr_vga_solid = {SPR_ON_VGA, SPR_CLIPPED(SPR_LAYOUT_SOLID), spr_rows_valid,
                                 SPR_DRAW(spr_draw_solid, solid_code), 0};

/* Rows of indices, of which the bank's transparent one is left undrawn. */
#include "sprrows.h"

#define SPR_WANT_INDEXED
#include "vga86.h"

const SprFormat spr_vga_indexed = {SPR_ON_VGA, SPR_CLIPPED(SPR_LAYOUT_INDEXED), spr_rows_valid,
                                   SPR_DRAW(spr_draw_indexed, indexed_code), 0};

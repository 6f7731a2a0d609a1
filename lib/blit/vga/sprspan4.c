/* As sprspans.c, by dwords, for "cpu": "386-real". */
#include "sprrows.h"

#define SPR_WANT_SPANS4
#include "vga86.h"

const SprFormat spr_vga_spans_386 = {SPR_ON_VGA, SPR_CLIPPED_386(SPR_LAYOUT_SPANS), spr_spans_valid,
                                     SPR_DRAW(spr_draw_spans, spans4_code), 0};

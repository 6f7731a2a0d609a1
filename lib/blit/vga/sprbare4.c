/* As sprbare.c, by dwords, for "cpu": "386-real". */
#include "sprrows.h"

#define SPR_WANT_BARE4
#include "vga86.h"

const SprFormat spr_vga_bare_spans_386 = {SPR_ON_VGA, SPR_UNCLIPPED_386(SPR_LAYOUT_BARE_SPANS),
                                          spr_bare_spans_valid,
                                          SPR_DRAW(spr_draw_bare_spans, bare4_code), 0};

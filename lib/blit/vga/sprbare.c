/* Spans with no index of rows, for frames that are never clipped. */
#include "sprrows.h"

#define SPR_WANT_BARE
#include "vga86.h"

const SprFormat spr_vga_bare_spans = {SPR_ON_VGA, SPR_UNCLIPPED(SPR_LAYOUT_BARE_SPANS),
                                      spr_bare_spans_valid,
                                      SPR_DRAW(spr_draw_bare_spans, bare_code), 0};

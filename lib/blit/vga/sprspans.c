/* Runs of opaque pixels, after an index of where each row starts. */
#include "sprrows.h"

#define SPR_WANT_SPANS
#include "vga86.h"

const SprFormat spr_vga_spans = {SPR_ON_VGA, SPR_CLIPPED(SPR_LAYOUT_SPANS), spr_spans_valid,
                                 SPR_DRAW(spr_draw_spans, spans_code), 0};

/* Mode X: combs of spans. */
#include "sprplane.h"

#define SPR_WANT_XSPANS
#include "modex86.h"

static int span_combs_valid(const SprPayload *payload)
{
    return spr_combs_valid(spr_spans_valid, payload);
}

const SprFormat spr_modex_spans = {SPR_ON_MODEX, SPR_CLIPPED(SPR_LAYOUT_SPANS), span_combs_valid,
                                   SPR_DRAW(spr_draw_spans_combs, xspans_code), 0};

/* Mode X: combs of spans with no index of rows. */
#include "sprplane.h"

#define SPR_WANT_XBARE
#include "modex86.h"

static int bare_combs_valid(const SprPayload *payload)
{
    return spr_combs_valid(spr_bare_spans_valid, payload);
}

const SprFormat spr_modex_bare_spans = {SPR_ON_MODEX, SPR_UNCLIPPED(SPR_LAYOUT_BARE_SPANS),
                                        bare_combs_valid,
                                        SPR_DRAW(spr_draw_bare_spans_combs, xbare_code), 0};

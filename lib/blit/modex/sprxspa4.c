/* As sprxspan.c, by dwords, for "cpu": "386-real". */
#include "sprplane.h"

#define SPR_WANT_XSPANS4
#include "modex86.h"

static int span_combs_386_valid(const SprPayload *payload)
{
    return spr_combs_valid(spr_spans_valid, payload);
}

const SprFormat spr_modex_spans_386 = {SPR_ON_MODEX, SPR_CLIPPED_386(SPR_LAYOUT_SPANS),
                                       span_combs_386_valid,
                                       SPR_DRAW(spr_draw_spans_combs, xspans4_code), 0};

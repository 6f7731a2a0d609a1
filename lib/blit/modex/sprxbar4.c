/* As sprxbare.c, by dwords, for "cpu": "386-real". */
#include "sprplane.h"

#define SPR_WANT_XBARE4
#include "modex86.h"

static int bare_combs_386_valid(const SprPayload *payload)
{
    return spr_combs_valid(spr_bare_spans_valid, payload);
}

const SprFormat spr_modex_bare_spans_386 = {SPR_ON_MODEX, SPR_UNCLIPPED_386(SPR_LAYOUT_BARE_SPANS),
                                            bare_combs_386_valid,
                                            SPR_DRAW(spr_draw_bare_spans_combs, xbare4_code), 0};

/* Mode X: combs of indices, of which one is left undrawn. */
#include "sprplane.h"

#define SPR_WANT_XINDEXED
#include "modex86.h"

static int indexed_combs_valid(const SprPayload *payload)
{
    return spr_combs_valid(spr_rows_valid, payload);
}

const SprFormat spr_modex_indexed = {SPR_ON_MODEX, SPR_CLIPPED(SPR_LAYOUT_INDEXED),
                                     indexed_combs_valid,
                                     SPR_DRAW(spr_draw_indexed_combs, xindexed_code), 0};

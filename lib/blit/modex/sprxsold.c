/* Mode X: combs with no clear pixel. */
#include "sprplane.h"

#define SPR_WANT_XSOLID
#include "modex86.h"

static int solid_combs_valid(const SprPayload *payload)
{
    return spr_combs_valid(spr_rows_valid, payload);
}

const SprFormat spr_modex_solid = {SPR_ON_MODEX, SPR_CLIPPED(SPR_LAYOUT_SOLID), solid_combs_valid,
                                   SPR_DRAW(spr_draw_solid_combs, xsolid_code), 0};

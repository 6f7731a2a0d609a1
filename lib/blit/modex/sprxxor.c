/* Mode X: combs to XOR with the surface. */
#include "sprplane.h"

#define SPR_WANT_XXOR
#include "modex86.h"

static int xor_combs_valid(const SprPayload *payload)
{
    return spr_combs_valid(spr_rows_valid, payload);
}

const SprFormat spr_modex_xor = {SPR_ON_MODEX, SPR_CLIPPED(SPR_LAYOUT_XOR), xor_combs_valid,
                                 SPR_DRAW(spr_draw_xor_combs, xxor_code), 0};

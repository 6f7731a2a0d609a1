/* Mode X: combs of keep and image bytes. */
#include "sprplane.h"

#define SPR_WANT_XMASK
#include "modex86.h"

const SprFormat spr_modex_mask = {SPR_ON_MODEX, SPR_CLIPPED(SPR_LAYOUT_MASK), spr_mask_combs_valid,
                                  SPR_DRAW(spr_draw_mask_combs, xmask_code), 0};

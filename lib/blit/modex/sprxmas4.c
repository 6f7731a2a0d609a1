/* As sprxmask.c, by dwords, for "cpu": "386-real". */
#include "sprplane.h"

#define SPR_WANT_XMASK4
#include "modex86.h"

const SprFormat spr_modex_mask_386 = {SPR_ON_MODEX, SPR_CLIPPED_386(SPR_LAYOUT_MASK),
                                      spr_mask_combs_valid,
                                      SPR_DRAW(spr_draw_mask_combs, xmask4_code), 0};

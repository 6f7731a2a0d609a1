/* The CGA's mask format. */
#include "sprpack.h"

#define SPR_WANT_CGAMASK
#include "cga86.h"

static const SprPacking cga_mask_packing = SPR_CGA_PACKING;
const SprFormat spr_cga_mask =
    SPR_PACKED_FORMAT(SPR_TARGET_CGA, SPR_LAYOUT_MASK, &cga_mask_packing, cgamask_code);

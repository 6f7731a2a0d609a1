/* The CGA's mask format. */
#include "sprpack.h"

#define SPR_WANT_CGAMASK
#include "cga86.h"

static const SprPacking usual = SPR_CGA_PACKING;
const SprFormat spr_cga_mask =
    SPR_PACKED_FORMAT(SPR_TARGET_CGA, SPR_LAYOUT_MASK, &usual, cgamask_code);

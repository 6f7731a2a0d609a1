/* The EGA's mask format. */
#include "sprpack.h"

#define SPR_WANT_EGAMASK
#include "ega86.h"

static const SprPacking ega_mask_packing = SPR_EGA_PACKING;
const SprFormat spr_ega_mask =
    SPR_PACKED_FORMAT(SPR_TARGET_EGA, SPR_LAYOUT_MASK, &ega_mask_packing, egamask_code);

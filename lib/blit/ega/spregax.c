/* The EGA's xor format. */
#include "sprpack.h"

#define SPR_WANT_EGAXOR
#include "ega86.h"

static const SprPacking ega_xor_packing = SPR_EGA_PACKING;
const SprFormat spr_ega_xor =
    SPR_PACKED_FORMAT(SPR_TARGET_EGA, SPR_LAYOUT_XOR, &ega_xor_packing, egaxor_code);

/* The CGA's xor format. */
#include "sprpack.h"

#define SPR_WANT_CGAXOR
#include "cga86.h"

static const SprPacking cga_xor_packing = SPR_CGA_PACKING;
const SprFormat spr_cga_xor =
    SPR_PACKED_FORMAT(SPR_TARGET_CGA, SPR_LAYOUT_XOR, &cga_xor_packing, cgaxor_code);

/* The CGA's mask format in real mode. Elsewhere, sprbits.c has it. */
#include "sprpack.h"

#ifdef SPR_REAL_MODE
#define SPR_WANT_CGAMASK
#include "spr8086.h"

static const SprPacking usual = SPR_CGA_PACKING;
const SprFormat spr_cga_mask =
    SPR_PACKED_FORMAT(SPR_TARGET_CGA, SPR_LAYOUT_MASK, &usual, cgamask_code);

#else

/* Under -za, Watcom refuses a file that defines nothing. */
const char spr_no_cga_mask = 0;

#endif

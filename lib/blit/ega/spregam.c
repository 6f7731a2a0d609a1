/* The EGA's mask format in real mode. Elsewhere, sprbits.c has it. */
#include "sprpack.h"

#ifdef SPR_REAL_MODE
#define SPR_WANT_EGAMASK
#include "spr8086.h"

static const SprPacking usual = SPR_EGA_PACKING;
const SprFormat spr_ega_mask =
    SPR_PACKED_FORMAT(SPR_TARGET_EGA, SPR_LAYOUT_MASK, &usual, egamask_code);

#else

/* Under -za, Watcom refuses a file that defines nothing. */
const char spr_no_ega_mask = 0;

#endif

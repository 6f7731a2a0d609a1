/* The EGA's xor format in real mode. Elsewhere, sprbits.c has it. */
#include "sprpack.h"

#ifdef SPR_REAL_MODE
#define SPR_WANT_EGAXOR
#include "spr8086.h"

static const SprPacking usual = SPR_EGA_PACKING;
const SprFormat spr_ega_xor =
    SPR_PACKED_FORMAT(SPR_TARGET_EGA, SPR_LAYOUT_XOR, &usual, egaxor_code);

#else

/* Under -za, Watcom refuses a file that defines nothing. */
const char spr_no_ega_xor = 0;

#endif

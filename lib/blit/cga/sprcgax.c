/* The CGA's xor format in real mode. Elsewhere, sprbits.c has it. */
#include "sprpack.h"

#ifdef SPR_REAL_MODE
#define SPR_WANT_CGAXOR
#include "spr8086.h"

static const SprPacking usual = SPR_CGA_PACKING;
const SprFormat spr_cga_xor =
    SPR_PACKED_FORMAT(SPR_TARGET_CGA, SPR_LAYOUT_XOR, &usual, cgaxor_code);

#else

/* Under -za, Watcom refuses a file that defines nothing. */
const char spr_no_cga_xor = 0;

#endif

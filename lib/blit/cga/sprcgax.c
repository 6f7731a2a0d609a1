/* The CGA's xor format in real mode. Elsewhere, sprbits.c has it. */
#include "sprinner.h"

#ifdef SPR_REAL_MODE
#define SPR_WANT_CGAXOR
#include "spr8086.h"

const SprFormat spr_cga_xor = {SPR_TARGET_CGA, SPR_ID_XOR, 1, 0, spr_rows_valid, cgaxor_code};

#else

/* Under -za, Watcom refuses a file that defines nothing. */
const char spr_no_cga_xor = 0;

#endif

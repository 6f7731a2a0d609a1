/* The EGA's xor format in real mode. Elsewhere, sprbits.c has it. */
#include "sprinner.h"

#ifdef SPR_REAL_MODE
#define SPR_WANT_EGAXOR
#include "spr8086.h"

const SprFormat spr_ega_xor = {SPR_TARGET_EGA, SPR_ID_XOR, 1, 0, spr_rows_valid, egaxor_code};

#else

/* Under -za, Watcom refuses a file that defines nothing. */
const char spr_no_ega_xor = 0;

#endif

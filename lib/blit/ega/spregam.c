/* The EGA's mask format in real mode. Elsewhere, sprbits.c has it. */
#include "sprinner.h"

#ifdef SPR_REAL_MODE
#define SPR_WANT_EGAMASK
#include "spr8086.h"

const SprFormat spr_ega_mask = {SPR_TARGET_EGA, SPR_ID_MASK, 1, 0, spr_rows_valid, egamask_code};

#else

/* Under -za, Watcom refuses a file that defines nothing. */
const char spr_no_ega_mask = 0;

#endif

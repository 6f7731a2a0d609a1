/* Bare OR on the EGA, in a file of its own so that only a game that wants it links it. */
#include "sprrgbi.h"

#ifdef SPR_REAL_MODE
#define SPR_WANT_EGAOR
#include "spr8086.h"

int spr_ega_or(SprBank *bank, int on)
{
    return spr_mask_kernel(bank, SPR_TARGET_EGA, on ? (SprData)egaor_code : (SprData)0);
}

#else

/* Under -za, Watcom refuses a file that defines nothing. */
const char spr_no_ega_or = 0;

#endif

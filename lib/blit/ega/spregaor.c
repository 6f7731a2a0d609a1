/* Bare OR on the EGA, in a file of its own so that only a game that wants it links it. */
#include "sprcard.h"

#ifdef SPR_REAL_MODE
#define SPR_WANT_EGAOR
#include "ega86.h"

int spr_ega_or(SprBank *bank, int on)
{
    const int result = spr_check_target(bank, SPR_TARGET_EGA);
    const SprData kernel = on ? (SprData)egaor_code : spr_ega_mask.kernel;
    if (result == SPR_OK)
        SPR_SET_KERNEL(bank->state.real.kernels + SPR_ID_MASK, kernel);
    return result;
}
#endif

/* Bare OR on the CGA, in a file of its own so that only a game that wants it links it. */
#include "sprcard.h"

#ifdef SPR_REAL_MODE
#define SPR_WANT_CGAOR
#include "cga86.h"

int spr_cga_or(SprBank *bank, int on)
{
    const int result = spr_check_target(bank, SPR_TARGET_CGA);
    const SprData kernel = on ? (SprData)cgaor_code : spr_cga_mask.kernel;
    if (result == SPR_OK)
        SPR_SET_KERNEL(bank->state.real.kernels + SPR_ID_MASK, kernel);
    return result;
}
#endif

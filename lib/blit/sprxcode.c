/* Mode X: compiled sprites for the 8086. On another CPU, they draw from their fallback. */
#include "sprplane.h"

static int valid(SprData payload, unsigned size, unsigned width, unsigned height)
{
    return spr_vga_code16.valid(payload, size, width, height);
}

const SprFormat spr_modex_code16 = {SPR_TARGET_MODEX, SPR_ID_CODE16, 0, 1, valid, SPR_DRAW(0, 0)};

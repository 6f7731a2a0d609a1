/* Mode X: combs to XOR with the surface. */
#include "sprplane.h"

static int valid(SprData payload, unsigned size, unsigned width, unsigned height)
{
    return spr_combs_valid(&spr_vga_xor, payload, size, width, height);
}

#ifndef SPR_REAL_MODE
static void draw(const SprJob *job)
{
    spr_draw_combs(&spr_vga_xor, job, 1);
}
#endif

const SprFormat spr_modex_xor = {SPR_TARGET_MODEX, SPR_ID_XOR, 1, 0, valid, SPR_DRAW(draw, 0)};

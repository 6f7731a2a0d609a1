/* Mode X: combs of indices, of which one is left undrawn. */
#include "sprplane.h"

static int valid(SprData payload, unsigned size, unsigned width, unsigned height)
{
    return spr_combs_valid(&spr_vga_indexed, payload, size, width, height);
}

#ifndef SPR_REAL_MODE
static void draw(const SprJob *job)
{
    spr_draw_combs(&spr_vga_indexed, job, 0);
}
#endif

const SprFormat spr_modex_indexed = {SPR_TARGET_MODEX, SPR_ID_INDEXED, 1, 0, valid,
                                     SPR_DRAW(draw, 0)};

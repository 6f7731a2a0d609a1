/* Mode X: combs of indices, of which one is left undrawn. */
#include "sprplane.h"

static int valid(SprData payload, unsigned size, unsigned width, unsigned height)
{
    return spr_combs_valid(spr_rows_valid, payload, size, width, height);
}

#ifdef SPR_REAL_MODE
#define SPR_WANT_XINDEXED
#include "spr8086.h"
#else
static void draw(const SprJob *job)
{
    spr_draw_combs(&spr_vga_indexed, job, 0);
}
#endif

const SprFormat spr_modex_indexed = {
    SPR_TARGET_MODEX, SPR_ID_INDEXED, 1, 0, valid, SPR_DRAW(draw, xindexed_code)};

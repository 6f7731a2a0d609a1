/* Mode X: combs of indices, of which one is left undrawn. */
#include "sprplane.h"

static int valid(const SprPayload *payload)
{
    return spr_combs_valid(spr_rows_valid, payload);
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

const SprFormat spr_modex_indexed = {SPR_ON_MODEX, SPR_CLIPPED(SPR_LAYOUT_INDEXED), valid,
                                     SPR_DRAW(draw, xindexed_code), 0};

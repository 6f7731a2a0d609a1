/* Mode X: combs of spans. */
#include "sprplane.h"

static int valid(const SprPayload *payload)
{
    return spr_combs_valid(spr_spans_valid, payload);
}

#ifdef SPR_REAL_MODE
#define SPR_WANT_XSPANS
#include "spr8086.h"
#else
static void draw(const SprJob *job)
{
    spr_draw_combs(&spr_vga_spans, job, 0);
}
#endif

const SprFormat spr_modex_spans = {SPR_ON_MODEX, SPR_CLIPPED(SPR_LAYOUT_SPANS), valid,
                                   SPR_DRAW(draw, xspans_code), 0};

/* Mode X: combs of spans with no index of rows. */
#include "sprplane.h"

static int valid(const SprPayload *payload)
{
    return spr_combs_valid(spr_bare_spans_valid, payload);
}

#ifdef SPR_REAL_MODE
#define SPR_WANT_XBARE
#include "spr8086.h"
#else
static void draw(const SprJob *job)
{
    spr_draw_combs(&spr_vga_bare_spans, job, 0);
}
#endif

const SprFormat spr_modex_bare_spans = {SPR_ON_MODEX, SPR_UNCLIPPED(SPR_LAYOUT_BARE_SPANS), valid,
                                        SPR_DRAW(draw, xbare_code), 0};

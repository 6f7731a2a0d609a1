/* Mode X: combs of spans with no index of rows. */
#include "sprplane.h"

static int valid(SprData payload, unsigned size, unsigned width, unsigned height)
{
    return spr_combs_valid(spr_bare_spans_valid, payload, size, width, height);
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

const SprFormat spr_modex_bare_spans = {SPR_TARGET_MODEX,          SPR_ID_BARE_SPANS, 0, 0, valid,
                                        SPR_DRAW(draw, xbare_code)};

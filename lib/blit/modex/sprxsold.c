/* Mode X: combs with no clear pixel. */
#include "sprplane.h"

static int valid(const SprPayload *payload)
{
    return spr_combs_valid(spr_rows_valid, payload);
}

#ifdef SPR_REAL_MODE
#define SPR_WANT_XSOLID
#include "spr8086.h"
#else
static void draw(const SprJob *job)
{
    spr_draw_combs(&spr_vga_solid, job, 0);
}
#endif

const SprFormat spr_modex_solid = {SPR_ON_MODEX, SPR_CLIPPED(SPR_LAYOUT_SOLID), valid,
                                   SPR_DRAW(draw, xsolid_code), 0};

/* Mode X: combs to XOR with the surface. */
#include "sprplane.h"

static int valid(const SprPayload *payload)
{
    return spr_combs_valid(spr_rows_valid, payload);
}

#ifdef SPR_REAL_MODE
#define SPR_WANT_XXOR
#include "spr8086.h"
#else
static void draw(const SprJob *job)
{
    spr_draw_combs(&spr_vga_xor, job, 1);
}
#endif

const SprFormat spr_modex_xor = {SPR_ON_MODEX, SPR_CLIPPED(SPR_LAYOUT_XOR), valid,
                                 SPR_DRAW(draw, xxor_code), 0};

/* Mode X: combs of keep and image bytes, after the counts of columns that pad them. */
#include "sprplane.h"

static int valid(SprData payload, unsigned size, unsigned width, unsigned height)
{
    return size >= SPR_PAD_BYTES && payload[SPR_PAD_LEFT] < SPR_PLANES &&
           payload[SPR_PAD_RIGHT] < SPR_PLANES &&
           spr_combs_valid(spr_rows_valid, payload + SPR_PAD_BYTES, size - SPR_PAD_BYTES,
                           width + payload[SPR_PAD_LEFT] + payload[SPR_PAD_RIGHT], height * 2);
}

#ifdef SPR_REAL_MODE
#define SPR_WANT_XMASK
#include "spr8086.h"
#else
static void draw(const SprJob *job)
{
    const unsigned left = job->payload[SPR_PAD_LEFT];
    SprJob padded = *job;
    padded.payload += SPR_PAD_BYTES;
    padded.width += left + job->payload[SPR_PAD_RIGHT];
    padded.skip_x += left;
    padded.alignment = (job->alignment - left) % SPR_PLANES;
    spr_draw_combs(&spr_vga_mask, &padded, 1);
}
#endif

const SprFormat spr_modex_mask = {SPR_TARGET_MODEX,          SPR_ID_MASK, 1, 0, valid,
                                  SPR_DRAW(draw, xmask_code)};

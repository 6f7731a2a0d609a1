/* Mode X: combs of keep and image bytes, after the counts of columns that pad them. */
#include "sprplane.h"

static int valid(const SprPayload *payload)
{
    const SprData pads = payload->bytes;
    SprPayload padded;
    if (payload->size < SPR_PAD_BYTES || pads[SPR_PAD_LEFT] >= SPR_PLANES ||
        pads[SPR_PAD_RIGHT] >= SPR_PLANES)
        return 0;
    padded = *payload;
    padded.bytes += SPR_PAD_BYTES;
    padded.size -= SPR_PAD_BYTES;
    padded.width += (unsigned)pads[SPR_PAD_LEFT] + pads[SPR_PAD_RIGHT];
    padded.height *= 2;
    return spr_combs_valid(spr_rows_valid, &padded);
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

const SprFormat spr_modex_mask = {SPR_ON_MODEX, SPR_CLIPPED(SPR_LAYOUT_MASK), valid,
                                  SPR_DRAW(draw, xmask_code), 0};

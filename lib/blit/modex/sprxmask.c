/* Mode X: combs of keep and image bytes, after the counts of columns that pad them. */
#include "sprplane.h"

#define SPR_WANT_XMASK
#include "modex86.h"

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

const SprFormat spr_modex_mask = {SPR_ON_MODEX, SPR_CLIPPED(SPR_LAYOUT_MASK), valid,
                                  SPR_DRAW(spr_draw_mask_combs, xmask_code), 0};

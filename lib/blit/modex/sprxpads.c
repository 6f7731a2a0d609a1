/* Mode X: a mask payload is combs of keep and image bytes, after the counts of columns that pad
 * them. */
#include "sprplane.h"

int spr_mask_combs_valid(const SprPayload *payload)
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

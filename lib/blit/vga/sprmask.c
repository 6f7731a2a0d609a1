/* Rows of keep bytes, then rows of image bytes: new = (old AND keep) OR image. */
#include "sprrows.h"

#define SPR_WANT_MASK
#include "vga86.h"

static int mask_valid(const SprPayload *payload)
{
    return payload->size == 2UL * payload->width * payload->height;
}

const SprFormat spr_vga_mask = {SPR_ON_VGA, SPR_CLIPPED(SPR_LAYOUT_MASK), mask_valid,
                                SPR_DRAW(spr_draw_mask, mask_code), 0};

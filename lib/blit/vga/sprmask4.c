/* As sprmask.c, by dwords, for "cpu": "386-real". */
#include "sprrows.h"

#define SPR_WANT_MASK4
#include "vga86.h"

static int mask_386_valid(const SprPayload *payload)
{
    return payload->size == 2UL * payload->width * payload->height;
}

const SprFormat spr_vga_mask_386 = {SPR_ON_VGA, SPR_CLIPPED_386(SPR_LAYOUT_MASK), mask_386_valid,
                                    SPR_DRAW(spr_draw_mask, mask4_code), 0};

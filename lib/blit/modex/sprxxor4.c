/* As sprxxor.c, by dwords, for "cpu": "386-real". */
#include "sprplane.h"

#define SPR_WANT_XXOR4
#include "modex86.h"

static int xor_combs_386_valid(const SprPayload *payload)
{
    return spr_combs_valid(spr_rows_valid, payload);
}

const SprFormat spr_modex_xor_386 = {SPR_ON_MODEX, SPR_CLIPPED_386(SPR_LAYOUT_XOR),
                                     xor_combs_386_valid, SPR_DRAW(spr_draw_xor_combs, xxor4_code),
                                     0};

/* Finding the combs of a piece, and their rows. */
#include "sprread.h"

static void open_comb(SprComb *comb, SprData size)
{
    comb->payload = size + 2;
    comb->width = SPR_COMB_WIDTH(comb->rest, 0);
}

void spr_first_comb(SprComb *comb, const SprBank *bank, SprData view)
{
    unsigned slot = SPR_NUMBER(view + SPR_VIEW_FIRST);
    SprData payload;
    comb->id = view[SPR_VIEW_FORMAT];
    if (comb->id >= SPR_ID_CODE16) {
        comb->id = view[SPR_VIEW_CLIPPED];
        slot += SPR_U16(view + SPR_VIEW_COUNT);
    }
    comb->payload = payload = spr_block(bank, slot);
    comb->clear = comb->id == SPR_ID_XOR ? 0 : bank->state.head[SPR_HEAD_TRANSPARENT];
    comb->rest = comb->width = SPR_U16(view + SPR_VIEW_WIDTH);
    comb->height = SPR_U16(view + SPR_VIEW_HEIGHT);
    comb->left = 0;
    comb->shift = comb->later = 0;
    if (bank->state.screen != SPR_SCREEN_PLANAR)
        return;
    if (comb->id == SPR_ID_MASK) {
        comb->left = -(int)payload[SPR_PAD_LEFT];
        comb->rest += (unsigned)payload[SPR_PAD_LEFT] + payload[SPR_PAD_RIGHT];
        payload += SPR_PAD_BYTES;
    }
    comb->shift = 2;
    comb->later = (comb->rest < SPR_PLANES ? comb->rest : SPR_PLANES) - 1;
    open_comb(comb, payload);
}

int spr_next_comb(SprComb *comb)
{
    if (!comb->later)
        return 0;
    comb->later--;
    comb->left++;
    comb->rest--;
    open_comb(comb, comb->payload + SPR_U16(comb->payload - 2));
    return 1;
}

SprData spr_comb_row(const SprComb *comb, unsigned row)
{
    SprData from = comb->payload;
    const unsigned offset = row * (comb->id == SPR_ID_SPANS ? 2 : comb->width);
    if (comb->id == SPR_ID_SPANS)
        return from + SPR_U16(from + offset);
    if (comb->id != SPR_ID_BARE_SPANS)
        return from + offset;
    while (row) {
        const unsigned code = from[1];
        from += 2 + SPR_RUN_LENGTH(code);
        if (code & SPR_RUN_LAST)
            row--;
    }
    return from;
}

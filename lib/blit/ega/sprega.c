/* The EGA's mode 0Dh, in real mode. */
#include "sprcard.h"

#ifdef SPR_REAL_MODE
#define SPR_WANT_EGACOPY
#define SPR_WANT_EGADRAW
#define SPR_WANT_EGAFILL
#include "ega86.h"

static void fill_ega(const SprSurface *screen, const SprRect *area, int colour)
{
    spr_fill_card(egafill_code, screen, area, colour);
}

int spr_ega_open(SprSurface *screen)
{
    static const SprCard card = {
        SPR_TARGET_EGA,           SPR_HAS_EGA, 0x0D, 3, 4, 0xA000U, egadraw_code, egacopy_code,
        {fill_ega, spr_copy_card}};
    return spr_open_card(screen, &card);
}

int spr_ega_colours(const SprBank *bank)
{
    SprByte colours[16];
    return spr_show_rgbi(bank, SPR_TARGET_EGA, colours);
}
#endif

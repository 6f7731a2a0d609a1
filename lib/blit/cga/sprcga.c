/* The CGA's mode 4, in real mode. */
#include "sprcard.h"

#ifdef SPR_REAL_MODE
#define SPR_WANT_OUT
#include "core86.h"

#define SPR_WANT_CGACOPY
#define SPR_WANT_CGADRAW
#define SPR_WANT_CGAFILL
#include "cga86.h"

static void fill_cga(const SprSurface *screen, const SprRect *area, int colour)
{
    spr_fill_card(cgafill_code, screen, area, colour);
}

int spr_cga_open(SprSurface *screen)
{
    static const SprCard card = {
        SPR_TARGET_CGA,           SPR_HAS_CGA, 4, 2, 1, 0xB800U, cgadraw_code, cgacopy_code,
        {fill_cga, spr_copy_card}};
    return spr_open_card(screen, &card);
}

/* A CGA itself has two ports for its colours. Later cards have the palette registers instead. */
int spr_cga_colours(const SprBank *bank)
{
    enum { MODE_CONTROL = 0x3D8, MODE_4 = 0x2A, NO_BURST = 4, SET_COLOURS = 0x0B00 };
    enum { RED = 4, BRIGHT = 8, SET_PALETTE = 0x100 };
    SprByte colours[16];
    SprRegisters registers;
    unsigned bright, odd;
    const int result = spr_show_rgbi(bank, SPR_TARGET_CGA, colours);
    if (result != SPR_OK)
        return result;
    bright = (colours[1] | colours[2] | colours[3]) & BRIGHT;
    odd = (colours[1] | colours[3]) & 1;
    spr_video_bios(SET_COLOURS, colours[0] | bright << 1, 0, 0);
    spr_video_bios(SET_COLOURS, SET_PALETTE | odd, 0, 0);
    /* With no colour burst, red takes the place of magenta. */
    registers.dx = MODE_CONTROL;
    registers.ax = odd && (colours[2] & ~BRIGHT) == RED ? MODE_4 | NO_BURST : MODE_4;
    spr_call(out_code, &registers);
    /* On a later card, those BIOS calls have overwritten the registers. */
    return spr_show_rgbi(bank, SPR_TARGET_CGA, colours);
}
#endif

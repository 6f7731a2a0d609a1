/* Mixing colours and writing them to the DAC, in 16-bit programs. */
#include "sprmix.h"

#ifdef SPR_REAL_MODE
#define SPR_WANT_MIX
#define SPR_WANT_SEND
#define SPR_WANT_SHARES
#include "pc86.h"

#ifndef __BCC__
typedef void SPR_ROUTINE(Mix)(SprPalette SPR_FAR *palette, SprData rgb, SprData goals, unsigned to,
                              unsigned goal_count, unsigned sharing);
typedef int SPR_ROUTINE(Send)(SprPalette SPR_FAR *palette, unsigned assumed);
static Mix real_mix = (Mix)mix_code;
static Send send = (Send)send_code;

void spr_mix_colours(SprPalette *palette, SprData rgb, SprData goals, unsigned to,
                     unsigned goal_count, unsigned sharing)
{
    real_mix(palette, rgb, goals, to, goal_count, sharing);
}

int spr_send_palette(SprPalette *palette, unsigned assumed)
{
    return send(palette, assumed);
}
#endif

void spr_make_shares(SprPalette *palette, unsigned first, unsigned step)
{
    SprRegisters registers;
    spr_address(&registers.to, palette->shares);
    registers.bx = (SprWord)first;
    registers.cx = sizeof palette->shares;
    registers.dx = (SprWord)step;
    spr_call(shares_code, &registers);
}
#endif

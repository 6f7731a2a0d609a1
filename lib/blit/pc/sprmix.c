/* Mixing colours and writing them to the DAC, in portable C. spr16pal.c is its twin. */
#include "sprmix.h"
#include "sprio.h"

#ifndef SPR_REAL_MODE
#include <string.h>

void spr_make_shares(SprPalette *palette, unsigned first, unsigned step)
{
    unsigned i;
    for (i = 0; i < sizeof palette->shares; i++, first += step)
        palette->shares[i] = (SprByte)(first >> 8);
}

void spr_mix_colours(const SprPalette *palette, SprByte *to, SprData rgb, SprData goals,
                     unsigned count)
{
    const unsigned stride = goals ? 3 : 0;
    SprData goal = goals ? goals : palette->goal;
    for (; count; count--, goal += stride) {
        unsigned i;
        for (i = 0; i < 3; i++) {
            const int base = (goal[i] >> 2) - SPR_SHARE_BIAS;
            *to++ = (SprByte)(base + palette->shares[(*rgb++ >> 2) - base]);
        }
    }
}

#ifdef SPR_DOS
unsigned spr_send_colours(unsigned first, unsigned count, const SprByte *colours)
{
    unsigned reads, sent = 0;
    for (reads = 0; reads < SPR_READS_PAST_GAP; reads++)
        if (!(SPR_IN_BYTE(SPR_INPUT_STATUS) & SPR_BLANKED))
            return 0;
    SPR_OUT_BYTE(SPR_DAC_WRITE_INDEX, first);
    while (sent < count && SPR_IN_BYTE(SPR_INPUT_STATUS) & SPR_BLANKED) {
        unsigned batch = count - sent < SPR_COLOURS_A_POLL ? count - sent : SPR_COLOURS_A_POLL;
        for (sent += batch; batch; batch--, colours += 3) {
            SPR_OUT_BYTE(SPR_DAC_DATA, colours[0]);
            SPR_OUT_BYTE(SPR_DAC_DATA, colours[1]);
            SPR_OUT_BYTE(SPR_DAC_DATA, colours[2]);
        }
    }
    return sent;
}
#else
unsigned spr_send_colours(unsigned first, unsigned count, const SprByte *colours)
{
    memcpy(spr_vga_dac + (size_t)first * 3, colours, (size_t)count * 3);
    return count;
}
#endif
#endif

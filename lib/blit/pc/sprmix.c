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

void spr_mix_colours(SprPalette *palette, SprData rgb, SprData goals, unsigned to,
                     unsigned goal_count, unsigned sharing)
{
    unsigned colour, channel;
    for (; goal_count; goal_count--, goals += 3) {
        for (colour = 0; colour < sharing; colour++) {
            for (channel = 0; channel < 3; channel++) {
                const int base = (goals[channel] >> 2) - SPR_SHARE_BIAS;
                palette->dac[to++] = (SprByte)(base + palette->shares[(*rgb++ >> 2) - base]);
            }
        }
    }
}

#ifdef SPR_DOS
#define STATUS() SPR_IN_BYTE(SPR_INPUT_STATUS)

static void write_dac(unsigned first, const SprByte *colours, unsigned count)
{
    SPR_OUT_BYTE(SPR_DAC_WRITE_INDEX, first);
    for (; count; count--, colours += 3) {
        SPR_OUT_BYTE(SPR_DAC_DATA, colours[0]);
        SPR_OUT_BYTE(SPR_DAC_DATA, colours[1]);
        SPR_OUT_BYTE(SPR_DAC_DATA, colours[2]);
    }
}
#else
#define STATUS() SPR_BLANKED

static void write_dac(unsigned first, const SprByte *colours, unsigned count)
{
    memcpy(spr_vga_dac + (size_t)first * 3, colours, (size_t)count * 3);
}
#endif

static void send_batch(const SprPalette *palette, SprColourRange *range)
{
    const unsigned index = (unsigned)range->first + range->resume;
    const unsigned to_end = (unsigned)range->count - range->resume;
    unsigned batch = range->unshown < to_end ? range->unshown : to_end;
    if (batch > SPR_COLOURS_A_POLL)
        batch = SPR_COLOURS_A_POLL;
    write_dac(index, palette->dac + (size_t)index * 3, batch);
    range->unshown = (SprWord)(range->unshown - batch);
    range->resume = (SprWord)(range->unshown && batch < to_end ? range->resume + batch : 0);
}

int spr_send_palette(SprPalette *palette, unsigned assumed)
{
    unsigned i;
    for (i = 0; i < SPR_READS_PAST_GAP; i++)
        if (!((STATUS() | assumed) & SPR_BLANKED))
            return 0;
    for (i = 0; i < palette->range_count; i++) {
        SprColourRange *range = palette->ranges + palette->next_range;
        if (++palette->next_range == palette->range_count)
            palette->next_range = 0;
        while (range->unshown) {
            send_batch(palette, range);
            if (!((STATUS() | assumed) & SPR_BLANKED))
                return 1;
        }
    }
    palette->unshown = 0;
    return 1;
}
#endif

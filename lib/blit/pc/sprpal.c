/*
 * A palette that changes. Its colours are worked out ahead into `dac`, so that all of the retrace
 * is left for writing them. A slow PC still can't write 256 in one, and goes on in the next.
 */
#include "sprmix.h"

/* Gives the indices from `to` the colours of those from `from`, as far as they have faded. */
static void mix(register SprPalette *palette, unsigned to, unsigned from, unsigned count)
{
    to += to + to;
    if (from < palette->goal_colours) {
        const unsigned most = palette->goal_colours - from, own_goals = count < most ? count : most;
        const unsigned skipped = from + from + from;
        spr_mix_colours(palette, palette->rgb + skipped, palette->goal_rgb + skipped, to, own_goals,
                        1);
        to += own_goals + own_goals + own_goals;
        from += own_goals;
        count -= own_goals;
    }
    if (count)
        spr_mix_colours(palette, palette->rgb + (from + from + from), palette->goal, to, 1, count);
}

void spr_mix_range(SprPalette *palette, register SprColourRange *range)
{
    const unsigned unwrapped = (unsigned)range->count - range->turn;
    if (unwrapped)
        mix(palette, (unsigned)range->first + range->turn, range->first, unwrapped);
    if (range->turn)
        mix(palette, range->first, range->first + unwrapped, range->turn);
    range->unshown = range->count;
    palette->unshown = 1;
}

void spr_mix_palette(register SprPalette *palette, int level)
{
    enum { ONE = 256, HALF = 128 };
    const unsigned step = (unsigned)(SPR_FADE_FULL - level) * (ONE / SPR_FADE_FULL);
    unsigned i;
    palette->level = level;
    spr_make_shares(palette, (ONE - step) * SPR_SHARE_BIAS + HALF, step);
    for (i = 0; i < palette->range_count; i++) {
        spr_mix_range(palette, palette->ranges + i);
        if (i >= SPR_FIRST_CYCLE) /* one of the first two ranges holds it */
            palette->ranges[i].unshown = 0;
    }
}

static void set_range(register SprColourRange *range, unsigned first, unsigned end)
{
    range->first = (SprWord)first;
    range->count = (SprWord)(first < end ? end - first : 0);
    range->turn = range->resume = 0;
}

int spr_palette_open(register SprPalette *palette, const SprBank *bank)
{
    const unsigned colours = spr_colours(bank, &palette->rgb);
    unsigned reserved;
    palette->unshown = palette->range_count = palette->next_range = 0;
    palette->goal_colours = 0;
    palette->level = 0;
    palette->goal_rgb = 0;
    palette->goal[0] = palette->goal[1] = palette->goal[2] = 0;
    if (!bank->state.head)
        return SPR_NOT_OPEN;
    if (!SPR_HAS_BYTE_PIXELS(bank->state.screen))
        return SPR_WRONG_TARGET;
    reserved = SPR_U16(bank->state.head + SPR_HEAD_RESERVED_FIRST);
    if (reserved > colours)
        reserved = colours;
    set_range(palette->ranges, 0, reserved);
    set_range(palette->ranges + 1, reserved + SPR_U16(bank->state.head + SPR_HEAD_RESERVED_COUNT),
              colours);
    palette->range_count = SPR_FIRST_CYCLE;
    spr_palette_id = palette->id = bank->state.palette_id;
    spr_mix_palette(palette, 0);
    return SPR_OK;
}

int spr_palette_show(register SprPalette *palette)
{
    if (!palette->range_count)
        return SPR_NOT_OPEN;
    if (spr_palette_id != palette->id && spr_palette_id)
        return SPR_WRONG_PALETTE;
    if (!palette->unshown || spr_send_palette(palette, 0))
        return SPR_OK;
    spr_vga_wait();
    /* Some virtual machines only flip the status at each read, and never show a long blank. */
    if (!spr_send_palette(palette, 0))
        spr_send_palette(palette, SPR_BLANKED);
    return SPR_OK;
}

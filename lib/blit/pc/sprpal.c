/*
 * A palette that changes. Its colours are worked out ahead into `dac`, so that all of the retrace
 * is left for writing them. A slow PC still can't write 256 in one, and goes on in the next.
 */
#include "sprmix.h"

static void mix(register SprPalette *palette, unsigned to_index, unsigned index, unsigned count)
{
    const unsigned skipped = index + index + index;
    SprByte *to = palette->dac + (to_index + to_index + to_index);
    if (count && index < palette->goal_colours) {
        const unsigned most = palette->goal_colours - index;
        spr_mix_colours(palette, to, palette->rgb + skipped, palette->goal_rgb + skipped,
                        count < most ? count : most);
        if (count > most)
            mix(palette, to_index + most, index + most, count - most);
    } else if (count) {
        spr_mix_colours(palette, to, palette->rgb + skipped, (SprData)0, count);
    }
}

void spr_mix_range(SprPalette *palette, register SprColourRange *range)
{
    const unsigned unwrapped = range->count - range->turn;
    mix(palette, range->first + range->turn, range->first, unwrapped);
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
    range->first = first;
    range->count = first < end ? end - first : 0;
    range->turn = range->resume = 0;
}

int spr_palette_open(register SprPalette *palette, const SprBank *bank)
{
    const unsigned colours = spr_colours(bank, &palette->rgb);
    unsigned reserved;
    palette->range_count = palette->next_range = palette->goal_colours = 0;
    palette->unshown = palette->level = 0;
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

/* Returns how many colours it wrote. */
static unsigned send_range(const SprPalette *palette, register SprColourRange *range)
{
    const unsigned index = range->first + range->resume, to_end = range->count - range->resume;
    const unsigned sent = spr_send_colours(index, range->unshown < to_end ? range->unshown : to_end,
                                           palette->dac + (index + index + index));
    range->unshown -= sent;
    range->resume = range->unshown && sent < to_end ? range->resume + sent : 0;
    return sent && range->unshown && !range->resume ? sent + send_range(palette, range) : sent;
}

/* The ranges take turns to go first, so that one that changes every frame holds up no other. */
static unsigned send_ranges(register SprPalette *palette)
{
    unsigned sent = 0, left;
    for (left = palette->range_count; left; left--) {
        SprColourRange *range = palette->ranges + palette->next_range;
        const unsigned more = range->unshown ? send_range(palette, range) : 0;
        sent += more;
        if (!more && range->unshown)
            return sent;
        if (++palette->next_range == palette->range_count)
            palette->next_range = 0;
        if (range->unshown)
            return sent;
    }
    palette->unshown = 0;
    return sent;
}

int spr_palette_show(register SprPalette *palette)
{
    if (!palette->range_count)
        return SPR_NOT_OPEN;
    if (spr_palette_id != palette->id && spr_palette_id)
        return SPR_WRONG_PALETTE;
    if (palette->unshown && !send_ranges(palette) && palette->unshown) {
        spr_vga_wait();
        send_ranges(palette);
    }
    return SPR_OK;
}

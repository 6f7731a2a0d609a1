/* Colour cycling. A palette remembers how far each range has turned, so that a fade keeps that. */
#include "sprmix.h"

static int holds(register const SprColourRange *range, unsigned first, unsigned count)
{
    return first >= range->first && count <= range->count &&
           first - range->first <= range->count - count;
}

static void turn(SprPalette *palette, register SprColourRange *range, int steps)
{
    unsigned distance = steps < 0 ? 0U - (unsigned)steps : (unsigned)steps;
    if (distance >= range->count)
        distance %= range->count;
    if (!distance)
        return;
    distance = range->turn + (steps < 0 ? range->count - distance : distance);
    range->turn = (SprWord)(distance < range->count ? distance : distance - range->count);
    spr_mix_range(palette, range);
}

int spr_cycle(SprPalette *palette, unsigned first, unsigned count, int steps)
{
    register SprColourRange *range = palette->ranges + SPR_FIRST_CYCLE;
    const SprColourRange *end = palette->ranges + palette->range_count, *side;
    if (!palette->range_count)
        return SPR_NOT_OPEN;
    side = palette->ranges + (first >= palette->ranges[1].first); /* of the reserve */
    if (!count || !holds(side, first, count))
        return SPR_BAD_SIZE;
    for (; range < end && (range->first != first || range->count != count); range++)
        if (first < (unsigned)range->first + range->count && range->first < first + count)
            return SPR_BAD_SIZE;
    if (range == end) {
        if (palette->range_count == SPR_FIRST_CYCLE + SPR_MAX_CYCLES)
            return SPR_TOO_BIG;
        palette->range_count++;
        range->first = (SprWord)first;
        range->count = (SprWord)count;
        range->turn = range->unshown = range->resume = 0;
    }
    turn(palette, range, steps);
    if (side->unshown == side->count) /* a fade is about to write these anyway */
        range->unshown = 0;
    return SPR_OK;
}

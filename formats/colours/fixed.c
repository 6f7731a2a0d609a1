/* What the machines' gamuts share, and the Amiga's, which has any 32 of 4,096 colours. */
#include "colours/gamuts.h"

Choices choices_of(const Colour *colours, size_t count)
{
    Choices choices = {.count = count};
    for (size_t i = 0; i < count; i++) {
        choices.colours[i] = colours[i];
        choices.indices[i] = (uint8_t)i;
    }
    return choices;
}

uint16_t closest_of(const Colour *colours, size_t count, Colour rgb)
{
    size_t closest = 0;
    for (size_t i = 1; i < count; i++)
        if (colour_distance(colours[i], rgb) < colour_distance(colours[closest], rgb))
            closest = i;
    return (uint16_t)closest;
}

void fit_by_number(Fitting *fitting, const Colour *colours, size_t count)
{
    for (int32_t i = 0; i < fitting->art->count; i++)
        fitting->new_index[i] = (uint8_t)closest_of(colours, count, fitting->art->colours[i]);
    fitting->result->count = (int32_t)count;
    for (size_t i = 0; i < count; i++) {
        fitting->result->colours[i] = colours[i];
        fitting->result->hardware[i] = (uint16_t)i;
    }
}

static void fit_amiga(Fitting *fitting)
{
    Palette *palette = fitting->result;
    if (fitting->index_count == 2)
        sort_paper_and_ink(fitting);
    for (int32_t i = 0; i < palette->count; i++)
        for (int channel = 0; channel < 3; channel++)
            palette->hardware[i] |=
                (uint16_t)(((palette->colours[i] >> 8 * channel & 0xFF) + 8) / 17 << 4 * channel);
}

const Gamut amiga_gamut = {.index_count = 32, .fit = fit_amiga};

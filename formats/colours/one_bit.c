/* The Spectrum and the BBC Micro's MODE 4. Index 0 is the paper, and a set bit is the ink. */
#include "colours/gamuts.h"

enum { PAPER, INK, PRIMARIES = 8, WHITE = 0xFFFFFF, SPECTRUM_BRIGHT = 8 };

void sort_paper_and_ink(Fitting *fitting)
{
    const Palette *art = fitting->art;
    Colour shown[2];
    size_t count = 0;
    for (int32_t i = 0; i < art->count; i++)
        if ((fitting->used[i] || art->name) && (!count || shown[0] != art->colours[i]))
            shown[count++] = art->colours[i];
    Colour ink = count ? shown[0] : WHITE;
    Colour paper = count == 2                                             ? shown[1]
                   : colour_lightness(ink) < colour_lightness(WHITE) / 10 ? WHITE
                                                                          : 0;
    if (count == 2 && (fitting->ink == NO_INK ? colour_lightness(paper) > colour_lightness(ink)
                                              : paper == fitting->ink)) {
        paper = shown[0];
        ink = shown[1];
    }
    for (int32_t i = 0; i < art->count; i++)
        fitting->new_index[i] = art->colours[i] == ink;
    fitting->result->count = 2;
    fitting->result->colours[PAPER] = paper;
    fitting->result->colours[INK] = ink;
}

/* Sets the closest of 8 colours, numbered by the channels at these shifts. Returns the error. */
static int32_t match_primaries(Palette *palette, const int shifts[3], Colour level)
{
    Colour colours[PRIMARIES] = {0};
    for (size_t number = 0; number < PRIMARIES; number++)
        for (size_t bit = 0; bit < 3; bit++)
            colours[number] |= number >> bit & 1 ? level << shifts[bit] : 0;
    int32_t error = 0;
    for (size_t i = PAPER; i <= INK; i++) {
        palette->hardware[i] = closest_of(colours, PRIMARIES, palette->colours[i]);
        error += colour_distance(colours[palette->hardware[i]], palette->colours[i]);
    }
    return error;
}

/* Paper and ink share their brightness. */
static void fit_spectrum(Fitting *fitting)
{
    static const int blue_red_green[] = {0, 16, 8};
    Palette *palette = fitting->result;
    sort_paper_and_ink(fitting);
    const int32_t bright_error = match_primaries(palette, blue_red_green, 0xFF);
    if (match_primaries(palette, blue_red_green, 0xD7) <= bright_error)
        return;
    match_primaries(palette, blue_red_green, 0xFF);
    palette->hardware[PAPER] |= SPECTRUM_BRIGHT;
    palette->hardware[INK] |= SPECTRUM_BRIGHT;
}

static void fit_bbc(Fitting *fitting)
{
    static const int red_green_blue[] = {16, 8, 0};
    sort_paper_and_ink(fitting);
    match_primaries(fitting->result, red_green_blue, 0xFF);
}

static Choices black_and_white(int32_t variety)
{
    (void)variety;
    return choices_of((const Colour[]){0, WHITE}, 2);
}

static uint32_t spectrum_attribute(const Palette *palette)
{
    const unsigned paper = palette->hardware[PAPER], ink = palette->hardware[INK];
    return (ink & SPECTRUM_BRIGHT) << 3 | (paper & 7) << 3 | (ink & 7);
}

const Gamut spectrum_gamut = {2, fit_spectrum, black_and_white, .attribute = spectrum_attribute};
const Gamut bbc_gamut = {.index_count = 2, .fit = fit_bbc, .usual = black_and_white};

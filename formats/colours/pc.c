/* CGA and EGA. A hardware colour is a number from 0 to 15: intensity, red, green and blue. */
#include "colours/gamuts.h"

enum { RGBI_COUNT = 16, CGA_COUNT = 4 };

static const Colour rgbi[RGBI_COUNT] = {0x000000, 0x0000AA, 0x00AA00, 0x00AAAA, 0xAA0000, 0xAA00AA,
                                        0xAA5500, 0xAAAAAA, 0x555555, 0x5555FF, 0x55FF55, 0x55FFFF,
                                        0xFF5555, 0xFF55FF, 0xFFFF55, 0xFFFFFF};

/* Each is named after index 2, which tells them apart. Index 0 can be any colour. */
static const char *const cga_names[] = {
    "bright-magenta", "magenta", "bright-red-yellow", "red-brown", "bright-red-white",
    "red-grey",       NULL};
static const uint8_t cga_palettes[][CGA_COUNT] = {{0, 11, 13, 15}, {0, 3, 5, 7},    {0, 10, 12, 14},
                                                  {0, 2, 4, 6},    {0, 11, 12, 15}, {0, 3, 4, 7}};

static Choices cga_usual(int32_t variety)
{
    Colour colours[CGA_COUNT];
    for (size_t i = 0; i < CGA_COUNT; i++)
        colours[i] = rgbi[cga_palettes[max32(variety, 0)][i]];
    return choices_of(colours, CGA_COUNT);
}

/* As near as a 6-bit palette, or an editor's rounding, comes. */
static bool is_same(Colour a, Colour b)
{
    return colour_distance(a, b) <= colour_distance(0, 0x040404);
}

/* If the art is drawn in this very palette, returns the colour that index 0 must be; else -1. */
static int32_t exact_background(const Fitting *fitting, int32_t variety)
{
    int32_t background = -1;
    for (int32_t i = 0; i < fitting->art->count; i++) {
        if (!fitting->used[i] && !fitting->art->name)
            continue;
        const uint16_t number = closest_of(rgbi, RGBI_COUNT, fitting->art->colours[i]);
        const uint8_t *three = cga_palettes[variety] + 1;
        if (!is_same(rgbi[number], fitting->art->colours[i]))
            return -1;
        if (number == three[0] || number == three[1] || number == three[2])
            continue;
        if (background >= 0 && background != number)
            return -1;
        background = number;
    }
    return max32(background, 0);
}

static void fit_cga(Fitting *fitting)
{
    int32_t variety = max32(fitting->variety, 0), background = exact_background(fitting, variety);
    /* A palette that fits on black is a likelier intent than one that needs another background. */
    for (int32_t other = 1; fitting->variety < 0 && background && cga_names[other]; other++) {
        const int32_t needed = exact_background(fitting, other);
        if (needed == 0 || (needed > 0 && background < 0)) {
            variety = other;
            background = needed;
        }
    }
    Choices palette = cga_usual(variety);
    palette.colours[0] = rgbi[max32(background, 0)];
    fit_by_number(fitting, palette.colours, CGA_COUNT);
    for (size_t i = 0; i < CGA_COUNT; i++)
        fitting->result->hardware[i] =
            i ? cga_palettes[variety][i] : (uint16_t)max32(background, 0);
}

const Gamut cga_gamut = {CGA_COUNT, fit_cga, cga_usual, .varieties = cga_names};

static Choices ega_usual(int32_t variety)
{
    (void)variety;
    return choices_of(rgbi, RGBI_COUNT);
}

/* Art with no indices of its own gets those of the palette that the BIOS sets. */
static void fit_ega(Fitting *fitting)
{
    if (!fitting->indices_matter) {
        fit_by_number(fitting, rgbi, RGBI_COUNT);
        return;
    }
    for (int32_t i = 0; i < fitting->art->count; i++)
        fitting->result->hardware[i] = closest_of(rgbi, RGBI_COUNT, fitting->art->colours[i]);
}

const Gamut ega_gamut = {.index_count = RGBI_COUNT, .fit = fit_ega, .usual = ega_usual};

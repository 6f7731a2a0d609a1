/* 16 colours of the CGA, 16 greys, nine wheels of 24 hues, and 8 blacks. */
#include "read/palette.h"

enum { HUES = 24, LEVELS = 5 };

static const uint8_t greys[] = {0, 5, 8, 11, 14, 17, 20, 24, 28, 32, 36, 40, 45, 50, 56, 63};

/* Three brightnesses, each in three saturations: the levels that a channel steps through. */
static const uint8_t wheels[][LEVELS] = {
    {0, 16, 31, 47, 63}, {31, 39, 47, 55, 63}, {45, 49, 54, 58, 63},
    {0, 7, 14, 21, 28},  {14, 17, 21, 24, 28}, {20, 22, 24, 26, 28},
    {0, 4, 8, 12, 16},   {8, 10, 12, 14, 16},  {11, 12, 13, 15, 16}};

static void add(Palette *palette, unsigned red, unsigned green, unsigned blue)
{
    palette->colours[palette->count++] = colour_from_dac(colour_of(red, green, blue, 0));
}

/* Round a wheel, a channel rises for 4 hues, stays up for 8, falls for 4 and stays down. */
static unsigned level_at(const uint8_t *levels, int32_t hue)
{
    hue %= HUES;
    return levels[max32(0, min32(LEVELS - 1, min32(hue, 16 - hue)))];
}

void palette_of_vga(Palette *palette)
{
    enum { BROWN = 6 };
    for (unsigned i = 0; i < 16; i++) {
        const unsigned lift = i & 8 ? 21 : 0, green = i == BROWN ? 21 : (i >> 1 & 1) * 42;
        add(palette, (i >> 2 & 1) * 42 + lift, green + lift, (i & 1) * 42 + lift);
    }
    for (size_t i = 0; i < COUNT_OF(greys); i++)
        add(palette, greys[i], greys[i], greys[i]);
    for (size_t i = 0; i < COUNT_OF(wheels); i++)
        for (int32_t hue = 0; hue < HUES; hue++)
            add(palette, level_at(wheels[i], hue), level_at(wheels[i], hue + 16),
                level_at(wheels[i], hue + 8));
    while (palette->count < PALETTE_SIZE)
        add(palette, 0, 0, 0);
    palette->six_bits = true;
}

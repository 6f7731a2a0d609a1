/* The C64's background: characters of 8 bytes, whose attribute is for the colour RAM. */
#include "machines/c64/c64.h"

enum { C64_COLOURS = 16, PAIRED = 8 /* in the multicolour mode: this bit of the attribute */ };

static int32_t c64_attribute(const uint8_t *registers, AreaNeed need, int32_t nth)
{
    const ColourSet usable = registers[C64_MULTICOLOUR] ? 1 << PAIRED : 1 << C64_COLOURS;
    if (count_bits(need.colours) <= 1 && need.colours < usable && nth-- == 0)
        return lowest_colour(need.colours);
    const ColourSet own = need.colours & ~colours_of(registers, C64_MULTICOLOUR);
    if (nth || !registers[C64_MULTICOLOUR] || !need.in_pairs || count_bits(own) > 1 ||
        own >= usable)
        return -1;
    return PAIRED | lowest_colour(own);
}

static bool c64_serves(const AreaNeed *needs, size_t count, const uint8_t *registers)
{
    for (size_t i = 0; i < count; i++)
        if (c64_attribute(registers, needs[i], 0) < 0)
            return false;
    return true;
}

static bool c64_solve(Arena *scratch, const AreaNeed *needs, size_t count, uint8_t *registers)
{
    (void)scratch;
    registers[C64_SHARED_1] = registers[C64_SHARED_2] = registers[C64_MULTICOLOUR] = 0;
    if (c64_serves(needs, count, registers))
        return true;
    registers[C64_MULTICOLOUR] = 1;
    for (unsigned pair = 0; pair < C64_COLOURS * C64_COLOURS; pair++) {
        registers[C64_SHARED_1] = (uint8_t)(pair / C64_COLOURS);
        registers[C64_SHARED_2] = (uint8_t)(pair % C64_COLOURS);
        if (c64_serves(needs, count, registers))
            return true;
    }
    return false;
}

static bool is_paired(const uint8_t *registers, uint8_t attribute)
{
    return registers[C64_MULTICOLOUR] && attribute & PAIRED;
}

static void c64_put(const uint8_t *registers, uint8_t attribute, uint8_t *pattern, Point at,
                    Pixel colour)
{
    const unsigned value = colour == registers[C64_SHARED_1]   ? 1
                           : colour == registers[C64_SHARED_2] ? 2
                                                               : 3;
    pattern[at.y] |=
        (uint8_t)(is_paired(registers, attribute) ? value << (6 - (at.x & 6)) : 0x80U >> at.x);
}

static Pixel c64_get(const uint8_t *registers, uint8_t attribute, const uint8_t *pattern, Point at)
{
    if (!is_paired(registers, attribute))
        return pattern[at.y] << at.x & 0x80 ? attribute : PIXEL_CLEAR;
    const Pixel shown[] = {PIXEL_CLEAR, registers[C64_SHARED_1], registers[C64_SHARED_2],
                           attribute % PAIRED};
    return shown[pattern[at.y] >> (6 - (at.x & 6)) & 3];
}

const Background c64_background = {
    .machine = "the C64",
    .screen = {40, 25},
    .area_shift = 0,
    .pattern_bytes = 8,
    .register_count = C64_REGISTERS,
    .backdrop_register = C64_BACKDROP,
    .way_out = "repaint every 8x8 cell from the origin in one colour; or each in one of the first "
               "eight and, if all its pixels are two wide, two more that all cells share",
    .solve = c64_solve,
    .attribute = c64_attribute,
    .put = c64_put,
    .get = c64_get};

const Format c64_tiles = {.name = "tiles",
                          .blitter = &tiles_decoder,
                          .place = place_tiles,
                          .background = &c64_background};

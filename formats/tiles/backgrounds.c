/* The colour rules and patterns of each machine's background. */
#include "tiles/tiles.h"

static uint64_t set_of(const uint8_t *colours, size_t count)
{
    uint64_t set = 0;
    for (size_t i = 0; i < count; i++)
        set |= colours[i] < 64 ? UINT64_C(1) << colours[i] : 0;
    return set;
}

static uint64_t without_lowest(uint64_t set)
{
    return set & (set - 1);
}

/* Of a set that is not empty. */
static uint8_t lowest(uint64_t set)
{
    uint8_t colour = 0;
    while (!(set >> colour & 1))
        colour++;
    return colour;
}

/* ---- NES: four palettes, each of the backdrop and three colours; two planes of 8 bytes ---- */

enum { PALETTES = 4, PALETTE_ENTRIES = 4 };

// NOLINTNEXTLINE(misc-no-recursion): each level takes one of the twelve entries
static bool pack_palettes(const Need *need, const Need *end, uint64_t *sets)
{
    for (bool served = true; need < end && served; need += served) {
        served = false;
        for (size_t p = 0; p < PALETTES; p++)
            served |= !(need->colours & ~sets[p]);
    }
    for (size_t p = 0; need < end && p < PALETTES && (!p || sets[p - 1]); p++) {
        const uint64_t before = sets[p];
        sets[p] |= need->colours;
        if (!without_lowest(without_lowest(without_lowest(sets[p]))) &&
            pack_palettes(need + 1, end, sets))
            return true;
        sets[p] = before;
    }
    return need == end;
}

static bool nes_solve(const Need *needs, size_t count, uint8_t *registers)
{
    uint64_t sets[PALETTES] = {0};
    if (!pack_palettes(needs, needs + count, sets))
        return false;
    for (size_t p = 0; p < PALETTES; p++)
        for (size_t entry = 1; sets[p]; entry++, sets[p] = without_lowest(sets[p]))
            registers[p * PALETTE_ENTRIES + entry] = lowest(sets[p]);
    return true;
}

static int32_t nes_attribute(const uint8_t *registers, Need need)
{
    for (size_t p = 0; p < PALETTES; p++)
        if (!(need.colours & ~set_of(registers + p * PALETTE_ENTRIES, PALETTE_ENTRIES)))
            return (int32_t)p;
    return -1;
}

static void nes_put(const uint8_t *registers, uint8_t *cell, Point at, Pixel colour)
{
    unsigned value = 1;
    while (registers[cell[0] * PALETTE_ENTRIES + value] != colour)
        value++;
    cell[1 + at.y] |= (uint8_t)((value & 1) << (7 - at.x));
    cell[1 + CELL_SIDE + at.y] |= (uint8_t)((value >> 1) << (7 - at.x));
}

static Pixel nes_get(const uint8_t *registers, const uint8_t *cell, Point at)
{
    const int value =
        (cell[1 + at.y] >> (7 - at.x) & 1) | (cell[1 + CELL_SIDE + at.y] >> (7 - at.x) & 1) << 1;
    return value ? registers[cell[0] % PALETTES * PALETTE_ENTRIES + value] : PIXEL_CLEAR;
}

const Background nes_background = {
    .machine = "the NES",
    .screen = {32, 30},
    .area_side = 16,
    .pattern_bytes = 16,
    .rule = "each 16x16 area from the origin has one of four palettes of three colours",
    .solve = nes_solve,
    .attribute = nes_attribute,
    .put = nes_put,
    .get = nes_get};

/* ---- C64: characters of 8 bytes, whose attribute is for the colour RAM ---- */

enum { C64_COLOURS = 16, PAIRED = 8 /* in the multicolour mode: this bit of the attribute */ };

static int32_t c64_attribute(const uint8_t *registers, Need need)
{
    const uint64_t usable = registers[C64_MULTICOLOUR] ? 1 << PAIRED : 1 << C64_COLOURS;
    if (!without_lowest(need.colours) && need.colours < usable)
        return need.colours ? lowest(need.colours) : 0;
    const uint64_t own = need.colours & ~set_of(registers, C64_MULTICOLOUR);
    if (!registers[C64_MULTICOLOUR] || !need.in_pairs || without_lowest(own) || own >= usable)
        return -1;
    return PAIRED | (own ? lowest(own) : 0);
}

static bool c64_serves(const Need *needs, size_t count, const uint8_t *registers)
{
    for (size_t i = 0; i < count; i++)
        if (c64_attribute(registers, needs[i]) < 0)
            return false;
    return true;
}

static bool c64_solve(const Need *needs, size_t count, uint8_t *registers)
{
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

static bool is_paired(const uint8_t *registers, const uint8_t *cell)
{
    return registers[C64_MULTICOLOUR] && cell[0] & PAIRED;
}

static void c64_put(const uint8_t *registers, uint8_t *cell, Point at, Pixel colour)
{
    const unsigned value = colour == registers[C64_SHARED_1]   ? 1
                           : colour == registers[C64_SHARED_2] ? 2
                                                               : 3;
    cell[1 + at.y] |=
        (uint8_t)(is_paired(registers, cell) ? value << (6 - (at.x & 6)) : 0x80U >> at.x);
}

static Pixel c64_get(const uint8_t *registers, const uint8_t *cell, Point at)
{
    if (!is_paired(registers, cell))
        return cell[1 + at.y] << at.x & 0x80 ? cell[0] : PIXEL_CLEAR;
    const Pixel shown[] = {PIXEL_CLEAR, registers[C64_SHARED_1], registers[C64_SHARED_2],
                           cell[0] % PAIRED};
    return shown[cell[1 + at.y] >> (6 - (at.x & 6)) & 3];
}

const Background c64_background = {
    .machine = "the C64",
    .screen = {40, 25},
    .area_side = 8,
    .pattern_bytes = 8,
    .rule = "every 8x8 cell from the origin has one colour; or else each has one of the first "
            "eight, and where its pixels are two wide, two more that all cells share",
    .solve = c64_solve,
    .attribute = c64_attribute,
    .put = c64_put,
    .get = c64_get};

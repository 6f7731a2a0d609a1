/* The NES's background: four palettes of the backdrop and three colours; two planes of 8 bytes. */
#include "hardware/chip.h"
#include "machines/nes/nes.h"

enum { PALETTE_ENTRIES = 4 };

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

TILES_FORMAT(nes, SPR_TARGET_NES);

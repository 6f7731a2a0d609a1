/* The NES's background: four palettes of the backdrop and three colours; two planes of 8 bytes. */
#include "hardware/chip.h"
#include "machines/nes/nes.h"

enum { PALETTES = 4, PALETTE_ENTRIES = 4 };

static bool nes_solve(Arena *scratch, const AreaNeed *needs, size_t count, uint8_t *registers)
{
    Palettes palettes = {.count = PALETTES, .colours = PALETTE_ENTRIES - 1};
    ColourSet *sets = ARENA_NEW(scratch, ColourSet, count);
    for (size_t i = 0; i < count; i++)
        sets[i] = needs[i].colours;
    if (!pack_palettes(&palettes, sets, count, 0))
        return false;
    for (size_t p = 0; p < PALETTES; p++) {
        uint8_t *next = registers + p * PALETTE_ENTRIES + 1;
        for (ColourSet left = palettes.sets[p]; left; left &= left - 1)
            *next++ = lowest_colour(left);
    }
    return true;
}

static int32_t nes_attribute(const uint8_t *registers, AreaNeed need)
{
    for (size_t p = 0; p < PALETTES; p++)
        if (!(need.colours & ~colours_of(registers + p * PALETTE_ENTRIES, PALETTE_ENTRIES)))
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
    .way_out = "repaint it so that each 16x16 area from the origin keeps to one of four palettes "
               "of three colours, or reduce all the art with --colours 3",
    .solve = nes_solve,
    .attribute = nes_attribute,
    .put = nes_put,
    .get = nes_get};

const Format nes_tiles = {.name = "tiles",
                          .blitter = &tiles_decoder,
                          .place = place_tiles,
                          .background = &nes_background};

/* The NES's background: four palettes of the backdrop and three colours; two planes of 8 bytes. */
#include "hardware/chip.h"
#include "machines/nes/nes.h"

enum { PALETTES = 4, PALETTE_ENTRIES = 4 };

static bool nes_solve(Arena *scratch, const AreaNeed *needs, size_t count, uint8_t *registers)
{
    Palettes palettes = {.count = PALETTES, .colours = PALETTE_ENTRIES - 1};
    ColourSet *sets = ARENA_NEW(scratch, ColourSet, count);
    ColourSet all = 0;
    for (size_t i = 0; i < count; i++)
        all |= sets[i] = needs[i].colours;
    if (!pack_palettes(&palettes, sets, count, all))
        return false;
    for (size_t p = 0; p < PALETTES; p++) {
        uint8_t *next = registers + p * PALETTE_ENTRIES + 1;
        for (ColourSet left = palettes.sets[p]; left; left &= left - 1)
            *next++ = lowest_colour(left);
    }
    return true;
}

/* Three colours have five other orders. Palettes that suit each other already may change together.
 */
static bool nes_reorder(uint8_t *registers, int32_t nth)
{
    static const uint8_t orders[][PALETTE_ENTRIES] = {
        {0, 1, 3, 2}, {0, 2, 1, 3}, {0, 2, 3, 1}, {0, 3, 1, 2}, {0, 3, 2, 1}};
    const uint8_t *order = orders[(size_t)nth % COUNT_OF(orders)];
    const size_t chosen = (size_t)nth / COUNT_OF(orders) + 1; /* a bit for each palette */
    uint8_t before[TILE_REGISTERS];
    memcpy(before, registers, sizeof before);
    for (size_t i = 0; i < TILE_REGISTERS; i++)
        if (chosen >> i / PALETTE_ENTRIES & 1)
            registers[i] = before[i - i % PALETTE_ENTRIES + order[i % PALETTE_ENTRIES]];
    return chosen < 1 << PALETTES;
}

static int32_t nes_attribute(const uint8_t *registers, AreaNeed need, int32_t nth)
{
    for (size_t p = 0; p < PALETTES; p++)
        if (!(need.colours &
              ~colours_of(registers + p * PALETTE_ENTRIES + 1, PALETTE_ENTRIES - 1)) &&
            nth-- == 0)
            return (int32_t)p;
    return -1;
}

static void nes_put(const uint8_t *registers, uint8_t attribute, uint8_t *pattern, Point at,
                    Pixel colour)
{
    unsigned value = 1;
    while (registers[attribute * PALETTE_ENTRIES + value] != colour)
        value++;
    pattern[at.y] |= (uint8_t)((value & 1) << (7 - at.x));
    pattern[CELL_SIDE + at.y] |= (uint8_t)((value >> 1) << (7 - at.x));
}

static Pixel nes_get(const uint8_t *registers, uint8_t attribute, const uint8_t *pattern, Point at)
{
    const int value =
        (pattern[at.y] >> (7 - at.x) & 1) | (pattern[CELL_SIDE + at.y] >> (7 - at.x) & 1) << 1;
    return value ? registers[attribute % PALETTES * PALETTE_ENTRIES + value] : PIXEL_CLEAR;
}

const Background nes_background = {
    .machine = "the NES",
    .screen = {32, 30},
    .area_shift = 1,
    .pattern_bytes = 16,
    .register_count = TILE_REGISTERS,
    .backdrop_register = 0,
    .black = NES_BLACK,
    .way_out = "repaint it so that each 16x16 area from the origin keeps to one of four palettes "
               "of three colours, or reduce all the art with --colours 3",
    .solve = nes_solve,
    .reorder = nes_reorder,
    .attribute = nes_attribute,
    .put = nes_put,
    .get = nes_get};

const Format nes_tiles = {.name = "tiles",
                          .blitter = &tiles_decoder,
                          .place = place_tiles,
                          .background = &nes_background};

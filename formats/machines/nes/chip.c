/*
 * The NES. A pattern of 8x8, or the top and then the bottom one of 8x16:
 *
 *   8 bytes: bit 0 of each row's values | 8 bytes: bit 1
 */
#include "hardware/chip.h"
#include "machines/nes/nes.h"

enum { TILE = 8 };

static void pack(const ChipEntry *entry, Buffer *out)
{
    for (int32_t top = 0; top < entry->box.h; top += TILE)
        for (unsigned plane = 0; plane < 2; plane++)
            for (int32_t y = top; y < top + TILE; y++)
                pack_row(&entry->values, y, plane, 1, out);
}

static const Chip chip = {.name = "the NES",
                          .size = {TILE, TILE},
                          .tall = 2 * TILE,
                          .stretch = 1,
                          .line_channels = 8,
                          .entries = 64,
                          .colours = 12,
                          .patterns = 256,
                          .flips = true,
                          .palettes = {.count = 4, .colours = 3},
                          .clear_registers = 1,
                          .choose_colours = fill_palettes,
                          .draw = cover_by_palettes,
                          .pack = pack,
                          .decoder = &nes_decoder};

const Format nes_hardware = {
    .name = "hardware", .blitter = &entry_decoder, .place = place_entries, .chip = &chip};

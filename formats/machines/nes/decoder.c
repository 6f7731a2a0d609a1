/* How the NES shows an entry: tiles of 16 bytes, with bit 0 of eight rows and then bit 1. */
#include "hardware/decoder.h"
#include "machines/nes/nes.h"

static bool is_valid(const StoredEntry *entry)
{
    return entry->width == 8 && (entry->height == 8 || entry->height == 16) &&
           entry->height == entry->setup[SPR_CHIP_ENTRY_HEIGHT] &&
           entry->payload.size == entry->height * 2UL && entry->colour < 4 &&
           !(entry->flags & ((1U << SPR_ENTRY_FLIP_SHIFT) - 1));
}

static Pixel pixel(const StoredEntry *entry, unsigned x, unsigned y)
{
    const unsigned flip = entry->flags >> SPR_ENTRY_FLIP_SHIFT;
    const unsigned column = flip & SPR_FLIP_X ? 7 - x : x;
    const size_t row = flip & SPR_FLIP_Y ? entry->height - 1 - y : y;
    const uint8_t *bits = entry->payload.data + row / 8 * 16 + row % 8;
    const unsigned value = row_bit(bits, column) | row_bit(bits + 8, column) << 1;
    return value ? stored_colour(entry, entry->colour * 4 + value) : PIXEL_CLEAR;
}

const ChipDecoder nes_decoder = {is_valid, pixel};

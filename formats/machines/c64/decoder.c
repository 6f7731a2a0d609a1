/* How the C64 shows an entry: 21 rows of 3 bytes, which it can double in either direction. */
#include "hardware/decoder.h"
#include "machines/c64/c64.h"

static bool is_valid(const StoredEntry *entry)
{
    return entry->payload.size == 63 && entry->flags < 2 * SPR_ENTRY_EXPAND_Y &&
           entry->colour < 16 && entry->width == (entry->flags & SPR_ENTRY_EXPAND_X ? 48U : 24U) &&
           entry->height == (entry->flags & SPR_ENTRY_EXPAND_Y ? 42U : 21U);
}

/* Value 2 is the entry's own colour, and 1 and 3 are the two that all entries share. */
static Pixel pixel(const StoredEntry *entry, unsigned x, unsigned y)
{
    const unsigned column = entry->flags & SPR_ENTRY_EXPAND_X ? x / 2 : x;
    const size_t row = entry->flags & SPR_ENTRY_EXPAND_Y ? y / 2 : y;
    const uint8_t *bits = entry->payload.data + row * 3;
    const unsigned value = entry->flags & SPR_ENTRY_MULTICOLOUR
                               ? row_bit(bits, column & ~1U) << 1 | row_bit(bits, column | 1)
                               : row_bit(bits, column) << 1;
    if (value == 2)
        return (Pixel)entry->colour;
    return value ? stored_colour(entry, value / 2) : PIXEL_CLEAR;
}

const ChipDecoder c64_decoder = {is_valid, pixel};

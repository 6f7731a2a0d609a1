/* How the Amiga shows an entry: two words for each row, in one channel or an attached pair. */
#include "hardware/decoder.h"
#include "machines/amiga/amiga.h"

enum { ROW_BYTES = 4 };

/* Two control words come before the rows, and two zeros after them. */
static size_t channel_bytes(const StoredEntry *entry)
{
    return ((size_t)entry->height + 2) * ROW_BYTES;
}

static bool is_valid(const StoredEntry *entry)
{
    return entry->width == 16 && !(entry->flags & ~(unsigned)SPR_ENTRY_ATTACHED) &&
           entry->colour < 16 &&
           entry->payload.size == channel_bytes(entry) * (entry->flags ? 2 : 1);
}

static Pixel pixel(const StoredEntry *entry, unsigned x, unsigned y)
{
    const uint8_t *row = entry->payload.data + ((size_t)y + 1) * ROW_BYTES;
    unsigned value = row_bit(row, x) | row_bit(row + 2, x) << 1, pair = 0;
    if (entry->flags & SPR_ENTRY_ATTACHED) {
        row += channel_bytes(entry);
        value |= row_bit(row, x) << 2 | row_bit(row + 2, x) << 3;
    } else {
        while (pair < 3 && !(entry->colour >> pair & 1))
            pair++;
    }
    return value ? stored_colour(entry, pair * 4 + value) : PIXEL_CLEAR;
}

const ChipDecoder amiga_decoder = {is_valid, pixel};

/*
 * The C64: a view lists its entries front first, in 8 bytes each.
 *
 *   count
 *   left (16 bits) | top (16 bits) | block | colour | flags | summary     for each entry
 *
 * The summary is 0 in all but the first entry.
 */
#include "tables/tables.h"
#include "machines/c64/c64.h"

enum { BLOCK_BYTES = 64, BANK_BLOCKS = 256 };
enum { ENTRY_BYTES = 8, CHANNELS = 8, ROWS = 21, IS_COLUMN = 0x40, IS_STACK = 0x80 };

/*
 * What the routines would otherwise search a view for: the flags that any entry has, the offset of
 * the highest entry, and whether one test of the edges serves them all. They show no view that has
 * more entries than there are channels.
 */
static int32_t summarize(const ChipView *view)
{
    const ViewEntry *entries = view->entries;
    int32_t flags = 0, highest = 0, lowest = 0;
    bool is_column = view->count > 1;
    for (int32_t i = 0; i < CHANNELS && (size_t)i < view->count; i++) {
        flags |= entries[i].style.flags;
        if (entries[i].box.y < entries[highest].box.y)
            highest = i;
        if (entries[i].box.y > entries[lowest].box.y)
            lowest = i;
        is_column &= entries[i].box.x == entries[0].box.x;
    }
    const int32_t depth = entries[lowest].box.y - entries[highest].box.y;
    is_column = is_column && depth <= ROWS && !(flags & SPR_ENTRY_EXPAND_Y);
    const int32_t shape = !is_column ? 0 : depth > 0 ? IS_COLUMN : IS_COLUMN + IS_STACK;
    return flags + highest * ENTRY_BYTES + shape;
}

static void write_view(ChipTables *tables, const ChipView *view, Record *record)
{
    if (view->count > UINT8_MAX)
        refuse_view(tables, view,
                    arena_printf(tables->work->arena,
                                 "has %zu entries, and a view holds at most %d", view->count,
                                 UINT8_MAX),
                    "make it smaller");
    record_byte(record, (int64_t)view->count);
    for (const ViewEntry *entry = view->entries; entry < view->entries + view->count; entry++) {
        /* The positions go in as bytes, so that C has every view as a plain array. */
        const uint16_t left = (uint16_t)entry->box.x, top = (uint16_t)entry->box.y;
        const int32_t block = pattern_number(&tables->patterns, entry->payload->bytes, BLOCK_BYTES);
        const int32_t summary = entry == view->entries ? summarize(view) : 0;
        const int32_t bytes[] = {
            left,   left >> 8, top, top >> 8, block, entry->style.colour, entry->style.flags,
            summary};
        record_bytes(record, bytes, COUNT_OF(bytes));
    }
}

static void finish(ChipTables *tables)
{
    const size_t count = tables->patterns.numbers.count;
    if (count > BANK_BLOCKS) {
        work_error(tables->work, (Place){0},
                   "the sprites take %zu blocks, and the VIC's 16 KB hold only %d", count,
                   BANK_BLOCKS);
        work_hint(tables->work, "store fewer flips, or split them into several banks");
    }
    add_chip_number(tables, "BLOCK_COUNT", count);
    add_chip_number(tables, "MULTICOLOUR_1", register_colour(tables, 0, 0));
    add_chip_number(tables, "MULTICOLOUR_2", register_colour(tables, 1, 0));
    add_chip_array(tables, (ChipArray){"blocks", buffer_bytes(&tables->patterns.bytes), NULL});
    add_tiles(tables, "bg_colours", NULL);
    const uint8_t *registers = tables->tile_registers;
    if (!registers)
        return;
    add_chip_number(tables, "BG_MULTICOLOUR", registers[C64_MULTICOLOUR]);
    add_chip_number(tables, "BG_COLOUR_1", registers[C64_SHARED_1]);
    add_chip_number(tables, "BG_COLOUR_2", registers[C64_SHARED_2]);
}

const ChipLayout c64_layout = {write_view, finish, .numbers_patterns = true};

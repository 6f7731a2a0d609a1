/*
 * The NES: a view is a metasprite as neslib reads it, front first.
 *
 *   x | y | tile | attributes     for each entry
 *   128
 */
#include "tables/tables.h"
#include "machines/nes/nes.h"

enum { TILE_BYTES = 16, TABLE_TILES = 256, END = 128 };

/* An 8x16 entry can use both pattern tables: its tile byte has the table's number in bit 0. */
static int32_t tile_byte(ChipTables *tables, Bytes pattern)
{
    const int32_t number = pattern_number(&tables->patterns, pattern, pattern.size);
    const int32_t tile = tables->setup->first_tile + number * (int32_t)(pattern.size / TILE_BYTES);
    return tile % TABLE_TILES | tile / TABLE_TILES;
}

static void write_view(ChipTables *tables, const ChipView *view, Record *record)
{
    const bool can_fit = max32(view->box.w, view->box.h) <= 2 * INT8_MAX;
    for (const ViewEntry *entry = view->entries; entry < view->entries + view->count; entry++) {
        const Rect box = entry->box;
        if (box.x <= INT8_MIN || box.x > INT8_MAX || box.y < INT8_MIN || box.y > INT8_MAX)
            refuse_view(tables, view,
                        arena_printf(tables->work->arena,
                                     "has an entry at (%d,%d) from its origin, and a metasprite "
                                     "reaches from (-127,-128) to (127,127)",
                                     box.x, box.y),
                        can_fit ? how_to_centre(view) : "cut it into smaller sprites");
        const int32_t bytes[] = {box.x, box.y, tile_byte(tables, entry->payload->bytes),
                                 entry->style.colour | entry->style.flip << SPR_ENTRY_FLIP_SHIFT};
        record_bytes(record, bytes, COUNT_OF(bytes));
    }
    record_byte(record, END);
}

static void check_tiles(const ChipTables *tables, bool tall)
{
    Work *work = tables->work;
    const size_t first = tables->setup->first_tile, room = tall ? 2 * TABLE_TILES : TABLE_TILES;
    const size_t count = tables->patterns.bytes.size / TILE_BYTES;
    if (tall && first % 2) {
        work_error(work, (Place){0},
                   "an 8x16 entry starts at an even tile, but \"first-tile\" is %zu", first);
        work_hint(work, "use %zu", first - 1);
    } else if (first + count > room) {
        work_error(work, (Place){0},
                   "the sprites take %zu tiles from tile %zu on, and %s entries reach only %zu",
                   count, first, tall ? "8x16" : "8x8", room);
        if (count <= room)
            work_hint(work, "lower \"first-tile\" to %zu", room - count);
        else
            work_hint(work, "split them into several banks, and switch the patterns between them");
    }
}

static void finish(ChipTables *tables)
{
    const bool tall = tables->setup->entry_height > 8;
    const Bytes chr = buffer_bytes(&tables->patterns.bytes);
    uint8_t *palettes = ARENA_NEW(tables->work->arena, uint8_t, SPR_CHIP_COLOURS);
    for (size_t i = 0; i < SPR_CHIP_COLOURS; i++)
        palettes[i] = (uint8_t)register_colour(tables, i, NES_BLACK);
    check_tiles(tables, tall);
    add_chip_number(tables, "ENTRY_HEIGHT", tall ? 16 : 8);
    add_chip_number(tables, "FIRST_TILE", tables->setup->first_tile);
    add_chip_number(tables, "TILE_COUNT", chr.size / TILE_BYTES);
    add_chip_number(tables, "CHR_BYTES", chr.size);
    add_chip_array(tables, (ChipArray){"palettes", {palettes, SPR_CHIP_COLOURS}, NULL});
    add_chip_array(tables, (ChipArray){"chr", chr, "WITH_CHR"});
    add_tiles(tables, "bg_palettes", "WITH_BG");
    if (tables->has_entries)
        tables->requirement =
            (Requirement){"entry_height_8", !tall,
                          "the PPU has one entry-height, and an earlier bank has another",
                          tall ? "--entry-height 8" : "--entry-height 16", IN_BOTH};
}

const ChipLayout nes_layout = {write_view, finish, .numbers_patterns = true,
                               .compiler = &nes_compiler};

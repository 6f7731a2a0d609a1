/*
 * The NES: a view is a metasprite as neslib reads it, front first.
 *
 *   x | y | tile | attributes     for each entry
 *   128
 */
#include "tables/tables.h"
#include "machines/nes/nes.h"

enum { TILE_BYTES = 16, TABLE_TILES = 256, END = 128, BLACK = 0x0F };

/* An 8x16 entry can use both pattern tables: its tile byte has the table's number in bit 0. */
static int32_t tile_byte(ChipTables *tables, const BankPiece *piece)
{
    const Bytes pattern = bank_block(tables->bank, piece->first_slot);
    const int32_t tile =
        tables->bank->chip.first_tile + pattern_number(&tables->patterns, pattern, pattern.size) *
                                            (int32_t)(pattern.size / TILE_BYTES);
    return tile % TABLE_TILES | tile / TABLE_TILES;
}

static void add_view(ChipTables *tables, const View *view, Fields *fields)
{
    Arena *arena = tables->work->arena;
    const bool can_fit = max32(view->box.w, view->box.h) <= 2 * INT8_MAX;
    for (uint32_t p = view->piece_count; p-- > 0;) {
        const BankPiece piece = bank_piece(tables->bank, view, p);
        const Rect box = piece.box;
        if (box.x <= INT8_MIN || box.x > INT8_MAX || box.y < INT8_MIN || box.y > INT8_MAX)
            refuse_view(tables,
                        arena_printf(arena,
                                     "has an entry at (%d,%d) from its origin, and a metasprite "
                                     "reaches from (-127,-128) to (127,127)",
                                     box.x, box.y),
                        can_fit ? how_to_centre(tables) : "cut it into smaller sprites");
        const int32_t entry[] = {box.x, box.y, tile_byte(tables, &piece),
                                 piece.entry.colour | piece.entry.flip << SPR_ENTRY_FLIP_SHIFT};
        add_line_of_bytes(tables, fields, entry, COUNT_OF(entry));
    }
    add_line_of_bytes(tables, fields, &(int32_t){END}, 1);
}

static void check_tiles(const ChipTables *tables, bool tall)
{
    Work *work = tables->work;
    const size_t first = tables->bank->chip.first_tile, room = tall ? 2 * TABLE_TILES : TABLE_TILES;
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

static void add_background(ChipTables *tables)
{
    uint8_t *palettes = ARENA_NEW(tables->work->arena, uint8_t, TILE_REGISTERS);
    for (size_t i = 0; i < TILE_REGISTERS; i++)
        palettes[i] = tables->tile_registers[i] == SPR_UNSET ? BLACK : tables->tile_registers[i];
    add_chip_array(tables, (ChipArray){"bg_palettes", {palettes, TILE_REGISTERS}, NULL});
    add_tiles(tables, "WITH_BG");
}

static void finish(ChipTables *tables)
{
    const Bank *bank = tables->bank;
    const bool tall = bank->chip.entry_height > 8;
    const Bytes chr = buffer_bytes(&tables->patterns.bytes);
    uint8_t *palettes = ARENA_NEW(tables->work->arena, uint8_t, SPR_CHIP_COLOURS);
    for (size_t i = 0; i < SPR_CHIP_COLOURS; i++)
        palettes[i] = (uint8_t)register_colour(bank, i, BLACK);
    check_tiles(tables, tall);
    add_chip_number(tables, "ENTRY_HEIGHT", tall ? 16 : 8);
    add_chip_number(tables, "FIRST_TILE", bank->chip.first_tile);
    add_chip_number(tables, "TILE_COUNT", chr.size / TILE_BYTES);
    add_chip_number(tables, "CHR_BYTES", chr.size);
    add_chip_array(tables, (ChipArray){"palettes", {palettes, SPR_CHIP_COLOURS}, NULL});
    add_chip_array(tables, (ChipArray){"chr", chr, "WITH_CHR"});
    if (tables->tile_registers)
        add_background(tables);
}

const ChipLayout nes_layout = {add_view, finish, .numbers_patterns = true, .line_slots = 8,
                               .background = &nes_background};

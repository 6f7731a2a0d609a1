/*
 * The C64: a view lists its entries front first, in 8 bytes each.
 *
 *   count
 *   left (16 bits) | top (16 bits) | block | colour | flags | 0     for each entry
 */
#include "tables/tables.h"
#include "machines/c64/c64.h"

enum { BLOCK_BYTES = 64, BANK_BLOCKS = 256 };

static void add_view(ChipTables *tables, const View *view, Fields *fields)
{
    const Bank *bank = tables->bank;
    if (view->piece_count > UINT8_MAX)
        refuse_view(tables,
                    arena_printf(tables->work->arena, "has %u entries, and a view holds at most %d",
                                 view->piece_count, UINT8_MAX),
                    "make it smaller");
    add_line_of_bytes(tables, fields, &(int32_t){(int32_t)view->piece_count}, 1);
    for (uint32_t p = view->piece_count; p-- > 0;) {
        const BankPiece piece = bank_piece(bank, view, p);
        const uint16_t left = (uint16_t)piece.box.x, top = (uint16_t)piece.box.y;
        const int32_t block =
            pattern_number(&tables->patterns, bank_block(bank, piece.first_slot), BLOCK_BYTES);
        const int32_t entry[] = {
            left, left >> 8, top, top >> 8, block, piece.entry.colour, piece.entry.flags, 0};
        add_line_of_bytes(tables, fields, entry, COUNT_OF(entry));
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
    add_chip_number(tables, "MULTICOLOUR_1", register_colour(tables->bank, 0, 0));
    add_chip_number(tables, "MULTICOLOUR_2", register_colour(tables->bank, 1, 0));
    add_chip_array(tables, (ChipArray){"blocks", buffer_bytes(&tables->patterns.bytes), NULL});
    const uint8_t *registers = tables->tile_registers;
    if (!registers)
        return;
    add_chip_number(tables, "BG_MULTICOLOUR", registers[C64_MULTICOLOUR]);
    add_chip_number(tables, "BG_COLOUR_1", registers[C64_SHARED_1]);
    add_chip_number(tables, "BG_COLOUR_2", registers[C64_SHARED_2]);
    add_tiles(tables, NULL);
}

const ChipLayout c64_layout = {add_view, finish, .numbers_patterns = true, .line_slots = 8,
                               .background = &c64_background};

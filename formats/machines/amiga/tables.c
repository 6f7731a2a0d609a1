/*
 * The Amiga: a view of hardware sprites starts like a bob's, and lists its entries front first.
 *
 *   count | snap
 *   left | top | rows | flags | payload | the odd channel's payload, or 0     for each entry
 */
#include "tables/tables.h"

enum { FIRST_REGISTER = 16, REGISTERS = 32, NO_BOB = 32 };

/* A bob has its format id in this place, by which the routines tell the two apart. */
static int32_t entry_flags(EntryStyle style)
{
    const int32_t flags = style.colour | style.flags;
    return flags == SPR_ID_MASK ? flags | NO_BOB : flags;
}

static void add_entry(const ChipTables *tables, const BankPiece *piece, Fields *fields)
{
    const int32_t words[] = {piece->box.x, piece->box.y, piece->box.h, entry_flags(piece->entry)};
    const int32_t half = (int32_t)bank_block(tables->bank, piece->first_slot).size / 2;
    const FieldKind odd = piece->entry.flags & SPR_ENTRY_ATTACHED ? FIELD_PAYLOAD : FIELD_NULL;
    for (size_t i = 0; i < COUNT_OF(words); i++)
        add_field(tables, fields, (Field){FIELD_WORD, words[i], .starts_line = i == 0});
    add_field(tables, fields, (Field){FIELD_PAYLOAD, .slot = piece->first_slot});
    add_field(tables, fields, (Field){odd, half, .slot = piece->first_slot});
}

static void add_view(ChipTables *tables, const View *view, Fields *fields)
{
    /* A frame's pieces are all bobs, or all entries. */
    if (!view->piece_count || !bank_piece(tables->bank, view, 0).format->place)
        return;
    add_field(tables, fields, (Field){FIELD_WORD, .value = (int32_t)view->piece_count});
    add_field(tables, fields, (Field){FIELD_WORD, .value = -1});
    for (uint32_t p = view->piece_count; p-- > 0;) {
        const BankPiece piece = bank_piece(tables->bank, view, p);
        add_entry(tables, &piece, fields);
    }
}

static void finish(ChipTables *tables)
{
    if (!(tables->bank->formats_used >> SPR_ID_HARDWARE & 1))
        return;
    tables->colours.count = REGISTERS;
    uint16_t *registers = tables->colours.hardware + FIRST_REGISTER;
    for (size_t i = 0; i < SPR_CHIP_COLOURS; i++)
        registers[i] = (uint16_t)register_colour(tables->bank, i, registers[i]);
}

const ChipLayout amiga_layout = {add_view, finish, .line_slots = 8};

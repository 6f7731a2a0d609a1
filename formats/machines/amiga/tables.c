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

static void write_view(ChipTables *tables, const ChipView *view, Record *record)
{
    (void)tables;
    record_word(record, (int64_t)view->count);
    record_word(record, -1);
    record_end_line(record);
    for (const ViewEntry *entry = view->entries; entry < view->entries + view->count; entry++) {
        const bool attached = entry->style.flags & SPR_ENTRY_ATTACHED;
        record_word(record, entry->box.x);
        record_word(record, entry->box.y);
        record_word(record, entry->box.h);
        record_word(record, entry_flags(entry->style));
        record_address(record, entry->payload, 0);
        record_address(record, attached ? entry->payload : NULL, entry->payload->bytes.size / 2);
    }
}

static void finish(ChipTables *tables)
{
    if (!tables->has_entries)
        return;
    tables->colours.count = REGISTERS;
    uint16_t *registers = tables->colours.hardware + FIRST_REGISTER;
    for (size_t i = 0; i < SPR_CHIP_COLOURS; i++)
        registers[i] = (uint16_t)register_colour(tables, i, registers[i]);
}

const ChipLayout amiga_layout = {write_view, finish, .numbers_patterns = false};

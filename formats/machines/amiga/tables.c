/*
 * The Amiga: a view of hardware sprites starts like a bob's, and lists its entries front first.
 *
 *   count | snap
 *   left | top | rows | flags | payload | the odd channel's payload, or 0     for each entry
 */
#include "tables/tables.h"
#include "machines/amiga/amiga.h"

enum { NO_BOB = 32 };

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
    Palette *registers = &tables->colours;
    registers->count = max32(registers->count, REGISTERS);
    for (size_t i = 0; i < SPR_CHIP_COLOURS; i++) {
        const uint8_t index = tables->setup->colours[i];
        if (index == SPR_UNSET)
            continue;
        registers->colours[FIRST_REGISTER + i] = tables->palette->colours[index];
        registers->hardware[FIRST_REGISTER + i] = tables->palette->hardware[index];
    }
}

const ChipLayout amiga_layout = {write_view, finish, .numbers_patterns = false};

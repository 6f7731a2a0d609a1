/* Opening a bank, and finding its blocks and records. */
#include "sprinner.h"

SprData spr_advance(SprData bytes, unsigned long offset)
{
#ifdef SPR_FAR_DATA
    /* In halves, since these compilers shift a long a bit at a time. */
    const unsigned long sum = offset + (unsigned)(unsigned long)bytes;
    const unsigned paragraphs = (unsigned)(sum >> 16) << 12 | (unsigned)sum >> 4;
    const unsigned segment = (unsigned)((unsigned long)bytes >> 16) + paragraphs;
    return (SprData)((unsigned long)segment << 16 | ((unsigned)sum & 15));
#else
    return bytes + offset;
#endif
}

SprData spr_block(const SprBank *bank, unsigned slot)
{
    SprData entry;
    if (bank->state.blocks)
        return bank->state.blocks[slot];
    entry = bank->state.blob + SPR_FILE_OFFSETS + (size_t)slot * 4;
    return spr_advance(bank->state.blob, SPR_U32(entry));
}

static SprData table_entry(const SprBank *bank, int table)
{
    const int offset = SPR_HEAD_TABLES + table * SPR_TABLE_BYTES;
    return bank->state.head + offset;
}

unsigned long spr_table_count(const SprBank *bank, int table)
{
    return SPR_U32(table_entry(bank, table) + SPR_TABLE_COUNT);
}

const SprByte spr_record_bytes[SPR_TABLES] = {
    SPR_VIEW_BYTES, SPR_FRAME_BYTES, SPR_SPRITE_BYTES, SPR_ANIMATION_BYTES,
    SPR_STEP_BYTES, SPR_MARK_BYTES,  SPR_NAME_CELL};

SprData spr_record(const SprBank *bank, int table, unsigned index)
{
    const unsigned offset = (index & (SPR_PAGE_RECORDS - 1)) * spr_record_bytes[table];
    unsigned slot;
    if (index < SPR_PAGE_RECORDS && bank->state.pages[table])
        return bank->state.pages[table] + offset;
    slot = SPR_NUMBER(table_entry(bank, table) + SPR_TABLE_SLOT) + (index >> SPR_PAGE_SHIFT);
    return spr_block(bank, slot) + offset;
}

int spr_view(const SprBank *bank, unsigned frame, unsigned flip, SprData *view)
{
    unsigned shift;
    if (frame >= bank->state.frame_count)
        return SPR_LACKS(bank);
    shift = bank->state.head[SPR_HEAD_FLIP_SHIFT];
    if (flip >> shift)
        return SPR_NO_FLIP;
    *view = spr_record(bank, SPR_TABLE_VIEWS, (frame << shift) + flip);
    return (*view)[SPR_VIEW_FORMAT] == SPR_ID_ABSENT ? SPR_NO_FLIP : SPR_OK;
}

void spr_close(SprBank *bank)
{
    int i;
    bank->state.head = bank->state.blob = 0;
    bank->state.blocks = 0;
    bank->state.frame_count = 0;
#ifdef SPR_REAL_MODE
    bank->state.real.frames = bank->state.real.paged_frames = 0;
#else
    bank->state.short_frames = 0;
#endif
    for (i = 0; i < SPR_TABLES; i++)
        bank->state.pages[i] = 0;
    for (i = SPR_ID_SOLID; i < SPR_MAX_FORMATS; i++)
        SPR_FORMAT_OF(bank, i) = 0;
}

int spr_open(SprBank *bank, const SprData SPR_FAR *blocks)
{
    int result;
    spr_close(bank);
    bank->state.blocks = blocks;
    bank->state.head = blocks[SPR_SLOT_HEAD];
    result = spr_read_head(bank, SPR_MAX_BLOCK);
    if (result == SPR_OK)
        result = spr_adopt_head(bank);
    if (result != SPR_OK)
        spr_close(bank);
    return result;
}

unsigned spr_colours(const SprBank *bank, SprData *rgb)
{
    if (!bank->state.head)
        return 0;
    *rgb = spr_block(bank, SPR_SLOT_PALETTE);
    return SPR_U16(bank->state.head + SPR_HEAD_COLOURS);
}

int spr_code_valid(const SprPayload *payload)
{
    return payload->size > 0;
}

/* Lays out a .spr file: its start | offsets | sizes | head, palette, tables, shapes | payloads. */
#include "bank/bank.h"
#include "bank/build.h"

#include <string.h>

static void add_slot(BankDraft *draft, Bytes bytes)
{
    *LIST_ADD(draft->arena, &draft->slots) = (PendingBlock){.bytes = bytes};
}

void draft_pages(BankDraft *draft, Bytes records, size_t record_bytes, size_t page_records,
                 uint8_t *entry)
{
    const size_t page = record_bytes * page_records;
    store_u32(entry + SPR_TABLE_SLOT, (int64_t)draft->slots.count);
    store_u32(entry + SPR_TABLE_COUNT, (int64_t)(records.size / record_bytes));
    store_u16(entry + SPR_TABLE_RECORD, (int64_t)record_bytes);
    for (size_t at = 0; at < records.size; at += page)
        add_slot(draft,
                 (Bytes){records.data + at, records.size - at < page ? records.size - at : page});
}

static Bytes palette_block(Arena *arena, const Palette *palette)
{
    Buffer rgb = {.arena = arena};
    for (int32_t i = 0; i < max32(palette->count, 1); i++)
        for (int shift = 16; shift >= 0; shift -= 8)
            buffer_u8(&rgb, palette->colours[i] >> shift & 0xFF);
    for (int32_t i = 0; palette->has_hardware && i < max32(palette->count, 1); i++)
        store_u16(buffer_extend(&rgb, 2), palette->hardware[i]);
    return buffer_bytes(&rgb);
}

/* An id of 0 means "any". */
static uint32_t nonzero_id(uint32_t hash)
{
    return hash ? hash : 1;
}

static void fill_head(const BankDraft *draft, uint8_t *head, uint32_t layout, Bytes colours)
{
    const Model *model = draft->model;
    store_u32(head + SPR_HEAD_LAYOUT_ID, nonzero_id(layout));
    store_u32(head + SPR_HEAD_PALETTE_ID, nonzero_id(hash_bytes(colours)));
    store_u16(head + SPR_HEAD_VERSION, SPR_VERSION);
    head[SPR_HEAD_TARGET] = draft->plan->target->id;
    head[SPR_HEAD_FLIP_SHIFT] = (uint8_t)draft->flip_shift;
    store_u16(head + SPR_HEAD_PITCH, draft->plan->pitch);
    store_u16(head + SPR_HEAD_TRANSPARENT, model->transparent.value);
    store_u16(head + SPR_HEAD_COLOURS, max32(model->palette.count, 1));
    store_u16(head + SPR_HEAD_RESERVED_FIRST, model->palette.reserved_first);
    store_u16(head + SPR_HEAD_RESERVED_COUNT, model->palette.reserved_count);
}

/* Returns the section's bytes, which are zeros and last until the next is added. */
static uint8_t *add_section(Buffer *head, unsigned tag, size_t size)
{
    uint8_t *section = buffer_zeros(head, SPR_SECTION_DATA + size);
    store_u16(section + SPR_SECTION_TAG, tag);
    store_u16(section + SPR_SECTION_SIZE, (int64_t)size);
    return section + SPR_SECTION_DATA;
}

/*
 * It has room for every id, so that the choice of formats under a budget doesn't change its size.
 * Returns whether one of them is for hardware entries.
 */
static bool add_formats(const BankDraft *draft, Buffer *head)
{
    uint8_t *name = add_section(head, SPR_TAG_FORMATS,
                                (size_t)(SPR_MAX_FORMATS - SPR_ID_SOLID) * SPR_FORMAT_BYTES);
    unsigned ids = 0;
    bool has_entries = false;
    for (unsigned id = SPR_ID_SOLID; id < SPR_MAX_FORMATS; id++, name += SPR_FORMAT_BYTES) {
        const SprFormat *format = draft->formats[id];
        if (!format)
            continue;
        name[SPR_FORMAT_LAYOUT] = format->layout;
        name[SPR_FORMAT_CPU] = format->cpu;
        ids |= 1U << id;
        has_entries |= format->layout == SPR_LAYOUT_HARDWARE;
    }
    store_u16(head->data + SPR_HEAD_FORMATS, ids);
    return has_entries;
}

static void add_sections(const BankDraft *draft, Buffer *head, size_t first_shape)
{
    const BankPlan *plan = draft->plan;
    const int screen = target_screen_kind(plan->target);
    const bool has_entries = add_formats(draft, head);
    if (screen != SPR_SCREEN_LINEAR)
        *add_section(head, SPR_TAG_SCREEN, 1) = (uint8_t)screen;
    if (screen == SPR_SCREEN_PACKED) {
        const uint8_t packing[SPR_PACKING_BYTES] = {plan->packing.pixel_bits, plan->packing.planes,
                                                    plan->packing.unit_bytes, plan->packing.flags};
        memcpy(add_section(head, SPR_TAG_PACKING, sizeof packing), packing, sizeof packing);
    }
    if (needs_chip_setup(plan->target, has_entries)) {
        uint8_t *chip = add_section(head, SPR_TAG_CHIP, SPR_CHIP_BYTES);
        memcpy(chip + SPR_CHIP_REGISTERS, plan->chip->colours, SPR_CHIP_COLOURS);
        chip[SPR_CHIP_ENTRY_HEIGHT] = plan->chip->entry_height;
        chip[SPR_CHIP_FIRST_TILE] = plan->chip->first_tile;
    }
    if (plan->map_registers->size)
        memcpy(add_section(head, SPR_TAG_BACKGROUNDS, plan->map_registers->size),
               plan->map_registers->data, plan->map_registers->size);
    if (plan->code != format_named(plan->target, "code", NULL))
        *add_section(head, SPR_TAG_CPU, 1) = cpu_of(plan->code);
    if (draft->model->palette.has_hardware)
        add_section(head, SPR_TAG_COLOUR_NUMBERS, 0);
    if (first_shape)
        store_u32(add_section(head, SPR_TAG_SHAPES, 4), (int64_t)first_shape);
    if (first_shape && SPR_U16(head->data + SPR_HEAD_FORMATS) >> SPR_ID_CODE32 & 1)
        add_section(head, SPR_TAG_FLAT_ROUTINES, 0);
    if (draft->model->maps.count)
        memcpy(add_section(head, SPR_TAG_MAPS, SPR_MAPS_BYTES), draft->maps, SPR_MAPS_BYTES);
    const Bytes named = draft->named_colours;
    if (named.size)
        memcpy(add_section(head, SPR_TAG_NAMED_COLOURS, named.size), named.data, named.size);
    add_section(head, 0, 0);
}

static size_t even(size_t size)
{
    return size + size % 2;
}

/*
 * Stores each block once. The payloads, which have the slots after the palette's and before
 * `end_payload`, are end to end already and may be large, so their buffer becomes the file.
 */
static Bytes join_blocks(const BankDraft *draft, size_t end_payload)
{
    Arena *arena = draft->arena;
    Buffer *payloads = &draft->plan->payloads->store;
    const size_t first_payload = SPR_SLOT_PALETTE + 1, count = draft->slots.count;
    const size_t sizes_at = SPR_FILE_OFFSETS + count * 4;
    size_t *offsets = ARENA_NEW(arena, size_t, count), start = sizes_at + count * 2;
    Table others = {.arena = arena};
    for (size_t slot = 0; slot < count; slot++) {
        if (slot < first_payload || slot >= end_payload) {
            const Bytes bytes = draft->slots.items[slot].bytes;
            const uint32_t known = draft->slots.items[slot].hash;
            offsets[slot] =
                table_put_hashed(&others, bytes, known ? known : hash_bytes(bytes), start);
            start += offsets[slot] == start ? even(bytes.size) : 0;
        }
    }
    payloads->arena = arena;
    buffer_zeros(payloads, payloads->size % 2);
    const size_t size = start + payloads->size;
    uint8_t *file = size > payloads->capacity
                        ? arena_grow(arena, payloads->data, payloads->capacity, size)
                        : payloads->data;
    memmove(file + start, file, payloads->size);
    memset(file, 0, start);
    *payloads = (Buffer){0};

    for (size_t slot = 0, written = 0; slot < count; slot++) {
        const PendingBlock *block = &draft->slots.items[slot];
        if (slot >= first_payload && slot < end_payload) {
            offsets[slot] = start + block->at;
        } else if (offsets[slot] >= written) {
            memcpy(file + offsets[slot], block->bytes.data, block->bytes.size);
            written = offsets[slot] + block->bytes.size;
        }
        store_u32(file + SPR_FILE_OFFSETS + slot * 4, (int64_t)offsets[slot]);
        store_u16(file + sizes_at + slot * 2, (int64_t)block->bytes.size);
    }
    memcpy(file, SPR_MAGIC, SPR_FILE_VERSION);
    store_u16(file + SPR_FILE_VERSION, SPR_VERSION);
    store_u32(file + SPR_FILE_SIZE, (int64_t)size);
    store_u32(file + SPR_FILE_SLOTS, (int64_t)count);
    store_u32(file + SPR_FILE_CHECKSUM,
              (int64_t)spr_checksum(file + SPR_FILE_SLOTS, (unsigned long)(size - SPR_FILE_SLOTS)));
    return (Bytes){file, size};
}

Bytes lay_out_bank(Work *work, const Model *model, const BankPlan *plan, EncodedFrame *frames)
{
    Arena *arena = plan->payloads->arena;
    BankDraft draft = {
        work, arena, model, plan, .frames = frames, .names.arena = arena, .layout.arena = arena};
    const size_t errors_before = work->errors;
    for (size_t table = 0; table < SPR_TABLES; table++)
        draft.tables[table].arena = arena;
    const Bytes colours = palette_block(arena, &model->palette);
    add_slot(&draft, (Bytes){0}); /* the head, once it is whole */
    add_slot(&draft, colours);
    draft_views(&draft);
    const size_t end_payload = draft.slots.count;
    if (work->errors != errors_before)
        return (Bytes){0};

    Buffer head = {.arena = arena};
    fill_head(&draft, buffer_zeros(&head, SPR_HEAD_SECTIONS), draft_tables(&draft), colours);
    for (size_t table = 0; table < SPR_TABLES; table++)
        draft_pages(&draft, buffer_bytes(&draft.tables[table]), spr_record_bytes[table],
                    SPR_PAGE_RECORDS, head.data + SPR_HEAD_TABLES + table * SPR_TABLE_BYTES);
    add_sections(&draft, &head, draft_shapes(&draft));
    draft.slots.items[SPR_SLOT_HEAD].bytes = buffer_bytes(&head);
    return work->errors == errors_before ? join_blocks(&draft, end_payload) : (Bytes){0};
}

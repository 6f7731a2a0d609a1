/* Numbers the slots, and writes the views and the head. */
#include "bank/bank.h"
#include "bank/build.h"
#include "base/table.h"

#include <string.h>

typedef struct Assembly {
    Work *work;
    Arena *arena; /* the one that the file is in */
    const Model *model;
    const Plan *plan;
    EncodedFrame *frames;
    Slots slots;
    Buffer tables[SPR_TABLES];
    unsigned flip_shift;
    const SprFormat *formats[SPR_MAX_FORMATS]; /* by id */
    LIST(Pieces) moved;                        /* the parts that needed payloads of their own */
    Table moved_by_key;
} Assembly;

static void add_slot(Assembly *assembly, Bytes bytes)
{
    *LIST_ADD(assembly->arena, &assembly->slots) = (Block){.bytes = bytes};
}

static void number_payloads(Assembly *assembly, Pieces *pieces)
{
    for (size_t p = 0; p < pieces->count; p++) {
        Piece *piece = &pieces->items[p];
        piece->first_slot = (uint32_t)assembly->slots.count;
        for (size_t b = 0; b < piece->blocks.count; b++)
            *LIST_ADD(assembly->arena, &assembly->slots) = piece->blocks.items[b];
    }
}

static void store_view(uint8_t *view, Rect box, uint8_t format, uint8_t clipped, int64_t count,
                       int64_t first)
{
    store_u16(view + SPR_VIEW_LEFT, box.x);
    store_u16(view + SPR_VIEW_TOP, box.y);
    store_u16(view + SPR_VIEW_WIDTH, box.w);
    store_u16(view + SPR_VIEW_HEIGHT, box.h);
    view[SPR_VIEW_FORMAT] = format;
    view[SPR_VIEW_CLIPPED] = clipped;
    store_u16(view + SPR_VIEW_COUNT, count);
    store_u32(view + SPR_VIEW_FIRST, first);
}

/* The id by which this bank's views name a format. It gets one when it is first asked for. */
static uint8_t format_id(Assembly *assembly, const Format *format)
{
    const SprFormat **formats = assembly->formats, *wanted = format->blitter;
    unsigned id = spr_fixed_id(wanted);
    if (!id)
        for (id = SPR_ID_FREE; id < SPR_MAX_FORMATS - 1 && formats[id] && formats[id] != wanted;)
            id++;
    if (formats[id] && formats[id] != wanted) {
        work_error(assembly->work, (Place){0}, "the bank has no id left for the format \"%s\"",
                   format->name);
        work_hint(assembly->work, "use fewer formats, or build two banks");
    }
    formats[id] = wanted;
    return (uint8_t)id;
}

static void store_piece(Assembly *assembly, uint8_t *view, const Piece *piece, Point at)
{
    const uint8_t id = format_id(assembly, piece->format);
    store_view(view, rect_moved(piece->box, at.x, at.y), id,
               piece->clipped ? format_id(assembly, piece->clipped) : SPR_ID_ABSENT, piece->phases,
               piece->first_slot);
    if (piece->format->blitter->layout == SPR_LAYOUT_HARDWARE) {
        view[SPR_ENTRY_FLAGS] =
            (uint8_t)(piece->entry.flags | piece->entry.flip << SPR_ENTRY_FLIP_SHIFT);
        view[SPR_ENTRY_COLOUR] = piece->entry.colour;
    }
}

/* A sprite snaps as one, in all its frames, so its coarsest part decides. */
static int32_t fewest_phases(const Assembly *assembly, const Sprite *sprite)
{
    const Model *model = assembly->model;
    int32_t phases = assembly->plan->target->phases;
    for (uint32_t frame = 0; assembly->plan->packing.planes && frame < sprite->frames.count;
         frame++) {
        const Leaf *leaves = frame_leaves(assembly->work->scratch, model, sprite, frame, 0);
        for (uint32_t i = 0; i < sprite->frames.items[frame].leaves; i++)
            phases = min32(phases,
                           assembly->plan->sprites[leaves[i].sprite - model->sprites.items].phases);
        arena_clear(assembly->work->scratch);
    }
    return phases;
}

/* A leaf's pieces, in step with an object that has these phases, and where their origin lies. */
static Pieces leaf_pieces(Assembly *assembly, const Leaf *leaf, int32_t phases, Point *at)
{
    const Plan *plan = assembly->plan;
    const uint32_t frame = leaf->sprite->first_frame + leaf->frame;
    const Pieces own = assembly->frames[frame].flips[leaf->flip];
    const int32_t step = own.count && own.items->format->place
                             ? 1
                             : (int32_t)spr_phase_step(&plan->packing, (unsigned)phases);
    const int32_t offset = leaf->at.x & (step - 1);
    *at = (Point){leaf->at.x - offset, leaf->at.y};
    if (step == 1 || !own.count || (!offset && own.items->phases == phases))
        return own;
    Work *work = assembly->work;
    const uint32_t fields[] = {frame, leaf->flip, (uint32_t)phases, (uint32_t)offset};
    const Bytes key = {(const uint8_t *)fields, sizeof fields};
    const size_t index = table_intern(&assembly->moved_by_key, key, hash_bytes(key)) / key.size;
    if (index == assembly->moved.count) {
        Pieces pieces = encode_leaf(work, assembly->model, plan, leaf,
                                    (Storage){own.items->format, phases}, offset);
        number_payloads(assembly, &pieces);
        *LIST_ADD(assembly->arena, &assembly->moved) = pieces;
    }
    return assembly->moved.items[index];
}

/* Composites are flattened here, so that the blitter never recurses. */
static void add_view(Assembly *assembly, const Sprite *sprite, uint32_t frame, unsigned flip,
                     int32_t phases)
{
    Buffer *views = &assembly->tables[SPR_TABLE_VIEWS];
    const Leaf *leaves =
        frame_leaves(assembly->work->scratch, assembly->model, sprite, frame, flip);
    const size_t first = views->size / SPR_VIEW_BYTES;
    Rect box = {0};
    bool clips = true;
    for (const Leaf *leaf = leaves; leaf < leaves + sprite->frames.items[frame].leaves; leaf++) {
        Point at;
        const Pieces pieces = leaf_pieces(assembly, leaf, phases, &at);
        for (size_t p = 0; p < pieces.count; p++) {
            store_piece(assembly, buffer_extend(views, SPR_VIEW_BYTES), &pieces.items[p], at);
            box = rect_union(box, rect_moved(pieces.items[p].box, at.x, at.y));
            clips &= pieces.items[p].clipped != NULL;
        }
    }
    if (box.x < -SPR_MAX_REACH) {
        work_error(
            assembly->work, sprite->place,
            "padded for its phases, frame %u reaches past the limit of %d pixels from its origin",
            frame, SPR_MAX_REACH);
        work_hint(assembly->work, "move the origin closer");
    }
    const size_t count = views->size / SPR_VIEW_BYTES - first;
    const size_t number = ((size_t)(sprite->first_frame + frame) << assembly->flip_shift) + flip;
    uint8_t *view = views->data + number * SPR_VIEW_BYTES;
    if (count == 0) {
        store_view(view, box, SPR_ID_BLANK, SPR_ID_BLANK, 0, 0);
    } else if (count == 1) {
        views->size -= SPR_VIEW_BYTES;
        memcpy(view, views->data + views->size, SPR_VIEW_BYTES);
    } else {
        store_view(view, box, SPR_ID_PIECES, clips ? SPR_ID_PIECES : SPR_ID_ABSENT, (int64_t)count,
                   (int64_t)first);
    }
}

static void add_views(Assembly *assembly)
{
    const Model *model = assembly->model;
    unsigned mirrors = 0;
    for (size_t s = 0; s < model->sprites.count; s++)
        mirrors |= model->sprites.items[s].mirror;
    assembly->flip_shift = mirrors & FLIP_Y ? 2 : mirrors;
    buffer_zeros(&assembly->tables[SPR_TABLE_VIEWS],
                 ((size_t)model->frame_count << assembly->flip_shift) * SPR_VIEW_BYTES);
    for (size_t s = 0; s < model->sprites.count; s++) {
        const Sprite *sprite = &model->sprites.items[s];
        const int32_t phases = fewest_phases(assembly, sprite);
        for (uint32_t frame = 0; frame < sprite->frames.count; frame++) {
            for (unsigned flip = 0; flip < FLIP_COUNT; flip++)
                if (sprite_has_flip(sprite, flip))
                    add_view(assembly, sprite, frame, flip, phases);
            arena_clear(assembly->work->scratch);
        }
    }
}

static void add_pages(Assembly *assembly, size_t table, uint8_t *head)
{
    const Buffer *records = &assembly->tables[table];
    const size_t record_bytes = spr_record_bytes[table], page = record_bytes * SPR_PAGE_RECORDS;
    uint8_t *entry = head + SPR_HEAD_TABLES + table * SPR_TABLE_BYTES;
    store_u32(entry + SPR_TABLE_SLOT, (int64_t)assembly->slots.count);
    store_u32(entry + SPR_TABLE_COUNT, (int64_t)(records->size / record_bytes));
    store_u16(entry + SPR_TABLE_RECORD, (int64_t)record_bytes);
    for (size_t at = 0; at < records->size; at += page)
        add_slot(assembly, (Bytes){records->data + at,
                                   records->size - at < page ? records->size - at : page});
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
static uint32_t id_of(uint32_t hash)
{
    return hash ? hash : 1;
}

static void fill_head(const Assembly *assembly, uint8_t *head, uint32_t layout, Bytes colours)
{
    const Model *model = assembly->model;
    store_u32(head + SPR_HEAD_LAYOUT_ID, id_of(layout));
    store_u32(head + SPR_HEAD_PALETTE_ID, id_of(hash_bytes(colours)));
    store_u16(head + SPR_HEAD_VERSION, SPR_VERSION);
    head[SPR_HEAD_TARGET] = assembly->plan->target->id;
    head[SPR_HEAD_FLIP_SHIFT] = (uint8_t)assembly->flip_shift;
    store_u16(head + SPR_HEAD_PITCH, assembly->plan->pitch);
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
static bool add_formats(const Assembly *assembly, Buffer *head)
{
    uint8_t *name = add_section(head, SPR_TAG_FORMATS,
                                (size_t)(SPR_MAX_FORMATS - SPR_ID_SOLID) * SPR_FORMAT_BYTES);
    unsigned ids = 0;
    bool has_entries = false;
    for (unsigned id = SPR_ID_SOLID; id < SPR_MAX_FORMATS; id++, name += SPR_FORMAT_BYTES) {
        const SprFormat *format = assembly->formats[id];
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

static void add_sections(const Assembly *assembly, Buffer *head, size_t first_shape)
{
    const Plan *plan = assembly->plan;
    const int screen = target_screen_kind(plan->target);
    const bool has_entries = add_formats(assembly, head);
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
    if (assembly->model->palette.has_hardware)
        add_section(head, SPR_TAG_COLOUR_NUMBERS, 0);
    if (first_shape)
        store_u32(add_section(head, SPR_TAG_SHAPES, 4), (int64_t)first_shape);
    add_section(head, 0, 0);
}

Bytes assemble_bank(Work *work, const Model *model, const Plan *plan, EncodedFrame *frames)
{
    Arena *arena = plan->payloads->arena;
    Assembly assembly = {.work = work,
                         .arena = arena,
                         .model = model,
                         .plan = plan,
                         .frames = frames,
                         .moved_by_key.arena = arena};
    const size_t errors_before = work->errors;
    for (size_t table = 0; table < SPR_TABLES; table++)
        assembly.tables[table].arena = arena;
    Buffer head_block = {.arena = arena};
    uint8_t *head = buffer_zeros(&head_block, SPR_HEAD_SECTIONS);
    const Bytes colours = palette_block(arena, &model->palette);
    add_slot(&assembly, (Bytes){0}); /* the head, once it is whole */
    add_slot(&assembly, colours);

    const size_t first_payload = assembly.slots.count;
    for (uint32_t frame = 0; frame < model->frame_count; frame++) {
        /* Twins have shared their pieces so far, but each gets slots of its own. */
        if (model_frame(model, frame)->twin != frame)
            frames[frame] = copy_frame(arena, &frames[frame], plan->payloads, plan->payloads);
        for (unsigned flip = 0; flip < FLIP_COUNT; flip++)
            number_payloads(&assembly, &frames[frame].flips[flip]);
    }
    add_views(&assembly);
    const size_t end_payload = assembly.slots.count;
    if (work->errors != errors_before)
        return (Bytes){0};

    fill_head(&assembly, head, build_tables(work, model, assembly.tables), colours);
    for (size_t table = 0; table < SPR_TABLES; table++)
        add_pages(&assembly, table, head);
    add_sections(
        &assembly, &head_block,
        add_shapes(work, arena, model, plan->target, frames, assembly.flip_shift, &assembly.slots));
    assembly.slots.items[SPR_SLOT_HEAD].bytes = buffer_bytes(&head_block);
    if (work->errors != errors_before)
        return (Bytes){0};
    return pack_slots(arena, &assembly.slots, first_payload, end_payload, &plan->payloads->store);
}

#include "sketch.h"

#include "shape.h"

static uint8_t add_payload(Sketch *sketch, const Format *format, const Encoding *encoding)
{
    Buffer payload = {.arena = sketch->arena};
    format_encode(format, *encoding, &payload);
    *LIST_ADD(sketch->arena, &sketch->payloads) = buffer_bytes(&payload);
    return (uint8_t)spr_fixed_id(format->blitter);
}

View sketch_picture(Sketch *sketch, const Format *format, Picture picture, bool clip)
{
    Encoding encoding = {.picture = picture,
                         .pitch = sketch->pitch,
                         .transparent = sketch->transparent,
                         .clip = clip,
                         .scratch = sketch->arena};
    View view = {.box = picture.box};
    view.first = SKETCH_FIRST_PAYLOAD + (uint32_t)sketch->payloads.count;
    format = format_chosen(format, encoding);
    encoding.phases = sketch->one_phase ? 1 : max32(format->usual_phases, 1);
    view.count = (uint32_t)encoding.phases;
    for (; encoding.phase < encoding.phases; encoding.phase++)
        view.format = add_payload(sketch, format, &encoding);
    encoding.phase = 0;
    encoding.phases = 1;
    if (clip)
        view.clipped =
            format->fallback ? add_payload(sketch, format->fallback, &encoding) : view.format;
    return view;
}

void sketch_shapes(Sketch *sketch, Picture picture, bool compiled)
{
    const Target *target = target_named(sketch->modex ? "modex" : "vga");
    const ShapeRuns runs = runs_of_pictures(sketch->arena, &picture, 1);
    for (int32_t alignment = 0; alignment < target->alignments; alignment++)
        *LIST_ADD(sketch->arena, &sketch->shapes) =
            shape_encode(sketch->arena, &runs, target, alignment,
                         compiled ? sketch_format(sketch, SPR_ID_CODE16) : NULL);
}

View sketch_pieces(Sketch *sketch, const View *pieces, uint32_t count)
{
    View all = {.format = SPR_ID_PIECES, .clipped = SPR_ID_PIECES, .count = count};
    all.first = (uint32_t)sketch->views.count;
    for (uint32_t i = 0; i < count; i++) {
        *LIST_ADD(sketch->arena, &sketch->views) = pieces[i];
        all.box = rect_union(all.box, pieces[i].box);
        if (pieces[i].clipped == SPR_ID_ABSENT)
            all.clipped = SPR_ID_ABSENT;
    }
    return all;
}

static uint8_t *view_records(const Sketch *sketch)
{
    uint8_t *records = arena_alloc(sketch->arena, sketch->views.count, SPR_VIEW_BYTES);
    for (size_t i = 0; i < sketch->views.count; i++) {
        const View *view = &sketch->views.items[i];
        uint8_t *to = records + i * SPR_VIEW_BYTES;
        store_u16(to + SPR_VIEW_LEFT, view->box.x);
        store_u16(to + SPR_VIEW_TOP, view->box.y);
        store_u16(to + SPR_VIEW_WIDTH, view->box.w);
        store_u16(to + SPR_VIEW_HEIGHT, view->box.h);
        to[SPR_VIEW_FORMAT] = view->format;
        to[SPR_VIEW_CLIPPED] = view->clipped;
        store_u16(to + SPR_VIEW_COUNT, view->count);
        store_u32(to + SPR_VIEW_FIRST, view->first);
    }
    return records;
}

typedef LIST(Bytes) Blocks;

static void add_tables(const Sketch *sketch, uint8_t *head, Blocks *blocks)
{
    static const uint8_t sizes[SPR_TABLES] = {
        SPR_VIEW_BYTES, SPR_FRAME_BYTES, SPR_SPRITE_BYTES, SPR_ANIMATION_BYTES,
        SPR_STEP_BYTES, SPR_MARK_BYTES,  SPR_NAME_CELL};
    const size_t counts[SPR_TABLES] = {sketch->views.count, sketch->frames, 0,
                                       sketch->animations.size / SPR_ANIMATION_BYTES,
                                       sketch->steps.size / SPR_STEP_BYTES};
    const uint8_t *records[SPR_TABLES] = {
        view_records(sketch), arena_alloc(sketch->arena, sketch->frames, SPR_FRAME_BYTES), NULL,
        sketch->animations.data, sketch->steps.data};
    for (size_t table = 0; table < SPR_TABLES; table++) {
        uint8_t *entry = head + SPR_HEAD_TABLES + table * SPR_TABLE_BYTES;
        store_u32(entry + SPR_TABLE_SLOT, (int64_t)blocks->count);
        store_u32(entry + SPR_TABLE_COUNT, (int64_t)counts[table]);
        store_u16(entry + SPR_TABLE_RECORD, sizes[table]);
        for (size_t done = 0; done < counts[table]; done += SPR_PAGE_RECORDS) {
            const size_t count = (size_t)min32((int32_t)(counts[table] - done), SPR_PAGE_RECORDS);
            *LIST_ADD(sketch->arena, blocks) =
                (Bytes){records[table] + done * sizes[table], count * sizes[table]};
        }
    }
}

const Format *sketch_format(const Sketch *sketch, unsigned id)
{
    const Target *target = target_named(sketch->modex ? "modex" : "vga");
    if (id == SPR_ID_CODE16)
        return format_named(target, "code", sketch->for_386 ? "386-real" : "8086");
    const Format *const *format = target->formats;
    while (spr_fixed_id((*format)->blitter) != id)
        format++;
    return *format;
}

enum { NAMES_BYTES = (SPR_ID_FREE - SPR_ID_SOLID) * SPR_FORMAT_BYTES };
enum { HEAD_BYTES = SPR_HEAD_SECTIONS + 4 * SPR_SECTION_DATA + NAMES_BYTES + 1 + 4 };

static uint8_t *start_section(uint8_t *at, unsigned tag, unsigned size)
{
    store_u16(at + SPR_SECTION_TAG, tag);
    store_u16(at + SPR_SECTION_SIZE, size);
    return at + SPR_SECTION_DATA;
}

static void add_sections(const Sketch *sketch, uint8_t *head, size_t first_shape)
{
    unsigned used = first_shape || sketch->for_386 ? 1 << SPR_ID_CODE16 : 0;
    for (size_t i = 0; i < sketch->views.count; i++)
        used |= 1U << sketch->views.items[i].format | 1U << sketch->views.items[i].clipped;
    store_u16(head + SPR_HEAD_FORMATS, used >> SPR_ID_SOLID << SPR_ID_SOLID);
    uint8_t *at = start_section(head + SPR_HEAD_SECTIONS, SPR_TAG_FORMATS, NAMES_BYTES);
    for (unsigned id = SPR_ID_SOLID; id < SPR_ID_FREE; id++, at += SPR_FORMAT_BYTES) {
        at[SPR_FORMAT_LAYOUT] = sketch_format(sketch, id)->blitter->layout;
        at[SPR_FORMAT_CPU] = sketch_format(sketch, id)->blitter->cpu;
    }
    at = start_section(at, SPR_TAG_SCREEN, 1);
    *at++ = sketch->modex ? SPR_SCREEN_PLANAR : SPR_SCREEN_LINEAR;
    store_u32(start_section(at, SPR_TAG_SHAPES, 4), (int64_t)first_shape);
}

static Blocks all_blocks(const Sketch *sketch)
{
    Blocks blocks = {0};
    uint8_t *head = arena_alloc(sketch->arena, HEAD_BYTES, 1);
    uint8_t *palette = arena_alloc(sketch->arena, SKETCH_COLOURS, 3);
    store_u32(head + SPR_HEAD_PALETTE_ID, SKETCH_PALETTE_ID);
    store_u16(head + SPR_HEAD_VERSION, SPR_VERSION);
    head[SPR_HEAD_TARGET] = sketch->modex ? SPR_TARGET_MODEX : SPR_TARGET_VGA;
    head[SPR_HEAD_FLIP_SHIFT] = (uint8_t)sketch->flip_shift;
    store_u16(head + SPR_HEAD_PITCH, sketch->pitch);
    store_u16(head + SPR_HEAD_TRANSPARENT, sketch->transparent);
    store_u16(head + SPR_HEAD_COLOURS, SKETCH_COLOURS);
    store_u16(head + SPR_HEAD_RESERVED_FIRST, SKETCH_RESERVED);
    store_u16(head + SPR_HEAD_RESERVED_COUNT, SKETCH_RESERVED);
    for (int i = 0; i < SKETCH_COLOURS * 3; i++)
        palette[i] = (uint8_t)(i / 3 + i % 3);
    *LIST_ADD(sketch->arena, &blocks) = (Bytes){head, HEAD_BYTES};
    *LIST_ADD(sketch->arena, &blocks) = (Bytes){palette, (size_t)SKETCH_COLOURS * 3};
    for (size_t i = 0; i < sketch->payloads.count; i++)
        *LIST_ADD(sketch->arena, &blocks) = sketch->payloads.items[i];
    add_tables(sketch, head, &blocks);
    add_sections(sketch, head, sketch->shapes.count ? blocks.count : 0);
    for (size_t i = 0; i < sketch->shapes.count; i++)
        *LIST_ADD(sketch->arena, &blocks) = sketch->shapes.items[i];
    return blocks;
}

Bytes sketch_blob(const Sketch *sketch)
{
    const Blocks blocks = all_blocks(sketch);
    const size_t sizes_at = SPR_FILE_OFFSETS + blocks.count * 4;
    Buffer blob = {.arena = sketch->arena};
    buffer_text(&blob, SPR_MAGIC);
    buffer_zeros(&blob, sizes_at + blocks.count * 2 - blob.size);
    for (size_t slot = 0; slot < blocks.count; slot++) {
        store_u32(blob.data + SPR_FILE_OFFSETS + slot * 4, (int64_t)blob.size);
        store_u16(blob.data + sizes_at + slot * 2, (int64_t)blocks.items[slot].size);
        buffer_add(&blob, blocks.items[slot].data, blocks.items[slot].size);
    }
    buffer_zeros(&blob, blob.size % 2);
    store_u32(blob.data + SPR_FILE_VERSION, SPR_VERSION);
    store_u32(blob.data + SPR_FILE_SIZE, (int64_t)blob.size);
    store_u32(blob.data + SPR_FILE_SLOTS, (int64_t)blocks.count);
    store_u32(blob.data + SPR_FILE_CHECKSUM,
              (int64_t)spr_checksum(blob.data + SPR_FILE_SLOTS, blob.size - SPR_FILE_SLOTS));
    return buffer_bytes(&blob);
}

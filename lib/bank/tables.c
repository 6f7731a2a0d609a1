/* The tables that describe sprites, frames and animations, as sprbytes.h lays them out. */
#include "bank/build.h"

#include <string.h>

typedef struct TableBuilder {
    BankDraft *draft;
    const Model *model;
    Arena *scratch;
    Buffer *tables;
    Buffer marks;      /* of the frame in hand */
    size_t last_marks; /* where those of the frame before start */
} TableBuilder;

static int64_t record_count(const TableBuilder *builder, int table, size_t record_bytes)
{
    return (int64_t)(builder->tables[table].size / record_bytes);
}

/* A name is stored once, and never across the end of a page. */
int64_t draft_name(BankDraft *draft, const char *name)
{
    Buffer *text = &draft->tables[SPR_TABLE_NAMES];
    size_t number;
    if (table_get(&draft->names, name, &number))
        return (int64_t)number;
    const size_t units = strlen(name) / SPR_NAME_CELL + 1;
    const size_t left = SPR_PAGE_RECORDS - text->size / SPR_NAME_CELL % SPR_PAGE_RECORDS;
    if (units > left)
        buffer_zeros(text, left * SPR_NAME_CELL);
    number = table_put(&draft->names, name, text->size / SPR_NAME_CELL);
    memcpy(buffer_zeros(text, units * SPR_NAME_CELL), name, strlen(name) + 1);
    return (int64_t)number;
}

static uint8_t *add_mark(TableBuilder *builder, const char *name, uint8_t kind, Rect rect)
{
    uint8_t *record = buffer_zeros(&builder->marks, SPR_MARK_BYTES);
    store_u32(record + SPR_NAME, draft_name(builder->draft, name));
    record[SPR_MARK_KIND] = kind;
    store_u16(record + SPR_MARK_X, rect.x);
    store_u16(record + SPR_MARK_Y, rect.y);
    store_u16(record + SPR_MARK_WIDTH, rect.w);
    store_u16(record + SPR_MARK_HEIGHT, rect.h);
    return record;
}

/* Frames in a row often have the same marks, and then share them. */
static void add_marks(TableBuilder *builder, const Frame *frame, uint8_t *record)
{
    Buffer *table = &builder->tables[SPR_TABLE_MARKS], *marks = &builder->marks;
    marks->size = 0;
    if (frame->name)
        buffer_add(&builder->draft->layout,
                   add_mark(builder, frame->name, SPR_MARK_FRAME_NAME, (Rect){0}), SPR_NAME_CELL);
    for (size_t m = 0; m < frame->marks.count; m++) {
        const Mark *mark = &frame->marks.items[m];
        add_mark(builder, mark->name, mark_is_point(mark) ? SPR_MARK_POINT : SPR_MARK_BOX,
                 mark->rect);
    }
    for (size_t p = 0; p < frame->parts.count; p++) {
        const Part *part = &frame->parts.items[p];
        const Sprite *sprite = &builder->model->sprites.items[part->sprite];
        uint8_t *mark =
            add_mark(builder, part->name, SPR_MARK_PART, (Rect){part->at.x, part->at.y, 0, 0});
        mark[SPR_MARK_FLIP] = (uint8_t)part->flip;
        store_u16(mark + SPR_MARK_FRAME, sprite->first_frame + part->frame);
    }
    if (!marks->size)
        return;
    if (table->size - builder->last_marks != marks->size ||
        memcmp(table->data + builder->last_marks, marks->data, marks->size) != 0) {
        builder->last_marks = table->size;
        buffer_add(table, marks->data, marks->size);
    }
    store_u16(record + SPR_FRAME_MARK_COUNT, (int64_t)(marks->size / SPR_MARK_BYTES));
    store_u32(record + SPR_FRAME_FIRST_MARK, (int64_t)(builder->last_marks / SPR_MARK_BYTES));
}

static void add_frame(TableBuilder *builder, const Frame *frame)
{
    uint8_t *record = buffer_zeros(&builder->tables[SPR_TABLE_FRAMES], SPR_FRAME_BYTES);
    store_u16(record + SPR_FRAME_WIDTH, frame->box.w);
    store_u16(record + SPR_FRAME_HEIGHT, frame->box.h);
    store_u16(record + SPR_FRAME_ORIGIN_X, -frame->box.x);
    store_u16(record + SPR_FRAME_ORIGIN_Y, -frame->box.y);
    store_u16(record + SPR_FRAME_MIRROR_X, frame->mirror.x);
    store_u16(record + SPR_FRAME_MIRROR_Y, frame->mirror.y);
    add_marks(builder, frame, record);
    buffer_add(&builder->draft->layout, record, SPR_FRAME_ORIGIN_X);
}

static void add_animation(TableBuilder *builder, const Sprite *sprite, const Animation *animation,
                          int64_t first_animation)
{
    uint8_t *record = buffer_zeros(&builder->tables[SPR_TABLE_ANIMATIONS], SPR_ANIMATION_BYTES);
    store_u32(record + SPR_NAME, draft_name(builder->draft, animation->name));
    store_u32(record + SPR_ANIMATION_FIRST_STEP,
              record_count(builder, SPR_TABLE_STEPS, SPR_STEP_BYTES));
    store_u16(record + SPR_ANIMATION_STEP_COUNT, (int64_t)animation->steps.count);
    store_u16(record + SPR_ANIMATION_NEXT,
              animation->next == NO_ANIMATION ? SPR_NONE : first_animation + animation->next);
    buffer_add(&builder->draft->layout, record, SPR_ANIMATION_FIRST_STEP);
    for (size_t i = 0; i < animation->steps.count; i++) {
        uint8_t *step = buffer_zeros(&builder->tables[SPR_TABLE_STEPS], SPR_STEP_BYTES);
        store_u16(step + SPR_STEP_FRAME, sprite->first_frame + animation->steps.items[i].frame);
        store_u16(step + SPR_STEP_MS, animation->steps.items[i].ms);
        const char *event = animation->steps.items[i].event;
        store_u32(step + SPR_STEP_EVENT,
                  event ? draft_name(builder->draft, event) : (int64_t)SPR_NO_EVENT);
    }
}

static void add_glyphs(TableBuilder *builder, const Sprite *font, uint8_t *record)
{
    Buffer *table = &builder->tables[SPR_TABLE_MARKS];
    builder->marks.size = 0;
    for (const Glyph *glyph = font->glyphs.items; glyph < font->glyphs.items + font->glyphs.count;
         glyph++) {
        uint8_t *mark = add_mark(builder, font->name, SPR_MARK_GLYPH, (Rect){0});
        store_u16(mark + SPR_MARK_CODE, glyph->code);
        store_u16(mark + SPR_MARK_ADVANCE, glyph_advance(builder->scratch, font, glyph));
        store_u16(mark + SPR_MARK_FRAME, font->first_frame + glyph->frame);
        arena_clear(builder->scratch);
    }
    store_u32(record + SPR_SPRITE_FIRST_GLYPH,
              record_count(builder, SPR_TABLE_MARKS, SPR_MARK_BYTES));
    store_u16(record + SPR_SPRITE_GLYPH_COUNT, (int64_t)font->glyphs.count);
    store_u16(record + SPR_SPRITE_LINE_HEIGHT, font->line_height);
    buffer_add(table, builder->marks.data, builder->marks.size);
    builder->last_marks = table->size;
}

static void add_sprite(TableBuilder *builder, const Sprite *sprite)
{
    const int64_t first_animation =
        record_count(builder, SPR_TABLE_ANIMATIONS, SPR_ANIMATION_BYTES);
    uint8_t *record = buffer_zeros(&builder->tables[SPR_TABLE_SPRITES], SPR_SPRITE_BYTES);
    store_u32(record + SPR_NAME, draft_name(builder->draft, sprite->name));
    store_u16(record + SPR_SPRITE_FIRST_FRAME, sprite->first_frame);
    store_u16(record + SPR_SPRITE_FRAME_COUNT, (int64_t)sprite->frames.count);
    store_u16(record + SPR_SPRITE_FIRST_ANIMATION, first_animation);
    store_u16(record + SPR_SPRITE_ANIMATION_COUNT, (int64_t)sprite->animations.count);
    store_u16(record + SPR_SPRITE_PRIORITY, sprite->priority);
    buffer_add(&builder->draft->layout, record, SPR_SPRITE_PRIORITY);
    if (sprite->glyphs.count)
        add_glyphs(builder, sprite, record);
    for (size_t f = 0; f < sprite->frames.count; f++)
        add_frame(builder, &sprite->frames.items[f]);
    for (size_t a = 0; a < sprite->animations.count; a++)
        add_animation(builder, sprite, &sprite->animations.items[a], first_animation);
}

static void add_named_colours(BankDraft *draft)
{
    Buffer records = {.arena = draft->arena};
    LIST_EACH (const NamedColour, named, draft->model->named_colours) {
        uint8_t *record = buffer_zeros(&records, SPR_COLOUR_BYTES);
        store_u32(record + SPR_NAME, draft_name(draft, named->name));
        record[SPR_COLOUR_NUMBER] = named->number;
        for (int channel = 0; channel < 3; channel++)
            record[SPR_COLOUR_RGB + channel] = (uint8_t)(named->rgb >> (16 - 8 * channel));
        buffer_add(&draft->layout, record, SPR_COLOUR_RGB);
    }
    draft->named_colours = buffer_bytes(&records);
}

uint32_t draft_tables(BankDraft *draft)
{
    const Work *work = draft->work;
    const Model *model = draft->model;
    Buffer *tables = draft->tables;
    TableBuilder builder = {.draft = draft,
                            .model = model,
                            .scratch = work->scratch,
                            .tables = tables,
                            .marks.arena = work->arena};
    for (size_t s = 0; s < model->sprites.count; s++)
        add_sprite(&builder, &model->sprites.items[s]);
    if (model->maps.count)
        draft_maps(draft);
    add_named_colours(draft);
    store_u16(buffer_extend(&draft->layout, 2), model->transparent.value);
    buffer_add(&draft->layout, tables[SPR_TABLE_NAMES].data, tables[SPR_TABLE_NAMES].size);
    return hash_bytes(buffer_bytes(&draft->layout));
}

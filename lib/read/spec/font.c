/* A spec's "chars" and "advance", which make a sprite a font. */
#include "base/limits.h"
#include "base/text.h"
#include "read/spec/reader.h"

#include <stdlib.h>
#include <string.h>

static bool add_glyph(Work *work, Sprite *sprite, uint32_t code, Place place)
{
    if (code == 0 || code > UINT16_MAX)
        return work_error(work, place, "character %u is past the limit of 65535", code);
    if (sprite->glyphs.count == sprite->frames.count) {
        work_error(work, place, "there are more characters than the %zu frames of \"%s\"",
                   sprite->frames.count, sprite->name);
        return work_hint(work, "list fewer, or cut the sheet into more frames with \"cell\"");
    }
    const uint32_t frame = (uint32_t)sprite->glyphs.count;
    const Rect box = sprite->frames.items[frame].box;
    *LIST_ADD(work->arena, &sprite->glyphs) = (Glyph){code, frame, box.w};
    return true;
}

static bool add_glyphs(Work *work, Sprite *sprite, Json value)
{
    int32_t code;
    if (cJSON_IsNumber(value.node))
        return json_integer(work, value, 1, UINT16_MAX, &code) &&
               add_glyph(work, sprite, (uint32_t)code, value.place);
    const char *text;
    if (!json_text(work, value, &text))
        return false;
    while (*text)
        if (!add_glyph(work, sprite, utf8_next(&text).code, value.place))
            return false;
    return true;
}

static void read_advances(Work *work, Sprite *sprite, Json value)
{
    const char *word = cJSON_GetStringValue(value.node);
    const bool is_list = cJSON_IsArray(value.node);
    if (word ? strcmp(word, "auto") != 0 : is_list && json_count(value) != sprite->glyphs.count) {
        json_expected(work, value, "a number, a number for each character, or \"auto\"");
        return;
    }
    const cJSON *item = is_list ? value.node->child : value.node;
    for (size_t g = 0; g < sprite->glyphs.count; g++, item = is_list ? item->next : item) {
        Glyph *glyph = &sprite->glyphs.items[g];
        glyph->advance = ADVANCE_BY_PIXELS;
        if (!word && !json_integer(work, (Json){item, value.place}, 0, MAX_REACH, &glyph->advance))
            return;
    }
}

static int by_code(const void *left, const void *right)
{
    const Glyph *a = left, *b = right;
    return a->code != b->code ? (a->code < b->code ? -1 : 1) : (a->frame < b->frame ? -1 : 1);
}

void read_font(SpecReader *reader, const SpriteSpec *spec, Sprite *sprite)
{
    Work *work = reader->work;
    const KeyValue *chars = spec->settings.of[SPEC_CHARS],
                   *advance = spec->settings.of[SPEC_ADVANCE];
    if (!chars)
        return;
    bool valid = true;
    if (json_is_filled_list(chars->json)) {
        JSON_EACH (work, item, index, chars->json)
            valid = valid && add_glyphs(work, sprite, item);
    } else {
        valid = add_glyphs(work, sprite, chars->json);
    }
    if (!valid || !sprite->glyphs.count)
        return;
    if (advance)
        read_advances(work, sprite, advance->json);
    LIST_EACH (const Frame, frame, sprite->frames)
        sprite->line_height = max32(sprite->line_height, frame->box.h);
    sprite->line_height = setting(&spec->settings, SPEC_LINE_HEIGHT, sprite->line_height);
    const Glyph *glyphs = sprite->glyphs.items;
    qsort(sprite->glyphs.items, sprite->glyphs.count, sizeof *glyphs, by_code);
    for (size_t g = 1; g < sprite->glyphs.count; g++) {
        /* Spaces stand for the cells that a sheet leaves empty. */
        if (glyphs[g].code == glyphs[g - 1].code && glyphs[g].code != ' ') {
            work_error(work, chars->json.place, "frames %u and %u have the same character",
                       glyphs[g - 1].frame, glyphs[g].frame);
            work_hint(work, "write a space for a cell that shows none");
        }
    }
    size_t kept = 0;
    for (size_t g = 0; g < sprite->glyphs.count; g++)
        if (!kept || glyphs[g].code != glyphs[kept - 1].code)
            sprite->glyphs.items[kept++] = glyphs[g];
    sprite->glyphs.count = kept;
}

/* Frames that the spec counts or lists are wanted, as is one that the game can ask for by name. */
static size_t cells_in_use(const SpriteSpec *spec, const Sprite *font)
{
    if (spec->settings.of[SPEC_COUNT] || spec->settings.of[SPEC_RECTS])
        return font->frames.count;
    LIST_EACH (const Glyph, glyph, font->glyphs)
        note_frame_in_use(spec, glyph->frame);
    LIST_EACH (const uint32_t, named, spec->named_frames)
        note_frame_in_use(spec, *named);
    LIST_EACH (const Animation, animation, font->animations)
        LIST_EACH (const AnimationStep, step, animation->steps)
            note_frame_in_use(spec, step->frame);
    return *spec->frames_in_use;
}

void drop_unused_cells(SpecReader *reader)
{
    Model *model = reader->model;
    /* A bank that has every cell, as stored ones may, still draws what its sources show. */
    if (model->frame_count == model->checked_frames)
        return;
    for (size_t s = 0; s < reader->specs.count; s++) {
        Sprite *font = &model->sprites.items[s];
        if (!font->glyphs.count || reader->specs.items[s].failed)
            continue;
        const size_t kept = cells_in_use(&reader->specs.items[s], font);
        model->frame_count -= (uint32_t)(font->frames.count - kept);
        font->frames.count = kept;
    }
}

/*
 * The nested keys of hardware sprites. "cut" is "free", "grid", or boxes:
 *
 *   [[0, 0, 8, 8], [6, 3, 8, 8]]    in every frame
 *   {"0-2": [[0, 0, 8, 8]]}         in some frames
 *
 * "sprite-palette" is a number in the same two ways, or a list with one for each frame.
 */
#include "base/limits.h"
#include "read/spec/reader.h"

#include <string.h>

enum { MAX_GIVEN_BOXES = 256 };

static bool read_boxes(Work *work, Json list, Sprite *sprite, const FrameNumbers *numbers)
{
    Rect boxes[MAX_GIVEN_BOXES];
    size_t count = 0;
    if (!json_is_filled_list(list) || json_count(list) > MAX_GIVEN_BOXES)
        return json_expected(work, list, "a list of 1 to 256 boxes, as in [[0, 0, 8, 8]]");
    JSON_EACH (work, item, index, list)
        if (!json_rect(work, item, MAX_REACH, &boxes[count++]))
            return false;
    for (size_t n = 0; n < numbers->count; n++) {
        Frame *frame = &sprite->frames.items[numbers->items[n]];
        if (frame->entries.count)
            return work_error(work, list.place, "frame %u is given twice", numbers->items[n]);
        for (size_t i = 0; i < count; i++)
            *LIST_ADD(work->arena, &frame->entries) =
                rect_moved(boxes[i], frame->box.x, frame->box.y);
    }
    return true;
}

static FrameNumbers all_frames(Arena *arena, const Sprite *sprite)
{
    FrameNumbers numbers = {0};
    for (uint32_t f = 0; f < sprite->frames.count; f++)
        *LIST_ADD(arena, &numbers) = f;
    return numbers;
}

void read_given_cut(SpecReader *reader, const SpriteSpec *spec, Sprite *sprite)
{
    static const char *const words[] = {"free", "grid", NULL};
    Work *work = reader->work;
    const KeyValue *value = spec->settings.of[SPEC_CUT];
    FrameNumbers numbers = {0};
    int32_t word = 0;
    if (!value)
        return;
    if (cJSON_IsArray(value->json.node)) {
        numbers = all_frames(work->arena, sprite);
        read_boxes(work, value->json, sprite, &numbers);
    } else if (cJSON_IsObject(value->json.node)) {
        JSON_EACH (work, member, index, value->json) {
            numbers.count = 0;
            if (!read_frame_numbers(work, json_key(work, member), spec, &numbers) ||
                !read_boxes(work, member, sprite, &numbers))
                return;
        }
    } else {
        sprite->on_grid = json_choice(work, value->json, words, &word) && word;
    }
}

/* ---- "sprite-palettes" ---- */

static bool is_list(Work *work, Json value)
{
    return json_is_filled_list(value) ||
           json_expected(work, value, "lists of colours, as in [[\"#000000\", \"#f83800\", 48]]");
}

/* JSON has no hexadecimal numbers, so "$16" stands for one. */
static void read_palette_colour(Work *work, Json value, ColourRef *ref)
{
    const char *text = cJSON_GetStringValue(value.node);
    if (!text || *text != '$')
        read_colour_ref(work, value, ref);
    else if (text[1] && strlen(text) <= 3 && !text[1 + strspn(text + 1, "0123456789abcdefABCDEF")])
        *ref = (ColourRef){.is_index = true, .value = (uint32_t)strtoul(text + 1, NULL, 16)};
    else
        json_expected(work, value, "one or two hexadecimal digits, as in \"$0F\"");
}

/* As tile editors save the NES's registers: four lists of four, after the background's if any. */
static void read_palettes_file(Work *work, Json value, Model *model)
{
    enum { LIST_BYTES = 4, SPRITES_BYTES = 16, ALL_BYTES = 32 };
    const char *path;
    Bytes file;
    if (!json_path(work, value, &path))
        return;
    *LIST_ADD(work->arena, &model->files) = path;
    if (!file_read(work, work->arena, path, value.place, &file))
        return;
    if (file.size != SPRITES_BYTES && file.size != ALL_BYTES) {
        work_error(work, value.place,
                   "%s has %zu bytes, and a file of the NES's palettes has 16 or 32", path,
                   file.size);
        work_hint(work, "write the lists in the spec; a table of RGB belongs in \"palette\"");
        return;
    }
    for (size_t at = file.size - SPRITES_BYTES; at < file.size; at += LIST_BYTES) {
        GivenPalette *palette = LIST_ADD(work->arena, &model->sprite_palettes);
        palette->place = (Place){
            .file = path, .within = arena_printf(work->arena, "palettes[%zu]", at / LIST_BYTES)};
        for (size_t i = 1; i < LIST_BYTES; i++)
            *LIST_ADD(work->arena, &palette->colours) = (ColourRef){true, file.data[at + i]};
    }
}

void read_sprite_palettes(Work *work, const KeyValue *value, Model *model)
{
    if (value && cJSON_IsString(value->json.node)) {
        read_palettes_file(work, value->json, model);
        return;
    }
    if (!value || !is_list(work, value->json))
        return;
    JSON_EACH (work, list, index, value->json) {
        if (!is_list(work, list))
            return;
        GivenPalette *palette = LIST_ADD(work->arena, &model->sprite_palettes);
        palette->place = list.place;
        JSON_EACH (work, colour, number, list)
            read_palette_colour(work, colour, LIST_ADD(work->arena, &palette->colours));
    }
}

/* ---- "sprite-palette" ---- */

static bool has_target_key(const Model *model, KeyId id)
{
    LIST_EACH (const GivenKey, key, model->target_keys)
        if (key->name == key_name(id))
            return true;
    return false;
}

bool read_palette_choice(SpecReader *reader, Json value, PaletteChoice *choice)
{
    Work *work = reader->work;
    Model *model = reader->model;
    const GivenPalettes lists = model->sprite_palettes;
    int32_t number;
    if (!json_integer(work, value, 0, UINT8_MAX, &number))
        return false;
    *choice = (PaletteChoice){true, (uint8_t)number};
    /* The target judges the key, as it does those of the whole bank. */
    if (!has_target_key(model, SPEC_SPRITE_PALETTE))
        *LIST_ADD(work->arena, &model->target_keys) =
            (GivenKey){key_name(SPEC_SPRITE_PALETTE), .number.place = value.place};
    if ((size_t)number < lists.count)
        return lists.items[number].is_chosen = true;
    /* A shared palette reads no lists; otherwise those that could not be read have had an error. */
    if (reader->shared_palette || (!lists.count && has_target_key(model, SPEC_SPRITE_PALETTES)))
        return true;
    if (lists.count) {
        work_error(work, value.place, "palette %d is past the last of \"sprite-palettes\", %zu",
                   number, lists.count - 1);
        return work_hint(work, "they count from 0");
    }
    work_error(work, value.place, "there is no palette %d to choose", number);
    return work_hint(work, "give \"sprite-palettes\" at the top level, as in [[15, 22, 48]]");
}

/* Null leaves the frames in their sheet's own colours. */
static bool choose_for_frames(SpecReader *reader, Json value, Sprite *sprite,
                              const FrameNumbers *numbers)
{
    PaletteChoice choice = {0};
    if (!cJSON_IsNull(value.node) && !read_palette_choice(reader, value, &choice))
        return false;
    LIST_EACH (const uint32_t, number, *numbers) {
        Frame *frame = &sprite->frames.items[*number];
        if (frame->palette.by_index)
            return work_error(reader->work, value.place, "frame %u is given twice", *number);
        frame->palette = choice;
    }
    return true;
}

static bool read_for_some_frames(SpecReader *reader, const SpriteSpec *spec, Json object,
                                 Sprite *sprite)
{
    Work *work = reader->work;
    bool *is_given = ARENA_NEW(work->arena, bool, sprite->frames.count);
    JSON_EACH (work, member, index, object) {
        FrameNumbers numbers = {0};
        if (!read_frame_numbers(work, json_key(work, member), spec, &numbers) ||
            !choose_for_frames(reader, member, sprite, &numbers))
            return false;
        LIST_EACH (const uint32_t, number, numbers)
            is_given[*number] = true;
    }
    for (size_t f = 0; f < sprite->frames.count; f++)
        if (!is_given[f]) {
            work_error(work, object.place, "frame %zu of \"%s\" is given no palette", f,
                       sprite->name);
            return work_hint(work, "give it one, or null if it is drawn in its true colours");
        }
    return true;
}

static bool read_for_each_frame(SpecReader *reader, Json list, Sprite *sprite)
{
    Work *work = reader->work;
    if (json_count(list) != sprite->frames.count) {
        work_error(work, list.place, "the list has %zu entries, but \"%s\" has %zu frames",
                   json_count(list), sprite->name, sprite->frames.count);
        return work_hint(work, "give a palette's number for each frame, or a single one for all");
    }
    JSON_EACH (work, item, index, list)
        if (!choose_for_frames(reader, item, sprite,
                               &(FrameNumbers){&(uint32_t){(uint32_t)index}, .count = 1}))
            return false;
    return true;
}

void read_sprite_palette(SpecReader *reader, const SpriteSpec *spec, Sprite *sprite)
{
    const KeyValue *value = spec->settings.of[SPEC_SPRITE_PALETTE];
    if (!value)
        return;
    const Json json = value->json;
    const FrameNumbers all = all_frames(reader->work->arena, sprite);
    const bool is_read = cJSON_IsObject(json.node)
                             ? read_for_some_frames(reader, spec, json, sprite)
                         : cJSON_IsArray(json.node) ? read_for_each_frame(reader, json, sprite)
                                                    : choose_for_frames(reader, json, sprite, &all);
    /* So that their greys are not refused as well. */
    for (size_t f = 0; !is_read && f < sprite->frames.count; f++)
        sprite->frames.items[f].palette = (PaletteChoice){true, UINT8_MAX};
}

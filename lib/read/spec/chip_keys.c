/*
 * The nested keys of hardware sprites. "cut" is "free", "grid", or boxes:
 *
 *   [[0, 0, 8, 8], [6, 3, 8, 8]]    in every frame
 *   {"0-2": [[0, 0, 8, 8]]}         in some frames
 */
#include "base/limits.h"
#include "read/spec/reader.h"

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
        for (uint32_t f = 0; f < sprite->frames.count; f++)
            *LIST_ADD(work->arena, &numbers) = f;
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

static bool is_list(Work *work, Json value)
{
    return json_is_filled_list(value) ||
           json_expected(work, value, "lists of colours, as in [[\"#000000\", \"#f83800\", 48]]");
}

void read_sprite_palettes(Work *work, const KeyValue *value, Model *model)
{
    if (!value || !is_list(work, value->json))
        return;
    JSON_EACH (work, list, index, value->json) {
        if (!is_list(work, list))
            return;
        GivenPalette *palette = LIST_ADD(work->arena, &model->sprite_palettes);
        palette->place = list.place;
        JSON_EACH (work, colour, number, list)
            read_colour_ref(work, colour, LIST_ADD(work->arena, &palette->colours));
    }
}

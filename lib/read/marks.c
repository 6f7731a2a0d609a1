/*
 * A spec's "boxes" and "points". Each name has one of these, shown for a point:
 *
 *   [3, 4]                     in every frame
 *   [[3, 4], null, [5, 4]]     one for each frame
 *   {"0-2": [3, 4]}            in some frames
 */
#include "base/limits.h"
#include "read/draft.h"

typedef struct MarkReader {
    Reading *reading;
    const Draft *draft;
    Sprite *sprite;
    const char *name;
    bool is_box;
} MarkReader;

static bool read_shape(const MarkReader *reader, Json value, Rect *rect)
{
    if (reader->is_box)
        return json_rect(reader->reading->work, value, MAX_REACH, rect);
    Point point;
    const bool sound = json_point(reader->reading->work, value, &point);
    *rect = (Rect){point.x, point.y, 0, 0};
    return sound;
}

bool add_mark(Reading *reading, Frame *frame, Mark mark, Place place)
{
    Work *work = reading->work;
    if (frame->marks.count == MAX_FRAME_MARKS || ++reading->marks > MAX_MARKS)
        return work_error(
            work, place, "this passes the limit of %d boxes and points in a frame, or %d in a bank",
            MAX_FRAME_MARKS, MAX_MARKS);
    /* A composite's box is still empty here. */
    mark.rect = rect_moved(mark.rect, frame->box.x, frame->box.y);
    if (!rect_contains((Rect){-2 * MAX_REACH, -2 * MAX_REACH, 4 * MAX_REACH, 4 * MAX_REACH},
                       mark.rect))
        return work_error(work, place, "it is past the limit of %d pixels from the origin",
                          2 * MAX_REACH);
    *LIST_ADD(work->arena, &frame->marks) = mark;
    return true;
}

static bool add_read_mark(const MarkReader *reader, size_t number, Rect rect, Place place)
{
    Frame *frame = &reader->sprite->frames.items[number];
    const Mark *last = frame->marks.count ? &frame->marks.items[frame->marks.count - 1] : NULL;
    if (last && last->name == reader->name && mark_is_point(last) != reader->is_box)
        return work_error(reader->reading->work, place, "frame %zu is given twice", number);
    return add_mark(reader->reading, frame, (Mark){reader->name, rect}, place);
}

static void read_for_some_frames(const MarkReader *reader, Json object)
{
    Work *work = reader->reading->work;
    JSON_EACH (work, member, index, object) {
        const cJSON key = {.type = cJSON_String, .valuestring = member.node->string};
        FrameNumbers numbers = {0};
        Rect rect;
        bool sound =
            read_frame_numbers(work, (Json){&key, member.place}, reader->draft, &numbers) &&
            read_shape(reader, member, &rect);
        for (size_t i = 0; sound && i < numbers.count; i++)
            sound = add_read_mark(reader, numbers.items[i], rect, member.place);
        if (!sound)
            return;
    }
}

static void read_for_each_frame(const MarkReader *reader, Json list)
{
    Work *work = reader->reading->work;
    const size_t count = (size_t)cJSON_GetArraySize(list.node);
    if (count != reader->sprite->frames.count) {
        work_error(work, list.place, "the list has %zu entries, but \"%s\" has %zu frames", count,
                   reader->sprite->name, reader->sprite->frames.count);
        work_hint(work, "write null for a frame that has none");
        return;
    }
    JSON_EACH (work, item, index, list) {
        Rect rect;
        if (!cJSON_IsNull(item.node) && read_shape(reader, item, &rect))
            add_read_mark(reader, index, rect, item.place);
    }
}

static void read_mark(const MarkReader *reader, Json value)
{
    const cJSON *first = cJSON_IsArray(value.node) ? value.node->child : NULL;
    Rect rect;
    if (cJSON_IsObject(value.node)) {
        read_for_some_frames(reader, value);
    } else if (cJSON_IsArray(first) || cJSON_IsNull(first)) {
        read_for_each_frame(reader, value);
    } else if (read_shape(reader, value, &rect)) {
        for (size_t f = 0; f < reader->sprite->frames.count; f++)
            if (!add_read_mark(reader, f, rect, value.place))
                return;
    }
}

void read_marks(Reading *reading, const Draft *draft, Sprite *sprite)
{
    Work *work = reading->work;
    for (KeyId key = SPEC_BOXES; key <= SPEC_POINTS; key++) {
        const Value *value = draft->settings.of[key];
        if (!value)
            continue;
        if (!cJSON_IsObject(value->json.node)) {
            json_expected(work, value->json,
                          key == SPEC_BOXES ? "named boxes, as in {\"body\": [6, 4, 12, 28]}"
                                            : "named points, as in {\"hand\": [20, 14]}");
            continue;
        }
        NameSet names = name_set(work->arena);
        JSON_EACH (work, member, index, value->json) {
            const char *name = reading_spelling(
                reading, name_add(work, &names, member.node->string, member.place));
            read_mark(&(MarkReader){reading, draft, sprite, name, key == SPEC_BOXES}, member);
        }
    }
}

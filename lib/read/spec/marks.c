/*
 * A spec's "boxes" and "points". Each name has one of these, shown for a point:
 *
 *   [3, 4]                     in every frame
 *   [[3, 4], null, [5, 4]]     one for each frame
 *   {"0-2": [3, 4]}            in some frames
 */
#include "base/limits.h"
#include "read/spec/draft.h"

typedef struct MarkReader {
    Reading *reading;
    const Draft *draft;
    Sprite *sprite;
    const Name *name;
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

static bool is_within_reach(Work *work, Rect rect, Place place)
{
    return rect_contains((Rect){-2 * MAX_REACH, -2 * MAX_REACH, 4 * MAX_REACH, 4 * MAX_REACH},
                         rect) ||
           work_error(work, place, "it is past the limit of %d pixels from the origin",
                      2 * MAX_REACH);
}

bool add_mark(Reading *reading, Frame *frame, const Name *name, Rect rect, Place place)
{
    Work *work = reading->work;
    if (frame->marks.count == MAX_FRAME_MARKS || ++reading->marks > MAX_MARKS)
        return work_error(
            work, place, "this passes the limit of %d boxes and points in a frame, or %d in a bank",
            MAX_FRAME_MARKS, MAX_MARKS);
    /* A composite's box is still empty here. */
    rect = rect_moved(rect, frame->box.x, frame->box.y);
    if (!is_within_reach(
            work, frame->region.sheet ? sheet_stretch(frame->region.sheet, rect) : rect, place))
        return false;
    *LIST_ADD(work->arena, &frame->marks) = (Mark){name->identifier, rect, name};
    return true;
}

static bool add_read_mark(const MarkReader *reader, size_t number, Rect rect, Place place)
{
    Frame *frame = &reader->sprite->frames.items[number];
    const Mark *last = frame->marks.count ? &frame->marks.items[frame->marks.count - 1] : NULL;
    if (last && last->known_as == reader->name && mark_is_point(last) != reader->is_box)
        return work_error(reader->reading->work, place, "frame %zu is given twice", number);
    return add_mark(reader->reading, frame, reader->name, rect, place);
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

/* The spec's boxes, or its points. */
typedef struct MarkKeys {
    Json object;
    const Name **names; /* for each member; null after an error */
    Table identifiers;
} MarkKeys;

/* A key names one of the sprite's own slices if it can, and else a mark of the whole bank. */
static const Name *name_of_key(Reading *reading, const Draft *draft, Json member)
{
    const Reference key = {member.node->string, "slice", member.place};
    size_t slice;
    const NameSearch search =
        name_search(reading->work, draft->slice_names, key, FITS_LOOSELY, &slice);
    if (search == NAME_MISSING)
        return name_share(reading->work, reading->shared_names, key.text, NULL, key.place);
    return search == NAME_FOUND ? draft->slice_names->names.items[slice] : NULL;
}

static MarkKeys read_keys(Reading *reading, const Draft *draft, KeyId key, const char *shape)
{
    Work *work = reading->work;
    const Value *value = draft->settings.of[key];
    MarkKeys keys = {.identifiers.arena = work->arena};
    if (!value || (!cJSON_IsObject(value->json.node) && !json_expected(work, value->json, shape)))
        return keys;
    keys.object = value->json;
    keys.names = ARENA_NEW(work->arena, const Name *, (size_t)cJSON_GetArraySize(keys.object.node));
    JSON_EACH (work, member, index, keys.object) {
        const Name *name = keys.names[index] = name_of_key(reading, draft, member);
        const size_t first = name ? table_put(&keys.identifiers, name->identifier, index) : index;
        if (first != index && keys.names[first]->identifier == name->identifier) {
            work_error(work, member.place, "the name \"%s\" is used twice", name->written);
            work_hint(work, "rename one of them");
            keys.names[index] = NULL;
        }
    }
    return keys;
}

static void read_values(MarkReader reader, const MarkKeys *keys)
{
    if (!keys->object.node)
        return;
    JSON_EACH (reader.reading->work, member, index, keys->object) {
        reader.name = keys->names[index];
        if (reader.name)
            read_mark(&reader, member);
    }
}

void read_marks(Reading *reading, const Draft *draft, Sprite *sprite)
{
    const MarkKeys boxes =
        read_keys(reading, draft, SPEC_BOXES, "named boxes, as in {\"body\": [6, 4, 12, 28]}");
    const MarkKeys points =
        read_keys(reading, draft, SPEC_POINTS, "named points, as in {\"hand\": [20, 14]}");
    adopt_slices(reading, draft, sprite, &boxes.identifiers, &points.identifiers);
    read_values((MarkReader){reading, draft, sprite, .is_box = true}, &boxes);
    read_values((MarkReader){reading, draft, sprite, .is_box = false}, &points);
}

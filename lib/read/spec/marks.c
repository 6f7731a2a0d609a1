/*
 * A sprite's marks, which are its boxes and points: the slices of its files, and the spec's "boxes"
 * and "points". There, each name has one of these, shown for a point; and so has "origin":
 *
 *   [3, 4]                     in every frame
 *   [[3, 4], null, [5, 4]]     one for each frame
 *   {"0-2": [3, 4]}            in some frames
 */
#include "base/limits.h"
#include "read/spec/reader.h"

/* `rect` is measured from the untrimmed top left; in a composite, from its parts' zero. */
static bool add_mark(SpecReader *reader, Frame *frame, const Name *name, Rect rect, Place place)
{
    Work *work = reader->work;
    if (frame->marks.count == MAX_FRAME_MARKS || ++reader->marks > MAX_MARKS)
        return work_error(
            work, place, "this passes the limit of %d boxes and points in a frame, or %d in a bank",
            MAX_FRAME_MARKS, MAX_MARKS);
    /* A composite's box is still empty here. */
    rect = rect_moved(rect, frame->box.x, frame->box.y);
    if (!rect_is_within(frame->region.sheet ? rect_scaled(rect, frame->stretch) : rect,
                        2 * MAX_REACH))
        return work_error(work, place, "it is past the limit of %d pixels from the origin",
                          2 * MAX_REACH);
    *LIST_ADD(work->arena, &frame->marks) = (Mark){name->identifier, rect, name};
    return true;
}

/* ---- Slices ---- */

/*
 * Slices called "hit" are one box, in whichever file they are. A file's second "hit" is another
 * box, which is again shared. `earlier` is how many of this name the file has had.
 */
static Name *name_slice(SpecReader *reader, const SpriteSpec *spec, Table *in_sprite,
                        const char *written, unsigned earlier)
{
    Arena *arena = reader->work->arena;
    NameSet *bank = reader->shared_names, *own = spec->slice_names;
    const char *key = arena_printf(arena, "%u %s", earlier, name_upper(arena, written));
    const size_t in_bank = table_put(&reader->slices, key, bank->names.count);
    if (in_bank == bank->names.count)
        name_add_numbered(bank, written, NULL);
    const size_t index = table_put(in_sprite, key, own->names.count);
    if (index == own->names.count) {
        Name *name = arena_copy(arena, bank->names.items[in_bank], sizeof *name);
        name->written = name->label = written;
        *LIST_ADD(arena, &own->names) = name;
    }
    return own->names.items[index];
}

bool name_slices(SpecReader *reader, SpriteSpec *spec)
{
    Arena *arena = reader->work->arena;
    Table in_sprite = {.arena = arena};
    LIST_EACH (ImportedFile, file, spec->imported) {
        const size_t count = file->art->slices.count;
        if (count > MAX_FRAME_MARKS)
            return work_error(reader->work, place_in(file->art->path),
                              "it is past the limit of %d slices", MAX_FRAME_MARKS);
        Name **names = file->slice_names = ARENA_NEW(arena, Name *, count);
        Table firsts = {.arena = arena};
        unsigned met[MAX_FRAME_MARKS] = {0};
        for (size_t s = 0; s < count; s++) {
            const char *written = file->art->slices.items[s].name;
            const size_t first = table_put(&firsts, name_upper(arena, written), s);
            names[s] = name_slice(reader, spec, &in_sprite, written, met[first]++);
            if (first != s)
                name_note_repeat(arena, names[first]);
        }
    }
    return true;
}

static bool import_slice(SpecReader *reader, const ImportedFile *file, const Slice *slice,
                         Sprite *sprite, const Name *box_name, const Name *point_name)
{
    const Place place = {.file = file->art->path,
                         .within = arena_printf(reader->work->arena, "slice \"%s\"", slice->name)};
    for (uint32_t f = 0; f < file->art->frames.count; f++) {
        const SliceKey *key = slice_key_at(file->art, slice, f);
        if (!key)
            continue;
        Frame *frame = &sprite->frames.items[file->first_frame + f];
        const bool is_dot = key->bounds.w == 1 && key->bounds.h == 1;
        const Point point = slice_key_point(key);
        if ((box_name && !is_dot && !add_mark(reader, frame, box_name, key->bounds, place)) ||
            (point_name && (is_dot || key->has_pivot) &&
             !add_mark(reader, frame, point_name, (Rect){point.x, point.y, 0, 0}, place)))
            return false;
    }
    return true;
}

/* Leaves out the boxes and the points whose identifiers the spec has given values of its own. */
static void import_slices(SpecReader *reader, const SpriteSpec *spec, Sprite *sprite,
                          const Table *boxes, const Table *points)
{
    LIST_EACH (const ImportedFile, file, spec->imported) {
        const Slice *origins = origin_slice(file->art);
        for (size_t s = 0; s < file->art->slices.count; s++) {
            const Slice *slice = &file->art->slices.items[s];
            const Name *name = file->slice_names[s];
            if (slice != origins &&
                !import_slice(reader, file, slice, sprite,
                              table_get(boxes, name->identifier, NULL) ? NULL : name,
                              table_get(points, name->identifier, NULL) ? NULL : name))
                return;
        }
    }
}

/* ---- The spec's boxes and points ---- */

typedef struct MarkReader {
    SpecReader *shared;
    const SpriteSpec *spec;
    Sprite *sprite;
    const Name *name; /* null for the origin, which is no mark */
    bool is_box;
    bool *has_origin; /* then: whether each frame has been given one */
} MarkReader;

static bool read_box_or_point(const MarkReader *reader, Json value, Rect *rect)
{
    if (reader->is_box)
        return json_rect(reader->shared->work, value, MAX_REACH, rect);
    Point point;
    const bool valid = json_point(reader->shared->work, value, &point);
    *rect = (Rect){point.x, point.y, 0, 0};
    return valid;
}

/* Flips mirror about the origin, unless the spec has an axis. */
static void set_origin(const Settings *settings, Frame *frame, Point origin)
{
    const Point halves = {2 * origin.x, 2 * origin.y};
    const Point axis = setting_pair(settings, SPEC_AXIS, halves);
    frame->box = (Rect){-origin.x, -origin.y, frame->box.w, frame->box.h};
    frame->mirror = (Point){axis.x - halves.x, axis.y - halves.y};
}

static bool add_read_mark(const MarkReader *reader, size_t number, Rect rect, Place place)
{
    Frame *frame = &reader->sprite->frames.items[number];
    const Mark *last = frame->marks.count ? &frame->marks.items[frame->marks.count - 1] : NULL;
    const bool is_repeated = reader->name ? last && last->known_as == reader->name &&
                                                mark_is_point(last) != reader->is_box
                                          : reader->has_origin[number];
    if (is_repeated)
        return work_error(reader->shared->work, place, "frame %zu is given twice", number);
    if (reader->name)
        return add_mark(reader->shared, frame, reader->name, rect, place);
    set_origin(&reader->spec->settings, frame, (Point){rect.x, rect.y});
    return reader->has_origin[number] = true;
}

static void read_for_some_frames(const MarkReader *reader, Json object)
{
    Work *work = reader->shared->work;
    JSON_EACH (work, member, index, object) {
        FrameNumbers numbers = {0};
        Rect rect;
        bool valid = read_frame_numbers(work, json_key(work, member), reader->spec, &numbers) &&
                     read_box_or_point(reader, member, &rect);
        for (size_t i = 0; valid && i < numbers.count; i++)
            valid = add_read_mark(reader, numbers.items[i], rect, member.place);
        if (!valid)
            return;
    }
}

static void read_for_each_frame(const MarkReader *reader, Json list)
{
    Work *work = reader->shared->work;
    const size_t count = json_count(list);
    if (count != reader->sprite->frames.count) {
        work_error(work, list.place, "the list has %zu entries, but \"%s\" has %zu frames", count,
                   reader->sprite->name, reader->sprite->frames.count);
        work_hint(work, reader->name ? "write null for a frame that has none"
                                     : "give one for each frame, or a single [x, y] for all");
        return;
    }
    JSON_EACH (work, item, index, list) {
        Rect rect;
        if (cJSON_IsNull(item.node) || !read_box_or_point(reader, item, &rect))
            continue;
        add_read_mark(reader, index, rect, item.place);
        note_frame_in_use(reader->spec, index);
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
    } else if (read_box_or_point(reader, value, &rect)) {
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
static const Name *name_of_key(SpecReader *reader, const SpriteSpec *spec, Json member)
{
    const Reference key = {member.node->string, "slice", member.place};
    size_t slice;
    const NameSearch search =
        name_search(reader->work, spec->slice_names, key, FITS_LOOSELY, &slice);
    if (search == NAME_MISSING)
        return name_share(reader->work, reader->shared_names, key.text, NULL, key.place);
    return search == NAME_FOUND ? spec->slice_names->names.items[slice] : NULL;
}

static MarkKeys read_keys(SpecReader *reader, const SpriteSpec *spec, KeyId key, const char *shape)
{
    Work *work = reader->work;
    const KeyValue *value = spec->settings.of[key];
    MarkKeys keys = {.identifiers.arena = work->arena};
    if (!value || (!cJSON_IsObject(value->json.node) && !json_expected(work, value->json, shape)))
        return keys;
    keys.object = value->json;
    keys.names = ARENA_NEW(work->arena, const Name *, json_count(keys.object));
    JSON_EACH (work, member, index, keys.object) {
        const Name *name = keys.names[index] = name_of_key(reader, spec, member);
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
    if (!keys->names)
        return;
    JSON_EACH (reader.shared->work, member, index, keys->object) {
        reader.name = keys->names[index];
        if (reader.name)
            read_mark(&reader, member);
    }
}

void read_marks(SpecReader *reader, const SpriteSpec *spec, Sprite *sprite)
{
    /* It comes first, since marks are kept as distances from it. */
    const KeyValue *origin = sprite->composite ? NULL : spec->settings.of[SPEC_ORIGIN];
    if (origin)
        read_mark(
            &(MarkReader){reader, spec, sprite,
                          .has_origin = ARENA_NEW(reader->work->arena, bool, sprite->frames.count)},
            origin->json);
    const MarkKeys boxes =
        read_keys(reader, spec, SPEC_BOXES, "named boxes, as in {\"body\": [6, 4, 12, 28]}");
    const MarkKeys points =
        read_keys(reader, spec, SPEC_POINTS, "named points, as in {\"hand\": [20, 14]}");
    import_slices(reader, spec, sprite, &boxes.identifiers, &points.identifiers);
    read_values((MarkReader){reader, spec, sprite, .is_box = true}, &boxes);
    read_values((MarkReader){reader, spec, sprite, .is_box = false}, &points);
}

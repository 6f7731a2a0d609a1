/* Takes the frames, tags and slices that an editor saved into a sprite. */
#include "base/limits.h"
#include "read/spec/draft.h"

#include <string.h>
#include <strings.h>

static int32_t half_down(int32_t halves)
{
    return (halves - (halves & 1)) / 2;
}

/* The key that holds for one of the art's frames, or null. */
static const SliceKey *key_at(const Art *art, const Slice *slice, uint32_t frame)
{
    const uint32_t position = art_position(art, frame);
    size_t begun = 0;
    for (size_t end = slice->keys.count; begun < end;) {
        const size_t middle = (begun + end) / 2;
        if (slice->keys.items[middle].frame <= position)
            begun = middle + 1;
        else
            end = middle;
    }
    const SliceKey *key = begun ? &slice->keys.items[begun - 1] : NULL;
    return key && !rect_is_empty(key->bounds) ? key : NULL;
}

static Point key_point(const SliceKey *key)
{
    return (Point){key->bounds.x + key->pivot.x, key->bounds.y + key->pivot.y};
}

static const Slice *origin_slice(const Art *art)
{
    for (size_t s = 0; s < art->slices.count; s++)
        if (strcasecmp(art->slices.items[s].name, "origin") == 0)
            return &art->slices.items[s];
    return NULL;
}

static void name_frame(Arena *arena, Draft *draft, Sprite *sprite, const char *written)
{
    const uint32_t number = (uint32_t)sprite->frames.count - 1;
    const char *label = frame_label(arena, written);
    sprite->frames.items[number].name =
        name_add_numbered(draft->frame_names, written, label)->identifier;
    *LIST_ADD(arena, &draft->named_frames) = number;
    draft->has_padded_names |= label[0] == '0' && label[1] && !label[strspn(label, "0123456789")];
}

bool adopt_frames(Reading *reading, Draft *draft, Sprite *sprite, const Art *art)
{
    Arena *arena = reading->work->arena;
    if (!reading_make_room(reading, art->frames.count, place_in(art->path)))
        return false;
    const Slice *origins = origin_slice(art);
    for (uint32_t f = 0; f < art->frames.count; f++) {
        const ArtFrame *saved = &art->frames.items[f];
        const SliceKey *key = origins ? key_at(art, origins, f) : NULL;
        const Point pivot =
            key ? (Point){2 * key_point(key).x, 2 * key_point(key).y} : saved->pivot;
        const Anchor anchor = {
            key || saved->has_pivot, {half_down(pivot.x), half_down(pivot.y)}, pivot};
        const SheetRegion cut = {.sheet = saved->sheet,
                                 .rect = saved->rect,
                                 .turned = saved->turned,
                                 .offset = saved->offset};
        add_frame(arena, &draft->settings, sprite, cut, saved->size, anchor)->ms = saved->ms;
        if (saved->name)
            name_frame(arena, draft, sprite, saved->name);
    }
    return true;
}

/* Slices of one name are one box in every file. A file's second of that name is another. */
static Name *name_slice(Reading *reading, const Draft *draft, Table *in_sprite, const char *written,
                        unsigned earlier)
{
    Arena *arena = reading->work->arena;
    NameSet *bank = reading->shared_names, *own = draft->slice_names;
    const char *key = arena_printf(arena, "%u %s", earlier, name_upper(arena, written));
    const size_t in_bank = table_put(&reading->slices, key, bank->names.count);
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

bool name_slices(Reading *reading, Draft *draft)
{
    Arena *arena = reading->work->arena;
    Table in_sprite = {.arena = arena};
    for (size_t a = 0; a < draft->adopted.count; a++) {
        Adopted *file = &draft->adopted.items[a];
        const size_t count = file->art->slices.count;
        if (count > MAX_FRAME_MARKS)
            return work_error(reading->work, place_in(file->art->path),
                              "it is past the limit of %d slices", MAX_FRAME_MARKS);
        Name **names = file->slice_names = ARENA_NEW(arena, Name *, count);
        Table firsts = {.arena = arena};
        unsigned met[MAX_FRAME_MARKS] = {0};
        for (size_t s = 0; s < count; s++) {
            const char *written = file->art->slices.items[s].name;
            const size_t first = table_put(&firsts, name_upper(arena, written), s);
            names[s] = name_slice(reading, draft, &in_sprite, written, met[first]++);
            if (first != s)
                name_note_repeat(arena, names[first]);
        }
    }
    return true;
}

static bool adopt_slice(Reading *reading, const Adopted *file, const Slice *slice, Sprite *sprite,
                        const Name *box_name, const Name *point_name)
{
    const Place place = {.file = file->art->path,
                         .within = arena_printf(reading->work->arena, "slice \"%s\"", slice->name)};
    for (uint32_t f = 0; f < file->art->frames.count; f++) {
        const SliceKey *key = key_at(file->art, slice, f);
        if (!key)
            continue;
        Frame *frame = &sprite->frames.items[file->first_frame + f];
        const bool is_dot = key->bounds.w == 1 && key->bounds.h == 1;
        const Point point = key_point(key);
        if ((box_name && !is_dot && !add_mark(reading, frame, box_name, key->bounds, place)) ||
            (point_name && (is_dot || key->has_pivot) &&
             !add_mark(reading, frame, point_name, (Rect){point.x, point.y, 0, 0}, place)))
            return false;
    }
    return true;
}

void adopt_slices(Reading *reading, const Draft *draft, Sprite *sprite, const Table *boxes,
                  const Table *points)
{
    for (size_t a = 0; a < draft->adopted.count; a++) {
        const Adopted *file = &draft->adopted.items[a];
        const Slice *origins = origin_slice(file->art);
        for (size_t s = 0, found; s < file->art->slices.count; s++) {
            const Slice *slice = &file->art->slices.items[s];
            const Name *name = file->slice_names[s];
            if (slice != origins &&
                !adopt_slice(reading, file, slice, sprite,
                             table_get(boxes, name->identifier, &found) ? NULL : name,
                             table_get(points, name->identifier, &found) ? NULL : name))
                return;
        }
    }
}

static void adopt_tag(Reading *reading, const Adopted *file, const Tag *tag, Sprite *sprite,
                      NameSet *names, TagList *tags)
{
    Work *work = reading->work;
    const Place place = {.file = file->art->path,
                         .within = arena_printf(work->arena, "tag \"%s\"", tag->name)};
    *LIST_ADD(work->arena, tags) = tag;
    Animation *animation = LIST_ADD(work->arena, &sprite->animations);
    animation->name = name_add_numbered(names, tag->name, tag->label)->identifier;
    animation->next = tag->repeats ? NO_ANIMATION : (int32_t)sprite->animations.count - 1;
    if (reading->steps > MAX_STEPS)
        return;
    FrameNumbers played = {0};
    tag_play(work->scratch, tag, &played);
    if (reading_add_steps(reading, played.count, place)) {
        for (size_t i = 0; i < played.count; i++) {
            const uint32_t frame = file->first_frame + played.items[i];
            *LIST_ADD(work->arena, &animation->steps) =
                (AnimationStep){.frame = frame, .ms = frame_ms(&sprite->frames.items[frame])};
        }
    } else {
        work_hint(work, "lower the repeat counts of the tag, and of the tags inside it");
    }
    arena_clear(work->scratch);
}

void adopt_tags(Reading *reading, const Draft *draft, Sprite *sprite, NameSet *names, TagList *tags)
{
    Arena *arena = reading->work->arena;
    for (size_t a = 0; a < draft->adopted.count; a++) {
        const Adopted *file = &draft->adopted.items[a];
        const Art *art = file->art;
        for (size_t t = 0; t < art->tags.count; t++)
            adopt_tag(reading, file, &art->tags.items[t], sprite, names, tags);
        /* A timeline with no tag is one animation; its durations would be lost otherwise. */
        if (art->tags.count || art->frames.count < 2 || !art->frames.items[0].ms)
            continue;
        Tag *all = ARENA_NEW(arena, Tag, 1);
        all->name = draft->art.count > 1 ? path_stem(arena, art->path) : "all";
        for (uint32_t f = 0; f < art->frames.count; f++)
            LIST_ADD(arena, &all->items)->frame = f;
        adopt_tag(reading, file, all, sprite, names, tags);
    }
}

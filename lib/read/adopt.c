/* Takes the frames, tags and slices that an editor saved into a sprite. */
#include "base/limits.h"
#include "read/draft.h"

#include <string.h>
#include <strings.h>

static int32_t half_down(int32_t halves)
{
    return (halves - (halves & 1)) / 2;
}

/* The key that holds at `frame`, or null. `next` remembers the place, for frames in turn. */
static const SliceKey *key_at(const Slice *slice, uint32_t frame, size_t *next)
{
    while (*next < slice->keys.count && slice->keys.items[*next].frame <= frame)
        ++*next;
    const SliceKey *key = *next ? &slice->keys.items[*next - 1] : NULL;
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

const char *frame_label(Arena *arena, const char *name)
{
    static const char *const endings[] = {".png", ".jpg", ".jpeg", ".gif",
                                          ".bmp", ".tga", ".psd",  ".webp"};
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (path_has_ending(name, endings[i]))
            return arena_text(arena, name, (size_t)(path_ending(name) - name));
    return name;
}

static void name_frame(Arena *arena, Draft *draft, Sprite *sprite, const char *name)
{
    const uint32_t number = (uint32_t)sprite->frames.count - 1;
    sprite->frames.items[number].name =
        name_add_numbered(&draft->frame_names, frame_label(arena, name));
    *LIST_ADD(arena, &draft->named_frames) = number;
}

bool adopt_frames(Reading *reading, Draft *draft, Sprite *sprite, const Art *art)
{
    Arena *arena = reading->work->arena;
    if (!reading_make_room(reading, art->frames.count, place_in(art->path)))
        return false;
    const Slice *origins = origin_slice(art);
    size_t next_key = 0;
    for (uint32_t f = 0; f < art->frames.count; f++) {
        const ArtFrame *saved = &art->frames.items[f];
        const SliceKey *key = origins ? key_at(origins, f, &next_key) : NULL;
        const Point pivot =
            key ? (Point){2 * key_point(key).x, 2 * key_point(key).y} : saved->pivot;
        const Anchor anchor = {
            key || saved->has_pivot, {half_down(pivot.x), half_down(pivot.y)}, pivot};
        const Cut cut = {.sheet = saved->sheet,
                         .rect = saved->rect,
                         .turned = saved->turned,
                         .offset = saved->offset};
        add_frame(arena, &draft->settings, sprite, cut, saved->size, anchor)->ms = saved->ms;
        if (saved->name)
            name_frame(arena, draft, sprite, saved->name);
    }
    return true;
}

/* The names under a key of the spec, which take the place of the file's. */
static Table names_in_spec(Arena *arena, const Value *value)
{
    Table names = {.arena = arena};
    for (const cJSON *member = value ? value->json.node->child : NULL; member && member->string;
         member = member->next)
        table_put(&names, name_upper(arena, name_cleaned(arena, member->string)), 0);
    return names;
}

static bool adopt_slice(Reading *reading, const Adopted *file, const Slice *slice, Sprite *sprite,
                        const char *box_name, const char *point_name)
{
    const Place place = {.file = file->art->path,
                         .within = arena_printf(reading->work->arena, "slice \"%s\"", slice->name)};
    size_t next_key = 0;
    for (uint32_t f = 0; f < file->art->frames.count; f++) {
        const SliceKey *key = key_at(slice, f, &next_key);
        if (!key)
            continue;
        Frame *frame = &sprite->frames.items[file->first_frame + f];
        const bool is_dot = key->bounds.w == 1 && key->bounds.h == 1;
        const Point point = key_point(key);
        if ((box_name && !is_dot &&
             !add_mark(reading, frame, (Mark){box_name, key->bounds}, place)) ||
            (point_name && (is_dot || key->has_pivot) &&
             !add_mark(reading, frame, (Mark){point_name, {point.x, point.y, 0, 0}}, place)))
            return false;
    }
    return true;
}

void adopt_slices(Reading *reading, const Draft *draft, Sprite *sprite)
{
    Arena *arena = reading->work->arena;
    for (size_t a = 0; a < draft->adopted.count; a++) {
        const Adopted *file = &draft->adopted.items[a];
        const Slice *origins = origin_slice(file->art);
        if (file->art->slices.count > MAX_FRAME_MARKS) {
            work_error(reading->work, place_in(file->art->path),
                       "it is past the limit of %d slices", MAX_FRAME_MARKS);
            return;
        }
        const Table boxes = names_in_spec(arena, draft->settings.of[SPEC_BOXES]);
        const Table points = names_in_spec(arena, draft->settings.of[SPEC_POINTS]);
        NameSet names = name_set(arena);
        for (size_t s = 0, found; s < file->art->slices.count; s++) {
            const Slice *slice = &file->art->slices.items[s];
            const char *name = reading_spelling(reading, name_add_numbered(&names, slice->name)),
                       *upper = name_upper(arena, name);
            if (slice != origins && !adopt_slice(reading, file, slice, sprite,
                                                 table_get(&boxes, upper, &found) ? NULL : name,
                                                 table_get(&points, upper, &found) ? NULL : name))
                return;
        }
    }
}

static uint64_t count_steps(const Tag *tag, bool bounces)
{
    const uint64_t plays = tag->repeats ? tag->repeats : 1, frames = tag->frames.count;
    if (!bounces)
        return plays * frames;
    return tag->repeats ? 1 + plays * (frames - 1) : 2 * (frames - 1);
}

/* Ping-pong turns on a frame without showing it twice. */
static void adopt_tag(Reading *reading, const Adopted *file, const Tag *tag, Sprite *sprite,
                      NameSet *names)
{
    Work *work = reading->work;
    const size_t last = tag->frames.count - 1;
    const bool bounces = tag->direction >= PINGPONG && last > 0;
    const bool backwards = tag->direction == REVERSE || tag->direction == PINGPONG_REVERSE;
    const uint64_t count = count_steps(tag, bounces);
    const Place place = {.file = file->art->path,
                         .within = arena_printf(work->arena, "tag \"%s\"", tag->name)};
    Animation *animation = LIST_ADD(work->arena, &sprite->animations);
    animation->name = name_add_numbered(names, tag->name);
    animation->next = tag->repeats ? NO_ANIMATION : (int32_t)sprite->animations.count - 1;
    if (!reading_add_steps(reading, count, place))
        return;
    for (size_t step = 0; step < count; step++) {
        size_t at = step % (bounces ? 2 * last : last + 1);
        at = at > last ? 2 * last - at : at;
        const uint32_t frame = file->first_frame + tag->frames.items[backwards ? last - at : at];
        *LIST_ADD(work->arena, &animation->steps) =
            (Step){.frame = frame, .ms = frame_ms(&sprite->frames.items[frame])};
    }
}

void adopt_tags(Reading *reading, const Draft *draft, Sprite *sprite, NameSet *names)
{
    for (size_t a = 0; a < draft->adopted.count; a++) {
        const Adopted *file = &draft->adopted.items[a];
        const Art *art = file->art;
        for (size_t t = 0; t < art->tags.count; t++)
            adopt_tag(reading, file, &art->tags.items[t], sprite, names);
        /* A timeline with no tag is one animation; its durations would be lost otherwise. */
        if (art->tags.count || art->frames.count < 2 || !art->frames.items[0].ms)
            continue;
        Tag all = {.name =
                       draft->art.count > 1 ? path_stem(reading->work->arena, art->path) : "all"};
        for (uint32_t f = 0; f < art->frames.count; f++)
            *LIST_ADD(reading->work->arena, &all.frames) = f;
        adopt_tag(reading, file, &all, sprite, names);
    }
}

/* A spec's "compose": frames, each a list of parts. */
#include "base/limits.h"
#include "read/draft.h"
#include "read/members.h"

#include <string.h>
#include <strings.h>

bool read_composite_frames(Reading *reading, const Draft *draft, Sprite *sprite)
{
    Work *work = reading->work;
    const Json frames = draft->settings.of[SPEC_COMPOSE]->json;
    if (!cJSON_IsArray(frames.node) || !cJSON_IsArray(frames.node->child))
        return json_expected(work, frames,
                             "a list of frames, each a list of parts: [[{\"sprite\": ...}]]");
    const size_t count = (size_t)cJSON_GetArraySize(frames.node);
    if (!reading_make_room(reading, count, frames.place))
        return false;
    for (size_t f = 0; f < count; f++)
        LIST_ADD(work->arena, &sprite->frames)->mirror =
            setting_pair(&draft->settings, SPEC_AXIS, (Point){0, 0});
    return true;
}

static const Mark *point_named(const Frame *frame, const char *name)
{
    for (size_t m = 0; m < frame->marks.count; m++)
        if (mark_is_point(&frame->marks.items[m]) &&
            strcasecmp(frame->marks.items[m].name, name) == 0)
            return &frame->marks.items[m];
    return NULL;
}

static const char *part_name(const Reading *reading, const Part *part)
{
    return part->name ? part->name : reading->model->sprites.items[part->sprite].name;
}

static bool report_no_point(const Reading *reading, const Frame *frame, Json at)
{
    Work *work = reading->work;
    work_error(work, at.place, "no earlier part has a point \"%s\"", at.node->valuestring);
    LIST(const char *) points = {0};
    for (size_t p = 0; work->latest && p < frame->parts.count; p++) {
        const Part *part = &frame->parts.items[p];
        const Frame *inner = part_frame(reading->model, part);
        const char *owner = strchr(at.node->valuestring, '.')
                                ? arena_printf(work->arena, "%s.", part_name(reading, part))
                                : "";
        for (size_t m = 0; m < inner->marks.count; m++)
            if (mark_is_point(&inner->marks.items[m]))
                *LIST_ADD(work->arena, &points) =
                    arena_printf(work->arena, "%s%s", owner, inner->marks.items[m].name);
    }
    *LIST_ADD(work->arena, &points) = NULL;
    return work_hint_choices(work, at.node->valuestring, points.items);
}

/* "hand" is that point of the nearest earlier part that has one; "body.hand" says whose. */
static bool find_point(const Reading *reading, const Frame *frame, Json at, Point *found)
{
    Arena *arena = reading->work->arena;
    const char *text = at.node->valuestring, *dot = strchr(text, '.');
    const char *owner =
        dot ? name_cleaned(arena, arena_text(arena, text, (size_t)(dot - text))) : NULL;
    const char *name = name_cleaned(arena, dot ? dot + 1 : text);
    for (size_t p = frame->parts.count; p--;) {
        const Part *part = &frame->parts.items[p];
        const Frame *inner = part_frame(reading->model, part);
        const Mark *point = point_named(inner, name);
        if (!point || (owner && strcasecmp(owner, part_name(reading, part)) != 0))
            continue;
        const Rect place = rect_flipped(point->rect, part->flip, inner->mirror);
        *found = (Point){part->at.x + place.x, part->at.y + place.y};
        return rect_contains((Rect){-MAX_REACH, -MAX_REACH, 2 * MAX_REACH, 2 * MAX_REACH},
                             (Rect){found->x, found->y, 0, 0}) ||
               work_error(reading->work, at.place, "the point is past the limit of %d pixels away",
                          MAX_REACH);
    }
    return report_no_point(reading, frame, at);
}

static bool read_part_frame(const Reading *reading, Json object, Part *part)
{
    Work *work = reading->work;
    const Json sprite = json_member(work, object, "sprite");
    const Json frame = json_member(work, object, "frame");
    const char *name;
    size_t index;
    if (!json_text(work, sprite, &name) ||
        !name_find(work, &reading->sprite_names, name, "sprite", sprite.place, &index) ||
        reading->drafts.items[index].unsound)
        return false;
    FrameNumbers numbers = {0};
    if (frame.node && !read_frame_numbers(work, frame, &reading->drafts.items[index], &numbers))
        return false;
    part->sprite = (uint32_t)index;
    part->frame = numbers.count ? numbers.items[0] : 0;
    return numbers.count <= 1 || json_expected(work, frame, "one frame");
}

/* `complete` says that no earlier part had to be left out, so that a missing point is news. */
static bool read_part(Reading *reading, Json object, bool complete, NameSet *names, Frame *frame)
{
    Work *work = reading->work;
    if (!json_members(work, object, part_members))
        return false;
    Part part = {.place = object.place};
    bool sound = read_part_frame(reading, object, &part);
    const Json at = json_member(work, object, "at"), flip = json_member(work, object, "flip");
    const Json name = json_member(work, object, "name");
    if (cJSON_IsString(at.node))
        sound &= complete && find_point(reading, frame, at, &part.at);
    else if (at.node)
        sound &= json_point(work, at, &part.at);
    int32_t flips = 0;
    if (flip.node && !(cJSON_IsString(flip.node) && !*flip.node->valuestring))
        sound &= json_choice(work, flip, flip_words, &flips);
    part.flip = (unsigned)flips;
    if (name.node && json_text(work, name, &part.name))
        part.name = name_add(work, names, part.name, name.place);
    if (!sound)
        return false;
    part.name = reading_spelling(
        reading, part.name ? part.name : reading->model->sprites.items[part.sprite].name);
    *LIST_ADD(work->arena, &frame->parts) = part;
    return sound;
}

void read_parts(Reading *reading, const Draft *draft, Sprite *sprite)
{
    Work *work = reading->work;
    JSON_EACH (work, parts, number, draft->settings.of[SPEC_COMPOSE]->json) {
        if (!cJSON_IsArray(parts.node)) {
            json_expected(work, parts, "a list of parts");
        } else if (cJSON_GetArraySize(parts.node) > MAX_FRAME_PARTS) {
            work_error(work, parts.place, "this is past the limit of %d parts", MAX_FRAME_PARTS);
        } else {
            NameSet names = name_set(work->arena);
            bool complete = true;
            JSON_EACH (work, part, index, parts)
                complete &=
                    read_part(reading, part, complete, &names, &sprite->frames.items[number]);
        }
    }
}

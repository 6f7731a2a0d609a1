/* A spec's "compose": frames, each a list of parts. */
#include "base/limits.h"
#include "read/spec/draft.h"
#include "read/spec/members.h"

#include <string.h>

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

static bool report_no_point(const Reading *reading, const Frame *frame, Json at)
{
    Work *work = reading->work;
    work_error(work, at.place, "no earlier part has a point \"%s\"", at.node->valuestring);
    LIST(const char *) points = {0};
    for (size_t p = 0; work->latest && p < frame->parts.count; p++) {
        const Part *part = &frame->parts.items[p];
        const Frame *inner = part_frame(reading->model, part);
        const char *owner = strchr(at.node->valuestring, '.')
                                ? arena_printf(work->arena, "%s.", part->known_as->written)
                                : "";
        for (size_t m = 0; m < inner->marks.count; m++)
            if (mark_is_point(&inner->marks.items[m]))
                *LIST_ADD(work->arena, &points) = arena_printf(
                    work->arena, "%s%s", owner, inner->marks.items[m].known_as->written);
    }
    *LIST_ADD(work->arena, &points) = NULL;
    return work_hint_choices(work, at.node->valuestring, points.items);
}

/* The ways to read "at", best first. Names can have dots, so any dot may be the one after a part.
 */
typedef enum PointFit {
    POINT,
    PART_AND_POINT,
    LOOSE_POINT,
    LOOSE_PART_AND_POINT,
    NO_POINT
} PointFit;

typedef struct PointMatch {
    PointFit fit;
    const Part *part;
    const Mark *point;
} PointMatch;

typedef struct PointSearch {
    PointMatch best, rival; /* the rival counts if it fits as well */
} PointSearch;

/* The same words for a further part are no rival: the nearest part is meant. */
static bool is_rival(PointMatch best, PointMatch other)
{
    const bool names_part = best.fit == PART_AND_POINT || best.fit == LOOSE_PART_AND_POINT;
    return best.part == other.part || (names_part && best.part->known_as != other.part->known_as) ||
           (best.point->name != other.point->name &&
            strcmp(best.point->known_as->written, other.point->known_as->written) != 0);
}

/* Tries `text` as a point of the part. `exact` and `loose` are what a match would be worth. */
static void try_points(PointSearch *search, const Model *model, const Part *part, const char *text,
                       PointFit exact, PointFit loose)
{
    const Frame *inner = part_frame(model, part);
    const size_t length = strlen(text);
    for (size_t m = 0; m < inner->marks.count; m++) {
        const Mark *point = &inner->marks.items[m];
        const NameFit fit =
            mark_is_point(point) ? name_fit(point->known_as, text, length) : FITS_NOT;
        if (fit == FITS_NOT)
            continue;
        const PointMatch match = {fit < FITS_LOOSELY ? exact : loose, part, point};
        if (match.fit < search->best.fit)
            search->best = match;
        else if (match.fit == search->best.fit && is_rival(search->best, match))
            search->rival = match;
    }
}

static const char *sure_reference(Arena *arena, PointMatch match)
{
    const Name *point = match.point->known_as;
    const bool is_numbered = point->identifier != point->cleaned;
    return arena_printf(arena, "\"%s.%s\"", match.part->name,
                        point->as_first ? point->as_first
                        : is_numbered   ? point->identifier
                                        : point->written);
}

/* "hand" is that point of the nearest earlier part that has one; "body.hand" says whose. */
static bool find_point(const Reading *reading, const Frame *frame, Json at, Point *found)
{
    Work *work = reading->work;
    const char *text = at.node->valuestring;
    PointSearch search = {.best.fit = NO_POINT, .rival.fit = NO_POINT};
    for (size_t p = frame->parts.count; p-- && search.best.fit != POINT;) {
        const Part *part = &frame->parts.items[p];
        try_points(&search, reading->model, part, text, POINT, LOOSE_POINT);
        for (const char *dot = text; (dot = strchr(dot, '.')); dot++) {
            const NameFit fit = name_fit(part->known_as, text, (size_t)(dot - text));
            if (fit != FITS_NOT)
                try_points(&search, reading->model, part, dot + 1,
                           fit < FITS_LOOSELY ? PART_AND_POINT : LOOSE_PART_AND_POINT,
                           LOOSE_PART_AND_POINT);
        }
    }
    if (search.best.fit == NO_POINT)
        return report_no_point(reading, frame, at);
    if (search.rival.fit == search.best.fit) {
        work_error(work, at.place, "\"%s\" could be more than one point", text);
        return work_hint(work, "write %s or %s", sure_reference(work->arena, search.best),
                         sure_reference(work->arena, search.rival));
    }
    const Part *part = search.best.part;
    const Rect place =
        rect_flipped(search.best.point->rect, part->flip, part_frame(reading->model, part)->mirror);
    *found = (Point){part->at.x + place.x, part->at.y + place.y};
    return rect_contains((Rect){-MAX_REACH, -MAX_REACH, 2 * MAX_REACH, 2 * MAX_REACH},
                         (Rect){found->x, found->y, 0, 0}) ||
           work_error(work, at.place, "the point is past the limit of %d pixels away", MAX_REACH);
}

static bool read_part_frame(const Reading *reading, Json object, Part *part)
{
    Work *work = reading->work;
    const Json sprite = json_member(work, object, "sprite");
    const Json frame = json_member(work, object, "frame");
    const char *name;
    size_t index;
    if (!json_text(work, sprite, &name) ||
        !name_find(work, reading->sprite_names, (Reference){name, "sprite", sprite.place},
                   &index) ||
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
    const char *own_name = NULL;
    if (name.node && json_text(work, name, &own_name)) {
        const size_t errors_before = work->errors;
        name_add(work, names, own_name, NULL, name.place);
        sound &= work->errors == errors_before;
    }
    if (!sound)
        return false;
    const Name *sprite = reading->sprite_names->names.items[part.sprite];
    part.known_as = own_name ? name_share(work, reading->shared_names, own_name, NULL, name.place)
                             : name_share(work, reading->shared_names, sprite->written,
                                          sprite->label, object.place);
    part.name = part.known_as->identifier;
    *LIST_ADD(work->arena, &frame->parts) = part;
    return sound;
}

void read_parts(Reading *reading, Draft *draft, Sprite *sprite)
{
    Work *work = reading->work;
    const size_t errors_before = work->errors;
    JSON_EACH (work, parts, number, draft->settings.of[SPEC_COMPOSE]->json) {
        if (!cJSON_IsArray(parts.node)) {
            json_expected(work, parts, "a list of parts");
        } else if (cJSON_GetArraySize(parts.node) > MAX_FRAME_PARTS) {
            work_error(work, parts.place, "this is past the limit of %d parts", MAX_FRAME_PARTS);
        } else {
            NameSet *names = name_set(work->arena);
            bool complete = true;
            JSON_EACH (work, part, index, parts)
                complete &=
                    read_part(reading, part, complete, names, &sprite->frames.items[number]);
            draft->lacks_parts |= !complete;
        }
    }
    draft->lacks_parts |= work->errors != errors_before;
}

/* A spec's "compose": frames, each a list of parts. */
#include "base/limits.h"
#include "read/spec/reader.h"

#include <string.h>

bool read_composite_frames(SpecReader *reader, const SpriteSpec *spec, Sprite *sprite)
{
    Work *work = reader->work;
    const Json frames = spec->settings.of[SPEC_COMPOSE]->json;
    if (!cJSON_IsArray(frames.node) || !cJSON_IsArray(frames.node->child))
        return json_expected(work, frames,
                             "a list of frames, each a list of parts: [[{\"sprite\": ...}]]");
    const size_t count = json_count(frames);
    if (!count_frames(reader, count, frames.place))
        return false;
    for (size_t f = 0; f < count; f++)
        LIST_ADD(work->arena, &sprite->frames)->mirror =
            setting_pair(&spec->settings, SPEC_AXIS, (Point){0, 0});
    return true;
}

static bool report_no_point(const SpecReader *reader, const Frame *frame, Json at)
{
    Work *work = reader->work;
    work_error(work, at.place, "no earlier part has a point \"%s\"", at.node->valuestring);
    LIST(const char *) points = {0};
    for (size_t p = 0; work->latest && p < frame->parts.count; p++) {
        const Part *part = &frame->parts.items[p];
        const Frame *inner = part_frame(reader->model, part);
        const char *owner = strchr(at.node->valuestring, '.')
                                ? arena_printf(work->arena, "%s.", part->known_as->written)
                                : "";
        LIST_EACH (const Mark, mark, inner->marks)
            if (mark_is_point(mark))
                *LIST_ADD(work->arena, &points) =
                    arena_printf(work->arena, "%s%s", owner, mark->known_as->written);
    }
    if (!points.count)
        return work_hint(work, "list a part that has this point before it, or write [x, y]");
    *LIST_ADD(work->arena, &points) = NULL;
    return work_hint_choices(work, at.node->valuestring, points.items);
}

/*
 * The ways in which "at" can name a point, best first. Names can have dots, so "a.b" may be the
 * point "a.b" or the point "b" of the part "a". The loose ways are those of FITS_LOOSELY.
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

/* Whether two matches are ambiguous. The same name in a further part is not: the nearest wins. */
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
    LIST_EACH (const Mark, point, inner->marks) {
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
    /* As it was written, a name with a dot could again be read as another part's point. */
    const bool is_unsure = point->identifier != point->cleaned || strchr(point->written, '.');
    return arena_printf(arena, "\"%s.%s\"", match.part->name,
                        point->as_first ? point->as_first
                        : is_unsure     ? point->identifier
                                        : point->written);
}

/* "hand" is that point of the nearest earlier part that has one; "body.hand" says whose. */
static bool find_point(const SpecReader *reader, const Frame *frame, Json at, Point *found)
{
    Work *work = reader->work;
    const char *text = at.node->valuestring;
    PointSearch search = {.best.fit = NO_POINT, .rival.fit = NO_POINT};
    for (size_t p = frame->parts.count; p-- && search.best.fit != POINT;) {
        const Part *part = &frame->parts.items[p];
        try_points(&search, reader->model, part, text, POINT, LOOSE_POINT);
        for (const char *dot = text; (dot = strchr(dot, '.')); dot++) {
            const NameFit fit = name_fit(part->known_as, text, (size_t)(dot - text));
            if (fit != FITS_NOT)
                try_points(&search, reader->model, part, dot + 1,
                           fit < FITS_LOOSELY ? PART_AND_POINT : LOOSE_PART_AND_POINT,
                           LOOSE_PART_AND_POINT);
        }
    }
    if (search.best.fit == NO_POINT)
        return report_no_point(reader, frame, at);
    if (search.rival.fit == search.best.fit) {
        work_error(work, at.place, "\"%s\" could be more than one point", text);
        return work_hint(work, "write %s or %s", sure_reference(work->arena, search.best),
                         sure_reference(work->arena, search.rival));
    }
    const Part *part = search.best.part;
    const Rect place =
        rect_flipped(search.best.point->rect, part->flip, part_frame(reader->model, part)->mirror);
    *found = (Point){part->at.x + place.x, part->at.y + place.y};
    return rect_is_within((Rect){found->x, found->y, 0, 0}, MAX_REACH) ||
           work_error(work, at.place, "the point is past the limit of %d pixels away", MAX_REACH);
}

/* For a shared palette, a sprite that this bank lacks may be another input's. */
static bool find_sprite(SpecReader *reader, Reference sprite, size_t *index)
{
    if (!reader->shared_palette)
        return name_find(reader->work, reader->sprite_names, sprite, index);
    const NameSearch search =
        name_search(reader->work, reader->sprite_names, sprite, FITS_LOOSELY, index);
    if (search == NAME_MISSING)
        *LIST_ADD(reader->work->arena, &reader->borrowed_sprites) = sprite;
    return search == NAME_FOUND;
}

static bool read_part_frame(SpecReader *reader, Json object, Part *part)
{
    Work *work = reader->work;
    const Json sprite = json_member(work, object, "sprite");
    const Json frame = json_member(work, object, "frame");
    const char *name;
    size_t index;
    if (!json_text(work, sprite, &name) ||
        !find_sprite(reader, (Reference){name, "sprite", sprite.place}, &index) ||
        reader->specs.items[index].failed)
        return false;
    FrameNumbers numbers = {0};
    if (frame.node && !read_frame_numbers(work, frame, &reader->specs.items[index], &numbers))
        return false;
    part->sprite = (uint32_t)index;
    part->frame = numbers.count ? numbers.items[0] : 0;
    return numbers.count <= 1 || json_expected(work, frame, "one frame");
}

/* Unless the earlier parts are `complete`, a point may be missing with them, and is no new error.
 */
static bool read_part(SpecReader *reader, Json object, bool complete, NameSet *names, Frame *frame)
{
    Work *work = reader->work;
    if (!json_members(work, object, part_members))
        return false;
    Part part = {.place = object.place};
    bool valid = read_part_frame(reader, object, &part);
    const Json at = json_member(work, object, "at"), flip = json_member(work, object, "flip");
    const Json name = json_member(work, object, "name");
    if (cJSON_IsString(at.node))
        valid &= complete && find_point(reader, frame, at, &part.at);
    else if (at.node)
        valid &= json_point(work, at, &part.at);
    int32_t flips = 0;
    if (flip.node && !(cJSON_IsString(flip.node) && !*flip.node->valuestring))
        valid &= json_choice(work, flip, flip_words, &flips);
    part.flip = (unsigned)flips;
    const char *own_name = NULL;
    if (name.node && json_text(work, name, &own_name)) {
        const size_t errors_before = work->errors;
        name_add(work, names, own_name, NULL, name.place);
        valid &= work->errors == errors_before;
    }
    if (!valid)
        return false;
    const Name *sprite = reader->sprite_names->names.items[part.sprite];
    part.known_as = own_name ? name_share(work, reader->shared_names, own_name, NULL, name.place)
                             : name_share(work, reader->shared_names, sprite->written,
                                          sprite->label, object.place);
    part.name = part.known_as->identifier;
    *LIST_ADD(work->arena, &frame->parts) = part;
    return valid;
}

void read_parts(SpecReader *reader, SpriteSpec *spec, Sprite *sprite)
{
    Work *work = reader->work;
    const size_t errors_before = work->errors;
    JSON_EACH (work, parts, number, spec->settings.of[SPEC_COMPOSE]->json) {
        if (!cJSON_IsArray(parts.node)) {
            json_expected(work, parts, "a list of parts");
        } else if (cJSON_GetArraySize(parts.node) > MAX_FRAME_PARTS) {
            work_error(work, parts.place, "this is past the limit of %d parts", MAX_FRAME_PARTS);
        } else {
            NameSet *names = name_set(work->arena);
            bool complete = true;
            JSON_EACH (work, part, index, parts)
                complete &= read_part(reader, part, complete, names, &sprite->frames.items[number]);
            spec->lacks_parts |= !complete;
        }
    }
    spec->lacks_parts |= work->errors != errors_before;
}

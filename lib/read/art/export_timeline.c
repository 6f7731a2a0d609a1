/*
 * Places an export's frames in the timeline that they were drawn on.
 *
 * Aseprite writes tags and slice keys with the positions of its timeline, whichever frames it has
 * exported, and does not say which those are. Only their labels and their count show it:
 *
 *   hero 0, hero 1, hero 2                    the whole timeline
 *   hero 0, hero 2, hero 3                    "Ignore Empty" has left out a frame
 *   hero #walk 0, hero #walk 1, hero #hit 0   one tag, or "Split Tags", which repeats the frames
 *                                             that tags share and drops those that have none
 *
 * The artist can give labels any format, so place_frames() tries several guesses in turn. A guess
 * gives each frame a position. It stands if every position of every tag then has a frame, and
 * frames that share a position are the same picture. If no guess stands, the export is refused.
 *
 * Take the last labels above, with the tags walk (0-1) and hit (3-3). Their numbers don't count up
 * from 0, so this is not the whole timeline. But each label names a tag, and counts from that
 * tag's start: the positions are 0, 1 and 3. Both tags are complete, so that guess stands.
 */
#include "base/limits.h"
#include "base/table.h"
#include "read/art/export.h"

#include <string.h>

#define NO_TAG SIZE_MAX

enum { MOST_POSITIONS = MAX_FRAMES + 1 };

typedef struct Timeline {
    Work *work;
    Art *art;
    const cJSON *layers; /* the JSON's list of them; or null */
    uint32_t count;      /* of frames */
    const Label *labels;
    uint32_t *positions; /* of each frame, in the guess that is being tried */
    uint32_t *frames;    /* and the first frame at each position, or NO_FRAME */
} Timeline;

static const char export_whole[] =
    "export all frames of one file, with the default \"Item Filename\" and without \"Split Tags\", "
    "\"Split Layers\" or \"Ignore Empty\" (in LibreSprite, \"Trim\"); or give the .aseprite file";

static bool names_layer(Label label, const char *layer)
{
    const char *found = strstr(label.text, layer);
    return found && *layer && (size_t)(found - label.text) < label.stem_length;
}

/* With "Split Layers", the first frame is of the bottom layer and the last of the top one. */
static bool labels_name_layers(const Timeline *timeline)
{
    const Label first = timeline->labels[0], last = timeline->labels[timeline->count - 1];
    const char *open = strstr(first.text, " ("), *close = open ? strchr(open, ')') : NULL;
    if (close && strncmp(first.text, last.text, (size_t)(open + 2 - first.text)) == 0 &&
        strncmp(first.text, last.text, (size_t)(close + 1 - first.text)) != 0)
        return true;
    bool in_first = false, in_last = false, differ = false;
    for (const cJSON *layer = json_first(timeline->layers); layer; layer = layer->next) {
        const char *name = json_find_text(layer, "name");
        const bool a = name && names_layer(first, name), b = name && names_layer(last, name);
        in_first |= a;
        in_last |= b;
        differ |= a != b;
    }
    return in_first && in_last && differ;
}

/* ---- Testing a guess ---- */

static bool same_picture(const ArtFrame *a, const ArtFrame *b)
{
    if (a->ms != b->ms || a->rect.w != b->rect.w || a->rect.h != b->rect.h ||
        a->offset.x != b->offset.x || a->offset.y != b->offset.y)
        return false;
    const bool shared = a->sheet == b->sheet && a->rect.x == b->rect.x && a->rect.y == b->rect.y;
    for (int32_t y = 0; !shared && y < a->rect.h; y++)
        for (int32_t x = 0; x < a->rect.w; x++)
            if (sheet_colour_at(a->sheet, a->rect.x + x, a->rect.y + y) !=
                sheet_colour_at(b->sheet, b->rect.x + x, b->rect.y + y))
                return false;
    return true;
}

/* Gives a frame its position, unless a different picture is there. Frame 0 starts a new guess. */
static bool put_frame(const Timeline *timeline, uint32_t frame, int64_t position)
{
    if (!frame)
        memset(timeline->frames, 0xFF, MOST_POSITIONS * sizeof *timeline->frames);
    if (position < 0 || position >= MOST_POSITIONS)
        return false;
    timeline->positions[frame] = (uint32_t)position;
    uint32_t *first = &timeline->frames[position];
    *first = *first == NO_FRAME ? frame : *first;
    return same_picture(&timeline->art->frames.items[*first], &timeline->art->frames.items[frame]);
}

/* The first position of the tag that has no frame, or NO_FRAME. */
static uint32_t first_missing(const Timeline *timeline, const Tag *tag)
{
    for (uint32_t position = tag->first; position <= tag->last; position++)
        if (timeline->frames[position] == NO_FRAME)
            return position;
    return NO_FRAME;
}

/* The first tag that lacks a frame, or null. A blank can't stand in: its duration is unknown. */
static const Tag *incomplete_tag(const Timeline *timeline)
{
    const Art *art = timeline->art;
    LIST_EACH (const Tag, tag, art->tags)
        if (first_missing(timeline, tag) != NO_FRAME)
            return tag;
    return NULL;
}

/* ---- The guesses ---- */

static bool guess_in_order(const Timeline *timeline)
{
    for (uint32_t f = 0; f < timeline->count; f++)
        put_frame(timeline, f, f);
    return !incomplete_tag(timeline);
}

/* `base` is the number of the timeline's first frame. */
static bool guess_by_numbers(const Timeline *timeline, int32_t base)
{
    for (uint32_t f = 0; f < timeline->count; f++)
        if (!put_frame(timeline, f, timeline->labels[f].number - base))
            return false;
    return !incomplete_tag(timeline);
}

/* Follows labels that name a tag and count within it. Tags that share a name come in turn. */
typedef struct TagWalk {
    Table first_by_name;
    size_t *next_alike; /* for each tag, the next that has its name, or NO_TAG */
    /* For the first tag of each name: the one that is being read, and its next offset. */
    size_t *current;
    uint32_t *reached;
} TagWalk;

static TagWalk start_walk(Arena *arena, const Art *art)
{
    const size_t count = art->tags.count;
    TagWalk walk = {{.arena = arena},
                    ARENA_NEW(arena, size_t, count),
                    ARENA_NEW(arena, size_t, count),
                    ARENA_NEW(arena, uint32_t, count)};
    size_t *latest = ARENA_NEW(arena, size_t, count);
    for (size_t t = 0; t < count; t++) {
        const size_t first = table_put(&walk.first_by_name, art->tags.items[t].name, t);
        if (first != t)
            walk.next_alike[latest[first]] = t;
        walk.next_alike[t] = NO_TAG;
        walk.current[t] = latest[first] = t;
    }
    return walk;
}

static bool is_in_word(char c)
{
    return (uint8_t)c >= 0x80 || (c >= '0' && c <= '9') || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z');
}

/* The first tag with the longest name that the text ends in, but for some separators; or NO_TAG. */
static size_t tag_ending(const TagWalk *walk, const char *text, size_t length)
{
    enum { LONGEST = 255, MOST_SEPARATORS = 3 };
    char tail[LONGEST + 1];
    size_t end = length < LONGEST ? length : LONGEST, found;
    memcpy(tail, text + length - end, end);
    for (int dropped = 0; end && dropped <= MOST_SEPARATORS; dropped++, end--) {
        tail[end] = '\0';
        for (size_t start = 0; start < end; start++)
            if ((!start || !is_in_word(tail[start - 1])) &&
                table_get(&walk->first_by_name, tail + start, &found))
                return found;
        if (is_in_word(tail[end - 1]))
            break;
    }
    return NO_TAG;
}

/* `offset` is NO_NUMBER for the tag's next frame. Returns the tag that has room, or null. */
static const Tag *step_into(TagWalk *walk, const Art *art, size_t name, int64_t offset)
{
    size_t index = walk->current[name];
    int64_t at = offset == NO_NUMBER ? walk->reached[name] : offset;
    const Tag *tags = art->tags.items;
    if (at < walk->reached[name] || at > tags[index].last - tags[index].first) {
        index = walk->next_alike[index];
        at = offset == NO_NUMBER ? 0 : offset;
    }
    if (index == NO_TAG || at > tags[index].last - tags[index].first)
        return NULL;
    walk->current[name] = index;
    walk->reached[name] = (uint32_t)at + 1;
    return &tags[index];
}

/*
 * The position of a label's frame, or -1. `tag` is left alone if the label names none. A name can
 * end in digits too, as in "attack20" for the first frame of "attack2".
 */
static int64_t position_in_tag(TagWalk *walk, const Art *art, Label label, int32_t base,
                               const Tag **tag)
{
    enum { MOST_DIGITS = 9 };
    const size_t length = strlen(label.text);
    bool names_one = false;
    for (size_t cut = label.stem_length; cut <= length && length - cut <= MOST_DIGITS; cut++) {
        const size_t name = tag_ending(walk, label.text, cut);
        if (name == NO_TAG)
            continue;
        names_one = true;
        int64_t number = 0;
        for (size_t i = cut; i < length; i++)
            number = number * 10 + (label.text[i] - '0');
        const Tag *found = cut == length    ? step_into(walk, art, name, NO_NUMBER)
                           : number >= base ? step_into(walk, art, name, number - base)
                                            : NULL;
        if (found) {
            *tag = found;
            return (int64_t)found->first + walk->reached[name] - 1;
        }
    }
    /* A frame that has no tag is counted from the timeline's start. */
    return names_one || label.number == NO_NUMBER ? -1 : label.number - base;
}

static void keep_complete_tags(const Timeline *timeline)
{
    Art *art = timeline->art;
    size_t kept = 0;
    LIST_EACH (const Tag, tag, art->tags)
        if (first_missing(timeline, tag) == NO_FRAME)
            art->tags.items[kept++] = *tag;
    art->tags.count = kept;
}

static bool guess_by_tag_names(const Timeline *timeline, int32_t base)
{
    TagWalk walk = start_walk(timeline->work->scratch, timeline->art);
    const Tag *first = NULL;
    bool any_named = false, one_tag = true;
    for (uint32_t f = 0; f < timeline->count; f++) {
        const Tag *tag = NULL;
        if (!put_frame(timeline, f,
                       position_in_tag(&walk, timeline->art, timeline->labels[f], base, &tag)))
            return false;
        first = f ? first : tag;
        any_named |= tag != NULL;
        one_tag &= tag == first;
    }
    if (!any_named || !one_tag)
        return any_named && !incomplete_tag(timeline);
    /* In "walk 0.aseprite" the name is the file's, even if a tag has it too. */
    const Label label = timeline->labels[0];
    if (first_missing(timeline, first) != NO_FRAME ||
        (has_usual_number(label) && !strstr(label.text, " #")))
        return false;
    keep_complete_tags(timeline);
    return true;
}

/* Whether the frame's label can be this far into a tag. `counted`: the numbers count frames. */
static bool label_fits_offset(const Timeline *timeline, bool counted, uint32_t frame,
                              uint32_t offset)
{
    const int32_t number = timeline->labels[frame].number;
    const int32_t base = timeline->labels[0].number == 1;
    return !counted || number == NO_NUMBER || number - base == (int32_t)offset;
}

/* "Split Tags" under labels that don't name them: each tag's frames in turn, and no others. */
static bool guess_tag_after_tag(const Timeline *timeline, bool counted)
{
    const Art *art = timeline->art;
    uint32_t f = 0;
    LIST_EACH (const Tag, tag, art->tags)
        for (uint32_t position = tag->first; position <= tag->last; position++, f++)
            if (f == timeline->count ||
                !label_fits_offset(timeline, counted, f, position - tag->first) ||
                !put_frame(timeline, f, position))
                return false;
    /* One tag's worth of frames could be any range of them. */
    return f == timeline->count && art->tags.count > 1;
}

/* Whether each number counts from the timeline's start or from a tag's, as {tagframe} does. */
static bool numbers_restart_with_tags(const Timeline *timeline)
{
    const Art *art = timeline->art;
    bool *starts = ARENA_NEW(timeline->work->scratch, bool, MOST_POSITIONS);
    starts[0] = true;
    LIST_EACH (const Tag, tag, art->tags)
        starts[tag->first] = true;
    const int64_t base = timeline->labels[0].number == 1;
    for (uint32_t f = 0; f < timeline->count; f++) {
        const int64_t start = f - (timeline->labels[f].number - base);
        if (timeline->labels[f].number != NO_NUMBER && (start < 0 || start > f || !starts[start]))
            return false;
    }
    return true;
}

/* Whether there is a frame for each layer at each position that the tags reach. */
static bool count_suits_layers(const Timeline *timeline)
{
    uint64_t drawn = 0, reach = 0;
    for (const cJSON *layer = json_first(timeline->layers); layer; layer = layer->next)
        drawn += json_find(layer, "blendMode") != NULL;
    LIST_EACH (const Tag, tag, timeline->art->tags)
        if (tag->last >= reach)
            reach = tag->last + 1;
    return drawn > 1 && reach && timeline->count % drawn == 0 && timeline->count / drawn >= reach;
}

/* ---- Errors ---- */

static bool refuse_split_layers(const Timeline *timeline)
{
    work_error(timeline->work, place_in(timeline->art->path),
               "its frames look like separate layers, and it doesn't say how to put them together");
    return work_hint(timeline->work, "export without \"Split Layers\", or with the default \"Item "
                                     "Filename\" and with \"Layers\" in the JSON data");
}

/* Reports a gap in the labels' numbers, if there is one. */
static bool numbers_have_no_gap(const Timeline *timeline)
{
    const uint32_t frame = frame_after_gap(timeline->labels, timeline->count);
    if (frame == NO_FRAME)
        return true;
    work_error(timeline->work, place_in(timeline->art->path),
               "a frame before \"%s\" is left out, so the timeline can't be played",
               timeline->art->frames.items[frame].name);
    return work_hint(timeline->work, export_whole);
}

static bool refuse_tags(const Timeline *timeline)
{
    Work *work = timeline->work;
    if (!numbers_have_no_gap(timeline))
        return false;
    guess_in_order(timeline);
    const Tag *tag = incomplete_tag(timeline);
    if (tag)
        work_error(work, place_in(timeline->art->path),
                   "the tag \"%s\" runs from frame %u to %u, but there are only %u", tag->name,
                   tag->first, tag->last, timeline->count);
    else
        work_error(work, place_in(timeline->art->path),
                   "its frames are not one timeline, so its tags and slices can't be placed: they "
                   "may be split tags, split layers or several files");
    return work_hint(work, export_whole);
}

/* A slice's key past the last frame shows that frames are missing, perhaps the first ones. */
static bool slice_keys_fit(const Timeline *timeline)
{
    const Art *art = timeline->art;
    LIST_EACH (const Slice, slice, art->slices) {
        LIST_EACH (const SliceKey, key, slice->keys) {
            if (key->frame < timeline->count || rect_is_empty(key->bounds))
                continue;
            work_error(timeline->work, place_in(art->path),
                       "the slice \"%s\" has a key at frame %u, but there are only %u", slice->name,
                       key->frame, timeline->count);
            return work_hint(timeline->work, "export without \"Slices\"; or %s", export_whole);
        }
    }
    return true;
}

/* ---- Choosing ---- */

static bool slices_change(const Art *art)
{
    LIST_EACH (const Slice, slice, art->slices)
        if (slice->keys.count && slice->keys.items[slice->keys.count - 1].frame)
            return true;
    return false;
}

/* The frames are taken in their order, unless that would misplace something. */
static bool place_without_tags(const Timeline *timeline, bool lists_tags)
{
    const Art *art = timeline->art;
    if (!numbers_have_no_gap(timeline))
        return false;
    const bool from_tags = !lists_tags && strstr(timeline->labels[0].text, " #");
    if (from_tags && slices_change(art)) {
        work_error(timeline->work, place_in(art->path),
                   "its frames are a tag's, and it has no list of tags to place its slices by");
        return work_hint(timeline->work, "export with \"Tags\" in the JSON data (--list-tags)");
    }
    if (!from_tags && art->slices.count &&
        numbers_count_frames(timeline->labels, timeline->count) &&
        !numbers_rise(timeline->labels, timeline->count))
        return refuse_tags(timeline);
    return guess_in_order(timeline) && slice_keys_fit(timeline);
}

static bool place_frames(const Timeline *timeline, bool lists_tags)
{
    const Label first = timeline->labels[0], last = timeline->labels[timeline->count - 1];
    const bool has_tags = timeline->art->tags.count,
               rise = numbers_rise(timeline->labels, timeline->count);
    const bool whole = rise && last.number == (int32_t)timeline->count - 1;
    if (has_tags && (whole || timeline->count == 1) && guess_in_order(timeline))
        return slice_keys_fit(timeline);
    if (has_tags && (guess_by_tag_names(timeline, 0) || guess_by_tag_names(timeline, 1)))
        return true;
    if (!whole && labels_name_layers(timeline))
        return refuse_split_layers(timeline);
    if (!has_tags)
        return place_without_tags(timeline, lists_tags);
    const bool counted = numbers_count_frames(timeline->labels, timeline->count);
    if (rise && (counted || timeline->count == 1)) {
        const bool may_count_from_1 = first.number && !has_usual_number(first);
        return (may_count_from_1 && guess_by_numbers(timeline, 1)) ||
               guess_by_numbers(timeline, 0) || refuse_tags(timeline);
    }
    if (guess_tag_after_tag(timeline, counted))
        return true;
    if (!counted && count_suits_layers(timeline))
        return refuse_split_layers(timeline);
    if (!guess_in_order(timeline) || (counted && !numbers_restart_with_tags(timeline)))
        return refuse_tags(timeline);
    return slice_keys_fit(timeline);
}

bool place_in_timeline(Work *work, Art *art, Json meta)
{
    Timeline timeline = {work, art, json_find(meta.node, "layers"),
                         .count = (uint32_t)art->frames.count};
    uint64_t tagged = 0;
    LIST_EACH (const Tag, tag, art->tags)
        tagged += tag->last - tag->first + 1;
    if (tagged > MAX_STEPS)
        return work_error(work, place_in(art->path), "the tags pass the limit of %d steps",
                          MAX_STEPS);
    Label *labels = ARENA_NEW(work->scratch, Label, timeline.count);
    /* Only an editor's frames, which have durations, have labels that it has made. */
    for (uint32_t f = 0; f < timeline.count; f++)
        labels[f] =
            label_of(work->scratch, art->frames.items[f].ms ? art->frames.items[f].name : NULL);
    timeline.labels = labels;
    timeline.frames = ARENA_NEW(work->scratch, uint32_t, MOST_POSITIONS);
    timeline.positions = art->positions = ARENA_NEW(work->arena, uint32_t, timeline.count);
    return place_frames(&timeline, json_find(meta.node, "frameTags"));
}

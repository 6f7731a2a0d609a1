/* A spec's "animations", and the lists of frames that they and per-frame marks use. */
#include "base/limits.h"
#include "read/spec/draft.h"
#include "read/spec/members.h"

#include <string.h>

enum { PLAY_LOOP, PLAY_ONCE, PLAY_PINGPONG };

static bool check_frame_number(Work *work, Place place, double number, size_t frame_count)
{
    if (number < (double)frame_count)
        return true;
    work_error(work, place, "frame %.0f is past the last frame, %zu", number, frame_count - 1);
    return work_hint(work, frame_count == 1 ? "frames count from 0; a sheet needs \"cell\""
                                            : "frames count from 0");
}

static bool scan_number(const char **text, double *number)
{
    *text += strspn(*text, " ");
    const char *start = *text;
    for (*number = 0; **text >= '0' && **text <= '9' && *text - start < 18; ++*text)
        *number = *number * 10 + (**text - '0');
    const bool found = *text > start;
    *text += strspn(*text, " ");
    return found;
}

static bool too_long(Work *work, Place place)
{
    return work_error(work, place, "this is past the limit of %d frames in one list",
                      MAX_ANIMATION_STEPS);
}

static bool add_range(Work *work, Place place, uint32_t first, uint32_t last, FrameNumbers *numbers)
{
    if (numbers->count + (first < last ? last - first : first - last) >= MAX_ANIMATION_STEPS)
        return too_long(work, place);
    for (uint32_t frame = first;; frame = first < last ? frame + 1 : frame - 1) {
        *LIST_ADD(work->arena, numbers) = frame;
        if (frame == last)
            return true;
    }
}

/* Whether a number in the text is written as "0007" is. */
static bool has_padded_number(const char *text)
{
    for (const char *at = text; (at = strchr(at, '0')); at++)
        if ((at == text || strchr("-, ", at[-1])) && at[1] >= '0' && at[1] <= '9')
            return true;
    return false;
}

/* NAME_MISSING means that the text is to be read as numbers. */
static NameSearch find_named_frame(Work *work, const Draft *draft, Json value, uint32_t *frame)
{
    const Reference name = {value.node->valuestring, "frame", value.place};
    if (!draft->named_frames.count)
        return NAME_MISSING;
    const bool may_be_numbers = !name.text[strspn(name.text, "0123456789-, ")] &&
                                !(draft->has_padded_names && has_padded_number(name.text));
    size_t index;
    NameSearch search = NAME_FOUND;
    if (may_be_numbers)
        search = name_search(work, draft->frame_names, name, FITS_LABEL, &index);
    else if (!name_find(work, draft->frame_names, name, &index))
        search = NAME_REFUSED;
    *frame = draft->named_frames.items[index];
    return search;
}

bool read_frame_numbers(Work *work, Json value, const Draft *draft, FrameNumbers *numbers)
{
    const size_t frame_count = draft->frame_count;
    static const char shape[] = "a frame's number, or frames such as \"0-5\" or \"0-2, 7\"";
    int32_t frame;
    if (cJSON_IsNumber(value.node))
        return json_integer(work, value, 0, INT32_MAX, &frame) &&
               check_frame_number(work, value.place, frame, frame_count) &&
               add_range(work, value.place, (uint32_t)frame, (uint32_t)frame, numbers);
    if (!cJSON_IsString(value.node))
        return json_expected(work, value, shape);
    uint32_t named = 0;
    const NameSearch search = find_named_frame(work, draft, value, &named);
    if (search != NAME_MISSING)
        return search == NAME_FOUND && add_range(work, value.place, named, named, numbers);
    const char *text = value.node->valuestring;
    for (;; text++) {
        double first, last;
        bool sound = scan_number(&text, &first);
        last = first;
        if (sound && *text == '-') {
            text++;
            sound = scan_number(&text, &last);
        }
        if (!sound || (*text && *text != ','))
            return json_expected(work, value, shape);
        if (!check_frame_number(work, value.place, first > last ? first : last, frame_count) ||
            !add_range(work, value.place, (uint32_t)first, (uint32_t)last, numbers))
            return false;
        if (!*text)
            return true;
    }
}

bool reading_add_steps(Reading *reading, uint64_t steps, Place place)
{
    const bool had_room = reading->steps <= MAX_STEPS;
    reading->steps += (size_t)steps;
    if (steps > MAX_ANIMATION_STEPS)
        return too_long(reading->work, place);
    return reading->steps <= MAX_STEPS ||
           (had_room &&
            work_error(reading->work, place, "the bank passes the limit of %d steps", MAX_STEPS));
}

/* One animation of the spec. An `ms` of 0 stands for each frame's own. */
typedef struct Entry {
    Reading *reading;
    Work *work;
    const Draft *draft;
    const Sprite *sprite;
    Animation *animation;
    const Tag *tag; /* that it changes; or null */
    int32_t index;
    int32_t ms;
} Entry;

static bool read_ms(Work *work, Json object, int32_t *ms)
{
    const Json value = json_member(work, object, "ms");
    return !value.node || json_integer(work, value, 1, MAX_MS, ms);
}

static const char *event_named(const Entry *entry, const char *text, Place place)
{
    return name_share(entry->work, entry->reading->shared_names, text, NULL, place)->identifier;
}

static void add_steps(const Entry *entry, Json item)
{
    Work *work = entry->work;
    int32_t ms = entry->ms;
    const char *event = NULL;
    if (cJSON_IsObject(item.node)) {
        const Json named = json_member(work, item, "event");
        if (!json_members(work, item, step_members) || !read_ms(work, item, &ms) ||
            (named.node && !json_text(work, named, &event)))
            return;
        event = event ? event_named(entry, event, named.place) : NULL;
        item = json_member(work, item, "frame");
    }
    FrameNumbers numbers = {0};
    if (!read_frame_numbers(work, item, entry->draft, &numbers))
        return;
    for (size_t i = 0; i < numbers.count; i++)
        *LIST_ADD(work->arena, &entry->animation->steps) = (AnimationStep){
            .frame = numbers.items[i],
            .event = i == 0 ? event : NULL,
            .ms = ms ? (uint32_t)ms : frame_ms(&entry->sprite->frames.items[numbers.items[i]])};
}

static void read_steps(const Entry *entry, Json frames)
{
    Animation *animation = entry->animation;
    /* With no frames of its own, it changes the tag that has its name. */
    if (!frames.node && animation->steps.count) {
        for (size_t i = 0; entry->ms && i < animation->steps.count; i++)
            animation->steps.items[i].ms = (uint32_t)entry->ms;
        return;
    }
    animation->steps.count = 0;
    animation->next = entry->index;
    if (!frames.node || !cJSON_IsArray(frames.node) || !frames.node->child) {
        add_steps(entry, frames);
        return;
    }
    JSON_EACH (entry->work, item, index, frames)
        if (animation->steps.count <= MAX_ANIMATION_STEPS)
            add_steps(entry, item);
}

/* "events" names frames, not steps, so that it serves for a tag too. */
static void read_events(const Entry *entry, Json events)
{
    Work *work = entry->work;
    if (!cJSON_IsObject(events.node)) {
        json_expected(work, events, "events and their frames, as in {\"hit\": 8}");
        return;
    }
    enum { UNPLAYED, PLAYED, TAKEN };
    uint8_t *states = ARENA_NEW(work->scratch, uint8_t, entry->draft->frame_count);
    const char **names = ARENA_NEW(work->scratch, const char *, entry->draft->frame_count);
    AnimationStep *steps = entry->animation->steps.items;
    for (size_t i = 0; i < entry->animation->steps.count; i++)
        states[steps[i].frame] =
            (uint8_t)max32(states[steps[i].frame], steps[i].event ? TAKEN : PLAYED);
    JSON_EACH (work, event, index, events) {
        FrameNumbers numbers = {0};
        const char *name = event_named(entry, event.node->string, event.place);
        read_frame_numbers(work, event, entry->draft, &numbers);
        for (size_t i = 0; i < numbers.count; i++) {
            const uint32_t frame = numbers.items[i];
            if (states[frame] != PLAYED)
                work_error(work, event.place,
                           states[frame] == TAKEN ? "frame %u has an event already"
                                                  : "frame %u is not in this animation",
                           frame);
            states[frame] = TAKEN;
            names[frame] = name;
        }
    }
    for (size_t i = 0; i < entry->animation->steps.count; i++)
        steps[i].event = steps[i].event ? steps[i].event : names[steps[i].frame];
    arena_clear(work->scratch);
}

static void read_animation(Entry *entry, Json object, NameSet *names)
{
    Work *work = entry->work;
    Animation *animation = entry->animation;
    if (!json_members(work, object, animation_members))
        return;
    const Json frames = json_member(work, object, "frames");
    const Json play = json_member(work, object, "play"), next = json_member(work, object, "next");
    read_ms(work, object, &entry->ms);
    read_steps(entry, frames);
    const Json events = json_member(work, object, "events");
    if (events.node)
        read_events(entry, events);
    int32_t mode = next.node || animation->next == NO_ANIMATION ? PLAY_ONCE : PLAY_LOOP;
    if (play.node)
        json_choice(work, play, play_words, &mode);
    const Tag *tag = frames.node ? NULL : entry->tag;
    const bool returns_already = tag && tag->direction >= PINGPONG && !tag->repeats;
    if (mode == PLAY_PINGPONG && !returns_already)
        animation_add_return(work->arena, animation);
    animation->next = mode == PLAY_ONCE ? NO_ANIMATION : entry->index;

    const char *name;
    size_t following;
    if (next.node && mode == PLAY_LOOP) {
        work_error(work, next.place, "an animation that loops never gets to its \"next\"");
        work_hint(work, "set \"play\" to \"once\", or remove \"next\"");
    } else if (next.node && json_text(work, next, &name) &&
               name_find(work, names, (Reference){name, "animation", next.place}, &following)) {
        animation->next = (int32_t)following;
    }
}

#define NO_PLACE SIZE_MAX

/* Gives each of the spec's animations its place: a tag's, if it names one. */
static size_t *place_entries(Work *work, Json entries, Sprite *sprite, NameSet *names)
{
    const size_t count = (size_t)cJSON_GetArraySize(entries.node);
    size_t *places = ARENA_NEW(work->arena, size_t, count);
    NameSearch *searches = ARENA_NEW(work->arena, NameSearch, count);
    bool *taken = ARENA_NEW(work->arena, bool, sprite->animations.count);
    /* All are looked up while `names` has only the tags. */
    JSON_EACH (work, object, index, entries)
        searches[index] =
            name_search(work, names, (Reference){object.node->string, "tag", object.place},
                        FITS_LOOSELY, &places[index]);
    JSON_EACH (work, object, index, entries) {
        if (searches[index] == NAME_REFUSED) {
            places[index] = NO_PLACE;
        } else if (searches[index] == NAME_MISSING) {
            places[index] = sprite->animations.count;
            LIST_ADD(work->arena, &sprite->animations)->name =
                name_add(work, names, object.node->string, NULL, object.place)->identifier;
        } else if (taken[places[index]]) {
            work_error(work, object.place, "the tag \"%s\" is named twice",
                       names->names.items[places[index]]->written);
            work_hint(work, "keep one of them, or rename this one");
        } else {
            taken[places[index]] = true;
        }
    }
    return places;
}

void read_animations(Reading *reading, const Draft *draft, Sprite *sprite)
{
    Work *work = reading->work;
    NameSet *names = name_set(work->arena);
    TagList tags = {0};
    adopt_tags(reading, draft, sprite, names, &tags);
    const Value *value = draft->settings.of[SPEC_ANIMATIONS];
    if (!value)
        return;
    if (!cJSON_IsObject(value->json.node)) {
        json_expected(work, value->json,
                      "named animations, as in {\"walk\": {\"frames\": \"0-5\"}}");
        return;
    }
    const size_t *places = place_entries(work, value->json, sprite, names);
    JSON_EACH (work, object, index, value->json) {
        if (reading->steps > MAX_STEPS)
            return;
        const size_t place = places[index];
        if (place == NO_PLACE)
            continue;
        Entry entry = {.reading = reading,
                       .work = work,
                       .draft = draft,
                       .sprite = sprite,
                       .animation = &sprite->animations.items[place],
                       .tag = place < tags.count ? tags.items[place] : NULL,
                       .index = (int32_t)place};
        read_animation(&entry, object, names);
        reading_add_steps(reading, entry.animation->steps.count, object.place);
    }
}

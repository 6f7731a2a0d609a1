/* A sprite's animations: the tags of its files, and then the spec's "animations". */
#include "base/limits.h"
#include "read/spec/reader.h"

enum { PLAY_LOOP, PLAY_ONCE, PLAY_PINGPONG };

typedef LIST(const Tag *) TagList;

/* Counts an animation's steps toward the limits. */
static bool count_steps(SpecReader *reader, uint64_t steps, Place place)
{
    const bool had_room = reader->steps <= MAX_STEPS;
    reader->steps += (size_t)steps;
    if (steps > MAX_ANIMATION_STEPS)
        return refuse_long_list(reader->work, place);
    return reader->steps <= MAX_STEPS ||
           (had_room &&
            work_error(reader->work, place, "the bank passes the limit of %d steps", MAX_STEPS));
}

/* ---- Tags ---- */

static void import_tag(SpecReader *reader, const ImportedFile *file, const Tag *tag, Sprite *sprite,
                       NameSet *names, TagList *tags)
{
    Work *work = reader->work;
    const Place place = {.file = file->art->path,
                         .within = arena_printf(work->arena, "tag \"%s\"", tag->name)};
    *LIST_ADD(work->arena, tags) = tag;
    Animation *animation = LIST_ADD(work->arena, &sprite->animations);
    animation->name = name_add_numbered(names, tag->name, tag->label)->identifier;
    animation->next = tag->repeats ? NO_ANIMATION : (int32_t)sprite->animations.count - 1;
    if (reader->steps > MAX_STEPS)
        return;
    FrameNumbers played = {0};
    tag_play(work->scratch, tag, &played);
    if (count_steps(reader, played.count, place)) {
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

/* Adds an animation, a name and an item of `tags` for each tag. */
static void import_tags(SpecReader *reader, const SpriteSpec *spec, Sprite *sprite, NameSet *names,
                        TagList *tags)
{
    Arena *arena = reader->work->arena;
    const JoinedTags joined = join_packs(reader->work, spec, sprite->frames.count);
    LIST_EACH (const ImportedFile, file, spec->imported) {
        const Art *art = file->art;
        const ImportedFile all_packs = {.art = art};
        LIST_EACH (const Tag, tag, art->tags) {
            JoinedTag *whole = joined_tag_with(&joined, file, tag);
            if (!whole)
                import_tag(reader, file, tag, sprite, names, tags);
            else if (!whole->is_imported)
                import_tag(reader, &all_packs, &whole->tag, sprite, names, tags);
            if (whole)
                whole->is_imported = true;
        }
        /* A timeline with no tag is one animation; its durations would be lost otherwise. */
        if (art->tags.count || (!art->plays && (art->frames.count < 2 || !art->frames.items[0].ms)))
            continue;
        Tag *all = ARENA_NEW(arena, Tag, 1);
        all->name = spec->art.count > 1 ? path_stem(arena, art->path) : "all";
        all->repeats = art->plays;
        for (uint32_t f = 0; f < art->frames.count; f++)
            LIST_ADD(arena, &all->items)->frame = f;
        import_tag(reader, file, all, sprite, names, tags);
    }
    LIST_EACH (const JoinedTag, whole, joined.list)
        if (whole->stands_alone && !whole->is_imported)
            import_tag(reader, &(ImportedFile){.art = spec->imported.items->art}, &whole->tag,
                       sprite, names, tags);
}

/* ---- The spec's animations ---- */

/* One of them, while it is read. An `ms` of 0 stands for each frame's own. */
typedef struct AnimationReader {
    SpecReader *reader;
    Work *work;
    const SpriteSpec *spec;
    const Sprite *sprite;
    Animation *animation;
    const Tag *tag; /* that it changes; or null */
    int32_t index;
    int32_t ms;
} AnimationReader;

static bool read_ms(Work *work, Json object, int32_t *ms)
{
    const Json value = json_member(work, object, "ms");
    return !value.node || json_integer(work, value, 1, MAX_MS, ms);
}

static const char *event_named(const AnimationReader *current, const char *text, Place place)
{
    return name_share(current->work, current->reader->shared_names, text, NULL, place)->identifier;
}

static void add_steps(const AnimationReader *current, Json item)
{
    Work *work = current->work;
    int32_t ms = current->ms;
    const char *event = NULL;
    if (cJSON_IsObject(item.node)) {
        const Json named = json_member(work, item, "event");
        if (!json_members(work, item, step_members) || !read_ms(work, item, &ms) ||
            (named.node && !json_text(work, named, &event)))
            return;
        event = event ? event_named(current, event, named.place) : NULL;
        item = json_member(work, item, "frame");
    }
    FrameNumbers numbers = {0};
    if (!read_frame_numbers(work, item, current->spec, &numbers))
        return;
    for (size_t i = 0; i < numbers.count; i++)
        *LIST_ADD(work->arena, &current->animation->steps) = (AnimationStep){
            .frame = numbers.items[i],
            .event = i == 0 ? event : NULL,
            .ms = ms ? (uint32_t)ms : frame_ms(&current->sprite->frames.items[numbers.items[i]])};
}

static void read_steps(const AnimationReader *current, Json frames)
{
    Animation *animation = current->animation;
    /* With no frames of its own, it changes the tag that has its name. */
    if (!frames.node && animation->steps.count) {
        for (size_t i = 0; current->ms && i < animation->steps.count; i++)
            animation->steps.items[i].ms = (uint32_t)current->ms;
        return;
    }
    animation->steps.count = 0;
    animation->next = current->index;
    if (!json_is_filled_list(frames)) {
        add_steps(current, frames);
        return;
    }
    JSON_EACH (current->work, item, index, frames)
        if (animation->steps.count <= MAX_ANIMATION_STEPS)
            add_steps(current, item);
}

/* "events" names frames, not steps, so that it serves for a tag too. */
static void read_events(const AnimationReader *current, Json events)
{
    Work *work = current->work;
    if (!cJSON_IsObject(events.node)) {
        json_expected(work, events, "events and their frames, as in {\"hit\": 8}");
        return;
    }
    enum { UNPLAYED, PLAYED, TAKEN };
    uint8_t *states = ARENA_NEW(work->scratch, uint8_t, current->spec->frame_count);
    const char **names = ARENA_NEW(work->scratch, const char *, current->spec->frame_count);
    AnimationStep *steps = current->animation->steps.items;
    for (size_t i = 0; i < current->animation->steps.count; i++)
        states[steps[i].frame] =
            (uint8_t)max32(states[steps[i].frame], steps[i].event ? TAKEN : PLAYED);
    JSON_EACH (work, event, index, events) {
        FrameNumbers numbers = {0};
        const char *name = event_named(current, event.node->string, event.place);
        read_frame_numbers(work, event, current->spec, &numbers);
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
    for (size_t i = 0; i < current->animation->steps.count; i++)
        steps[i].event = steps[i].event ? steps[i].event : names[steps[i].frame];
    arena_clear(work->scratch);
}

/* Follows the steps with their way back, leaving out both ends: 0 1 2 3 becomes 0 1 2 3 2 1. */
static void animation_add_return(Arena *arena, Animation *animation)
{
    for (size_t back = animation->steps.count; back > 2; back--) {
        const AnimationStep step = animation->steps.items[back - 2];
        *LIST_ADD(arena, &animation->steps) = step;
    }
}

static void read_animation(AnimationReader *current, Json object, NameSet *names)
{
    Work *work = current->work;
    Animation *animation = current->animation;
    if (!json_members(work, object, animation_members))
        return;
    const Json frames = json_member(work, object, "frames");
    const Json play = json_member(work, object, "play"), next = json_member(work, object, "next");
    read_ms(work, object, &current->ms);
    read_steps(current, frames);
    const Json events = json_member(work, object, "events");
    if (events.node)
        read_events(current, events);
    int32_t mode = next.node || animation->next == NO_ANIMATION ? PLAY_ONCE : PLAY_LOOP;
    if (play.node)
        json_choice(work, play, play_words, &mode);
    const Tag *tag = frames.node ? NULL : current->tag;
    const bool returns_already = tag && tag->direction >= PINGPONG && !tag->repeats;
    if (mode == PLAY_PINGPONG && !returns_already)
        animation_add_return(work->arena, animation);
    animation->next = mode == PLAY_ONCE ? NO_ANIMATION : current->index;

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

/* Numbers the spec's animations. One that has a tag's name takes that tag's place. */
static size_t *number_animations(Work *work, Json objects, Sprite *sprite, NameSet *names)
{
    const size_t count = json_count(objects);
    size_t *places = ARENA_NEW(work->arena, size_t, count);
    NameSearch *searches = ARENA_NEW(work->arena, NameSearch, count);
    bool *taken = ARENA_NEW(work->arena, bool, sprite->animations.count);
    /* All are looked up while `names` has only the tags. */
    JSON_EACH (work, object, index, objects)
        searches[index] =
            name_search(work, names, (Reference){object.node->string, "tag", object.place},
                        FITS_LOOSELY, &places[index]);
    JSON_EACH (work, object, index, objects) {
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

void read_animations(SpecReader *reader, const SpriteSpec *spec, Sprite *sprite)
{
    Work *work = reader->work;
    NameSet *names = name_set(work->arena);
    TagList tags = {0};
    import_tags(reader, spec, sprite, names, &tags);
    const KeyValue *value = spec->settings.of[SPEC_ANIMATIONS];
    if (!value)
        return;
    if (!cJSON_IsObject(value->json.node)) {
        json_expected(work, value->json,
                      "named animations, as in {\"walk\": {\"frames\": \"0-5\"}}");
        return;
    }
    const size_t *places = number_animations(work, value->json, sprite, names);
    JSON_EACH (work, object, index, value->json) {
        if (reader->steps > MAX_STEPS)
            return;
        const size_t place = places[index];
        if (place == NO_PLACE)
            continue;
        AnimationReader current = {.reader = reader,
                                   .work = work,
                                   .spec = spec,
                                   .sprite = sprite,
                                   .animation = &sprite->animations.items[place],
                                   .tag = place < tags.count ? tags.items[place] : NULL,
                                   .index = (int32_t)place};
        read_animation(&current, object, names);
        count_steps(reader, current.animation->steps.count, object.place);
    }
}

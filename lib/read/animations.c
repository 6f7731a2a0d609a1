/* A spec's "animations", and the lists of frames that they and per-frame marks use. */
#include "base/limits.h"
#include "read/draft.h"

#include <string.h>

enum { PLAY_LOOP, PLAY_ONCE, PLAY_PINGPONG };
enum { DEFAULT_MS = 100 };

bool check_frame_number(Work *work, Place place, double number, size_t frame_count)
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

bool read_frame_numbers(Work *work, Json value, size_t frame_count, FrameNumbers *numbers)
{
    static const char shape[] = "a frame's number, or frames such as \"0-5\" or \"0-2, 7\"";
    int32_t frame;
    if (cJSON_IsNumber(value.node))
        return json_integer(work, value, 0, INT32_MAX, &frame) &&
               check_frame_number(work, value.place, frame, frame_count) &&
               add_range(work, value.place, (uint32_t)frame, (uint32_t)frame, numbers);
    if (!cJSON_IsString(value.node))
        return json_expected(work, value, shape);
    for (const char *text = value.node->valuestring;; text++) {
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

static bool read_ms(Work *work, Json object, int32_t *ms)
{
    const Json value = json_member(work, object, "ms");
    return !value.node || json_integer(work, value, 1, MAX_MS, ms);
}

static bool add_steps(Work *work, Json item, int32_t ms, const Sprite *sprite, Animation *animation)
{
    static const char *const step_keys[] = {"frame", "ms", NULL};
    if (cJSON_IsObject(item.node)) {
        if (!json_keys(work, item, step_keys) || !read_ms(work, item, &ms))
            return false;
        item = json_member(work, item, "frame");
    }
    FrameNumbers numbers = {0};
    if (!read_frame_numbers(work, item, sprite->frames.count, &numbers))
        return false;
    for (size_t i = 0; i < numbers.count; i++)
        *LIST_ADD(work->arena, &animation->steps) = (Step){numbers.items[i], (uint32_t)ms};
    return true;
}

static void read_steps(Work *work, Json object, const Sprite *sprite, Animation *animation)
{
    int32_t ms = DEFAULT_MS;
    read_ms(work, object, &ms);
    const Json frames = json_member(work, object, "frames");
    if (!cJSON_IsArray(frames.node) || !frames.node->child) {
        add_steps(work, frames, ms, sprite, animation);
        return;
    }
    JSON_EACH (work, item, index, frames)
        if (animation->steps.count <= MAX_ANIMATION_STEPS)
            add_steps(work, item, ms, sprite, animation);
}

static void read_animation(Work *work, Json object, const NameSet *names, Sprite *sprite,
                           size_t index)
{
    static const char *const keys[] = {"frames", "ms", "play", "next", NULL};
    static const char *const plays[] = {"loop", "once", "pingpong", NULL};
    Animation *animation = &sprite->animations.items[index];
    if (!json_keys(work, object, keys))
        return;
    read_steps(work, object, sprite, animation);
    const Json play = json_member(work, object, "play"), next = json_member(work, object, "next");
    int32_t mode = next.node ? PLAY_ONCE : PLAY_LOOP;
    if (play.node)
        json_choice(work, play, plays, &mode);
    if (mode == PLAY_PINGPONG)
        animation_add_return(work->arena, animation);
    if (animation->steps.count > MAX_ANIMATION_STEPS)
        too_long(work, object.place);
    animation->next = mode == PLAY_ONCE ? NO_ANIMATION : (int32_t)index;

    const char *name;
    size_t following;
    if (next.node && mode == PLAY_LOOP) {
        work_error(work, next.place, "an animation that loops never gets to its \"next\"");
        work_hint(work, "set \"play\" to \"once\", or remove \"next\"");
    } else if (next.node && json_text(work, next, &name) &&
               name_find(work, names, name, "animation", next.place, &following)) {
        animation->next = (int32_t)following;
    }
}

void read_animations(Reading *reading, const Draft *draft, Sprite *sprite)
{
    Work *work = reading->work;
    const Value *value = draft->settings.of[SPEC_ANIMATIONS];
    if (!value)
        return;
    if (!cJSON_IsObject(value->json.node)) {
        json_expected(work, value->json,
                      "named animations, as in {\"walk\": {\"frames\": \"0-5\"}}");
        return;
    }
    NameSet names = name_set(work->arena);
    JSON_EACH (work, object, index, value->json)
        LIST_ADD(work->arena, &sprite->animations)->name =
            name_add(work, &names, object.node->string, object.place);
    JSON_EACH (work, object, index, value->json) {
        if (reading->steps > MAX_STEPS)
            return;
        read_animation(work, object, &names, sprite, index);
        reading->steps += sprite->animations.items[index].steps.count;
        if (reading->steps > MAX_STEPS)
            work_error(work, object.place, "the bank passes the limit of %d steps", MAX_STEPS);
    }
}

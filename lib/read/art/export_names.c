/* The names of an export's frames; and the animations of an atlas, which has no timeline. */
#include "base/name_set.h"
#include "base/text.h"
#include "read/art/export.h"

#include <stdlib.h>
#include <string.h>

Label label_of(Arena *arena, const char *name)
{
    enum { MOST_DIGITS = 9 };
    name = name ? name : "";
    /* An ending is all letters, unlike that of "walk.1" or "v1.5 walk". */
    const char *ending = path_ending(name);
    if (*ending && ending[1 + strspn(ending + 1, "abcdefghijklmnopqrstuvwxyz"
                                                 "ABCDEFGHIJKLMNOPQRSTUVWXYZ")])
        ending += strlen(ending);
    const size_t length = (size_t)(ending - name);
    Label label = {arena_text(arena, name, length), ending, length, NO_NUMBER};
    while (label.stem_length && length - label.stem_length < MOST_DIGITS &&
           strchr("0123456789", name[label.stem_length - 1]))
        label.stem_length--;
    if (label.stem_length < length)
        label.number = (int32_t)strtol(label.text + label.stem_length, NULL, 10);
    return label;
}

bool has_usual_number(Label label)
{
    const char *digits = label.text + label.stem_length;
    return label.number != NO_NUMBER && label.stem_length && digits[-1] == ' ' &&
           (digits[0] != '0' || !digits[1]) && text_starts_with(label.ending, ".ase");
}

static bool same_stem(Label a, Label b)
{
    return a.stem_length == b.stem_length && memcmp(a.text, b.text, a.stem_length) == 0;
}

bool numbers_rise(const Label *labels, uint32_t count)
{
    for (uint32_t f = 0; f < count; f++)
        if (labels[f].number <= (f ? labels[f - 1].number : NO_NUMBER))
            return false;
    return true;
}

bool numbers_count_frames(const Label *labels, uint32_t count)
{
    bool any_step = false;
    for (uint32_t f = 0; f < count; f++) {
        const Label label = labels[f];
        if (label.number == NO_NUMBER)
            continue;
        if (f && strcmp(label.text, labels[f - 1].text) == 0)
            return false;
        any_step |= f && same_stem(label, labels[f - 1]);
    }
    return any_step;
}

/* Only Aseprite's own labels count here: the names of images can have any numbers. */
uint32_t frame_after_gap(const Label *labels, uint32_t count)
{
    for (uint32_t f = 1; f < count; f++) {
        if (labels[f - 1].number == NO_NUMBER || !same_stem(labels[f - 1], labels[f]) ||
            (*labels[f].ending && !text_starts_with(labels[f].ending, ".ase")))
            continue;
        const bool starts = f == 1 || !same_stem(labels[f - 2], labels[f - 1]);
        if (starts && has_usual_number(labels[f - 1]) && labels[f - 1].number)
            return f - 1;
        if (labels[f].number > labels[f - 1].number + 1)
            return f;
    }
    return NO_FRAME;
}

int by_series_place(const void *left, const void *right)
{
    const SeriesPlace *a = left, *b = right;
    if (a->series != b->series)
        return a->series < b->series ? -1 : 1;
    if (a->number != b->number)
        return a->number < b->number ? -1 : 1;
    return a->frame < b->frame ? -1 : 1;
}

/* False if a frame is in another pack: a part of the animation would play wrongly. */
static bool read_list(Work *work, NameSet *names, const uint32_t *frames, Json list, Tag *tag)
{
    if (!cJSON_IsArray(list.node))
        return json_expected(work, list, "a list of frames' names");
    JSON_EACH (work, item, index, list) {
        Reference name = {.what = "frame", .place = item.place};
        size_t found;
        if (!json_text(work, item, &name.text) ||
            name_search(work, names, name, FITS_LABEL, &found) != NAME_FOUND)
            return false;
        LIST_ADD(work->arena, &tag->items)->frame = frames[found];
    }
    return tag->items.count;
}

static void keep_for_other_packs(Arena *arena, Art *art, const cJSON *list)
{
    PackList *kept = LIST_ADD(arena, &art->pack_lists);
    kept->name = arena_string(arena, list->string);
    for (const cJSON *item = list->child; cJSON_IsString(item); item = item->next)
        *LIST_ADD(arena, &kept->frames) = arena_string(arena, item->valuestring);
}

static void read_listed(Work *work, Art *art, Json animations)
{
    NameSet *names = name_set(work->scratch);
    uint32_t *frames = ARENA_NEW(work->scratch, uint32_t, art->frames.count);
    for (uint32_t f = 0; f < art->frames.count; f++) {
        const char *name = art->frames.items[f].name;
        if (!name)
            continue;
        frames[names->names.count] = f;
        name_add_numbered(names, name, frame_label(work->scratch, name));
    }
    JSON_EACH (work, list, index, animations) {
        Tag tag = {.name = arena_string(work->arena, list.node->string)};
        if (read_list(work, names, frames, list, &tag))
            *LIST_ADD(work->arena, &art->tags) = tag;
        else
            keep_for_other_packs(work->arena, art, list.node);
    }
}

typedef struct NumberedFrame {
    SeriesPlace place;
    const char *stem;
} NumberedFrame;

void tag_numbered_frames(Work *work, Art *art)
{
    Table stems = {.arena = work->scratch};
    NumberedFrame *all = ARENA_NEW(work->scratch, NumberedFrame, art->frames.count);
    size_t count = 0;
    for (uint32_t f = 0; f < art->frames.count; f++) {
        const char *name = art->frames.items[f].name;
        const Label label = label_of(work->scratch, name);
        if (label.number == NO_NUMBER)
            continue;
        /* "walk1.png" and "walk2.gif" are one series; "walk1.left" and "walk2.right" are not. */
        const char *stem = arena_text(work->arena, label.text, label.stem_length);
        const char *rest = frame_label(work->scratch, name) == name ? label.ending : "";
        const size_t series =
            table_put(&stems, arena_printf(work->scratch, "%s\n%s", stem, rest), f);
        all[count++] = (NumberedFrame){{series, label.number, f}, stem};
    }
    qsort(all, count, sizeof *all, by_series_place);
    for (size_t first = 0, end; first < count; first = end) {
        const char *stem = *all[first].stem ? all[first].stem : "all";
        /* "hero/walk_" is known as "hero/walk" too. */
        size_t length = strlen(stem);
        while (length > 1 && strchr(" _-./", stem[length - 1]))
            length--;
        Tag tag = {.name = stem, .label = arena_text(work->arena, stem, length)};
        for (end = first; end < count && all[end].place.series == all[first].place.series; end++)
            LIST_ADD(work->arena, &tag.items)->frame = all[end].place.frame;
        if (tag.items.count > 1)
            *LIST_ADD(work->arena, &art->tags) = tag;
    }
}

void read_frame_sequences(Work *work, Art *art, Json animations)
{
    art->lists_animations = cJSON_IsObject(animations.node);
    if (art->lists_animations)
        read_listed(work, art, animations);
    else if (!art->tags.count)
        tag_numbered_frames(work, art);
}

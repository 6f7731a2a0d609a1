/* Animations in a packer's atlas, which has named frames in place of a timeline. */
#include "base/names.h"
#include "read/art/export.h"

#include <stdlib.h>
#include <string.h>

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
        Tag tag = {.name = arena_text(work->arena, list.node->string, strlen(list.node->string))};
        if (read_list(work, names, frames, list, &tag))
            *LIST_ADD(work->arena, &art->tags) = tag;
    }
}

typedef struct Numbered {
    size_t sequence; /* the first frame that has the same stem */
    const char *stem;
    int32_t number;
    uint32_t frame;
} Numbered;

static int by_sequence_and_number(const void *left, const void *right)
{
    const Numbered *a = left, *b = right;
    if (a->sequence != b->sequence)
        return a->sequence < b->sequence ? -1 : 1;
    if (a->number != b->number)
        return a->number < b->number ? -1 : 1;
    return a->frame < b->frame ? -1 : 1;
}

static void find_numbered(Work *work, Art *art)
{
    Table stems = {.arena = work->scratch};
    Numbered *all = ARENA_NEW(work->scratch, Numbered, art->frames.count);
    size_t count = 0;
    for (uint32_t f = 0; f < art->frames.count; f++) {
        const char *name = art->frames.items[f].name;
        const Label label = label_of(work->scratch, name);
        if (label.number == NO_NUMBER)
            continue;
        /* An image's ending makes no other sequence, but the end of "walk1.left" does. */
        const char *stem = arena_text(work->arena, label.text, label.stem_length);
        const char *rest = frame_label(work->scratch, name) == name ? label.ending : "";
        const size_t sequence =
            table_put(&stems, arena_printf(work->scratch, "%s\n%s", stem, rest), f);
        all[count++] = (Numbered){sequence, stem, label.number, f};
    }
    qsort(all, count, sizeof *all, by_sequence_and_number);
    for (size_t first = 0, end; first < count; first = end) {
        const char *stem = *all[first].stem ? all[first].stem : "all";
        /* "hero/walk_" is known as "hero/walk" too. */
        size_t length = strlen(stem);
        while (length > 1 && strchr(" _-./", stem[length - 1]))
            length--;
        Tag tag = {.name = stem, .label = arena_text(work->arena, stem, length)};
        for (end = first; end < count && all[end].sequence == all[first].sequence; end++)
            LIST_ADD(work->arena, &tag.items)->frame = all[end].frame;
        if (tag.items.count > 1)
            *LIST_ADD(work->arena, &art->tags) = tag;
    }
}

void read_frame_sequences(Work *work, Art *art, Json animations)
{
    if (cJSON_IsObject(animations.node))
        read_listed(work, art, animations);
    else if (!art->tags.count)
        find_numbered(work, art);
}

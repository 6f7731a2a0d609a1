/* Animations in a packer's atlas, which has named frames in place of a timeline. */
#include "base/table.h"
#include "read/export.h"

#include <stdlib.h>
#include <string.h>

static void read_listed(Work *work, Art *art, Json animations)
{
    Table frames = {.arena = work->scratch};
    for (size_t f = 0; f < art->frames.count; f++)
        if (art->frames.items[f].name)
            table_put(&frames, art->frames.items[f].name, f);
    JSON_EACH (work, list, index, animations) {
        Tag tag = {.name = arena_text(work->arena, list.node->string, strlen(list.node->string))};
        size_t frame, listed = 0;
        const cJSON *name;
        cJSON_ArrayForEach(name, list.node)
        {
            listed++;
            if (cJSON_IsString(name) && table_get(&frames, name->valuestring, &frame))
                *LIST_ADD(work->arena, &tag.frames) = (uint32_t)frame;
        }
        /* The rest of its frames are in another pack, and a part of it would play wrongly. */
        if (listed && tag.frames.count == listed)
            *LIST_ADD(work->arena, &art->tags) = tag;
    }
}

typedef struct Numbered {
    size_t sequence; /* the first frame that has the same stem */
    const char *stem;
    unsigned long number;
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
        const char *end = name ? path_ending(name) : NULL, *digits = end;
        while (digits != name && digits[-1] >= '0' && digits[-1] <= '9')
            digits--;
        if (digits == end)
            continue;
        const char *stem = arena_text(work->arena, name, (size_t)(digits - name));
        all[count++] = (Numbered){table_put(&stems, stem, f), stem, strtoul(digits, NULL, 10), f};
    }
    qsort(all, count, sizeof *all, by_sequence_and_number);
    for (size_t first = 0, end; first < count; first = end) {
        Tag tag = {.name = *all[first].stem ? all[first].stem : "all"};
        for (end = first; end < count && all[end].sequence == all[first].sequence; end++)
            *LIST_ADD(work->arena, &tag.frames) = all[end].frame;
        if (tag.frames.count > 1)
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

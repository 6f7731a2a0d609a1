/*
 * Animations that run over several packs of an atlas. A packer spreads frames over its packs as
 * they fit. It then lists an animation whole in some of them, or only each pack's own share of it,
 * or lists nothing, and leaves it to the numbers in the frames' names.
 */
#include "read/art/export.h"
#include "read/spec/reader.h"

/* The frames of all a sprite's packs, by the sprite's numbers for them. */
typedef struct Atlas {
    Art art;           /* its frames have only their names */
    const Art **packs; /* that each frame is in */
} Atlas;

static const char *tag_label(const Tag *tag)
{
    return tag->label ? tag->label : tag->name;
}

/* Of several with one label, the first stands. */
static void add_joined(Arena *arena, JoinedTags *joined, Tag tag, bool stands_alone)
{
    if (table_put(&joined->by_label, tag_label(&tag), joined->list.count) == joined->list.count)
        *LIST_ADD(arena, &joined->list) = (JoinedTag){tag, .stands_alone = stands_alone};
}

/* A list stays out if the sprite lacks one of its packs: a part of it would play wrongly. */
static void join_list(Work *work, const SpriteSpec *spec, const Art *pack, const PackList *list,
                      JoinedTags *joined)
{
    Tag tag = {.name = list->name};
    for (size_t i = 0; i < list->frames.count; i++) {
        const Reference name = {list->frames.items[i], "frame", place_in(pack->path)};
        size_t found;
        if (name_search(work, spec->frame_names, name, FITS_LABEL, &found) != NAME_FOUND)
            return;
        LIST_ADD(work->arena, &tag.items)->frame = spec->named_frames.items[found];
    }
    if (tag.items.count)
        add_joined(work->arena, joined, tag, true);
}

/* Files that both have a frame of one number are no packs of one atlas, so each keeps its own. */
static void join_series(Work *work, const Atlas *atlas, const Tag *series, JoinedTags *joined)
{
    bool crosses = false, is_unlisted = false;
    const Art *last_pack = atlas->packs[series->items.items->frame];
    int32_t last_number = NO_NUMBER;
    LIST_EACH (const TagItem, item, series->items) {
        const Art *pack = atlas->packs[item->frame];
        const int32_t number =
            label_of(work->scratch, atlas->art.frames.items[item->frame].name).number;
        if (pack != last_pack && number == last_number)
            return;
        crosses |= pack != last_pack;
        is_unlisted |= !pack->lists_animations;
        last_pack = pack;
        last_number = number;
    }
    if (crosses)
        add_joined(work->arena, joined, *series, is_unlisted);
}

JoinedTags join_packs(Work *work, const SpriteSpec *spec, size_t frame_count)
{
    JoinedTags joined = {.by_label.arena = work->arena};
    if (spec->imported.count < 2)
        return joined;
    Atlas atlas = {.packs = ARENA_NEW(work->scratch, const Art *, frame_count)};
    atlas.art.frames.items = ARENA_NEW(work->scratch, ArtFrame, frame_count);
    atlas.art.frames.count = frame_count;
    LIST_EACH (const ImportedFile, file, spec->imported) {
        const Art *pack = file->art;
        LIST_EACH (const PackList, list, pack->pack_lists)
            join_list(work, spec, pack, list, &joined);
        /* Frames with durations are a timeline's, whose own order holds. */
        for (size_t f = 0; f < pack->frames.count && !pack->frames.items[f].ms; f++) {
            atlas.art.frames.items[file->first_frame + f].name = pack->frames.items[f].name;
            atlas.packs[file->first_frame + f] = pack;
        }
    }
    tag_numbered_frames(work, &atlas.art);
    LIST_EACH (const Tag, series, atlas.art.tags)
        join_series(work, &atlas, series, &joined);
    arena_clear(work->scratch);
    return joined;
}

JoinedTag *joined_tag_with(const JoinedTags *joined, const ImportedFile *file, const Tag *tag)
{
    size_t index, shared = 0;
    if (!table_get(&joined->by_label, tag_label(tag), &index))
        return NULL;
    JoinedTag *whole = &joined->list.items[index];
    LIST_EACH (const TagItem, item, whole->tag.items) {
        if (item->frame < file->first_frame ||
            item->frame - file->first_frame >= file->art->frames.count)
            continue;
        if (shared == tag->items.count ||
            file->first_frame + tag->items.items[shared++].frame != item->frame)
            return NULL;
    }
    return shared == tag->items.count ? whole : NULL;
}

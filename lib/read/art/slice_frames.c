/*
 * Cuts a file into frames by its slices. Each slice gets the whole timeline, and a copy of its
 * tags:
 *
 *   the slices door and lamp, over 2 frames    frames      door_0 door_1 lamp_0 lamp_1
 *   with the tag "open"                        animations  door_open lamp_open
 */
#include "base/limits.h"
#include "read/art/art.h"

/* The part of a frame that a key bounds. What lies past the frame's pixels is clear. */
static ArtFrame part_of(const ArtFrame *whole, const SliceKey *key)
{
    const Rect bounds = key->bounds, stored = whole->rect;
    ArtFrame part = {.sheet = whole->sheet,
                     .turned = whole->turned,
                     .size = {bounds.w, bounds.h},
                     .has_pivot = key->has_pivot,
                     .pivot = {2 * key->pivot.x, 2 * key->pivot.y}};
    const Rect shown = rect_intersection(art_frame_box(whole), bounds);
    if (rect_is_empty(shown))
        return part;
    const Rect within = rect_moved(shown, -whole->offset.x, -whole->offset.y);
    part.offset = (Point){shown.x - bounds.x, shown.y - bounds.y};
    part.rect = whole->turned ? (Rect){stored.x + stored.w - within.y - within.h,
                                       stored.y + within.x, within.h, within.w}
                              : rect_moved(within, stored.x, stored.y);
    return part;
}

/* Where the slice is hidden its frame is blank, so that animations keep their timing. */
static void add_frames(Arena *arena, const Art *art, const Slice *slice, Art *sliced)
{
    const bool is_animated = art->frames.count > 1;
    for (uint32_t f = 0; f < art->frames.count; f++) {
        const ArtFrame *whole = &art->frames.items[f];
        const SliceKey *key = slice_key_at(art, slice, f);
        ArtFrame *part = LIST_ADD(arena, &sliced->frames);
        *part = key ? part_of(whole, key) : (ArtFrame){.sheet = whole->sheet, .size = {1, 1}};
        part->name = is_animated ? arena_printf(arena, "%s_%u", slice->name, f) : slice->name;
        part->ms = is_animated ? whole->ms : 0;
    }
}

/* `copies` has room for each of the art's tags, or for one if it has none. */
static void copy_tags(Arena *arena, const Art *art, const Slice *slice, uint32_t first_frame,
                      Tag *copies)
{
    copies->name = slice->name;
    for (uint32_t f = 0; !art->tags.count && f < art->frames.count; f++)
        LIST_ADD(arena, &copies->items)->frame = first_frame + f;
    for (size_t t = 0; t < art->tags.count; t++) {
        const Tag *tag = &art->tags.items[t];
        copies[t] = (Tag){.name = arena_printf(arena, "%s_%s", slice->name, tag->name),
                          .direction = tag->direction,
                          .repeats = tag->repeats};
        LIST_EACH (const TagItem, item, tag->items)
            *LIST_ADD(arena, &copies[t].items) =
                (TagItem){first_frame + item->frame,
                          item->inner ? copies + (item->inner - art->tags.items) : NULL};
    }
}

const Art *art_cut_by_slices(Work *work, const Art *art)
{
    Arena *arena = work->arena;
    const size_t slices = art->slices.count, frames = art->frames.count;
    const size_t tags = art->tags.count ? art->tags.count : 1;
    if (slices > MAX_FRAMES / frames || slices > MAX_ANIMATIONS / tags) {
        work_error(work, place_in(art->path),
                   "its %zu slices would pass the limit of %d frames or animations in a bank",
                   slices, MAX_FRAMES);
        work_hint(work, "split the file");
        return NULL;
    }
    Art *sliced = ARENA_NEW(arena, Art, 1);
    *sliced = (Art){.path = art->path, .loaded = true};
    LIST_EACH (const Slice, slice, art->slices)
        add_frames(arena, art, slice, sliced);
    if (frames == 1) {
        tag_numbered_frames(work, sliced);
        arena_clear(work->scratch);
        return sliced;
    }
    sliced->tags.count = sliced->tags.capacity = slices * tags;
    sliced->tags.items = ARENA_NEW(arena, Tag, sliced->tags.count);
    for (size_t s = 0; s < slices; s++)
        copy_tags(arena, art, &art->slices.items[s], (uint32_t)(s * frames),
                  sliced->tags.items + s * tags);
    return sliced;
}

/* Questions about art that has been read: its frames' names, its slices, and how its tags play. */
#include "read/art/art.h"

#include "base/limits.h"

#include <stdlib.h>
#include <strings.h>

const char *frame_label(Arena *arena, const char *name)
{
    static const char *const endings[] = {".png", ".jpg", ".jpeg", ".gif", ".bmp",
                                          ".tga", ".psd", ".webp", NULL};
    return path_has_any_ending(name, endings)
               ? arena_text(arena, name, (size_t)(path_ending(name) - name))
               : name;
}

const SliceKey *slice_key_at(const Art *art, const Slice *slice, uint32_t frame)
{
    const uint32_t position = art_position(art, frame);
    size_t begun = 0;
    for (size_t end = slice->keys.count; begun < end;) {
        const size_t middle = (begun + end) / 2;
        if (slice->keys.items[middle].frame <= position)
            begun = middle + 1;
        else
            end = middle;
    }
    const SliceKey *key = begun ? &slice->keys.items[begun - 1] : NULL;
    return key && !rect_is_empty(key->bounds) ? key : NULL;
}

const Slice *origin_slice(const Art *art)
{
    LIST_EACH (const Slice, slice, art->slices)
        if (strcasecmp(slice->name, "origin") == 0)
            return slice;
    return NULL;
}

/*
 * How a timeline's tags play. A tag is a row of items, each a frame or a whole tag inside it:
 *
 *   attack  |-------------|
 *   spin       |----| x3        attack has the items 0, spin, 3, 4
 *   frame   0  1    2  3  4     and plays 0 1 2 1 2 1 2 3 4
 *
 * As in Aseprite, an inner tag keeps its repeats and its direction, which is turned round while the
 * outer one runs backwards, and inner tags that overlap play whole, one after the other.
 */

/* A tag comes before those inside it. */
static int by_start_and_size(const void *left, const void *right)
{
    const Tag *a = *(Tag *const *)left, *b = *(Tag *const *)right;
    if (a->first != b->first)
        return a->first < b->first ? -1 : 1;
    if (a->last != b->last)
        return a->last > b->last ? -1 : 1;
    return a < b ? -1 : 1;
}

/* Whether a tag that lies within another is an animation of its own, and no part of that one. */
static bool stands_apart(const Tag *inner, const Tag *outer)
{
    const bool at_start = inner->first == outer->first, at_end = inner->last == outer->last;
    /* Tags over the very same frames, such as "open" and "close", are equals. */
    if (at_start && at_end)
        return true;
    /*
     * A ping-pong that turns on a whole inner tag skips that tag's frames on its way back. Two
     * endless loops ask for no such thing, so there it turns on the frame.
     */
    return (at_start || at_end) && outer->direction >= PINGPONG && !outer->repeats &&
           !inner->repeats;
}

/* `later` are the tags that follow it in order. `frames` has the frame at each position. */
static void add_items(Arena *arena, Tag *tag, Tag *const *later, size_t count,
                      const uint32_t *frames)
{
    uint32_t next = tag->first; /* the first position that no item covers */
    for (size_t i = 0; i < count && later[i]->first <= tag->last; i++) {
        const Tag *inner = later[i];
        if (inner->last > tag->last || inner->last < next || stands_apart(inner, tag))
            continue;
        for (; next < inner->first; next++)
            LIST_ADD(arena, &tag->items)->frame = frames[next];
        LIST_ADD(arena, &tag->items)->inner = inner;
        next = inner->last + 1;
    }
    for (; next <= tag->last; next++)
        LIST_ADD(arena, &tag->items)->frame = frames[next];
}

/* Limiting the tags over one frame also limits the items, the time to find them and their depth. */
static bool overlap_is_allowed(Work *work, const Art *art, size_t count, size_t length)
{
    uint8_t *covering = ARENA_NEW(work->scratch, uint8_t, length);
    for (const Tag *tag = art->tags.items; tag < art->tags.items + count; tag++) {
        for (uint32_t position = tag->first; position <= tag->last; position++) {
            if (++covering[position] <= MAX_FRAME_TAGS)
                continue;
            work_error(work, place_in(art->path), "frame %u is past the limit of %d tags", position,
                       MAX_FRAME_TAGS);
            return work_hint(work, "remove some of the tags");
        }
    }
    return true;
}

bool tags_nest(Work *work, Art *art)
{
    size_t count = 0;
    while (count < art->tags.count && !art->tags.items[count].items.count)
        count++;
    if (!count)
        return true;
    size_t length = 0;
    for (uint32_t f = 0; f < art->frames.count; f++)
        if (art_position(art, f) >= length)
            length = (size_t)art_position(art, f) + 1;
    if (!overlap_is_allowed(work, art, count, length))
        return false;
    uint32_t *frames = ARENA_NEW(work->scratch, uint32_t, length);
    for (uint32_t f = (uint32_t)art->frames.count; f--;)
        frames[art_position(art, f)] = f;
    Tag **sorted = ARENA_NEW(work->scratch, Tag *, count);
    for (size_t t = 0; t < count; t++)
        sorted[t] = &art->tags.items[t];
    qsort((void *)sorted, count, sizeof(Tag *), by_start_and_size);
    for (size_t t = 0; t < count; t++)
        add_items(work->arena, sorted[t], sorted + t + 1, count - t - 1, frames);
    return true;
}

/*
 * Ping-pong shows the item that it turns on once, so each direction adds all items but one. The
 * last is shown too, unless the animation loops: its own start then follows.
 */
static uint64_t count_items_played(const Tag *tag, bool loops)
{
    const bool bounces = tag->direction >= PINGPONG;
    const uint64_t items = tag->items.count;
    const uint64_t plays = tag->repeats ? tag->repeats : bounces ? 2 : 1;
    if (!bounces || items == 1)
        return loops ? items : plays * items;
    return plays * (items - 1) + !loops;
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than MAX_FRAME_TAGS
static void play(Arena *arena, const Tag *tag, bool loops, bool turned, FrameNumbers *played)
{
    const size_t last = tag->items.count - 1;
    const bool bounces = tag->direction >= PINGPONG && last > 0;
    const bool backwards =
        turned != (tag->direction == REVERSE || tag->direction == PINGPONG_REVERSE);
    const uint64_t count = count_items_played(tag, loops);
    for (uint64_t step = 0; step < count && played->count <= MAX_ANIMATION_STEPS; step++) {
        const size_t phase = (size_t)(step % (bounces ? 2 * last : last + 1));
        const size_t at = phase > last ? 2 * last - phase : phase;
        const bool returning = bounces && step && (phase > last || phase == 0);
        const TagItem item = tag->items.items[backwards ? last - at : at];
        if (item.inner)
            play(arena, item.inner, false, backwards != returning, played);
        else
            *LIST_ADD(arena, played) = item.frame;
    }
}

void tag_play(Arena *arena, const Tag *tag, FrameNumbers *played)
{
    play(arena, tag, !tag->repeats, false, played);
}

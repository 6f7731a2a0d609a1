/* The tags and slices of an Aseprite file. */
#include "read/art/ase.h"

enum { HAS_CENTRE = 1, HAS_PIVOT = 2 };

bool ase_read_tags(const Ase *ase, Cursor *chunk)
{
    uint32_t left = take_u16(chunk);
    take_bytes(chunk, 8);
    for (; left; left--) {
        const uint32_t first = take_u16(chunk), last = take_u16(chunk), direction = take_u8(chunk);
        Tag tag = {.first = first,
                   .last = last,
                   .direction = (Direction)direction,
                   .repeats = take_u16(chunk)};
        take_bytes(chunk, 10);
        tag.name = ase_take_string(ase->work->arena, chunk);
        if (chunk->overran || direction > PINGPONG_REVERSE)
            return ase_damaged(ase, "a tag is cut short, or has an unknown direction");
        if (first > last || last >= ase->art->frames.count) {
            work_error(ase->work, place_in(ase->art->path),
                       "the tag \"%s\" runs from frame %u to %u, but there are only %zu", tag.name,
                       first, last, ase->art->frames.count);
            return work_hint(ase->work, "mend the tag in Aseprite");
        }
        *LIST_ADD(ase->work->arena, &ase->art->tags) = tag;
    }
    return true;
}

/* Clears `sound` if the number is below `least`, or too large to add to another. */
static int32_t take_distance(Cursor *chunk, int32_t least, bool *sound)
{
    const int32_t value = (int32_t)take_u32(chunk);
    *sound &= value >= least && value <= INT16_MAX;
    return value;
}

bool ase_read_slice(const Ase *ase, Cursor *chunk)
{
    Arena *arena = ase->work->arena;
    const uint32_t count = take_u32(chunk), flags = take_u32(chunk);
    take_bytes(chunk, 4);
    Slice *slice = LIST_ADD(arena, &ase->art->slices);
    slice->name = ase_take_string(arena, chunk);
    bool sound = true;
    for (uint32_t i = 0; i < count && sound && !chunk->overran; i++) {
        SliceKey key = {.frame = take_u32(chunk), .has_pivot = flags & HAS_PIVOT};
        key.bounds.x = take_distance(chunk, INT16_MIN, &sound);
        key.bounds.y = take_distance(chunk, INT16_MIN, &sound);
        key.bounds.w = take_distance(chunk, 0, &sound);
        key.bounds.h = take_distance(chunk, 0, &sound);
        take_bytes(chunk, flags & HAS_CENTRE ? 16 : 0);
        if (key.has_pivot) {
            key.pivot.x = take_distance(chunk, INT16_MIN, &sound);
            key.pivot.y = take_distance(chunk, INT16_MIN, &sound);
        }
        sound &= !i || key.frame >= slice->keys.items[i - 1].frame;
        *LIST_ADD(arena, &slice->keys) = key;
    }
    return (sound && !chunk->overran) ||
           ase_damaged(ase, "a slice is cut short, out of order or far off the canvas");
}

/* Frames' pixels and animations' steps. */
#include "model/colour.h"

Picture frame_picture(Arena *arena, const Frame *frame)
{
    const Sheet *sheet = frame->cut.sheet;
    const Rect rect = frame->cut.rect;
    const Pixel *map = frame->cut.source->map;
    const size_t width = (size_t)rect.w;
    Pixel *pixels = ARENA_NEW(arena, Pixel, width * (size_t)rect.h), *to = pixels;
    for (int32_t y = 0; y < rect.h; y++)
        for (int32_t x = 0; x < rect.w; x++)
            *to++ = map[sheet_at(sheet, rect.x + x, rect.y + y)];
    return (Picture){frame->box, width, pixels};
}

void animation_add_return(Arena *arena, Animation *animation)
{
    for (size_t back = animation->steps.count; back > 2; back--) {
        const Step step = animation->steps.items[back - 2];
        *LIST_ADD(arena, &animation->steps) = step;
    }
}

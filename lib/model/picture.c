#include "model/picture.h"

#include <string.h>

Pixel *clear_pixels(Arena *arena, Rect box)
{
    const size_t count = rect_area(box);
    Pixel *pixels = ARENA_NEW(arena, Pixel, count);
    for (size_t i = 0; i < count; i++)
        pixels[i] = PIXEL_CLEAR;
    return pixels;
}

Picture picture_part(const Picture *picture, Rect box)
{
    return (Picture){box, picture->stride,
                     picture_row(picture, box.y - picture->box.y) + (box.x - picture->box.x)};
}

Picture picture_trimmed(const Picture *picture)
{
    const int32_t width = picture->box.w;
    int32_t top = 0, bottom = picture->box.h, left = width, right = 0;
    while (top < bottom && end_of_run(picture_row(picture, top), 0, width, true) == width)
        top++;
    if (top == bottom)
        return (Picture){0};
    while (end_of_run(picture_row(picture, bottom - 1), 0, width, true) == width)
        bottom--;
    /* A figure is widest near its middle, so the other rows then have little to look at. */
    for (int32_t i = 0, y = (top + bottom) / 2; i < bottom - top; i++) {
        const Pixel *row = picture_row(picture, y);
        left = end_of_run(row, 0, left, true);
        int32_t end = width;
        while (end > right && row[end - 1] == PIXEL_CLEAR)
            end--;
        right = end;
        y = y + 1 < bottom ? y + 1 : top;
    }
    return picture_part(picture, rect_moved((Rect){left, top, right - left, bottom - top},
                                            picture->box.x, picture->box.y));
}

Picture picture_aligned(Arena *arena, const Picture *picture, int32_t step)
{
    const Rect box = rect_aligned(picture->box, step);
    const size_t width = (size_t)box.w, added = (size_t)(box.w - picture->box.w);
    if (!added)
        return *picture;
    Pixel *pixels = ARENA_NEW(arena, Pixel, width * (size_t)box.h), *to = pixels;
    for (int32_t y = 0; y < box.h; y++, to += width) {
        for (size_t x = 0; x < added; x++)
            to[x] = PIXEL_CLEAR;
        memcpy(to + added, picture_row(picture, y), (width - added) * sizeof *to);
    }
    return (Picture){box, width, pixels};
}

Picture pictures_flattened(Arena *arena, const Picture *pictures, size_t count, Rect box)
{
    Pixel *pixels = clear_pixels(arena, box);
    for (const Picture *picture = pictures; picture < pictures + count; picture++)
        EACH_PIXEL (picture->box, x, y) {
            const Pixel pixel = picture_at(picture, (Point){x, y});
            if (pixel != PIXEL_CLEAR)
                pixels[(size_t)(y - box.y) * (size_t)box.w + (size_t)(x - box.x)] = pixel;
        }
    return (Picture){box, (size_t)box.w, pixels};
}

Rect pictures_box(const Picture *pictures, size_t count)
{
    Rect box = {0};
    for (size_t i = 0; i < count; i++)
        box = rect_union(box, pictures[i].box);
    return box;
}

Rect rect_first_rows(Rect box)
{
    enum { BAND_PIXELS = 1 << 18 };
    return (Rect){box.x, box.y, box.w, min32(box.h, BAND_PIXELS / max32(box.w, 1))};
}

Rect rect_next_rows(Rect box, Rect band)
{
    return rect_intersection(box, rect_moved(band, 0, band.h));
}

bool picture_is_solid(const Picture *picture)
{
    for (int32_t y = 0; y < picture->box.h; y++) {
        const Pixel *row = picture_row(picture, y);
        for (int32_t x = 0; x < picture->box.w; x++)
            if (row[x] == PIXEL_CLEAR)
                return false;
    }
    return true;
}

Rect rect_flipped(Rect rect, unsigned flip, Point mirror)
{
    if (flip & FLIP_X)
        rect.x = mirror.x - rect.x - rect.w;
    if (flip & FLIP_Y)
        rect.y = mirror.y - rect.y - rect.h;
    return rect;
}

Picture picture_flipped(Arena *arena, const Picture *picture, unsigned flip, Point mirror)
{
    if (!flip || rect_is_empty(picture->box))
        return *picture;
    const size_t width = (size_t)picture->box.w;
    Pixel *pixels = ARENA_NEW(arena, Pixel, width * (size_t)picture->box.h), *to = pixels;
    for (int32_t y = 0; y < picture->box.h; y++, to += width) {
        const Pixel *from = picture_row(picture, flip & FLIP_Y ? picture->box.h - 1 - y : y);
        if (flip & FLIP_X) {
            for (size_t x = 0; x < width; x++)
                to[x] = from[width - 1 - x];
        } else {
            memcpy(to, from, width * sizeof *to);
        }
    }
    return (Picture){rect_flipped(picture->box, flip, mirror), width, pixels};
}

void cache_key_add_picture(CacheKey *key, const Picture *picture)
{
    if (!key->cache)
        return;
    const size_t width = (size_t)picture->box.w;
    Buffer rows = {.arena = key->bytes.arena};
    for (int32_t y = 0; picture->stride != width && y < picture->box.h; y++)
        buffer_add(&rows, picture_row(picture, y), width * sizeof(Pixel));
    CACHE_KEY_ADD(key, picture->box);
    cache_key_add_block(key, rows.data ? (const void *)rows.data : picture->pixels,
                        rect_area(picture->box) * sizeof(Pixel));
}

const char *flip_name(unsigned flip)
{
    static const char *const names[FLIP_COUNT] = {"", "x", "y", "xy"};
    return names[flip];
}

/* A frame's pixels, as the bank's indices. */
#include "base/table.h"
#include "model/source.h"

Rect region_box(const SheetRegion *region)
{
    return region->turned
               ? (Rect){region->offset.x, region->offset.y, region->rect.h, region->rect.w}
               : (Rect){region->offset.x, region->offset.y, region->rect.w, region->rect.h};
}

Point region_in_sheet(const SheetRegion *region, Point pixel)
{
    const Rect box = region_box(region);
    const Point within = {region->flip & FLIP_X ? box.x + box.w - 1 - pixel.x : pixel.x - box.x,
                          region->flip & FLIP_Y ? box.y + box.h - 1 - pixel.y : pixel.y - box.y};
    return region->turned
               ? (Point){region->rect.x + region->rect.w - 1 - within.y, region->rect.y + within.x}
               : (Point){region->rect.x + within.x, region->rect.y + within.y};
}

ptrdiff_t region_step(const SheetRegion *region)
{
    const ptrdiff_t step = region->turned ? region->sheet->width : 1;
    return region->flip & FLIP_X ? -step : step;
}

static Pixel fill_of(const Frame *frame)
{
    return frame->fill.source ? frame->fill.source->map[0] : PIXEL_CLEAR;
}

/* Every stage comes through here, and four at a time is faster. */
static void map_bytes(const Pixel *map, const uint8_t *from, ptrdiff_t step, ptrdiff_t count,
                      Pixel *restrict to)
{
    ptrdiff_t x = 0;
    for (; step == 1 && x + 4 <= count; x += 4) {
        to[x] = map[from[x]];
        to[x + 1] = map[from[x + 1]];
        to[x + 2] = map[from[x + 2]];
        to[x + 3] = map[from[x + 3]];
    }
    for (; x < count; x++)
        to[x] = map[from[x * step]];
}

/* Some pixels of a row, from one that is measured from the untrimmed top left. */
static void map_row(const Frame *frame, const SheetRegion *region, Point first, int32_t count,
                    Pixel *restrict to)
{
    const Sheet *sheet = region->sheet;
    const Pixel *map = region->source->map;
    const Point start = region_in_sheet(region, first);
    const size_t step = (size_t)region_step(region); /* a step back wraps round */
    size_t at = (size_t)start.y * (size_t)sheet->width + (size_t)start.x;
    if (region->solid)
        for (int32_t x = 0; x < count; x++, at += step) {
            const Pixel art = map[source_number(region->source, at)];
            to[x] = !region->solid[at] ? PIXEL_CLEAR : art == PIXEL_CLEAR ? fill_of(frame) : art;
        }
    else if (sheet->narrow)
        map_bytes(map, sheet->narrow + at, region_step(region), count, to);
    else
        for (int32_t x = 0; x < count; x++, at += step)
            to[x] = map[source_number(region->source, at)];
}

/* Fills the clear pixels that are within `reach` of an opaque one along a line. */
static void grow_line(Pixel *pixels, int32_t count, ptrdiff_t step, int32_t reach, Pixel fill)
{
    for (int32_t i = 0, last = -1; i < count; i++) {
        if (pixels[i * step] != PIXEL_CLEAR) {
            for (int32_t before = max32(last + 1, i - reach); before < i; before++)
                pixels[before * step] = fill;
            last = i;
        } else if (last >= 0 && i - last <= reach) {
            pixels[i * step] = fill;
        }
    }
}

static void draw_overlay(const Frame *frame, const SheetRegion *overlay, Rect wanted, Pixel *pixels,
                         Pixel *row)
{
    const Rect art = rect_intersection(region_box(overlay), wanted);
    for (int32_t y = art.y; y < art.y + art.h; y++) {
        Pixel *to = pixels + (ptrdiff_t)(y - wanted.y) * wanted.w + (art.x - wanted.x);
        map_row(frame, overlay, (Point){art.x, y}, art.w, row);
        for (int32_t x = 0; x < art.w; x++)
            to[x] = row[x] == PIXEL_CLEAR ? to[x] : row[x];
    }
}

const SheetRegion *frame_region_at(const Frame *frame, Point pixel)
{
    for (size_t i = frame->overlays.count; i--;) {
        const SheetRegion *overlay = &frame->overlays.items[i];
        Pixel index = PIXEL_CLEAR;
        if (rect_contains(region_box(overlay), (Rect){pixel.x, pixel.y, 1, 1}))
            map_row(frame, overlay, pixel, 1, &index);
        if (index != PIXEL_CLEAR)
            return overlay;
    }
    return &frame->region;
}

/* `box` holds every opaque pixel. */
static Picture picture_within(Arena *arena, const Frame *frame, Rect box)
{
    const Rect wanted = rect_moved(box, -frame->box.x, -frame->box.y);
    const Rect art = rect_intersection(region_box(&frame->region), wanted);
    const size_t width = (size_t)box.w;
    Pixel *pixels = rect_equals(art, wanted) ? ARENA_NEW(arena, Pixel, rect_area(box))
                                             : clear_pixels(arena, box);
    for (int32_t y = art.y; y < art.y + art.h; y++)
        map_row(frame, &frame->region, (Point){art.x, y}, art.w,
                pixels + (size_t)(y - wanted.y) * width + (size_t)(art.x - wanted.x));
    Pixel *row = frame->overlays.count ? ARENA_NEW(arena, Pixel, width) : NULL;
    LIST_EACH (const SheetRegion, overlay, frame->overlays)
        draw_overlay(frame, overlay, wanted, pixels, row);
    for (int32_t y = 0; frame->outline && y < box.h; y++)
        grow_line(pixels + (size_t)y * width, box.w, 1, frame->outline, fill_of(frame));
    for (int32_t x = 0; frame->outline && x < box.w; x++)
        grow_line(pixels + x, box.h, box.w, frame->outline, fill_of(frame));
    return (Picture){box, width, pixels};
}

Picture frame_picture(Arena *arena, const Frame *frame)
{
    return picture_within(arena, frame, frame->opaque);
}

Picture stored_picture(Arena *arena, const Sprite *sprite, const Frame *frame)
{
    return picture_within(arena, frame, stored_box(sprite, frame));
}

uint64_t frame_trim(Arena *scratch, Frame *frame)
{
    enum { AT_ONCE = sizeof(uint64_t) / sizeof(Pixel) };
    const Picture whole =
        frame->overlays.count ? picture_within(scratch, frame, frame->box) : (Picture){0};
    const Rect art =
        whole.pixels ? (Rect){0, 0, frame->box.w, frame->box.h} : region_box(&frame->region);
    Pixel *row = ARENA_NEW(scratch, Pixel, (size_t)art.w + AT_ONCE);
    Rect opaque = {0};
    uint64_t hash = fill_of(frame);
    for (int32_t y = art.y; y < art.y + art.h; y++) {
        if (whole.pixels)
            memcpy(row, picture_row(&whole, y), (size_t)art.w * sizeof *row);
        else
            map_row(frame, &frame->region, (Point){art.x, y}, art.w, row);
        const int32_t first = end_of_run(row, 0, art.w, true);
        if (first == art.w)
            continue;
        int32_t end = art.w;
        while (row[end - 1] == PIXEL_CLEAR)
            end--;
        opaque = rect_union(opaque, (Rect){art.x + first, y, end - first, 1});
        hash = hash_step(hash, (uint64_t)y << 32 | (uint32_t)(art.x + first));
        for (int32_t x = first; x < end; x += AT_ONCE) {
            uint64_t pixels;
            memcpy(&pixels, row + x, sizeof pixels);
            hash = hash_step(hash, pixels);
        }
    }
    const int32_t reach = frame->outline;
    frame->opaque = rect_is_empty(opaque)
                        ? (Rect){0}
                        : (Rect){frame->box.x + opaque.x - reach, frame->box.y + opaque.y - reach,
                                 opaque.w + 2 * reach, opaque.h + 2 * reach};
    return hash;
}

Picture *leaf_pictures(Arena *arena, const Leaf *leaves, size_t count)
{
    Picture *pictures = ARENA_NEW(arena, Picture, count);
    uint32_t *views = ARENA_NEW(arena, uint32_t, count);
    Table firsts = {.arena = arena};
    for (size_t i = 0; i < count; i++) {
        const Frame *frame = &leaves[i].sprite->frames.items[leaves[i].frame];
        views[i] = frame->twin * FLIP_COUNT + leaves[i].flip;
        const Bytes key = {(const uint8_t *)&views[i], sizeof *views};
        const size_t first = count == 1 ? 0 : table_put_bytes(&firsts, key, i);
        if (first == i) {
            const Picture plain = frame_picture(arena, frame);
            pictures[i] = picture_flipped(arena, &plain, leaves[i].flip, frame->mirror);
        } else {
            pictures[i] = pictures[first];
        }
    }
    for (size_t i = 0; i < count; i++)
        pictures[i].box = rect_moved(pictures[i].box, leaves[i].at.x, leaves[i].at.y);
    return pictures;
}

int32_t glyph_advance(Arena *scratch, const Sprite *font, const Glyph *glyph)
{
    if (glyph->advance != ADVANCE_BY_PIXELS)
        return glyph->advance;
    const Frame *frame = &font->frames.items[glyph->frame];
    const Picture picture = frame_picture(scratch, frame);
    const Rect opaque = picture_trimmed(&picture).box;
    return rect_is_empty(opaque) ? (frame->box.w + 1) / 2 : opaque.x + opaque.w + 1 - frame->box.x;
}

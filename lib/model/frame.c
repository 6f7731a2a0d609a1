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

/* Eight at a time is faster, and in most art they are often all alike. */
static void map_bytes(const Pixel *map, const uint8_t *from, ptrdiff_t step, ptrdiff_t count,
                      Pixel *restrict to)
{
    ptrdiff_t x = 0;
    for (uint64_t eight; step == 1 && x + 8 <= count; x += 8) {
        memcpy(&eight, from + x, sizeof eight);
        if (eight == (eight << 8 | eight >> 56))
            for (ptrdiff_t i = 0; i < 8; i++)
                to[x + i] = map[from[x]];
        else
            for (ptrdiff_t i = 0; i < 8; i++)
                to[x + i] = map[from[x + i]];
    }
    for (; x < count; x++)
        to[x] = map[from[x * step]];
}

/* For a source that keeps its numbers. With no table to look in, the compiler can use vectors. */
static void widen_rows(const uint8_t *restrict from, size_t down, Pixel clear, Point size,
                       Pixel *restrict to, size_t stride)
{
    for (size_t y = 0; y < (size_t)size.y; y++) {
        const uint8_t *numbers = from + (ptrdiff_t)(y * down);
        Pixel *row = to + y * stride;
        FOR_EACH_COLUMN(x, size.x, row[x] = numbers[x] == clear ? PIXEL_CLEAR : numbers[x]);
    }
}

/* Part of a region, measured from the untrimmed top left. Every stage comes through here. */
static void map_rect(const Frame *frame, const SheetRegion *region, Rect rect, Pixel *restrict to,
                     size_t stride)
{
    const Sheet *sheet = region->sheet;
    const ColourSource *source = region->source;
    const Point start = region_in_sheet(region, (Point){rect.x, rect.y});
    const Point below = region_in_sheet(region, (Point){rect.x, rect.y + 1});
    /* A step back wraps round. */
    const size_t step = (size_t)region_step(region);
    const size_t down = (size_t)((ptrdiff_t)(below.y - start.y) * sheet->width + below.x - start.x);
    size_t at = (size_t)start.y * (size_t)sheet->width + (size_t)start.x;
    if (source->keeps_numbers && !region->solid && step == 1) {
        widen_rows(sheet->narrow + at, down, source->clear_number, (Point){rect.w, rect.h}, to,
                   stride);
        return;
    }
    for (int32_t y = 0; y < rect.h; y++, at += down, to += stride) {
        if (region->solid || !sheet->narrow)
            for (size_t x = 0, from = at; x < (size_t)rect.w; x++, from += step) {
                const Pixel art = source->map[source_number(source, from)];
                to[x] = !region->solid         ? art
                        : !region->solid[from] ? PIXEL_CLEAR
                        : art == PIXEL_CLEAR   ? fill_of(frame)
                                               : art;
            }
        else
            map_bytes(source->map, sheet->narrow + at, region_step(region), rect.w, to);
    }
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
        map_rect(frame, overlay, (Rect){art.x, y, art.w, 1}, row, 0);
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
            map_rect(frame, overlay, (Rect){pixel.x, pixel.y, 1, 1}, &index, 0);
        if (index != PIXEL_CLEAR)
            return overlay;
    }
    return &frame->region;
}

/* Fills `box`, and grows the silhouette by `reach`. */
static Picture picture_within(Arena *arena, const Frame *frame, Rect box, int32_t reach)
{
    const Rect wanted = rect_moved(box, -frame->box.x, -frame->box.y);
    const Rect art = rect_intersection(region_box(&frame->region), wanted);
    const size_t width = (size_t)box.w;
    Pixel *pixels = rect_equals(art, wanted) ? ARENA_NEW(arena, Pixel, rect_area(box))
                                             : clear_pixels(arena, box);
    if (!rect_is_empty(art))
        map_rect(frame, &frame->region, art,
                 pixels + (size_t)(art.y - wanted.y) * width + (size_t)(art.x - wanted.x), width);
    Pixel *row = frame->overlays.count ? ARENA_NEW(arena, Pixel, width) : NULL;
    LIST_EACH (const SheetRegion, overlay, frame->overlays)
        draw_overlay(frame, overlay, wanted, pixels, row);
    for (int32_t y = 0; reach && y < box.h; y++)
        grow_line(pixels + (size_t)y * width, box.w, 1, reach, fill_of(frame));
    for (int32_t x = 0; reach && x < box.w; x++)
        grow_line(pixels + x, box.h, box.w, reach, fill_of(frame));
    return (Picture){box, width, pixels};
}

Picture frame_picture(Arena *arena, const Frame *frame)
{
    return picture_within(arena, frame, frame->opaque, frame->outline);
}

Picture frame_values(Arena *arena, const Frame *frame)
{
    ColourSource source = *frame->region.source;
    source.map = source.values;
    source.keeps_numbers = false;
    Frame plain = *frame;
    plain.region.source = &source;
    plain.fill.source = NULL;
    return picture_within(arena, &plain, frame->opaque, 0);
}

Picture stored_picture(Arena *arena, const Sprite *sprite, const Frame *frame)
{
    return picture_within(arena, frame, stored_box(sprite, frame), frame->outline);
}

/* Two chains of steps take no longer than one. */
static uint64_t hash_row(uint64_t hash, const Pixel *row, int32_t width)
{
    uint64_t other = 0, fours[2];
    int32_t x = 0;
    for (; x < width && width >= 8; x += 8) {
        memcpy(fours, row + min32(x, width - 8), sizeof fours);
        hash = hash_step(hash, fours[0]);
        other = hash_step(other, fours[1]);
    }
    for (; x < width; x++)
        other = hash_step(other, row[x]);
    return hash_step(hash, other);
}

uint64_t frame_trim(Arena *scratch, Frame *frame)
{
    const Rect art = frame->overlays.count
                         ? frame->box
                         : rect_moved(region_box(&frame->region), frame->box.x, frame->box.y);
    const Picture whole = picture_within(scratch, frame, art, 0), trimmed = picture_trimmed(&whole);
    const Rect box = trimmed.box;
    const int32_t reach = rect_is_empty(box) ? 0 : frame->outline;
    frame->opaque = (Rect){box.x - reach, box.y - reach, box.w + 2 * reach, box.h + 2 * reach};
    uint64_t hash = fill_of(frame);
    for (int32_t y = 0; y < box.h; y++)
        hash = hash_row(hash, picture_row(&trimmed, y), box.w);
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

Place view_place(Arena *arena, const Sprite *sprite, uint32_t number, unsigned flip,
                 const Point *point)
{
    const Frame *frame = &sprite->frames.items[number];
    const Rect pixel =
        point ? rect_flipped((Rect){point->x, point->y, 1, 1}, flip, frame->mirror) : frame->box;
    const Point within = {pixel.x - frame->box.x, pixel.y - frame->box.y};
    const SheetRegion *region = frame_region_at(frame, within);
    Place place = region->sheet ? place_in(region->sheet->path) : sprite->place;
    Buffer text = {.arena = arena};
    buffer_printf(&text, "%s%sframe %u%s%s", place.within ? place.within : "",
                  place.within ? ": " : "", number, flip ? " flipped in " : "", flip_name(flip));
    if (point) {
        const Point in_sheet =
            region->sheet ? sheet_as_drawn(region->sheet, region_in_sheet(region, within)) : within;
        buffer_printf(&text, ", pixel (%d,%d)", in_sheet.x, in_sheet.y);
    }
    place.within = buffer_string(&text);
    return place;
}

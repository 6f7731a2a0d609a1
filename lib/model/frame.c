/* Frames' pixels and animations' steps. */
#include "model/colour.h"

Point cut_in_sheet(const Cut *cut, Point pixel)
{
    const Point in_cut = {pixel.x - cut->offset.x, pixel.y - cut->offset.y};
    return cut->turned ? (Point){cut->rect.x + cut->rect.w - 1 - in_cut.y, cut->rect.y + in_cut.x}
                       : (Point){cut->rect.x + in_cut.x, cut->rect.y + in_cut.y};
}

static Pixel fill_of(const Frame *frame)
{
    return frame->fill.source ? frame->fill.source->map[0] : PIXEL_CLEAR;
}

static void map_row(const Frame *frame, Point start, int32_t count, Pixel *restrict to)
{
    const Cut *cut = &frame->cut;
    const Sheet *sheet = cut->sheet;
    const Pixel *map = cut->source->map;
    const size_t step = cut->turned ? (size_t)sheet->width : 1;
    size_t at = (size_t)start.y * (size_t)sheet->width + (size_t)start.x;
    if (cut->solid)
        for (int32_t x = 0; x < count; x++, at += step) {
            const Pixel art = map[source_number(cut->source, at)];
            to[x] = !cut->solid[at] ? PIXEL_CLEAR : art == PIXEL_CLEAR ? fill_of(frame) : art;
        }
    else if (sheet->narrow)
        for (int32_t x = 0; x < count; x++, at += step)
            to[x] = map[sheet->narrow[at]];
    else
        for (int32_t x = 0; x < count; x++, at += step)
            to[x] = map[source_number(cut->source, at)];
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

Picture frame_picture(Arena *arena, const Frame *frame)
{
    const Cut *cut = &frame->cut;
    const Point size =
        cut->turned ? (Point){cut->rect.h, cut->rect.w} : (Point){cut->rect.w, cut->rect.h};
    const size_t width = (size_t)frame->box.w, count = width * (size_t)frame->box.h;
    Pixel *pixels = ARENA_NEW(arena, Pixel, count);
    if (frame_is_padded(frame))
        for (size_t i = 0; i < count; i++)
            pixels[i] = PIXEL_CLEAR;
    for (Point row = cut->offset; row.y < cut->offset.y + size.y; row.y++)
        map_row(frame, cut_in_sheet(cut, row), size.x,
                pixels + (size_t)row.y * width + (size_t)row.x);
    for (int32_t y = 0; frame->outline && y < frame->box.h; y++)
        grow_line(pixels + (size_t)y * width, frame->box.w, 1, frame->outline, fill_of(frame));
    for (int32_t x = 0; frame->outline && x < frame->box.w; x++)
        grow_line(pixels + x, frame->box.h, frame->box.w, frame->outline, fill_of(frame));
    return (Picture){frame->box, width, pixels};
}

int32_t glyph_advance(Arena *scratch, const Sprite *font, const Glyph *glyph)
{
    if (glyph->advance != ADVANCE_BY_PIXELS)
        return glyph->advance;
    const Picture whole = frame_picture(scratch, &font->frames.items[glyph->frame]);
    const Rect opaque = picture_trimmed(&whole).box;
    return rect_is_empty(opaque) ? (whole.box.w + 1) / 2 : opaque.x + opaque.w + 1 - whole.box.x;
}

void animation_add_return(Arena *arena, Animation *animation)
{
    for (size_t back = animation->steps.count; back > 2; back--) {
        const Step step = animation->steps.items[back - 2];
        *LIST_ADD(arena, &animation->steps) = step;
    }
}

/*
 * Turns pixels into entries, a pen at a time. A figure with the colours of two palettes takes two
 * pens. The cutter covers what only the first pen can show; those entries show any of the pen's
 * other colours that lie in their boxes too. The second pen's entries go behind, for what is left.
 */
#include "hardware/chip.h"
#include "hardware/cut.h"

#include <string.h>

Pen pen_new(Point size, const uint8_t *indices, size_t count)
{
    Pen pen = {.dot = {1, 1}, .size = size};
    memset(pen.indices, SPR_UNSET, sizeof pen.indices);
    memcpy(pen.indices + 1, indices, count);
    return pen;
}

ColourSet pen_colours(const Pen *pen)
{
    return colours_of(pen->indices, sizeof pen->indices);
}

static size_t offset_in(Rect box, int32_t x, int32_t y)
{
    return (size_t)(y - box.y) * (size_t)box.w + (size_t)(x - box.x);
}

Cover cover_new(const ChipFigure *figure)
{
    return (Cover){.shown = ARENA_NEW(figure->arena, uint8_t, rect_area(figure->picture.box))};
}

/* What is left of a figure in a pen's dots. */
typedef struct Dots {
    Rect box;     /* from 0, 0 */
    Point corner; /* on the screen */
    uint8_t *values, *needed;
    bool any_needed;
} Dots;

static Dots find_dots(const ChipFigure *figure, const Cover *cover, const Pen *pen,
                      ColourSet needed)
{
    const Rect box = figure->picture.box;
    const Point phase = pen->phase, dot = pen->dot;
    Dots dots = {{0, 0, (phase.x + box.w - 1) / dot.x + 1, (phase.y + box.h - 1) / dot.y + 1},
                 .corner = {box.x - phase.x, box.y - phase.y}};
    dots.values = ARENA_NEW(figure->arena, uint8_t, rect_area(dots.box));
    dots.needed = ARENA_NEW(figure->arena, uint8_t, rect_area(dots.box));
    uint8_t value_of[PIXEL_CLEAR + 1] = {0};
    for (uint8_t value = SPR_CHIP_COLOURS - 1; value > 0; value--)
        value_of[pen->indices[value]] = value;
    const uint8_t *shown = cover->shown;
    for (int32_t y = 0; y < box.h; y++) {
        for (int32_t x = 0; x < box.w; x++) {
            const Pixel pixel = picture_row(&figure->picture, y)[x];
            if (*shown++ || !value_of[pixel])
                continue;
            const size_t at = offset_in(dots.box, (x + phase.x) / dot.x, (y + phase.y) / dot.y);
            /* Where a palette has one colour twice, the artist's value says which is meant. */
            const Pixel drawn = picture_at(&figure->values, (Point){box.x + x, box.y + y});
            const bool keeps = drawn != PIXEL_CLEAR && pen->indices[drawn] == pixel;
            dots.values[at] = keeps ? (uint8_t)drawn : value_of[pixel];
            dots.needed[at] = needed & colour_bit(pixel) ? dots.values[at] : 0;
            dots.any_needed |= dots.needed[at] != 0;
        }
    }
    return dots;
}

/* `window` is in dots. */
static void add_entry(const ChipFigure *figure, Cover *cover, const Pen *pen, const Dots *dots,
                      Rect window)
{
    const Point dot = pen->dot;
    const Rect box = {dots->corner.x + window.x * dot.x, dots->corner.y + window.y * dot.y,
                      window.w * dot.x, window.h * dot.y};
    Pixel *values = ARENA_NEW(figure->arena, Pixel, rect_area(window));
    const Rect inside = rect_intersection(box, figure->picture.box);
    for (int32_t y = inside.y; y < inside.y + inside.h; y++) {
        for (int32_t x = inside.x; x < inside.x + inside.w; x++) {
            const Point at = {(x - dots->corner.x) / dot.x, (y - dots->corner.y) / dot.y};
            const uint8_t value = dots->values[offset_in(dots->box, at.x, at.y)];
            values[offset_in(window, at.x, at.y)] = value;
            cover->shown[offset_in(figure->picture.box, x, y)] |= value;
        }
    }
    *LIST_ADD(figure->arena, &cover->entries) =
        (ChipEntry){box, pen->style, {{0, 0, window.w, window.h}, (size_t)window.w, values}};
}

void cover_with(const ChipFigure *figure, Cover *cover, const Pen *pen, ColourSet needed)
{
    const Dots dots = find_dots(figure, cover, pen, needed);
    const Point dot = pen->dot;
    const Rect *window = figure->window;
    if (!dots.any_needed)
        return;
    if (window) {
        add_entry(figure, cover, pen, &dots,
                  (Rect){(window->x - dots.corner.x) / dot.x, (window->y - dots.corner.y) / dot.y,
                         window->w / dot.x, window->h / dot.y});
        return;
    }
    const CutRule rule = {pen->size.x / dot.x, pen->size.y / dot.y, .flips = figure->chip->flips};
    const CutEntries cut =
        cut_layer(figure->arena, &rule, &(CutLayer){dots.box.w, dots.box.h, dots.needed});
    for (size_t i = 0; i < cut.count; i++)
        add_entry(figure, cover, pen, &dots, cut.entries[i]);
}

void cover_in_turn(const ChipFigure *figure, Cover *cover, const Pen *pens, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        ColourSet needed = pen_colours(&pens[i]);
        for (size_t later = i + 1; later < count; later++)
            needed &= ~pen_colours(&pens[later]);
        cover_with(figure, cover, &pens[i], needed);
    }
}

Pen pen_of_palette(const ChipFigure *figure, int32_t palette)
{
    const Chip *chip = figure->chip;
    return pen_new(entry_size(figure), figure->setup->colours + palette_register(chip, palette),
                   (size_t)chip->palettes.colours);
}

/* A colour that two palettes share goes to the later one, so both orders are tried. */
ChipEntries cover_by_palettes(const ChipFigure *figure)
{
    Pen all[MAX_PALETTES], forth[MAX_PALETTES], back[MAX_PALETTES];
    Palettes palettes = figure->chip->palettes;
    for (int32_t p = 0; p < palettes.count; p++) {
        all[p] = pen_of_palette(figure, p);
        all[p].style.colour = (uint8_t)p;
        palettes.sets[p] = pen_colours(&all[p]);
    }
    unsigned chosen = figure->values.pixels ? 1U << figure->palette : 0;
    const ColourSet rest =
        colours_in(&figure->picture) & ~(chosen ? palettes.sets[figure->palette] : 0);
    chosen |= rest ? palettes_for(&palettes, rest) : 0;
    const size_t count = (size_t)count_bits(chosen);
    for (size_t p = 0, i = 0; i < count; p++)
        if (chosen >> p & 1) {
            forth[i] = back[count - 1 - i] = all[p];
            i++;
        }
    Cover first = cover_new(figure), second = cover_new(figure);
    cover_in_turn(figure, &first, forth, count);
    if (count == 1 || figure->window)
        return first.entries;
    cover_in_turn(figure, &second, back, count);
    return second.entries.count < first.entries.count ? second.entries : first.entries;
}

ChipEntries cover_windows(const ChipFigure *figure, const Rect *boxes, size_t count)
{
    const Picture *whole = &figure->picture;
    uint8_t *taken = cover_new(figure).shown;
    ChipEntries entries = {0};
    for (size_t i = 0; i < count; i++) {
        const Rect box = rect_intersection(boxes[i], whole->box);
        Pixel *pixels = ARENA_NEW(figure->arena, Pixel, rect_area(box) + 1), *to = pixels;
        for (int32_t y = box.y; y < box.y + box.h; y++) {
            for (int32_t x = box.x; x < box.x + box.w; x++)
                *to++ = taken[offset_in(whole->box, x, y)]
                            ? PIXEL_CLEAR
                            : picture_row(whole, y - whole->box.y)[x - whole->box.x];
        }
        ChipFigure part = *figure;
        part.picture = (Picture){box, (size_t)box.w, pixels};
        if (!colours_in(&part.picture))
            continue;
        part.picture = picture_trimmed(&part.picture);
        part.window = &boxes[i];
        const ChipEntries stack = figure->chip->draw(&part);
        for (size_t e = 0; e < stack.count; e++)
            *LIST_ADD(figure->arena, &entries) = stack.items[e];
        for (int32_t y = box.y; stack.count && y < box.y + box.h; y++)
            memset(taken + offset_in(whole->box, box.x, y), true, (size_t)box.w);
    }
    return entries;
}

EntryBoxes silhouette_boxes(const ChipFigure *figure)
{
    const Rect box = figure->picture.box;
    uint8_t *pixels = ARENA_NEW(figure->arena, uint8_t, rect_area(box)), *to = pixels;
    for (int32_t y = 0; y < box.h; y++)
        for (int32_t x = 0; x < box.w; x++) {
            const Pixel pixel = picture_row(&figure->picture, y)[x];
            *to++ = (uint8_t)(pixel == PIXEL_CLEAR ? 0 : pixel + 1);
        }
    const Point size = entry_size(figure);
    const CutRule rule = {size.x, size.y, .flips = figure->chip->flips};
    const CutEntries cut = cut_layer(figure->arena, &rule, &(CutLayer){box.w, box.h, pixels});
    for (size_t i = 0; i < cut.count; i++)
        cut.entries[i] = rect_moved(cut.entries[i], box.x, box.y);
    return (EntryBoxes){cut.entries, cut.count, cut.count};
}

EntryBoxes grid_boxes(const ChipFigure *figure, Point corner)
{
    const Rect box = figure->picture.box;
    const Point size = entry_size(figure);
    const int32_t top = size.y ? box.y - (box.y - corner.y) % size.y : box.y;
    const int32_t height = size.y ? size.y : box.h;
    EntryBoxes boxes = {0};
    for (int32_t y = top; y < box.y + box.h; y += height)
        for (int32_t x = box.x - (box.x - corner.x) % size.x; x < box.x + box.w; x += size.x)
            *LIST_ADD(figure->arena, &boxes) = (Rect){x, y, size.x, height};
    return boxes;
}

void pack_row(const Picture *values, int32_t y, unsigned plane, unsigned bits, Buffer *out)
{
    const int32_t byte_dots = (int32_t)(8 / bits);
    for (int32_t left = 0; left < values->box.w; left += byte_dots) {
        unsigned byte = 0;
        for (int32_t x = left; x < left + byte_dots; x++)
            byte =
                byte << bits | ((unsigned)picture_row(values, y)[x] >> plane & ((1U << bits) - 1));
        buffer_u8(out, byte);
    }
}

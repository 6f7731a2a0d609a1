/*
 * Cuts a sheet into the boxes that a separator colour, here #, marks out. There are four styles:
 *
 *   ########      #aa#b      ..####.###.      ..#.##..
 *   #aa#bbb#      #aa#b      ..#aa#.#b#.      aa.b..cc
 *   ########      #aa#b      ..####.###.      aa.b..cc
 *   Allegro       LOVE       outlines         SFont
 *
 * In the first three, a box is a rectangle with the separator or the sheet's edge all round it. In
 * the last, the separator is only in the top row, above the gaps, and a glyph can overhang its box
 * into the half of each gap that is next to it.
 */
#include "base/limits.h"
#include "model/source.h"
#include "read/spec/reader.h"

#include <stdlib.h>
#include <string.h>

/* Each pixel starts as one of the first three. */
typedef enum BoxPixel { PIXEL_BLANK, PIXEL_DRAWN, PIXEL_SEPARATOR, PIXEL_TAKEN } BoxPixel;

typedef struct BoxedSheet {
    Work *work;
    const Sheet *sheet;
    uint8_t *pixels; /* a BoxPixel for each */
    RectList boxes;
    OverhangList overhangs; /* by the boxes' own numbers */
} BoxedSheet;

static uint8_t *pixel_at(const BoxedSheet *boxed, int32_t x, int32_t y)
{
    return &boxed->pixels[(size_t)y * (size_t)boxed->sheet->width + (size_t)x];
}

/* The sheet's edge bounds a box as the separator does. */
static bool is_bound(const BoxedSheet *boxed, int32_t x, int32_t y)
{
    return !rect_contains(sheet_bounds(boxed->sheet), (Rect){x, y, 1, 1}) ||
           *pixel_at(boxed, x, y) == PIXEL_SEPARATOR;
}

static bool is_separator(const Sheet *sheet, const KeyValue *key, uint32_t number)
{
    const Colour colour = sheet->colours.items[number];
    if (key->x == KEY_COLOUR)
        return colour_alpha(colour) && colour_rgb(colour) == (Colour)key->y;
    return key->x == KEY_INDEX ? sheet->indexed && number == (uint32_t)key->y
                               : number == sheet_at(sheet, 0, 0);
}

/* Returns how many rows it takes to hold every pixel of the separator. */
static int32_t sort_pixels(BoxedSheet *boxed, const KeyValue *key, const ColourRules *rules)
{
    const Sheet *sheet = boxed->sheet;
    int32_t rows = 0;
    uint8_t *next = boxed->pixels = ARENA_NEW(boxed->work->scratch, uint8_t, sheet_area(sheet));
    EACH_PIXEL (sheet_bounds(sheet), x, y) {
        const uint32_t number = sheet_at(sheet, x, y);
        *next = is_separator(sheet, key, number)        ? PIXEL_SEPARATOR
                : colour_is_clear(sheet, rules, number) ? PIXEL_BLANK
                                                        : PIXEL_DRAWN;
        rows = *next++ == PIXEL_SEPARATOR ? y + 1 : rows;
    }
    return rows;
}

/* ---- Boxes with the separator all round ---- */

/* Takes the area around `start`, if nothing is drawn in it and it is no rectangle, so no box. */
static void take_if_outside(const BoxedSheet *boxed, Point start, uint8_t *seen, uint32_t *queue)
{
    static const Point steps[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const int32_t width = boxed->sheet->width;
    queue[0] = (uint32_t)(start.y * width + start.x);
    if (is_bound(boxed, start.x, start.y) || !bit_claim(seen, queue[0]))
        return;
    size_t count = 1;
    Rect bounds = {0};
    bool is_blank = true;
    for (size_t i = 0; i < count; i++) {
        const Point at = {(int32_t)queue[i] % width, (int32_t)queue[i] / width};
        is_blank &= boxed->pixels[queue[i]] == PIXEL_BLANK;
        bounds = rect_union(bounds, (Rect){at.x, at.y, 1, 1});
        for (const Point *step = steps; step < steps + COUNT_OF(steps); step++) {
            const uint32_t next = (uint32_t)((at.y + step->y) * width + at.x + step->x);
            if (!is_bound(boxed, at.x + step->x, at.y + step->y) && bit_claim(seen, next))
                queue[count++] = next;
        }
    }
    for (size_t i = 0; is_blank && count < rect_area(bounds) && i < count; i++)
        boxed->pixels[queue[i]] = PIXEL_TAKEN;
}

/* Where each box has an outline of its own, the backdrop runs in between them from the edges. */
static void take_backdrop(const BoxedSheet *boxed)
{
    const Sheet *sheet = boxed->sheet;
    uint8_t *seen = ARENA_NEW(boxed->work->scratch, uint8_t, sheet_area(sheet) / 8 + 1);
    uint32_t *queue = ARENA_NEW(boxed->work->scratch, uint32_t, sheet_area(sheet));
    EACH_PIXEL (sheet_bounds(sheet), x, y)
        if (!x || !y || x == sheet->width - 1 || y == sheet->height - 1)
            take_if_outside(boxed, (Point){x, y}, seen, queue);
}

/* Its top row and its left column give a box's size, so its inside can have any colours. */
static Rect box_from(const BoxedSheet *boxed, int32_t x, int32_t y)
{
    Rect box = {x, y, 1, 1};
    while (!is_bound(boxed, x + box.w, y))
        box.w++;
    while (!is_bound(boxed, x, y + box.h))
        box.h++;
    return box;
}

static bool take_box(BoxedSheet *boxed, Rect box)
{
    const Rect sides[] = {{box.x, box.y - 1, box.w, 1},
                          {box.x - 1, box.y, 1, box.h},
                          {box.x + box.w, box.y, 1, box.h},
                          {box.x, box.y + box.h, box.w, 1}};
    for (const Rect *side = sides; side < sides + COUNT_OF(sides); side++) {
        EACH_PIXEL (*side, x, y) {
            if (is_bound(boxed, x, y))
                continue;
            work_error(boxed->work, place_in(boxed->sheet->path),
                       "the box of %dx%d at (%d,%d) is open at pixel (%d,%d)", box.w, box.h, box.x,
                       box.y, x, y);
            return work_hint(boxed->work,
                             "close it with the separator, and keep that colour off the box's own "
                             "edges; if the frames end before it, give \"count\"");
        }
    }
    for (int32_t y = box.y; y < box.y + box.h; y++)
        memset(pixel_at(boxed, box.x, y), PIXEL_TAKEN, (size_t)box.w);
    *LIST_ADD(boxed->work->scratch, &boxed->boxes) = box;
    return true;
}

static int by_left_edge(const void *left, const void *right)
{
    return ((const Rect *)left)->x - ((const Rect *)right)->x;
}

/*
 * Finds rows of boxes until it has as many as are `wanted`. The boxes of a row can differ in height
 * and stand on one line, so a row takes all that start above the bottom of each one in it.
 */
static bool find_boxes(BoxedSheet *boxed, size_t wanted)
{
    const Sheet *sheet = boxed->sheet;
    RectList *boxes = &boxed->boxes;
    take_backdrop(boxed);
    for (int32_t y = 0; y < sheet->height && boxes->count < wanted;) {
        const size_t first = boxes->count;
        for (int32_t bottom = sheet->height; y < bottom; y++) {
            for (int32_t x = 0; x < sheet->width; x++) {
                if (*pixel_at(boxed, x, y) >= PIXEL_SEPARATOR)
                    continue;
                const Rect box = box_from(boxed, x, y);
                if (!take_box(boxed, box))
                    return false;
                bottom = min32(bottom, box.y + box.h);
            }
        }
        if (boxes->count > first)
            qsort(boxes->items + first, boxes->count - first, sizeof(Rect), by_left_edge);
    }
    return true;
}

/* ---- Marks in the top row ---- */

/* How far the drawing reaches from column `edge`, in steps of 1 or -1, up to `most` columns. */
static int32_t reach_from(const BoxedSheet *boxed, int32_t edge, int32_t step, int32_t most)
{
    for (; most; most--)
        for (int32_t y = 1; y < boxed->sheet->height; y++)
            if (*pixel_at(boxed, edge + step * most, y) == PIXEL_DRAWN)
                return most;
    return 0;
}

static void find_overhangs(BoxedSheet *boxed)
{
    const Rect *boxes = boxed->boxes.items;
    for (size_t i = 0, count = boxed->boxes.count; i < count; i++) {
        const int32_t start = boxes[i].x, end = start + boxes[i].w;
        const int32_t before = i ? (start - boxes[i - 1].x - boxes[i - 1].w + 1) / 2 : start;
        const int32_t after =
            i + 1 < count ? (boxes[i + 1].x - end) / 2 : boxed->sheet->width - end;
        const Overhang overhang = {i, reach_from(boxed, start, -1, before),
                                   reach_from(boxed, end - 1, 1, after)};
        if (overhang.left || overhang.right)
            *LIST_ADD(boxed->work->scratch, &boxed->overhangs) = overhang;
    }
}

/* The row of marks is no part of the frames, unless something is drawn in it. */
static bool find_marked_boxes(BoxedSheet *boxed)
{
    const Sheet *sheet = boxed->sheet;
    const uint8_t *drawn = memchr(boxed->pixels, PIXEL_DRAWN, (size_t)sheet->width);
    const int32_t top = !drawn;
    for (int32_t x = 0; x < sheet->width; x++)
        if (!is_bound(boxed, x, 0) && is_bound(boxed, x - 1, 0))
            *LIST_ADD(boxed->work->scratch, &boxed->boxes) =
                (Rect){x, top, box_from(boxed, x, 0).w, sheet->height - top};
    find_overhangs(boxed);
    if (!drawn || !boxed->overhangs.count)
        return true;
    const int32_t x = (int32_t)(drawn - boxed->pixels);
    work_error(boxed->work, place_in(sheet->path),
               "pixel (%d,0) is in the row of marks, and its #%06x is not clear", x,
               colour_rgb(sheet_colour_at(sheet, x, 0)));
    return work_hint(boxed->work,
                     "clear it; or if that is the backdrop, give it as \"transparent\"");
}

void add_overhangs(const SpriteSpec *spec, Sprite *sprite)
{
    LIST_EACH (const Overhang, overhang, spec->overhangs) {
        Frame *frame = &sprite->frames.items[overhang->frame];
        const int32_t pixel = frame->region.sheet->drawn_pixel.x;
        const int32_t left = overhang->left * pixel, both = left + overhang->right * pixel;
        frame->box.x -= left;
        frame->box.w += both;
        frame->region.rect.x -= left;
        frame->region.rect.w += both;
    }
}

/* ---- The sheet ---- */

static bool find_frames(BoxedSheet *boxed, const SpriteSpec *spec, const Sprite *sprite)
{
    Work *work = boxed->work;
    const Sheet *sheet = boxed->sheet;
    const KeyValue *key = spec->settings.of[SPEC_SEPARATOR];
    Point side;
    if (mask_is_in_sheet(spec->settings.of[SPEC_MASK], &side)) {
        work_error(work, key->json.place, "\"separator\" doesn't go with a mask in the same sheet");
        return work_hint(work, "give a grid or \"rects\" in its place");
    }
    const size_t wanted = frames_wanted(spec, sprite, MAX_FRAMES + 1);
    const int32_t rows = sort_pixels(boxed, key, &sprite->rules);
    if (!wanted)
        return true;
    if (!(rows == 1 && sheet->height > 1 ? find_marked_boxes(boxed) : find_boxes(boxed, wanted)))
        return false;
    if (boxed->boxes.count && !rect_equals(boxed->boxes.items[0], sheet_bounds(sheet)))
        return true;
    work_error(work, key->json.place,
               rows ? "the separator boxes nothing in %s" : "no pixel of %s is the separator",
               sheet->path);
    return work_hint(work,
                     "name the colour around the frames, and have all else between them clear; "
                     "the top left corner is #%06x",
                     colour_rgb(sheet_colour_at(sheet, 0, 0)));
}

bool cut_boxes(SpecReader *reader, SpriteSpec *spec, const Sprite *sprite, const Sheet *sheet,
               RectList *frames)
{
    Work *work = reader->work;
    BoxedSheet boxed = {.work = work, .sheet = sheet};
    bool valid = find_frames(&boxed, spec, sprite);
    const size_t count = frames_wanted(spec, sprite, boxed.boxes.count);
    valid = valid && count_frames(reader, count, place_in(sheet->path));
    LIST_EACH (const Rect, box, boxed.boxes)
        if (valid && frames->count < count)
            *LIST_ADD(work->arena, frames) = *box;
    LIST_EACH (const Overhang, found, boxed.overhangs)
        if (valid && found->frame < count)
            *LIST_ADD(work->arena, &spec->overhangs) =
                (Overhang){sprite->frames.count + found->frame, found->left, found->right};
    arena_clear(work->scratch);
    return valid;
}

/*
 * The C64. A block is 21 rows of 3 bytes: 24 hires bits, or 12 multicolour pairs, in which
 *
 *   01 is $D025 | 10 is the entry's own colour | 11 is $D026
 *
 * A dot is the screen pixels that one value takes: two across in multicolour, and twice as many
 * when expanded. A figure is tried with a base of each kind of dot. Take a figure whose
 * red, brown and pink come in pairs, with a thin black outline. In hires it takes four entries,
 * one for each colour. With a multicolour base it takes two: black doesn't fall on the dots, so it
 * goes in front as a hires overlay, which hides whatever the base has beneath it.
 */
#include "hardware/chip.h"
#include "machines/c64/c64.h"

enum { WIDTH = 24, HEIGHT = 21, COLOURS = 16, ALL_FLAGS = 7, MAX_DOT_X = 4, MAX_DOT_Y = 2 };

static Pen pen_for(const uint8_t shared[2], uint8_t own, unsigned flags, Point phase)
{
    const Point scale = {flags & SPR_ENTRY_EXPAND_X ? 2 : 1, flags & SPR_ENTRY_EXPAND_Y ? 2 : 1};
    const Point size = {WIDTH * scale.x, HEIGHT * scale.y};
    const bool multicolour = flags & SPR_ENTRY_MULTICOLOUR;
    Pen pen = multicolour ? pen_new(size, (uint8_t[]){shared[0], own, shared[1]}, 3)
                          : pen_new(size, &own, 1);
    pen.style = (EntryStyle){.flags = (uint8_t)flags, .colour = own % COLOURS};
    pen.dot = (Point){scale.x * (multicolour ? 2 : 1), scale.y};
    pen.phase = phase;
    return pen;
}

/* The colours that can lie on these dots, once all the others are drawn in front. */
static ColourSet base_colours(const Picture *picture, Point dot, Point phase, ColourSet base)
{
    const Rect box = picture->box;
    while (base) {
        int32_t clashes[COLOURS] = {0}, worst = 0;
        ColourSet on_edge = 0;
        for (int32_t y = box.y - phase.y; y < box.y + box.h; y += dot.y)
            for (int32_t x = box.x - phase.x; x < box.x + box.w; x += dot.x) {
                const Picture part =
                    picture_part(picture, rect_intersection((Rect){x, y, dot.x, dot.y}, box));
                const ColourSet here = colours_in(&part) & base;
                if (here && (part.box.w < dot.x || part.box.h < dot.y || !picture_is_solid(&part)))
                    on_edge |= here;
                for (unsigned c = 0; here & (here - 1) && c < COLOURS; c++)
                    clashes[c] += (int32_t)(here >> c & 1);
            }
        for (int32_t c = 1; c < COLOURS; c++)
            worst = clashes[c] > clashes[worst] ? c : worst;
        if (!on_edge && !clashes[worst])
            break;
        base &= on_edge ? ~on_edge : ~colour_bit((unsigned)worst);
    }
    return base;
}

/* The two that save the most layers, among the colours that come in pairs. */
static void choose_colours(const ChipSurvey *survey)
{
    int32_t saved[COLOURS][COLOURS] = {{0}}, most = 0;
    for (uint32_t f = 0; f < survey->model->frame_count; f++) {
        const Picture *figure = &survey->figures[f];
        const ColourSet all = colours_in(figure);
        const ColourSet even = base_colours(figure, (Point){2, 1}, (Point){0, 0}, all);
        const ColourSet odd = base_colours(figure, (Point){2, 1}, (Point){1, 0}, all);
        const ColourSet base = count_bits(odd) > count_bits(even) ? odd : even;
        for (unsigned a = 0; base && a < COLOURS; a++)
            for (unsigned b = a + 1; b < COLOURS; b++)
                saved[a][b] +=
                    count_bits(base) - max32(count_bits(base & ~colour_bit(a) & ~colour_bit(b)), 1);
    }
    for (unsigned a = 0; a < COLOURS; a++)
        for (unsigned b = a + 1; b < COLOURS; b++)
            if (saved[a][b] > most) {
                most = saved[a][b];
                survey->setup->colours[0] = (uint8_t)a;
                survey->setup->colours[1] = (uint8_t)b;
            }
}

/* Whether a pen's dots can have its phase, and its entries fill any window. */
static bool suits(const ChipFigure *figure, const Pen *pen)
{
    const Rect *window = figure->window, box = figure->picture.box;
    if (!window)
        return pen->phase.x < pen->dot.x && pen->phase.y < pen->dot.y;
    return window->w == pen->size.x && window->h == pen->size.y &&
           (box.x - window->x) % pen->dot.x == pen->phase.x &&
           (box.y - window->y) % pen->dot.y == pen->phase.y;
}

typedef struct BaseSearch {
    const ChipFigure *figure;
    ColourSet colours;
    Cover overlays[COLOURS]; /* each colour alone in hires, made when it is first needed */
    ChipEntries best;
} BaseSearch;

static void add_overlay(BaseSearch *search, Cover *cover, uint8_t colour)
{
    const ChipFigure *figure = search->figure;
    Cover *overlay = &search->overlays[colour];
    if (!overlay->shown) {
        const Pen pen = pen_for(NULL, colour, 0, (Point){0});
        *overlay = cover_new(figure);
        cover_with(figure, overlay, &pen, colour_bit(colour));
    }
    for (size_t i = 0; i < overlay->entries.count; i++)
        *LIST_ADD(figure->arena, &cover->entries) = overlay->entries.items[i];
    for (size_t i = 0; i < (size_t)figure->picture.box.w * (size_t)figure->picture.box.h; i++)
        cover->shown[i] |= overlay->shown[i];
}

/* Whether its palette says so. Each value then keeps its register, even where hires would do. */
static bool is_multicolour(const ChipFigure *figure)
{
    return figure->own_colour != SPR_UNSET;
}

static void try_base(BaseSearch *search, unsigned flags, Point phase)
{
    const ChipFigure *figure = search->figure;
    const uint8_t *shared = figure->setup->colours;
    const bool multicolour = flags & SPR_ENTRY_MULTICOLOUR;
    const Pen plain = pen_for(shared, multicolour ? figure->own_colour : SPR_UNSET, flags, phase);
    if (!suits(figure, &plain))
        return;
    const ColourSet base =
        flags ? base_colours(&figure->picture, plain.dot, phase, search->colours) : 0;
    const ColourSet front = search->colours & ~base, own = base & ~pen_colours(&plain);
    const bool stretched = flags & (SPR_ENTRY_EXPAND_X | SPR_ENTRY_EXPAND_Y);
    const bool gains = multicolour && !is_multicolour(figure) ? base != own && count_bits(base) > 1
                                                              : !flags || base;
    const int32_t least = count_bits(front) + max32(count_bits(own), 1);
    if (!gains || (figure->window && stretched && front) ||
        (search->best.count && (size_t)least >= search->best.count))
        return;
    Cover cover = cover_new(figure);
    Pen pens[COLOURS] = {plain};
    size_t count = 0;
    for (unsigned colour = 0; colour < COLOURS; colour++) {
        if (front & colour_bit(colour))
            add_overlay(search, &cover, (uint8_t)colour);
        if (own & colour_bit(colour))
            pens[count++] = pen_for(shared, (uint8_t)colour, flags, phase);
    }
    cover_in_turn(figure, &cover, pens, count ? count : 1);
    if (!search->best.count || cover.entries.count < search->best.count)
        search->best = cover.entries;
}

/* Plain hires comes first, and so wins a tie. */
static void try_bases(BaseSearch *search, unsigned needed_flags)
{
    for (unsigned flags = 0; flags <= ALL_FLAGS; flags++)
        for (int32_t y = 0; !(needed_flags & ~flags) && y < MAX_DOT_Y; y++)
            for (int32_t x = 0; x < MAX_DOT_X; x++)
                try_base(search, flags, (Point){x, y});
}

static ChipEntries draw(const ChipFigure *figure)
{
    BaseSearch search = {figure, .colours = colours_in(&figure->picture)};
    if (is_multicolour(figure))
        try_bases(&search, SPR_ENTRY_MULTICOLOUR);
    if (!search.best.count)
        try_bases(&search, 0);
    return search.best;
}

/* ---- Art in wide pixels ---- */

/* How many pairs have two values, if they start `phase` before the box; and the first of them. */
static int32_t count_broken_pairs(const Picture *values, int32_t phase, Point *first)
{
    const Rect box = values->box;
    int32_t count = 0;
    for (int32_t y = box.y; y < box.y + box.h; y++)
        for (int32_t x = box.x - phase; x < box.x + box.w; x += 2) {
            const Pixel left = picture_at(values, (Point){x, y});
            if (left != picture_at(values, (Point){x + 1, y}) && !count++)
                *first = (Point){x + (left == PIXEL_CLEAR), y};
        }
    return count;
}

/* A frame that has only its own colour can be hires. */
static bool check_pairs(Work *work, const ChipFigure *figure, const Sprite *sprite, uint32_t frame)
{
    Point even, odd;
    const int32_t if_even = count_broken_pairs(&figure->values, 0, &even);
    const int32_t if_odd = count_broken_pairs(&figure->values, 1, &odd);
    if (!if_even || !if_odd || colours_in(&figure->picture) == colour_bit(figure->own_colour))
        return true;
    work_error(work, frame_place(work, sprite, frame, if_even <= if_odd ? &even : &odd),
               "its palette is multicolour, but this pixel is not one of a pair");
    return work_hint(work, "fix the pixel; or if each stands for two, give --pixel-size 2x1");
}

/* A frame of 12x21 is a multicolour sprite as its editor has it, or half of a hires one. */
static bool check_pixels(Work *work, const ChipFigure *figure, const Sprite *sprite,
                         uint32_t number)
{
    const Frame *frame = &sprite->frames.items[number];
    const Point size = {frame->box.w - 2 * frame->outline, frame->box.h - 2 * frame->outline};
    if (sprite->has_pixel_size || frame->stretch.x > 1 || size.x % WIDTH != WIDTH / 2 ||
        size.y % HEIGHT)
        return !is_multicolour(figure) || check_pairs(work, figure, sprite, number);
    work_error(work, frame_place(work, sprite, number, NULL),
               "%dx%d may be multicolour art, whose pixels are two wide", size.x, size.y);
    return work_hint(work,
                     "if it is, give --pixel-size 2x1; if they are the screen's, --pixel-size 1");
}

static void pack(const ChipEntry *entry, Buffer *out)
{
    for (int32_t y = 0; y < HEIGHT; y++)
        pack_row(&entry->values, y, 0, entry->style.flags & SPR_ENTRY_MULTICOLOUR ? 2 : 1, out);
}

static const Chip chip = {.name = "the C64",
                          .size = {WIDTH, HEIGHT},
                          .stretch = 2,
                          .line_channels = 8,
                          .colours = COLOURS,
                          .palettes = {.count = 1, .colours = 2},
                          .choose_colours = choose_colours,
                          .unshared = (1U << COLOURS) - 1,
                          .check_pixels = check_pixels,
                          .draw = draw,
                          .pack = pack,
                          .decoder = &c64_decoder};

const Format c64_hardware = {
    .name = "hardware", .blitter = &entry_decoder, .place = place_entries, .chip = &chip};

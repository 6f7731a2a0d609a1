/* A spec's "mask" and "outline": a silhouette that is not simply the art's own. */
#include "model/source.h"
#include "read/spec/reader.h"

/* The words of "mask-solid", in their order. */
typedef enum MaskSide { SIDE_UNSAID = -1, SIDE_LIGHT, SIDE_DARK, SIDE_OPAQUE } MaskSide;

/* What a pixel of a mask says. The last two are errors, if a frame has them. */
typedef enum MaskPixel { NOT_SOLID, SOLID, PARTLY_CLEAR, THIRD_COLOUR } MaskPixel;

typedef struct Mask {
    const Sheet *sheet;
    RectList parts;   /* of the sheet that are the mask */
    const char *name; /* for errors */
    Place place;
    MaskSide side;
    uint32_t alpha_threshold;
    size_t clear, opaque; /* counts of pixels */
    /* Its own two colours, the commoner first, and their counts. The second count can be 0. */
    Colour colours[2];
    size_t counts[2];
    bool has_more; /* than those two */
} Mask;

static bool is_clear_in_mask(const Mask *mask, Colour colour)
{
    return !colour_alpha(colour) || colour_alpha(colour) < mask->alpha_threshold;
}

/* Alike to the eye, as the many blacks of a mask that was once a JPEG are. */
static bool is_near(Colour a, Colour b)
{
    enum { MOST_STEPS = 16 };
    return colour_steps(a, b) <= MOST_STEPS;
}

/* Whether `a` is plainly the lighter: in every channel, or by an eighth of the range. */
static bool is_lighter(Colour a, Colour b)
{
    bool in_all = true;
    for (int shift = 0; shift < 24; shift += 8)
        in_all &= (a >> shift & 0xFF) >= (b >> shift & 0xFF);
    return in_all || colour_lightness(a) >= colour_lightness(b) + colour_lightness(0x202020);
}

static void survey_mask(Arena *scratch, Mask *mask)
{
    const Sheet *sheet = mask->sheet;
    const Colour *colours = sheet->colours.items;
    size_t *counts = ARENA_NEW(scratch, size_t, sheet->colours.count);
    LIST_EACH (const Rect, part, mask->parts)
        EACH_PIXEL (*part, x, y)
            counts[sheet_at(sheet, x, y)]++;
    for (size_t i = 0; i < sheet->colours.count; i++) {
        *(is_clear_in_mask(mask, colours[i]) ? &mask->clear : &mask->opaque) += counts[i];
        counts[i] = is_clear_in_mask(mask, colours[i]) ? 0 : counts[i];
        if (counts[i] > mask->counts[0]) {
            mask->counts[0] = counts[i];
            mask->colours[0] = mask->colours[1] = colour_rgb(colours[i]);
        }
    }
    /* The second is the commonest that is unlike the first; failing that, one that differs. */
    bool unlike = false;
    for (size_t i = 0; i < sheet->colours.count; i++) {
        const Colour rgb = colour_rgb(colours[i]);
        const bool is_unlike = !is_near(rgb, mask->colours[0]);
        if (!counts[i] || rgb == mask->colours[0])
            continue;
        mask->has_more |= mask->counts[1] && rgb != mask->colours[1];
        if (is_unlike != unlike ? is_unlike : counts[i] > mask->counts[1]) {
            unlike = is_unlike;
            mask->counts[1] = counts[i];
            mask->colours[1] = rgb;
        }
    }
}

/* With no "mask-solid", clear pixels must be what draws the shape, and not a few strays. */
static bool shape_is_in_alpha(Work *work, const Mask *mask)
{
    const bool are_strays = mask->counts[1] && (mask->clear * 8 < mask->opaque ||
                                                (!mask->has_more && mask->clear < mask->counts[1]));
    if (mask->clear && !are_strays)
        return true;
    work_error(work, mask->place, "%s has %s, and masks are drawn both ways round", mask->name,
               mask->clear ? "few clear pixels" : "no clear pixel");
    return work_hint(work, "say which pixels are solid with \"mask-solid\": %s",
                     mask->counts[1] ? "\"light\", \"dark\" or \"opaque\"" : "\"opaque\"");
}

static bool shape_is_in_colours(Work *work, const Mask *mask)
{
    const Colour first = mask->colours[0], second = mask->colours[1];
    if (mask->counts[1]) {
        /* Two that are nearly alike may be one with noise, unless they are all that there is. */
        const bool are_two = !is_near(first, second) || !(mask->clear || mask->has_more);
        if (are_two && (is_lighter(first, second) || is_lighter(second, first)))
            return true;
        work_error(work, mask->place, "%s has #%06x and #%06x, and neither is plainly the lighter",
                   mask->name, first, second);
        return work_hint(work, "paint the mask in black and white");
    }
    /* A lone colour can't be compared. It serves if it is plainly as light or dark as was asked. */
    const bool is_dark = colour_lightness(first) < colour_lightness(0x808080);
    if (is_dark == (mask->side == SIDE_DARK) &&
        (mask->clear || is_near(first, is_dark ? 0 : 0xFFFFFF)))
        return true;
    work_error(work, mask->place, "%s has only the colour #%06x, so no pixel is the %s one",
               mask->name, first, mask->side == SIDE_DARK ? "darker" : "lighter");
    return work_hint(work, "paint it in two colours, or set \"mask-solid\" to \"opaque\"");
}

static MaskPixel mask_pixel_of(const Mask *mask, Colour colour)
{
    if (is_clear_in_mask(mask, colour))
        return NOT_SOLID;
    if (colour_alpha(colour) < 255 && !mask->alpha_threshold)
        return PARTLY_CLEAR;
    if (mask->side == SIDE_UNSAID || mask->side == SIDE_OPAQUE || !mask->counts[1])
        return SOLID;
    const Colour rgb = colour_rgb(colour), first = mask->colours[0], second = mask->colours[1];
    const bool is_first = rgb == first || (is_near(rgb, first) && !is_near(rgb, second));
    const bool is_second = rgb == second || (is_near(rgb, second) && !is_near(rgb, first));
    if (!is_first && !is_second)
        return THIRD_COLOUR;
    const bool is_light = is_first == is_lighter(first, second);
    return is_light == (mask->side == SIDE_LIGHT) ? SOLID : NOT_SOLID;
}

/* Finds the mask's colours, and reports a mask whose shape is in doubt. */
static bool judge_mask(Work *work, Mask *mask)
{
    survey_mask(work->scratch, mask);
    arena_clear(work->scratch);
    if (!mask->opaque) {
        work_error(work, mask->place, "%s is all clear, so it would hide the art", mask->name);
        return work_hint(work, "paint the pixels that are solid");
    }
    return mask->side == SIDE_UNSAID ? shape_is_in_alpha(work, mask)
                                     : mask->side == SIDE_OPAQUE || shape_is_in_colours(work, mask);
}

/* A MaskPixel for each pixel of the sheet, after `lead` spare bytes. */
static const uint8_t *mask_pixels(Arena *arena, const Mask *mask, size_t lead)
{
    const Sheet *sheet = mask->sheet;
    uint8_t *by_colour = ARENA_NEW(arena, uint8_t, sheet->colours.count);
    for (size_t i = 0; i < sheet->colours.count; i++)
        by_colour[i] = (uint8_t)mask_pixel_of(mask, sheet->colours.items[i]);
    uint8_t *all = ARENA_NEW(arena, uint8_t, lead + sheet_area(sheet)) + lead, *next = all;
    EACH_PIXEL (sheet_bounds(sheet), x, y)
        *next++ = by_colour[sheet_at(sheet, x, y)];
    return all;
}

/*
 * All the sprites of an atlas can share one mask's pixels, so they are worked out once. Returns
 * where they are kept; `is_new` says that the caller must fill that in.
 */
static const uint8_t **shared_pixels(SpecReader *reader, const Mask *mask, bool *is_new)
{
    Arena *arena = reader->work->arena;
    const char *key =
        arena_printf(arena, "%p %d %u %x %x %d", (const void *)mask->sheet, mask->side,
                     mask->alpha_threshold, mask->colours[0], mask->colours[1], mask->opaque > 0);
    reader->solid_by_mask.arena = arena;
    const size_t index = table_put(&reader->solid_by_mask, key, reader->solids.count);
    *is_new = index == reader->solids.count;
    return *is_new ? LIST_ADD(arena, &reader->solids) : &reader->solids.items[index];
}

/* Pixels outside the frames, such as the lines of a grid, can be anything. */
static bool frame_is_decided(Work *work, const Sheet *mask, const SheetRegion *region, Point offset,
                             size_t number)
{
    EACH_PIXEL (region->rect, x, y) {
        const uint8_t kind = region->solid[(size_t)y * (size_t)mask->width + (size_t)x];
        if (kind <= SOLID)
            continue;
        const Colour colour = sheet_colour_at(mask, x + offset.x, y + offset.y);
        const Point at = sheet_as_drawn(mask, (Point){x + offset.x, y + offset.y});
        const Place place = place_pixel(work->arena, mask->path, number, at.x, at.y);
        if (kind == THIRD_COLOUR) {
            work_error(work, place, "#%06x is a third colour in a mask of light and dark",
                       colour_rgb(colour));
            return work_hint(work, "paint the mask in two colours");
        }
        return refuse_partial_alpha(work, place, colour);
    }
    return true;
}

static void read_mask_file(SpecReader *reader, const SpriteSpec *spec, Sprite *sprite, Mask mask)
{
    Work *work = reader->work;
    const Art *art = &reader->art.items[spec->mask];
    mask.sheet = art->sheet;
    mask.name = art->path;
    if (!art->loaded && !*path_ending(art->path)) {
        work_error(work, mask.place, "\"%s\" is no side, so it was taken for a file",
                   spec->settings.of[SPEC_MASK]->text);
        work_hint(work, "the sides are left, right, above and below");
    }
    if (!art->loaded)
        return;
    Frame *frames = sprite->frames.items;
    const Sheet *sheet = frames->region.sheet;
    bool has_one_sheet = spec->art.count == 1;
    for (size_t f = 0; f < sprite->frames.count; f++)
        has_one_sheet &= frames[f].region.sheet == sheet;
    if (!mask.sheet || !has_one_sheet) {
        work_error(work, mask.place, "a mask is one still image, for a sprite that has one sheet");
        work_hint(work, "export the frames as one PNG, and the mask as another");
        return;
    }
    const Point drawn = sheet_as_drawn(sheet, (Point){sheet->width, sheet->height});
    if (mask.sheet->width == drawn.x && mask.sheet->height == drawn.y)
        mask.sheet = sheet_stretched(work, art->sheet, sheet->drawn_pixel);
    if (mask.sheet->width != sheet->width || mask.sheet->height != sheet->height) {
        work_error(work, mask.place, "%s is %dx%d, but %s is %dx%d", mask.sheet->path,
                   mask.sheet->width, mask.sheet->height, sheet->path, drawn.x, drawn.y);
        work_hint(work, "make the mask %dx%d", drawn.x, drawn.y);
        return;
    }
    *LIST_ADD(work->arena, &mask.parts) = sheet_bounds(sheet);
    bool is_new;
    const uint8_t **solid = shared_pixels(reader, &mask, &is_new);
    if (is_new)
        *solid = judge_mask(work, &mask) ? mask_pixels(work->arena, &mask, 0) : NULL;
    for (size_t f = 0; *solid && f < sprite->frames.count; f++) {
        frames[f].region.solid = *solid;
        if (!frame_is_decided(work, mask.sheet, &frames[f].region, (Point){0, 0}, f))
            return;
    }
}

/* ---- Masks in the sprite's own sheet ---- */

Point mask_offset(const Settings *settings, Point size)
{
    Point side;
    if (!mask_is_in_sheet(settings->of[SPEC_MASK], &side))
        return side;
    if (!side.x && !side.y)
        return setting_pair(settings, SPEC_MASK, side);
    const Point spacing = settings->of[SPEC_RECTS]
                              ? (Point){0, 0}
                              : setting_pair(settings, SPEC_SPACING, (Point){0, 0});
    return (Point){side.x * (size.x + spacing.x), side.y * (size.y + spacing.y)};
}

/* The spec counts pixels as they were drawn, which may have been wide or tall. */
static Rect mask_of(const Settings *settings, const SheetRegion *region)
{
    const Rect rect = region->rect;
    const Point offset =
        mask_offset(settings, sheet_as_drawn(region->sheet, (Point){rect.w, rect.h}));
    const Point by = region->sheet->drawn_pixel;
    return rect_moved(rect, offset.x * by.x, offset.y * by.y);
}

/* The mask has a part for each of the sprite's frames from `first` on. */
static bool masks_are_in_place(Work *work, const Mask *mask, const Sprite *sprite, size_t first)
{
    const Sheet *sheet = mask->sheet;
    const size_t width = (size_t)sheet->width;
    bool *in_frame = ARENA_NEW(work->scratch, bool, sheet_area(sheet));
    for (size_t i = 0; i < mask->parts.count; i++)
        EACH_PIXEL (sprite->frames.items[first + i].region.rect, x, y)
            in_frame[(size_t)y * width + (size_t)x] = true;
    for (size_t i = 0; i < mask->parts.count; i++) {
        const Rect part = mask->parts.items[i];
        const bool is_inside = rect_is_empty(part) || rect_contains(sheet_bounds(sheet), part);
        bool overlaps = false;
        EACH_PIXEL (is_inside ? part : (Rect){0}, x, y)
            overlaps |= in_frame[(size_t)y * width + (size_t)x];
        if (is_inside && !overlaps)
            continue;
        const Point at = sheet_as_drawn(sheet, (Point){part.x, part.y});
        work_error(work, mask->place, "the mask of frame %zu, at (%d,%d), %s %s", first + i, at.x,
                   at.y, is_inside ? "lies over a frame in" : "reaches outside", sheet->path);
        return work_hint(work, "correct \"mask\", or list only the frames in \"rects\"");
    }
    return true;
}

static bool read_masks_in_sheet(SpecReader *reader, Mask *mask, Sprite *sprite, size_t first)
{
    Work *work = reader->work;
    const Sheet *sheet = mask->sheet;
    mask->name = arena_printf(work->arena, "the mask in %s", sheet->path);
    if (!masks_are_in_place(work, mask, sprite, first) || !judge_mask(work, mask))
        return false;
    bool is_new;
    const uint8_t **solid = shared_pixels(reader, mask, &is_new);
    /* Each frame sees the flags moved by its offset, so there must be room before them. */
    if (is_new)
        *solid = mask_pixels(work->arena, mask, sheet_area(sheet));
    for (size_t i = 0; i < mask->parts.count; i++) {
        SheetRegion *region = &sprite->frames.items[first + i].region;
        const Rect part = mask->parts.items[i];
        const Point offset = {part.x - region->rect.x, part.y - region->rect.y};
        if (rect_is_empty(part))
            continue;
        region->solid = *solid + ((ptrdiff_t)offset.y * sheet->width + offset.x);
        if (!frame_is_decided(work, sheet, region, offset, first + i))
            return false;
    }
    return true;
}

static void read_mask(SpecReader *reader, const SpriteSpec *spec, Sprite *sprite)
{
    const Settings *settings = &spec->settings;
    const Mask given = {.place = settings->of[SPEC_MASK]->json.place,
                        .side = (MaskSide)setting(settings, SPEC_MASK_SOLID, SIDE_UNSAID),
                        .alpha_threshold = sprite->rules.alpha_threshold};
    Point side;
    if (!mask_is_in_sheet(settings->of[SPEC_MASK], &side)) {
        read_mask_file(reader, spec, sprite, given);
        return;
    }
    const Frame *frames = sprite->frames.items;
    for (size_t first = 0, end = 0; first < sprite->frames.count; first = end) {
        Mask mask = given;
        mask.sheet = frames[first].region.sheet;
        for (; end < sprite->frames.count && frames[end].region.sheet == mask.sheet; end++)
            *LIST_ADD(reader->work->arena, &mask.parts) = mask_of(settings, &frames[end].region);
        if (!read_masks_in_sheet(reader, &mask, sprite, first))
            return;
    }
}

/* ---- Outlines ---- */

/* One pixel of the colour, so that it gets an index as any other does. */
static Sheet *fill_sheet(Work *work, const KeyValue *given, const Sprite *sprite)
{
    Colour colour = 0;
    if (given && !colour_from_text(given->text, &colour))
        json_expected(work, given->json, "\"#rrggbb\"");
    return sheet_of_colour(work, arena_printf(work->arena, "the outline of %s", sprite->name),
                           colour);
}

void read_silhouette(SpecReader *reader, const SpriteSpec *spec, Sprite *sprite)
{
    const int32_t outline = setting(&spec->settings, SPEC_OUTLINE, 0);
    if (sprite->composite || (!spec->settings.of[SPEC_MASK] && !outline))
        return;
    if (spec->settings.of[SPEC_MASK]) {
        read_mask(reader, spec, sprite);
        /* A mask that has failed would still say what is clear, so no backdrop is asked about. */
        if (!sprite->frames.items->region.solid && sprite->rules.key_kind == KEY_UNSAID)
            sprite->rules.key_kind = KEY_NONE;
    }
    Sheet *fill = fill_sheet(reader->work, spec->settings.of[SPEC_OUTLINE_COLOUR], sprite);
    LIST_EACH (Frame, frame, sprite->frames) {
        const Rect box = frame->box;
        frame->box =
            (Rect){box.x - outline, box.y - outline, box.w + 2 * outline, box.h + 2 * outline};
        frame->region.offset =
            (Point){frame->region.offset.x + outline, frame->region.offset.y + outline};
        frame->outline = outline;
        frame->fill = (SheetRegion){.sheet = fill, .rect = {0, 0, 1, 1}};
    }
}

#include "model/source.h"

#include "model/gamut.h"
#include "model/key.h"

#include <stdlib.h>

static bool same_rules(const ColourRules *a, const ColourRules *b)
{
    return a->key_kind == b->key_kind && a->key == b->key &&
           a->alpha_threshold == b->alpha_threshold && a->hides_zero == b->hides_zero &&
           a->needs_transparent == b->needs_transparent && a->nearest == b->nearest &&
           a->forbids_nearest == b->forbids_nearest && a->stays_exact == b->stays_exact &&
           a->is_boxed == b->is_boxed && a->is_unshown == b->is_unshown &&
           a->palette.by_index == b->palette.by_index && a->palette.number == b->palette.number &&
           a->on_sprite_chip == b->on_sprite_chip && a->recolouring == b->recolouring;
}

static ColourSource *source_for(Arena *arena, Model *model, Sheet *sheet, const ColourRules *rules)
{
    /* Each variant has rules of its own, so it can only match the one that was added last. */
    for (size_t i = rules->recolouring && sheet->sources.count ? sheet->sources.count - 1 : 0;
         i < sheet->sources.count; i++)
        if (same_rules(&sheet->sources.items[i]->rules, rules))
            return sheet->sources.items[i];
    ColourSource *source = ARENA_NEW(arena, ColourSource, 1);
    *source = (ColourSource){.sheet = sheet, .rules = *rules, .own_transparent = -1};
    *LIST_ADD(arena, &sheet->sources) = source;
    *LIST_ADD(arena, &model->sources) = source;
    return source;
}

static int compare_numbers(const void *a, const void *b)
{
    const uint32_t first = *(const uint32_t *)a, second = *(const uint32_t *)b;
    return (first > second) - (first < second);
}

uint32_t source_number_of(const ColourSource *source, uint32_t sheet_number)
{
    const uint32_t *found = bsearch(&sheet_number, source->sheet_numbers, source->count,
                                    sizeof sheet_number, compare_numbers);
    return (uint32_t)(found - source->sheet_numbers);
}

/* Keeps a source's memory in step with its own pixels, however many colours the sheet has. */
static void list_colours(Work *work, ColourSource *source)
{
    const Sheet *sheet = source->sheet;
    source->colours = sheet->colours.items;
    source->count = sheet->colours.count;
    size_t area = 0;
    LIST_EACH (const SourceFrame, frame, source->frames)
        area += rect_area(frame->rect);
    if (sheet->narrow || area >= source->count)
        return;
    uint32_t *numbers = ARENA_NEW(work->scratch, uint32_t, area), *next = numbers;
    LIST_EACH (const SourceFrame, frame, source->frames)
        EACH_PIXEL (frame->rect, x, y)
            *next++ = sheet_at(sheet, x, y);
    qsort(numbers, area, sizeof *numbers, compare_numbers);
    size_t count = 0;
    for (size_t i = 0; i < area; i++)
        if (!count || numbers[i] != numbers[count - 1])
            numbers[count++] = numbers[i];
    Colour *colours = ARENA_NEW(work->arena, Colour, count);
    for (size_t i = 0; i < count; i++)
        colours[i] = sheet->colours.items[numbers[i]];
    source->colours = colours;
    source->count = count;
    source->sheet_numbers = arena_copy(work->arena, numbers, count * sizeof *numbers);
}

Colour *source_shown(Work *work, ColourSource *source)
{
    if (!source->shown) {
        source->shown = ARENA_NEW(work->arena, Colour, source->count);
        for (size_t i = 0; i < source->count; i++)
            source->shown[i] = colour_rgb(source->colours[i]);
    }
    return source->shown;
}

void mark_used_indices(const Model *model, bool used[PALETTE_SIZE])
{
    EACH_SOURCE (model, source)
        EACH_OPAQUE (source, i)
            used[source->map[i]] = true;
}

/* ---- The pixels that an error is about ---- */

static Rect bounds_of_frames(const ColourSource *source)
{
    Rect bounds = {0};
    LIST_EACH (const SourceFrame, frame, source->frames)
        bounds = rect_union(bounds, frame->rect);
    return bounds;
}

const uint32_t *source_counts(Work *work, ColourSource *source)
{
    if (source->counts)
        return source->counts;
    source->counts = ARENA_NEW(work->arena, uint32_t, source->count);
    /* Frames can overlap, so there is a bit for each pixel that has been counted. */
    const Rect bounds = bounds_of_frames(source);
    Arena brief = {.out_of_memory = work->arena->out_of_memory};
    uint8_t *counted = ARENA_NEW(&brief, uint8_t, rect_area(bounds) / 8 + 1);
    for (size_t f = 0; f < source->frames.count; f++) {
        const SourceFrame frame = source->frames.items[f];
        EACH_PIXEL (frame.rect, x, y) {
            const size_t at = (size_t)(y - bounds.y) * (size_t)bounds.w + (size_t)(x - bounds.x);
            if (!is_masked_out(source->sheet, frame.solid, x, y) && bit_claim(counted, at))
                source->counts[source_at(source, x, y)]++;
        }
    }
    arena_clear(&brief);
    return source->counts;
}

uint32_t source_refuse(Work *work, ColourSource *source, size_t colour)
{
    if (!source->refused)
        source->refused = ARENA_NEW(work->arena, bool, source->count);
    source->refused[colour] = true;
    return source_counts(work, source)[colour];
}

const char *stray_text(Arena *arena, Colour rgb, uint64_t pixels)
{
    return arena_printf(arena, "#%06x (%llu pixel%s)", rgb, (unsigned long long)pixels,
                        pixels == 1 ? "" : "s");
}

Place source_place(Work *work, const ColourSource *source, size_t colour, size_t pixels)
{
    if (source->sheet->named_at)
        return *source->sheet->named_at;
    const FirstUse use = source->uses[colour];
    SprcPixel *pixel = ARENA_NEW(work->arena, SprcPixel, 1);
    const Point at = sheet_as_drawn(source->sheet, (Point){use.x, use.y});
    *pixel = (SprcPixel){(int)use.frame - 1, at.x, at.y, pixels};
    Place place = place_pixel(work->arena, source->sheet->path, use.frame - 1, at.x, at.y);
    place.pixel = pixel;
    return place;
}

Place source_refusal(Work *work, ColourSource *source, size_t colour)
{
    return source_place(work, source, colour, source_refuse(work, source, colour));
}

/* ---- Variants ---- */

/* A map's swaps happen at once, so that two colours can change places. An index beats an RGB. */
// NOLINTNEXTLINE(misc-no-recursion): as deep as variants nest
ShownColour recoloured(const Sheet *sheet, size_t number, const Recolouring *map)
{
    if (!map)
        return (ShownColour){sheet->indexed ? (int32_t)number : -1,
                             colour_rgb(sheet->colours.items[number])};
    const ShownColour colour = recoloured(sheet, number, map->before);
    const ColourSwap *found = NULL;
    LIST_EACH (const ColourSwap, swap, map->swaps) {
        if (colour_ref_matches(swap->from, colour) && (!found || swap->from.is_index))
            found = swap;
    }
    if (!found || (found->to.is_index && found->to.value >= sheet->colours.count))
        return colour;
    const uint32_t to = found->to.value;
    return found->to.is_index ? (ShownColour){(int32_t)to, colour_rgb(sheet->colours.items[to])}
                              : (ShownColour){-1, to};
}

/* Reports the first index in each map that the sheet lacks. */
// NOLINTNEXTLINE(misc-no-recursion): as deep as variants nest
static void check_swaps(Work *work, const Sheet *sheet, const Recolouring *map)
{
    if (map->before)
        check_swaps(work, sheet, map->before);
    LIST_EACH (const ColourSwap, swap, map->swaps) {
        const bool past = swap->to.is_index && swap->to.value >= sheet->colours.count;
        if (sheet->indexed ? past : swap->from.is_index || swap->to.is_index) {
            work_error(work, swap->place, "%s has no %s", sheet->path,
                       sheet->indexed ? "such index" : "palette");
            work_hint(work, "name the colours as \"#rrggbb\"");
            return;
        }
    }
}

static void recolour(Work *work, ColourSource *source)
{
    check_swaps(work, source->sheet, source->rules.recolouring);
    source->shown = ARENA_NEW(work->arena, Colour, source->count);
    source->own_indices = ARENA_NEW(work->arena, int32_t, source->count);
    for (size_t i = 0; i < source->count; i++) {
        const ShownColour colour =
            recoloured(source->sheet, number_in_sheet(source, i),
                       source->map[i] == PIXEL_WAITING ? source->rules.recolouring : NULL);
        source->shown[i] = colour.rgb;
        source->own_indices[i] = colour.index;
    }
}

/* ---- The survey: which colours the frames have, and which of those are clear ---- */

/* Passes over pixels whose colours have been met, four at a time, as nearly all have. */
static int32_t skip_used(const Sheet *sheet, const FirstUse *uses, Rect rect, int32_t y)
{
    int32_t x = rect.x;
    for (; sheet->narrow && x + 4 <= rect.x + rect.w; x += 4) {
        const uint8_t *four = sheet->narrow + (size_t)y * (size_t)sheet->width + (size_t)x;
        if (!uses[four[0]].frame || !uses[four[1]].frame || !uses[four[2]].frame ||
            !uses[four[3]].frame)
            break;
    }
    return x;
}

/* Adds the numbers in a frame of a narrow sheet to `met`, and says whether any is new there. */
static bool meets_new_number(const Sheet *sheet, Rect rect, bool met[UINT8_MAX + 1])
{
    bool before[UINT8_MAX + 1];
    memcpy(before, met, sizeof before);
    const size_t stride = (size_t)sheet->width;
    const uint8_t *row = sheet->narrow + (size_t)rect.y * stride + rect.x;
    for (int32_t y = 0; y < rect.h; y++, row += stride)
#pragma GCC unroll 8
        for (ptrdiff_t x = 0; x < rect.w; x++)
            met[row[x]] = true;
    return memcmp(before, met, sizeof before) != 0;
}

static void find_uses(ColourSource *source)
{
    const Sheet sheet = *source->sheet;
    FirstUse *uses = source->uses;
    bool met[UINT8_MAX + 1] = {false};
    for (size_t f = 0; f < source->frames.count; f++) {
        const SourceFrame frame = source->frames.items[f];
        /* Few frames after the first bring a new colour. */
        if (f && sheet.narrow && !frame.solid && !meets_new_number(&sheet, frame.rect, met))
            continue;
        for (int32_t y = frame.rect.y; y < frame.rect.y + frame.rect.h; y++) {
            for (int32_t x = skip_used(&sheet, uses, frame.rect, y);
                 x < frame.rect.x + frame.rect.w; x++) {
                FirstUse *use = &uses[source_at(source, x, y)];
                if (!use->frame && !is_masked_out(&sheet, frame.solid, x, y))
                    *use = (FirstUse){frame.number + 1, (uint16_t)x, (uint16_t)y};
            }
        }
    }
}

static void ask_about_backdrop(Work *work, const ColourSource *source, int32_t backdrop)
{
    const Sheet *sheet = source->sheet;
    const Colour rgb = colour_rgb(sheet->colours.items[backdrop]);
    work_error(work, place_in(sheet->path), "#%06x looks like a backdrop, but is not clear", rgb);
    /* An index spares the same colour elsewhere in the palette, such as a black outline. */
    const char *key = sheet->indexed ? arena_printf(work->arena, "%d", backdrop)
                                     : arena_printf(work->arena, "'#%06x'", rgb);
    /* The option would not beat a sprite's own key. */
    work_hint(
        work, "make it clear with --transparent %s, or keep it with --transparent none%s", key,
        source->rules.key_kind == KEY_UNSAID ? ""
                                             : ", in place of the \"transparent\" that it has now");
}

bool refuse_partial_alpha(Work *work, Place place, Colour colour)
{
    work_error(work, place, "alpha %u is neither clear (0) nor opaque (255)", colour_alpha(colour));
    return work_hint(work,
                     "fix the pixels, or make all below 128 clear with --alpha-threshold 128");
}

static void check_alpha(Work *work, ColourSource *source)
{
    const Colour *colours = source->colours;
    size_t first = 0, pixels = 0;
    for (size_t i = source->count; i--;) {
        if (source->map[i] == PIXEL_WAITING && colour_alpha(colours[i]) != 255) {
            pixels += source_refuse(work, source, i);
            first = i;
        }
    }
    if (pixels)
        refuse_partial_alpha(work, source_place(work, source, first, pixels), colours[first]);
    if (pixels && source->sheet->is_in_layers)
        work_hint(work,
                  "fix the pixels, or make all below 128 clear with --alpha-threshold 128; or "
                  "hide their layer in Tiled, if it is only data such as walls");
}

/* Where cells have an ink and a paper, figures of several colours stand on black as a matter of
 * course. */
static bool is_paper(const Model *model, const ColourSource *source, Colour backdrop)
{
    size_t colours = 0;
    EACH_OPAQUE (source, i)
        colours++;
    return model->gamut && model->gamut->has_paper && colour_rgb(backdrop) == 0 && colours > 2 &&
           source->shows_clear && !source->rules.nearest;
}

static void survey(Work *work, size_t index, void *shared)
{
    ColourSource *source = ((Model *)shared)->sources.items[index];
    const Sheet *sheet = source->sheet;
    list_colours(work, source);
    source->uses = ARENA_NEW(work->arena, FirstUse, source->count);
    source->map = ARENA_NEW(work->arena, Pixel, source->count);
    find_uses(source);
    /* In art that is drawn by index, value 0 is clear. */
    const int32_t backdrop =
        source->rules.palette.by_index ? -1 : source_backdrop(work->scratch, source);
    bool shows_backdrop = false;
    for (size_t i = 0; i < source->count; i++) {
        const size_t in_sheet = number_in_sheet(source, i);
        const bool clear = colour_is_clear(sheet, &source->rules, in_sheet),
                   used = source->uses[i].frame;
        source->map[i] = used && !clear ? PIXEL_WAITING : PIXEL_CLEAR;
        /* Of several clear indices, the first that the frames use. */
        if (clear && sheet->indexed &&
            (source->own_transparent < 0 || (used && !source->shows_clear)))
            source->own_transparent = (int32_t)i;
        source->shows_clear |= clear && used;
        shows_backdrop |= used && (int32_t)in_sheet == backdrop;
    }
    if (shows_backdrop && !is_paper(shared, source, sheet->colours.items[backdrop]))
        ask_about_backdrop(work, source, backdrop);
    source->shows_clear |= source->padded;
    if (source->rules.recolouring)
        recolour(work, source);
    if (!source->rules.alpha_threshold)
        check_alpha(work, source);
}

void source_finish_map(ColourSource *source)
{
    source->keeps_numbers = source->sheet->narrow != NULL;
    source->clear_number = PIXEL_CLEAR;
    for (size_t i = 0; source->keeps_numbers && i < source->count; i++) {
        if (!source->uses[i].frame || source->map[i] == i)
            continue;
        source->keeps_numbers =
            source->map[i] == PIXEL_CLEAR && source->clear_number == PIXEL_CLEAR;
        source->clear_number = (Pixel)i;
    }
}

static bool mask_adds_pixels(const SheetRegion *region)
{
    /* Which of its colours is value 0 is not known yet. */
    if (region->solid && region->source->rules.palette.by_index)
        return true;
    for (int32_t y = region->rect.y; region->solid && y < region->rect.y + region->rect.h; y++)
        for (int32_t x = region->rect.x; x < region->rect.x + region->rect.w; x++)
            if (!is_masked_out(region->sheet, region->solid, x, y) &&
                colour_is_clear(region->sheet, &region->source->rules,
                                sheet_at(region->sheet, x, y)))
                return true;
    return false;
}

static ColourSource *add_region(Arena *arena, Model *model, SheetRegion *region,
                                const ColourRules *rules, uint32_t number)
{
    ColourSource *source = source_for(arena, model, region->sheet, rules);
    *LIST_ADD(arena, &source->frames) = (SourceFrame){region->rect, number, region->solid};
    region->source = source;
    return source;
}

bool sources_survey(Work *work, Model *model)
{
    LIST_EACH (const Sprite, sprite, model->sprites) {
        const ColourRules plain = {.nearest = sprite->rules.nearest,
                                   .forbids_nearest = sprite->rules.forbids_nearest,
                                   .stays_exact = sprite->rules.stays_exact,
                                   .hides_zero = sprite->rules.hides_zero,
                                   .on_sprite_chip = sprite->rules.on_sprite_chip};
        for (uint32_t f = 0; !sprite->composite && f < sprite->frames.count; f++) {
            Frame *frame = &sprite->frames.items[f];
            ColourRules rules = sprite->rules;
            rules.palette = frame->palette;
            rules.is_unshown = frame->is_spare && model->gamut && model->gamut->has_background;
            add_region(work->arena, model, &frame->region, &rules, f)->padded |=
                frame_is_padded(frame) || frame->region.solid;
            LIST_EACH (SheetRegion, overlay, frame->overlays)
                add_region(work->arena, model, overlay, &rules, f);
            if (frame->outline || mask_adds_pixels(&frame->region))
                add_region(work->arena, model, &frame->fill, &plain, f);
        }
    }
    /* They come last, so that naming a colour moves none of the art's. */
    LIST_EACH (NamedColour, named, model->named_colours)
        if (!model->gamut || !model->gamut->draws_by_number)
            add_region(work->arena, model, &named->pixel, &named->rules, 0);
    return keys_survey(work, model) && work_parallel(work, model->sources.count, survey, model);
}

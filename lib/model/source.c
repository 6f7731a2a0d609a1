/* Surveys each source: which colours its frames have, and which of those are clear. */
#include "base/table.h"
#include "model/colour.h"

#include <stdlib.h>

static bool same_rules(const ColourRules *a, const ColourRules *b)
{
    return a->key_kind == b->key_kind && a->key == b->key &&
           a->alpha_threshold == b->alpha_threshold && a->hides_zero == b->hides_zero &&
           a->needs_transparent == b->needs_transparent && a->nearest == b->nearest &&
           a->forbids_nearest == b->forbids_nearest && a->recolouring == b->recolouring;
}

static Source *source_for(Arena *arena, Model *model, Sheet *sheet, const ColourRules *rules)
{
    /* Each variant has rules of its own, so it can only match the one that was added last. */
    for (size_t i = rules->recolouring && sheet->sources.count ? sheet->sources.count - 1 : 0;
         i < sheet->sources.count; i++)
        if (same_rules(&sheet->sources.items[i]->rules, rules))
            return sheet->sources.items[i];
    Source *source = ARENA_NEW(arena, Source, 1);
    *source = (Source){.sheet = sheet, .rules = *rules, .own_transparent = -1};
    *LIST_ADD(arena, &sheet->sources) = source;
    *LIST_ADD(arena, &model->sources) = source;
    return source;
}

static int compare_numbers(const void *a, const void *b)
{
    const uint32_t first = *(const uint32_t *)a, second = *(const uint32_t *)b;
    return (first > second) - (first < second);
}

uint32_t source_number_of(const Source *source, uint32_t sheet_number)
{
    const uint32_t *found = bsearch(&sheet_number, source->sheet_numbers, source->count,
                                    sizeof sheet_number, compare_numbers);
    return (uint32_t)(found - source->sheet_numbers);
}

/* A source's memory must follow its own pixels, however many colours the rest of the sheet has. */
static void list_colours(Work *work, Source *source)
{
    const Sheet *sheet = source->sheet;
    source->colours = sheet->colours.items;
    source->count = sheet->colours.count;
    size_t area = 0;
    for (size_t f = 0; f < source->frames.count; f++)
        area += (size_t)source->frames.items[f].rect.w * (size_t)source->frames.items[f].rect.h;
    if (sheet->narrow || area >= source->count)
        return;
    uint32_t *numbers = ARENA_NEW(work->scratch, uint32_t, area), *next = numbers;
    for (size_t f = 0; f < source->frames.count; f++) {
        const Rect rect = source->frames.items[f].rect;
        for (int32_t y = rect.y; y < rect.y + rect.h; y++)
            for (int32_t x = rect.x; x < rect.x + rect.w; x++)
                *next++ = sheet_at(sheet, x, y);
    }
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

Colour *source_shown(Work *work, Source *source)
{
    if (!source->shown) {
        source->shown = ARENA_NEW(work->arena, Colour, source->count);
        for (size_t i = 0; i < source->count; i++)
            source->shown[i] = colour_rgb(source->colours[i]);
    }
    return source->shown;
}

bool is_clear(const Sheet *sheet, const ColourRules *rules, size_t number)
{
    const Colour colour = sheet->colours.items[number];
    return colour_alpha(colour) == 0 || colour_alpha(colour) < rules->alpha_threshold ||
           (rules->key_kind == KEY_INDEX && number == rules->key) ||
           (rules->key_kind == KEY_COLOUR && colour_rgb(colour) == rules->key);
}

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

static void find_uses(Source *source)
{
    const Sheet sheet = *source->sheet;
    FirstUse *uses = source->uses;
    for (size_t f = 0; f < source->frames.count; f++) {
        const SourceFrame frame = source->frames.items[f];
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

static void ask_about_backdrop(Work *work, const Sheet *sheet, int32_t backdrop)
{
    const Colour rgb = colour_rgb(sheet->colours.items[backdrop]);
    work_error(work, place_in(sheet->path), "#%06x looks like a backdrop, but is not clear", rgb);
    /* An index spares the same colour elsewhere in the palette, such as a black outline. */
    const char *key = sheet->indexed ? arena_printf(work->arena, "%d", backdrop)
                                     : arena_printf(work->arena, "'#%06x'", rgb);
    work_hint(work, "make it clear with --transparent %s, or keep it with --transparent none", key);
}

static void refuse_partial_alpha(Work *work, Source *source)
{
    const Colour *colours = source->colours;
    size_t first = 0, pixels = 0;
    for (size_t i = source->count; i--;) {
        if (source->map[i] == PIXEL_WAITING && colour_alpha(colours[i]) != 255) {
            pixels += source_refuse(work, source, i);
            first = i;
        }
    }
    if (!pixels)
        return;
    work_error(work, source_place(work, source, first, pixels),
               "alpha %u is neither clear (0) nor opaque (255)", colour_alpha(colours[first]));
    work_hint(work, "fix the pixels, or make all below 128 clear with --alpha-threshold 128");
}

static bool check_key(Work *work, const Source *source)
{
    const Sheet *sheet = source->sheet;
    if (source->rules.key_kind != KEY_INDEX ||
        (sheet->indexed && source->rules.key < sheet->colours.count))
        return true;
    work_error(work, place_in(sheet->path), "\"transparent\" is index %u, but the sheet has %s",
               source->rules.key, sheet->indexed ? "no such index" : "no palette");
    return work_hint(work, "name the colour as \"#rrggbb\"");
}

static void survey(Work *work, size_t index, void *shared)
{
    Source *source = ((Model *)shared)->sources.items[index];
    const Sheet *sheet = source->sheet;
    if (!check_key(work, source))
        return;
    list_colours(work, source);
    source->uses = ARENA_NEW(work->arena, FirstUse, source->count);
    source->map = ARENA_NEW(work->arena, Pixel, source->count);
    find_uses(source);
    /* An exporter's trimming or a mask says what is clear, and a variant's base is asked for it. */
    const int32_t backdrop = source->padded || source->key_is_in_use || source->rules.recolouring
                                 ? -1
                                 : sheet_backdrop(sheet, &source->rules);
    for (size_t i = 0; i < source->count; i++) {
        const size_t in_sheet = source->sheet_numbers ? source->sheet_numbers[i] : i;
        const bool clear = is_clear(sheet, &source->rules, in_sheet), used = source->uses[i].frame;
        source->map[i] = used && !clear ? PIXEL_WAITING : PIXEL_CLEAR;
        /* Of several clear indices, the first that the frames use. */
        if (clear && sheet->indexed &&
            (source->own_transparent < 0 || (used && !source->shows_clear)))
            source->own_transparent = (int32_t)i;
        source->shows_clear |= clear && used;
        if (used && (int32_t)in_sheet == backdrop)
            ask_about_backdrop(work, sheet, backdrop);
    }
    source->shows_clear |= source->padded;
    if (source->rules.recolouring)
        source_recolour(work, source);
    if (!source->rules.alpha_threshold)
        refuse_partial_alpha(work, source);
}

static bool mask_adds_pixels(const SheetRegion *cut)
{
    for (int32_t y = cut->rect.y; cut->solid && y < cut->rect.y + cut->rect.h; y++)
        for (int32_t x = cut->rect.x; x < cut->rect.x + cut->rect.w; x++)
            if (!is_masked_out(cut->sheet, cut->solid, x, y) &&
                is_clear(cut->sheet, &cut->source->rules, sheet_at(cut->sheet, x, y)))
                return true;
    return false;
}

static Source *add_cut(Arena *arena, Model *model, SheetRegion *cut, const ColourRules *rules,
                       uint32_t number)
{
    Source *source = source_for(arena, model, cut->sheet, rules);
    *LIST_ADD(arena, &source->frames) = (SourceFrame){cut->rect, number, cut->solid};
    cut->source = source;
    return source;
}

/* A key that no sheet has may be mistyped, so it leaves the question of a backdrop open. */
static void find_keys_in_use(Arena *scratch, const Model *model)
{
    Table in_use = {.arena = scratch};
    for (int pass = 0; pass < 2; pass++) {
        for (size_t s = 0, found; s < model->sources.count; s++) {
            Source *source = model->sources.items[s];
            if (source->rules.key_kind != KEY_COLOUR || source->rules.recolouring)
                continue;
            const char *key = arena_printf(scratch, "%x", source->rules.key);
            source->key_is_in_use = table_get(&in_use, key, &found);
            const Sheet *sheet = source->sheet;
            for (size_t i = 0; !pass && !source->key_is_in_use && i < sheet->colours.count; i++)
                if (sheet->colours.items[i] == (source->rules.key | OPAQUE_ALPHA))
                    table_put(&in_use, key, s);
        }
    }
}

bool sources_survey(Work *work, Model *model)
{
    for (size_t s = 0; s < model->sprites.count; s++) {
        const Sprite *sprite = &model->sprites.items[s];
        const ColourRules plain = {.nearest = sprite->rules.nearest,
                                   .forbids_nearest = sprite->rules.forbids_nearest,
                                   .hides_zero = sprite->rules.hides_zero};
        for (uint32_t f = 0; !sprite->composite && f < sprite->frames.count; f++) {
            Frame *frame = &sprite->frames.items[f];
            add_cut(work->arena, model, &frame->region, &sprite->rules, f)->padded |=
                frame_is_padded(frame) || frame->region.solid;
            if (frame->outline || mask_adds_pixels(&frame->region))
                add_cut(work->arena, model, &frame->fill, &plain, f);
        }
    }
    find_keys_in_use(work->scratch, model);
    return work_parallel(work, model->sources.count, survey, model);
}

/* Which pixels of a sheet are clear. Nothing becomes clear on a guess. */
#include "model/colour.h"

static bool same_rules(const ColourRules *a, const ColourRules *b)
{
    return a->key_kind == b->key_kind && a->key == b->key &&
           a->alpha_threshold == b->alpha_threshold && a->hides_zero == b->hides_zero &&
           a->needs_transparent == b->needs_transparent && a->nearest == b->nearest &&
           a->recolouring == b->recolouring;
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

static bool is_clear(const Source *source, size_t number)
{
    const ColourRules *rules = &source->rules;
    const Colour colour = source->sheet->colours.items[number];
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
                FirstUse *use = &uses[sheet_at(&sheet, x, y)];
                if (!use->frame && !is_masked_out(&sheet, frame.solid, x, y))
                    *use = (FirstUse){frame.number + 1, (uint16_t)x, (uint16_t)y};
            }
        }
    }
}

static bool sheet_has_clear_pixel(const Source *source)
{
    for (int32_t y = 0; y < source->sheet->height; y++)
        for (int32_t x = 0; x < source->sheet->width; x++)
            if (is_clear(source, sheet_at(source->sheet, x, y)))
                return true;
    return false;
}

/* How many pixels of `rect`, and of the sheet's border, have this colour. */
static int32_t count_colour(const Sheet *sheet, Rect rect, uint32_t colour)
{
    int32_t count = 0;
    for (int32_t y = rect.y; y < rect.y + rect.h; y++)
        for (int32_t x = rect.x; x < rect.x + rect.w; x++)
            count += sheet_at(sheet, x, y) == colour;
    return count;
}

static int32_t count_on_border(const Sheet *sheet, uint32_t colour)
{
    const int32_t w = sheet->width, h = sheet->height;
    return count_colour(sheet, (Rect){0, 0, w, 1}, colour) +
           count_colour(sheet, (Rect){0, h - 1, w, 1}, colour) +
           count_colour(sheet, (Rect){0, 0, 1, h}, colour) +
           count_colour(sheet, (Rect){w - 1, 0, 1, h}, colour);
}

/*
 * A backdrop holds a corner, and surrounds something: it has half the border, or three corners and
 * a third of it. Magenta and cyan are the customary keys, so for them the corner is enough.
 */
static bool looks_like_backdrop(const Sheet *sheet, const uint32_t corners[4], uint32_t colour)
{
    const Colour rgb = colour_rgb(sheet->colours.items[colour]) & 0xFCFCFC;
    const int32_t border = 2 * (sheet->width + sheet->height);
    const int32_t share = count_on_border(sheet, colour);
    int held = 0;
    for (int i = 0; i < 4; i++)
        held += corners[i] == colour;
    const bool surrounds = sheet->width > 2 && sheet->height > 2 &&
                           (share * 2 >= border || (held >= 3 && share * 3 >= border));
    return (surrounds || rgb == 0xFC00FC || rgb == 0x00FCFC) &&
           count_colour(sheet, (Rect){0, 0, sheet->width, sheet->height}, colour) <
               sheet->width * sheet->height;
}

int32_t sheet_backdrop(const Sheet *sheet)
{
    const int32_t right = sheet->width - 1, bottom = sheet->height - 1;
    const uint32_t corners[4] = {sheet_at(sheet, 0, 0), sheet_at(sheet, right, 0),
                                 sheet_at(sheet, 0, bottom), sheet_at(sheet, right, bottom)};
    for (int i = 0; i < 4; i++)
        if (looks_like_backdrop(sheet, corners, corners[i]))
            return (int32_t)corners[i];
    return -1;
}

static void ask_about_backdrop(Work *work, const Source *source)
{
    const Sheet *sheet = source->sheet;
    const int32_t backdrop = sheet_backdrop(sheet);
    if (backdrop < 0)
        return;
    const Colour rgb = colour_rgb(sheet->colours.items[backdrop]);
    work_error(work, place_in(sheet->path), "no pixel is clear, but #%06x looks like a backdrop",
               rgb);
    /* An index spares the same colour elsewhere in the palette, such as a black outline. */
    const char *key = sheet->indexed ? arena_printf(work->arena, "%d", backdrop)
                                     : arena_printf(work->arena, "'#%06x'", rgb);
    work_hint(work, "make it clear with --transparent %s, or keep it with --transparent none", key);
}

static void refuse_partial_alpha(Work *work, Source *source)
{
    const Colour *colours = source->sheet->colours.items;
    size_t first = 0, pixels = 0;
    for (size_t i = source->sheet->colours.count; i--;) {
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
    source->uses = ARENA_NEW(work->arena, FirstUse, sheet->colours.count);
    source->map = ARENA_NEW(work->arena, Pixel, sheet->colours.count);
    find_uses(source);
    for (size_t i = 0; i < sheet->colours.count; i++) {
        const bool clear = is_clear(source, i), used = source->uses[i].frame;
        source->map[i] = used && !clear ? PIXEL_WAITING : PIXEL_CLEAR;
        /* Of several clear indices, the first that the frames use. */
        if (clear && sheet->indexed &&
            (source->own_transparent < 0 || (used && !source->shows_clear)))
            source->own_transparent = (int32_t)i;
        source->shows_clear |= clear && used;
    }
    source->shows_clear |= source->padded;
    if (source->rules.recolouring)
        source_recolour(work, source);
    if (!source->rules.alpha_threshold)
        refuse_partial_alpha(work, source);
    if (!source->shows_clear && source->rules.key_kind != KEY_NONE && !sheet->says_what_is_clear &&
        !sheet_has_clear_pixel(source))
        ask_about_backdrop(work, source);
}

static bool mask_adds_pixels(const Cut *cut)
{
    for (int32_t y = cut->rect.y; cut->solid && y < cut->rect.y + cut->rect.h; y++)
        for (int32_t x = cut->rect.x; x < cut->rect.x + cut->rect.w; x++)
            if (!is_masked_out(cut->sheet, cut->solid, x, y) &&
                is_clear(cut->source, sheet_at(cut->sheet, x, y)))
                return true;
    return false;
}

static Source *add_cut(Arena *arena, Model *model, Cut *cut, const ColourRules *rules,
                       uint32_t number)
{
    Source *source = source_for(arena, model, cut->sheet, rules);
    *LIST_ADD(arena, &source->frames) = (SourceFrame){cut->rect, number, cut->solid};
    cut->source = source;
    return source;
}

bool sources_survey(Work *work, Model *model)
{
    for (size_t s = 0; s < model->sprites.count; s++) {
        const Sprite *sprite = &model->sprites.items[s];
        const ColourRules plain = {.nearest = sprite->rules.nearest,
                                   .hides_zero = sprite->rules.hides_zero};
        for (uint32_t f = 0; !sprite->composite && f < sprite->frames.count; f++) {
            Frame *frame = &sprite->frames.items[f];
            add_cut(work->arena, model, &frame->cut, &sprite->rules, f)->padded |=
                frame_is_padded(frame) || frame->cut.solid;
            if (frame->outline || mask_adds_pixels(&frame->cut))
                add_cut(work->arena, model, &frame->fill, &plain, f);
        }
    }
    return work_parallel(work, model->sources.count, survey, model);
}

/* Whether a sheet has a colour behind its figures that the artist meant to be clear. */
#include "model/source.h"

enum { CORNERS = 4 };

static int32_t count_colour(const Sheet *sheet, Rect rect, uint32_t colour)
{
    int32_t count = 0;
    EACH_PIXEL (rect, x, y)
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

/* It has half the border, or three corners and a third of it. */
static bool surrounds(const Sheet *sheet, const uint32_t corners[CORNERS], uint32_t colour)
{
    const int32_t border = 2 * (sheet->width + sheet->height);
    const int32_t share = count_on_border(sheet, colour);
    int held = 0;
    for (int i = 0; i < CORNERS; i++)
        held += corners[i] == colour;
    return sheet->width > 2 && sheet->height > 2 &&
           (share * 2 >= border || (held >= 3 && share * 3 >= border));
}

/*
 * Whether a colour has figures in front of it, in a sheet that doesn't say otherwise what is clear.
 * A pixel of the key colour says so, and so do clear pixels, unless they are a few strays. On the
 * border, more than one are likelier to round off a figure that fills the sheet.
 */
static bool is_behind_figures(const Sheet *sheet, const ColourRules *rules, uint32_t colour)
{
    enum { FEW = 16, FEW_IN = 32, FEW_ON_BORDER_IN = 1024 };
    const ColourRules by_alpha = {.alpha_threshold = rules->alpha_threshold};
    const int32_t own = count_colour(sheet, sheet_bounds(sheet), colour);
    const bool is_key = colour_is_customary_key(sheet->colours.items[colour]);
    const int32_t most = is_key ? own / 4 : min32(own / 4, max32(FEW, own / FEW_IN));
    const int32_t most_on_border = is_key ? most : 1 + own / FEW_ON_BORDER_IN;
    int32_t strays = 0, on_border = 0;
    EACH_PIXEL (sheet_bounds(sheet), x, y) {
        const uint32_t number = sheet_at(sheet, x, y);
        if (!colour_is_clear(sheet, rules, number))
            continue;
        on_border += !x || !y || x == sheet->width - 1 || y == sheet->height - 1;
        if (!colour_is_clear(sheet, &by_alpha, number) || ++strays > most ||
            on_border > most_on_border)
            return false;
    }
    return own + strays < sheet->width * sheet->height;
}

/* A clear corner can be a stray, so the colour beside it stands in. */
static uint32_t corner_colour(const Sheet *sheet, const ColourRules *rules, int corner)
{
    enum { MOST_STRAYS = 4 };
    const int32_t y = corner / 2 ? sheet->height - 1 : 0;
    uint32_t colour = 0;
    for (int32_t in = 0; in <= MOST_STRAYS && in < sheet->width; in++) {
        colour = sheet_at(sheet, corner % 2 ? sheet->width - 1 - in : in, y);
        if (!colour_is_clear(sheet, rules, colour))
            break;
    }
    return colour;
}

/* A backdrop holds a corner and surrounds something. For a customary key, the corner is enough. */
int32_t sheet_backdrop(const Sheet *sheet, const ColourRules *rules)
{
    if (sheet->says_what_is_clear || rules->key_kind == KEY_NONE)
        return -1;
    uint32_t corners[CORNERS];
    for (int i = 0; i < CORNERS; i++)
        corners[i] = corner_colour(sheet, rules, i);
    for (int i = 0; i < CORNERS; i++) {
        const uint32_t colour = corners[i];
        if (!colour_is_clear(sheet, rules, colour) &&
            (colour_is_customary_key(sheet->colours.items[colour]) ||
             surrounds(sheet, corners, colour)) &&
            is_behind_figures(sheet, rules, colour))
            return (int32_t)colour;
    }
    return -1;
}

int32_t boxes_backdrop(Arena *scratch, const ColourSource *source)
{
    const Sheet *sheet = source->sheet;
    size_t *votes = ARENA_NEW(scratch, size_t, sheet->colours.count);
    LIST_EACH (const SourceFrame, frame, source->frames) {
        Sheet box = *sheet;
        box.width = frame->rect.w;
        box.height = frame->rect.h;
        box.narrow = NULL;
        uint32_t *next = box.wide = ARENA_NEW(scratch, uint32_t, sheet_area(&box));
        EACH_PIXEL (frame->rect, x, y)
            *next++ = sheet_at(sheet, x, y);
        const int32_t colour = next > box.wide ? sheet_backdrop(&box, &source->rules) : -1;
        if (colour >= 0 && ++votes[colour] * 2 >= source->frames.count)
            return colour;
    }
    return -1;
}

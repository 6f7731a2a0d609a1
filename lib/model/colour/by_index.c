/*
 * How a sheet's colours become values:
 *
 *   indexed             0  1  2  3                         the index; 0 is clear
 *   index 2 is clear    0  1  3                            the others, in order
 *   even greys          #000000 #555555 #aaaaaa #ffffff    the level; black is clear
 *   any other           clear, and three colours           from the darkest
 *
 * The whole sheet decides, so that a frame with only two of the values gives them the same numbers.
 */
#include "model/colour/by_index.h"

#include "model/colour/machine_palette.h"

enum { VALUES = 4, GREY_STEP = 0x555555, NO_VALUE = -1, SHARED_COLOURS = 2 };

ColourSourceList by_index_set_aside(Arena *arena, Model *model)
{
    ColourSourceList in_colour = {0}, by_index = {0};
    EACH_SOURCE (model, source) {
        ColourSourceList *list = source->rules.palette.by_index ? &by_index : &in_colour;
        *LIST_ADD(arena, list) = source;
    }
    model->sources = in_colour;
    return by_index;
}

/* ---- A sheet's values ---- */

typedef struct SheetValues {
    Colour colours[VALUES]; /* of each value; with no alpha if it has none */
    int32_t clear_index;    /* of an indexed sheet */
} SheetValues;

static int32_t grey_level(Colour rgb)
{
    for (int32_t level = 0; level < VALUES; level++)
        if (is_close(rgb, (Colour)level * GREY_STEP))
            return level;
    return NO_VALUE;
}

/* How many pixels have each of the sheet's colours: in all of it, or in the frames of `sources`. */
static size_t *count_pixels(Work *work, const Sheet *sheet, const ColourSourceList *sources)
{
    size_t *counts = ARENA_NEW(work->scratch, size_t, sheet->colours.count);
    if (!sources) {
        EACH_PIXEL (sheet_bounds(sheet), x, y)
            counts[sheet_at(sheet, x, y)]++;
        return counts;
    }
    LIST_EACH (ColourSource *const, source, *sources)
        for (size_t i = 0; (*source)->sheet == sheet && i < (*source)->count; i++)
            counts[number_in_sheet(*source, i)] += source_counts(work, *source)[i];
    return counts;
}

static SheetValues values_of_indexed(const ColourSource *source, const size_t *counts)
{
    const Sheet *sheet = source->sheet;
    SheetValues values = {0};
    for (size_t i = sheet->colours.count; i-- > 0;)
        if (counts[i] && colour_is_clear(sheet, &source->rules, i))
            values.clear_index = (int32_t)i;
    for (size_t value = 1; value < VALUES && value < sheet->colours.count; value++)
        values.colours[value] = sheet->colours.items[value] | OPAQUE_ALPHA;
    return values;
}

static int darker_first(const void *first, const void *second)
{
    const Colour a = *(const Colour *)first, b = *(const Colour *)second;
    if (colour_lightness(a) != colour_lightness(b))
        return colour_lightness(a) < colour_lightness(b) ? -1 : 1;
    return (a > b) - (a < b);
}

/* Lists up to `most` opaque colours, the commonest first. The rest are strays, or no frame's. */
static size_t commonest_colours(const ColourSource *source, size_t *counts, size_t most,
                                Colour *colours)
{
    const Sheet *sheet = source->sheet;
    for (size_t found = 0;; found++) {
        size_t best = 0, best_count = 0;
        for (size_t i = 0; i < sheet->colours.count; i++)
            if (counts[i] > best_count && !colour_is_clear(sheet, &source->rules, i))
                best_count = counts[best = i];
        if (found == most || !best_count)
            return found;
        counts[best] = 0;
        colours[found] = sheet->colours.items[best] | OPAQUE_ALPHA;
    }
}

/* With no clear pixel, the darkest stands for clear. That must be plain to see. */
static bool check_darkest(Work *work, const ColourSource *source, const Colour *colours,
                          size_t count)
{
    const Sheet *sheet = source->sheet;
    const int32_t backdrop = sheet_backdrop(sheet, &(ColourRules){0});
    bool are_greys = true;
    for (size_t i = 0; i < count; i++)
        are_greys &= colour_is_grey(colours[i]);
    if (backdrop < 0 ? are_greys : sheet->colours.items[backdrop] == colours[0])
        return true;
    work_error(work, place_in(sheet->path),
               "it doesn't say which colour is value 0, which is clear");
    return work_hint(work, "name that one, as in --transparent '#%06x'",
                     colour_rgb(backdrop < 0 ? colours[0] : sheet->colours.items[backdrop]));
}

/* `wanted` is how many colours its palette has. */
static bool rank_colours(Work *work, const ColourSource *source, const ColourSourceList *sources,
                         size_t wanted, SheetValues *values)
{
    const Sheet *sheet = source->sheet;
    size_t *counts = count_pixels(work, sheet, NULL), opaque = 0;
    bool has_clear = false;
    for (size_t i = 0; i < sheet->colours.count; i++) {
        const bool is_clear = colour_is_clear(sheet, &source->rules, i);
        has_clear |= counts[i] && is_clear;
        opaque += counts[i] && !is_clear;
    }
    Colour colours[VALUES] = {0};
    const size_t room = VALUES - has_clear;
    const size_t count = commonest_colours(
        source, opaque > room ? count_pixels(work, sheet, sources) : counts, room, colours);
    qsort(colours, count, sizeof *colours, darker_first);
    if (!has_clear && !check_darkest(work, source, colours, count))
        return false;
    bool are_apart = true;
    for (size_t i = 1; i < count; i++)
        are_apart &= !is_close(colours[i - 1], colours[i]);
    if (are_apart && (count == room || (wanted == 1 && count == 2U - has_clear))) {
        memcpy(values->colours + has_clear, colours, count * sizeof *colours);
        return true;
    }
    for (size_t i = 0; i < count; i++) {
        const int32_t level = grey_level(colours[i]);
        if (level < (int32_t)has_clear) {
            work_error(work, place_in(sheet->path),
                       "it doesn't show all 3 values, so that of #%06x is in doubt",
                       colour_rgb(colours[i]));
            return work_hint(work, "save it as an indexed image, or draw 1, 2 and 3 in #555555, "
                                   "#aaaaaa and #ffffff");
        }
        values->colours[level] = colours[i];
    }
    return true;
}

/* A variant's map has been applied to the sheet's colours. */
static int32_t value_of(const ColourSource *source, const SheetValues *values, size_t number)
{
    const int32_t index = source->own_indices      ? source->own_indices[number]
                          : source->sheet->indexed ? (int32_t)number
                                                   : -1;
    if (index >= 0 && values->clear_index >= VALUES)
        return index ? index : NO_VALUE;
    if (index >= 0)
        return index + (index < values->clear_index);
    for (int32_t value = 0; value < VALUES; value++)
        if (values->colours[value] == (source_rgb(source, number) | OPAQUE_ALPHA))
            return value;
    return NO_VALUE;
}

static void refuse_value(Work *work, ColourSource *source, size_t number, int32_t value,
                         size_t most)
{
    const Place place = source_refusal(work, source, number);
    const Colour rgb = source_rgb(source, number);
    if (value == NO_VALUE)
        work_error(work, place, "#%06x is none of the sheet's 3 values", rgb);
    else
        work_error(work, place, "#%06x is value %d, but palette %u has only %zu colour%s", rgb,
                   value, source->rules.palette.number, most, most == 1 ? "" : "s");
    work_hint(work, "fix the pixel; or if the art is in its true colours, make its "
                    "\"sprite-palette\" null");
}

/* What the latest sheet has said, since the sources of one sheet tend to follow each other. */
typedef struct ValueReader {
    const ColourSourceList *sources;
    const ColourSource *latest;
    size_t wanted;
    SheetValues values;
    bool is_read;
} ValueReader;

static bool read_sheet(Work *work, ValueReader *reader, const ColourSource *source, size_t wanted)
{
    const ColourSource *latest = reader->latest;
    const ColourRules *rules = &source->rules;
    if (latest && latest->sheet == source->sheet && latest->rules.key_kind == rules->key_kind &&
        latest->rules.key == rules->key &&
        latest->rules.alpha_threshold == rules->alpha_threshold && reader->wanted == wanted)
        return reader->is_read;
    *reader = (ValueReader){reader->sources, source, wanted, .is_read = true};
    if (source->sheet->indexed)
        reader->values = values_of_indexed(source, count_pixels(work, source->sheet, NULL));
    else
        reader->is_read = rank_colours(work, source, reader->sources, wanted, &reader->values);
    return reader->is_read;
}

static void assign_source(Work *work, Model *model, ValueReader *reader, ColourSource *source)
{
    const GivenPalette *palette = &model->sprite_palettes.items[source->rules.palette.number];
    const size_t most = palette->colours.count < VALUES ? palette->colours.count : VALUES - 1;
    if (!read_sheet(work, reader, source, most))
        return;
    Colour *shown = source_shown(work, source);
    source->values = arena_copy(work->arena, source->map, source->count * sizeof(Pixel));
    EACH_OPAQUE (source, i) {
        const int32_t value = value_of(source, &reader->values, i);
        if (!value) {
            source->map[i] = source->values[i] = PIXEL_CLEAR;
        } else if (value == NO_VALUE || (size_t)value > most) {
            refuse_value(work, source, i, value, most);
        } else {
            source->values[i] = (Pixel)value;
            source->map[i] = (Pixel)palette->colours.items[value - 1].value;
            shown[i] = model->palette.colours[source->map[i]];
            if (source->map[i] == model->transparent.value)
                model->transparent.value = -1;
        }
    }
    *LIST_ADD(work->arena, &model->sources) = source;
}

/* ---- The lists ---- */

static bool check_chosen(Work *work, const Model *model)
{
    const size_t errors_before = work->errors;
    LIST_EACH (const GivenPalette, palette, model->sprite_palettes)
        for (size_t i = 0; palette->is_chosen && i < palette->colours.count; i++) {
            const ColourRef colour = palette->colours.items[i];
            if (colour.is_index && colour.value < (uint32_t)model->palette.count)
                continue;
            work_error(work, place_item(work->arena, palette->place, i), "%s has no such colour",
                       model->gamut->machine);
            work_hint(work, "give its number, from 0 to %s",
                      number_text(work->arena, model->gamut, (unsigned)model->palette.count - 1));
        }
    return work->errors == errors_before;
}

/* A list without its own colour. */
static GivenPalette shared_part(Arena *arena, const GivenPalette *palette, size_t own)
{
    GivenPalette shared = {.place = palette->place};
    for (size_t i = 0; i < palette->colours.count; i++)
        if (i != own || palette->colours.count == SHARED_COLOURS)
            *LIST_ADD(arena, &shared.colours) = palette->colours.items[i];
    return shared;
}

/* The first list whose shared colours are not `shared`, if that is where each has its own. */
static const GivenPalette *first_to_differ(Arena *arena, GivenPalettes lists, size_t own,
                                           GivenPalette *shared)
{
    *shared = (GivenPalette){0};
    LIST_EACH (const GivenPalette, palette, lists) {
        if (palette->colours.count < SHARED_COLOURS)
            continue;
        const GivenPalette part = shared_part(arena, palette, own);
        if (!shared->colours.count)
            *shared = part;
        for (size_t i = 0; i < SHARED_COLOURS; i++)
            if (part.colours.count != SHARED_COLOURS ||
                part.colours.items[i].value != shared->colours.items[i].value)
                return palette;
    }
    return NULL;
}

/* Lists of three may differ in one place. The chip has that in the middle, but artists may not. */
static bool find_shared_colours(Work *work, Model *model)
{
    static const size_t places[] = {1, 0, 2};
    const GivenPalettes lists = model->sprite_palettes;
    const GivenPalette *odd = NULL;
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        GivenPalette shared;
        const GivenPalette *differs = first_to_differ(work->arena, lists, places[i], &shared);
        if (differs) {
            odd = !odd || differs > odd ? differs : odd;
            continue;
        }
        LIST_EACH (GivenPalette, palette, lists)
            palette->own = palette->colours.count > SHARED_COLOURS ? places[i] : SIZE_MAX;
        model->chip_registers = (GivenPalettes){0};
        if (shared.colours.count)
            *LIST_ADD(work->arena, &model->chip_registers) = shared;
        return true;
    }
    work_error(work, odd->place,
               "sprites on %s share two colours, and each has only one of its own",
               model->gamut->machine);
    return work_hint(work,
                     "give lists of three that differ in one place, as in [[9, 5, 1], [9, 2, 1]]");
}

bool by_index_assign(Work *work, Model *model, ColourSourceList sources)
{
    const size_t errors_before = work->errors;
    const GivenPalettes lists = model->chip_registers = model->sprite_palettes;
    /* Any other target refuses the key, and a shared palette has no lists. */
    if (!lists.count || !model->gamut || !model->gamut->draws_by_index)
        return true;
    LIST_EACH (GivenPalette, palette, lists)
        palette->own = SIZE_MAX;
    /* A lone colour that nothing has chosen is the first shared one. */
    const bool is_lone = lists.count == 1 && lists.items->colours.count == 1 && !sources.count;
    if (!check_chosen(work, model) ||
        (model->gamut->has_own_colours && !is_lone && !find_shared_colours(work, model)))
        return false;
    if (sources.count && !model->sources.count)
        model->colour_table = NULL;
    ValueReader reader = {.sources = &sources};
    LIST_EACH (ColourSource *const, source, sources)
        if ((*source)->rules.palette.number < lists.count)
            assign_source(work, model, &reader, *source);
    return work->errors == errors_before;
}

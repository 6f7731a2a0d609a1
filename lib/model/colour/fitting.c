#include "model/colour/fitting.h"

#include "model/colour/lossy.h"
#include "model/colour/registers.h"

#include <string.h>

enum { NIBBLE_COLOURS = 16 * 16 * 16, WHITE = 0xFFFFFF };

static bool check_keys(Work *work, const Model *model, Colour *ink)
{
    const Gamut *gamut = model->gamut;
    if (model->ink.text && (!gamut || min32(model->index_count, gamut->index_count) != 2)) {
        work_error(work, model->ink.place, "only a target with one bit a pixel has an ink");
        return work_hint(work, "leave it out");
    }
    return !model->ink.text || colour_from_text(model->ink.text, ink) ||
           work_error(work, model->ink.place, "expected \"#rrggbb\", not \"%s\"", model->ink.text);
}

/* Some other index then shows the colour of index 0. */
static bool has_spare_indices(const Gamut *gamut)
{
    return gamut->tables && gamut->index_count > gamut->colour_count;
}

/* Where no artist or palette chose them, the colours may as well have the machine's numbers. */
static bool indices_matter(const Model *model)
{
    /* A palette of all the machine's colours says nothing of the few indices that a mode has. */
    if (model->palette.name && model->index_count < model->gamut->colour_count &&
        model->gamut->setting && model->palette.count >= model->gamut->colour_count)
        return false;
    bool matter = model->palette.name || model->palette.reserved_count;
    EACH_SOURCE (model, source)
        matter |= source->sheet->indexed ||
                  (source->rules.hides_zero && !has_spare_indices(model->gamut));
    return matter;
}

bool fitting_start(Work *work, Model *model, Fitting *fitting)
{
    *fitting = (Fitting){work, model, model->transparent.value, .needs.ink = NO_INK};
    if (!check_keys(work, model, &fitting->needs.ink))
        return false;
    const Gamut *gamut = model->gamut;
    if (!gamut)
        return true;
    Palette *palette = &model->palette;
    model->index_count = min32(model->index_count, gamut->index_count);
    fitting->needs.renumbers =
        gamut->tables && !(gamut->has_palette_registers && indices_matter(model));
    while (!fitting->needs.renumbers && palette->count > model->index_count) {
        fitting->needs.palette_is_cut |= palette->colours[--palette->count] != 0;
        palette->colours[palette->count] = 0;
    }
    return registers_complete_palette(work, model);
}

/* ---- Matching ---- */

/* The machine's colour for one of the art's: a position in its palette, or else 12 bits. */
typedef struct MachineMatch {
    int32_t position; /* -1 if there is none to be had */
    bool is_held;     /* it is that colour, and not just the closest */
} MachineMatch;

static MachineMatch match_at(const MachinePalette *palette, int32_t closest, Colour rgb)
{
    return closest < 0
               ? (MachineMatch){-1, false}
               : (MachineMatch){palette->usual[closest], is_close(palette->colours[closest], rgb)};
}

static MachineMatch match_of(const Fitting *fitting, const ColourSource *source, size_t number)
{
    const MachinePalette *palette = &fitting->palette;
    const Colour rgb = source_rgb(source, number);
    if (!palette->table)
        return (MachineMatch){twelve_bits(fitting->model->gamut, rgb), true};
    const bool hides_zero = source->rules.hides_zero &&
                            (source->rules.nearest || has_spare_indices(fitting->model->gamut));
    /* In a table of the user's, an index is the machine's number, even between equal colours. */
    for (int32_t i = 0; palette->is_named && i < palette->count; i++)
        if (palette->setting.numbers[i] == source->map[number] && palette->colours[i] == rgb &&
            !palette->barred[palette->usual[i]] && !(hides_zero && i == palette->zero))
            return match_at(palette, i, rgb);
    return match_at(palette, machine_palette_closest_open(palette, rgb, hides_zero), rgb);
}

static void report_lacking(const Fitting *fitting, ColourSource *source, size_t number)
{
    Work *work = fitting->work;
    const Gamut *gamut = fitting->model->gamut;
    const MachinePalette *palette = &fitting->palette;
    const Colour rgb = source_rgb(source, number), *table = palette->table->colours;
    if (work->problem_count > SPRC_MAX_DIAGNOSTICS) {
        source_refuse(work, source, number);
        return;
    }
    const Place place = source_refusal(work, source, number);
    const uint8_t closest = closest_number(gamut, palette->table, rgb);
    const char *name = number_text(work->arena, gamut, closest);
    const bool can_move = machine_palette_closest_open(palette, rgb, source->rules.hides_zero) >= 0;
    const bool has_others = gamut->table_count > 1 && !is_close(table[closest], rgb);
    if (is_close(palette->colours[machine_palette_closest(palette, rgb)], rgb) || !can_move)
        work_error(work, place, "the index that #%06x must have on %s is reserved", rgb,
                   gamut->machine);
    else if (is_close(table[closest], rgb) && fitting->model->variety)
        work_error(work, place, "#%06x is not in the palette \"%s\" of %s", rgb,
                   fitting->model->variety, gamut->machine);
    else if (is_close(table[closest], rgb))
        work_error(work, place, "%s can't show #%06x together with the art's other colours",
                   gamut->machine, rgb);
    else
        work_error(work, place, "#%06x is not a colour of %s; the closest in %s%s is %s, #%06x",
                   rgb, gamut->machine, palette->table->name,
                   has_others ? ", which fits the art best," : "", name, table[closest]);
    if (!can_move)
        work_hint(work, "reserve fewer indices");
    else
        work_hint(work, "%s, %sor accept the closest colours with %s%s", colour_remedy(source),
                  has_others ? "give the table that you drew with as --palette, " : "",
                  nearest_option(source),
                  gamut->draws_by_index && colour_is_grey(rgb) && !source->sheet->named_at
                      ? BY_INDEX_HINT
                  : is_close(table[closest], rgb) ? roomier_mode_hint(work->arena, fitting->model)
                                                  : "");
}

/* The RGB that has claimed one of the machine's colours, and so stands for it in the bank. */
typedef struct Claim {
    Colour rgb;
    bool is_taken;
} Claim;

/* Claims the colour unless it is taken. Returns whether this RGB now has it. */
static bool stake_claim(Claim *claim, Colour rgb)
{
    if (!claim->is_taken)
        *claim = (Claim){rgb, true};
    return claim->rgb == rgb;
}

static int32_t count_claims(const Claim *claims)
{
    int32_t count = 0;
    for (size_t i = 0; i < NIBBLE_COLOURS; i++)
        count += claims[i].is_taken;
    return count;
}

/* For a source without "nearest". With `reports`, a colour that can't make its claim is an error.
 */
static void claim_colours(const Fitting *fitting, ColourSource *source, Claim *claims, bool reports)
{
    Work *work = fitting->work;
    EACH_OPAQUE (source, i) {
        const MachineMatch match = match_of(fitting, source, i);
        if (!match.is_held && reports)
            report_lacking(fitting, source, i);
        if (!match.is_held || stake_claim(&claims[match.position], source_rgb(source, i)) ||
            !reports)
            continue;
        work_error(work, source_refusal(work, source, i),
                   "#%06x and #%06x would be the same colour on %s", source_rgb(source, i),
                   claims[match.position].rgb, fitting->model->gamut->machine);
        work_hint(work, "change one of them, or make them one with %s", nearest_option(source));
    }
}

/* Colours of "palette" stand for the machine's colours that they match, used or not. */
static void claim_palette_colours(const Fitting *fitting, Claim *claims)
{
    const Palette *named = &fitting->model->palette;
    /* From the last, so that $30 speaks for the NES's white, and not $20. */
    for (int32_t i = named->name && fitting->needs.renumbers ? named->count : 0; i-- > 0;) {
        const Colour rgb = named->colours[i];
        const MachineMatch match =
            match_at(&fitting->palette, machine_palette_closest(&fitting->palette, rgb), rgb);
        if (match.is_held)
            stake_claim(&claims[match.position], rgb);
    }
}

static void move_colours(const Fitting *fitting, ColourSource *source, Claim *claims)
{
    Model *model = fitting->model;
    /* Unless the machine renumbers it, "palette" must not change: other banks may name it too. */
    const bool keeps_rgb = model->palette.name && !fitting->needs.renumbers;
    Colour *shown = source_shown(fitting->work, source);
    model->losses[LOSS_NEAREST].asked = true;
    EACH_OPAQUE (source, i) {
        const MachineMatch match = match_of(fitting, source, i);
        if (match.position < 0) {
            report_lacking(fitting, source, i);
            continue;
        }
        Claim *claim = &claims[match.position];
        stake_claim(claim, match.is_held ? shown[i] : fitting->palette.colours[match.position]);
        if (claim->rgb != shown[i])
            lossy_note_change(fitting->work, model, LOSS_NEAREST, source, i);
        if (!keeps_rgb)
            shown[i] = claim->rgb;
    }
}

static int32_t room_of(const Fitting *fitting, int32_t open_indices)
{
    const Model *model = fitting->model;
    if (!model->gamut->colours_per_format)
        return fitting->needs.renumbers ? model->index_count : open_indices;
    int32_t room = 0;
    for (uint32_t formats = model->formats_used; formats; formats &= formats - 1)
        room += model->gamut->colours_per_format;
    /* Their tilesets' format has been counted once. */
    if (model->maps.count)
        room += 1 + ((int32_t)model->maps.count - 1) * (model->gamut->colours_per_format + 1);
    return room;
}

bool fitting_match(Fitting *fitting, int32_t open_indices)
{
    Work *work = fitting->work;
    Model *model = fitting->model;
    if (!model->gamut || model->gamut->has_24_bits)
        return true;
    const size_t errors_before = work->errors;
    fitting->needs.room = room_of(fitting, open_indices);
    if (model->gamut->tables &&
        !machine_palette_find(work, model, &fitting->needs, &fitting->palette))
        return false;
    Claim *claims = ARENA_NEW(work->scratch, Claim, NIBBLE_COLOURS);
    EACH_SOURCE (model, source)
        if (!source->rules.nearest)
            claim_colours(fitting, source, claims, false);
    /* If merging colours would still leave too many, the better error is that the palette is full.
     */
    const bool reports = model->gamut->tables || count_claims(claims) <= fitting->needs.room;
    EACH_SOURCE (model, source)
        if (reports && !source->rules.nearest)
            claim_colours(fitting, source, claims, true);
    claim_palette_colours(fitting, claims);
    EACH_SOURCE (model, source)
        if (source->rules.nearest)
            move_colours(fitting, source, claims);
    return work->errors == errors_before;
}

/* ---- Numbering ---- */

/* The palette becomes the machine's, with the art's own RGB where it has the colour. */
static void renumber(const Fitting *fitting, bool present[PALETTE_SIZE])
{
    Model *model = fitting->model;
    const MachinePalette *machine = &fitting->palette;
    Claim claims[MOST_FIXED_COLOURS] = {0};
    EACH_SOURCE (model, source) {
        EACH_OPAQUE (source, i) {
            source->map[i] = (Pixel)match_of(fitting, source, i).position;
            stake_claim(&claims[source->map[i]], source_rgb(source, i));
        }
    }
    claim_palette_colours(fitting, claims);
    Palette *palette = &model->palette;
    memset(palette->colours, 0, sizeof palette->colours);
    palette->count = machine->count;
    for (int32_t i = 0; i < machine->count; i++) {
        present[i] = claims[i].is_taken;
        palette->colours[i] = present[i] ? claims[i].rgb : machine->colours[i];
        palette->hardware[i] = machine->setting.numbers[i];
    }
}

static void number_colours(const Fitting *fitting, bool present[PALETTE_SIZE])
{
    Palette *palette = &fitting->model->palette;
    const MachinePalette *machine = &fitting->palette;
    mark_used_indices(fitting->model, present);
    for (int32_t i = 0; i < palette->count; i++) {
        const Colour rgb = palette->colours[i];
        int32_t number = i;
        if (!machine->table)
            number = twelve_bits(fitting->model->gamut, rgb);
        else if (!machine->is_named)
            number = machine->setting.numbers[machine_palette_closest(machine, rgb)];
        palette->hardware[i] = (uint16_t)number;
        present[i] |= palette->name != NULL;
    }
    registers_number_halves(fitting->model);
}

/* The index of the colour that "ink" names, as it was drawn or as it now is; or -1. */
static int32_t find_ink(const Fitting *fitting, const bool present[2])
{
    const Model *model = fitting->model;
    for (int32_t i = 0; i < 2; i++)
        if (present[i] && model->palette.colours[i] == fitting->needs.ink)
            return i;
    EACH_SOURCE (model, source)
        EACH_OPAQUE (source, i)
            if (colour_rgb(source->colours[i]) == fitting->needs.ink)
                return source->map[i];
    return -1;
}

/* Makes the ink index 1. A lone colour is the ink, on whichever of black and white shows it. */
static bool sort_paper_and_ink(const Fitting *fitting, const bool present[2])
{
    Model *model = fitting->model;
    Palette *palette = &model->palette;
    const bool is_lone = !present[0] || !present[1] || palette->colours[0] == palette->colours[1];
    int32_t ink =
        is_lone ? !present[0]
                : colour_lightness(palette->colours[0]) < colour_lightness(palette->colours[1]);
    if (fitting->needs.ink != NO_INK && (ink = find_ink(fitting, present)) < 0) {
        work_error(fitting->work, model->ink.place, "the art has no #%06x", fitting->needs.ink);
        return work_hint(fitting->work, "name one of its colours, or leave it out");
    }
    const Palette old = *palette;
    palette->count = 2;
    for (int32_t i = 0; i < 2; i++) {
        palette->colours[i] = old.colours[i ? ink : !ink];
        palette->hardware[i] = old.hardware[i ? ink : !ink];
    }
    if (is_lone) {
        const uint16_t white = model->gamut->white;
        const bool is_dark = colour_lightness(palette->colours[1]) < colour_lightness(WHITE) / 10;
        palette->colours[0] = is_dark ? WHITE : 0;
        palette->hardware[0] = (palette->hardware[1] & (uint16_t)~white) | (is_dark ? white : 0);
    }
    EACH_SOURCE (model, source)
        EACH_OPAQUE (source, i)
            source->map[i] = is_lone || source->map[i] == ink;
    return true;
}

/* Refuses an index that is reserved, or that its format can't show, now that the indices are final.
 */
static void check_indices(const Fitting *fitting, ColourSource *source)
{
    Work *work = fitting->work;
    Model *model = fitting->model;
    EACH_OPAQUE (source, i) {
        const Pixel index = source->map[i];
        model->moved_indices += source->sheet->indexed && !source->own_indices && index != i &&
                                source_rgb(source, i) == colour_rgb(source->colours[i]);
        const bool is_hidden = index == 0 && source->rules.hides_zero;
        if (!is_hidden && !palette_reserves(&model->palette, index))
            continue;
        work_error(work, source_refusal(work, source, i), "#%06x is index %u on %s, which %s",
                   source_rgb(source, i), index, model->gamut->machine,
                   is_hidden ? "its format can't show" : "is reserved");
        work_hint(work, is_hidden ? "make those pixels clear, or use another format"
                                  : "change \"reserve\"");
    }
}

/* The index of a colour of "sprite-palettes", which may have been drawn a little apart; or -1. */
static int32_t index_of_given(const Fitting *fitting, ColourRef given, bool is_chosen,
                              const bool *used)
{
    const MachinePalette *machine = &fitting->palette;
    const Palette *palette = &fitting->model->palette;
    const Gamut *gamut = fitting->model->gamut;
    const bool has_moved = fitting->model->losses[LOSS_NEAREST].asked;
    if (given.is_index)
        return given.value < (uint32_t)machine->count ? machine->usual[given.value] : -1;
    if (machine->table) {
        const MachineMatch match =
            match_at(machine, machine_palette_closest(machine, given.value), given.value);
        if (match.is_held || has_moved)
            return match.position;
        /* Art that is drawn by index says nothing of the table, so the others are asked too. */
        const ColourTable *table = holding_table(gamut, machine->table, given.value);
        return table && is_chosen ? closest_number(gamut, table, given.value) : -1;
    }
    for (int32_t i = 0; has_moved && i < palette->count; i++)
        if (used[i] && !gamut->has_24_bits &&
            palette->hardware[i] == twelve_bits(gamut, given.value))
            return i;
    return -1;
}

static void number_given_palettes(const Fitting *fitting)
{
    const Model *model = fitting->model;
    bool used[PALETTE_SIZE] = {0};
    mark_used_indices(fitting->model, used);
    LIST_EACH (const GivenPalette, given_palette, model->sprite_palettes) {
        LIST_EACH (ColourRef, given, given_palette->colours) {
            const int32_t index = index_of_given(fitting, *given, given_palette->is_chosen, used);
            if (index >= 0)
                *given = (ColourRef){.is_index = true, .value = (uint32_t)index};
        }
    }
}

/*
 * Where a game sets colours by number, a named one needs no place in the bank, and has no say in
 * which table the art is found in. That table may be a guess, so the others are asked too.
 */
static void number_named_colour(const Fitting *fitting, NamedColour *named)
{
    const Gamut *gamut = fitting->model->gamut;
    const ColourTable *table = holding_table(gamut, fitting->palette.table, named->rgb);
    const ColourTable *used = table ? table : fitting->palette.table;
    named->number = closest_number(gamut, used, named->rgb);
    if (!table && !named->rules.nearest) {
        work_error(fitting->work, named->place,
                   "#%06x is not a colour of %s; the closest in %s is %s, #%06x", named->rgb,
                   gamut->machine, used->name,
                   number_text(fitting->work->arena, gamut, named->number),
                   used->colours[named->number]);
        work_hint(fitting->work, "name another colour, or accept the closest with --nearest");
    }
    named->rgb = used->colours[named->number];
}

static const char *describe_table(const Fitting *fitting)
{
    Arena *arena = fitting->work->arena;
    const MachinePalette *machine = &fitting->palette;
    const char *text = machine->table->name;
    if (machine->setting.variety)
        text = arena_printf(arena, "%s, in the palette %s on colour %u", text,
                            machine->setting.variety, machine->setting.numbers[0]);
    return text;
}

bool fitting_finish(Fitting *fitting)
{
    Model *model = fitting->model;
    if (!model->gamut)
        return true;
    const size_t errors_before = fitting->work->errors;
    bool present[PALETTE_SIZE] = {0}, used[PALETTE_SIZE] = {0};
    if (!registers_arrange(fitting->work, model, fitting->asked_transparent))
        return false;
    model->palette.has_hardware = true;
    if (fitting->needs.renumbers)
        renumber(fitting, present);
    else
        number_colours(fitting, present);
    if (model->index_count == 2 && !sort_paper_and_ink(fitting, present))
        return false;
    number_given_palettes(fitting);
    LIST_EACH (NamedColour, named, model->named_colours)
        if (model->gamut->draws_by_number)
            number_named_colour(fitting, named);
    model->colour_table = fitting->palette.table ? describe_table(fitting) : NULL;
    model->moved_indices = 0;
    EACH_SOURCE (model, source)
        check_indices(fitting, source);
    /* No format of these machines needs an index for clear. */
    mark_used_indices(model, used);
    if (model->transparent.value >= model->index_count ||
        (model->transparent.value >= 0 && used[model->transparent.value]))
        model->transparent.value = -1;
    return fitting->work->errors == errors_before;
}

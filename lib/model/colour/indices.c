/*
 * Gives each opaque colour of the art an index in the bank's palette.
 *
 * Artists who draw in indexed mode choose their indices, and games rely on them, so those are kept
 * where they can be. After the lossy changes that were asked for, there are three rounds:
 *
 *   1. Each indexed sheet claims its own indices, unless it disagrees with the sheets before it.
 *   2. The transparent index is set aside.
 *   3. Every colour that is still waiting takes the lowest index with its RGB, or else a free one.
 *
 * Say that hero.png has the palette (clear, red, blue), and that bat.png is in true colour and
 * shows blue and green. The hero claims 1 for red and 2 for blue. Its clear index, 0, is set aside.
 * The bat's blue then finds 2, and its green takes the first free index, 3. With a "palette" no
 * index is free, so a green that it lacked would be an error.
 *
 * On a machine with few colours, fitting.c has a say before and after.
 */
#include "model/colour.h"
#include "model/colour/by_index.h"
#include "model/colour/fitting.h"
#include "model/colour/lossy.h"
#include "model/colour/unshown.h"

typedef enum IndexState {
    INDEX_EMPTY,
    INDEX_LISTED, /* it has a colour, which no pixel uses so far */
    INDEX_USED,
    INDEX_RESERVED,
    INDEX_ABSENT /* the machine has fewer indices */
} IndexState;

typedef struct Assignment {
    Work *work;
    Model *model;
    Palette *palette;
    IndexState indices[PALETTE_SIZE];
    int32_t set_aside; /* for clear; or -1 */
    bool fixed;        /* the palette can't change */
    bool clear_needed; /* some format spends an index on clear pixels */
    bool provisional;  /* the machine dictates the indices afterwards, so any will do for now */
    bool reduced;      /* "colours" has made new colours */
} Assignment;

/* Those of a reduced source mean nothing. */
static bool has_artists_indices(const Assignment *state, const ColourSource *source)
{
    return source->sheet->indexed && !source->own_indices &&
           (!state->reduced || source->rules.stays_exact);
}

/* Whether an opaque pixel may have this index. */
static bool is_open(const Assignment *state, bool hides_zero, int32_t index)
{
    /*
     * Where fitting_finish will renumber the colours, or may swap paper and ink, it is not known
     * yet which ends up as index 0. It checks that rule itself.
     */
    hides_zero &= !state->provisional && (state->fixed || state->model->index_count != 2);
    return state->indices[index] != INDEX_RESERVED && state->indices[index] != INDEX_ABSENT &&
           index != state->set_aside && !(index == 0 && hides_zero);
}

static bool may_show(const Assignment *state, const ColourSource *source, int32_t index)
{
    return is_open(state, source->rules.hides_zero, index);
}

static bool holds(const Assignment *state, int32_t index, Colour rgb)
{
    return state->indices[index] != INDEX_EMPTY && state->palette->colours[index] == rgb;
}

/* The first index that has this colour and that the source may show; or -1. */
static int32_t matching_index(const Assignment *state, const ColourSource *source, Colour rgb)
{
    for (int32_t i = 0; i < PALETTE_SIZE; i++)
        if (holds(state, i, rgb) && may_show(state, source, i))
            return i;
    return -1;
}

static ColourChoices open_indices_of(const Assignment *state, bool hides_zero)
{
    ColourChoices choices = {0};
    for (int32_t i = 0; i < state->palette->count; i++) {
        if (is_open(state, hides_zero, i)) {
            choices.colours[choices.count] = state->palette->colours[i];
            choices.indices[choices.count++] = (uint8_t)i;
        }
    }
    return choices;
}

/* How many colours every sheet can share, if the palette is ours to make. */
static int32_t count_room(const Assignment *state, bool with_clear)
{
    bool hides_zero = false;
    EACH_SOURCE (state->model, source)
        hides_zero |= source->rules.hides_zero;
    Assignment asked = *state;
    asked.set_aside = state->model->transparent.value;
    int32_t room = 0;
    for (int32_t i = 0; i < state->model->index_count; i++)
        room += is_open(&asked, hides_zero, i);
    /* An index that no colour may have can stand for clear. */
    return room - (with_clear && !state->model->gamut && room == state->model->index_count);
}

/* ---- Why a colour has no index ---- */

static int32_t closest_index(const Assignment *state, const ColourSource *source, Colour rgb)
{
    const ColourChoices choices = open_indices_of(state, source->rules.hides_zero);
    return choices.count
               ? choices.indices[finder_closest(finder_new(state->work->scratch, &choices), rgb)]
               : -1;
}

static int32_t reserved_match(const Assignment *state, Colour rgb)
{
    for (int32_t i = 0; i < state->palette->count; i++)
        if (state->indices[i] == INDEX_RESERVED && holds(state, i, rgb))
            return i;
    return -1;
}

/* In a fixed palette. */
static void report_missing_colour(const Assignment *state, ColourSource *source, size_t number)
{
    Work *work = state->work;
    const Palette *palette = state->palette;
    const Colour wanted = source_rgb(source, number);
    /* Name the colour as it was drawn, not as cut to 6 bits, unless a variant has replaced it. */
    const bool swapped = source->own_indices && source->own_indices[number] != (int32_t)number;
    const Colour rgb = swapped ? wanted : colour_rgb(source->colours[number]);
    const int32_t reserved = reserved_match(state, wanted);
    const Place place = source_refusal(work, source, number);
    const int32_t closest = closest_index(state, source, wanted);
    if (source->rules.hides_zero && holds(state, 0, wanted)) {
        work_error(work, place, "#%06x is only index 0 of %s, which its format can't show", rgb,
                   palette->name);
        work_hint(work, "give the palette a second entry of that colour, or use another format");
    } else if (state->set_aside >= 0 && holds(state, state->set_aside, wanted)) {
        work_error(work, place, "#%06x is only index %d of %s, which is the transparent one", rgb,
                   state->set_aside, palette->name);
        work_hint(work, "choose another \"transparent-index\", or leave the choice to sprc");
    } else if (reserved >= 0) {
        work_error(work, place, "#%06x is only index %d of %s, which is reserved", rgb, reserved,
                   palette->name);
        work_hint(work, "%s, change \"reserve\", or accept the closest colours with %s",
                  colour_remedy(source), nearest_option(source));
    } else if (closest < 0) {
        work_error(work, place, "%s has no entry that #%06x could use", palette->name, rgb);
        work_hint(work, "add that colour to the palette, at an index that is not reserved");
    } else {
        work_error(work, place, "#%06x is not in %s; the closest is %d, #%06x", rgb, palette->name,
                   closest, palette->colours[closest]);
        work_hint(work, "%s, or accept the closest colours with %s", colour_remedy(source),
                  nearest_option(source));
    }
}

/* For when no more errors will be reported. Returns how many pixels of `counted` have no index. */
static size_t refuse_the_rest(const Assignment *state, const ColourSource *counted)
{
    size_t pixels = 0;
    EACH_SOURCE (state->model, source) {
        for (size_t i = 0; i < source->count; i++) {
            if (source->map[i] != PIXEL_WAITING ||
                matching_index(state, source, source_rgb(source, i)) >= 0)
                continue;
            const size_t count = source_refuse(state->work, source, i);
            pixels += source == counted ? count : 0;
        }
    }
    return pixels;
}

/* How many of the art's pixels have it. A named colour is no slip, so it counts as the most. */
static uint64_t pixels_of(const Assignment *state, Colour rgb)
{
    uint64_t pixels = 0;
    EACH_SOURCE (state->model, source)
        EACH_OPAQUE (source, i)
            if (source_rgb(source, i) == rgb)
                pixels +=
                    source->sheet->named_at ? UINT32_MAX : source_counts(state->work, source)[i];
    return pixels;
}

/* If the art has only a few colours too many, the rarest is likelier at fault than the last. */
static bool find_rarer_colour(const Assignment *state, ColourSource **blamed, size_t *number)
{
    const Model *model = state->model;
    if ((*blamed)->sheet->named_at ||
        count_opaque_colours(state->work, model) > (size_t)model->index_count + MOST_SLIPS)
        return false;
    const uint64_t own = pixels_of(state, source_rgb(*blamed, *number));
    uint64_t fewest = own;
    EACH_SOURCE (model, source)
        EACH_OPAQUE (source, i) {
            if (source_counts(state->work, source)[i] >= fewest)
                continue;
            const uint64_t pixels = pixels_of(state, source_rgb(source, i));
            if (pixels < fewest) {
                fewest = pixels;
                *blamed = source;
                *number = i;
            }
        }
    return fewest < own;
}

/* In a palette of our making. Returns false. */
static bool report_full_palette(const Assignment *state, ColourSource *source, size_t number)
{
    Work *work = state->work;
    const int32_t reserved = state->palette->reserved_count,
                  index_count = state->model->index_count;
    const char *spent = reserved ? arena_printf(work->arena, ", with %d reserved", reserved)
                        : source->rules.hides_zero ? ", of which its format can't show index 0"
                        : state->set_aside >= 0    ? ", of which one stands for clear"
                                                   : "";
    const Place place = find_rarer_colour(state, &source, &number)
                            ? source_refusal(work, source, number)
                            : source_place(work, source, number, refuse_the_rest(state, source));
    work_error(work, place,
               "no index is left for #%06x: the art has %zu colours, and a palette has %d "
               "entries%s",
               source_rgb(source, number), count_opaque_colours(work, state->model), index_count,
               spent);
    const int32_t room = count_room(state, true);
    const char *roomier = roomier_mode_hint(work->arena, state->model);
    if (state->model->gamut && state->model->gamut->tables && !source->rules.nearest && room > 0)
        return work_hint(work, "use fewer colours, or merge the closest with %s%s",
                         nearest_option(source), roomier);
    return room < 2 ? work_hint(work, "use fewer colours, or reserve fewer indices")
                    : work_hint(work, "use fewer colours, or reduce them with --colours %d%s", room,
                                roomier);
}

/* ---- The three rounds ---- */

static void give_index(Assignment *state, ColourSource *source, size_t number, int32_t index)
{
    state->indices[index] = INDEX_USED;
    state->palette->colours[index] = source_rgb(source, number);
    source->map[number] = (Pixel)index;
    state->model->moved_indices +=
        has_artists_indices(state, source) && (size_t)index != number &&
        (!source->rules.nearest ||
         source_rgb(source, number) == colour_rgb(source->colours[number]));
}

/*
 * A sheet disagrees with those before it if they use one of its indices for another colour,
 * or keep one of its colours where it has something else. Its own duplicates are no disagreement.
 */
static bool agrees(const Assignment *state, const ColourSource *source)
{
    const size_t count = source->count;
    for (size_t taken = 0; taken < PALETTE_SIZE; taken++) {
        const Colour rgb = state->palette->colours[taken];
        if (state->indices[taken] != INDEX_USED ||
            (taken < count && source_rgb(source, taken) == rgb))
            continue;
        for (size_t i = 0; i < count; i++)
            if (source->map[i] == PIXEL_WAITING && (i == taken || source_rgb(source, i) == rgb) &&
                !holds(state, (int32_t)i, source_rgb(source, i)))
                return false;
    }
    return true;
}

/* Where indices are scarce, a sheet that can't keep them all would only waste some. */
static bool suits_machine(const Assignment *state, const ColourSource *source)
{
    const Gamut *gamut = state->model->gamut;
    for (size_t i = 0; gamut && i < source->count; i++)
        if (source->map[i] == PIXEL_WAITING &&
            (i >= (size_t)state->model->index_count ||
             (gamut->tables && source_rgb(source, i) != colour_rgb(source->colours[i]))))
            return false;
    return true;
}

static void claim_own_indices(Assignment *state, ColourSource *source)
{
    const bool adds_colours =
        !state->fixed && suits_machine(state, source) && agrees(state, source);
    for (int32_t i = 0; (size_t)i < source->count; i++) {
        const bool available = holds(state, i, source_rgb(source, (size_t)i)) ||
                               (adds_colours && state->indices[i] == INDEX_EMPTY);
        if (source->map[i] == PIXEL_WAITING && available && may_show(state, source, i))
            give_index(state, source, (size_t)i, i);
    }
}

/* A variant adds nothing to the palette here. It keeps an index only if that has its colour. */
static void claim_recoloured_indices(Assignment *state, ColourSource *source)
{
    for (size_t i = 0; source->own_indices && i < source->count; i++) {
        const int32_t index = source->own_indices[i];
        if (source->map[i] == PIXEL_WAITING && index >= 0 &&
            holds(state, index, source_rgb(source, i)) && may_show(state, source, index))
            give_index(state, source, i, index);
    }
}

/* Colours that no pixel uses stay in the palette: the game may draw or cycle with them. */
static void list_unused_colours(Assignment *state, const Sheet *sheet)
{
    for (size_t i = 0; i < sheet->colours.count; i++) {
        if (state->indices[i] == INDEX_EMPTY) {
            state->indices[i] = INDEX_LISTED;
            state->palette->colours[i] = colour_rgb(sheet->colours.items[i]);
        }
    }
}

static void keep_artists_indices(Assignment *state)
{
    EACH_SOURCE (state->model, source)
        if (has_artists_indices(state, source))
            claim_own_indices(state, source);
    EACH_SOURCE (state->model, source)
        if (source->sheet->indexed && !state->fixed && !state->reduced)
            list_unused_colours(state, source->sheet);
    EACH_SOURCE (state->model, source)
        if (!state->reduced || source->rules.stays_exact)
            claim_recoloured_indices(state, source);
}

static int32_t first_index(const Assignment *state, const ColourSource *source, IndexState kind)
{
    for (int32_t i = 0; i < (source ? PALETTE_SIZE : state->model->index_count); i++)
        if (state->indices[i] == kind && (!source || may_show(state, source, i)))
            return i;
    return -1;
}

static int32_t free_index(const Assignment *state, const ColourSource *source)
{
    const int32_t empty = first_index(state, source, INDEX_EMPTY);
    return empty >= 0 ? empty : first_index(state, source, INDEX_LISTED);
}

static int32_t choose_transparent(const Assignment *state)
{
    for (size_t s = 0; !state->reduced && s < state->model->sources.count; s++) {
        const int32_t own = state->model->sources.items[s]->own_transparent;
        if (own >= 0 && own < state->model->index_count && state->indices[own] != INDEX_USED)
            return own;
    }
    if (state->indices[0] != INDEX_USED)
        return 0;
    const int32_t unused = free_index(state, NULL);
    return unused >= 0 ? unused : first_index(state, NULL, INDEX_RESERVED);
}

/* Returns false once the palette is full, which would make every further colour an error. */
static bool place_colour(Assignment *state, ColourSource *source, size_t number)
{
    int32_t index = matching_index(state, source, source_rgb(source, number));
    if (index < 0 && state->fixed) {
        report_missing_colour(state, source, number);
        const bool goes_on = state->work->problem_count <= SPRC_MAX_DIAGNOSTICS;
        if (!goes_on)
            refuse_the_rest(state, NULL);
        return goes_on;
    }
    if (index < 0)
        index = free_index(state, source);
    if (index < 0 && !state->clear_needed && state->model->transparent.value < 0) {
        state->set_aside = -1;
        index = free_index(state, source);
    }
    if (index < 0)
        return report_full_palette(state, source, number);
    give_index(state, source, number, index);
    return true;
}

static bool place_source(Assignment *state, ColourSource *source)
{
    EACH_OPAQUE (source, i)
        if (source->map[i] == PIXEL_WAITING && !place_colour(state, source, i))
            return false;
    return true;
}

/* If the art needs every index, formats that can't show index 0 choose first, and leave it over. */
static bool place_waiting_colours(Assignment *state)
{
    const size_t errors_before = state->work->errors;
    bool hides_zero = false;
    EACH_SOURCE (state->model, source)
        hides_zero |= source->rules.hides_zero;
    const bool is_tight =
        hides_zero && !state->fixed &&
        count_opaque_colours(state->work, state->model) > (size_t)count_room(state, false);
    EACH_SOURCE (state->model, source)
        if (is_tight && source->rules.hides_zero && !place_source(state, source))
            return false;
    EACH_SOURCE (state->model, source)
        if (!place_source(state, source))
            return false;
    return state->work->errors == errors_before;
}

static Assignment start_assignment(Work *work, Model *model, bool provisional)
{
    Palette *palette = &model->palette;
    Assignment state = {work,
                        model,
                        palette,
                        .set_aside = model->transparent.value,
                        .fixed = palette->name,
                        .provisional = provisional};
    for (int32_t i = 0; i < palette->count; i++)
        state.indices[i] = INDEX_LISTED;
    if (provisional) {
        state.set_aside = -1;
        return state;
    }
    for (int32_t i = 0; i < palette->reserved_count; i++)
        state.indices[palette->reserved_first + i] = INDEX_RESERVED;
    /* The half of a reserved register changes with it. */
    const int32_t halves = model->gamut ? model->gamut->half_brite_from : 0;
    for (int32_t i = 0; i < halves; i++)
        if (palette_reserves(palette, i))
            state.indices[halves + i] = INDEX_RESERVED;
    for (int32_t i = model->index_count; i < PALETTE_SIZE; i++)
        state.indices[i] = INDEX_ABSENT;
    return state;
}

static bool require_transparent(const Assignment *state)
{
    EACH_SOURCE (state->model, source) {
        if (state->model->transparent.value >= 0 || !source->rules.needs_transparent ||
            !source->shows_clear)
            continue;
        work_error(state->work, place_in(source->sheet->path),
                   "its format needs an index for clear pixels, but opaque ones use all %d",
                   state->model->index_count);
        return work_hint(state->work, "use one colour fewer, or the format spans, mask or code");
    }
    return true;
}

static bool reduce_colours(Assignment *state)
{
    Model *model = state->model;
    if (model->colours.value <= 0)
        return true;
    /* A shared palette holds the new colours already. A second reduction would only add error. */
    const bool is_done =
        state->palette->reduced_to && state->palette->reduced_to <= model->colours.value;
    model->losses[LOSS_COLOURS].asked = !is_done;
    const int32_t fitting = min32(model->colours.value, count_room(state, state->clear_needed));
    /* Always leave an index for clear, so that the new colours don't depend on the formats. */
    const int32_t most = min32(fitting, count_room(state, true));
    /* With no room for two, the error is that the palette is full. */
    state->reduced =
        !is_done && most >= 2 && count_opaque_colours(state->work, model) > (size_t)fitting;
    /* No artist chose the new colours, so none can be expected to be in a palette. */
    EACH_SOURCE (model, source)
        source->rules.nearest |= (state->reduced || is_done) && !source->rules.stays_exact;
    if (state->reduced && !state->fixed)
        state->palette->reduced_to = model->colours.value;
    return !state->reduced || lossy_reduce(state->work, model, most);
}

static bool change_colours(Assignment *state)
{
    if (!reduce_colours(state))
        return false;
    if (state->palette->six_bits)
        match_at_six_bits(state->work, state->model);
    if (state->fixed) {
        const ColourChoices choices[] = {open_indices_of(state, false),
                                         open_indices_of(state, true)};
        lossy_nearest(state->work, state->model, choices,
                      state->clear_needed && choices[0].count == (size_t)state->model->index_count);
    }
    return true;
}

static void note_named_indices(const Model *model)
{
    LIST_EACH (NamedColour, named, model->named_colours) {
        if (named->pixel.source) {
            named->number = (uint8_t)named->pixel.source->map[0];
            named->rgb = model->palette.colours[named->number];
        }
    }
}

static bool assign_shown(Work *work, Model *model)
{
    Fitting fitting;
    if (!fitting_start(work, model, &fitting))
        return false;
    Assignment state = start_assignment(work, model, fitting.needs.renumbers);
    EACH_SOURCE (model, source)
        state.clear_needed |= source->rules.needs_transparent && source->shows_clear;
    const int32_t open_indices = count_room(&state, false);
    if (!change_colours(&state) || (!state.fixed && !fitting_match(&fitting, open_indices)))
        return false;
    keep_artists_indices(&state);
    /* In a fixed palette the colours have no choice, so the transparent index goes last. */
    if (state.set_aside < 0 && !state.fixed && model->transparent.value < 0)
        state.set_aside = choose_transparent(&state);
    if (!place_waiting_colours(&state))
        return false;
    if (model->transparent.value < 0)
        model->transparent.value =
            state.set_aside >= 0 ? state.set_aside : choose_transparent(&state);
    for (int32_t i = 0; !state.fixed && i < PALETTE_SIZE; i++)
        if (state.indices[i] == INDEX_LISTED || state.indices[i] == INDEX_USED)
            model->palette.count = i + 1;
    if (!require_transparent(&state) || (state.fixed && !fitting_match(&fitting, open_indices)) ||
        !fitting_finish(&fitting))
        return false;
    note_named_indices(model);
    return true;
}

/* Keys that ask for the colours to be cut down, or name the ink of two, keep the gamut as it is. */
static void choose_gamut(Work *work, Model *model)
{
    bool may_change = model->richer_gamut && model->colours.value <= 0 && !model->ink.text;
    EACH_SOURCE (model, source)
        may_change &= !source->rules.nearest && !source->rules.hides_zero;
    if (may_change && count_opaque_colours(work, model) > (size_t)model->gamut->index_count)
        model->gamut = model->richer_gamut;
}

bool colour_assign(Work *work, Model *model)
{
    if (!sources_survey(work, model))
        return false;
    choose_gamut(work, model);
    const ColourSourceList unshown = unshown_set_aside(work->arena, model);
    lossy_count_alpha(work, model);
    const ColourSourceList by_index = by_index_set_aside(work->arena, model);
    if (!assign_shown(work, model) || !by_index_assign(work, model, by_index))
        return false;
    unshown_assign(work->scratch, model, unshown);
    EACH_SOURCE (model, source)
        source_finish_map(source);
    return true;
}

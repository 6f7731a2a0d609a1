/*
 * Gives each opaque colour an index, in three rounds. Indexed sheets claim their own indices; the
 * transparent index is set aside; and the other colours are matched by RGB, or take a free entry.
 * The lossy steps come before all three.
 */
#include "model/gamut.h"
#include "model/lossy.h"

typedef enum Entry {
    ENTRY_EMPTY,
    ENTRY_LISTED, /* it has a colour, which no pixel uses so far */
    ENTRY_USED,
    ENTRY_RESERVED,
    ENTRY_ABSENT /* the machine has fewer indices */
} Entry;

typedef struct Assignment {
    Work *work;
    Model *model;
    Palette *palette;
    Entry entries[PALETTE_SIZE];
    int32_t set_aside; /* for clear; or -1 */
    bool fixed;        /* the palette can't change */
    bool clear_needed; /* some format spends an index on clear pixels */
    bool reduced;      /* the colours are new, so the sheets' indices mean nothing */
} Assignment;

static bool is_open(const Assignment *state, bool hides_zero, int32_t index)
{
    /* Ink and paper get their indices afterwards, in gamut_fit, which also checks this rule. */
    const Gamut *gamut = state->model->gamut;
    hides_zero &= state->fixed || !gamut || state->model->index_count != 2;
    return state->entries[index] != ENTRY_RESERVED && state->entries[index] != ENTRY_ABSENT &&
           index != state->set_aside && !(index == 0 && hides_zero);
}

static bool may_show(const Assignment *state, const Source *source, int32_t index)
{
    return is_open(state, source->rules.hides_zero, index);
}

static bool holds(const Assignment *state, int32_t index, Colour rgb)
{
    return state->entries[index] != ENTRY_EMPTY && state->palette->colours[index] == rgb;
}

static void use(Assignment *state, Source *source, size_t number, int32_t index)
{
    state->entries[index] = ENTRY_USED;
    state->palette->colours[index] = source_rgb(source, number);
    source->map[number] = (Pixel)index;
    state->model->moved_indices +=
        source->sheet->indexed && (size_t)index != number && !state->reduced &&
        !source->own_indices &&
        (!source->rules.nearest ||
         source_rgb(source, number) == colour_rgb(source->sheet->colours.items[number]));
}

/*
 * A sheet disagrees with those before it if they use one of its indices for another colour, or keep
 * one of its colours where it has something else. Its own duplicates are no disagreement.
 */
static bool agrees(const Assignment *state, const Source *source)
{
    const size_t count = source->sheet->colours.count;
    for (size_t taken = 0; taken < PALETTE_SIZE; taken++) {
        const Colour rgb = state->palette->colours[taken];
        if (state->entries[taken] != ENTRY_USED ||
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
static bool suits_machine(const Assignment *state, const Source *source)
{
    for (size_t i = 0; state->model->gamut && i < source->sheet->colours.count; i++)
        if (source->map[i] == PIXEL_WAITING &&
            (i >= (size_t)state->model->index_count ||
             source_rgb(source, i) != colour_rgb(source->sheet->colours.items[i])))
            return false;
    return true;
}

static void claim_own_indices(Assignment *state, Source *source)
{
    const bool adds_entries =
        !state->fixed && suits_machine(state, source) && agrees(state, source);
    for (int32_t i = 0; (size_t)i < source->sheet->colours.count; i++) {
        const bool available = holds(state, i, source_rgb(source, (size_t)i)) ||
                               (adds_entries && state->entries[i] == ENTRY_EMPTY);
        if (source->map[i] == PIXEL_WAITING && available && may_show(state, source, i))
            use(state, source, (size_t)i, i);
    }
}

/* A variant has no say in the palette, but keeps an index that has its colour there. */
static void claim_recoloured_indices(Assignment *state, Source *source)
{
    for (size_t i = 0; source->own_indices && i < source->sheet->colours.count; i++) {
        const int32_t index = source->own_indices[i];
        if (source->map[i] == PIXEL_WAITING && index >= 0 &&
            holds(state, index, source_rgb(source, i)) && may_show(state, source, index))
            use(state, source, i, index);
    }
}

/* Entries that no pixel uses stay in the palette: the game may draw or cycle with them. */
static void list_unused_entries(Assignment *state, const Sheet *sheet)
{
    for (size_t i = 0; i < sheet->colours.count; i++) {
        if (state->entries[i] == ENTRY_EMPTY) {
            state->entries[i] = ENTRY_LISTED;
            state->palette->colours[i] = colour_rgb(sheet->colours.items[i]);
        }
    }
}

static int32_t first_entry(const Assignment *state, const Source *source, Entry kind)
{
    for (int32_t i = 0; i < PALETTE_SIZE; i++)
        if (state->entries[i] == kind && (!source || may_show(state, source, i)))
            return i;
    return -1;
}

static int32_t free_entry(const Assignment *state, const Source *source)
{
    const int32_t empty = first_entry(state, source, ENTRY_EMPTY);
    return empty >= 0 ? empty : first_entry(state, source, ENTRY_LISTED);
}

static int32_t choose_transparent(const Assignment *state)
{
    for (size_t s = 0; !state->reduced && s < state->model->sources.count; s++) {
        const int32_t own = state->model->sources.items[s]->own_transparent;
        if (own >= 0 && own < state->model->index_count && state->entries[own] != ENTRY_USED)
            return own;
    }
    if (state->entries[0] != ENTRY_USED)
        return 0;
    const int32_t unused = free_entry(state, NULL);
    return unused >= 0 ? unused : first_entry(state, NULL, ENTRY_RESERVED);
}

static int32_t matching_entry(const Assignment *state, const Source *source, Colour rgb)
{
    for (int32_t i = 0; i < PALETTE_SIZE; i++)
        if (holds(state, i, rgb) && may_show(state, source, i))
            return i;
    return -1;
}

static Choices open_entries(const Assignment *state, bool hides_zero)
{
    Choices choices = {0};
    for (int32_t i = 0; i < state->palette->count; i++) {
        if (is_open(state, hides_zero, i)) {
            choices.colours[choices.count] = state->palette->colours[i];
            choices.indices[choices.count++] = (uint8_t)i;
        }
    }
    return choices;
}

static int32_t closest_entry(const Assignment *state, const Source *source, Colour rgb)
{
    const Choices choices = open_entries(state, source->rules.hides_zero);
    return choices.count
               ? choices.indices[finder_closest(finder_new(state->work->scratch, &choices), rgb)]
               : -1;
}

static int32_t reserved_match(const Assignment *state, Colour rgb)
{
    for (int32_t i = 0; i < state->palette->count; i++)
        if (state->entries[i] == ENTRY_RESERVED && holds(state, i, rgb))
            return i;
    return -1;
}

static void report_missing(const Assignment *state, Source *source, size_t number)
{
    Work *work = state->work;
    const Palette *palette = state->palette;
    const Colour wanted = source_rgb(source, number);
    /* The artist knows it by its 8 bits. */
    const bool swapped = source->own_indices && source->own_indices[number] != (int32_t)number;
    const Colour rgb = swapped ? wanted : colour_rgb(source->sheet->colours.items[number]);
    const int32_t reserved = reserved_match(state, wanted);
    const Place place = source_place(work, source, number, source_refuse(work, source, number));
    const int32_t closest = closest_entry(state, source, wanted);
    if (source->rules.hides_zero && holds(state, 0, wanted)) {
        work_error(work, place, "#%06x is only index 0 of %s, which xor can't show", rgb,
                   palette->name);
        work_hint(work, "give the palette a second entry of that colour, or use another format");
    } else if (state->set_aside >= 0 && holds(state, state->set_aside, wanted)) {
        work_error(work, place, "#%06x is only index %d of %s, which is the transparent one", rgb,
                   state->set_aside, palette->name);
        work_hint(work, "choose another \"transparent-index\", or leave the choice to sprc");
    } else if (reserved >= 0) {
        work_error(work, place, "#%06x is only index %d of %s, which is reserved", rgb, reserved,
                   palette->name);
        work_hint(
            work,
            "fix the pixel, change \"reserve\", or accept the closest colours with --nearest");
    } else if (closest < 0) {
        work_error(work, place, "%s has no entry that #%06x could use", palette->name, rgb);
    } else {
        work_error(work, place, "#%06x is not in %s; the closest is %d, #%06x", rgb, palette->name,
                   closest, palette->colours[closest]);
        work_hint(work, "fix the pixel, or accept the closest colours with --nearest");
    }
}

/* How many colours every sheet can share, if the palette is ours to make. */
static int32_t count_room(const Assignment *state, bool with_clear)
{
    bool hides_zero = false;
    for (size_t s = 0; s < state->model->sources.count; s++)
        hides_zero |= state->model->sources.items[s]->rules.hides_zero;
    Assignment asked = *state;
    asked.set_aside = state->model->transparent.value;
    int32_t room = 0;
    for (int32_t i = 0; i < PALETTE_SIZE; i++)
        room += is_open(&asked, hides_zero, i);
    /* An index that no colour may have can stand for clear. */
    return room - (with_clear && !state->model->gamut && room == state->model->index_count);
}

/* Once no more errors will be reported. Returns how many pixels of `counted` have no index. */
static size_t refuse_the_rest(const Assignment *state, const Source *counted)
{
    size_t pixels = 0;
    for (size_t s = 0; s < state->model->sources.count; s++) {
        Source *source = state->model->sources.items[s];
        for (size_t i = 0; i < source->sheet->colours.count; i++) {
            if (source->map[i] != PIXEL_WAITING ||
                matching_entry(state, source, source_rgb(source, i)) >= 0)
                continue;
            const size_t count = source_refuse(state->work, source, i);
            pixels += source == counted ? count : 0;
        }
    }
    return pixels;
}

static bool report_full(const Assignment *state, const Source *source, size_t number)
{
    Work *work = state->work;
    const int32_t reserved = state->palette->reserved_count, entries = state->model->index_count;
    const char *spent = reserved ? arena_printf(work->arena, ", with %d reserved", reserved)
                        : source->rules.hides_zero ? ", of which xor can't show index 0"
                        : state->set_aside >= 0    ? ", of which one stands for clear"
                                                   : "";
    work_error(work, source_place(work, source, number, refuse_the_rest(state, source)),
               "no index is left for #%06x: the art has %zu colours, and a palette has %d "
               "entries%s",
               source_rgb(source, number), count_opaque_colours(work, state->model), entries,
               spent);
    const int32_t room = count_room(state, true);
    if (state->model->gamut && state->model->gamut->usual)
        return work_hint(work, "use fewer colours, or accept the machine's closest with --nearest");
    return room < 2 ? work_hint(work, "use fewer colours, or reserve fewer indices")
                    : work_hint(work, "use fewer colours, or reduce them with --colours %d", room);
}

/* Returns false once the palette is full, which would make every further colour an error. */
static bool place_colour(Assignment *state, Source *source, size_t number)
{
    int32_t index = matching_entry(state, source, source_rgb(source, number));
    if (index < 0 && state->fixed) {
        report_missing(state, source, number);
        const bool goes_on = state->work->problem_count <= SPRC_MAX_DIAGNOSTICS;
        if (!goes_on)
            refuse_the_rest(state, NULL);
        return goes_on;
    }
    if (index < 0)
        index = free_entry(state, source);
    if (index < 0 && !state->clear_needed && state->model->transparent.value < 0) {
        state->set_aside = -1;
        index = free_entry(state, source);
    }
    if (index < 0)
        return report_full(state, source, number);
    use(state, source, number, index);
    return true;
}

static bool place_waiting_colours(Assignment *state)
{
    const size_t errors_before = state->work->errors;
    for (size_t s = 0; s < state->model->sources.count; s++) {
        Source *source = state->model->sources.items[s];
        for (size_t i = 0; i < source->sheet->colours.count; i++)
            if (source->map[i] == PIXEL_WAITING && !place_colour(state, source, i))
                return false;
    }
    return state->work->errors == errors_before;
}

static Assignment start_assignment(Work *work, Model *model, int32_t set_aside)
{
    Palette *palette = &model->palette;
    Assignment state = {work, model, palette, .set_aside = set_aside, .fixed = palette->name};
    for (int32_t i = 0; i < palette->count; i++)
        state.entries[i] = ENTRY_LISTED;
    for (int32_t i = 0; i < palette->reserved_count; i++)
        state.entries[palette->reserved_first + i] = ENTRY_RESERVED;
    for (int32_t i = model->index_count; i < PALETTE_SIZE; i++)
        state.entries[i] = ENTRY_ABSENT;
    return state;
}

static bool require_transparent(const Assignment *state)
{
    for (size_t s = 0; state->model->transparent.value < 0 && s < state->model->sources.count;
         s++) {
        const Source *source = state->model->sources.items[s];
        if (!source->rules.needs_transparent || !source->shows_clear)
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
    model->losses[LOSS_COLOURS].asked = true;
    const int32_t fitting = min32(model->colours.value, count_room(state, state->clear_needed));
    /* Whatever the formats, so that they have no say in which colours are made. */
    const int32_t most = min32(fitting, count_room(state, true));
    /* With no room for two, the error is that the palette is full. */
    state->reduced = most >= 2 && count_opaque_colours(state->work, model) > (size_t)fitting;
    /* No artist chose the new colours, so none can be expected to be in a palette. */
    for (size_t s = 0; state->reduced && s < model->sources.count; s++)
        model->sources.items[s]->rules.nearest = true;
    return !state->reduced || lossy_reduce(state->work, model, most);
}

static bool change_colours(Assignment *state)
{
    lossy_count_alpha(state->work, state->model);
    if (!reduce_colours(state))
        return false;
    if (state->palette->six_bits)
        match_at_six_bits(state->work, state->model);
    if (state->fixed) {
        const Choices choices[] = {open_entries(state, false), open_entries(state, true)};
        lossy_nearest(state->work, state->model, choices,
                      state->clear_needed && choices[0].count == (size_t)state->model->index_count);
    }
    return true;
}

bool colour_assign(Work *work, Model *model)
{
    if (!sources_survey(work, model) || !gamut_prepare(work, model))
        return false;
    Assignment state = start_assignment(work, model, model->transparent.value);
    for (size_t s = 0; s < model->sources.count; s++) {
        const Source *source = model->sources.items[s];
        state.clear_needed |= source->rules.needs_transparent && source->shows_clear;
    }
    if (!change_colours(&state))
        return false;
    for (size_t s = 0; !state.reduced && s < model->sources.count; s++)
        if (model->sources.items[s]->sheet->indexed && !model->sources.items[s]->own_indices)
            claim_own_indices(&state, model->sources.items[s]);
    for (size_t s = 0; !state.reduced && !state.fixed && s < model->sources.count; s++)
        if (model->sources.items[s]->sheet->indexed)
            list_unused_entries(&state, model->sources.items[s]->sheet);
    for (size_t s = 0; !state.reduced && s < model->sources.count; s++)
        claim_recoloured_indices(&state, model->sources.items[s]);
    /* In a fixed palette the colours have no choice, so the transparent index goes last. */
    if (state.set_aside < 0 && !state.fixed)
        state.set_aside = choose_transparent(&state);
    if (!place_waiting_colours(&state))
        return false;
    model->transparent.value = state.set_aside >= 0 ? state.set_aside : choose_transparent(&state);
    for (int32_t i = 0; !state.fixed && i < PALETTE_SIZE; i++)
        if (state.entries[i] == ENTRY_LISTED || state.entries[i] == ENTRY_USED)
            model->palette.count = i + 1;
    return require_transparent(&state) && gamut_fit(work, model);
}

bool colour_rebase(Work *work, Model *model, const Palette *palette, int32_t transparent)
{
    const Palette own = model->palette;
    model->palette = *palette;
    model->index_count = PALETTE_SIZE;
    const Assignment state = start_assignment(work, model, transparent);
    for (size_t s = 0; s < model->sources.count; s++) {
        Source *source = model->sources.items[s];
        for (size_t i = 0; i < source->sheet->colours.count; i++) {
            if (source->map[i] == PIXEL_CLEAR)
                continue;
            const Colour rgb = own.colours[source->map[i]];
            const bool stays =
                holds(&state, source->map[i], rgb) && may_show(&state, source, source->map[i]);
            const int32_t index = stays ? source->map[i] : matching_entry(&state, source, rgb);
            if (index < 0) {
                work_error(work, source_place(work, source, i, source_refuse(work, source, i)),
                           "#%06x is not in %s", rgb, palette->name);
                return work_hint(work,
                                 "build the bank again, or give check the options that built it");
            }
            source->map[i] = (Pixel)index;
        }
    }
    return true;
}

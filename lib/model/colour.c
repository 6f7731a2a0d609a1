/*
 * Gives each opaque colour an index, in three rounds. Indexed sheets claim their own indices; the
 * transparent index is set aside; and the other colours are matched by RGB, or take a free entry.
 * The lossy steps come before all three.
 */
#include "model/assignment.h"
#include "model/fitting.h"

static void use(Assignment *state, Source *source, size_t number, int32_t index)
{
    state->entries[index] = ENTRY_USED;
    state->palette->colours[index] = source_rgb(source, number);
    source->map[number] = (Pixel)index;
    state->model->moved_indices +=
        source->sheet->indexed && (size_t)index != number && !state->reduced &&
        !source->own_indices &&
        (!source->rules.nearest ||
         source_rgb(source, number) == colour_rgb(source->colours[number]));
}

/*
 * A sheet disagrees with those before it if they use one of its indices for another colour, or keep
 * one of its colours where it has something else. Its own duplicates are no disagreement.
 */
static bool agrees(const Assignment *state, const Source *source)
{
    const size_t count = source->count;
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
    const Gamut *gamut = state->model->gamut;
    for (size_t i = 0; gamut && i < source->count; i++)
        if (source->map[i] == PIXEL_WAITING &&
            (i >= (size_t)state->model->index_count ||
             (gamut->tables && source_rgb(source, i) != colour_rgb(source->colours[i]))))
            return false;
    return true;
}

static void claim_own_indices(Assignment *state, Source *source)
{
    const bool adds_entries =
        !state->fixed && suits_machine(state, source) && agrees(state, source);
    for (int32_t i = 0; (size_t)i < source->count; i++) {
        const bool available = holds(state, i, source_rgb(source, (size_t)i)) ||
                               (adds_entries && state->entries[i] == ENTRY_EMPTY);
        if (source->map[i] == PIXEL_WAITING && available && may_show(state, source, i))
            use(state, source, (size_t)i, i);
    }
}

/* A variant has no say in the palette, but keeps an index that has its colour there. */
static void claim_recoloured_indices(Assignment *state, Source *source)
{
    for (size_t i = 0; source->own_indices && i < source->count; i++) {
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
    for (int32_t i = 0; i < (source ? PALETTE_SIZE : state->model->index_count); i++)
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

/* Returns false once the palette is full, which would make every further colour an error. */
static bool place_colour(Assignment *state, Source *source, size_t number)
{
    int32_t index = matching_entry(state, source, source_rgb(source, number));
    if (index < 0 && state->fixed) {
        report_missing_colour(state, source, number);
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
        return report_full_palette(state, source, number);
    use(state, source, number, index);
    return true;
}

static bool place_waiting_colours(Assignment *state)
{
    const size_t errors_before = state->work->errors;
    for (size_t s = 0; s < state->model->sources.count; s++) {
        Source *source = state->model->sources.items[s];
        for (size_t i = 0; i < source->count; i++)
            if (source->map[i] == PIXEL_WAITING && !place_colour(state, source, i))
                return false;
    }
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
        state.entries[i] = ENTRY_LISTED;
    if (provisional) {
        state.set_aside = -1;
        return state;
    }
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
    Fitting fitting;
    if (!sources_survey(work, model) || !fitting_start(work, model, &fitting))
        return false;
    Assignment state = start_assignment(work, model, fitting.needs.renumbers);
    for (size_t s = 0; s < model->sources.count; s++) {
        const Source *source = model->sources.items[s];
        state.clear_needed |= source->rules.needs_transparent && source->shows_clear;
    }
    const int32_t open_indices = count_room(&state, false);
    if (!change_colours(&state) || (!state.fixed && !fitting_match(&fitting, open_indices)))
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
    if (state.set_aside < 0 && !state.fixed && model->transparent.value < 0)
        state.set_aside = choose_transparent(&state);
    if (!place_waiting_colours(&state))
        return false;
    if (model->transparent.value < 0)
        model->transparent.value =
            state.set_aside >= 0 ? state.set_aside : choose_transparent(&state);
    for (int32_t i = 0; !state.fixed && i < PALETTE_SIZE; i++)
        if (state.entries[i] == ENTRY_LISTED || state.entries[i] == ENTRY_USED)
            model->palette.count = i + 1;
    return require_transparent(&state) && (!state.fixed || fitting_match(&fitting, open_indices)) &&
           fitting_finish(&fitting);
}

void mark_used_indices(const Model *model, bool used[PALETTE_SIZE])
{
    for (size_t s = 0; s < model->sources.count; s++) {
        const Source *source = model->sources.items[s];
        for (size_t i = 0; i < source->count; i++)
            if (source->map[i] != PIXEL_CLEAR)
                used[source->map[i]] = true;
    }
}

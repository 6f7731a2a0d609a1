/* Says why a colour has no index, and what would give it one. */
#include "model/assignment.h"
#include "model/gamut.h"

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

void report_missing_colour(const Assignment *state, Source *source, size_t number)
{
    Work *work = state->work;
    const Palette *palette = state->palette;
    const Colour wanted = source_rgb(source, number);
    /* The artist knows it by its 8 bits. */
    const bool swapped = source->own_indices && source->own_indices[number] != (int32_t)number;
    const Colour rgb = swapped ? wanted : colour_rgb(source->colours[number]);
    const int32_t reserved = reserved_match(state, wanted);
    const Place place = source_refusal(work, source, number);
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
        work_hint(work, "fix the pixel, change \"reserve\", or accept the closest colours with %s",
                  nearest_option(source));
    } else if (closest < 0) {
        work_error(work, place, "%s has no entry that #%06x could use", palette->name, rgb);
    } else {
        work_error(work, place, "#%06x is not in %s; the closest is %d, #%06x", rgb, palette->name,
                   closest, palette->colours[closest]);
        work_hint(work, "fix the pixel, or accept the closest colours with %s",
                  nearest_option(source));
    }
}

size_t refuse_the_rest(const Assignment *state, const Source *counted)
{
    size_t pixels = 0;
    for (size_t s = 0; s < state->model->sources.count; s++) {
        Source *source = state->model->sources.items[s];
        for (size_t i = 0; i < source->count; i++) {
            if (source->map[i] != PIXEL_WAITING ||
                matching_entry(state, source, source_rgb(source, i)) >= 0)
                continue;
            const size_t count = source_refuse(state->work, source, i);
            pixels += source == counted ? count : 0;
        }
    }
    return pixels;
}

bool report_full_palette(const Assignment *state, const Source *source, size_t number)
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
    if (state->model->gamut && state->model->gamut->tables && !source->rules.nearest && room > 0)
        return work_hint(work, "use fewer colours, or merge the closest with %s",
                         nearest_option(source));
    return room < 2 ? work_hint(work, "use fewer colours, or reserve fewer indices")
                    : work_hint(work, "use fewer colours, or reduce them with --colours %d", room);
}

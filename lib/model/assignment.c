#include "model/assignment.h"

int32_t matching_entry(const Assignment *state, const Source *source, Colour rgb)
{
    for (int32_t i = 0; i < PALETTE_SIZE; i++)
        if (holds(state, i, rgb) && may_show(state, source, i))
            return i;
    return -1;
}

Choices open_entries(const Assignment *state, bool hides_zero)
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

int32_t count_room(const Assignment *state, bool with_clear)
{
    bool hides_zero = false;
    for (size_t s = 0; s < state->model->sources.count; s++)
        hides_zero |= state->model->sources.items[s]->rules.hides_zero;
    Assignment asked = *state;
    asked.set_aside = state->model->transparent.value;
    int32_t room = 0;
    for (int32_t i = 0; i < state->model->index_count; i++)
        room += is_open(&asked, hides_zero, i);
    /* An index that no colour may have can stand for clear. */
    return room - (with_clear && !state->model->gamut && room == state->model->index_count);
}

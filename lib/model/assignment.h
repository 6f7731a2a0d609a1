/* The palette's entries while colour.c gives them out. */
#ifndef SPRC_MODEL_ASSIGNMENT_H
#define SPRC_MODEL_ASSIGNMENT_H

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
    bool provisional;  /* the machine dictates the indices afterwards, so any will do for now */
    bool reduced;      /* the colours are new, so the sheets' indices mean nothing */
} Assignment;

static inline bool is_open(const Assignment *state, bool hides_zero, int32_t index)
{
    /* Paper and ink change places afterwards too. fitting_finish checks this rule for both. */
    hides_zero &= !state->provisional && (state->fixed || state->model->index_count != 2);
    return state->entries[index] != ENTRY_RESERVED && state->entries[index] != ENTRY_ABSENT &&
           index != state->set_aside && !(index == 0 && hides_zero);
}

static inline bool may_show(const Assignment *state, const Source *source, int32_t index)
{
    return is_open(state, source->rules.hides_zero, index);
}

static inline bool holds(const Assignment *state, int32_t index, Colour rgb)
{
    return state->entries[index] != ENTRY_EMPTY && state->palette->colours[index] == rgb;
}

/* The first that has this colour and that the source may show; or -1. */
int32_t matching_entry(const Assignment *state, const Source *source, Colour rgb);
Choices open_entries(const Assignment *state, bool hides_zero);
/* How many colours every sheet can share, if the palette is ours to make. */
int32_t count_room(const Assignment *state, bool with_clear);

/* colour_errors.c: why a source's colour has no index. */

/* In a fixed palette. */
void report_missing_colour(const Assignment *state, Source *source, size_t number);
/* In a palette of our making. Returns false. */
bool report_full_palette(const Assignment *state, const Source *source, size_t number);
/* Once no more errors will be reported. Returns how many pixels of `counted` have no index. */
size_t refuse_the_rest(const Assignment *state, const Source *counted);

#endif

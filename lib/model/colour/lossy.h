/* The lossy changes of colour. Each works only by setting a source's `shown`. */
#ifndef SPRC_MODEL_LOSSY_H
#define SPRC_MODEL_LOSSY_H

#include "model/colour/closest.h"
#include "model/source.h"

/* Counts the pixels that "alpha-threshold" has made clear or opaque. */
void lossy_count_alpha(Work *work, Model *model);

/* Counts a colour's pixels toward one kind of change, once however often it moves. */
void lossy_note_change(Work *work, Model *model, LossKind kind, ColourSource *source,
                       size_t number);

/* How many different colours the frames show. */
size_t count_opaque_colours(Work *work, const Model *model);

/* Gives the art at most `most` colours between its sheets. `model->colours` has asked for it. */
bool lossy_reduce(Work *work, Model *model, int32_t most);

/* Cuts the art's colours to the 6 bits of the palette. The screen shows no difference. */
void match_at_six_bits(Work *work, Model *model);

/*
 * Moves the colours of sources that have "nearest" to the closest choice. The second set of choices
 * is for those that can't show index 0. With `spare_one`, some choice stays unused if that changes
 * no pixel that was exact.
 */
void lossy_nearest(Work *work, Model *model, const ColourChoices choices[2], bool spare_one);

/* A colour of the art, and how many pixels have it. */
typedef struct ColourTally {
    Colour rgb;
    uint64_t pixels;
} ColourTally;

/*
 * Adds to the colours that are `chosen` already, up to `most` in all, so that they stand well for
 * the tallied ones. False, with an error, in a build that can't.
 */
bool quantise(Work *work, Place asked_at, const ColourTally *tallies, size_t count, int32_t most,
              ColourChoices *chosen);

#endif

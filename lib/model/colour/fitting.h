/*
 * Fits the art to a machine with few or fixed colours. On any other, these do nothing.
 *
 * Each colour of the art is matched with one of the machine's. The bank keeps the art's RGB, so
 * two colours may not match the same one: the first to match it claims it. If the art has #f8f8f8
 * and #fcfcfc, and both match the machine's white, the second is an error. With "nearest", it
 * becomes #f8f8f8.
 */
#ifndef SPRC_MODEL_FITTING_H
#define SPRC_MODEL_FITTING_H

#include "model/colour/machine_palette.h"

typedef struct Fitting {
    Work *work;
    Model *model;
    int32_t asked_transparent; /* or -1 */
    MachineNeeds needs;
    MachinePalette palette; /* if the machine has tables */
} Fitting;

/* Before indices are given out: checks the keys, and narrows the model to the machine. */
bool fitting_start(Work *work, Model *model, Fitting *fitting);

/*
 * Finds the machine's colour for each of the art's, and refuses one that it lacks and two that
 * would become one; or, with "nearest", moves them. It comes before indices are given out, unless
 * "palette" has the first say. `open_indices` is how many an opaque pixel can have.
 */
bool fitting_match(Fitting *fitting, int32_t open_indices);

/* Last: moves the colours to the indices that the machine dictates, and notes their numbers. */
bool fitting_finish(Fitting *fitting);

#endif

/* From the sheets' colours to the bank's indices. colour/indices.c has the steps. */
#ifndef SPRC_MODEL_COLOUR_H
#define SPRC_MODEL_COLOUR_H

#include "model/source.h"

/* Completes the palette, chooses the transparent index, and gives every source its map. */
bool colour_assign(Work *work, Model *model);

#endif

/* One key colour serves a whole game: what "transparent" means for a sheet that lacks it. */
#ifndef SPRC_MODEL_KEY_H
#define SPRC_MODEL_KEY_H

#include "model/source.h"

/* Sets each source's `suspects` and `key_rgb`, and reports a key that no sheet has. */
bool keys_survey(Work *work, const Model *model);

/* The number of the colour to ask about, since it may have been meant to be clear; or -1. */
int32_t source_backdrop(Arena *scratch, const ColourSource *source);

/* Reports a "transparent" index that the sheet lacks. */
bool key_fits_sheet(Work *work, const Sheet *sheet, const ColourRules *rules);

#endif

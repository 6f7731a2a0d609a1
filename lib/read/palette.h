/* Palette files, and the palettes that are built in. */
#ifndef SPRC_READ_PALETTE_H
#define SPRC_READ_PALETTE_H

#include "model/model.h"
#include "read/spec/keys.h"

/* Takes the bank's keys about colour, and reads the palette that they name. */
void read_colour_keys(Work *work, const Settings *bank, Model *model);

/* Adds the colours of a text palette, whichever kind its first line says that it is. */
bool palette_text_read(Work *work, const char *path, const char *text, Palette *palette);

#endif

/* Palette files, and the palettes that are built in. */
#ifndef SPRC_READ_PALETTE_H
#define SPRC_READ_PALETTE_H

#include "model/model.h"
#include "read/spec/keys.h"

/* Takes the bank's keys about colour, and reads the palette that they name. */
void read_colour_keys(Work *work, const Settings *bank, Model *model);

/* What a palette's file says of whether it has 6 bits a channel or 8. */
typedef enum PaletteDepth { DEPTH_8, DEPTH_LIKELY_8, DEPTH_BY_VALUES } PaletteDepth;

/* Adds the colours of a text palette, whichever kind its first line says that it is. It sets
 * `depth` only for a kind that can have 6 bits. */
bool palette_text_read(Work *work, const char *path, const char *text, Palette *palette,
                       PaletteDepth *depth);

#endif

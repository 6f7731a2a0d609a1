/*
 * A chip's background shows only the backdrops and the shown layers of maps. The tilesets' other
 * frames, such as those of a layer for collision, are kept for the tools to draw. They may be in
 * any colours, and have no say in which of the machine's the bank gets.
 */
#ifndef SPRC_MODEL_UNSHOWN_H
#define SPRC_MODEL_UNSHOWN_H

#include "model/source.h"

/* Once the maps have been read without error: sets `is_spare` in those frames. */
void find_spare_tiles(Arena *arena, const Model *model);

/* After the survey: moves their sources out of the model's. */
ColourSourceList unshown_set_aside(Arena *arena, Model *model);

/* Once the palette is whole: gives each of their colours the closest entry. */
void unshown_assign(Arena *scratch, Model *model, ColourSourceList sources);

#endif

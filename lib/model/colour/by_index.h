/*
 * Art that is drawn by index, such as a tile editor's four greys. Its sheet gives each pixel only a
 * value, and one of "sprite-palettes" gives each value its colour. So the sheet's own colours have
 * no say in which table the bank's other art is found in.
 */
#ifndef SPRC_MODEL_BY_INDEX_H
#define SPRC_MODEL_BY_INDEX_H

#include "model/source.h"

/* After the survey: moves those sources out of the model's. */
ColourSourceList by_index_set_aside(Arena *arena, Model *model);

/* Once the palette is whole: gives them their indices, puts them back, and sets `chip_registers`.
 */
bool by_index_assign(Work *work, Model *model, ColourSourceList sources);

#endif

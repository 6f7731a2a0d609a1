/* For a routine that serves every x & 3: long runs of a colour, painted through all planes. */
#ifndef SPRC_MACHINES_MODEX_UNDERPAINT_H
#define SPRC_MACHINES_MODEX_UNDERPAINT_H

#include "codegen/x86_16/code16.h"

/*
 * Lists the writes, which are fewer than the pixels, and returns how many there are. `picture`
 * becomes a copy in which what they are sure to paint is clear.
 */
size_t underpaint(const MapMaskCosts *costs, Picture *picture, int32_t pitch, Code16Write *writes,
                  Arena *scratch);

#endif

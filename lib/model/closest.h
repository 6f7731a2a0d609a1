/* Finds the closest of up to 256 colours, quickly enough to ask for millions. */
#ifndef SPRC_MODEL_CLOSEST_H
#define SPRC_MODEL_CLOSEST_H

#include "model/model.h"

typedef struct Choices {
    Colour colours[PALETTE_SIZE];
    uint8_t indices[PALETTE_SIZE]; /* the palette entry that each one is */
    size_t count;
} Choices;

int32_t colour_distance(Colour a, Colour b);

typedef struct Finder Finder;

/* There must be a choice. A finder serves one thread. */
Finder *finder_new(Arena *arena, const Choices *choices);

/* Its position among the choices; of equally close ones, the first. */
size_t finder_closest(Finder *finder, Colour rgb);

#endif

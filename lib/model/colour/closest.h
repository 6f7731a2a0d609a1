/* Finds the closest of up to 256 colours, quickly enough to ask for millions. */
#ifndef SPRC_MODEL_CLOSEST_H
#define SPRC_MODEL_CLOSEST_H

#include "model/model.h"

typedef struct ColourChoices {
    Colour colours[PALETTE_SIZE];
    uint8_t indices[PALETTE_SIZE]; /* the palette index that each one is */
    size_t count;
} ColourChoices;

/* Squared, with the channels weighted roughly as the eye has them. */
int32_t colour_distance(Colour a, Colour b);

typedef struct ColourFinder ColourFinder;

/* There must be a choice. A finder serves one thread. */
ColourFinder *finder_new(Arena *arena, const ColourChoices *choices);

/* Its position among the choices; of equally close ones, the first. */
size_t finder_closest(ColourFinder *finder, Colour rgb);

#endif

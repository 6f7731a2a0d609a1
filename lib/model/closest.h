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

/* The most that any one channel differs by. */
int32_t colour_steps(Colour a, Colour b);

/* To and from 4 bits a channel, as 0xRGB. */
static inline uint16_t colour_high_nibbles(Colour rgb)
{
    return (uint16_t)((rgb >> 12 & 0xF00) | (rgb >> 8 & 0xF0) | (rgb >> 4 & 0xF));
}

static inline Colour colour_from_nibbles(unsigned bits)
{
    return ((bits & 0xF00) << 8 | (bits & 0xF0) << 4 | (bits & 0xF)) * 0x11;
}

typedef struct Finder Finder;

/* There must be a choice. A finder serves one thread. */
Finder *finder_new(Arena *arena, const Choices *choices);

/* Its position among the choices; of equally close ones, the first. */
size_t finder_closest(Finder *finder, Colour rgb);

#endif

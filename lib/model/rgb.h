/* A single colour: its forms, and how far it is from another. */
#ifndef SPRC_MODEL_RGB_H
#define SPRC_MODEL_RGB_H

#include "base/geometry.h"

#include <stdlib.h>

/* 0xAARRGGBB. A palette's colours have no alpha. */
typedef uint32_t Colour;
#define OPAQUE_ALPHA 0xFF000000U

static inline Colour colour_of(unsigned red, unsigned green, unsigned blue, unsigned alpha)
{
    return (Colour)(alpha << 24 | red << 16 | green << 8 | blue);
}

static inline Colour colour_rgb(Colour colour)
{
    return colour & 0xFFFFFF;
}

static inline uint32_t colour_lightness(Colour colour)
{
    return 299 * (colour >> 16 & 0xFF) + 587 * (colour >> 8 & 0xFF) + 114 * (colour & 0xFF);
}

/* Reads "#rrggbb". `text` may be null. */
bool colour_from_text(const char *text, Colour *colour);

static inline unsigned colour_alpha(Colour colour)
{
    return colour >> 24;
}

/* To and from the 6 bits a channel of a VGA's DAC. The shift undoes every usual expansion. */
static inline Colour colour_to_dac(Colour rgb)
{
    return rgb >> 2 & 0x3F3F3F;
}

static inline Colour colour_from_dac(Colour dac)
{
    return dac << 2 | (dac >> 4 & 0x030303);
}

/* Magenta and cyan. */
static inline bool colour_is_customary_key(Colour colour)
{
    return colour_to_dac(colour) == 0x3F003F || colour_to_dac(colour) == 0x003F3F;
}

/* To and from 4 bits a channel, as 0xRGB. */
static inline uint16_t colour_high_nibbles(Colour rgb)
{
    return (uint16_t)((rgb >> 12 & 0xF00) | (rgb >> 8 & 0xF0) | (rgb >> 4 & 0xF));
}

static inline Colour colour_from_nibbles(unsigned bits)
{
    return ((bits & 0xF00) << 8 | (bits & 0xF0) << 4 | (bits & 0xF)) * 0x11;
}

static inline void colour_store_rgba(uint8_t *to, Colour colour)
{
    to[0] = (uint8_t)(colour >> 16);
    to[1] = (uint8_t)(colour >> 8);
    to[2] = (uint8_t)colour;
    to[3] = (uint8_t)colour_alpha(colour);
}

/* The most that red, green or blue differs by. */
static inline int32_t colour_steps(Colour a, Colour b)
{
    int32_t most = 0;
    for (int channel = 0; channel < 3; channel++, a >>= 8, b >>= 8)
        most = max32(most, abs((int32_t)(a & 0xFF) - (int32_t)(b & 0xFF)));
    return most;
}

/* The differences of all four channels, added up. */
static inline int32_t colour_difference(Colour a, Colour b)
{
    int32_t sum = 0;
    for (; a != b; a >>= 8, b >>= 8)
        sum += abs((int32_t)(a & 0xFF) - (int32_t)(b & 0xFF));
    return sum;
}

/* IBM's sixteen: a bit each for intensity, red, green and blue, but with brown for dark yellow. */
static inline Colour ibm_colour(unsigned index)
{
    const unsigned lift = index & 8 ? 0x55 : 0, green = index == 6 ? 0x55 : index & 2 ? 0xAA : 0;
    return colour_of((index & 4 ? 0xAA : 0) + lift, green + lift, (index & 1 ? 0xAA : 0) + lift, 0);
}

#endif

#ifndef SPRC_WRITE_PNG_OUT_H
#define SPRC_WRITE_PNG_OUT_H

#include "base/buffer.h"
#include "model/model.h"

/* A PNG of `size` pixels, each a Colour. */
Bytes png_of_colours(Work *work, Point size, const Colour *pixels);

/* An indexed PNG that keeps the picture's indices; or true colour if `transparent` is -1. */
Bytes png_of_picture(Work *work, const Picture *picture, const Palette *palette,
                     int32_t transparent);

/* Whether encoding a file's pixels gives that file again, with no stamp, as release 0.1.0 did. */
bool png_is_from_our_encoder(Arena *arena, Bytes file);

#endif

#ifndef SPRC_WRITE_PNG_OUT_H
#define SPRC_WRITE_PNG_OUT_H

#include "base/buffer.h"
#include "model/model.h"

/* A PNG of `size` pixels, each a Colour. It is indexed if it has few enough. */
Bytes png_of_colours(Work *work, Point size, const Colour *pixels);

/* An indexed PNG that keeps the picture's indices; or true colour if `transparent` is -1. */
Bytes png_of_picture(Work *work, const Picture *picture, const Palette *palette,
                     int32_t transparent);

#endif

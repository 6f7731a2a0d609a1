/* The formats of Mode X, where an address holds four pixels, one in each plane. */
#ifndef SPRC_MACHINES_MODEX_H
#define SPRC_MACHINES_MODEX_H

#include "target.h"

extern const Format modex_solid, modex_indexed, modex_mask, modex_xor, modex_spans,
    modex_bare_spans, modex_code16, modex_code32, modex_386_real;

extern const ScreenModel modex_screen;

/* `width` columns of a picture: `first`, `first` + 4 ... Those outside it are clear. */
Picture comb_of(Arena *arena, const Picture *picture, int32_t first, int32_t width);

#endif

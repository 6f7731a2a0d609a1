/* 16-bit calls that stand apart from spr16.c, since the smallest program needs none of them. */
#include "sprinner.h"

#ifdef SPR_REAL_MODE
#include "sprcall.h"

void spr_locate(SprAddress *address, const SprSurface *surface, int x, int y)
{
    address->segment = surface->real.pixels.segment;
    address->offset =
        (SprWord)(surface->real.pixels.offset + (unsigned)x + (unsigned)y * surface->real.pitch);
}

int spr_surface(SprSurface *surface, SprByte SPR_FAR *pixels, int width, int height, int pitch)
{
    surface->pixels = pixels;
    spr_address(&surface->real.pixels, pixels);
    return spr_shape_surface(surface, SPR_ON_VGA, 0, width, height, pitch);
}
#endif

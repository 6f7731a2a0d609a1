/* Mode X surfaces. */
#include "sprplane.h"

#ifndef SPR_DOS
int spr_modex_model(SprSurface *surface, SprByte *planes, int width, int height, int pitch)
{
    const int result = spr_shape_surface(surface, SPR_TARGET_MODEX, 2, width, height, pitch);
    surface->pixels = planes;
    surface->plane_bytes = (unsigned long)pitch * (unsigned long)surface->height;
    return result;
}
#else
const char spr_no_model = 0;
#endif

/* Surfaces and their clip rectangles. */
#include "sprinner.h"

int spr_surface(SprSurface *surface, SprByte SPR_FAR *pixels, int width, int height, int pitch)
{
    const int fits = width >= 0 && height >= 0 && width <= pitch && pitch <= SPR_MAX_SURFACE &&
                     height <= SPR_MAX_SURFACE;
    surface->pixels = pixels;
    surface->width = fits ? width : 0;
    surface->height = fits ? height : 0;
    surface->pitch = pitch;
    surface->target = SPR_TARGET_VGA;
    spr_clip(surface, 0, 0, width, height);
    return fits ? SPR_OK : SPR_TOO_BIG;
}

/* `start` + `length`, held between 0 and `limit`, without overflowing on the way. */
static int clamped_sum(int start, int length, int limit)
{
    if (length < 0)
        length = 0;
    if (start >= 0 && length >= limit - start)
        return limit;
    start += length;
    return start < 0 ? 0 : start < limit ? start : limit;
}

void spr_clip(SprSurface *surface, int x, int y, int width, int height)
{
    surface->clip_left = clamped_sum(x, 0, surface->width);
    surface->clip_top = clamped_sum(y, 0, surface->height);
    surface->clip_right = clamped_sum(x, width, surface->width);
    surface->clip_bottom = clamped_sum(y, height, surface->height);
}

/* Surfaces and their clip rectangles. */
#include "sprinner.h"

int spr_shape_surface(register SprSurface *surface, int target, int screen, unsigned pixel_shift,
                      int width, int height, int pitch)
{
    int fits = (unsigned)width <= SPR_MAX_SURFACE && (unsigned)height <= SPR_MAX_SURFACE &&
               (unsigned)pitch <= SPR_MAX_SURFACE &&
               (width + (1 << pixel_shift) - 1) >> pixel_shift <= pitch;
    surface->width = fits ? width : 0;
    surface->height = fits ? height : 0;
    surface->pitch = pitch;
    surface->target = target;
    surface->screen = screen;
    surface->pixel_shift = pixel_shift;
    surface->planes = surface->pixel_bits = 0;
    surface->areas = 0;
#ifdef SPR_REAL_MODE
    /* Its last byte must lie in the segment of its first. */
    if (fits &&
        (long)(height - 1) * pitch + ((width - 1) >> pixel_shift) + surface->real.pixels.offset >
            0xFFFFL)
        fits = surface->width = surface->height = 0;
    surface->real.pitch = (SprWord)pitch;
    surface->real.left = surface->real.top = 0;
    spr_set_linear_draw(surface);
    surface->real.screen_id = (SprWord)SPR_SCREEN_ID(target, screen);
    surface->real.width = (SprWord)surface->width;
    surface->real.height = (SprWord)surface->height;
    surface->real.copy_box.segment = 0;
    surface->real.dwords = (SprWord)spr_has_386();
#else
    surface->plane_bytes = surface->odd_rows = 0;
#endif
    spr_clip(surface, 0, 0, width, height);
    return fits ? SPR_OK : SPR_BAD_SIZE;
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
#ifdef SPR_REAL_MODE
    surface->real.left = (SprWord)surface->clip_left;
    surface->real.top = (SprWord)surface->clip_top;
    surface->real.right = (SprWord)surface->clip_right;
    surface->real.bottom = (SprWord)surface->clip_bottom;
    surface->real.byte_left = (SprWord)(surface->clip_left >> surface->pixel_shift);
    surface->real.byte_top = surface->real.top;
    surface->real.byte_right =
        (SprWord)((surface->clip_right + (1 << surface->pixel_shift) - 1) >> surface->pixel_shift);
    surface->real.byte_bottom = surface->real.bottom;
    spr_choose_entry(&surface->real);
#endif
}

#ifndef SPR_REAL_MODE
int spr_surface(SprSurface *surface, SprByte *pixels, int width, int height, int pitch)
{
    surface->pixels = pixels;
    return spr_shape_surface(surface, SPR_ON_VGA, 0, width, height, pitch);
}
#endif

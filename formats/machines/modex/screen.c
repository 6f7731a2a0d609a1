/* Mode X's four planes, as the check and `unpack` write and read them. */
#include "machines/modex/modex.h"

static void open_planes(SprSurface *surface, Arena *arena, const ScreenShape *shape)
{
    uint8_t *planes =
        ARENA_NEW(arena, uint8_t, (size_t)shape->pitch * (size_t)shape->height * SPR_PLANES);
    spr_modex_model(surface, planes, shape->width, shape->height, shape->pitch);
}

static void store(const SprSurface *surface, const uint8_t *restrict pixels)
{
    uint8_t *restrict planes = surface->pixels;
    const size_t size = surface->plane_bytes;
    for (size_t at = 0; at < size; at++, pixels += SPR_PLANES) {
        planes[at] = pixels[0];
        planes[at + size] = pixels[1];
        planes[at + size * 2] = pixels[2];
        planes[at + size * 3] = pixels[3];
    }
}

static void load(const SprSurface *surface, uint8_t *restrict pixels)
{
    const uint8_t *restrict planes = surface->pixels;
    const size_t size = surface->plane_bytes;
    for (size_t at = 0; at < size; at++, pixels += SPR_PLANES) {
        pixels[0] = planes[at];
        pixels[1] = planes[at + size];
        pixels[2] = planes[at + size * 2];
        pixels[3] = planes[at + size * 3];
    }
}

const ScreenModel modex_screen = {.open = open_planes, .store = store, .load = load};

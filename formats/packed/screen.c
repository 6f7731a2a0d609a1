/* Bit planes, as the check and `unpack` write and read them. */
#include "packed/packed.h"

static void open_planes(SprSurface *surface, Arena *arena, const ScreenShape *shape)
{
    const int32_t pitch = shape->pitch * shape->packing.unit_bytes;
    const size_t size = (size_t)pitch * (size_t)shape->height * shape->packing.planes;
    spr_packed_model(surface, shape->target, ARENA_NEW(arena, uint8_t, size), shape->width,
                     shape->height, pitch, shape->packing.planes);
}

static void store(const SprSurface *surface, const uint8_t *restrict pixels)
{
    uint8_t *restrict planes = surface->pixels;
    const size_t size = surface->plane_bytes;
    const unsigned pixel_bits = surface->pixel_bits, byte_pixels = 8 / pixel_bits;
    for (unsigned plane = 0; plane < surface->planes; plane++, planes += size)
        for (size_t at = 0; at < size; at++)
            planes[at] = pack_byte(pixels + at * byte_pixels, pixel_bits, plane);
}

static void load_pairs(const SprSurface *surface, uint8_t *restrict pixels)
{
    const uint8_t *restrict bytes = surface->pixels;
    for (size_t at = 0, size = surface->plane_bytes; at < size; at++)
        for (int shift = 6; shift >= 0; shift -= 2)
            *pixels++ = bytes[at] >> shift & 3;
}

static void load_planes(const SprSurface *surface, uint8_t *restrict pixels)
{
    const uint8_t *restrict planes = surface->pixels;
    const size_t size = surface->plane_bytes;
    const unsigned count = surface->planes;
    for (size_t at = 0; at < size; at++) {
        uint64_t eight = 0; /* the inverse of gather_bits */
        for (unsigned plane = count; plane-- > 0;)
            eight = eight * 2 +
                    (planes[at + plane * size] * 0x8040201008040201U >> 7 & 0x0101010101010101U);
        for (int shift = 0; shift < 64; shift += 8)
            *pixels++ = (uint8_t)(eight >> shift);
    }
}

static void load(const SprSurface *surface, uint8_t *pixels)
{
    (surface->pixel_bits == 1 ? load_planes : load_pairs)(surface, pixels);
}

const ScreenModel packed_screen = {.open = open_planes, .store = store, .load = load};

#include "write/files/png_out.h"

#include "write/files/stamp.h"

#include <png.h>
#include <string.h>

enum { MOST_PIXELS = 1 << 27 }; /* of any PNG that sprc writes */

/* With `colours`, the samples are indices into them. */
static Bytes encode(Arena *arena, Point size, const uint8_t *samples, const uint8_t *colours,
                    int32_t colour_count)
{
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)size.x,
                       .height = (png_uint_32)size.y,
                       .format = colours ? PNG_FORMAT_RGBA_COLORMAP : PNG_FORMAT_RGBA,
                       .flags = PNG_IMAGE_FLAG_FAST,
                       .colormap_entries = (png_uint_32)colour_count};
    png_alloc_size_t bytes = (size_t)size.x * (size_t)size.y * 5 + (size_t)size.y * 2 + 4096;
    uint8_t *file = ARENA_NEW(arena, uint8_t, bytes);
    if (!png_image_write_to_memory(&image, file, &bytes, 0, samples, 0, colours))
        arena_fail(arena);
    return (Bytes){file, bytes};
}

Bytes png_of_colours(Work *work, Point size, const Colour *pixels)
{
    const size_t count = (size_t)size.x * (size_t)size.y;
    uint8_t *rgba = ARENA_NEW(work->scratch, uint8_t, count * 4);
    for (size_t i = 0; i < count; i++)
        colour_store_rgba(rgba + i * 4, pixels[i]);
    return png_stamped(work->arena, encode(work->scratch, size, rgba, NULL, 0));
}

Bytes png_of_picture(Work *work, const Picture *picture, const Palette *palette,
                     int32_t transparent)
{
    const Point size = {picture->box.w, picture->box.h};
    const bool indexed = transparent >= 0;
    uint8_t *samples =
        ARENA_NEW(work->scratch, uint8_t, (size_t)size.x * (size_t)size.y * (indexed ? 1 : 4));
    uint8_t *to = samples;
    int32_t count = max32(palette->count, transparent + 1);
    for (int32_t y = 0; y < size.y; y++) {
        const Pixel *row = picture_row(picture, y);
        for (int32_t x = 0; x < size.x; x++, to += indexed ? 1 : 4) {
            if (indexed) {
                *to = row[x] == PIXEL_CLEAR ? (uint8_t)transparent : (uint8_t)row[x];
                count = max32(count, *to + 1);
            } else if (row[x] != PIXEL_CLEAR) {
                colour_store_rgba(to, palette->colours[row[x]] | OPAQUE_ALPHA);
            }
        }
    }
    uint8_t colours[PALETTE_SIZE][4];
    for (int32_t i = 0; i < count; i++)
        colour_store_rgba(colours[i], palette->colours[i] | (i == transparent ? 0 : OPAQUE_ALPHA));
    return png_stamped(work->arena,
                       encode(work->scratch, size, samples, indexed ? colours[0] : NULL, count));
}

static void release_image(void *image)
{
    png_image_free(image);
}

bool png_is_from_our_encoder(Arena *arena, Bytes file)
{
    png_image *image = *arena_add_cleanup(arena, release_image) = ARENA_NEW(arena, png_image, 1);
    image->version = PNG_IMAGE_VERSION;
    if (!png_image_begin_read_from_memory(image, file.data, file.size) ||
        (uint64_t)image->width * image->height > MOST_PIXELS)
        return false;
    const bool indexed = image->format & PNG_FORMAT_FLAG_COLORMAP;
    image->format = indexed ? PNG_FORMAT_RGBA_COLORMAP : PNG_FORMAT_RGBA;
    uint8_t colours[PALETTE_SIZE * 4];
    uint8_t *samples = arena_alloc(arena, (size_t)image->width * image->height, indexed ? 1 : 4);
    if (!png_image_finish_read(image, NULL, samples, 0, colours))
        return false;
    const Bytes again = encode(arena, (Point){(int32_t)image->width, (int32_t)image->height},
                               samples, indexed ? colours : NULL, (int32_t)image->colormap_entries);
    return again.size == file.size && memcmp(again.data, file.data, file.size) == 0;
}

/* libpng reads back the PNGs that sprc writes, and pictures that need no change are left in place.
 */
#include "test.h"
#include "write/files/png_out.h"

#include <png.h>
#include <sys/stat.h>
#include <utime.h>

static const int32_t colour_counts[] = {1, 2, 3, 4, 5, 16, 17, 256, 257};

TEST_EACH(any_number_of_colours_is_kept_and_few_are_indexed, COUNT_OF(colour_counts))
{
    enum { WIDTH = 37, HEIGHT = 20, PIXELS = WIDTH * HEIGHT };
    const int32_t count = colour_counts[turn];
    seed_random(turn);
    Colour *pixels = NEW(Colour, PIXELS);
    for (int32_t i = 0; i < PIXELS; i++) {
        const unsigned n = (unsigned)(i < count ? i : random_in(0, count - 1));
        pixels[i] = colour_of(n & 255, n >> 8, n * 7 & 255, n % 3 ? 255 : n & 255);
    }
    memcpy(pixels + PIXELS - WIDTH, pixels + PIXELS - WIDTH - WIDTH, WIDTH * sizeof *pixels);
    Work work = {.arena = &test_arena, .scratch = &test_arena};
    const Bytes file = png_of_colours(&work, (Point){WIDTH, HEIGHT}, pixels);

    png_image image = {.version = PNG_IMAGE_VERSION};
    ck_assert(png_image_begin_read_from_memory(&image, file.data, file.size));
    ck_assert(image.width == WIDTH && image.height == HEIGHT);
    ck_assert_int_eq((image.format & PNG_FORMAT_FLAG_COLORMAP) != 0, count <= 256);
    image.format = PNG_FORMAT_RGBA;
    uint8_t *rgba = NEW(uint8_t, PIXELS * 4);
    ck_assert(png_image_finish_read(&image, NULL, rgba, 0, NULL));
    for (int32_t i = 0; i < PIXELS; i++, rgba += 4)
        ck_assert_uint_eq(colour_of(rgba[0], rgba[1], rgba[2], rgba[3]), pixels[i]);
}

static struct stat unpacked_status(const char *art, const char *path)
{
    save_art("a.png", art_of(art));
    ck_assert(sprc_unpack(build(one_sprite("'cell': [2, 1]"))->sprc, "."));
    struct stat status;
    ck_assert(stat(path, &status) == 0);
    return status;
}

TEST(a_picture_that_would_not_change_gets_only_a_new_time)
{
    const struct stat before = unpacked_status("12.1", "a_0.png");
    const Bytes second = load("a_1.png");
    ck_assert(utime("a_0.png", &(struct utimbuf){0}) == 0);
    const struct stat after = unpacked_status("12.2", "a_0.png");
    ck_assert(after.st_ino == before.st_ino && after.st_mtime >= before.st_mtime);
    ck_assert(!same_bytes(load("a_1.png"), second));
    ck_assert_int_eq(count_files("."), 5);
}

/* Errors about pixels: their numbers, and the marked copy of the sheet. */
#include "support/test.h"

#include <png.h>

enum { SIDE = 40, MAGENTA = 0xFF00FF, YELLOW = 0xFFFF00 };

static Sprc *refuse(const char *keys)
{
    save_spec(one_sprite(keys));
    Sprc *sprc = new_sprc();
    ck_assert(!sprc_compile(sprc, (const char *[]){"spec.json"}, 1));
    return sprc;
}

static Art marked(Sprc *sprc)
{
    const char *const *paths = sprc_write_marked(sprc, "marks");
    ck_assert_str_eq(paths[0], "marks/a.marked.png");
    ck_assert_ptr_null(paths[1]);
    png_image image = {.version = PNG_IMAGE_VERSION};
    ck_assert(png_image_begin_read_from_file(&image, paths[0]));
    ck_assert(image.width == SIDE && image.height == SIDE);
    image.format = PNG_FORMAT_RGB;
    uint8_t *rgb = NEW(uint8_t, SIDE * SIDE * 3);
    ck_assert(png_image_finish_read(&image, NULL, rgb, 0, NULL));
    const Art art = art_filled(SIDE, SIDE, 0);
    for (int i = 0; i < SIDE * SIDE; i++, rgb += 3)
        art.pixels[i] = rgb[0] << 16 | rgb[1] << 8 | rgb[2];
    return art;
}

TEST(partial_alpha_is_counted_and_marked_within_frames_alone)
{
    int *samples = NEW(int, SIDE *SIDE * 2);
    const int first = 5 * SIDE + 25, second = 12 * SIDE + 30, outside = 30 * SIDE + 3;
    samples[first * 2 + 1] = 100;
    samples[second * 2 + 1] = samples[outside * 2 + 1] = 7;
    save("a.png", png_bytes(&(Png){SIDE, SIDE, GREY_ALPHA, 8, .samples = samples}));
    Sprc *sprc = refuse("'rects': [[0, 0, 20, 20], [20, 0, 20, 20], [20, 0, 20, 20]]");
    const SprcPixel *pixel = sprc_diagnostic(sprc, 0)->pixel;
    ck_assert_str_eq(text("%d %d,%d %zu", pixel->frame, pixel->x, pixel->y, pixel->count),
                     "1 25,5 2");
    const Art art = marked(sprc);
    for (int i = 0; i < SIDE * SIDE; i++)
        ck_assert_int_eq(art.pixels[i] == MAGENTA, i == first || i == second);
    ck_assert(*art_at(art, 22, 2) == YELLOW && *art_at(art, 33, 15) == YELLOW);
}

TEST(colours_are_marked_past_the_last_error_that_is_reported)
{
    save_art("palette.png", art_of("12"));
    const Art art = art_filled(SIDE, SIDE, usual_colour(1));
    for (int i = 0; i < SIDE * SIDE; i += 7)
        art.pixels[i] = 0xABC000 + i;
    art.pixels[SIDE * SIDE - 1] = usual_colour(2);
    save_true_colour("a.png", art);
    Sprc *sprc = refuse("'palette': 'palette.png', 'transparent': 'none'");
    ck_assert(sprc_has_more_diagnostics(sprc));
    const Art copy = marked(sprc);
    for (int i = 0; i < SIDE * SIDE; i++)
        ck_assert_int_eq(copy.pixels[i] == MAGENTA, i % 7 == 0);
}

TEST(every_colour_past_the_last_index_is_marked)
{
    const Art art = art_filled(SIDE, SIDE, 0);
    for (int i = 0; i < SIDE * SIDE; i++)
        art.pixels[i] = i % 320;
    save_true_colour("a.png", art);
    Sprc *sprc = refuse("'transparent': 'none'");
    ck_assert_uint_eq(sprc_diagnostic(sprc, 0)->pixel->count, 320);
    const Art copy = marked(sprc);
    for (int i = 0; i < SIDE * SIDE; i++)
        ck_assert_int_eq(copy.pixels[i] == MAGENTA, i % 320 >= 256);
}

/* The steps that change colours: only on request, counted, and no further than they must. */
#include "model/colour/closest.h"
#include "test.h"

enum { WIDTH = 96, HEIGHT = 64 };

static int distance(int a, int b)
{
    const int red = (a >> 16) - (b >> 16), green = (a >> 8 & 255) - (b >> 8 & 255);
    const int blue = (a & 255) - (b & 255);
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

static int random_colour(void)
{
    const int red = random_in(0, 255), green = random_in(0, 255);
    return red << 16 | green << 8 | random_in(0, 255);
}

/* Thousands of colours, after one clear pixel. */
static Art save_gradient(void)
{
    const Art art = art_filled(WIDTH, HEIGHT, CLEAR);
    for (int i = 1; i < WIDTH * HEIGHT; i++)
        art.pixels[i] = i % WIDTH * 2 << 16 | i / WIDTH * 4 << 8 | 99;
    save_true_colour("a.png", art);
    return art;
}

/* Whether `sprc check` accepts bank.spr for these keys. */
static bool passes_check(const char *keys)
{
    save_spec(one_sprite(keys));
    Sprc *sprc = new_sprc();
    return sprc_open(sprc, "bank.spr") && sprc_check(sprc, (const char *[]){"spec.json"}, 1);
}

TEST_EACH(the_finder_agrees_with_a_full_search, 8)
{
    seed_random(turn);
    ColourChoices choices = {.count = (size_t)2 << turn};
    for (size_t i = 0; i < choices.count; i++)
        choices.colours[i] = (Colour)random_colour() & (turn % 2 ? 0xFFFFFF : 0xE0E0E0);
    ColourFinder *finder = finder_new(&test_arena, &choices);
    for (int trial = 0; trial < 3000; trial++) {
        const int rgb = random_colour();
        size_t best = 0;
        for (size_t i = 1; i < choices.count; i++)
            if (distance(rgb, (int)choices.colours[i]) < distance(rgb, (int)choices.colours[best]))
                best = i;
        ck_assert_uint_eq(finder_closest(finder, (Colour)rgb), best);
    }
}

TEST(nearest_changes_and_counts_only_what_the_palette_lacks)
{
    save_text("p.hex", "000000\nff0000\n202020\ne00000\n");
    save_true_colour("a.png", (Art){5, 1, (int[]){0xFE0000, CLEAR, 0x010101, 0x202020, 0xFE0000}});
    const Built *built = build(one_sprite("'palette': 'p.hex', 'nearest': true"));
    assert_draws(built, 0, 0, "0,0 1.021");
    assert_contains(sprc_summary(built->sprc), "nearest changed 3 pixels");
    ck_assert(passes_check("'palette': 'p.hex', 'nearest': true"));
    ck_assert(!passes_check("'palette': 'p.hex'"));
    assert_draws(
        build(one_sprite("'palette': 'p.hex', 'nearest': true, 'format': 'xor', 'reserve': 1")), 0,
        0, "0,0 3.223");
    ck_assert(!passes_check("'palette': 'p.hex', 'nearest': true"));
}

TEST(nearest_is_only_for_the_sprite_that_asks)
{
    save_true_colour("a.png", (Art){2, 1, (int[]){0x123456, CLEAR}});
    assert_contains(refusal("{'palette': 'vga', 'image': 'a.png', "
                            "'sprites': {'a': {'nearest': true}, 'b': {}}}"),
                    "#123456 is not in the vga palette");
}

TEST(nearest_leaves_an_index_for_clear)
{
    const char *keys = "'palette': 'p.hex', 'nearest': true, 'format': 'indexed'", *lines = "";
    const Art art = art_filled(257, 1, CLEAR);
    for (int i = 0; i < 256; i++) {
        lines = text("%s%06x\n", lines, i);
        art.pixels[i] = i == 77 ? 0x010000 + i : i;
    }
    save_text("p.hex", lines);
    save_true_colour("a.png", art);
    assert_info(build(one_sprite(keys)), "transparent", "77");
    ck_assert(passes_check(keys));
}

TEST(the_alpha_threshold_counts_partial_pixels)
{
    const int samples[] = {9, 0, 9, 1, 9, 200, 9, 200, 9, 255};
    save("a.png", png_bytes(&(Png){5, 1, GREY_ALPHA, 8, .samples = samples}));
    assert_contains(sprc_summary(build(one_sprite("'alpha-threshold': 128"))->sprc),
                    "alpha-threshold changed 3 pixels");
}

TEST(art_that_fits_is_not_reduced)
{
    save_art("a.png", art_of("7.35"));
    const Built *built = build(one_sprite("'colours': 3"));
    assert_draws(built, 0, 0, "0,0 7.35");
    assert_contains(sprc_summary(built->sprc), "colours changed 0 pixels");
}

#ifdef SPRC_IMAGEQUANT

static const struct {
    const char *keys;
    int least, most; /* of the indices that the art may have */
    int error;       /* the most that the mean distance may be */
} reductions[] = {{"'colours': 16", 1, 16, 3500},
                  {"'colours': 256", 1, 255, 250},
                  {"'colours': 256, 'format': 'indexed'", 1, 255, 250},
                  {"'colours': 256, 'format': 'xor', 'transparent-index': 255", 1, 254, 250},
                  {"'colours': 256, 'format': 'indexed', 'reserve': '0-191'", 192, 255, 900}};

TEST_EACH(colours_reduces_the_art_to_the_indices_that_it_may_have, COUNT_OF(reductions))
{
    const Art art = save_gradient();
    const Built *built = build(one_sprite(reductions[turn].keys));
    const Art indices = drawn(built, 0, 0, (Rect){0, 0, WIDTH, HEIGHT});
    const Art colours = drawn_colours(built, 0, WIDTH, HEIGHT);
    int error = 0, changed = 0;
    ck_assert_int_eq(indices.pixels[0], CLEAR);
    for (int i = 1; i < WIDTH * HEIGHT; i++) {
        ck_assert_int_ge(indices.pixels[i], reductions[turn].least);
        ck_assert_int_le(indices.pixels[i], reductions[turn].most);
        error += distance(art.pixels[i], colours.pixels[i]);
        changed += art.pixels[i] != colours.pixels[i];
    }
    ck_assert_int_le(error / (WIDTH * HEIGHT), reductions[turn].error);
    assert_contains(sprc_summary(built->sprc), text("colours changed %d pixels", changed));
    ck_assert(passes_check(reductions[turn].keys));
    ck_assert(!passes_check("'colours': 8"));
}

TEST(sheets_are_reduced_together)
{
    save_gradient();
    save_true_colour("b.png", art_filled(40, 40, 0x0000FF));
    const Built *built = build("{'colours': 8, 'sprites': {'a': {'image': ['a.png', 'b.png']}}}");
    ck_assert_int_le(built->bank->palette.count, 9);
    ck_assert_int_eq(drawn_colours(built, 1, 40, 40).pixels[0], 0x0000FF);
}

#else

TEST(a_build_without_the_quantiser_says_how_to_get_it)
{
    save_gradient();
    assert_contains(refusal(one_sprite("'colours': 16")), "-DSPRC_IMAGEQUANT=ON");
}

#endif

/* What is clear, and which index stands for it. No pixel becomes clear on a guess. */
#include "test.h"

enum { RED = 0xFF0000, GREEN = 0x00FF00, BLUE = 0x0000FF, MAGENTA = 0xFF00FF };

static const int primaries[] = {MAGENTA, RED, GREEN, BLUE};

static void save_rgba(int width, const int *samples)
{
    save("a.png", png_bytes(&(Png){width, 1, RGBA, 8, .samples = samples}));
}

TEST(colour_under_alpha_0_counts_for_nothing)
{
    enum { WIDTH = 400 };
    int *samples = NEW(int, WIDTH * 4);
    memcpy(samples, (int[]){1, 2, 3, 255}, sizeof(int[4]));
    save_rgba(WIDTH, samples);
    const Bytes plain = build(one_sprite(""))->file;
    for (int x = 1; x < WIDTH; x++)
        memcpy(samples + x * 4, (int[]){x % 256, x / 256 + 2, 3, 0}, sizeof(int[4]));
    save_rgba(WIDTH, samples);
    ck_assert(same_bytes(build(one_sprite(""))->file, plain));
}

TEST(partial_alpha_needs_a_threshold)
{
    save_rgba(4, (int[]){9, 9, 9, 255, 255, 0, 0, 127, 0, 255, 0, 128, 0, 0, 0, 0});
    const char *errors = refusal(one_sprite(""));
    assert_contains(errors, "a.png: frame 0, pixel (1,0): alpha 127");
    assert_contains(errors, "--alpha-threshold");
    assert_same_art(drawn_colours(build(one_sprite("'alpha-threshold': 128")), 0, 4, 1),
                    (Art){4, 1, (int[]){0x090909, CLEAR, GREEN, CLEAR}});
}

TEST(partial_alpha_outside_every_frame_is_no_error)
{
    save_rgba(3, (int[]){255, 0, 0, 255, 0, 0, 0, 0, 1, 1, 1, 99});
    assert_same_art(drawn_colours(build(one_sprite("'rects': [[0, 0, 2, 1]]")), 0, 3, 1),
                    (Art){3, 1, (int[]){RED, CLEAR, CLEAR}});
}

TEST(a_backdrop_is_asked_about)
{
    save_indexed("a.png", art_of("2222/2132/2222"), primaries, 4, CLEAR);
    const char *errors = refusal(one_sprite(""));
    assert_contains(errors, "#00ff00 looks like a backdrop");
    assert_contains(errors, "--transparent none");
    assert_draws(build(one_sprite("'transparent': 'none'")), 0, 0, "0,0 2222/2132/2222");
    assert_draws(build(one_sprite("'transparent': 2")), 0, 0, "1,1 13");
    assert_draws(build(one_sprite("'transparent': '#00FF00'")), 0, 0, "1,1 13");
}

TEST(a_sheet_with_no_backdrop_is_opaque)
{
    save_indexed("a.png", art_of("1231/2302/3123"), primaries, 4, CLEAR);
    assert_draws(build(one_sprite("")), 0, 0, "0,0 1231/2302/3123");
    save_indexed("a.png", art_of("222/222/222"), primaries, 4, CLEAR);
    assert_draws(build(one_sprite("")), 0, 0, "0,0 222/222/222");
}

static const char *const with_strays[] = {"22222/21.12/22222", ".2222/21112/22222"};

TEST_EACH(stray_clear_pixels_hide_no_backdrop, COUNT_OF(with_strays))
{
    save_indexed("a.png", art_of(with_strays[turn]), (int[]){MAGENTA, RED, GREEN, 0}, 4, 3);
    assert_contains(refusal(one_sprite("")), "#00ff00 looks like a backdrop");
    build(one_sprite("'transparent': 'none'"));
    assert_draws(build(one_sprite("'transparent': 2")), 0, 0, turn ? "1,1 111" : "1,1 1.1");
}

TEST(clear_corners_hide_magenta_but_make_an_outline_no_backdrop)
{
    const Art button = art_of(".00000./0011100/0011100/0000000/.00000.");
    save_indexed("a.png", button, (int[]){MAGENTA, RED, 0}, 3, 2);
    assert_contains(refusal(one_sprite("")), "#ff00ff looks like a backdrop");
    save_indexed("a.png", button, (int[]){BLUE, RED, 0}, 3, 2);
    assert_draws(build(one_sprite("")), 0, 0, "0,0 .00000./0011100/0011100/0000000/.00000.");
}

TEST(rounded_corners_hide_magenta_but_make_another_colour_a_figure)
{
    Art art = art_filled(32, 32, MAGENTA);
    *art_at(art, 9, 9) = RED;
    for (int i = 0; i < 8; i++)
        *art_at(art, i % 4 < 2 ? i % 4 : 28 + i % 4, i / 4 * 31) = CLEAR;
    save_true_colour("a.png", art);
    assert_contains(refusal(one_sprite("")), "#ff00ff looks like a backdrop");
    const Art figure = art_of(".222222./22222222/22211222/22222222/22222222");
    save_indexed("a.png", figure, (int[]){0, RED, BLUE}, 3, 0);
    assert_same_art(drawn(build(one_sprite("")), 0, 0, (Rect){0, 0, 8, 5}), figure);
}

TEST(a_sheet_without_the_key_is_solid_once_another_has_it)
{
    save_indexed("a.png", art_of("222/212/222"), primaries + 1, 3, CLEAR);
    save_indexed("b.png", art_of("01"), primaries, 2, CLEAR);
    const char *spec = "{'transparent': '#ff00ff', 'sprites': {'a': {'image': ['a.png', '%s']}}}";
    assert_same_art(drawn_colours(build(text(spec, "b.png")), 0, 2, 1),
                    (Art){2, 1, (int[]){BLUE, BLUE}});
    assert_contains(refusal(text(spec, "a.png")), "in a.png, #0000ff looks like a backdrop");
}

static void save_figure_on(const char *path, int backdrop)
{
    const Art art = art_filled(3, 3, backdrop);
    *art_at(art, 1, 1) = RED;
    save_true_colour(path, art);
}

TEST(a_key_that_no_sheet_has_is_an_error)
{
    save_true_colour("a.png", (Art){3, 1, (int[]){RED, 0xF800F8, CLEAR}});
    const char *errors = refusal(one_sprite("'transparent': '#ff00ff'"));
    assert_contains(errors, "spec.json: transparent: #ff00ff is to be clear, but is not in a.png");
    assert_contains(errors, "#f800f8 is close to it");
    assert_contains(refusal(one_sprite("'transparent': '#000000'")), "make it \"none\"");
    assert_contains(
        refusal("{'maps': {'a': {'image': 'a.png', 'tile': 1, 'transparent': '#ff00ff'}}}"),
        "maps.a.transparent: #ff00ff is to be clear");
}

TEST(a_bank_of_solid_sheets_finds_the_key_in_a_palette)
{
    save_indexed("a.png", art_of("222/212/222"), primaries, 4, CLEAR);
    assert_draws(build(one_sprite("'transparent': '#ff00ff'")), 0, 0, "0,0 222/212/222");
    save("game.png", load("a.png"));
    save_figure_on("a.png", GREEN);
    assert_draws(build(one_sprite("'transparent': '#ff00ff', 'palette': 'game.png'")), 0, 0,
                 "0,0 222/212/222");
    save_indexed("a.png", art_of("222/212/222"), (int[]){MAGENTA, RED, 0x00FFFF}, 3, CLEAR);
    assert_contains(refusal(one_sprite("'transparent': '#ff00ff'")),
                    "#00ffff looks like a backdrop");
}

TEST(a_bank_of_solid_sheets_finds_the_key_in_its_map)
{
    save_figure_on("a.png", GREEN);
    save_figure_on("tiles.png", MAGENTA);
    save_text("level.tmx", "<map width='1' height='1' tilewidth='3' tileheight='3'>"
                           "<tileset firstgid='1' name='t' tilewidth='3' tileheight='3'>"
                           "<image source='tiles.png' trans='ff00ff'/></tileset>"
                           "<layer name='l'><data encoding='csv'>1</data></layer></map>");
    const Built *built = build(one_sprite("'transparent': '#ff00ff', 'maps': ['level.tmx']"));
    assert_same_art(drawn_colours(built, 0, 1, 1), (Art){1, 1, (int[]){GREEN}});
}

TEST(a_backdrop_in_another_shade_of_the_key_is_asked_about)
{
    const char *spec = "{'transparent': '#ff00ff', 'sprites': {'a': {'image': ['a.png', 'b.png'], "
                       "'variants': {'blue': {'#ff0000': '#0000ff'}}}}}";
    save_figure_on("a.png", MAGENTA);
    save_figure_on("b.png", 0x00FFFF);
    build(spec);
    save_figure_on("b.png", 0xF800F8);
    assert_contains(refusal(spec), "b.png: : #f800f8 looks like a backdrop");
}

TEST(an_index_as_the_key_leaves_other_sheets_alone_unless_they_have_its_colour)
{
    const char *spec = "{'transparent': 0, 'sprites': {'a': {'image': ['a.png', 'b.png']}}}";
    save_indexed("a.png", art_of("01"), primaries, 4, CLEAR);
    save_indexed("b.png", art_of("222/212/222"), primaries, 4, CLEAR);
    assert_draws(build(spec), 1, 0, "0,0 222/212/222");
    save_figure_on("b.png", GREEN);
    assert_draws(build(spec), 1, 0, "0,0 222/212/222");
    save_true_colour("b.png", (Art){2, 1, (int[]){MAGENTA, CLEAR}});
    assert_same_art(drawn_colours(build(spec), 1, 2, 1), (Art){2, 1, (int[]){MAGENTA, CLEAR}});
    save_true_colour("b.png", (Art){3, 1, (int[]){RED, MAGENTA, RED}});
    assert_contains(refusal(spec), "b.png: : \"transparent\" is index 0");
}

TEST(clear_pixels_elsewhere_in_the_file_settle_it)
{
    save_art("a.png", art_of("222.../212.../222..."));
    assert_draws(build(one_sprite("'cell': 3, 'count': 1")), 0, 0, "0,0 222/212/222");
}

TEST(an_index_as_the_key_spares_its_twin)
{
    save_indexed("a.png", art_of("012"), (int[]){0, RED, 0}, 3, CLEAR);
    assert_draws(build(one_sprite("'transparent': 0")), 0, 0, "1,0 12");
    assert_draws(build(one_sprite("'transparent': '#000000'")), 0, 0, "1,0 1");
}

TEST(an_index_as_the_key_needs_a_palette_that_has_it)
{
    save_true_colour("a.png", (Art){2, 1, (int[]){RED, CLEAR}});
    assert_contains(refusal(one_sprite("'transparent': 0")), "the sheet has no palette");
    save_indexed("a.png", art_of("01"), primaries, 4, CLEAR);
    assert_contains(refusal(one_sprite("'transparent': 4")), "no such index");
}

TEST(two_sprites_can_key_one_sheet_differently)
{
    save_indexed("a.png", art_of("123"), primaries, 4, CLEAR);
    const Built *built = build("{'image': 'a.png', 'format': 'indexed', 'sprites': "
                               "{'a': {'transparent': 1}, 'b': {'transparent': 2}}}");
    assert_draws(built, 0, 0, "1,0 23");
    assert_draws(built, 1, 0, "0,0 1.3");
}

TEST(the_transparent_index_is_the_sheets_own_else_0_else_a_free_one)
{
    const char *spec = one_sprite("'format': 'indexed'");
    save_indexed("a.png", art_of("1.3"), primaries, 4, 2);
    assert_info(build(spec), "transparent", "2");
    save_true_colour("a.png", (Art){3, 1, (int[]){RED, CLEAR, BLUE}});
    assert_info(build(spec), "transparent", "0");
    save_indexed("a.png", art_of("1023"), primaries, 4, CLEAR);
    ck_assert_int_ge(build(spec)->bank->transparent, 4);
}

TEST(the_transparent_index_is_never_an_opaque_pixels)
{
    save_indexed("a.png", art_of("1.1"), primaries, 4, 2);
    save_indexed("b.png", art_of("2.2"), primaries, 4, 1);
    const Built *built =
        build("{'format': 'indexed', 'sprites': {'a': {'image': ['a.png', 'b.png']}}}");
    assert_info(built, "transparent", "0");
    assert_draws(built, 0, 0, "0,0 1.1");
    assert_draws(built, 1, 0, "0,0 2.2");
}

TEST(a_colour_makes_way_for_the_transparent_index_that_is_asked_for)
{
    save_indexed("a.png", art_of("1.3"), primaries, 4, 0);
    const Built *built = build(one_sprite("'format': 'indexed', 'transparent-index': 3"));
    assert_info(built, "transparent", "3");
    assert_same_art(drawn_colours(built, 0, 3, 1), (Art){3, 1, (int[]){RED, CLEAR, BLUE}});
    assert_contains(sprc_summary(built->sprc), "moved");
}

/* Which index each colour gets. */
#include "model/colour.h"
#include "read/read.h"
#include "test.h"

enum { RED = 0xFF0000, GREEN = 0x00FF00, BLUE = 0x0000FF, WHITE = 0xFFFFFF };

static const char two_sheets[] = "{'sprites': {'a': {'image': ['a.png', 'b.png']}}}";

TEST_EACH(indices_and_their_duplicates_are_kept, FORMAT_COUNT)
{
    save_indexed("a.png", art_of("41.35"), (int[]){0, RED, GREEN, RED, BLUE, RED}, 6, 0);
    const Built *built = build(one_sprite(text("'format': '%s'", format_names[turn])));
    assert_draws(built, 0, 0, "0,0 41.35");
    assert_info(built, "palette",
                "['#000000', '#ff0000', '#00ff00', '#ff0000', '#0000ff', '#ff0000']");
    ck_assert_ptr_null(strstr(sprc_summary(built->sprc), "moved"));
}

TEST(a_true_colour_sheet_moves_no_index_and_takes_the_lowest_match)
{
    const Art true_colour = {4, 1, (int[]){WHITE, CLEAR, RED, BLUE}};
    save_true_colour("a.png", true_colour);
    save_indexed("b.png", art_of("321."), (int[]){0, RED, BLUE, RED}, 4, 0);
    const Built *built = build(two_sheets);
    assert_draws(built, 0, 0, "0,0 4.12");
    assert_draws(built, 1, 0, "0,0 321");
    assert_same_art(drawn_colours(built, 0, 4, 1), true_colour);
}

TEST(palettes_that_disagree_keep_their_colours)
{
    save_indexed("a.png", art_of("12."), (int[]){0, RED, GREEN}, 3, 0);
    save_indexed("b.png", art_of("12."), (int[]){0, GREEN, BLUE}, 3, 0);
    const Built *built = build(two_sheets);
    assert_draws(built, 0, 0, "0,0 12");
    assert_same_art(drawn_colours(built, 1, 2, 1), (Art){2, 1, (int[]){GREEN, BLUE}});
    assert_contains(sprc_summary(built->sprc), "moved");
}

/* As when an optimiser has given each file a palette of its own. */
TEST_EACH(sheets_fit_whenever_their_colours_together_do, 20)
{
    enum { SHEETS = 30, WIDTH = 60, COLOURS = 255 };
    seed_random(turn);
    Art wanted[SHEETS];
    const char *files = "";
    for (int s = 0; s < SHEETS; s++) {
        /* A window of the colours, in an order of its own, of which it uses some. */
        int palette[256];
        const int count = random_in(2, turn % 2 ? 255 : 24), first = random_in(0, COLOURS - 1);
        for (int i = 0; i < count; i++) {
            const int other = random_in(0, i);
            palette[i] = other < i ? palette[other] : 0;
            palette[other] = usual_colour((first + i) % COLOURS);
        }
        palette[count] = 0;
        const Art art = art_filled(WIDTH, 1, CLEAR);
        wanted[s] = art_filled(WIDTH, 1, CLEAR);
        for (int x = random_in(1, WIDTH - 1); x < WIDTH; x++) {
            art.pixels[x] = random_in(0, count - 1);
            wanted[s].pixels[x] = palette[art.pixels[x]];
        }
        save_indexed(text("%d.png", s), art, palette, count + 1, count);
        files = text("%s%s'%d.png'", files, s ? ", " : "", s);
    }
    const Built *built =
        build(text("{'format': 'indexed', 'sprites': {'a': {'image': [%s]}}}", files));
    for (unsigned s = 0; s < SHEETS; s++)
        assert_same_art(drawn_colours(built, s, WIDTH, 1), wanted[s]);
}

static Art save_colours(int count)
{
    const Art art = art_filled(count + 1, 1, CLEAR);
    for (int i = 0; i < count; i++)
        art.pixels[i + (i > 0)] = i * 0x101 + 0x200000;
    save_true_colour("a.png", art);
    return art;
}

TEST_EACH(a_format_takes_as_many_colours_as_it_can_show, FORMAT_COUNT)
{
    const char *format = format_names[turn], *spec = one_sprite(text("'format': '%s'", format));
    const int most = strcmp(format, "indexed") == 0 || strcmp(format, "xor") == 0 ? 255 : 256;
    const Art art = save_colours(most);
    assert_same_art(drawn_colours(build(spec), 0, art.width, 1), art);
    save_colours(most + 1);
    assert_contains(refusal(spec), text("the art has %d colours", most + 1));
}

TEST(solid_indexed_frames_can_use_all_256)
{
    const Art art = art_filled(256, 1, 0);
    for (int i = 0; i < 256; i++)
        art.pixels[i] = usual_colour(i);
    save_true_colour("a.png", art);
    const Built *built = build(one_sprite("'format': 'indexed', 'transparent': 'none'"));
    assert_same_art(drawn_colours(built, 0, 256, 1), art);
    assert_info(built, "transparent", "null");
}

TEST(xor_moves_an_opaque_0)
{
    save_indexed("a.png", art_of("0.1"), (int[]){RED, GREEN, 0}, 3, 2);
    const Built *built = build(one_sprite("'format': 'xor'"));
    assert_same_art(drawn_colours(built, 0, 3, 1), (Art){3, 1, (int[]){RED, CLEAR, GREEN}});
    ck_assert_int_eq(drawn(built, 0, 0, (Rect){2, 0, 1, 1}).pixels[0], 1);
}

TEST(xor_under_a_fixed_palette_needs_a_twin_of_0)
{
    const char *spec = one_sprite("'format': 'xor', 'palette': 'p.png'");
    save_true_colour("a.png", (Art){3, 1, (int[]){RED, CLEAR, GREEN}});
    save_indexed("p.png", art_of("0"), (int[]){RED, GREEN, BLUE, RED}, 3, CLEAR);
    assert_contains(refusal(spec), "pixel (0,0): #ff0000 is only index 0 of p.png");
    save_indexed("p.png", art_of("0"), (int[]){RED, GREEN, BLUE, RED}, 4, CLEAR);
    assert_draws(build(spec), 0, 0, "0,0 3.1");
}

TEST(a_fixed_palette_is_kept_whole)
{
    const int palette[] = {WHITE, RED, GREEN, RED, BLUE};
    save_indexed("p.png", art_of("0"), palette, 5, CLEAR);
    save_true_colour("a.png", (Art){4, 1, (int[]){RED, CLEAR, WHITE, GREEN}});
    save_indexed("b.png", art_of("3.21"), (int[]){0, BLUE, GREEN, RED}, 4, 0);
    const Built *built = build("{'palette': 'p.png', 'format': 'indexed', "
                               "'sprites': {'a': {'image': ['a.png', 'b.png']}}}");
    assert_info(built, "palette", "['#ffffff', '#ff0000', '#00ff00', '#ff0000', '#0000ff']");
    assert_draws(built, 0, 0, "0,0 1.02");
    assert_draws(built, 1, 0, "0,0 3.24");
}

TEST(a_colour_that_the_palette_lacks_is_named_with_the_closest)
{
    save_indexed("p.png", art_of("0"), (int[]){0, GREEN, RED}, 3, CLEAR);
    save_true_colour("a.png", (Art){2, 2, (int[]){RED, CLEAR, GREEN, 0xFE0100}});
    const char *errors = refusal(one_sprite("'palette': 'p.png', 'cell': [1, 2]"));
    assert_contains(errors, "a.png: frame 1, pixel (1,1): #fe0100 is not in p.png; "
                            "the closest is 2, #ff0000");
    assert_contains(errors, "--nearest");
}

TEST(a_small_frame_pays_only_for_its_own_colours)
{
    const Art art = art_filled(40, 40, 0);
    for (int i = 0; i < 40 * 40; i++)
        art.pixels[i] = i * 7;
    save_true_colour("a.png", art);
    const Built *built = build(one_sprite("'rects': [[3, 2, 2, 1], [4, 2, 1, 1]], "
                                          "'variants': {'v': {'#00024c': '#ff0000'}}"));
    assert_same_art(drawn_colours(built, 0, 2, 1), (Art){2, 1, (int[]){83 * 7, 84 * 7}});
    assert_same_art(drawn_colours(built, 2, 2, 1), (Art){2, 1, (int[]){83 * 7, 0xFF0000}});
    Work *work = new_work();
    Model model = {0};
    ck_assert(read_inputs(work, &(Settings){0}, (const char *[]){"spec.json"}, 1, &model) &&
              colour_assign(work, &model));
    ck_assert_uint_eq(model.sources.count, 2);
    ck_assert_uint_eq(model.sources.items[0]->count + model.sources.items[1]->count, 4);
}

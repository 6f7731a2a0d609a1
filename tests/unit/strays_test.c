/* An error about too much names the pixel that caused it. Each case builds without that pixel. */
#include "test.h"

static const int nes[] = {0x0000FC, 0x940084, 0xA81000, 0x007800, 0xBCBCBC, 0x0078F8, 0xF83800,
                          0xAC7C00, 0x00B800, 0xF878F8, 0xF8B800, 0x00FCFC, 0x503000};
static const int c64[] = {0xFFFFFF, 0x68372B, 0x70A4B2, 0x6F3D86};

/* Fills a box with stripes of `count` colours, each two pixels wide. */
static void stripe(Art art, Rect box, const int *colours, int count)
{
    EACH_PIXEL (box, x, y)
        *art_at(art, x, y) = colours[(x / 2 + y) % count];
}

static Art striped(int width, int height, const int *colours, int count)
{
    const Art art = art_filled(width, height, CLEAR);
    stripe(art, (Rect){0, 0, width, height}, colours, count);
    return art;
}

/* The errors once the pixel has that colour. */
static const char *refusal_with(Art art, Point at, int rgb, const char *spec)
{
    save_true_colour("a.png", art);
    build(spec);
    *art_at(art, at.x, at.y) = rgb;
    save_true_colour("a.png", art);
    return refusal(spec);
}

static const char *chip_spec(const char *target, const char *more)
{
    return one_sprite(
        text("'target': '%s', 'format': 'hardware', 'transparent': 'none'%s", target, more));
}

TEST(a_colour_of_another_palette_overloads_a_line)
{
    assert_contains(
        refusal_with(striped(64, 8, nes, 3), (Point){37, 5}, nes[3], chip_spec("nes", "")),
        "a.png: frame 0, pixel (37,5): because of #007800 (1 pixel), line ");
}

TEST(a_stray_may_be_common_elsewhere_in_the_frame)
{
    const Art art = striped(64, 16, nes, 3);
    stripe(art, (Rect){0, 8, 64, 8}, nes + 3, 3);
    const char *said = refusal_with(art, (Point){20, 2}, nes[4], chip_spec("nes", ""));
    assert_contains(said, "pixel (20,2): because of #bcbcbc (1 pixel)");
    assert_contains(said,
                    "of frame 0 of \"a\" takes 9 hardware sprites, and the NES shows 8 on a line");
}

TEST(several_strays_are_all_named)
{
    const Art art = striped(64, 16, nes, 3);
    *art_at(art, 3, 1) = nes[3];
    *art_at(art, 50, 12) = nes[4];
    save_true_colour("a.png", art);
    const char *said = refusal(chip_spec("nes", ""));
    assert_contains(said, "pixel (3,1): because of #007800 (1 pixel)");
    assert_contains(said, "and #bcbcbc at a.png: frame 0, pixel (50,12)");
}

TEST(a_stray_takes_one_entry_too_many_in_all)
{
    const Art art = striped(32, 128, nes, 3);
    assert_contains(refusal_with(art, (Point){9, 70}, nes[3], chip_spec("nes", "")),
                    "pixel (9,70): because of #007800 (1 pixel), frame 0 of \"a\" takes 65 "
                    "hardware sprites, and the NES has 64");
}

/* Four figures share a colour, so nine fill the palettes. A tenth splits one of the figures. */
TEST(a_stray_in_one_frame_spoils_the_palettes_of_another)
{
    const Art art = art_filled(64, 40, CLEAR);
    for (int f = 0; f < 4; f++)
        stripe(art, (Rect){0, 8 * f, 64, 8}, (int[]){nes[0], nes[1 + 2 * f], nes[2 + 2 * f]}, 3);
    stripe(art, (Rect){0, 32, 8, 8}, nes, 3);
    const char *said =
        refusal_with(art, (Point){4, 35}, nes[9], chip_spec("nes", ", 'cell': [64, 8]"));
    assert_contains(said, "frame 4, pixel (4,35): because of #f878f8 (1 pixel), line 0 of frame ");
    assert_contains(said, "without that colour the sprites' palettes suit it");
}

TEST(a_stray_in_a_part_overloads_a_composite)
{
    const char *spec = "{'target': 'nes', 'transparent': 'none', 'sprites': {"
                       "'a': {'image': 'a.png', 'rects': [[0, 0, 40, 8], [40, 0, 24, 8]]},"
                       "'b': {'compose': [[{'sprite': 'a'},"
                       "{'sprite': 'a', 'frame': 1, 'at': [40, 3], 'flip': 'xy'}]]}}}";
    const char *said = refusal_with(striped(64, 8, nes, 3), (Point){45, 6}, nes[3], spec);
    assert_contains(said, "frame 1, pixel (45,6): because of #007800 (1 pixel)");
    assert_contains(said, "of frame 0 of \"b\"");
}

/* The second time it is one of the figure's own colours, and only breaks a pair. */
TEST_EACH(a_stray_needs_an_overlay_on_the_c64, 2)
{
    const char *said = refusal_with(striped(192, 21, c64, 3), (Point){101, 9}, c64[turn ? 0 : 3],
                                    chip_spec("c64", ""));
    assert_contains(said,
                    turn ? ",9): because of #" : "pixel (101,9): because of #6f3d86 (1 pixel)");
    ck_assert(strstr(said, "pixel (101,9)") || strstr(said, "pixel (100,9)"));
}

TEST(a_stray_needs_an_attached_pair_on_the_amiga)
{
    static const int colours[] = {0x110033, 0x220033, 0x330033};
    assert_contains(
        refusal_with(striped(128, 6, colours, 3), (Point){70, 2}, 0xFF0000, chip_spec("amiga", "")),
        "pixel (70,2): because of #ff0000 (1 pixel)");
}

TEST(a_speck_makes_a_line_too_wide)
{
    const Art art = art_filled(80, 3, CLEAR);
    stripe(art, (Rect){10, 0, 64, 3}, nes, 3);
    assert_contains(refusal_with(art, (Point){1, 1}, nes[0], chip_spec("nes", "")),
                    "erase the speck at frame 0, pixel (1,1)");
}

TEST(art_that_is_too_rich_by_design_blames_no_pixel)
{
    save_true_colour("a.png", striped(64, 8, nes, 4));
    assert_contains(refusal(chip_spec("nes", "")), "frame 0, line 0: it takes 16 hardware sprites");
}

TEST(strays_on_several_lines_are_found_in_noise)
{
    seed_random(2);
    const Art art = art_filled(64, 32, 0);
    for (int i = 0; i < 64 * 32; i++)
        art.pixels[i] = nes[random_in(0, 2)];
    *art_at(art, 60, 28) = nes[3];
    *art_at(art, 7, 3) = nes[3];
    save_true_colour("a.png", art);
    const char *said = refusal(chip_spec("nes", ""));
    assert_contains(said, "pixel (7,3): because of #007800 (1 pixel)");
    assert_contains(said, "pixel (60,28)");
}

TEST(the_rarest_colour_is_the_one_too_many)
{
    assert_contains(
        refusal_with(striped(8, 12, nes, 12), (Point){0, 0}, nes[12], chip_spec("nes", "")),
        "pixel (0,0): #503000 (1 pixel) is one too many");
}

TEST(the_rarest_colour_is_the_one_with_no_index)
{
    static const int colours[] = {0x110033, 0x220033, 0x330033, 0x440033};
    assert_contains(
        refusal_with(striped(8, 4, colours, 4), (Point){0, 0}, 0xFF0000,
                     one_sprite("'target': 'amiga', 'planes': 2, 'transparent': 'none'")),
        "pixel (0,0): no index is left for #ff0000");
}

TEST(the_rarest_colour_is_the_one_that_no_setting_has)
{
    static const int colours[] = {0x00FF00, 0x0000FF, 0x00FFFF, 0xFF00FF};
    const char *said =
        refusal_with(striped(8, 4, colours, 4), (Point){3, 1}, 0xFFFFFF,
                     one_sprite("'target': 'bbc', 'mode': 1, 'transparent': 'none'"));
    assert_contains(said, "pixel (3,1): the BBC Micro");
    assert_contains(said, "can't show #ffffff together");
}

/* The stray's cell fits by itself, and comes first. */
TEST(a_stray_takes_a_backgrounds_palette)
{
    const Art art = art_filled(144, 16, nes[0]);
    for (int area = 1; area < 9; area++)
        stripe(art, (Rect){16 * area, 0, 16, 16}, nes + (ptrdiff_t)(area % 4) * 3, 3);
    const char *said =
        refusal_with(art, (Point){5, 11}, nes[12],
                     one_sprite("'target': 'nes', 'format': 'tiles', 'transparent': 'none'"));
    assert_contains(said, "pixel (5,11): the background of the NES can't show this 16x16 cell");
    assert_contains(said, "would fit without $08, #503000 (1 pixel)");
}

TEST(a_stray_breaks_a_pair_in_a_map)
{
    const char *said = refusal_with(striped(32, 8, c64, 3), (Point){19, 4}, 0x9AD284,
                                    "{'target': 'c64', 'maps': {'m': {'image': 'a.png', 'tile': 8,"
                                    "'transparent': 'none'}}}");
    assert_contains(said, "cell (2,0)");
    assert_contains(said, "would fit without $0D, #9ad284 (1 pixel)");
}

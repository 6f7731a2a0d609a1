/* Background tiles: each machine's colour rules, and the maps in an include. */
#include "test.h"

/* Some of each machine's colours, by index. The C64's are its numbers 1 to 3, and 8 to 10. */
static const int nes_colours[] = {0x123456, 0x0000FC, 0x0000BC, 0x4428BC, 0x940084,
                                  0xA80020, 0xA81000, 0x881400, 0x503000, 0x007800,
                                  0x006800, 0x005800, 0x004058, 0xBCBCBC};
static const int c64_colours[] = {0x123456, 0xFFFFFF, 0x68372B, 0x70A4B2,
                                  0x6F4F25, 0x433900, 0x9A6759};

static const char *nes_spec(const char *rows)
{
    save_indexed("a.png", art_of(rows), nes_colours, COUNT_OF(nes_colours), 0);
    return one_sprite("'target': 'nes', 'format': 'tiles', 'transparent': 0");
}

static const char *c64_spec(const char *rows)
{
    save_indexed("a.png", art_of(rows), c64_colours, COUNT_OF(c64_colours), 0);
    return one_sprite("'target': 'c64', 'format': 'tiles', 'transparent': 0");
}

static const char *include_of(const char *spec)
{
    ck_assert(write_outputs(build(spec)->sprc, "p.inc", NULL));
    return (const char *)load("p.inc").data;
}

static const char *write_refusal(const char *spec, const char *output)
{
    Sprc *sprc = build(spec)->sprc;
    ck_assert(!write_outputs(sprc, output, NULL));
    return diagnostics(sprc);
}

#define REST "............."

TEST(equal_cells_share_a_tile_and_tile_0_is_blank)
{
    const char *include = include_of(nes_spec("1.......1.......2"));
    assert_contains(include, "p_a_0:\n    .byte 0,0,4,2,1,1,2,0,0,0,0,0,0,0\n");
    assert_contains(include, "P_BG_TILE_COUNT = 3\n");
    assert_contains(include, "p_bg_palettes:\n    .byte 15,1,2,15,15,");
    assert_contains(include, "p_views:\n    .word 0\n");
}

TEST(an_nes_area_has_three_colours)
{
    assert_contains(refusal(nes_spec("123" REST "123.....4")),
                    "a.png: frame 0, pixel (16,0): the background of the NES can't show this 16x16 "
                    "cell; it has $01 $02 $03 $04");
}

TEST(a_fifth_nes_palette_names_its_area)
{
    assert_contains(
        refusal(nes_spec("123" REST "456" REST "789" REST "abc" REST "d")),
        "pixel (64,0): the background of the NES can't show this 16x16 cell as well as");
}

/* The first fit would put 1, 2 and 3 together, and then need five palettes. */
TEST(nes_palettes_are_found_where_the_first_fit_fails)
{
    assert_contains(include_of(nes_spec("1.." REST "2.." REST "3.." REST "145" REST "267" REST
                                        "389" REST "abc")),
                    "p_bg_palettes:\n    .byte 15,1,4,5,15,2,6,7,15,3,8,9,15,10,11,12\n");
}

TEST(c64_cells_of_one_colour_have_all_sixteen)
{
    const char *include = include_of(c64_spec("4.......5.......6"));
    assert_contains(include, "P_BG_MULTICOLOUR = 0\n");
    assert_contains(include, "p_a_0:\n    .byte 0,0,3,1,1,1,1,8,9,10\n");
}

TEST(c64_cells_share_two_colours_in_pairs_of_pixels)
{
    const char *include = include_of(c64_spec("445511..2.......5533"));
    assert_contains(include, "P_BG_MULTICOLOUR = 1\nP_BG_COLOUR_1 = 8\nP_BG_COLOUR_2 = 9\n");
    assert_contains(include, "p_a_0:\n    .byte 0,0,3,1,1,2,3,9,2,11\n");
    assert_contains(include, "0,0,0,0,0,0,0,0,108,0,0,0,0,0,0,0,128,0,0,0,0,0,0,0,176,");
}

TEST(what_c64_cells_cannot_show_is_named)
{
    assert_contains(refusal(c64_spec("1.......12")),
                    "pixel (8,0): the background of the C64 can't show this 8x8 cell;");
    assert_contains(refusal(c64_spec("4455....66")), "pixel (8,0)");
    assert_contains(refusal(c64_spec("1122....4")), "pixel (8,0)");
}

TEST(a_map_fits_the_screen_and_its_tiles_a_byte)
{
    const char *spec = c64_spec("1");
    save_indexed("a.png", art_filled(321, 8, 1), c64_colours, COUNT_OF(c64_colours), 0);
    assert_contains(refusal(spec), "it takes 41x1 cells, and the screen of the C64 has 40x25");
    seed_random(1);
    const Art noise = art_filled(128, 128, 1);
    for (int i = 0; i < noise.width * noise.height; i++)
        noise.pixels[i] = random_in(0, 1) ? 1 : CLEAR;
    save_indexed("a.png", noise, c64_colours, COUNT_OF(c64_colours), 0);
    assert_contains(write_refusal(spec, "p.inc"), "257 distinct tiles");
}

TEST(a_composite_of_tiles_is_one_part_on_the_grid)
{
    static const char spec[] = "{'target': 'nes', 'sprites': {'a': {'image': 'a.png', 'format': "
                               "'tiles'}, 'b': {'compose': [[%s]]}}}";
    nes_spec("1.");
    assert_contains(include_of(text(spec, "{'sprite': 'a', 'at': [-16, 32]}")),
                    "p_b_0:\n    .byte 254,4,2,2,");
    assert_contains(write_refusal(text(spec, "{'sprite': 'a', 'at': [8, 0]}"), "p.inc"),
                    "off the grid");
    assert_contains(write_refusal(text(spec, "{'sprite': 'a'}, {'sprite': 'a'}"), "p.inc"),
                    "one picture");
}

TEST(only_banks_with_patterns_write_them)
{
    nes_spec("1.");
    assert_contains(write_refusal(one_sprite("'target': 'nes'"), "p.bg"), "no background tiles");
    assert_contains(write_refusal(one_sprite("'target': 'vga'"), "p.chr"), "no table of patterns");
}

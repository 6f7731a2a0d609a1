/* Composites: where their parts land, in every flip and at every depth. */
#include "test.h"

enum { BODY, SWORD, FIGURE, OUTER }; /* frames of the bank */

/* The body has no origin, so it flips within its cell; the sword flips about its origin. */
static const char *with_parts(const char *sprites)
{
    save_art("body.png", art_of("12../3..."));
    save_art("sword.png", art_of("ab."));
    return text("{'sprites': {"
                "'body': {'image': 'body.png', 'points': {'hand': [3, 1]}},"
                "'sword': {'image': 'sword.png', 'origin': [1, 0], 'format': 'code'}, %s}}",
                sprites);
}

TEST(parts_draw_back_to_front_and_store_no_pixels)
{
    const Built *built = build(with_parts(
        "'figure': {'compose': [[{'sprite': 'body'}, {'sprite': 'sword', 'at': [0, 0]}]]}"));
    assert_draws(built, FIGURE, 0, "-1,0 ab2/.3.");
    assert_info(built, "sprites.2.frames.0.size", "[5, 2]");
    assert_info(built, "sprites.2.frames.0.origin", "[1, 0]");
    const View figure = bank_view(built->bank, FIGURE, 0), body = bank_view(built->bank, BODY, 0);
    ck_assert_uint_eq(bank_piece(built->bank, &figure, 0).first_slot,
                      bank_piece(built->bank, &body, 0).first_slot);
}

TEST(a_flip_mirrors_the_whole_figure_about_its_zero)
{
    const Built *built =
        build(with_parts("'figure': {'mirror': 'xy', 'compose': [[{'sprite': 'body', 'at': [1, 0]},"
                         "{'sprite': 'sword', 'at': [4, 1], 'flip': 'x'}]]}"));
    assert_draws(built, FIGURE, 0, "1,0 12../3.ba");
    assert_draws(built, FIGURE, SPR_FLIP_X, "-5,0 ..21/ab.3");
    assert_draws(built, FIGURE, SPR_FLIP_Y, "1,-2 3.ba/12..");
    assert_draws(built, FIGURE, SPR_FLIP_X | SPR_FLIP_Y, "-5,-2 ab.3/..21");
}

TEST(a_composite_can_have_an_axis)
{
    const Built *built = build(with_parts(
        "'figure': {'mirror': 'x', 'axis': [1.5, 0], 'compose': [[{'sprite': 'body'}]]}"));
    assert_draws(built, FIGURE, SPR_FLIP_X, "1,0 21/.3");
}

TEST(a_flipped_part_implies_its_mirror)
{
    const Built *built =
        build(with_parts("'figure': {'compose': [[{'sprite': 'body', 'flip': 'x'}]]}"));
    assert_draws(built, FIGURE, 0, "2,0 21/.3");
    assert_draws(built, BODY, SPR_FLIP_X, "2,0 21/.3");
}

TEST(a_part_lands_on_a_point_which_a_flip_takes_along)
{
    const Built *built =
        build(with_parts("'figure': {'compose': ["
                         "[{'sprite': 'body', 'at': [5, 5]}, {'sprite': 'sword', 'at': 'hand'}],"
                         "[{'sprite': 'body', 'at': [5, 5], 'flip': 'x'},"
                         " {'sprite': 'sword', 'at': 'hand', 'flip': 'x'}],"
                         "[{'sprite': 'body', 'name': 'left'}, {'sprite': 'body', 'at': [5, 0]},"
                         " {'sprite': 'sword', 'at': 'left.hand'}]]}"));
    assert_draws(built, FIGURE, 0, "5,5 12../3.ab");
    assert_draws(built, FIGURE + 1, 0, "5,5 ..21/ba.3");
    assert_draws(built, FIGURE + 2, 0, "0,0 12...12/3.ab.3.");
    assert_contains(refusal(with_parts("'figure': {'compose': [[{'sprite': 'sword', 'at': 'hand'},"
                                       "{'sprite': 'body'}]]}")),
                    "no earlier part has a point \"hand\"");
}

TEST(composites_nest_and_their_flips_combine)
{
    const Built *built = build(with_parts(
        "'figure': {'compose': [[{'sprite': 'body'}, {'sprite': 'sword', 'at': 'hand'}]]},"
        "'outer': {'mirror': 'x', 'compose': [[{'sprite': 'figure', 'at': [1, 0]},"
        "{'sprite': 'figure', 'flip': 'x', 'at': [0, 1]}]]}"));
    assert_draws(built, OUTER, 0, "-4,0 .....12../..21.3.ab/ba.3.....");
    assert_draws(built, OUTER, SPR_FLIP_X, "-5,0 ..21...../ba.3.12../.....3.ab");
}

TEST(a_composite_can_come_before_its_parts_and_have_blank_frames)
{
    save_art("a.png", art_of("1."));
    const Built *built = build("{'cell': 1, 'origin': [1, 1], 'sprites': {'both': {'compose': "
                               "[[], [{'sprite': 'a', 'frame': 1}], [{'sprite': 'a'}]]},"
                               "'a': {'image': 'a.png'}}}");
    assert_draws(built, 0, 0, "");
    assert_draws(built, 1, 0, "");
    assert_draws(built, 2, 0, "-1,-1 1");
}

TEST(a_part_must_exist_and_not_hold_its_owner)
{
    assert_contains(refusal(with_parts("'x': {'compose': [[{'sprite': 'y'}]]},"
                                       "'y': {'compose': [[{'sprite': 'x'}]]}")),
                    "a part of itself");
    assert_contains(refusal(with_parts("'x': {'compose': [[{'sprite': 'bdoy'}]]}")), "body");
    assert_contains(refusal(with_parts("'x': {'compose': [[{'sprite': 'body', 'frame': 1}]]}")),
                    "frame 1 is past the last frame, 0");
}

TEST(a_key_that_would_do_nothing_in_a_composite_is_an_error)
{
    const char *const keys[] = {"'origin': [1, 1]", "'count': 1",    "'transparent': 1",
                                "'margin': 1",      "'clip': false", "'format': 'xor'"};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        assert_contains(
            refusal(with_parts(text("'x': {%s, 'compose': [[{'sprite': 'body'}]]}", keys[i]))),
            "doesn't go with \"compose\"");
}

/* Two sprites of white pixels, "1.1" and ".11", and further sprites. */
static const char *with_xor(const char *target, const char *behind, const char *front,
                            const char *sprites)
{
    save_indexed("behind.png", art_of("1.1"), (int[]){0, 0xFFFFFF}, 2, 0);
    save_indexed("front.png", art_of(".11"), (int[]){0, 0xFFFFFF}, 2, 0);
    return text("{'target': '%s', 'sprites': {'behind': {'image': 'behind.png', 'format': '%s'},"
                "'front': {'image': 'front.png', 'format': '%s'}, %s}}",
                target, behind, front, sprites);
}

TEST_EACH(an_xor_part_may_not_mix_with_one_behind_it, 12)
{
    static const char *const names[] = {"vga", "modex", "cga", "ega", "spectrum", "bbc"};
    const char *target = names[turn / 2], *behind = turn % 2 ? "xor" : "mask";
    const char *both = "'c': {'compose': [[], [{'sprite': 'behind'}, {'sprite': 'front'}]]}";
    assert_contains(refusal(with_xor(target, behind, "xor", both)),
                    "sprites.c: frame 1, pixel (2,0): the xor part \"front\" (frame 0, at 0,0) "
                    "lies over \"behind\" (frame 0, at 0,0)");
    build(with_xor(target, behind, "mask", both));
    /* Their boxes overlap, but not their pixels. */
    build(with_xor(target, behind, "xor",
                   "'c': {'mirror': 'xy', 'compose': [[{'sprite': 'behind'},"
                   "{'sprite': 'behind', 'at': [1, 0]}, {'sprite': 'front', 'at': [3, 0]}]]}"));
}

TEST(xor_parts_are_compared_where_flips_and_nesting_put_them)
{
    const char *sprites = "'inner': {'compose': [[{'sprite': 'front', 'flip': 'x'}]]},"
                          "'c': {'compose': [[{'sprite': 'behind', 'at': [-900, 700]},"
                          "{'sprite': 'behind', 'at': [900, -700]},"
                          "{'sprite': 'inner', 'at': [%d, 700]}]]}";
    assert_contains(refusal(with_xor("vga", "spans", "xor", text(sprites, -898))),
                    "pixel (2,1400): the xor part \"front\" (frame 0, at -898,700)");
    build(with_xor("vga", "spans", "xor", text(sprites, -897)));
}

TEST(xor_parts_may_overlap_where_the_picture_is_right)
{
    const char *hidden = "'c': {'compose': [[{'sprite': 'front'}, {'sprite': 'front'},"
                         "{'sprite': 'behind', 'at': [1, 0]}, {'sprite': 'behind'}]]}";
    assert_draws(build(with_xor("vga", "spans", "xor", hidden)), 2, 0, "0,0 1111");

    /* Index 0 behind it leaves its colour as it is. */
    save_indexed("black.png", art_of("000."), (int[]){0, 0xFFFFFF, 0xFF00FF}, 3, 2);
    assert_draws(build(with_xor("vga", "spans", "xor",
                                "'black': {'image': 'black.png'},"
                                "'c': {'compose': [[{'sprite': 'black'}, {'sprite': 'front'}]]}")),
                 3, 0, "0,0 011");
}

/* The bank's parts are apart until a pixel is added to the payload and to the art. */
TEST(the_check_fails_a_bank_whose_xor_parts_mix)
{
    save_art("a.png", art_of("1.2/.4."));
    const Built *built = build("{'format': 'xor', 'erase': false, 'sprites': {'a': {'image': "
                               "'a.png', 'cell': [3, 1], 'trim': false}, 'c': {'compose': [["
                               "{'sprite': 'a'}, {'sprite': 'a', 'frame': 1}]]}}}");
    const View view = bank_view(built->bank, 1, 0);
    const Bytes payload = bank_block(built->bank, bank_piece(built->bank, &view, 0).first_slot);
    save("bank.spr", with_byte(built->file, payload.data, 4));
    save_art("a.png", art_of("1.2/44."));
    Sprc *sprc = new_sprc();
    ck_assert(sprc_open(sprc, "bank.spr") && !sprc_check(sprc, (const char *[]){"spec.json"}, 1));
    assert_contains(diagnostics(sprc), "would show index 5 in place of 4");
}

/* Sheets whose frames are boxed by a separator, which is index 9 here. */
#include "test.h"

/* Each has the frames "1." and "2", in the styles of Allegro, LOVE, outlines and SFont. */
static const char *const styles[] = {"999999/91.929/999999", "91.992", "99999/91.99/99999/92999",
                                     "9999..999/91.9..929/9999..999/.........", "9..9.9/.1..2."};

TEST_EACH(each_box_is_a_glyph_of_its_own_width, COUNT_OF(styles))
{
    save_art("a.png", art_of(styles[turn]));
    const char *const keys[] = {"9", "'corner'", text("'#%06x'", usual_colour(9))};
    for (size_t k = 0; k < COUNT_OF(keys); k++) {
        const Built *built = build(one_sprite(text("'separator': %s, 'chars': 'ab'", keys[k])));
        ck_assert_int_eq(cJSON_GetArraySize(info_at(built, "sprites.0.frames")), 2);
        assert_draws(built, 0, 0, "0,0 1");
        assert_draws(built, 1, 0, "0,0 2");
        assert_info(
            built, "sprites.0.chars",
            "[{'code': 97, 'frame': 0, 'advance': 2}, {'code': 98, 'frame': 1, 'advance': 1}]");
        assert_info(built, "sprites.0.line_height", "1");
    }
}

TEST(a_glyph_can_overhang_the_marks_and_keeps_its_advance)
{
    save_art("a.png", art_of("99.9999..9/.123..4567"));
    const Built *built = build(one_sprite("'separator': 9, 'chars': 'ab', 'origin': [0, 1]"));
    assert_draws(built, 0, 0, "-1,-1 123");
    assert_draws(built, 1, 0, "-1,-1 4567");
    assert_info(built, "sprites.0.chars.0.advance", "1");
    assert_info(built, "sprites.0.chars.1.advance", "2");
}

TEST(boxes_that_stand_on_one_line_are_one_row)
{
    save_art("a.png", art_of("9992/9192/9999/3994"));
    const Built *built = build(one_sprite("'separator': 9"));
    assert_draws(built, 0, 0, "0,0 1");
    assert_draws(built, 1, 0, "0,0 2/2");
    assert_draws(built, 3, 0, "0,0 4");
}

TEST(the_separator_is_a_colour_only_inside_a_box)
{
    save_art("a.png", art_of("91../9.9./9..."));
    assert_draws(build(one_sprite("'separator': 9")), 0, 0, "0,0 1./.9");
    save_true_colour("a.png", (Art){3, 1, (int[]){0xFFFF00, 0x102030, CLEAR}});
    assert_info(build(one_sprite("'separator': 'corner'")), "palette", "['#000000', '#102030']");
}

TEST(a_backdrop_within_the_boxes_is_asked_about)
{
    save_art("a.png", art_of("999999999/955595559/951595259/955595559/999999999"));
    assert_contains(refusal(one_sprite("'separator': 9")), "--transparent 5");
    assert_draws(build(one_sprite("'separator': 9, 'transparent': 5")), 1, 0, "1,1 2");
}

TEST(what_is_not_boxed_is_refused)
{
    save_art("a.png", art_of("9199/9999/9229/9222"));
    assert_contains(refusal(one_sprite("'separator': 9")),
                    "the box of 2x2 at (1,2) is open at pixel (3,3)");
    assert_draws(build(one_sprite("'separator': 9, 'count': 1")), 0, 0, "0,0 1");
    assert_contains(refusal(one_sprite("'separator': 8")), "no pixel of a.png is the separator");
    assert_contains(refusal(one_sprite("'separator': 9, 'cell': 2")), "doesn't go with");
    save_art("a.png", art_of("111/191/111"));
    assert_contains(refusal(one_sprite("'separator': 9")), "the separator boxes nothing");
    save_art("a.png", art_of("19./123"));
    assert_contains(refusal(one_sprite("'separator': 9")), "(0,0) is in the row of marks");
}

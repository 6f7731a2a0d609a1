/* "mask" and "outline". */
#include "test.h"

static const char *with_fill(const char *keys)
{
    return one_sprite(text("'outline-colour': '#%06x', %s", usual_colour(9), keys));
}

TEST_EACH(an_outline_grows_past_the_cell_and_keeps_the_origin, FORMAT_COUNT)
{
    save_art("a.png", art_of("1...../.....2"));
    const Built *built = build(
        with_fill(text("'format': '%s', 'outline': 1, 'mirror': 'x', 'boxes': {'b': [0, 0, 1, 1]}",
                       format_names[turn])));
    assert_draws(built, 0, 0, "-1,-1 999...../919..999/999..929/.....999");
    assert_draws(built, 0, SPR_FLIP_X, "-1,-1 .....999/999..919/929..999/999.....");
    assert_info(built, "sprites.0.frames.0.boxes.b", "[1, 1, 1, 1]");
    assert_draws(build(with_fill("'outline': 2")), 0, 0,
                 "-2,-2 99999...../9999999999/9919999999/9999999299/9999999999/.....99999");
}

TEST(a_mask_both_cuts_and_adds)
{
    save_art("a.png", art_of("12./345"));
    save_art("m.png", art_of("1.1/.11"));
    assert_draws(build(with_fill("'mask': 'm.png'")), 0, 0, "0,0 1.9/.45");
}

TEST(an_opaque_mask_must_say_which_way_round_it_is)
{
    save_art("a.png", art_of("111/121/111"));
    save_true_colour("m.png", (Art){3, 3, (int[]){0, 0, 0, 0, 0xFFFFFF, 0xFFFFFF, 0, 0, 0}});
    assert_contains(refusal(one_sprite("'mask': 'm.png'")), "mask-solid");
    assert_draws(build(one_sprite("'mask': 'm.png', 'mask-solid': 'light'")), 0, 0, "1,1 21");
    assert_draws(build(one_sprite("'mask': 'm.png', 'mask-solid': 'dark'")), 0, 0,
                 "0,0 111/1../111");
    save_art("m.png", art_of("1."));
    assert_contains(refusal(one_sprite("'mask': 'm.png'")), "m.png is 2x1, but a.png is 3x3");
}

TEST(sprites_share_a_mask_but_not_its_way_round)
{
    save_art("a.png", art_of("12."));
    save_true_colour("m.png", (Art){3, 1, (int[]){0, 0xFFFFFF, 0}});
    const Built *built = build("{'image': 'a.png', 'mask': 'm.png', 'mask-solid': 'light', "
                               "'rects': [[0, 0, 2, 1]], "
                               "'sprites': {'a': {}, 'b': {'mask-solid': 'dark'}, 'c': {}}}");
    assert_draws(built, 0, 0, "1,0 2");
    assert_draws(built, 1, 0, "0,0 1");
    assert_draws(built, 2, 0, "1,0 2");
}

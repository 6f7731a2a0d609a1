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

enum { BLACK = 0, WHITE = 0xFFFFFF, RED = 0xFF0000, PINK = 0xFFC0C0, GREEN = 0x008200 };

/* `outcome` is what is drawn, or else a part of the error. */
static const struct {
    int pixels[10];
    const char *side, *outcome;
} masks[] = {
    {{RED, BLACK, BLACK, RED, RED, RED, RED, RED, RED, RED}, "dark", "1,0 23"},
    {{BLACK, RED, RED}, "light", "1,0 23"},
    {{WHITE, PINK, PINK, WHITE, WHITE, WHITE, WHITE, WHITE, WHITE, WHITE}, "dark", "1,0 23"},
    {{BLACK, 0x010101, 0x010101}, "light", "1,0 23"},
    {{0x020100, WHITE, 0xFDFDFD}, "light", "1,0 23"},
    {{CLEAR, WHITE, WHITE}, "light", "1,0 23"},
    {{CLEAR, WHITE, WHITE}, NULL, "few clear pixels"},
    {{CLEAR, WHITE, WHITE}, "opaque", "1,0 23456789"},
    {{RED, WHITE, WHITE}, "light", "pixel (0,0): #ff0000 is a third colour"},
    {{BLACK, WHITE, WHITE, [9] = RED}, "light", "1,0 23"},
    {{BLACK}, "dark", "0,0 123456789"},
    {{BLACK}, "light", "only the colour #000000"},
    {{CLEAR, BLACK}, "light", "only the colour #000000"},
    {{CLEAR, BLACK}, NULL, "1,0 23456789"},
    {{CLEAR, BLACK, 0x010101}, "dark", "neither is plainly the lighter"},
    {{RED, RED, RED, RED, RED, RED, RED, RED, RED, RED}, "dark", "only the colour #ff0000"},
    {{GREEN, RED, RED, RED, RED, RED, RED, RED, RED, RED}, "dark", "neither is plainly"},
};

TEST_EACH(a_mask_is_judged_by_its_own_colours, COUNT_OF(masks))
{
    save_art("a.png", art_of("123456789."));
    int pixels[10];
    memcpy(pixels, masks[turn].pixels, sizeof pixels);
    save_true_colour("m.png", (Art){10, 1, pixels});
    const char *side = masks[turn].side ? text(", 'mask-solid': '%s'", masks[turn].side) : "";
    const char *spec = one_sprite(text("'mask': 'm.png', 'rects': [[0, 0, 9, 1]]%s", side));
    if (masks[turn].outcome[1] == ',')
        assert_draws(build(spec), 0, 0, masks[turn].outcome);
    else
        assert_contains(refusal(spec), masks[turn].outcome);
}

TEST(a_soft_mask_needs_a_threshold)
{
    save_art("a.png", art_of("12."));
    save("m.png", png_bytes(&(Png){3, 1, GREY_ALPHA, 8, .samples = (int[]){0, 255, 0, 90, 0, 0}}));
    assert_contains(refusal(one_sprite("'mask': 'm.png'")), "pixel (1,0): alpha 90");
    assert_draws(build(one_sprite("'mask': 'm.png', 'alpha-threshold': 90")), 0, 0, "0,0 12");
    assert_draws(build(one_sprite("'mask': 'm.png', 'alpha-threshold': 128")), 0, 0, "0,0 1");
}

/* Each has the frames 12 and 34, whose masks keep the 1 and the 4. */
static const struct {
    const char *sheet, *keys;
} masks_in_sheet[] = {
    {"129.34.9", "'cell': [2, 1], 'mask': 'right'"},
    {"9.12/.934", "'cell': [2, 1], 'mask': 'left'"},
    {"1234/9..9", "'cell': [2, 1], 'mask': 'below'"},
    {"9./12/.9/34", "'cell': [2, 1], 'mask': 'above'"},
    {"1259.5345.9", "'cell': [2, 1], 'spacing': 1, 'mask': 'right'"},
    {"12349..9", "'cell': [2, 1], 'mask': [4, 0]"},
    {"9..951234", "'cell': [2, 1], 'mask': [-5, 0]"},
    {"12349..956789999", "'cell': [2, 1], 'mask': [4, 0]"},
    {"129.34.9..", "'cell': [2, 1], 'mask': 'right', 'count': 2"},
    {"34.9/129.", "'rects': [[0, 1, 2, 1], [0, 0, 2, 1]], 'mask': 'right'"},
};

TEST_EACH(a_mask_can_lie_in_the_sheet, COUNT_OF(masks_in_sheet))
{
    save_art("a.png", art_of(masks_in_sheet[turn].sheet));
    const Built *built = build(one_sprite(masks_in_sheet[turn].keys));
    assert_draws(built, 0, 0, "0,0 1");
    assert_draws(built, 1, 0, "1,0 4");
}

TEST(runs_of_frames_alternate_with_their_masks)
{
    save_art("a.png", art_of("129.34.9"));
    const Built *built = build(one_sprite("'cell': 1, 'mask': [2, 0]"));
    ck_assert_int_eq(cJSON_GetArraySize(info_at(built, "sprites.0.frames")), 4);
    assert_draws(built, 3, 0, "0,0 4");
}

TEST(a_mask_in_the_sheet_is_judged_apart_from_the_art)
{
    save_true_colour("a.png", (Art){6, 1, (int[]){RED, GREEN, PINK, BLACK, WHITE, BLACK}});
    assert_contains(refusal(one_sprite("'mask': 'right'")), "the mask in a.png has no clear pixel");
    const Built *built = build(one_sprite("'mask': 'right', 'mask-solid': 'dark'"));
    assert_same_art(drawn_colours(built, 0, 3, 1), (Art){3, 1, (int[]){RED, CLEAR, PINK}});
    save_true_colour("a.png", (Art){6, 1, (int[]){RED, GREEN, PINK, BLACK, RED, WHITE}});
    assert_contains(refusal(one_sprite("'mask': 'right', 'mask-solid': 'dark'")),
                    "pixel (5,0): #ffffff is a third colour");
}

TEST(a_mask_in_the_wrong_place_is_refused)
{
    save_art("a.png", art_of("129.34"));
    assert_contains(refusal(one_sprite("'cell': [2, 1], 'mask': 'right'")),
                    "leaves 2 over after 1 cell of 2 and its mask");
    assert_contains(refusal(one_sprite("'rects': [[4, 0, 2, 1]], 'mask': 'right'")),
                    "the mask of frame 0, at (6,0), reaches outside a.png");
    assert_contains(refusal(one_sprite("'rects': [[0, 0, 2, 1]], 'mask': [1, 0]")),
                    "lies over a frame");
    assert_contains(refusal(one_sprite("'mask': 'bottom'")), "the sides are left, right");
}

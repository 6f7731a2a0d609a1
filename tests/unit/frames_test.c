/* Cutting sheets into frames, and where those draw. */
#include "test.h"

static void assert_frames(const char *keys, const char *pixels)
{
    const Built *built = build(one_sprite(keys));
    ck_assert_uint_eq(built->bank->frame_count, strlen(pixels));
    for (unsigned f = 0; pixels[f]; f++)
        assert_draws(built, f, 0, pixels[f] == '.' ? "" : text("0,0 %c", pixels[f]));
}

TEST(a_grid_is_read_in_its_order_and_blank_frames_keep_their_number)
{
    save_art("a.png", art_of("1.3/456"));
    assert_frames("'cell': [1, 1]", "1.3456");
    assert_frames("'cell': 1, 'order': 'columns'", "14.536");
    assert_frames("'cell': 1, 'count': 4", "1.34");
    assert_contains(refusal(one_sprite("'cell': 1, 'count': 7")), "has only 6");
    assert_info(build(one_sprite("'cell': 1")), "sprites.0.frames.1.phases", "[]");
}

TEST(margin_and_spacing_are_left_out)
{
    save_art("a.png", art_of("zzzzzzzz/zz1zz2zz/zzzzzzzz/zz3zz.zz/zzzzzzzz"));
    assert_frames("'cell': 1, 'margin': [2, 1], 'spacing': [2, 1]", "123.");
}

TEST(pixels_left_over_are_an_error)
{
    save_art("a.png", art_of("12345/1234./12345"));
    assert_contains(refusal(one_sprite("'cell': [2, 3]")), "5 pixels wide, which leaves 1 over");
    assert_contains(refusal(one_sprite("'cell': [5, 2]")), "3 pixels high, which leaves 1 over");
    assert_contains(refusal(one_sprite("'cell': [6, 3]")), "too few for a cell of 6");
}

TEST(rects_can_overlap_but_not_leave_the_sheet)
{
    save_art("a.png", art_of("123/45."));
    const Built *built = build(one_sprite("'rects': [[1, 0, 2, 2], [0, 1, 2, 1]]"));
    assert_draws(built, 0, 0, "0,0 23/5.");
    assert_draws(built, 1, 0, "0,0 45");
    assert_contains(refusal(one_sprite("'rects': [[2, 0, 2, 1]]")), "reaches outside");
    assert_contains(refusal(one_sprite("'rects': [[0, -1, 2, 1]]")), "reaches outside");
    assert_contains(refusal(one_sprite("'rects': [[0, 0, 0, 1]]")), "1 or more");
}

TEST(a_grid_and_rects_in_one_place_are_an_error)
{
    save_art("a.png", art_of("1."));
    assert_contains(refusal(one_sprite("'cell': 1, 'rects': [[0, 0, 1, 1]]")), "doesn't go with");
    assert_contains(refusal("{'sprites': {'a': {'image': 'a.png', 'cell': 1, "
                            "'rects': [[0, 0, 1, 1]]}}}"),
                    "doesn't go with");
}

TEST(a_list_of_files_is_cut_in_turn)
{
    save_art("a.png", art_of("1."));
    save_art("b.png", art_of("2./34"));
    const Built *built = build("{'sprites': {'a': {'image': ['b.png', 'a.png'], 'cell': [2, 1]}}}");
    assert_draws(built, 0, 0, "0,0 2");
    assert_draws(built, 1, 0, "0,0 34");
    assert_draws(built, 2, 0, "0,0 1");
}

TEST(frames_are_trimmed_unless_that_is_turned_off)
{
    save_art("a.png", art_of("..../.1.2/...."));
    const Built *built = build(one_sprite(""));
    assert_info(built, "sprites.0.frames.0.size", "[4, 3]");
    assert_info(built, "sprites.0.frames.0.trim", "[1, 1, 3, 1]");
    built = build(one_sprite("'trim': false"));
    assert_info(built, "sprites.0.frames.0.trim", "[0, 0, 4, 3]");
    assert_draws(built, 0, 0, "1,1 1.2");
}

TEST(a_flip_with_no_origin_stays_in_its_cell)
{
    save_art("a.png", art_of("12.../3..../....."));
    const Built *built = build(one_sprite("'mirror': 'xy'"));
    assert_draws(built, 0, SPR_FLIP_X, "3,0 21/.3");
    assert_draws(built, 0, SPR_FLIP_Y, "0,1 3./12");
    assert_draws(built, 0, SPR_FLIP_X | SPR_FLIP_Y, "3,1 .3/21");
}

TEST(a_flip_mirrors_about_the_origin_or_the_axis)
{
    save_art("a.png", art_of("12.../3..../....."));
    const Built *built = build(one_sprite("'mirror': 'xy', 'origin': [1, 3]"));
    assert_draws(built, 0, 0, "-1,-3 12/3.");
    assert_draws(built, 0, SPR_FLIP_X, "-1,-3 21/.3");
    assert_draws(built, 0, SPR_FLIP_Y, "-1,1 3./12");
    built = build(one_sprite("'mirror': 'xy', 'origin': [1, 3], 'axis': [0.5, 1]"));
    assert_draws(built, 0, SPR_FLIP_X, "-2,-3 21/.3");
    assert_draws(built, 0, SPR_FLIP_Y, "-1,-3 3./12");
    assert_contains(refusal(one_sprite("'axis': [0.25, 0]")), "whole or half pixels");
}

TEST(boxes_and_points_are_for_the_sprite_or_for_frames)
{
    save_art("a.png", art_of("1.2.3./......"));
    const Built *built =
        build(one_sprite("'cell': 2, 'origin': [1, 2], 'points': {'tip': [[1, 0], null, [-3, 9]]},"
                         "'boxes': {'body': [0, 1, 2, 1], 'hit': {'1-2': [1, 0, 5, 6]}}"));
    assert_info(built, "sprites.0.frames.0.boxes", "{'body': [0, 1, 2, 1]}");
    assert_info(built, "sprites.0.frames.2.boxes", "{'body': [0, 1, 2, 1], 'hit': [1, 0, 5, 6]}");
    assert_info(built, "sprites.0.frames.0.points", "{'tip': [1, 0]}");
    assert_info(built, "sprites.0.frames.1.points", "{}");
    assert_info(built, "sprites.0.frames.2.points", "{'tip': [-3, 9]}");
    assert_contains(refusal(one_sprite("'cell': 2, 'points': {'tip': [[1, 0]]}")), "has 3 frames");
    assert_contains(refusal(one_sprite("'points': {'tip': {'0': [1, 0], '0-0': [2, 0]}}")),
                    "frame 0 is given twice");
}

static const char *with_animation(const char *keys)
{
    save_art("a.png", art_of("123."));
    return text("{'image': 'a.png', 'cell': 1, 'sprites': {'first': {}, 'a': {'animations': "
                "{'it': {%s}, 'rest': {'frames': 0}}}}}",
                keys);
}

static void assert_steps(const char *keys, const char *expected)
{
    const char *steps = "";
    const cJSON *list = info_at(build(with_animation(keys)), "sprites.1.animations.0.steps");
    for (const cJSON *step = list->child; step; step = step->next)
        steps = text("%s%s%d:%d", steps, *steps ? " " : "",
                     cJSON_GetObjectItem(step, "frame")->valueint,
                     cJSON_GetObjectItem(step, "ms")->valueint);
    ck_assert_str_eq(steps, expected);
}

TEST(animations_list_their_steps)
{
    assert_steps("'frames': '1-2'", "1:100 2:100");
    assert_steps("'frames': '3-2, 0', 'ms': 7", "3:7 2:7 0:7");
    assert_steps("'frames': [1, {'frame': 0, 'ms': 200}, '2-3'], 'ms': 7", "1:7 0:200 2:7 3:7");
    assert_steps("'frames': '0-3', 'ms': 7, 'play': 'pingpong'", "0:7 1:7 2:7 3:7 2:7 1:7");
    assert_steps("'frames': '0-1', 'ms': 7, 'play': 'pingpong'", "0:7 1:7");
    assert_steps("'frames': 2, 'ms': 7, 'play': 'pingpong'", "2:7");
}

TEST(animations_say_what_follows_them)
{
    assert_info(build(with_animation("'frames': '0-3', 'play': 'pingpong'")),
                "sprites.1.animations.0.play", "'loop'");
    const Built *built = build(with_animation("'frames': 1, 'play': 'once', 'next': 'rest'"));
    assert_info(built, "sprites.1.animations.0.play", "'once'");
    assert_info(built, "sprites.1.animations.0.next", "'rest'");
    assert_info(built, "sprites.0.animations", "[]");
    assert_contains(refusal(with_animation("'frames': 1, 'next': 'rset'")), "rest");
    assert_contains(refusal(with_animation("'frames': '2-4'")),
                    "sprites.a.animations.it.frames: frame 4 is past the last frame, 3");
    assert_contains(refusal(with_animation("'frames': []")), "expected a frame's number");
}

/* The sheet has 8 cells. */
static const char *font_spec(const char *keys, const char *other_sprites)
{
    save_art("a.png", art_of("12345678/.2345678"));
    return text("{'sprites': {'font': {'image': 'a.png', 'cell': [1, 2], 'chars': 'ab'%s}%s}}",
                keys, other_sprites);
}

TEST(a_font_ends_at_the_last_frame_that_is_of_use)
{
    static const struct {
        const char *keys;
        unsigned frames;
    } cases[] = {{"", 2},
                 {", 'boxes': {'all': [0, 0, 1, 1]}", 2},
                 {", 'count': 7", 7},
                 {", 'animations': {'blink': {'frames': [4, 0]}}", 5},
                 {", 'boxes': {'some': {'2-3': [0, 0, 1, 1]}}", 4},
                 {", 'points': {'p': [null, null, [0, 0], null, null, null, null, null]}", 3},
                 {", 'variants': {'red': {'8': 1}}", 2 + 2}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        ck_assert_uint_eq(build(font_spec(cases[i].keys, ""))->bank->frame_count, cases[i].frames);
}

TEST(a_part_keeps_a_fonts_frame_in_its_variants_too)
{
    const Built *built =
        build(font_spec(", 'variants': {'red': {'6': 1}}",
                        ", 'icon': {'compose': [[{'sprite': 'font_red', 'frame': 5}]]}"));
    ck_assert_uint_eq(built->bank->frame_count, 6 + 1 + 6);
    assert_draws(built, 5, 0, "0,0 6/6");
    assert_draws(built, 6, 0, "0,0 1/1");
}

TEST(a_bank_that_has_all_of_a_fonts_cells_passes_the_check)
{
    const Built *built = build(font_spec(", 'count': 8", ""));
    save_spec(font_spec("", ""));
    ck_assert(sprc_check(built->sprc, (const char *[]){"spec.json"}, 1));
}

TEST(clear_pixels_past_the_grid_need_a_count)
{
    save_art("a.png", art_of("1234./5678./....."));
    assert_contains(refusal(one_sprite("'cell': 2")), "if the rest is clear, give \"count\"");
    assert_draws(build(one_sprite("'cell': 2, 'count': 2")), 1, 0, "0,0 34/78");
    assert_contains(refusal(one_sprite("'cell': 2, 'count': 3")), "has only 2");
    save_art("a.png", art_of("12349/56789/99999"));
    assert_contains(refusal(one_sprite("'cell': 2, 'count': 2")), "(4,0) lies past the grid");
    const char *keyed = one_sprite("'cell': 2, 'count': 2, 'transparent': 9");
    assert_draws(build(keyed), 1, 0, "0,0 34/78");
    save_art("a.png", art_of("12349/56789/91999"));
    assert_contains(refusal(keyed), "(1,2) lies past the grid");
}

TEST(the_line_that_closes_a_ruled_grid_is_not_past_it)
{
    save_art("a.png", art_of("999999999../912393459../999999999.."));
    const char *spec = one_sprite("'cell': [3, 1], 'margin': 1, 'spacing': 1, 'count': 2");
    assert_draws(build(spec), 1, 0, "0,0 345");
}

TEST(each_frame_can_have_its_own_origin)
{
    save_art("a.png", art_of("1234/5678"));
    const Built *built =
        build("{'mirror': 'x', 'sprites': {'a': {'image': 'a.png', 'cell': 2,"
              " 'origin': [[0, 2], [2, 1]], 'points': {'p': [1, 1]}, 'boxes': {'b': [0, 0, 1, 2]}},"
              " 'c': {'compose': [[{'sprite': 'a', 'frame': 1}, {'sprite': 'a', 'at': 'p'}]]}}}");
    assert_draws(built, 0, 0, "0,-2 12/56");
    assert_draws(built, 1, 0, "-2,-1 34/78");
    assert_draws(built, 0, SPR_FLIP_X, "-2,-2 21/65");
    assert_draws(built, 1, SPR_FLIP_X, "0,-1 43/87");
    assert_info(built, "sprites.0.frames.1.boxes.b", "[0, 0, 1, 2]");
    assert_draws(built, 2, 0, "-2,-2 .12/356/78.");
    assert_draws(built, 2, SPR_FLIP_X, "-1,-2 21./653/.87");
}

TEST(origins_can_leave_frames_out_and_keep_an_axis)
{
    save_art("a.png", art_of("1234"));
    const Built *built =
        build(one_sprite("'cell': [2, 1], 'mirror': 'x', 'origin': {'1': [2, 0]}"));
    assert_draws(built, 0, SPR_FLIP_X, "0,0 21");
    assert_draws(built, 1, SPR_FLIP_X, "0,0 43");
    built = build(
        one_sprite("'cell': [2, 1], 'mirror': 'x', 'axis': [1, 0], 'origin': [null, [2, 0]]"));
    assert_draws(built, 1, SPR_FLIP_X, "-2,0 43");
    assert_contains(refusal(one_sprite("'cell': [2, 1], 'origin': [[0, 0]]")),
                    "the list has 1 entries, but \"a\" has 2 frames");
    assert_contains(refusal(one_sprite("'cell': [2, 1], 'origin': {'0-1': [0, 0], '1': [1, 0]}")),
                    "frame 1 is given twice");
}

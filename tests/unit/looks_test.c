/* Variants, fonts and events, as the compiler sees them. */
#include "test.h"

static const char *hex(int index)
{
    return text("#%06x", usual_colour(index));
}

TEST_EACH(a_variant_is_a_recoloured_sprite_in_any_format, FORMAT_COUNT)
{
    save_art("a.png", art_of("123/.21"));
    const Built *built = build(one_sprite(
        text("'format': '%s', 'mirror': 'x', 'boxes': {'b': [0, 0, 1, 2]}, "
             "'animations': {'w': {'frames': 0}}, 'variants': {'v': {'1': 2, '%s': '%s', '3': 9}}",
             format_names[turn], hex(2), hex(1))));
    assert_info(built, "sprites.1.name", "'a_v'");
    assert_draws(built, 0, 0, "0,0 123/.21");
    assert_draws(built, 1, 0, "0,0 219/.12");
    assert_draws(built, 1, SPR_FLIP_X, "0,0 912/21.");
    assert_info(built, "sprites.1.frames.0.boxes", "{'b': [0, 0, 1, 2]}");
    assert_info(built, "sprites.1.animations.0.name", "'w'");
}

TEST(a_new_colour_moves_none_of_the_sheets_indices)
{
    const int palette[] = {0, 0x111111, 0x222222, 0x111111};
    save_indexed("a.png", art_of("1."), palette, 4, 0);
    save_indexed("b.png", art_of("2."), palette, 4, 0);
    const Built *built = build("{'sprites': {'a': {'image': 'a.png', 'variants': {'new': {'1': "
                               "'#abcdef'}, 'twin': {'1': 3}}}, 'b': {'image': 'b.png'}}}");
    assert_draws(built, 1, 0, "0,0 2");
    assert_draws(built, 2, 0, "0,0 4");
    assert_draws(built, 3, 0, "0,0 3");
    assert_info(built, "palette.4", "'#abcdef'");
}

TEST(a_composites_variant_reaches_every_part)
{
    save_art("a.png", art_of("1."));
    const Built *built =
        build("{'sprites': {'a': {'image': 'a.png', 'variants': {'v': {'1': 5}}}, 'b': {'image': "
              "'a.png'},"
              " 'inner': {'compose': [[{'sprite': 'b'}]]},"
              " 'outer': {'variants': {'v': {'1': 7, '5': 8}}, 'compose': [[{'sprite': 'a'}, "
              "{'sprite': 'inner', 'at': [1, 0]}, {'sprite': 'a_v', 'at': [2, 0]}]]}}}");
    assert_draws(built, 3, 0, "0,0 115");
    assert_info(built, "sprites.5.name", "'outer_v'");
    assert_draws(built, 5, 0, "0,0 578");
    assert_info(built, "sprites.5.frames.0.parts.1.name", "'inner'");
}

static const char *const faults[][2] = {
    {"'variants': {'v': {'#123456': 1}}", "has no such colour"},
    {"'variants': {'v': {'1': 'red'}}", "an index or \"#rrggbb\""},
    {"'variants': {'v': {'1': 2, '01': 3}}", "given twice"},
    {"'chars': 'abc'", "more characters than the 2 frames"},
    {"'chars': 'aa'", "frames 0 and 1 have the same character"},
    {"'chars': 'ab', 'advance': [1]", "a number for each character"},
    {"'animations': {'w': {'frames': 0, 'events': {'hit': 1}}}",
     "frame 1 is not in this animation"},
    {"'animations': {'w': {'frames': {'frame': 0, 'event': 'a'}, 'events': {'b': 0}}}",
     "has an event already"}};

TEST_EACH(a_fault_is_named, COUNT_OF(faults))
{
    save_art("a.png", art_of("12/.."));
    assert_contains(refusal(text("{'sprites': {'a': {'image': 'a.png', 'cell': [1, 2], %s}}}",
                                 faults[turn][0])),
                    faults[turn][1]);
}

TEST(a_variant_that_holds_itself_is_refused)
{
    save_art("a.png", art_of("1."));
    assert_contains(
        refusal("{'sprites': {'a': {'variants': {'v': {}}, 'compose': [[{'sprite': 'a_v'}]]}}}"),
        "limit");
}

TEST(a_font_lists_its_characters_by_code)
{
    save_art("a.png", art_of("11.."
                             "...."
                             "1..."
                             "...."
                             ".111"));
    const char *keys = "'cell': [4, 1], 'chars': ['\xC3\xA9 b ', 65]";
    const Built *built = build(one_sprite(text("%s, 'advance': 'auto'", keys)));
    assert_info(
        built, "sprites.0.chars",
        "[{'code': 32, 'frame': 1, 'advance': 2}, {'code': 65, 'frame': 4, 'advance': 5},"
        " {'code': 98, 'frame': 2, 'advance': 2}, {'code': 233, 'frame': 0, 'advance': 3}]");
    assert_info(build(one_sprite(keys)), "sprites.0.chars.1.advance", "4");
    built = build(one_sprite(text("%s, 'advance': [1, 2, 3, 4, 6], 'line-height': 9", keys)));
    assert_info(built, "sprites.0.chars.1.advance", "6");
    assert_info(built, "sprites.0.line_height", "9");
}

TEST(events_and_boxes_have_one_id_for_a_name)
{
    save_art("a.png", art_of("123/..."));
    const Built *built = build("{'image': 'a.png', 'cell': [1, 2], 'sprites': {"
                               "'a': {'boxes': {'hit': [0, 0, 1, 1]}, 'animations': {'w': "
                               "{'frames': '0-2', 'play': 'pingpong', 'events': {'Hit': 1}}}},"
                               "'b': {'boxes': {'HIT': [0, 0, 1, 2]}, 'animations': {'w': "
                               "{'frames': [{'frame': '1-2', 'event': 'go'}]}}}}}");
    assert_info(built, "sprites.0.animations.0.steps.3", "{'frame': 1, 'ms': 100, 'event': 'hit'}");
    assert_info(built, "sprites.1.animations.0.steps",
                "[{'frame': 1, 'ms': 100, 'event': 'go'}, {'frame': 2, 'ms': 100}]");
    ck_assert(write_outputs(built->sprc, "g.h", NULL));
    assert_contains((const char *)load("g.h").data,
                    "#define G_BOX_HIT 1\r\n#define G_EVENT_HIT 1\r\n");
}

/* Exporters' JSON, alone and named by a spec. */
#include "exports.h"

#include <stdlib.h>

static const char *spec_with(const char *keys)
{
    return text("{'sprites': {'a': {'image': 'a.json'%s%s}}}", *keys ? ", " : "", keys);
}

/* Four one-pixel frames, which last 10, 20, 30 and 40 ms. Their keys repeat, as real ones can. */
static void save_timeline(const char *meta)
{
    save_art("a.png", art_of("1234/...."));
    const char *frames = "";
    for (int f = 0; f < 4; f++)
        frames = text("%s%s'same': {'frame': {'x': %d, 'y': 0, 'w': 1, 'h': 2}, 'duration': %d}",
                      frames, f ? ", " : "", f, 10 + 10 * f);
    save_json("a.json", text("{'frames': {%s}, 'meta': {%s}}", frames, meta));
}

static const struct {
    const char *keys, *played;
} tags[] = {{"'to': 3, 'direction': 'forward'", "t loop 0123"},
            {"'to': 3, 'direction': 'reverse'", "t loop 3210"},
            {"'to': 3, 'direction': 'pingpong'", "t loop 012321"},
            {"'to': 3, 'direction': 'pingpong_reverse'", "t loop 321012"},
            {"'to': 1, 'direction': 'pingpong'", "t loop 01"},
            {"'to': 0, 'direction': 'pingpong'", "t loop 0"},
            {"'to': 1, 'direction': 'forward', 'repeat': '3'", "t once 010101"},
            {"'to': 2, 'direction': 'pingpong', 'repeat': '1'", "t once 012"},
            {"'to': 2, 'direction': 'pingpong', 'repeat': '3'", "t once 0121012"},
            {"'to': 2, 'direction': 'pingpong_reverse', 'repeat': '2'", "t once 21012"}};

TEST_EACH(a_tag_plays_as_in_its_editor, COUNT_OF(tags))
{
    save_timeline(text("'frameTags': [{'name': 't', 'from': 0, %s}]", tags[turn].keys));
    ck_assert_str_eq(played(build(spec_with("")), 0), tags[turn].played);
}

TEST(a_timeline_with_no_tag_keeps_its_order_and_durations)
{
    save_timeline("");
    const Built *built = build(spec_with(""));
    ck_assert_str_eq(played(built, 0), "all loop 0123");
    assert_info(built, "sprites.0.animations.0.steps.2", "{'frame': 2, 'ms': 30}");
    assert_draws(built, 2, 0, "0,0 3");
}

TEST(tags_with_one_name_get_numbers)
{
    save_timeline(
        "'frameTags': [{'name': 'go on', 'from': 0, 'to': 0}, {'name': 'Go-on', 'from': 1, "
        "'to': 1}, {'name': 'go on', 'from': 2, 'to': 2}]");
    const Built *built = build(spec_with(""));
    ck_assert_str_eq(played(built, 1), "Go_on_2 loop 1");
    ck_assert_str_eq(played(built, 2), "go_on_3 loop 2");
}

TEST(a_spec_changes_tags_and_adds_animations)
{
    save_timeline("'frameTags': [{'name': 'hit', 'from': 0, 'to': 1}, {'name': 'rest', 'from': 1, "
                  "'to': 3, 'direction': 'pingpong'}]");
    const Built *built = build(spec_with("'animations': {'new': {'frames': [3]}, 'hit': {'next': "
                                         "'rest'}, 'rest': {'play': 'pingpong', 'ms': 5}}"));
    ck_assert_str_eq(played(built, 0), "hit once 01");
    assert_info(built, "sprites.0.animations.0.next", "'rest'");
    ck_assert_str_eq(played(built, 1), "rest loop 1232");
    assert_info(built, "sprites.0.animations.1.steps.0.ms", "5");
    assert_info(built, "sprites.0.animations.2.steps", "[{'frame': 3, 'ms': 40}]");
}

TEST(a_tag_past_the_frames_is_refused)
{
    save_timeline("'frameTags': [{'name': 'walk', 'from': 2, 'to': 4}]");
    assert_contains(refusal(spec_with("")),
                    "\"walk\" runs from frame 2 to 4, but there are only 4");
}

TEST(slices_hold_until_their_next_key)
{
    save_timeline(
        "'slices': ["
        "{'name': 'body', 'keys': [{'frame': 1, 'bounds': {'x': 0, 'y': 0, 'w': 1, 'h': 2},"
        " 'pivot': {'x': 1, 'y': 1}}, {'frame': 3, 'bounds': {'x': 0, 'y': 0, 'w': 0, 'h': 0}}]},"
        "{'name': 'hand', 'keys': [{'frame': 2, 'bounds': {'x': 0, 'y': 1, 'w': 1, 'h': 1}}]},"
        "{'name': 'Origin', 'keys': [{'frame': 0, 'bounds': {'x': 0, 'y': 1, 'w': 1, 'h': 1},"
        " 'pivot': {'x': 1, 'y': 1}}]}]");
    const Built *built = build(spec_with(""));
    assert_info(built, "sprites.0.frames.0.boxes", "{}");
    assert_info(built, "sprites.0.frames.2.boxes", "{'body': [0, 0, 1, 2]}");
    assert_info(built, "sprites.0.frames.2.points", "{'body': [1, 1], 'hand': [0, 1]}");
    assert_info(built, "sprites.0.frames.3.boxes", "{}");
    assert_draws(built, 3, 0, "-1,-2 4");
    built = build(spec_with("'origin': [0, 0], 'boxes': {'body': [5, 5, 5, 5]}"));
    assert_info(built, "sprites.0.frames.2.boxes", "{'body': [5, 5, 5, 5]}");
    assert_draws(built, 3, 0, "0,0 4");
}

static const struct {
    const char *sheet, *frame, *drawn;
} placements[] = {
    {"123/45.",
     "'frame': {'x': 0, 'y': 0, 'w': 3, 'h': 2}, 'sourceSize': {'w': 9, 'h': 9},"
     " 'spriteSourceSize': {'x': 2, 'y': 5, 'w': 3, 'h': 2}",
     "2,5 123/45."},
    {"...../.123./.45../.....",
     "'frame': {'x': 0, 'y': 0, 'w': 5, 'h': 4}, 'sourceSize': {'w': 4, 'h': 2},"
     " 'spriteSourceSize': {'x': 1, 'y': 0, 'w': 3, 'h': 2}",
     "1,0 123/45."},
    {".41/.52/..3",
     "'frame': {'x': 1, 'y': 0, 'w': 3, 'h': 2}, 'rotated': true, 'sourceSize': {'w': 9, 'h': 9},"
     " 'spriteSourceSize': {'x': 2, 'y': 5, 'w': 3, 'h': 2}",
     "2,5 123/45."},
    {"123/45.",
     "'frame': {'x': 0, 'y': 0, 'w': 3, 'h': 2}, 'sourceSize': {'w': 3, 'h': 2},"
     " 'spriteSourceSize': {'x': 1, 'y': 1, 'w': 3, 'h': 2}",
     "1,1 123/45."},
    {"1234/567.", "'frame': {'x': 0, 'y': 0, 'w': 4, 'h': 2}, 'pivot': {'x': 0.25, 'y': 1}",
     "-1,-2 1234/567."}};

TEST_EACH(trimmed_padded_and_rotated_frames_keep_their_place, COUNT_OF(placements))
{
    save_art("a.png", art_of(placements[turn].sheet));
    save_json("a.json", text("{'frames': [{%s}]}", placements[turn].frame));
    assert_draws(build(spec_with("")), 0, 0, placements[turn].drawn);
    assert_draws(build(spec_with("'trim': false, 'format': 'indexed'")), 0, 0,
                 placements[turn].drawn);
}

TEST(a_pivot_in_the_middle_of_a_pixel_flips_without_sliding)
{
    save_art("a.png", art_of("123/4.."));
    save_json(
        "a.json",
        "{'frames': [{'frame': {'x': 0, 'y': 0, 'w': 3, 'h': 2}, 'anchor': {'x': 0.5, 'y': 0}}]}");
    const Built *built = build(spec_with("'mirror': 'x'"));
    assert_draws(built, 0, 0, "-1,0 123/4..");
    assert_draws(built, 0, SPR_FLIP_X, "-1,0 321/..4");
}

static void save_atlas(const char *more)
{
    static const char *const names[] = {"walk10.png", "items/key.png", "walk2.png", "walk1.png"};
    save_art("a.png", art_of("1234/...."));
    const char *frames = "";
    for (int f = 0; f < 4; f++)
        frames = text("%s%s{'filename': '%s', 'frame': {'x': %d, 'y': 0, 'w': 1, 'h': 1}}", frames,
                      f ? ", " : "", names[f], f);
    save_json("a.json", text("{'frames': [%s]%s}", frames, more));
}

TEST(an_atlas_keeps_its_names_and_orders_them_by_number)
{
    save_atlas("");
    const Built *built =
        build(spec_with("'animations': {'mine': {'frames': ['walk2.png', 'items/key']}}"));
    ck_assert_str_eq(played(built, 0), "walk loop 320");
    ck_assert_str_eq(played(built, 1), "mine loop 21");
    assert_info(built, "sprites.0.frames.1.name", "'items_key'");
    SprSprite sprite;
    unsigned frame;
    ck_assert_int_eq(spr_find_sprite(&built->bank->opened, "a", &sprite), SPR_OK);
    ck_assert_int_eq(spr_find_frame(&built->bank->opened, &sprite, "walk2", &frame), SPR_OK);
    ck_assert_uint_eq(frame, 2);
    ck_assert_int_eq(spr_find_frame(&built->bank->opened, &sprite, "walk3", &frame), SPR_NO_FRAME);
    ck_assert(write_outputs(built->sprc, "g.h", NULL));
    assert_contains((const char *)load("g.h").data, "#define G_A_FRAME_ITEMS_KEY 1\r");
    assert_contains(refusal(spec_with("'animations': {'b': {'frames': 'wlak1'}}")),
                    "did you mean \"walk1\"");
}

TEST(an_atlas_animation_that_goes_on_in_another_pack_is_left_out)
{
    save_atlas(
        ", 'animations': {'part': ['walk1.png', 'far.png'], 'back': ['walk10.png', 'walk1.png']}");
    const Built *built = build(spec_with(""));
    ck_assert_int_eq(cJSON_GetArraySize(info_at(built, "sprites.0.animations")), 1);
    ck_assert_str_eq(played(built, 0), "back loop 03");
}

TEST(the_image_is_found_when_its_path_is_stale)
{
    save_timeline("'image': 'D:\\\\art\\\\sheet.png'");
    assert_draws(build(spec_with("")), 0, 0, "0,0 1");
    save_art("sheet.png", art_of("5678/...."));
    const Built *built = build(spec_with(""));
    assert_draws(built, 0, 0, "0,0 5");
    ck_assert(!sprc_write(built->sprc, &(SprcOutputs){.depfile = "sheet.png"}));
    assert_contains(diagnostics(built->sprc), "one of the inputs");
}

TEST(an_image_from_another_export_is_refused)
{
    save_timeline("'size': {'w': 8, 'h': 2}");
    assert_contains(refusal(spec_with("")), "for a sheet of 8x2, but a.png is 4x2");
    save_timeline("");
    save_art("a.png", art_of("12/.."));
    assert_contains(refusal(spec_with("")), "reaches outside a.png");
    save_timeline("'image': 'a.json'");
    assert_contains(refusal(spec_with("")), "not a still image");
}

TEST(a_grid_cuts_a_single_frame_but_not_a_timeline)
{
    save_timeline("");
    assert_contains(refusal(spec_with("'cell': [1, 1]")), "says itself where its frames are");
    ck_assert_uint_eq(
        build("{'cell': [1, 1], 'sprites': {'a': {'image': 'a.json'}}}")->bank->frame_count, 4);
    save_json("a.json", "{'frames': [{'frame': {'x': 0, 'y': 0, 'w': 4, 'h': 2}}]}");
    assert_draws(build(spec_with("'cell': [2, 2]")), 1, 0, "0,0 34");
}

TEST(an_export_is_an_input_by_itself)
{
    save_timeline("'image': 'a.png'");
    save("hero.aseprite.json", load("a.json"));
    Sprc *sprc = new_sprc();
    ck_assert(sprc_compile(sprc, (const char *[]){"hero.aseprite.json"}, 1));
    assert_contains(sprc_info(sprc, true), "\"name\": \"hero\",");
}

/* ---- Timelines ---- */

/* Tags are written "name first last direction repeats", with commas between them. */
static const char *tags_json(const char *list)
{
    static const char *const directions[] = {"forward", "reverse", "pingpong", "pingpong_reverse"};
    const char *json = "";
    for (char *tag = strtok(text("%s", list), ","); tag; tag = strtok(NULL, ",")) {
        char *rest = strchr(tag, ' ');
        *rest++ = '\0';
        long numbers[4];
        for (int i = 0; i < 4; i++)
            numbers[i] = strtol(rest, &rest, 10);
        json = text(
            "%s%s{'name': '%s', 'from': %ld, 'to': %ld, 'direction': '%s', 'repeat': '%ld'}", json,
            *json ? ", " : "", tag, numbers[0], numbers[1], directions[numbers[2]], numbers[3]);
    }
    return text("'frameTags': [%s]", json);
}

/* Position n of the timeline shows the colour n + 1. */
static const struct {
    const char *pixels, *labels, *tags, *outcome;
} timelines[] = {
    /* Split tags */
    {"12323456", "s #a 0$|s #a 1$|s #a 2$|s #b 0$|s #b 1$|s #c 0$|s #c 1$|s #c 2$",
     "a 0 2,b 1 2,c 3 5", "a=123 b=23 c=456"},
    {"235", "s #a 0$|s #a 1$|s #b2$", "a 1 2,b2 4 4", "a=23 b2=5"},
    {"1245", "s #a 0$|s #a 1$|s #a 0$|s #a 1$", "a 0 1,a 3 4", "a=12 a_2=45"},
    {"2356", "a10|a11|a20|a21", "a1 1 2,a2 4 5", "a1=23 a2=56"},
    {"2356", "a_01|a_02|b_01|b_02", "a 1 2,b 4 5", "a=23 b=56"},
    {"12323", "s 0|s 1|s 2|s 0|s 1", "a 0 2,b 1 2", "a=123 b=23"},
    {"2356", "s", "a 1 2,b 4 5", "a=23 b=56"},
    {"12234", "s", "a 0 1,b 1 3", "a=12 b=234"},
    /* The whole timeline, under other labels */
    {"12345", "s", "a 0 1,b 1 3", "a=12 b=234"},
    {"12345", "_0|a_0|b_0|a_2|_4", "a 1 3,b 2 2", "a=234 b=3"},
    {"1234", "s0|s1|s0|s1", "a 0 1,b 2 3", "a=12 b=34"},
    {"1234", "s_1|s_2|s_3|s_4", "a 0 1,b 2 2", "a=12 b=3"},
    {"123", "a 0$|a 1$|a 2$", "b 0 0,a 1 2", "b=1 a=23"},
    {"123", "hero2", "a 1 2", "a=23"},
    /* One tag */
    {"345", "s #b 0$|s #b 1$|s #b 2$", "a 0 1,b 2 4,c 3 3 0 2,d 4 5", "b=3445 c=44"},
    {"12", "s #a 0$|s #a 1$", "a 0 1,b 2 4", "a=12"},
    /* Frames left out */
    {"1345", "s 0$|s 2$|s 3$|s 4$", "a 0 0,b 2 3", "a=1 b=34"},
    {"234", "s 1$|s 2$|s 3$", "a 1 2", "a=23"},
    {"1345", "s 0$|s 2$|s 3$|s 4$", "a 0 1,b 2 3", "before \"s 2.aseprite\" is left out"},
    {"234", "s 1$|s 2$|s 3$", "a 0 1", "Ignore Empty"},
    {"134", "s 0$|s 2$|s 3$", "", "Ignore Empty"},
    {"1345", "s #a 0$|s #a 2$|s #b 0$|s #b 1$", "a 0 2,b 3 4", "Ignore Empty"},
    {"34", "s 0$|s 1$", "a 0 1,b 2 3", "only 2"},
    {"12", "b 0$|b 1$", "a 0 1,b 2 3", "only 2"},
    /* Layers that can't be merged, and several files */
    {"1234", "s (x) 0$|s (x) 1$|s (y) 0$|s (y) 1$", "a 0 1", "Split Layers"},
    {"1234", "s (x) 0$|s (x) 1$|s (y) 0$|s (y) 1$", "", "Split Layers"},
    {"1234", "x 0$|x 1$|y 0$|y 1$", "a 0 1", "several files"},
    {"1234", "x #a 0$|x #a 1$|y #a 0$|y #a 1$", "a 0 1", "several files"},
    /* Tags inside tags. Most of these values are those of Aseprite's own tests. */
    {"12345", "s", "a 0 4 0 1,b 1 2 0 3", "a=123232345 b=232323"},
    {"123456", "s", "a 1 5 0 2,b 2 4 2 3", "a=234543456234543456 b=3454345"},
    {"12345", "s", "a 0 4 2 2,b 1 3 1 3", "a=143243243252342342341 b=432432432"},
    {"123456", "s", "a 1 5 3 2,b 3 5 2 2", "a=6545632345654 b=45654"},
    {"123456", "s", "a 1 5 1 1,b 3 5 3 2", "a=4565432 b=65456"},
    {"12345", "s", "a 0 4,b 1 2 2", "a=123245 b=23"},
    {"1234", "s", "a 0 3 2,b 1 2 0 2", "a=1232343232 b=2323"},
    {"12345", "s", "a 0 4,b 1 2,c 2 3 0 2", "a=12334345 b=23 c=3434"},
    {"1234", "s", "a 0 3,b 1 3 0 2,c 2 2 0 2", "a=123342334 b=23342334 c=33"},
    {"123", "s", "a 0 1,b 1 2 0 2", "a=12 b=2323"},
    {"123", "s", "a 0 2 2,b 1 2 1", "a=1232 b=32"},
    {"123", "s", "open 0 2,shut 0 2 1", "open=123 shut=321"},
    {"1234", "s", "a 0 3 0 999,b 1 3 0 999,c 2 3 0 999", "lower the repeat counts"},
};

TEST_EACH(tags_find_their_frames_or_the_export_is_refused, COUNT_OF(timelines))
{
    const char *pixels = timelines[turn].pixels, *outcome = timelines[turn].outcome;
    save_labelled(text("%s/%.*s", pixels, (int)strlen(pixels), "........"), timelines[turn].labels,
                  tags_json(timelines[turn].tags));
    if (strchr(outcome, '='))
        ck_assert_str_eq(all_shown(build(spec_with(""))), outcome);
    else
        assert_contains(refusal(spec_with("")), outcome);
}

TEST(one_tags_frames_get_the_slice_keys_of_their_own_positions)
{
    static const char slices[] =
        "'slices': [{'name': 'hit', 'keys': [{'frame': 0, 'bounds': {'x': 0, 'y': 0, 'w': 2, 'h': "
        "2}}, {'frame': 3, 'bounds': {'x': 3, 'y': 0, 'w': 2, 'h': 2}}]}]";
    save_labelled("34/..", "s #b 0$|s #b 1$", text("%s, %s", tags_json("a 0 1,b 2 3"), slices));
    const Built *built = build(spec_with(""));
    assert_info(built, "sprites.0.frames.0.boxes.hit", "[0, 0, 2, 2]");
    assert_info(built, "sprites.0.frames.1.boxes.hit", "[3, 0, 2, 2]");
    save_labelled("34/..", "s #b 0$|s #b 1$", slices);
    assert_contains(refusal(spec_with("")), "export with \"Tags\"");
    save_labelled("34/..", "s 0$|s 1$", slices);
    assert_contains(refusal(spec_with("")), "a key at frame 3");
}

static void save_layers(const char *labels, const char *top_layer)
{
    save_labelled(
        "12.5./34..6", labels,
        text("%s, 'layers': [{'name': 'body', 'blendMode': 'normal'}, {'name': 'hat', %s}]",
             tags_json("walk 0 2"), top_layer));
}

TEST(split_layers_are_put_together)
{
    static const char labels[] = "s (body) 0$|s (body) 2$|s (hat) 0$|s (hat) 1$|s (hat) 2$";
    save_layers(labels, "'blendMode': 'normal'");
    const Built *built = build(spec_with(""));
    ck_assert_str_eq(played(built, 0), "walk loop 012");
    assert_draws(built, 0, 0, "0,0 1/3");
    assert_draws(built, 1, 0, "0,0 5");
    assert_draws(built, 2, 0, "0,0 2/6");
    save_layers(labels, "'blendMode': 'multiply'");
    assert_contains(refusal(spec_with("")), "\"hat\" has a blend mode");
    save_layers(labels, "'blendMode': 'normal', 'cels': [{'frame': 0, 'zIndex': -1}]");
    assert_contains(refusal(spec_with("")), "\"hat\" has a z-index");
    save_layers("body0|body2|hat0|hat1|hat2", "'blendMode': 'normal'");
    assert_contains(refusal(spec_with("")), "without \"Split Layers\"");
    save_labelled("1234/....", "s",
                  text("%s, 'layers': [{'name': 'x', 'blendMode': 'normal'}, {'name': 'y', "
                       "'blendMode': 'normal'}]",
                       tags_json("walk 0 1")));
    assert_contains(refusal(spec_with("")), "without \"Split Layers\"");
}

static const char *const contradictions[][2] = {
    {"'spriteSourceSize': {'x': 0, 'y': 0, 'w': 1, 'h': 2}", "contradicts"},
    {"'spriteSourceSize': {'x': 0, 'y': 0, 'w': 6, 'h': 6}", "contradicts"},
    {"'spriteSourceSize': {'x': 0, 'y': 0, 'w': 2, 'h': 2}", "has a pixel at (3,3)"},
    {"'duration': 9}, {'frame': {'x': 0, 'y': 0, 'w': 4, 'h': 4}, 'duration': 9,"
     " 'spriteSourceSize': {'x': 0, 'y': 0, 'w': 2, 'h': 2}",
     "contradicts"},
    {"'sourceSize': {'w': 6, 'h': 6}", "says from where"},
    {"'vertices': [[0, 0], [4, 0], [0, 4]]", "polygon"}};

TEST_EACH(a_frame_that_contradicts_itself_is_refused, COUNT_OF(contradictions))
{
    save_art("a.png", art_of("..../.1../..../...2"));
    save_json("a.json", text("{'frames': [{'frame': {'x': 0, 'y': 0, 'w': 4, 'h': 4}, %s}]}",
                             contradictions[turn][0]));
    assert_contains(refusal(spec_with("")), contradictions[turn][1]);
}

TEST(a_sheet_that_is_scaled_by_a_fraction_names_the_setting)
{
    save_art("a.png", art_of("1./.."));
    save_json("a.json", "{'frames': [{'frame': {'x': 0, 'y': 0, 'w': 1.5, 'h': 2}}],"
                        " 'meta': {'scale': 0.5}}");
    assert_contains(refusal(spec_with("")), "\"Scale\" at 1");
}

TEST(a_polygon_leaves_out_its_neighbours_pixels)
{
    save_art("a.png", art_of(".12../.3.../....5/...67"));
    save_json("a.json",
              "{'frames': [{'frame': {'x': 1, 'y': 0, 'w': 4, 'h': 4}, 'verticesUV': [[1, 0], "
              "[5, 0], [1, 4]], 'triangles': [[0, 1, 2]]}, {'frame': {'x': 2, 'y': 0, 'w': 4, 'h': "
              "3}, 'rotated': true, 'verticesUV': [[5, 1], [2, 4], [5, 4]], 'triangles': [[0, 1, "
              "2]]}]}");
    const Built *built = build(spec_with(""));
    assert_draws(built, 0, 0, "0,0 12/3.");
    assert_draws(built, 1, 0, "2,0 57/.6");
}

/* ---- References ---- */

static void save_named(const char *names, const char *more)
{
    save_art("a.png", art_of("1234/...."));
    const char *frames = "";
    int x = 0;
    for (char *name = strtok(text("%s", names), "|"); name; name = strtok(NULL, "|"), x++)
        frames = text("%s%s{'filename': '%s', 'frame': {'x': %d, 'y': 0, 'w': 1, 'h': 1}}", frames,
                      x ? ", " : "", name, x);
    save_json("a.json", text("{'frames': [%s]%s}", frames, more));
}

#define LONG_PATH "characters/player/knight_armoured/attack_"

/* The frames' names, the reference, and the frames that it finds or a part of the error. */
static const char *const references[][3] = {
    {LONG_PATH "a.png|" LONG_PATH "b.png", "'" LONG_PATH "b'", "1"},
    {LONG_PATH "a.png|" LONG_PATH "b.png", "'" LONG_PATH "c'", "there is no frame"},
    {"turn+15|turn-15", "['turn-15', 'turn+15', 'turn_15_2']", "101"},
    {"turn+15|turn-15", "'turn_15'", "write \"turn+15\" or \"turn-15\""},
    {"x|turn-15", "'turn+15'", "there is no frame"},
    {"x|turn-15", "['Turn-15', 'TURN_15']", "11"},
    {"a.png|a.gif", "'a'", "write \"a.png\" or \"a.gif\""},
    {"a.png|a.gif|a", "['a', 'a.gif']", "21"},
    {"a|a", "'a'", "write \"a_1\" or \"a_2\""},
    {"a|a", "['a_2', 'a_1']", "10"},
    {"0001.png|0002.png|0003.png", "['0001', 1, '1-2']", "0112"},
    {"0001.png|0002.png|0003.png", "'0001-0002'", "there is no frame"},
    {"x|0-1|0, 1|(0)", "['0-1', '0, 1', '0', '2-3']", "12023"},
};

TEST_EACH(a_frame_is_found_as_it_was_written, COUNT_OF(references))
{
    save_named(references[turn][0], ", 'animations': {}");
    const char *spec = spec_with(text("'animations': {'it': {'frames': %s}}", references[turn][1]));
    if (strchr(references[turn][2], ' '))
        assert_contains(refusal(spec), references[turn][2]);
    else
        ck_assert_str_eq(played(build(spec), 0), text("it loop %s", references[turn][2]));
}

TEST(a_frames_name_serves_wherever_its_number_does)
{
    save_named("1.png|2.png", "");
    const Built *built =
        build("{'sprites': {'a': {'image': 'a.json', 'points': {'p': {'1': [7, 7]}}, 'animations':"
              " {'all': {'events': {'hit': '2'}}}}, 'c': {'compose': [[{'sprite': 'a', 'frame': "
              "'1'}]]}}}");
    assert_info(built, "sprites.0.frames.0.points", "{'p': [7, 7]}");
    assert_info(built, "sprites.0.animations.0.steps.1.event", "'hit'");
    assert_draws(built, 2, 0, "0,0 1");
}

TEST(sequences_keep_their_whole_names)
{
    save_named("v1.5/turn+1|v1.5/turn+2|v1.5/turn-1|v1.5/turn-2", "");
    const Built *built = build(spec_with("'animations': {'v1.5/turn-': {'play': 'once'}}"));
    ck_assert_str_eq(played(built, 0), "v1_5_turn loop 01");
    ck_assert_str_eq(played(built, 1), "v1_5_turn_2 once 23");
    save_named("a.png|a.gif", ", 'animations': {'it': ['a']}");
    assert_contains(refusal(spec_with("")), "more than one frame");
}

TEST(a_spec_names_the_tag_that_it_means)
{
    save_timeline(tags_json("fall 0 0,fall 1 1,turn+15 2 2,turn-15 3 3"));
    const Built *built = build(
        spec_with("'animations': {'turn-15': {'next': 'fall_2'}, 'fall_1': {'next': 'turn-15'}}"));
    assert_info(built, "sprites.0.animations.3.next", "'fall_2'");
    assert_info(built, "sprites.0.animations.0.next", "'turn_15_2'");
    assert_contains(refusal(spec_with("'animations': {'fall': {'ms': 5}}")),
                    "write \"fall_1\" or \"fall_2\"");
    assert_contains(refusal(spec_with("'animations': {'turn*15': {'frames': 0}}")),
                    "would both be TURN_15");
}

static const char *dot_slice(const char *name, int x)
{
    return text(
        "{'name': '%s', 'keys': [{'frame': 0, 'bounds': {'x': %d, 'y': 0, 'w': 1, 'h': 1}}]}", name,
        x);
}

TEST(slices_keep_their_names_apart_across_the_bank)
{
    save_timeline(text("'image': 'a.png', 'slices': [%s]", dot_slice("gun-1", 3)));
    save("b.json", load("a.json"));
    save_timeline(text("'slices': [%s, %s]", dot_slice("gun+1", 1), dot_slice("gun-1", 2)));
    const Built *built =
        build("{'sprites': {'a': {'image': 'a.json', 'points': {'gun-1': [9, 9]}}, 'b': {'image': "
              "'b.json'}}}");
    assert_info(built, "sprites.0.frames.0.points", "{'gun_1': [1, 0], 'gun_1_2': [9, 9]}");
    assert_info(built, "sprites.1.frames.0.points", "{'gun_1_2': [3, 0]}");
}

TEST(a_part_names_the_slice_that_it_means)
{
    save_timeline(text("'slices': [%s, %s]", dot_slice("gun", 1), dot_slice("gun", 2)));
    static const char spec[] = "{'sprites': {'a': {'image': 'a.json'}, 'c': {'compose': "
                               "[[{'sprite': 'a'}, {'sprite': 'a', 'frame': 1, 'at': '%s'}]]}}}";
    assert_contains(refusal(text(spec, "gun")), "write \"a.gun_1\" or \"a.gun_2\"");
    assert_draws(build(text(spec, "a.gun_1")), 4, 0, "0,0 12");
    assert_draws(build(text(spec, "a.gun_2")), 4, 0, "0,0 1.2");
}

TEST(capitals_tell_slices_apart_only_within_a_file)
{
    save_timeline(
        text("'image': 'a.png', 'slices': [%s, %s]", dot_slice("Gun", 1), dot_slice("gun", 2)));
    save("b.json", load("a.json"));
    save_timeline(text("'slices': [%s]", dot_slice("gun", 3)));
    const Built *built = build("{'sprites': {'a': {'image': 'a.json'}, 'b': {'image': 'b.json', "
                               "'points': {'gun': [9, 9]}}}}");
    assert_info(built, "sprites.0.frames.0.points", "{'gun': [3, 0]}");
    assert_info(built, "sprites.1.frames.0.points", "{'gun': [1, 0], 'gun_2': [9, 9]}");
}

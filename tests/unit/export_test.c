/* Exporters' JSON, alone and named by a spec. */
#include "test.h"

static void save_json(const char *path, const char *json)
{
    char *copy = text("%s", json);
    for (char *c = copy; (c = strchr(c, '\''));)
        *c = '"';
    save_text(path, copy);
}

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

/* "name play frames", as in "walk loop 012". */
static const char *played(const Built *built, int animation)
{
    const cJSON *info = info_at(built, text("sprites.0.animations.%d", animation)), *step;
    const char *said = text("%s %s ", cJSON_GetObjectItem(info, "name")->valuestring,
                            cJSON_GetObjectItem(info, "play")->valuestring);
    cJSON_ArrayForEach(step, cJSON_GetObjectItem(info, "steps")) said =
        text("%s%d", said, cJSON_GetObjectItem(step, "frame")->valueint);
    return said;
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

/* Input past a limit is refused, by name, before work is spent on it; input within it builds. */
#include "base/limits.h"
#include "test.h"

static void save_header_only(int width, int height)
{
    save("a.png", png_bytes(&(Png){width, height, RGBA, .depth = 8}));
}

TEST(a_huge_image_is_refused_by_its_header)
{
    save_header_only(1000000, 1000000);
    assert_contains(refusal(one_sprite("")), "16384");
    save_header_only(16385, 1);
    assert_contains(refusal(one_sprite("")), "16384");
    save_header_only(16384, 16384);
    assert_contains(refusal(one_sprite("")), "limit");
}

TEST(a_bank_holds_65535_frames)
{
    const Art art = art_filled(256, 256, CLEAR);
    *art_at(art, 254, 255) = 7;
    save_art("a.png", art);
    assert_draws(build(one_sprite("'cell': 1, 'count': 65535")), 65534, 0, "0,0 7");
    assert_contains(refusal(one_sprite("'cell': 1")), "limit of 65535");
}

TEST(a_frame_reaches_8191_pixels_from_its_origin)
{
    save_art("a.png", art_of("1."));
    const Built *built = build(one_sprite("'origin': [8191, -8190]"));
    assert_same_art(drawn(built, 0, 0, (Rect){-8191, 8190, 2, 1}), art_of("1."));
    assert_contains(refusal(one_sprite("'origin': [0, -8191]")), "limit of 8191");
    assert_contains(refusal(one_sprite("'mirror': 'x', 'axis': [5000, 0]")), "limit of 8191");
}

/* Each level holds the one below it `copies` times. The top one is the bank's last frame. */
static const char *tower(int levels, int copies)
{
    const char *sprites = "'s0': {'image': 'a.png'}";
    for (int level = 1; level <= levels; level++) {
        const char *parts = "";
        for (int i = 0; i < copies; i++)
            parts = text("%s%s{'sprite': 's%d', 'at': [1, 0]}", parts, i ? "," : "", level - 1);
        sprites = text("%s, 's%d': {'compose': [[%s]]}", sprites, level, parts);
    }
    return text("{'sprites': {%s}}", sprites);
}

TEST(composites_nest_16_deep)
{
    save_art("a.png", art_of("1."));
    assert_draws(build(tower(16, 1)), 16, 0, "16,0 1");
    assert_contains(refusal(tower(17, 1)), "limit of 16 deep");
}

TEST(a_frame_flattens_to_1024_parts)
{
    save_art("a.png", art_of("1."));
    assert_draws(build(tower(10, 2)), 10, 0, "10,0 1");
    assert_contains(refusal(tower(15, 10)), "limit of 1024 parts");
}

TEST(parts_that_lie_on_each_other_all_count_as_pixels)
{
    save_art("a.png", art_filled(600, 600, CLEAR));
    assert_contains(refusal(tower(2, 32)), "limit of 268435456 pixels");
}

TEST(an_animation_has_65535_steps)
{
    save_art("a.png", art_filled(256, 1, CLEAR));
    const char *frames = "0-254";
    for (int i = 0; i < 255; i++)
        frames = text("%s,0-255", frames);
    const char keys[] = "'cell': 1, 'animations': {'long': {'frames': ";
    const Built *built = build(one_sprite(text("%s'%s'}}", keys, frames)));
    ck_assert_uint_eq(bank_animation(built->bank, 0).step_count, 65535);
    assert_contains(refusal(one_sprite(text("%s'%s,0'}}", keys, frames))), "limit of 65535");
    assert_contains(refusal(one_sprite(text("%s'%s', 'play': 'pingpong'}}", keys, frames))),
                    "limit of 65535");
}

TEST(json_that_nests_without_end_is_refused)
{
    enum { DEPTH = 100000 };
    assert_contains(refusal(memset(NEW(char, DEPTH + 1), '[', DEPTH)), "64");
}

TEST(flips_and_phases_count_as_pixels)
{
    save_art("a.png", art_filled(1024, 1024, CLEAR));
    const char *rects = "[0, 0, 1024, 1024]";
    for (int i = 0; i < 32; i++)
        rects = text("%s, [0, 0, 1024, 1024]", rects);
    const char *spec = text("{'target': 'ega', 'mirror': 'xy', 'trim': false, 'image': 'a.png',"
                            "'sprites': {'a': {'rects': [%s]}}}",
                            rects);
    assert_contains(refusal(spec), "limit of 1073741824 pixels");
}

TEST(a_composite_covers_no_more_than_a_sheet)
{
    save_art("a.png", art_of("1."));
    assert_contains(refusal("{'sprites': {'a': {'image': 'a.png'}, 'c': {'compose': [["
                            "{'sprite': 'a', 'at': [-8000, -8000]},"
                            "{'sprite': 'a', 'at': [8000, 8000]}]]}}}"),
                    "limit of 67108864 pixels");
}

TEST(a_bank_too_large_to_read_back_is_refused)
{
    Work *work = new_work();
    ck_assert_ptr_null(bank_open(work, NULL, (Bytes){(const uint8_t *)"", MAX_FILE_BYTES + 1U}));
    assert_contains(work->problems[0].diagnostic.message, "limit of 512 MB");
}

TEST(a_key_that_nothing_in_the_bank_can_follow_is_refused)
{
    static const char *const cases[][3] = {
        {"'target': 'spectrum', 'format': 'code'", "'pitch': 64", "\"pitch\" means nothing"},
        {"'target': 'c64'", "'first-tile': 4", "\"first-tile\" means nothing"}};
    save_indexed("a.png", art_of("1."), (int[]){0, 0xFFFFFF}, 2, 0);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(refusal(one_sprite(text("%s, %s", cases[i][0], cases[i][1]))), cases[i][2]);
        build(one_sprite(cases[i][0]));
    }
}

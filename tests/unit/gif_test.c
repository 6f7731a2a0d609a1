/* GIF files, written here without giflib. */
#include "test.h"

static const char spec[] = "{'transparent': 'none', 'sprites': {'a': {'image': 'a.gif'}}}";

enum { TO_PREVIOUS = 3, NO_LOOP_BLOCK = -1, COLOURS = 16 };

typedef struct Patch {
    const char *rows; /* "." is saved as `transparent` */
    int x, y, dispose, delay, transparent;
    int first_colour; /* of a palette of its own, unless 0 */
    bool interlaced;
} Patch;

static void add_u16(Buffer *out, int value)
{
    store_u16(buffer_extend(out, 2), value);
}

static void add_palette(Buffer *out, int first)
{
    for (int i = 0; i < COLOURS * 3; i++)
        buffer_u8(out, (unsigned)usual_colour(first + i / 3) >> (16 - i % 3 * 8) & 0xFF);
}

static int pass_of_row(int y)
{
    return y % 8 == 0 ? 0 : y % 4 == 0 ? 1 : y % 2 == 0 ? 2 : 3;
}

/* Codes of 8 bits, with the table cleared before each pixel, so that nothing is compressed. */
static void add_patch(Buffer *out, Patch patch)
{
    enum { CLEAR_CODE = 0x80, END_CODE };
    const Art art = art_of(patch.rows);
    const bool has_clear = strchr(patch.rows, '.');
    buffer_add(out, (uint8_t[]){'!', 0xF9, 4, (uint8_t)(patch.dispose << 2 | has_clear)}, 4);
    add_u16(out, patch.delay);
    buffer_add(out, (uint8_t[]){(uint8_t)patch.transparent, 0, ','}, 3);
    const int place[] = {patch.x, patch.y, art.width, art.height};
    for (size_t i = 0; i < COUNT_OF(place); i++)
        add_u16(out, place[i]);
    buffer_u8(out, (patch.first_colour ? 0x83U : 0) | (patch.interlaced ? 0x40U : 0));
    if (patch.first_colour)
        add_palette(out, patch.first_colour);
    buffer_u8(out, 7);
    for (int pass = 0; pass < 4; pass++) {
        for (int i = 0; i < art.width * art.height; i++) {
            const int index = art.pixels[i] == CLEAR ? patch.transparent : art.pixels[i];
            if (pass == (patch.interlaced ? pass_of_row(i / art.width) : 0))
                buffer_add(out, (uint8_t[]){2, CLEAR_CODE, (uint8_t)index}, 3);
        }
    }
    buffer_add(out, (uint8_t[]){1, END_CODE, 0}, 3);
}

/* The list ends with a patch of no rows. */
static void save_gif(int width, int height, int repeats, const Patch *patches)
{
    Buffer out = {.arena = &test_arena};
    buffer_text(&out, "GIF89a");
    add_u16(&out, width);
    add_u16(&out, height);
    buffer_add(&out, (uint8_t[]){0x83, 5, 0}, 3);
    add_palette(&out, 0);
    if (repeats != NO_LOOP_BLOCK) {
        buffer_text(&out, "!\xFF\x0BNETSCAPE2.0\3\1");
        add_u16(&out, repeats);
        buffer_u8(&out, 0);
    }
    for (; patches->rows; patches++)
        add_patch(&out, *patches);
    buffer_u8(&out, ';');
    save("a.gif", buffer_bytes(&out));
}

#define PATCHES(...) ((Patch[]){__VA_ARGS__, {0}})

TEST_EACH(a_still_gif_is_a_sheet_with_its_indices, 2)
{
    const char *rows = "12/3./45/67/89/ab/cd/ef/01/11";
    save_gif(2, 10, NO_LOOP_BLOCK, PATCHES({rows, .transparent = 20, .interlaced = turn}));
    assert_draws(build(spec), 0, 0, text("0,0 %s", rows));
    const Built *cut = build("{'cell': [2, 2], 'sprites': {'a': {'image': 'a.gif'}}}");
    assert_draws(cut, 1, 0, "0,0 45/67");
    assert_info(cut, "sprites.0.animations", "[]");
}

TEST(the_transparent_index_is_kept)
{
    save_gif(3, 1, NO_LOOP_BLOCK, PATCHES({"0.2", .transparent = 7}));
    assert_info(build("{'format': 'indexed', 'sprites': {'a': {'image': 'a.gif'}}}"), "transparent",
                "7");
}

static const char *const after_disposal[] = {"4236", "4236", "4..6", "4116", "4116"};

TEST_EACH(a_patch_is_disposed_of_as_it_says, COUNT_OF(after_disposal))
{
    save_gif(4, 1, 0, PATCHES({.rows = "1116"}, {"23", .x = 1, .dispose = turn}, {.rows = "4."}));
    const Built *built = build(spec);
    assert_draws(built, 1, 0, "0,0 1236");
    assert_draws(built, 2, 0, text("0,0 %s", after_disposal[turn]));
}

TEST(the_bare_screen_is_clear_and_only_the_first_patch_can_widen_it)
{
    save_gif(2, 2, 0, PATCHES({"12", .x = 1, .y = 1}, {"345/678/9ab", .x = 2}, {"1", .x = 9}));
    const Built *built = build(spec);
    assert_draws(built, 0, 0, "1,1 12");
    assert_draws(built, 2, 0, "1,0 .3/16");
    assert_info(built, "sprites.0.frames.0.size", "[3, 2]");
}

TEST(an_index_that_one_patch_leaves_out_can_show_from_another)
{
    save_gif(3, 1, 0, PATCHES({"12.", .transparent = 3}, {"..3", .transparent = 1}));
    const Built *built = build(spec);
    assert_draws(built, 0, 0, "0,0 12");
    assert_draws(built, 1, 0, "0,0 123");
}

TEST(a_pixel_keeps_the_colour_of_its_own_palette)
{
    save_gif(2, 1, 0,
             PATCHES({.rows = "11"}, {"2", .first_colour = 20}, {"1", .first_colour = 40}));
    const Built *built = build(spec);
    assert_same_art(drawn_colours(built, 1, 2, 1),
                    (Art){2, 1, (int[]){usual_colour(22), usual_colour(1)}});
    assert_same_art(drawn_colours(built, 2, 2, 1),
                    (Art){2, 1, (int[]){usual_colour(41), usual_colour(1)}});
}

TEST(delays_and_loops_play_as_in_a_browser)
{
    static const int repeats[] = {0, NO_LOOP_BLOCK, 2, 65535}, steps[] = {3, 3, 9, 3};
    for (size_t i = 0; i < COUNT_OF(repeats); i++) {
        save_gif(1, 1, repeats[i],
                 PATCHES({"1", .delay = 0}, {"2", .delay = 1}, {"3", .delay = 2}));
        const Built *built = build(spec);
        assert_info(built, "sprites.0.animations.0.play", i == 1 || i == 2 ? "'once'" : "'loop'");
        ck_assert_int_eq(cJSON_GetArraySize(info_at(built, "sprites.0.animations.0.steps")),
                         steps[i]);
        assert_info(built, "sprites.0.animations.0.steps.0.ms", "100");
        assert_info(built, "sprites.0.animations.0.steps.1.ms", "100");
        assert_info(built, "sprites.0.animations.0.steps.2.ms", "20");
    }
}

TEST(the_animations_of_several_files_are_named_after_them)
{
    save_gif(1, 1, NO_LOOP_BLOCK, PATCHES({.rows = "1"}, {.rows = "2"}));
    save("b.gif", load("a.gif"));
    const Built *built = build("{'sprites': {'a': {'image': ['a.gif', 'b.gif']}}}");
    assert_info(built, "sprites.0.animations.1.name", "'b'");
    assert_info(built, "sprites.0.animations.1.play", "'once'");
}

TEST(faults_are_named)
{
    save_gif(2, 1, 0, PATCHES({.rows = "1g"}));
    assert_contains(refusal(spec), "pixel (1,0) of frame 0 has index 16, in a palette of 16");
    save_gif(1, 1, 0, PATCHES({.rows = "1"}, {"2", .delay = 7000}));
    assert_contains(refusal(spec), "frame 1 lasts 70000 ms");
    save_gif(20000, 1, 0, PATCHES({.rows = "1"}));
    assert_contains(refusal(spec), "20000x1 pixels is past the limit");
    /* The bad index would be met first, if any pixel were decoded. */
    save_gif(8192, 8192, 0,
             PATCHES({.rows = "g"}, {.rows = "1"}, {.rows = "1"}, {.rows = "1"}, {.rows = "1"}));
    assert_contains(refusal(spec), "5 frames of 8192x8192 are past the limit");
}

TEST(damage_is_survived)
{
    seed_random(1);
    save_gif(3, 2, 1,
             PATCHES({"12./345", .dispose = TO_PREVIOUS}, {"6/7", .x = 1, .first_colour = 9}));
    assert_cuts_are_refused("a.gif", spec);
    const Bytes whole = load("a.gif");
    int read = 0;
    for (int i = 0; i < 300; i++)
        read += is_read_or_refused("a.gif", damaged_copy(whole, 10));
    ck_assert(read > 0 && read < 300);
}

/* The spec's text: nothing in it is misread, and nothing is passed over in silence. */
#include "base/system.h"
#include "test.h"

#include <stdio.h>

static const struct {
    const char *spec, *error;
} faults[] = {
    {"{'sprites': {'a': {'image': 'a.png'}}} x", "spec.json"},
    {"{'sprites': {'a': {'image': 'a.png'},}}", "trailing comma"},
    {"{'sprites': {'a': {'image': 'a.png', 'image': 'a.png'}}}", "is repeated"},
    {"{'sprites': {'a': {'image': 'a.png'}, 'a': {'image': 'a.png'}}}", "used twice"},
    {"{'sprites': {'a b': {'image': 'a.png'}, 'A-B': {'image': 'a.png'}}}", "both be A_B"},
    {"{'sprites': {'a': {'Image': 'a.png'}}}", "unknown key \"Image\""},
    {"{'sprites': {'a': {'image': 'a.png\\u0000b'}}}", "backslash"},
    {"{'sprites': {'a': {'image': 'a.png\\ui_01.png'}}}", "backslash"},
    {"{'sprites': {'a': {'image': 'art\\tiles\\new.png'}}}", "backslash"},
    {"{'sprites': {'a': {'image': 'a.png', 'count': 1.5}}}", "not 1.5"},
    {"{'sprites': {'a': {'image': 'a.png', 'count': '1'}}}", "not \"1\""},
    {"{'sprites': {'a': {'image': 'a.png', 'count': true}}}", "not true"},
    {"{'sprites': {'a': {'image': 'a.png', 'count': 1e999}}}", "a whole number"},
    {"{'sprites': {'a': {'image': 'a.png', 'count': 4294967297}}}", "a whole number"},
    {"{'sprites': {'a': {'image': 'a.png', 'origin': [1, 2, 3]}}}", "not [1,2,3]"},
    {"{'sprites': {'a': {'image': 'a.png', 'target': 'vga'}}}", "top level"},
    {"{'sprites': {'a': {'image': []}}}", "sprites.a.image"},
    {"{'sprites': {'a': {'image': ''}}}", "expected a name"},
    {"{'sprites': {'a': {}}}", "no frames"},
    {"{'sprites': {}}", "named sprites"},
    {"[]", "an object"},
};

TEST(each_fault_is_named)
{
    save_art("a.png", art_of("1."));
    for (size_t i = 0; i < COUNT_OF(faults); i++)
        assert_contains(refusal(faults[i].spec), faults[i].error);
}

TEST(a_byte_order_mark_changes_nothing)
{
    save_art("a.png", art_of("1."));
    assert_draws(build(text("\xEF\xBB\xBF%s\r\n", one_sprite(""))), 0, 0, "0,0 1");
}

TEST(paths_are_relative_to_the_spec_with_either_slash)
{
    ck_assert(system_make_folder("game") && system_make_folder("game/art"));
    save_art("a.png", art_of("1."));
    const Bytes plain = build(one_sprite(""))->file;
    ck_assert_int_eq(rename("a.png", "game/art/a.png"), 0);
    save_text("game/game.json", "{\"sprites\": {\"a\": {\"image\": \"art\\\\a.png\"}}}");
    Sprc *sprc = new_sprc();
    ck_assert(sprc_compile(sprc, (const char *[]){"game/game.json"}, 1));
    ck_assert(write_outputs(sprc, "other.spr", NULL));
    ck_assert(same_bytes(load("other.spr"), plain));
}

TEST(an_option_beats_the_top_level_and_a_sprites_key_beats_both)
{
    save_art("a.png", art_of("1."));
    save_spec("{'image': 'a.png', 'origin': [1, 1], 'priority': 5, "
              "'sprites': {'a': {}, 'b': {'origin': [3, 3]}}}");
    const Built built = {.sprc = new_sprc()};
    ck_assert(sprc_set(built.sprc, "origin", "2,-2"));
    ck_assert(sprc_compile(built.sprc, (const char *[]){"spec.json"}, 1));
    assert_info(&built, "sprites.0.frames.0.origin", "[2, -2]");
    assert_info(&built, "sprites.1.frames.0.origin", "[3, 3]");
    assert_info(&built, "sprites.1.priority", "5");
}

TEST(a_colon_alone_does_not_make_a_drive)
{
    ck_assert_str_eq(path_beside(&test_arena, "game/s.json", "a:b.png"), "game/a:b.png");
    ck_assert_str_eq(path_beside(&test_arena, "game/s.json", "D:\\b.png"), "D:/b.png");
}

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
    {"{'sprites': {'a': {'image': 'a.png', 'mask-solid': 'dark'}}}", "without \"mask\""},
    {"{'sprites': {'a': {'image': 'a.png', 'advance': 3}}}", "without \"chars\""},
    {"{'sprites': {'a': {'image': 'a.png', 'chars': []}}}", "sprites.a.chars"},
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

/* The keys of the sprites "a" and "b", and a part of the error. */
static const char *const collisions[][3] = {
    {"'boxes': {'hit+': [0, 0, 1, 1]}", "'boxes': {'hit-': [0, 0, 1, 1]}", "both be HIT"},
    {"'points': {'p': [0, 0], 'p': [1, 1]}", "'cell': 1", "used twice"},
    {"'animations': {'w': {'frames': [{'frame': 0, 'event': 'шаг левой ногой вперёд'}]}}",
     "'animations': {'w': {'frames': 0, 'events': {'шаг левой ногой назад': 0}}}", "differ sooner"},
    {"'compose': [[{'sprite': 'c-d', 'name': 'arm+'}]]",
     "'compose': [[{'sprite': 'c-d', 'name': 'arm-'}]]", "both be ARM"},
    {"'compose': [[{'sprite': 'c+d'}]]", "'cell': 1", "there is no sprite \"c+d\""},
    {"'variants': {'v+': {}}", "'variants': {'v-': {}}, 'compose': [[{'sprite': 'a'}]]",
     "both be V"},
};

TEST_EACH(two_written_names_never_become_one, COUNT_OF(collisions))
{
    save_art("a.png", art_of("1."));
    assert_contains(refusal(text("{'image': 'a.png', 'sprites': {'a': {%s}, 'b': {%s}, 'c-d': {}}}",
                                 collisions[turn][0], collisions[turn][1])),
                    collisions[turn][2]);
}

static const char *with_part_at(const char *at)
{
    return text("{'image': 'a.png', 'sprites': {'v1.0': {'points': {'tip': [1, 0], 'arm.l': [2, 0],"
                " 'l': [3, 0], 'r+': [4, 0]}}, 'c': {'compose': [[{'sprite': 'v1.0'},"
                " {'sprite': 'v1_0', 'name': 'arm'}, {'sprite': 'v1.0', 'at': '%s'}]]}}}",
                at);
}

TEST(points_and_parts_can_have_dots_in_their_names)
{
    save_art("a.png", art_of("1."));
    assert_draws(build(with_part_at("v1.0.tip")), 1, 0, "0,0 11");
    assert_draws(build(with_part_at("arm.l")), 1, 0, "0,0 1.1");
    assert_draws(build(with_part_at("v1.0.arm.l")), 1, 0, "0,0 1.1");
    assert_draws(build(with_part_at("V1_0.L")), 1, 0, "0,0 1..1");
    assert_contains(refusal(with_part_at("r-")), "no earlier part has a point");
}

/* a shows the colours 1 and 2, of a sheet that has a 3 too. b shows 4. */
static const char *with_variants(const char *top, const char *own, const char *composite)
{
    save_art("a.png", art_of("12.3"));
    save_art("b.png", art_of("4."));
    return text(
        "{%s 'sprites': {'a': {%s 'image': 'a.png', 'rects': [[0, 0, 3, 1]]}, 'b': {'image':"
        " 'b.png'}, 'inner': {'compose': [[{'sprite': 'a'}]]}, 'c': {%s 'compose': "
        "[[{'sprite': 'inner'}]]}}}",
        top, own, composite);
}

static const char *variant_of(int index)
{
    return text("'variants': {'v': {'#%06x': 9}},", usual_colour(index));
}

TEST(a_variants_colour_must_show_in_a_sprite_that_it_applies_to)
{
    assert_draws(build(with_variants(variant_of(4), "", "")), 5, 0, "0,0 9");
    assert_draws(build(with_variants("", "", variant_of(2))), 4, 0, "0,0 19");
    assert_contains(refusal(with_variants(variant_of(3), "", "")), "these sprites has no such");
    assert_contains(refusal(with_variants("", "", variant_of(4))), "\"c\" has no such colour");
    assert_contains(refusal(with_variants("", variant_of(3), "")), "\"a\" has no such colour");
    assert_contains(refusal(with_variants("", "'variants': {'v': {'0': 9}},", "")), "index 0");
    assert_contains(refusal(with_variants("'transparent': 2,", variant_of(2), "")),
                    text("the closest is #%06x", usual_colour(1)));
}

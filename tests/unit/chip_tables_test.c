/* The sprite chips' tables at their limits, and the load that `info` and `preview` show. */
#include "tables/tables.h"
#include "test.h"
#include "write/preview/preview.h"

enum { WHITE_ENOUGH = 0xFCFCFC };

static void save_white(Art art)
{
    save_indexed("a.png", art, (const int[]){0x123456, WHITE_ENOUGH}, 2, 0);
}

/* Frames that are each one entry, and all unlike, however they are flipped. */
static void save_distinct(int count, int width, int height)
{
    const Art art = art_filled(width * count, height, 1);
    for (int frame = 0; frame < count; frame++)
        for (int bit = 0; bit < 10; bit++)
            if ((2 * frame + 1) >> bit & 1)
                *art_at(art, frame * width + 1 + bit % 5, 1 + bit / 5) = CLEAR;
    save_white(art);
}

/* The include, or else the errors. */
static const char *written(const char *keys)
{
    Sprc *sprc = build(one_sprite(text("'nearest': true, 'transparent': 0, %s", keys)))->sprc;
    return write_outputs(sprc, "p.inc", NULL) ? (const char *)load("p.inc").data
                                              : diagnostics(sprc);
}

TEST(a_metasprite_reaches_as_far_as_its_bytes)
{
    save_white(art_filled(8, 8, 1));
    assert_contains(written("'target': 'nes', 'origin': [127, 128]"),
                    "p_a_0:\n    .byte 129,128,0,0,128\n");
    assert_contains(written("'target': 'nes', 'origin': [-127, -127]"), "127,127,0,0,128\n");
    assert_contains(written("'target': 'nes', 'origin': [128, 0]"),
                    "frame 0 of \"a\" has an entry at (-128,0)");
    assert_contains(written("'target': 'nes', 'origin': [0, -128]"), "an entry at (0,128)");
}

TEST(the_way_out_of_reach_suits_the_figure)
{
    const Art art = art_filled(8, 264, CLEAR);
    *art_at(art, 0, 0) = *art_at(art, 0, 263) = 1;
    save_white(art);
    assert_contains(written("'target': 'nes', 'cut': 'grid', 'origin': [0, 128]"),
                    "cut it into smaller sprites");
    save_white(art_filled(8, 8, 1));
    assert_contains(written("'target': 'nes', 'mirror': 'x', 'axis': [100, 0]"), "any \"axis\"");
    assert_contains(written("'target': 'nes', 'mirror': 'x', 'axis': [4, 0]"), "p_a_0_x:");
}

/* The one view takes 5 bytes for its jump, and 30 for its routine or 16 for its test. */
TEST(nes_routines_keep_to_their_budget)
{
    save_white(art_filled(8, 8, 1));
    assert_contains(written("'target': 'nes', 'code-budget': 35"),
                    "p_jumps:\n    .byte 76\n    .word p_code0+1\n    .word p_a_0\n");
    const char *tested = written("'target': 'nes', 'code-budget': 34");
    assert_contains(tested, "p_jumps:\n    .byte 76\n    .word p_fits0+1\n    .word p_a_0\n");
    ck_assert_ptr_null(strstr(tested, "p_code"));
    assert_contains(written("'target': 'nes', 'code-budget': 21"), "p_fits0:");
    const char *without = written("'target': 'nes', 'code-budget': 20");
    assert_contains(without, "p_a_0:");
    ck_assert_ptr_null(strstr(without, "p_jumps"));
    ck_assert_ptr_null(strstr(without, "p_fits"));
}

static void assert_finds_any_wrong_byte(bool (*is_right)(Bytes, Bytes), Bytes code, Bytes view)
{
    ck_assert(is_right(code, view));
    for (size_t at = 0; at < code.size; at++) {
        uint8_t *spoiled = arena_copy(&test_arena, code.data, code.size);
        spoiled[at] ^= 1;
        ck_assert_msg(!is_right((Bytes){spoiled, code.size}, view), "byte %zu", at);
    }
}

TEST(the_check_finds_any_wrong_byte_of_a_nes_routine)
{
    static const uint8_t entries[] = {248, 240, 5, 1, 0, 248, 6, 64, 128};
    const Bytes view = {entries, sizeof entries};
    const ViewCompiler *compiler = target_named("nes")->layout->compiler;
    assert_finds_any_wrong_byte(compiler->is_right, compiler->compile(&test_arena, view), view);
    assert_finds_any_wrong_byte(compiler->is_right_test, compiler->compile_test(&test_arena, view),
                                view);
}

TEST(nes_tiles_end_with_their_table)
{
    save_distinct(200, 8, 8);
    assert_contains(written("'target': 'nes', 'cell': 8, 'first-tile': 56"), "0,0,255,0,128\n");
    assert_contains(written("'target': 'nes', 'cell': 8, 'first-tile': 57"),
                    "200 tiles from tile 57 on");
    assert_contains(written("'target': 'nes', 'cell': 8, 'first-tile': 99"),
                    "lower \"first-tile\" to 56");
}

TEST(tall_entries_go_on_into_the_second_table)
{
    static const char keys[] = "'target': 'nes', 'cell': [8, 16], 'entry-height': 16";
    save_distinct(256, 8, 16);
    assert_contains(written(keys), "p_a_128:\n    .byte 0,0,1,0,128\n");
    assert_contains(written(text("%s, 'first-tile': 2", keys)), "reach only 512");
    assert_contains(written(text("%s, 'first-tile': 3", keys)), "starts at an even tile");
}

TEST(c64_blocks_end_with_the_bank)
{
    save_distinct(257, 24, 21);
    assert_contains(written("'target': 'c64', 'cell': [24, 21], 'count': 256"),
                    "P_BLOCK_COUNT = 256\n");
    assert_contains(written("'target': 'c64', 'cell': [24, 21]"), "take 257 blocks");
}

TEST(info_and_preview_show_the_load_on_each_line)
{
    const Art art = art_filled(16, 16, 1);
    for (int i = 0; i < 64; i++)
        *art_at(art, i % 8, i / 8) = CLEAR;
    save_white(art);
    const Bank *bank = build(one_sprite("'target': 'nes'"))->bank;
    assert_contains(render_info_table(new_work(), bank), " 3        1    2 of 8      0  1x8 2x8\n");
    const Overlays overlays = frame_overlays(&test_arena, bank, 0, 0);
    int areas[OVERLAY_KINDS] = {0};
    for (size_t i = 0; i < overlays.count; i++)
        areas[overlays.items[i].kind] += overlays.items[i].rect.w * overlays.items[i].rect.h;
    ck_assert_int_eq(areas[OVERLAY_ENTRY], 192);
    ck_assert_int_eq(areas[OVERLAY_LOAD], 48);
}

/* The last byte of the first entry: the flags of all, and 8 times the number of the highest. */
TEST(a_c64_view_starts_with_its_summary)
{
    save_white(art_filled(24, 21, 1));
    assert_contains(written("'target': 'c64'"), "p_a_0:\n    .byte 1,0,0,0,0,0,1,0,0\n");
    save_white(art_filled(48, 42, 1));
    assert_contains(written("'target': 'c64'"), "p_a_0:\n    .byte 1,0,0,0,0,0,1,6,6\n");
}

/* In a game, a mismatch is an error and draws nothing. It is never a wrong picture. */
#include "test.h"

enum { PITCH = 320, ROWS = 8 };

static SprBank *opened(const Built *built)
{
    SprBank *bank = NEW(SprBank, 1);
    *bank = (SprBank)SPR_ANY_VGA_BANK;
    ck_assert_int_eq(spr_open_blob(bank, built->file.data, built->file.size), SPR_OK);
    return bank;
}

static void assert_draw_gives(int expected, const SprBank *bank, unsigned frame, unsigned flip,
                              int x, int pitch)
{
    static const uint8_t untouched[PITCH * ROWS];
    uint8_t pixels[PITCH * ROWS] = {0};
    HostSurface host = {0};
    spr_surface(&host.surface, pixels, 16, ROWS, pitch);
    ck_assert_int_eq(spr_draw(&host.surface, bank, frame, x, 2, flip), expected);
    ck_assert((memcmp(pixels, untouched, sizeof pixels) == 0) == (expected != SPR_OK));
}

/* Opens a bank as a game would that was compiled with the header of another. */
static int open_with_header(const Built *header, const Built *blob)
{
    SprBank bank = SPR_ANY_VGA_BANK;
    bank.layout_id = header->bank->layout_id;
    const int result = spr_open_blob(&bank, blob->file.data, blob->file.size);
    assert_draw_gives(result == SPR_OK ? SPR_OK : SPR_NOT_OPEN, &bank, 0, 0, 2, PITCH);
    return result;
}

TEST(a_header_is_stale_once_a_name_or_number_in_it_changes)
{
    static const char *const sprites[] = {
        "'a': {}, 'b': {}",
        "'b': {}, 'a': {}",
        "'a': {}, 'c': {}",
        "'a': {}",
        "'a': {'cell': 1}, 'b': {}",
        "'a': {}, 'b': {'cell': 1}",
        "'a': {'rects': [[0, 0, 1, 1]]}, 'b': {}",
        "'a': {}, 'b': {'animations': {'x': {'frames': 0}, 'y': {'frames': 0}}}",
        "'a': {}, 'b': {'animations': {'y': {'frames': 0}, 'x': {'frames': 0}}}",
        "'a': {'animations': {'y': {'frames': 0}, 'x': {'frames': 0}}}, 'b': {}"};
    save_art("a.png", art_of("1."));
    const Built *builds[COUNT_OF(sprites)];
    for (size_t i = 0; i < COUNT_OF(sprites); i++) {
        builds[i] = build(text("{'image': 'a.png', 'sprites': {%s}}", sprites[i]));
        for (size_t other = 0; other <= i; other++)
            ck_assert_int_eq(open_with_header(builds[other], builds[i]),
                             other == i ? SPR_OK : SPR_STALE_HEADER);
    }
}

TEST(a_format_that_the_game_did_not_link_is_refused)
{
    save_art("a.png", art_of("1.1"));
    const Bytes file = build(one_sprite("'format': 'mask'"))->file;
    SprBank bank = {0, {&spr_vga_spans}, SPR_UNOPENED};
    ck_assert_int_eq(spr_open_blob(&bank, file.data, file.size), SPR_NO_FORMAT);
}

TEST(another_banks_palette_is_refused_unless_the_game_opts_out)
{
    save_art("a.png", art_of("1."));
    const SprBank *first = opened(build(one_sprite("")));
    save_art("a.png", art_of("2.3"));
    const SprBank *same_palette = opened(build(one_sprite("")));
    save_indexed("a.png", art_of("1."), (int[]){0, 0xFF8307}, 2, 0);
    const SprBank *other = opened(build(one_sprite("")));

    ck_assert_int_eq(spr_set_palette(first), SPR_OK);
    assert_draw_gives(SPR_OK, same_palette, 0, 0, 2, PITCH);
    assert_draw_gives(SPR_WRONG_PALETTE, other, 0, 0, 2, PITCH);
    ck_assert_int_eq(spr_set_palette(other), SPR_OK);
    ck_assert(same_bytes((Bytes){spr_vga_dac + 3, 3}, BYTES(63, 32, 1)));
    assert_draw_gives(SPR_WRONG_PALETTE, first, 0, 0, 2, PITCH);
    spr_palette_id = 0;
    assert_draw_gives(SPR_OK, first, 0, 0, 2, PITCH);
}

TEST(only_stored_frames_and_flips_draw)
{
    save_art("a.png", art_of("12."));
    const SprBank *bank = opened(build("{'image': 'a.png', 'sprites': "
                                       "{'a': {}, 'x': {'mirror': 'x'}, 'y': {'mirror': 'y'}}}"));
    for (unsigned frame = 0; frame < 3; frame++)
        for (unsigned flip = 0; flip < 6; flip++)
            assert_draw_gives(!flip || flip == frame ? SPR_OK : SPR_NO_FLIP, bank, frame, flip, 2,
                              PITCH);
    assert_draw_gives(SPR_NO_FRAME, bank, 3, 0, 2, PITCH);
    assert_draw_gives(SPR_NO_FRAME, bank, ~0U, 0, 2, PITCH);
}

TEST_EACH(without_clip_a_partly_visible_frame_is_refused, FORMAT_COUNT)
{
    save_art("a.png", art_of("1.2"));
    const Built *built =
        build(text("{'image': 'a.png', 'sprites': {'a': {'format': '%s', 'clip': false}, 'b': {}, "
                   "'both': {'compose': [[{'sprite': 'b'}, {'sprite': 'a', 'at': [4, 0]}]]}}}",
                   format_names[turn]));
    const SprBank *bank = &built->bank->opened;
    assert_draw_gives(SPR_OK, bank, 0, 0, 0, PITCH);
    assert_draw_gives(SPR_OK, bank, 0, 0, 13, PITCH);
    assert_draw_gives(SPR_NO_CLIP, bank, 0, 0, -1, PITCH);
    assert_draw_gives(SPR_NO_CLIP, bank, 0, 0, 14, PITCH);
    assert_draw_gives(SPR_OK, bank, 2, 0, -1, PITCH);
    assert_draw_gives(SPR_NO_CLIP, bank, 2, 0, 10, PITCH);
}

TEST(code_for_another_pitch_or_cpu_needs_its_fallback)
{
    save_art("a.png", art_of("1./.2"));
    const Built *built = build(one_sprite("'format': 'code', 'pitch': 128, 'clip': false"));
    assert_draws(built, 0, 0, "0,0 1./.2");
    assert_draw_gives(SPR_OK, &built->bank->opened, 0, 0, 2, 128);
    assert_draw_gives(SPR_WRONG_PITCH, &built->bank->opened, 0, 0, 2, PITCH);
    assert_draw_gives(SPR_WRONG_CODE, opened(built), 0, 0, 2, 128);
    built = build(one_sprite("'format': 'code', 'pitch': 128"));
    assert_draw_gives(SPR_OK, &built->bank->opened, 0, 0, 2, PITCH);
    assert_draw_gives(SPR_OK, opened(built), 0, 0, 2, 128);
}

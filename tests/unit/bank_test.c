/* How payloads are stored: their fixed layouts, bands, sharing, and the same bytes every time. */
#include "test.h"

static Bytes first_payload(const Built *built)
{
    const cJSON *phase = info_at(built, "sprites.0.frames.0.phases.0");
    return (Bytes){built->file.data + cJSON_GetObjectItem(phase, "offset")->valueint,
                   (size_t)cJSON_GetObjectItem(phase, "bytes")->valueint};
}

TEST(indexed_is_the_rows_of_the_box_and_nothing_else)
{
    save_art("a.png", art_of("..../.1.2/.345"));
    ck_assert(same_bytes(first_payload(build(one_sprite("'format': 'indexed'"))),
                         BYTES(1, 0, 2, 3, 4, 5)));
}

TEST(a_mask_has_no_image_bits_where_it_keeps)
{
    save_indexed("a.png", art_of("1.0"), (int[]){1, 2, 3}, 3, 2);
    ck_assert(same_bytes(first_payload(build(one_sprite("'format': 'mask'"))),
                         BYTES(0, 0xFF, 0, 1, 0, 0)));
}

TEST_EACH(a_large_frame_is_cut_into_bands, FORMAT_COUNT)
{
    seed_random(turn);
    const Art art = art_random(310, 230, 40);
    save_art("a.png", art);
    const Built *built = build(one_sprite(text("'format': '%s'", format_names[turn])));
    ck_assert_uint_gt(bank_view(built->bank, 0, 0).piece_count, 1);
    for (uint32_t slot = 0; slot < built->bank->slot_count; slot++)
        ck_assert_uint_lt(bank_block(built->bank, slot).size, 32768);
    assert_same_art(drawn(built, 0, 0, (Rect){0, 0, art.width, art.height}), art);
}

TEST_EACH(a_frame_can_be_wider_than_the_screen_or_taller_than_a_segment, FORMAT_COUNT * 2)
{
    seed_random(turn);
    const Art art = turn % 2 ? art_random(2, 900, 300) : art_random(1500, 2, 700);
    save_art("a.png", art);
    const Built *built = build(one_sprite(text("'format': '%s'", format_names[turn / 2])));
    assert_same_art(drawn(built, 0, 0, (Rect){0, 0, art.width, art.height}), art);
}

TEST_EACH(equal_payloads_are_stored_once, FORMAT_COUNT)
{
    /* The same symmetrical figure, at two places in its cell, and another. */
    save_art("a.png", art_of("121.....131./3.3..1213.3./.....3.3...."));
    const Built *built = build(
        one_sprite(text("'format': '%s', 'cell': [4, 3], 'mirror': 'x'", format_names[turn])));
    const uint8_t *stored[6];
    for (unsigned i = 0; i < COUNT_OF(stored); i++) {
        const View view = bank_view(built->bank, i / 2, i % 2);
        stored[i] = bank_block(built->bank, bank_piece(built->bank, &view, 0).first_slot).data;
        ck_assert_ptr_eq(stored[i], stored[i < 4 ? 0 : 4]);
    }
    ck_assert_ptr_ne(stored[0], stored[4]);
    assert_draws(built, 1, SPR_FLIP_X, "0,1 121/3.3");
}

TEST(tables_and_names_can_fill_many_pages)
{
    enum { SPRITES = 1100 };
    save_art("a.png", art_of("12."));
    Buffer spec = {.arena = &test_arena};
    for (int s = 0; s < SPRITES; s++)
        buffer_printf(&spec, "%s'a_longer_name_%d': {'origin': [%d, 0]}", s ? "," : "", s, s % 40);
    const Built *built = build(text("{'image': 'a.png', 'sprites': {%s}}", buffer_string(&spec)));
    SprSprite sprite;
    for (int s = 0; s < SPRITES; s += 73) {
        ck_assert(!spr_find_sprite(&built->bank->opened, text("a_longer_name_%d", s), &sprite));
        ck_assert_uint_eq(sprite.first_frame, (unsigned)s);
        assert_draws(built, sprite.first_frame, 0, text("%d,0 12", -(s % 40)));
    }
    ck_assert_int_eq(spr_find_sprite(&built->bank->opened, "a_longer_name_", &sprite),
                     SPR_NO_FRAME);
}

static Sprc *compile_with(int threads, bool succeeds)
{
    Sprc *sprc = new_sprc();
    sprc_set_threads(sprc, threads);
    ck_assert(sprc_compile(sprc, (const char *[]){"spec.json"}, 1) == succeeds);
    return sprc;
}

TEST(any_number_of_threads_gives_the_same_bytes)
{
    seed_random(1);
    const char *sprites = "";
    for (int f = 0; f < FORMAT_COUNT; f++) {
        save_art(text("%d.png", f), art_random(64, 48, 9));
        sprites = text("%s%s's%d': {'image': '%d.png', 'format': '%s'}", sprites, f ? "," : "", f,
                       f, format_names[f]);
    }
    save_spec(text("{'cell': 8, 'mirror': 'x', 'sprites': {%s}}", sprites));
    ck_assert(write_outputs(compile_with(1, true), "a.spr", "a.c"));
    const Bytes blob = load("a.spr"), source = load("a.c");
    for (int threads = 2; threads < 20; threads *= 3) {
        ck_assert(write_outputs(compile_with(threads, true), "a.spr", "a.c"));
        ck_assert(same_bytes(load("a.spr"), blob) && same_bytes(load("a.c"), source));
    }
}

TEST(any_number_of_threads_gives_the_same_errors)
{
    const char *files = "'last.png'";
    for (int i = 0; i < SPRC_MAX_DIAGNOSTICS + 30; i++)
        files = text("'%d.png', %s", i, files);
    save_spec(text("{'sprites': {'a': {'image': [%s]}}}", files));
    const Sprc *alone = compile_with(1, false);
    ck_assert_uint_eq(sprc_diagnostic_count(alone), SPRC_MAX_DIAGNOSTICS);
    ck_assert(sprc_has_more_diagnostics(alone));
    for (int threads = 2; threads < 20; threads *= 3)
        ck_assert(strcmp(diagnostics(compile_with(threads, false)), diagnostics(alone)) == 0);
}

/* Memory follows the pixels that are drawn, and the shortcuts that allow it hide no damage. */
#define _DEFAULT_SOURCE // NOLINT: for setrlimit
#include "cpu/x86_emit.h"
#include "cpu/x86_run.h"
#include "test.h"

#include <sys/resource.h>

/* Each test is a process of its own. ASan needs terabytes of addresses, so it gets no limit. */
static void limit_memory(rlim_t megabytes)
{
#ifdef __SANITIZE_ADDRESS__
    (void)megabytes;
#else
    ck_assert_int_eq(setrlimit(RLIMIT_AS, &(struct rlimit){megabytes << 20, megabytes << 20}), 0);
#endif
}

/* On one thread, since each further one takes addresses for a heap of its own. */
static Sprc *lone_sprc(void)
{
    Sprc *sprc = new_sprc();
    sprc_set_threads(sprc, 1);
    return sprc;
}

static const char *const inputs[] = {"spec.json"};

static void assert_all_work_within(rlim_t megabytes, const char *spec)
{
    save_spec(spec);
    limit_memory(megabytes);
    Sprc *sprc = lone_sprc();
    const bool done = sprc_compile(sprc, inputs, 1) && sprc_check(sprc, inputs, 1) &&
                      sprc_info(sprc, false) && sprc_info(sprc, true);
    ck_assert_msg(done, "%s", diagnostics(sprc));
}

static const char *const kinds[] = {"'target': 'vga'",
                                    "'target': 'vga', 'format': 'code'",
                                    "'target': 'modex'",
                                    "'target': 'modex', 'format': 'mask'",
                                    "'target': 'modex', 'format': 'xor'",
                                    "'target': 'modex', 'format': 'code', 'cpu': '386'",
                                    "'target': 'cga'",
                                    "'target': 'ega', 'phases': 2",
                                    "'target': 'spectrum', 'format': 'code'",
                                    "'target': 'bbc'",
                                    "'target': 'amiga'",
                                    "'target': 'amiga', 'format': 'hardware'",
                                    "'target': 'c64'",
                                    "'target': 'nes'"};

static void save_white(const char *path, Art art)
{
    save_indexed(path, art, (int[]){0, 0xFFFFFF}, 2, 0);
}

TEST_EACH(parts_that_lie_far_apart_take_little_memory, COUNT_OF(kinds))
{
    save_white("a.png", art_of("1."));
    assert_all_work_within(
        48, text("{%s, 'mirror': 'xy', 'sprites': {'a': {'image': 'a.png'}, 'pair': {'compose': [["
                 "{'sprite': 'a', 'at': [-4001, -4000]}, {'sprite': 'a', 'at': [4000, 4000]}]]},"
                 "'outer': {'compose': [[{'sprite': 'pair', 'flip': 'x'}, {'sprite': 'a'}]]}}}",
                 kinds[turn]));
}

TEST_EACH(a_tiny_figure_in_a_huge_frame_takes_little_memory, COUNT_OF(kinds))
{
    save_white("a.png", art_of("1./11"));
    save_text("atlas.json", "{\"meta\": {\"image\": \"a.png\"}, \"frames\": [{\"filename\": \"f\","
                            "\"frame\": {\"x\": 0, \"y\": 0, \"w\": 2, \"h\": 2},"
                            "\"spriteSourceSize\": {\"x\": 5000, \"y\": 10, \"w\": 2, \"h\": 2},"
                            "\"sourceSize\": {\"w\": 8000, \"h\": 8000}, \"trimmed\": true}]}");
    assert_all_work_within(
        48, text("{%s, 'mirror': 'xy', 'sprites': {'a': {'image': 'atlas.json'}}}", kinds[turn]));
}

TEST(parts_that_touch_around_an_empty_box_take_little_memory)
{
    save_white("across.png", art_filled(8000, 1, 1));
    save_white("down.png", art_filled(1, 8000, 1));
    assert_all_work_within(48, "{'target': 'modex', 'transparent': 0, 'sprites': {"
                               "'across': {'image': 'across.png'}, 'down': {'image': 'down.png'},"
                               "'c': {'compose': [[{'sprite': 'across'}, {'sprite': 'down'}]]}}}");
}

TEST(a_large_pitch_takes_little_memory)
{
    const Art art = art_filled(2, 4000, CLEAR);
    *art_at(art, 0, 0) = *art_at(art, 1, 3999) = 1;
    save_white("a.png", art);
    assert_all_work_within(48, one_sprite("'target': 'modex', 'format': 'code', 'pitch': 16384"));
}

TEST(equal_frames_are_held_once)
{
    save_white("a.png", art_filled(64, 64, 1));
    Buffer rects = {.arena = &test_arena};
    for (int i = 0; i < 1000; i++)
        buffer_printf(&rects, "%s[0, 0, 64, 64]", i ? "," : "");
    assert_all_work_within(48, text("{'target': 'ega', 'mirror': 'xy', 'transparent': 0, 'sprites':"
                                    "{'a': {'image': 'a.png', 'rects': [%s]}}}",
                                    buffer_string(&rects)));
}

/* 29 MB of payloads, all different. */
TEST(payloads_are_not_held_twice)
{
    save_art("a.png", art_random(160, 160, 3));
    Buffer rects = {.arena = &test_arena};
    for (int i = 0; i < 60 * 55; i++)
        buffer_printf(&rects, "%s[%d, %d, 32, 32]", i ? "," : "", i % 60, i / 60);
    save_spec(text("{'target': 'modex', 'format': 'mask', 'erase': false, 'sprites':"
                   "{'a': {'image': 'a.png', 'rects': [%s]}}}",
                   buffer_string(&rects)));
    limit_memory(60);
    Sprc *sprc = lone_sprc();
    ck_assert_msg(sprc_compile(sprc, inputs, 1), "%s", diagnostics(sprc));
}

TEST_EACH(the_widest_frame_builds, 3)
{
    const Art art = art_filled(16382, 1, CLEAR);
    *art_at(art, 0, 0) = *art_at(art, 16381, 0) = 1;
    save_white("a.png", art);
    const char *const names[] = {"vga", "modex", "ega"};
    const Built *built =
        build(one_sprite(text("'target': '%s', 'origin': [8191, 0]", names[turn])));
    ck_assert_int_eq(bank_view(built->bank, 0, 0).box.w, 16382);
}

/* What `sprc check` says once a field of the bank has this value. */
static const char *verdict_with(const Built *built, const uint8_t *field, int64_t value)
{
    uint8_t *file = arena_copy(&test_arena, built->file.data, built->file.size);
    store_u16(file + (field - built->file.data), value);
    save("damaged.spr", resealed(file, built->file.size));
    Sprc *sprc = new_sprc();
    ck_assert_msg(sprc_open(sprc, "damaged.spr"), "%s", diagnostics(sprc));
    ck_assert(!sprc_check(sprc, inputs, 1));
    return diagnostics(sprc);
}

static const uint8_t *piece_record(const Built *built, uint32_t frame, uint32_t piece)
{
    const View view = bank_view(built->bank, frame, 0);
    return spr_record(&built->bank->opened, SPR_TABLE_VIEWS,
                      (uint32_t)SPR_U32(view.record + SPR_VIEW_FIRST) + piece);
}

TEST(damage_to_one_part_of_a_sparse_composite_is_found)
{
    save_art("a.png", art_of("1.2."));
    const Built *built =
        build("{'sprites': {'a': {'image': 'a.png', 'cell': [2, 1]}, 'c': {'compose': [["
              "{'sprite': 'a'}, {'sprite': 'a', 'at': [300, 300]},"
              "{'sprite': 'a', 'at': [900, 1300]}]]}}}");
    const uint8_t *middle = piece_record(built, 2, 1);
    assert_contains(verdict_with(built, middle + SPR_VIEW_LEFT, 100),
                    "frame 0, pixel (100,300): the bank draws index 1");
    const View other = bank_view(built->bank, 1, 0);
    assert_contains(
        verdict_with(built, middle + SPR_VIEW_FIRST, bank_piece(built->bank, &other, 0).first_slot),
        "frame 0, pixel (300,300): the bank draws index 2");

    /* In a row that no part is near, an empty run gets a pixel and the next skips one less. */
    const Bytes shape = bank_shape(built->bank, 2, 0, 0);
    const uint8_t *length = shape.data + (shape.size / 4 * 3 | 1);
    while (*length != SPR_SHAPE_LAST)
        length += 2;
    assert_contains(verdict_with(built, length, (length[1] - 1) << 8 | SPR_SHAPE_LAST | 1),
                    "can't erase it: its shape is not what it covers");
}

TEST(damage_to_a_frame_that_repeats_another_is_found)
{
    save_art("a.png", art_of("1.1.2."));
    const Built *built = build(one_sprite("'cell': [2, 1]"));
    const View repeat = bank_view(built->bank, 1, 0), other = bank_view(built->bank, 2, 0);
    assert_contains(verdict_with(built, repeat.record + SPR_VIEW_FIRST,
                                 bank_piece(built->bank, &other, 0).first_slot),
                    "frame 1, pixel (2,0): the bank draws index 2");
    assert_contains(verdict_with(built, repeat.record + SPR_VIEW_TOP, 5), "frame 1, pixel (2,0)");
}

TEST(equal_frames_keep_their_own_sprites_keys)
{
    save_art("a.png", art_of(".12"));
    const Built *built = build("{'image': 'a.png', 'sprites': {'a': {}, 'b': {'format': 'mask'},"
                               "'c': {'trim': false}, 'd': {'mirror': 'x'}, 'e': {'erase': false},"
                               "'f': {'origin': [1, 0]}}}");
    assert_info(built, "sprites.1.frames.0.phases.0.format", "'mask'");
    assert_info(built, "sprites.2.frames.0.trim", "[0, 0, 3, 1]");
    assert_draws(built, 3, SPR_FLIP_X, "0,0 21");
    ck_assert_uint_eq(bank_shape(built->bank, 4, 0, 0).size, 0);
    assert_draws(built, 5, 0, "0,0 12");
}

/* A box of 2x2 at a pitch of 320, on a surface whose pitch is 3. */
static const char *store_at(uint16_t address, uint8_t *surface)
{
    Buffer code = {.arena = &test_arena};
    const X86Emitter x86 = {&code, X86_8086};
    x86_mov_imm(x86, 2, X86_AX, 7);
    x86_arithmetic_imm(x86, X86_ADD, X86_DI, address);
    x86_sized_op(x86, X86_OP_STOS, 1);
    x86_op(x86, X86_OP_RETF);
    return x86_run(
        &(X86Call){.code = buffer_bytes(&code), .box = surface, .reach = 322, .rows = {320, 3, 2}},
        NULL);
}

TEST(code_that_stores_beside_its_box_is_at_fault)
{
    uint8_t surface[6] = {0};
    ck_assert_pstr_eq(store_at(321, surface), NULL);
    for (uint16_t address = 2; address < 320; address++)
        assert_contains(store_at(address, surface), "outside its box");
    ck_assert(same_bytes((Bytes){surface, sizeof surface}, BYTES(0, 0, 0, 0, 7, 0)));
}

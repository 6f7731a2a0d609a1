/* 32-bit routines under libx86emu, and the check's interpreter against it. */
#include "codegen/x86_format.h"
#include "greedy.h"
#include "machine.h"
#include "machines/modex/modex.h"
#include "machines/vga/vga.h"
#include "support.h"

#include <string.h>

enum { SEEDS = 400, CASE_REACH = 16 };

/* What the generator is handed. */
static const X86CostModel *model = &i386_costs;

static uint8_t *new_box(const X86Call *call)
{
    const size_t size = call->reach * (call->planar ? PLANE_COUNT : 1);
    uint8_t *box = ARENA_NEW(&test_arena, uint8_t, size);
    for (size_t i = 0; i < size; i++)
        box[i] = (uint8_t)(i * 7 + 3);
    return box;
}

static void expect_box(const X86Call *call, const uint8_t *wanted)
{
    ck_assert(memcmp(call->box, wanted, call->reach * (call->planar ? PLANE_COUNT : 1)) == 0);
}

/* Whatever the interpreter passes must do the same in the emulator. */
static const char *run_both(X86Call *call, X86Tally *tally)
{
    call->plane_bytes = call->reach;
    const uint8_t *interpreted = call->box = new_box(call);
    const char *fault = x86_run(call, tally);
    if (fault)
        return fault;
    call->box = new_box(call);
    const X86Tally real = emulate_flat(call);
    expect_box(call, interpreted);
    ck_assert_uint_eq(tally->stores, real.stores);
    ck_assert_uint_eq(tally->misaligned, real.misaligned);
    ck_assert_uint_eq(tally->port_writes, real.port_writes);
    return NULL;
}

static X86Call compile_call(const Encoding *encoding, bool planar, int32_t alignment)
{
    Buffer code = {.arena = &test_arena};
    Format format = planar ? modex_code32 : vga_code32;
    format.context = &(X86Format){model, X86_DRAWS_32, planar};
    format_encode(&format, *encoding, &code);
    const Rect box = encoding->picture.box;
    const int32_t reach =
        (box.h - 1) * encoding->pitch + (planar ? (alignment + box.w + 3) / 4 : box.w);
    return (X86Call){.contract = X86_DRAWS_32,
                     .code = buffer_bytes(&code),
                     .timing = model->timing,
                     .reach = (size_t)reach,
                     .planar = planar,
                     .alignment = (unsigned)alignment};
}

/* Compiles and draws the picture, and holds the routine to the bar. */
static Work386 draw(Picture picture, bool planar, int32_t phases, int32_t alignment, int32_t pitch)
{
    const Encoding encoding = {.picture = picture,
                               .phase = alignment % phases,
                               .phases = phases,
                               .pitch = pitch,
                               .scratch = &test_arena};
    X86Call call = compile_call(&encoding, planar, alignment);
    X86Tally tally;
    const char *fault = run_both(&call, &tally);
    ck_assert_msg(!fault, "%s", fault);

    uint8_t *wanted = new_box(&call);
    for (int32_t y = 0; y < picture.box.h; y++) {
        for (int32_t x = 0; x < picture.box.w; x++) {
            const size_t column = (size_t)x + (size_t)alignment;
            const size_t at = planar ? column % 4 * call.reach + column / 4 : (size_t)x;
            if (picture_row(&picture, y)[x] != PIXEL_CLEAR)
                wanted[(size_t)y * (size_t)pitch + at] = (uint8_t)picture_row(&picture, y)[x];
        }
    }
    expect_box(&call, wanted);

    const Work386 bar = greedy_work(&encoding, planar, alignment);
    ck_assert_uint_le(tally.stores, bar.stores);
    ck_assert_uint_le(tally.stores + tally.port_writes, bar.stores + bar.port_writes);
    /* Greedy code can be the shortest for a few stores, or where all its offsets are short. */
    ck_assert_msg(call.code.size + (bar.stores > 32 && call.reach > 256) <= bar.bytes,
                  "%d x %d at pitch %d: %zu bytes, and greedy code has %u", picture.box.w,
                  picture.box.h, pitch, call.code.size, bar.bytes);
    return (Work386){tally.stores, tally.misaligned, tally.port_writes, (uint32_t)call.code.size,
                     tally.cycles};
}

TEST_EACH(seeded_pictures_draw_exactly_and_beat_greedy_code, 4)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        random_seed(seed);
        const bool planar = turn % 2, wide = seed % 16 == 0;
        const int32_t width = 1 + random_below(wide ? 600 : seed % 3 ? 40 : 6);
        const Picture picture =
            random_picture((Art)(seed % ART_KINDS), width, 1 + random_below(wide ? 4 : 24));
        const int32_t least = planar ? (width + 6) / 4 : width;
        const int32_t usual = random_below(2) ? planar ? 80 : 320 : random_below(700);
        draw(picture, planar, turn < 2 ? 1 : 4, random_below(4), max32(usual, least));
        arena_clear(&test_arena);
    }
}

static Picture flat(int32_t width, int32_t height)
{
    Pixel *pixels;
    return filled(width, height, 9, &pixels);
}

TEST(an_odd_tail_is_an_overlapping_dword)
{
    ck_assert_uint_eq(draw(flat(7, 10), false, 1, 0, 320).stores, 20);
}

TEST_EACH(each_phase_is_aligned, 4)
{
    /* Thirteen pixels touch four dwords wherever they lie; only an end of three straddles two. */
    const Work386 work = draw(flat(13, 10), false, 4, turn, 320);
    ck_assert_uint_eq(work.stores, 40);
    ck_assert_uint_eq(work.misaligned, turn == 1 || turn == 2 ? 10 : 0);
}

TEST(one_store_paints_sixteen_pixels_in_mode_x)
{
    const Work386 work = draw(flat(32, 8), true, 4, 0, 80);
    ck_assert_uint_eq(work.stores, 16);
    ck_assert_uint_eq(work.port_writes, 1);
}

TEST(long_runs_repeat)
{
    ck_assert_uint_lt(draw(flat(2400, 1), false, 1, 0, 2400).bytes, 40);
}

TEST(cycles_follow_the_model)
{
    /* A MOV, a RET, two dwords of code, and the second half of the store. */
    ck_assert_uint_eq(draw(flat(4, 1), false, 1, 1, 320).cycles, 2 + 10 + 2 * 2 + 2);
}

TEST_EACH(another_cpu_gets_code_that_suits_it, 2)
{
    X86Timing slow_strings = i386_timing;
    slow_strings.of[X86_STOS] = slow_strings.of[X86_MOVS] = (X86Cycles){.plain = 24, .extra = 24};
    const Picture picture = flat(8000, 1);
    const Encoding encoding = {
        .picture = picture, .phases = 1, .pitch = 8000, .scratch = &test_arena};
    X86Call usual = compile_call(&encoding, turn, 0);
    X86Tally tally;
    usual.timing = &slow_strings;
    model = &(X86CostModel){&slow_strings, X86_FLAT, .masks = i386_costs.masks,
                            .code32 = i386_costs.code32};
    ck_assert_pstr_eq(x86_run(&usual, &tally), NULL);
    ck_assert_uint_lt(draw(picture, turn, 1, 0, 8000).cycles, tally.cycles);
    model = &i386_costs;
}

TEST(contract_cases_get_their_verdicts)
{
    const Bytes cases = read_cases(CASES "contract.bin");
    size_t number = 1;
    for (const uint8_t *at = cases.data; at < cases.data + cases.size; number++) {
        const char *wanted = (const char *)at + 1;
        const uint8_t *size = at + strlen(wanted) + 2;
        X86Call call = {
            X86_DRAWS_32, {size + 1, *size}, .reach = CASE_REACH, .planar = *at, .alignment = 3};
        const char *fault = run_both(&call, &(X86Tally){0});
        ck_assert_msg(fault ? *wanted && strstr(fault, wanted) : !*wanted,
                      "case %zu: got \"%s\", not \"%s\"", number, fault ? fault : "", wanted);
        at = size + 1 + *size;
    }
}

TEST(damaged_code_is_refused_or_runs_as_in_the_emulator)
{
    int refused = 0;
    for (int seed = 0; seed < SEEDS * 5; seed++) {
        random_seed(seed);
        const Encoding encoding = {.picture = random_picture((Art)(seed % ART_KINDS), 18, 4),
                                   .phases = seed % 4 < 2 ? 1 : 4,
                                   .pitch = 160,
                                   .scratch = &test_arena};
        X86Call call = compile_call(&encoding, seed % 2, 0);
        uint8_t *code = arena_copy(&test_arena, call.code.data, call.code.size);
        const int32_t at = random_below((int32_t)call.code.size);
        code[at] = (uint8_t)random_below(256);
        call.code.data = code;
        refused += run_both(&call, &(X86Tally){0}) != NULL;
        arena_clear(&test_arena);
    }
    ck_assert(refused > SEEDS && refused < SEEDS * 4);
}

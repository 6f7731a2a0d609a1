/* What the compiler emits must draw its picture, in an emulator that owes it nothing. */
#include "support.h"

#include "code/routine.h"
#include "cpu/x86_run.h"
#include "linear/linear.h"

static Emulation random_call(size_t code_size, uint16_t di, uint8_t *screen)
{
    const int32_t last_entry = SEGMENT_BYTES - (int32_t)code_size;
    const int32_t entries[] = {0, last_entry, random_below(last_entry)};
    Emulation call = {.entry = (uint16_t)entries[random_below(3)], .di = di, .screen = screen};
    for (size_t i = 0; i < X86_REGS; i++)
        call.regs[i] = (uint16_t)random_below(SEGMENT_BYTES);
    return call;
}

static void paint(const Picture *picture, int32_t pitch, uint8_t *to)
{
    for (int32_t y = 0; y < picture->box.h; y++)
        for (int32_t x = 0; x < picture->box.w; x++)
            if (picture_row(picture, y)[x] != PIXEL_CLEAR)
                to[y * pitch + x] = (uint8_t)picture_row(picture, y)[x];
}

/* At both ends of the segment, since the code relies on the carry out of DI. */
static void expect_draws(const Picture *picture, int32_t pitch)
{
    const Bytes code = compiled(picture, pitch);
    const int32_t reach = (picture->box.h - 1) * pitch + picture->box.w;
    const Payload payload = {code, picture->box.w, picture->box.h, .pitch = pitch};
    for (unsigned at_end = 0; at_end < 2; at_end++) {
        const uint16_t di = (uint16_t)(at_end ? SEGMENT_BYTES - reach : 0);
        uint8_t *wanted = new_screen(at_end), *interpreted = new_screen(at_end);
        paint(picture, pitch, wanted + di);

        Emulation call = random_call(code.size, di, new_screen(at_end));
        emulate(code, &call);
        expect_same_screens(call.screen, wanted);
        ck_assert_uint_eq(vga_code16.cycles(&payload, &test_arena), call.clock.cycles);

        ck_assert_pstr_eq(x86_run(&(X86Call){code, interpreted + di, (size_t)reach, NULL}), NULL);
        expect_same_screens(interpreted, wanted);
    }
}

START_TEST(random_art_is_drawn)
{
    random_seed(_i);
    for (Art art = 0; art < ART_KINDS; art++) {
        const int32_t width = 1 + random_below(_i % 2 ? 8 : 70), height = 1 + random_below(24);
        const int32_t pitches[] = {width, width + 1, width + 3, 80, width + 128, 320, 2048};
        const Picture picture = random_picture(art, width, height);
        expect_draws(&picture, pitches[random_below(COUNT_OF(pitches))]);
    }
}
END_TEST

static Picture filled(int32_t width, int32_t height, Pixel colour, Pixel **pixels)
{
    *pixels = ARENA_NEW(&test_arena, Pixel, (size_t)width * (size_t)height);
    for (int32_t i = 0; i < width * height; i++)
        (*pixels)[i] = colour;
    return (Picture){{0, 0, width, height}, (size_t)width, *pixels};
}

START_TEST(a_clear_picture_only_returns)
{
    Pixel *pixels;
    const Picture picture = filled(9, 4, PIXEL_CLEAR, &pixels);
    expect_draws(&picture, 320);
    ck_assert_uint_eq(compiled(&picture, 320).size, 1);
}
END_TEST

START_TEST(a_whole_segment_is_one_repeat)
{
    Pixel *pixels;
    const Picture picture = filled(256, 256, 7, &pixels);
    expect_draws(&picture, 256);
    ck_assert_uint_lt(compiled(&picture, 256).size, 16);
}
END_TEST

START_TEST(a_gap_can_span_the_segment)
{
    Pixel *pixels;
    const Picture picture = filled(256, 256, PIXEL_CLEAR, &pixels);
    pixels[SEGMENT_BYTES - 1] = 5;
    expect_draws(&picture, 256);
    pixels[0] = pixels[1] = pixels[2] = pixels[SEGMENT_BYTES - 2] = pixels[SEGMENT_BYTES - 3] = 6;
    expect_draws(&picture, 256);
}
END_TEST

/* In cycles a word: loading AX every time would take 24, and MOVSW alone 26. */
START_TEST(noise_mixes_copies_with_loads)
{
    Pixel *pixels;
    const Picture picture = filled(200, 10, 0, &pixels);
    random_seed(1);
    for (size_t i = 0; i < 2000; i++)
        pixels[i] = (Pixel)random_below(256);
    const Payload payload = {compiled(&picture, 200), 200, 10, .pitch = 200};
    ck_assert_uint_lt(vga_code16.cycles(&payload, &test_arena), 1000 * 23);
}
END_TEST

/* Four words in turn: XCHG and STOSW take 18, and anything else at least 20. */
START_TEST(recurring_words_stay_in_registers)
{
    Pixel *pixels;
    const Picture picture = filled(200, 10, 0, &pixels);
    for (size_t i = 0; i < 2000; i++)
        pixels[i] = (Pixel)(i % 8 * 10);
    const Payload payload = {compiled(&picture, 200), 200, 10, .pitch = 200};
    ck_assert_uint_lt(vga_code16.cycles(&payload, &test_arena), 1000 * 19);
}
END_TEST

enum { PASS_WIDTH = 30, PASS_HEIGHT = 8, PASS_PITCH = 200 };

static Pass random_pass(unsigned reserved)
{
    const Picture art = random_picture((Art)random_below(ART_KINDS), PASS_WIDTH, PASS_HEIGHT);
    Cell *cells = ARENA_NEW(&test_arena, Cell, (size_t)PASS_WIDTH * PASS_HEIGHT);
    const int32_t spare_odds = random_below(4);
    size_t count = 0;
    for (int32_t i = 0; i < PASS_WIDTH * PASS_HEIGHT; i++)
        if (art.pixels[i] != PIXEL_CLEAR)
            cells[count++] = (Cell){(uint16_t)(i / PASS_WIDTH * PASS_PITCH + i % PASS_WIDTH),
                                    (uint8_t)art.pixels[i], random_below(4) < spare_odds};
    return (Pass){cells, count, reserved};
}

START_TEST(passes_follow_each_other_and_keep_reserved_registers)
{
    random_seed(_i);
    const unsigned reserved = 1U << X86_DX | (_i % 3 ? 0 : 1U << X86_CX | 1U << X86_BP);
    Routine routine = routine_begin(_i % 2, X86_AX, &test_arena);
    Pass passes[3];
    for (size_t i = 0; i < COUNT_OF(passes); i++) {
        passes[i] = random_pass(reserved);
        const uint32_t width = 1 + (uint32_t)random_below(WIDEST_BEAM);
        routine_add(&routine, search_new(&passes[i], &test_arena), width);
    }
    Buffer code = {.arena = &test_arena};
    routine_end(&routine, &code);

    const Emulation before = random_call(code.size, 0, new_screen(0));
    Emulation after = before;
    emulate(buffer_bytes(&code), &after);
    uint8_t *wanted = new_screen(0);
    for (size_t i = 0; i < COUNT_OF(passes); i++)
        for (const Cell *cell = passes[i].cells; cell < passes[i].cells + passes[i].count; cell++)
            wanted[cell->address] = cell->spare ? after.screen[cell->address] : cell->value;
    expect_same_screens(after.screen, wanted);
    for (size_t reg = 0; reg < X86_REGS; reg++)
        ck_assert(!(reserved >> reg & 1) || after.regs[reg] == before.regs[reg]);
    const X86Call call = {.code = buffer_bytes(&code), .reach = (size_t)PASS_HEIGHT * PASS_PITCH};
    ck_assert_pstr_eq(x86_run(&call), NULL);
}
END_TEST

TCase *compile_cases(void)
{
    TCase *cases = tcase_create("compile");
    tcase_add_loop_test(cases, random_art_is_drawn, 0, 100);
    tcase_add_test(cases, a_clear_picture_only_returns);
    tcase_add_test(cases, a_whole_segment_is_one_repeat);
    tcase_add_test(cases, a_gap_can_span_the_segment);
    tcase_add_test(cases, noise_mixes_copies_with_loads);
    tcase_add_test(cases, recurring_words_stay_in_registers);
    tcase_add_loop_test(cases, passes_follow_each_other_and_keep_reserved_registers, 0, 100);
    return cases;
}

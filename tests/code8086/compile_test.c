/* What the compiler emits must draw its picture, in an emulator that owes it nothing. */
#include "support.h"

#include "cpu/x86_run.h"
#include "machines/vga/vga.h"

static void paint(const Picture *picture, int32_t pitch, uint8_t *to)
{
    for (int32_t y = 0; y < picture->box.h; y++)
        for (int32_t x = 0; x < picture->box.w; x++)
            if (picture_row(picture, y)[x] != PIXEL_CLEAR)
                to[y * pitch + x] = (uint8_t)picture_row(picture, y)[x];
}

/* At both ends of the segment, since the code relies on the carry out of DI. */
static void expect_draws(const Format *format, const Picture *picture, int32_t pitch)
{
    const Bytes code = compiled(format, picture, pitch);
    const int32_t reach = (picture->box.h - 1) * pitch + picture->box.w;
    const Payload payload = {format, code, picture->box.w, picture->box.h, .pitch = pitch};
    for (unsigned at_end = 0; at_end < 2; at_end++) {
        const uint16_t di = (uint16_t)(at_end ? SEGMENT_BYTES - reach : 0);
        uint8_t *wanted = new_screen(at_end), *interpreted = new_screen(at_end);
        paint(picture, pitch, wanted + di);

        Emulation call = random_call_of(&payload, di, new_screen(at_end));
        emulate(code, &call);
        expect_same_screens(call.screen, wanted);
        ck_assert_uint_eq(x86_cycles(&payload, &test_arena), call.clock.cycles);

        const X86Call again = {.code = code,
                               .box = interpreted + di,
                               .reach = (size_t)reach,
                               .real_386 = call.mode == X86_REAL_386};
        ck_assert_pstr_eq(x86_run(&again, NULL), NULL);
        expect_same_screens(interpreted, wanted);
    }
}

TEST_EACH(random_art_is_drawn, 100)
{
    random_seed(turn);
    for (Art art = 0; art < ART_KINDS; art++) {
        const int32_t width = 1 + random_below(turn % 2 ? 8 : 70), height = 1 + random_below(24);
        const int32_t pitches[] = {width, width + 1, width + 3, 80, width + 128, 320, 2048};
        const Picture picture = random_picture(art, width, height);
        const int32_t pitch = pitches[random_below(COUNT_OF(pitches))];
        expect_draws(&vga_code16, &picture, pitch);
        expect_draws(&vga_386_real, &picture, pitch);
    }
}

TEST(a_clear_picture_only_returns)
{
    Pixel *pixels;
    const Picture picture = filled(9, 4, PIXEL_CLEAR, &pixels);
    expect_draws(&vga_code16, &picture, 320);
    ck_assert_uint_eq(compiled(&vga_code16, &picture, 320).size, 1);
}

TEST(a_whole_segment_is_one_repeat)
{
    Pixel *pixels;
    const Picture picture = filled(256, 256, 7, &pixels);
    expect_draws(&vga_code16, &picture, 256);
    ck_assert_uint_lt(compiled(&vga_code16, &picture, 256).size, 16);
}

TEST(a_gap_can_span_the_segment)
{
    Pixel *pixels;
    const Picture picture = filled(256, 256, PIXEL_CLEAR, &pixels);
    pixels[SEGMENT_BYTES - 1] = 5;
    expect_draws(&vga_code16, &picture, 256);
    pixels[0] = pixels[1] = pixels[2] = pixels[SEGMENT_BYTES - 2] = pixels[SEGMENT_BYTES - 3] = 6;
    expect_draws(&vga_code16, &picture, 256);
    expect_draws(&vga_386_real, &picture, 256);
}

/* In cycles a word: loading AX every time would take 24, and MOVSW alone 26. */
TEST(noise_mixes_copies_with_loads)
{
    Pixel *pixels;
    const Picture picture = filled(200, 10, 0, &pixels);
    random_seed(1);
    for (size_t i = 0; i < 2000; i++)
        pixels[i] = (Pixel)random_below(256);
    const Payload payload = {&vga_code16, compiled(&vga_code16, &picture, 200), 200, 10,
                             .pitch = 200};
    ck_assert_uint_lt(x86_cycles(&payload, &test_arena), 1000 * 23);
}

/* Four words in turn: XCHG and STOSW take 18, and anything else at least 20. */
TEST(recurring_words_stay_in_registers)
{
    Pixel *pixels;
    const Picture picture = filled(200, 10, 0, &pixels);
    for (size_t i = 0; i < 2000; i++)
        pixels[i] = (Pixel)(i % 8 * 10);
    const Payload payload = {&vga_code16, compiled(&vga_code16, &picture, 200), 200, 10,
                             .pitch = 200};
    ck_assert_uint_lt(x86_cycles(&payload, &test_arena), 1000 * 19);
}

TEST_EACH(each_cpu_gets_the_code_that_is_faster_on_it, ART_KINDS)
{
    const Format *const formats[] = {&vga_code16, on_even_cpu(&vga_code16)};
    random_seed(turn);
    const Picture picture = random_picture((Art)turn, 40, 20);
    for (size_t i = 0; i < 2; i++) {
        const Payload own = {formats[i], compiled(formats[i], &picture, 320), 40, 20, .pitch = 320};
        Payload other = own;
        other.bytes = compiled(formats[!i], &picture, 320);
        expect_draws(formats[i], &picture, 320);
        ck_assert_uint_lt(x86_cycles(&own, &test_arena), x86_cycles(&other, &test_arena));
    }
}

/* ---- For a 386 ---- */

static Emulation run_on_386(const Picture *picture, int32_t pitch, uint16_t di, size_t *bytes)
{
    const Payload code = {&vga_386_real, .bytes = compiled(&vga_386_real, picture, pitch)};
    Emulation call = random_call_of(&code, di, new_screen(0));
    expect_draws(&vga_386_real, picture, pitch);
    emulate(code.bytes, &call);
    *bytes = code.bytes.size;
    return call;
}

/* Only three pixels alone, which have no room for a dword, need more than one for every four. */
TEST_EACH(a_386_makes_the_fewest_stores_and_does_nothing_else, 24)
{
    const uint32_t length = (uint32_t)turn + 1, stores = length == 3 ? 2 : (length + 3) / 4;
    Pixel *pixels;
    const Picture picture = filled((int32_t)length, 5, 9, &pixels);
    size_t bytes;
    const Emulation even = run_on_386(&picture, 320, 0, &bytes);
    const Emulation odd = run_on_386(&picture, 320, 1, &bytes);
    ck_assert_uint_eq(even.stores, 5 * stores);
    ck_assert_uint_eq(even.clock.cycles, 5 * stores + 1);
    /* Words take 1 and 2 transfers at the two places, and an odd byte 1 at each. */
    ck_assert_uint_le(even.transfers + odd.transfers, 5 * (length / 2 * 3 + length % 2 * 2));
}

/* An immediate store takes nine bytes. */
TEST(a_386_keeps_a_common_dword_in_a_register)
{
    enum { DWORDS = 16 * 40 };
    Pixel *pixels;
    const Picture picture = filled(64, 40, 9, &pixels);
    size_t bytes;
    ck_assert_uint_eq(run_on_386(&picture, 320, 0, &bytes).clock.cycles, DWORDS + 2);
    ck_assert_uint_lt(bytes, DWORDS * 6);
}

/* The Spectrum's routines under libz80ex, and the check's interpreter against it. */
#include "machines/spectrum/spectrum.h"
#include "spectrum.h"
#include "support.h"

#include <string.h>

enum { SEEDS = 240, DAMAGED_SEEDS = 10, RET_T_STATES = 10 };

static Picture one_bit_picture(Art art, int32_t width, int32_t height)
{
    const Picture coloured = random_picture(art, width, height);
    Pixel *pixels = NULL;
    const Picture picture = filled(width, height, PIXEL_CLEAR, &pixels);
    for (int32_t y = 0; y < height; y++)
        for (int32_t x = 0; x < width; x++)
            pixels[y * width + x] = picture_row(&coloured, y)[x] & (PIXEL_CLEAR | 1);
    return picture;
}

static Z80Call compile_call(const Z80Timing *timing, const Picture *picture, int32_t phase)
{
    Buffer code = {.arena = &test_arena};
    spectrum_compile(timing, picture, phase, &test_arena, &code);
    const unsigned columns = (unsigned)(phase + picture->box.w + 7) / 8;
    const unsigned rows = (unsigned)picture->box.h;
    return (Z80Call){.code = buffer_bytes(&code),
                     .timing = timing,
                     .box = ARENA_NEW(&test_arena, uint8_t, (size_t)columns * rows),
                     .pitch = columns,
                     .columns = columns,
                     .rows = rows};
}

TEST_EACH(pictures_draw_at_every_y_in_the_time_given, SEEDS)
{
    random_seed(turn);
    const bool large = turn % 16 == 0;
    const Picture picture =
        one_bit_picture((Art)(turn % ART_KINDS), 1 + random_below(large ? 249 : 48),
                        1 + random_below(large ? ZX_ROWS : 34));
    const int32_t phase = random_below(8);
    const Z80Call call = compile_call(&z80_timing, &picture, phase);
    ck_assert_pstr_eq(spectrum_run_everywhere(call), NULL);
    for (unsigned y = 0; y + call.rows <= ZX_ROWS; y += turn % 4 ? 5 : 1) {
        uint32_t t_states = 0;
        const unsigned column = (unsigned)random_below((int32_t)(ZX_COLUMNS - call.columns + 1));
        ck_assert_pstr_eq(spectrum_run(call, column, y, &t_states), NULL);
        ck_assert_uint_eq(
            time_drawing(call.code, &picture, (int32_t)column * 8 + phase, (int32_t)y), t_states);
    }
}

/* One row each, where "." is clear. */
static const struct {
    const char *pixels;
    int32_t width;
    uint32_t t_states; /* without RET */
} known[] = {{"........", 8, 0},
             {"01101001", 8, 10},
             {"...1....", 8, 15},
             {".0......", 8, 15},
             {"..11.1..", 8, 21},
             {"..00.0..", 8, 21},
             {"..0110..", 8, 28},
             {"....0001", 8, 25},
             {"....1110", 8, 25},
             {"0000000000000000", 16, 4 + 7 + 4 + 7},
             {"11111111........11111111", 24, 10 + 8 + 10},
             {"........................................11111111", 48, 15 + 10}};

TEST_EACH(each_kind_of_byte_takes_its_best_time, COUNT_OF(known))
{
    Pixel *pixels = NULL;
    const Picture picture = filled(known[turn].width, 1, PIXEL_CLEAR, &pixels);
    for (int32_t x = 0; x < known[turn].width; x++)
        if (known[turn].pixels[x] != '.')
            pixels[x] = known[turn].pixels[x] == '1';
    ck_assert_uint_eq(time_drawing(compile_call(&z80_timing, &picture, 0).code, &picture, 0, 0),
                      known[turn].t_states + RET_T_STATES);
}

/* Where memory is slow, registers repay their loads sooner, and HL walks further before it adds. */
TEST(slower_memory_gets_faster_code_that_draws_the_same)
{
    Z80Timing slow = z80_timing;
    slow.access = 20;
    uint32_t own_time = 0, usual_time = 0;
    for (int32_t seed = 0; seed < 8 * ART_KINDS; seed++) {
        random_seed(seed);
        const Picture picture = one_bit_picture((Art)(seed / 8), 100, 24);
        const Z80Call own = compile_call(&slow, &picture, seed % 8);
        Z80Call usual = compile_call(&z80_timing, &picture, seed % 8);
        usual.timing = &slow;
        ck_assert_pstr_eq(spectrum_run(own, 0, 0, &own_time), NULL);
        ck_assert_pstr_eq(spectrum_run(usual, 0, 0, &usual_time), NULL);
        ck_assert(time_drawing(own.code, &picture, seed % 8, 61));
    }
    ck_assert_uint_lt(own_time, usual_time);
}

/* As a build does: on two opposite backgrounds, it must draw what the sound code draws. */
static bool passes_check(Z80Call sound, Bytes code)
{
    const size_t size = (size_t)sound.columns * sound.rows;
    Z80Call call = sound;
    call.code = code;
    call.box = ARENA_NEW(&test_arena, uint8_t, size);
    for (int background = 0; background <= UINT8_MAX; background += UINT8_MAX) {
        uint32_t t_states = 0;
        memset(sound.box, background, size);
        memset(call.box, background, size);
        if (spectrum_run_everywhere(call) || spectrum_run(sound, 0, 0, &t_states) ||
            memcmp(call.box, sound.box, size) != 0)
            return false;
    }
    return true;
}

TEST_EACH(damage_is_caught_unless_it_is_harmless, DAMAGED_SEEDS)
{
    random_seed(turn);
    const Picture picture = one_bit_picture((Art)(turn % ART_KINDS), 14, 10 + turn);
    const Z80Call call = compile_call(&z80_timing, &picture, turn % 8);
    uint8_t *damaged = arena_copy(&test_arena, call.code.data, call.code.size);
    const Bytes code = {damaged, call.code.size};
    size_t caught = 0;
    ck_assert(passes_check(call, code));
    for (size_t bit = 0; bit < code.size * 8; bit++) {
        damaged[bit / 8] ^= (uint8_t)(1 << bit % 8);
        const bool passes = passes_check(call, code);
        for (int32_t y = 0; passes && y < ZX_THIRD_ROWS; y++)
            ck_assert_msg(time_drawing(code, &picture, y % 29 * 8 + turn % 8, y),
                          "byte %zu as %02x draws wrongly at y %d", bit / 8, damaged[bit / 8], y);
        caught += !passes;
        damaged[bit / 8] = call.code.data[bit / 8];
    }
    ck_assert_uint_gt(caught, code.size * 7);
    for (size_t size = 0; size < code.size; size++)
        ck_assert(!passes_check(call, (Bytes){damaged, size}));
}

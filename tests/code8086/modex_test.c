/* Mode X routines must draw their picture at every alignment, through an emulated map mask. */
#include "support.h"

#include "cpu/x86_run.h"
#include "machines/modex/modex.h"

#include <string.h>

enum { PITCH = 80 };

static Payload compile(const Format *format, const Picture *picture, int32_t pitch,
                       int32_t alignment, int32_t phases)
{
    Buffer code = {.arena = &test_arena};
    format_encode(format,
                  (Encoding){.picture = *picture,
                             .phase = alignment % phases,
                             .phases = phases,
                             .pitch = pitch,
                             .scratch = &test_arena},
                  &code);
    return (Payload){format, buffer_bytes(&code), picture->box.w, picture->box.h, alignment,
                     phases, .pitch = pitch};
}

static uint8_t *new_planes(void)
{
    uint8_t *planes = ARENA_NEW(&test_arena, uint8_t, (size_t)PLANE_COUNT * SEGMENT_BYTES);
    memset(planes, 0x5A, (size_t)PLANE_COUNT * SEGMENT_BYTES);
    return planes;
}

static void paint(const Picture *picture, int32_t pitch, int32_t left, uint8_t *planes)
{
    for (int32_t y = 0; y < picture->box.h; y++)
        for (int32_t x = left; x < left + picture->box.w; x++)
            if (picture_row(picture, y)[x - left] != PIXEL_CLEAR)
                planes[x % PLANE_COUNT * SEGMENT_BYTES + y * pitch + x / PLANE_COUNT] =
                    (uint8_t)picture_row(picture, y)[x - left];
}

/* At both ends of the segment, since the code relies on the carry out of DI. */
static void expect_draws(const Picture *picture, const Payload *payload)
{
    const int32_t reach = (payload->height - 1) * payload->pitch +
                          (payload->phase + payload->width - 1) / PLANE_COUNT + 1;
    for (unsigned at_end = 0; at_end < 2; at_end++) {
        const uint16_t di = (uint16_t)(at_end ? SEGMENT_BYTES - reach : 0);
        uint8_t *wanted = new_planes(), *emulated = new_planes(), *interpreted = new_planes();
        paint(picture, payload->pitch, payload->phase, wanted + di);

        Emulation call = random_call_of(payload, di, NULL);
        call.alignment = (unsigned)payload->phase;
        for (size_t plane = 0; plane < PLANE_COUNT; plane++)
            call.planes[plane] = emulated + plane * SEGMENT_BYTES;
        emulate(payload->bytes, &call);
        ck_assert_uint_eq(x86_cycles(payload, &test_arena), call.clock.cycles);

        const X86Call again = {.code = payload->bytes,
                               .planar = true,
                               .box = interpreted + di,
                               .reach = (size_t)reach,
                               .alignment = call.alignment,
                               .plane_bytes = SEGMENT_BYTES,
                               .real_386 = call.mode == X86_REAL_386};
        ck_assert_pstr_eq(x86_run(&again, NULL), NULL);
        for (size_t at = 0; at < (size_t)PLANE_COUNT * SEGMENT_BYTES; at += SEGMENT_BYTES) {
            expect_same_screens(emulated + at, wanted + at);
            expect_same_screens(interpreted + at, wanted + at);
        }
    }
}

static void expect_draws_everywhere(const Format *format, const Picture *picture, int32_t pitch)
{
    Payload lone = compile(format, picture, pitch, 0, 1);
    for (; lone.phase < PLANE_COUNT; lone.phase++) {
        const Payload shifted = compile(format, picture, pitch, lone.phase, PLANE_COUNT);
        expect_draws(picture, &shifted);
        expect_draws(picture, &lone);
    }
}

static void expect_both_cpus_draw(const Picture *picture, int32_t pitch)
{
    expect_draws_everywhere(&modex_code16, picture, pitch);
    expect_draws_everywhere(&modex_386_real, picture, pitch);
}

TEST_EACH(random_art_is_drawn, 100)
{
    random_seed(turn);
    const int32_t width = 1 + random_below(turn % 2 ? 12 : 90), height = 1 + random_below(24);
    const int32_t tight = (width + PLANE_COUNT - 1) / PLANE_COUNT;
    const int32_t pitches[] = {tight, tight + 1, tight + 3, PITCH, tight + 128, 512};
    const Picture picture = random_picture((Art)(turn % ART_KINDS), width, height);
    expect_both_cpus_draw(&picture, pitches[random_below(COUNT_OF(pitches))]);
}

/* Passes go up as well as down, and the carry out of DI must hold for steps of any length. */
TEST_EACH(passes_can_span_the_segment, 2 * ART_KINDS)
{
    enum { HEIGHT = 32 };
    random_seed(turn);
    const Picture picture = random_picture((Art)(turn % ART_KINDS), 1 + random_below(20), HEIGHT);
    expect_draws_everywhere(&modex_code16, &picture, SEGMENT_BYTES / HEIGHT);
}

/* OUT, a store of an immediate, and RETF. */
TEST_EACH(a_lone_pixel_needs_only_the_callers_mask, PLANE_COUNT)
{
    Pixel *pixels;
    const Picture picture = filled(1, 1, 200, &pixels);
    const Payload payload = compile(&modex_code16, &picture, PITCH, turn, PLANE_COUNT);
    expect_draws(&picture, &payload);
    ck_assert_uint_eq(payload.bytes.size, 1 + 3 + 1);
}

/* Masks without holes take three writes to an address, which is over 5 cycles a pixel. */
TEST(dither_is_written_two_pixels_at_a_time)
{
    Pixel *pixels;
    const Picture picture = filled(64, 16, 0, &pixels);
    for (int i = 0; i < 64 * 16; i++)
        pixels[i] = (Pixel)((i + i / 64) % 2 ? 9 : 30);
    const Payload payload = compile(&modex_code16, &picture, PITCH, 0, PLANE_COUNT);
    ck_assert_uint_lt(x86_cycles(&payload, &test_arena), 64 * 16 * 5);
}

/* Each bit of the loop's number says whether a plane has pixels. */
TEST_EACH(any_planes_can_be_empty, 1 << PLANE_COUNT)
{
    Pixel *pixels;
    const Picture picture = filled(12, 3, PIXEL_CLEAR, &pixels);
    for (int i = 0; i < 12 * 3; i++)
        if (turn >> i % PLANE_COUNT & 1)
            pixels[i] = (Pixel)(i % 5);
    expect_both_cpus_draw(&picture, PITCH);
}

/* The numbers up to 5^4, as four digits, give every way for an address to be alike or clear. */
TEST(every_pattern_is_drawn)
{
    enum { DIGITS = 5, ADDRESSES = 25 * 25 };
    Pixel *pixels;
    const Picture picture = filled(25 * PLANE_COUNT, 25, 0, &pixels);
    for (int address = 0; address < ADDRESSES; address++)
        for (int plane = 0, rest = address; plane < PLANE_COUNT; plane++, rest /= DIGITS)
            *pixels++ = (Pixel)(rest % DIGITS ? rest % DIGITS : PIXEL_CLEAR);
    expect_both_cpus_draw(&picture, PITCH);
}

/* A plane at a time can't take less than 7 cycles a pixel. */
TEST_EACH(flat_colour_is_written_four_pixels_at_a_time, PLANE_COUNT)
{
    Pixel *pixels;
    const Picture picture = filled(64, 16, 9, &pixels);
    const Payload payload = compile(&modex_code16, &picture, PITCH, turn, PLANE_COUNT);
    ck_assert_uint_lt(x86_cycles(&payload, &test_arena), 64 * 16 * 3);
    const Payload lone = compile(&modex_code16, &picture, PITCH, turn, 1);
    ck_assert_uint_lt(x86_cycles(&lone, &test_arena), 64 * 16 * 5);
}

/*
 * One pixel of every other address differs. Masks that keep apart take three scattered bytes to a
 * pair of addresses, over 45 cycles; painting under takes a word and a byte.
 */
TEST(details_are_painted_over_their_ground)
{
    enum { PAIRS = 16 * 16 };
    Pixel *pixels;
    const Picture picture = filled(128, 16, 9, &pixels);
    for (size_t pair = 0; pair < PAIRS; pair++)
        pixels[pair * 8 + 1] = 30;
    const Payload payload = compile(&modex_code16, &picture, PITCH, 0, PLANE_COUNT);
    ck_assert_uint_lt(x86_cycles(&payload, &test_arena), PAIRS * 33);
}

/* Runs of every length meet each other and clear pixels, at every distance from an address. */
TEST_EACH(long_runs_are_painted_under_within_their_bounds, 10)
{
    enum { WIDTH = 70, HEIGHT = 30 };
    Pixel *pixels;
    const Picture picture = filled(WIDTH, HEIGHT, 0, &pixels);
    random_seed(turn);
    for (int32_t at = 0; at < WIDTH * HEIGHT;) {
        const Pixel colour = (Pixel)(random_below(4) ? random_below(3) : PIXEL_CLEAR);
        const int32_t end = at + 1 + random_below(random_below(2) ? 3 : 24);
        while (at < min32(end, WIDTH * HEIGHT))
            pixels[at++] = colour;
    }
    expect_both_cpus_draw(&picture, PITCH);
}

TEST_EACH(another_cpu_gets_faster_code_that_draws_the_same, ART_KINDS)
{
    const Format *format = on_even_cpu(&modex_code16);
    random_seed(turn);
    const Picture picture = random_picture((Art)turn, 40, 20);
    expect_draws_everywhere(format, &picture, PITCH);
    const Payload own = compile(format, &picture, PITCH, 0, PLANE_COUNT);
    const Payload usual = compile(&modex_code16, &picture, PITCH, 0, PLANE_COUNT);
    ck_assert_uint_lt(x86_cycles(&own, &test_arena), format_cycles(format, usual, &test_arena));
}

/* ---- For a 386 ---- */

static uint32_t steps_on_386(const Picture *picture, int32_t phases)
{
    const Payload payload = compile(&modex_386_real, picture, PITCH, 0, phases);
    expect_draws(picture, &payload);
    return x86_cycles(&payload, &test_arena);
}

/* A mask is loaded, and a port write takes three steps. */
enum { RETURN_STEPS = 1, MASK_STEPS = 4 };

TEST(a_386_shares_dwords_between_planes)
{
    enum { ROWS = 10 };
    static const Pixel row[16] = {1, 1, 2, 2, 3, 3, 4, 4, 5, 9, 6, 6, 7, 7, 8, 8};
    Pixel *pixels;
    const Picture picture = filled(16, ROWS, 0, &pixels);
    for (size_t y = 0; y < ROWS; y++)
        memcpy(pixels + y * 16, row, sizeof row);
    ck_assert_uint_eq(steps_on_386(&picture, PLANE_COUNT),
                      ROWS * 3 + 3 * MASK_STEPS + RETURN_STEPS);
}

/* Plane by plane, a row takes 16 stores. */
TEST(a_386_paints_flat_colour_through_all_planes)
{
    Pixel *pixels;
    const Picture picture = filled(64, 10, 9, &pixels);
    ck_assert_uint_eq(steps_on_386(&picture, PLANE_COUNT), 10 * 4 + MASK_STEPS + RETURN_STEPS);
    ck_assert_uint_lt(steps_on_386(&picture, 1), 10 * 14);
}

/* One pair of pixels is alike, which would save a store. The caller's mask needs no load. */
TEST(a_mask_must_repay_its_port_write)
{
    Pixel *pixels;
    const Picture picture = filled(4, 6, 0, &pixels);
    for (Pixel i = 1; i < 24; i++)
        pixels[i] = i - 1;
    ck_assert_uint_eq(steps_on_386(&picture, PLANE_COUNT), 24 + 4 * MASK_STEPS - 1 + RETURN_STEPS);
}

TEST_EACH(a_386_draws_rows_that_join, ART_KINDS)
{
    random_seed(turn);
    const Picture picture = random_picture((Art)turn, PITCH * PLANE_COUNT, 12);
    expect_draws_everywhere(&modex_386_real, &picture, PITCH);
}

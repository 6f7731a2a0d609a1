/* The interpreter must refuse what breaks the contract, and agree with libx86emu on the rest. */
#include "support.h"

#include "machines/vga/vga.h"

#include <string.h>

enum { BOX_AT = 1000 };

/* Exactly sized copies let ASan see any access beyond the code or the box. */
static const char *run_and_compare_on(bool real_386, size_t planes, Bytes code, size_t reach)
{
    uint8_t *boxes = ARENA_NEW(&test_arena, uint8_t, planes * reach);
    uint8_t *wanted = new_screen(0);
    for (size_t plane = 0; plane < planes; plane++)
        memcpy(boxes + plane * reach, wanted + BOX_AT, reach);
    code.data = arena_copy(&test_arena, code.data, code.size);
    X86Tally tally;
    const bool planar = planes > 1;
    const unsigned alignment = (unsigned)random_below(PLANE_COUNT);
    const char *fault = x86_run(&(X86Call){X86_DRAWS_16, code, &i8088_timing, planar, boxes, reach,
                                           alignment, .plane_bytes = reach, .real_386 = real_386},
                                &tally);
    if (fault)
        return fault;

    Emulation call = random_call(code.size, BOX_AT, NULL);
    for (size_t plane = 0; plane < planes; plane++)
        call.planes[plane] = new_screen(0);
    call.screen = planar ? NULL : call.planes[0];
    call.alignment = alignment;
    call.mode = real_386 ? X86_REAL_386 : X86_8086;
    call.kept = real_386 ? KEPT_BY_386 : 0;
    emulate(code, &call);
    for (size_t plane = 0; plane < planes; plane++) {
        memcpy(wanted + BOX_AT, boxes + plane * reach, reach);
        expect_same_screens(call.planes[plane], wanted);
    }
    ck_assert_uint_eq(tally.cycles, call.clock.cycles);
    return NULL;
}

static const char *run_and_compare(Bytes code, size_t reach)
{
    return run_and_compare_on(false, 1, code, reach);
}

TEST(contract_cases_get_their_verdicts)
{
    enum { REACH = 16 };
    const Bytes cases = read_cases(CASES "contract.bin");
    size_t number = 1;
    for (const uint8_t *at = cases.data; at < cases.data + cases.size; number++) {
        const bool real_386 = *at++;
        const bool is_shape = *at++;
        const size_t planes = *at++;
        const char *wanted = (const char *)at;
        at += strlen(wanted) + 1;
        const Bytes code = {at + 1, at[0]};
        at += 1 + code.size;
        const char *fault = is_shape
                                ? x86_run(&(X86Call){X86_COPIES_SHAPE, code, .planar = planes > 1,
                                                     .copying = &(X86Copying){.arena = &test_arena},
                                                     .real_386 = real_386},
                                          NULL)
                                : run_and_compare_on(real_386, planes, code, REACH);
        ck_assert_msg(fault ? *wanted && strstr(fault, wanted) : !*wanted,
                      "case %zu: got \"%s\", not \"%s\"", number, fault ? fault : "", wanted);
    }
}

TEST_EACH(damaged_code_is_refused_or_run_as_a_cpu_would, 80)
{
    enum { WIDTH = 20, HEIGHT = 4, PITCH = 160, REACH = (HEIGHT - 1) * PITCH + WIDTH, TRIES = 60 };
    random_seed(turn);
    const Picture picture = random_picture((Art)(turn % ART_KINDS), WIDTH, HEIGHT);
    const bool real_386 = turn >= 40;
    const Bytes code = compiled(real_386 ? &vga_386_real : &vga_code16, &picture, PITCH);
    unsigned refused = 0;
    for (unsigned i = 0; i < TRIES; i++) {
        uint8_t *damaged = arena_copy(&test_arena, code.data, code.size);
        damaged[random_below((int32_t)code.size)] ^= (uint8_t)(1 << random_below(8));
        refused += run_and_compare_on(real_386, 1, (Bytes){damaged, code.size}, REACH) != NULL;
    }
    ck_assert_uint_gt(refused, 0);
    ck_assert_uint_lt(refused, TRIES);
}

TEST_EACH(code_that_is_cut_short_is_refused, ART_KINDS)
{
    random_seed(turn);
    const Picture picture = random_picture((Art)turn, 30, 4);
    const Bytes code = compiled(&vga_code16, &picture, 30);
    for (size_t size = 0; size < code.size; size++)
        ck_assert_ptr_nonnull(run_and_compare((Bytes){code.data, size}, 120));
}

TEST(any_bytes_decode_within_bounds)
{
    enum { SIZE = 10 };
    uint8_t *bytes = ARENA_NEW(&test_arena, uint8_t, SIZE);
    size_t decoded = 0, overruns = 0;
    random_seed(1);
    for (unsigned i = 0; i < 100000; i++) {
        const size_t size = 1 + (size_t)random_below(SIZE);
        for (size_t at = 0; at < SIZE; at++)
            bytes[at] = (uint8_t)random_below(256);
        const Bytes code = {bytes + SIZE - size, size};
        X86Clock clock = {.timing = &i8088_timing};
        const size_t used = x86_step(&clock, code, i % 2, (uint16_t)i);
        decoded += used > 0;
        overruns += used > size;
        (void)x86_run(&(X86Call){.code = code, .reach = 1}, NULL);
        (void)x86_run(&(X86Call){.code = code, .reach = 1, .real_386 = true}, NULL);
        (void)x86_run(&(X86Call){X86_DRAWS_32, code, &i386_timing, .reach = 1}, NULL);
    }
    ck_assert_uint_gt(decoded, 0);
    ck_assert_uint_eq(overruns, 0);
}

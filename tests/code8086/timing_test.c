/* The 8088's timings: each instruction by itself, and then the queue between them. */
#include "support.h"

#include "cpu/x86_emit.h"

enum { BUS_CYCLES = 4 };

TEST(instructions_take_their_listed_time)
{
    enum { CYCLES, BYTES, JUMPS, COUNT, SIZE, CODE };
    const Bytes cases = read_cases(CASES "timing.bin");
    const uint8_t *const end = cases.data + cases.size;
    size_t number = 1;
    for (const uint8_t *at = cases.data; at < end; at += CODE + at[SIZE], number++) {
        X86Instruction instruction;
        ck_assert(!x86_decode(X86_8086, (Bytes){at + CODE, at[SIZE] - 1U}, &instruction));
        ck_assert(
            x86_decode(X86_8086, (Bytes){at + CODE, (size_t)(end - at) - CODE}, &instruction));
        const X86Work work = x86_work(&i8088_timing, &instruction, at[COUNT] != 0, at[COUNT]);
        ck_assert_msg(instruction.size == at[SIZE] && work.execute == at[CYCLES] &&
                          work.transfer == at[BYTES] * BUS_CYCLES && work.jumps == at[JUMPS],
                      "case %zu: size %d, %d cycles, %d on the bus", number, instruction.size,
                      work.execute, work.transfer);
    }
}

/* The cycles of one round of a sequence that has gone on for a while. */
static uint64_t steady_cycles(const Buffer *code)
{
    X86Clock clock = {.timing = &i8088_timing};
    for (unsigned round = 0; round < 20; round++) {
        clock.cycles = 0;
        for (size_t at = 0; at < code->size;)
            at += x86_step(&clock, (Bytes){code->data + at, code->size - at}, false, 0);
    }
    return clock.cycles;
}

TEST(the_slower_of_the_bus_and_the_execution_unit_sets_the_pace)
{
    Buffer code = {.arena = &test_arena};
    const X86Emitter x86 = {&code, X86_8086};
    x86_sized_op(x86, X86_OP_STOS, 2);
    ck_assert_uint_eq(steady_cycles(&code), 15);
    x86_mov_imm(x86, 2, X86_AX, 1);
    ck_assert_uint_eq(steady_cycles(&code), 24); /* four bytes fetched and two stored */
    x86_sized_op(x86, X86_OP_MOVS, 2);
    ck_assert_uint_eq(steady_cycles(&code), 15 + 4 + 26);

    code.size = 0;
    x86_store_imm(x86, 2, (X86Address){X86_DI, 1000}, 1);
    ck_assert_uint_eq(steady_cycles(&code), 32);
}

TEST(the_queue_holds_four_bytes_until_a_jump)
{
    Buffer code = {.arena = &test_arena};
    const X86Emitter x86 = {&code, X86_8086};
    x86_op(x86, X86_OP_REP);
    x86_sized_op(x86, X86_OP_STOS, 2);
    X86Clock clock = {.timing = &i8088_timing};
    x86_step(&clock, buffer_bytes(&code), false, 100);
    ck_assert_uint_eq(clock.cycles, 8 + 9 + 100 * 14);

    code.size = 0;
    x86_op_on(x86, X86_OP_INC, X86_DI);
    clock.cycles = 0;
    for (unsigned i = 0; i < 7; i++)
        x86_step(&clock, buffer_bytes(&code), false, 0);
    ck_assert_uint_eq(clock.cycles, 7 * 2); /* four bytes were waiting, and three came meanwhile */
    x86_step(&clock, buffer_bytes(&code), false, 0);
    ck_assert_uint_eq(clock.cycles, 7 * 2 + 4);

    code.size = 0;
    x86_op(x86, X86_OP_RETF);
    x86_step(&clock, buffer_bytes(&code), false, 0);
    ck_assert_int_eq(clock.queue, BUS_CYCLES);
}

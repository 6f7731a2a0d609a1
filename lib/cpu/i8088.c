#include "cpu/i8088.h"

/* Cycles, for a byte where the instruction has a choice. Memory forms add their address time. */
typedef struct Timing {
    uint8_t plain, immediate; /* with no memory operand */
    uint8_t load, store;      /* with memory as the source, and as the destination */
    uint8_t accesses;         /* to a memory destination, or to strings, or to a port */
    uint8_t wide;             /* more for a word, besides its bus time */
    uint8_t extra;            /* more for a jump that is taken; or the cycles of each repeat */
    uint8_t other_bytes;      /* stack, vectors and tables; their time is in the figures above */
    bool jumps;
} Timing;

/* clang-format off */
#define ALU     {.plain = 3, .immediate = 4, .load = 9, .store = 16, .accesses = 2}
#define COMPARE {.plain = 3, .immediate = 4, .load = 9, .store = 9, .accesses = 1}
#define SHIFT   {.plain = 2, .store = 15, .accesses = 2}
#define LONG(cycles, more) {.plain = (cycles), .store = (cycles) + 6, .accesses = 1, .wide = (more)}
#define STRING(once, each, count) {.plain = (once), .extra = (each), .accesses = (count)}
#define BRANCH(cycles, more) {.immediate = (cycles), .extra = (more)}

static const Timing timings[X86_OPERATIONS] = {
    [X86_ADD] = ALU, [X86_OR] = ALU, [X86_ADC] = ALU, [X86_SBB] = ALU, [X86_AND] = ALU,
    [X86_SUB] = ALU, [X86_XOR] = ALU, [X86_INC] = ALU, [X86_DEC] = ALU, [X86_NOT] = ALU,
    [X86_NEG] = ALU, [X86_CMP] = COMPARE, [X86_TEST] = COMPARE,
    [X86_MUL] = LONG(74, 52), [X86_IMUL] = LONG(89, 52),
    [X86_DIV] = LONG(85, 68), [X86_IDIV] = LONG(107, 68),
    [X86_ROL] = SHIFT, [X86_ROR] = SHIFT, [X86_RCL] = SHIFT, [X86_RCR] = SHIFT,
    [X86_SHL] = SHIFT, [X86_SHR] = SHIFT, [X86_SAR] = SHIFT,
    [X86_CBW] = {.plain = 2}, [X86_CWD] = {.plain = 5}, [X86_DECIMAL_ADJUST] = {.plain = 4},
    [X86_AAM] = {.immediate = 83}, [X86_AAD] = {.immediate = 60},

    [X86_MOV]          = {.plain = 2, .immediate = 4, .load = 8, .store = 9, .accesses = 1},
    [X86_XCHG]         = {.plain = 4, .store = 16, .accesses = 2},
    [X86_LEA]          = {.plain = 2, .load = 2},
    [X86_LOAD_POINTER] = {.plain = 20, .load = 20, .other_bytes = 2},
    [X86_XLAT]         = {.plain = 11, .other_bytes = 1},
    [X86_IN]           = {.plain = 8, .immediate = 10, .accesses = 1},
    [X86_OUT]          = {.plain = 8, .immediate = 10, .accesses = 1},
    [X86_PUSH]         = {.plain = 15, .store = 20, .accesses = 1, .other_bytes = 2},
    [X86_POP]          = {.plain = 12, .store = 20, .accesses = 1, .other_bytes = 2},
    [X86_PUSHF]        = {.plain = 14, .other_bytes = 2},
    [X86_POPF]         = {.plain = 12, .other_bytes = 2},
    [X86_MOVE_FLAGS]   = {.plain = 4},

    [X86_MOVS] = STRING(18, 17, 2), [X86_CMPS] = STRING(22, 22, 2), [X86_STOS] = STRING(11, 10, 1),
    [X86_LODS] = STRING(12, 13, 1), [X86_SCAS] = STRING(15, 15, 1),

    [X86_BRANCH] = BRANCH(4, 12), [X86_LOOP] = BRANCH(5, 12), [X86_LOOPE] = BRANCH(6, 12),
    [X86_LOOPNE] = BRANCH(5, 14), [X86_JCXZ] = BRANCH(6, 12),
    [X86_JMP]      = {.plain = 11, .immediate = 15, .store = 18, .accesses = 1, .jumps = true},
    [X86_JMP_FAR]  = {.immediate = 15, .store = 28, .accesses = 1, .jumps = true},
    [X86_CALL]     = {.plain = 23, .immediate = 23, .store = 25, .accesses = 1, .other_bytes = 2,
                      .jumps = true},
    [X86_CALL_FAR] = {.immediate = 36, .store = 49, .accesses = 1, .other_bytes = 4, .jumps = true},
    [X86_RET]      = {.plain = 20, .immediate = 20, .other_bytes = 2, .jumps = true},
    [X86_RETF]     = {.plain = 34, .immediate = 34, .other_bytes = 4, .jumps = true},
    [X86_INT]      = {.plain = 72, .immediate = 71, .other_bytes = 10, .jumps = true},
    [X86_INTO]     = {.plain = 4, .extra = 69},
    [X86_IRET]     = {.plain = 44, .other_bytes = 6, .jumps = true},

    [X86_CHANGE_CARRY] = {.plain = 2}, [X86_CHANGE_INTERRUPTS] = {.plain = 2},
    [X86_CLD] = {.plain = 2}, [X86_STD] = {.plain = 2}, [X86_HLT] = {.plain = 2},
    [X86_WAIT] = {.plain = 3}, [X86_ESC] = {.plain = 2, .load = 8}};
/* clang-format on */

enum { OVERRIDE_CYCLES = 2, REPEAT_START = 9, SHIFT_START = 6, SHIFT_BIT = 4 };

static int32_t address_cycles(const X86Instruction *instruction, unsigned base)
{
    static const uint8_t bare[] = {7, 8, 8, 7, 5, 5, 5, 5, 2};
    return bare[base] + (instruction->displaced ? 4 : 0);
}

static bool is_between(X86Operation operation, X86Operation first, X86Operation last)
{
    return operation >= first && operation <= last;
}

/* Fills in the time that operands take, and returns how many accesses they make. */
static int32_t time_operands(const X86Instruction *instruction, const Timing *timing,
                             I8088Work *work)
{
    const X86Operation operation = instruction->operation;
    const X86Operand to = instruction->to, from = instruction->from;
    const bool immediate = to.place == X86_IN_CODE || from.place == X86_IN_CODE;
    if (to.place == X86_IN_MEMORY) {
        work->execute = timing->store + immediate + address_cycles(instruction, to.number);
        if (operation == X86_JMP_FAR || operation == X86_CALL_FAR)
            work->transfer += 2 * I8088_BUS_CYCLES; /* the pointer's segment */
        return timing->accesses;
    }
    if (from.place == X86_IN_MEMORY) {
        work->execute = timing->load + address_cycles(instruction, from.number);
        return operation != X86_LEA;
    }
    work->execute = immediate ? timing->immediate : timing->plain;
    if (instruction->size == 1 &&
        (operation == X86_XCHG || is_between(operation, X86_INC, X86_DEC)))
        work->execute--;
    return is_between(operation, X86_IN, X86_OUT) || is_between(operation, X86_MOVS, X86_SCAS)
               ? timing->accesses
               : 0;
}

I8088Work i8088_work(const X86Instruction *instruction, bool taken, uint16_t count)
{
    const X86Operation operation = instruction->operation;
    const Timing *timing = &timings[operation];
    I8088Work work = {.fetch = instruction->size * I8088_BUS_CYCLES,
                      .transfer = timing->other_bytes * I8088_BUS_CYCLES,
                      .jumps = timing->jumps};
    const int32_t first_bytes = time_operands(instruction, timing, &work) * I8088_BUS_CYCLES;
    const int32_t second_bytes = instruction->wide ? first_bytes : 0;
    work.execute += second_bytes + (instruction->wide ? timing->wide : 0);
    work.transfer += first_bytes + second_bytes;

    if (is_between(operation, X86_MOVS, X86_SCAS)) {
        if (instruction->repeats) {
            work.execute = REPEAT_START + count * (timing->extra + second_bytes);
            work.transfer *= count;
        }
    } else if (is_between(operation, X86_ROL, X86_SAR)) {
        if (instruction->from.place == X86_IMPLIED)
            work.execute += SHIFT_START - (instruction->to.place == X86_IN_MEMORY) +
                            (count & UINT8_MAX) * SHIFT_BIT;
    } else if (taken && timing->extra) {
        work.execute += timing->extra;
        work.jumps = true;
    }
    if (instruction->override != X86_NO_OVERRIDE)
        work.execute += OVERRIDE_CYCLES;
    return work;
}

size_t i8088_step(I8088Clock *clock, Bytes code, bool taken, uint16_t count)
{
    X86Instruction instruction;
    if (!x86_decode(code, &instruction))
        return 0;
    i8088_tick(clock, i8088_work(&instruction, taken, count));
    return instruction.size;
}

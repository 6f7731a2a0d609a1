#include "cpu/x86_timing.h"

/* clang-format off */
#define ALU     {.plain = 3, .immediate = 4, .load = 9, .store = 16, .accesses = 2}
#define COMPARE {.plain = 3, .immediate = 4, .load = 9, .store = 9, .accesses = 1}
#define SHIFT   {.plain = 2, .store = 15, .accesses = 2}
#define LONG(cycles, more) {.plain = (cycles), .store = (cycles) + 6, .accesses = 1, .wide = (more)}
#define STRING(once, each, count) {.plain = (once), .extra = (each), .accesses = (count)}
#define BRANCH(cycles, more) {.immediate = (cycles), .extra = (more)}

/*
 * Intel's figures, on an 8-bit bus of four cycles a byte, with a queue of four bytes. DRAM refresh
 * and video wait states are left out, and multiplying and dividing take the middle of their ranges.
 */
const X86Timing i8088_timing = {
  .fetch_byte = 4, .data_byte = 4, .queue_bytes = 4,
  .address = {2, 5, 7}, .crossed_pair = 1, .displacement = 4, .immediate_to_memory = 1,
  .override = 2, .one_byte_saving = 1, .repeat_start = 9, .shift_start = 6, .shift_bit = 4,
  .of = {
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
    [X86_WAIT] = {.plain = 3}, [X86_ESC] = {.plain = 2, .load = 8}}};

/*
 * Intel's figures for a 386DX with no cache and no wait states, for the instructions that sprites
 * use. A bus cycle is two clocks.
 */
#define QUICK {.plain = 2, .immediate = 2, .load = 2, .store = 2}

const X86Timing i386_timing = {
  .code_dword = 2, .misaligned = 2, .repeat_start = 5,
  .of = {
    [X86_MOV] = QUICK, [X86_LEA] = QUICK, [X86_ADD] = QUICK, [X86_ADC] = QUICK, [X86_XOR] = QUICK,
    [X86_INC] = QUICK, [X86_DEC] = QUICK, [X86_PUSH] = QUICK, [X86_POP] = {.plain = 4},
    [X86_XCHG] = {.plain = 3}, [X86_ROL] = {.plain = 3}, [X86_OUT] = {.plain = 11},
    [X86_STOS] = STRING(4, 5, 1), [X86_MOVS] = STRING(7, 4, 2), [X86_RET] = {.plain = 10}}};

/* What DOSBox calls a cycle is an instruction or a repeat. At its usual speed a port takes 3. */
#define STEP {.plain = 1, .immediate = 1, .load = 1, .store = 1, .extra = 1}

const X86Timing dosbox_timing = {
  .of = {
    [X86_MOV] = STEP, [X86_LEA] = STEP, [X86_ADD] = STEP, [X86_ADC] = STEP, [X86_INC] = STEP,
    [X86_DEC] = STEP, [X86_ROL] = STEP, [X86_STOS] = STEP, [X86_MOVS] = STEP, [X86_RETF] = STEP,
    [X86_OUT] = {.plain = 3}}};
/* clang-format on */

static int32_t address_cycles(const X86Timing *timing, const X86Instruction *instruction)
{
    const unsigned base = instruction->base, index = instruction->index;
    const bool crossed = index == (base == X86_BX ? X86_DI : X86_SI);
    return timing->address[(base != X86_NO_REG) + (index != X86_NO_REG)] +
           (crossed ? timing->crossed_pair : 0) +
           (instruction->displaced ? timing->displacement : 0);
}

static bool is_between(X86Operation operation, X86Operation first, X86Operation last)
{
    return operation >= first && operation <= last;
}

/* Fills in the time that operands take, and returns how many accesses they make. */
static int32_t time_operands(const X86Timing *timing, const X86Instruction *instruction,
                             X86Work *work)
{
    const X86Operation operation = instruction->operation;
    const X86Cycles *cycles = &timing->of[operation];
    const X86Operand to = instruction->to, from = instruction->from;
    const bool immediate = to.place == X86_IN_CODE || from.place == X86_IN_CODE;
    if (to.place == X86_IN_MEMORY) {
        work->execute = cycles->store + (immediate ? timing->immediate_to_memory : 0) +
                        address_cycles(timing, instruction);
        if (operation == X86_JMP_FAR || operation == X86_CALL_FAR)
            work->transfer += 2 * timing->data_byte; /* the pointer's segment */
        return cycles->accesses;
    }
    if (from.place == X86_IN_MEMORY) {
        work->execute = cycles->load + address_cycles(timing, instruction);
        return operation != X86_LEA;
    }
    work->execute = immediate ? cycles->immediate : cycles->plain;
    if (instruction->size == 1 &&
        (operation == X86_XCHG || is_between(operation, X86_INC, X86_DEC)))
        work->execute -= timing->one_byte_saving;
    return is_between(operation, X86_IN, X86_OUT) || is_between(operation, X86_MOVS, X86_SCAS)
               ? cycles->accesses
               : 0;
}

X86Work x86_work(const X86Timing *timing, const X86Instruction *instruction, bool taken,
                 uint32_t count)
{
    const X86Operation operation = instruction->operation;
    const X86Cycles *cycles = &timing->of[operation];
    X86Work work = {.fetch = instruction->size * timing->fetch_byte,
                    .fetch_first = min32(instruction->size, 2) * timing->fetch_byte,
                    .transfer = cycles->other_bytes * timing->data_byte,
                    .full_queue = timing->queue_bytes * timing->fetch_byte,
                    .jumps = cycles->jumps};
    const int32_t first_bytes = time_operands(timing, instruction, &work) * timing->data_byte;
    const int32_t later_bytes = (instruction->width - 1) * first_bytes;
    work.execute += later_bytes + (instruction->width > 1 ? cycles->wide : 0);
    work.transfer += first_bytes + later_bytes;

    if (is_between(operation, X86_MOVS, X86_SCAS)) {
        if (instruction->repeats) {
            work.execute = timing->repeat_start + (int32_t)count * (cycles->extra + later_bytes);
            work.transfer *= (int32_t)count;
        }
    } else if (is_between(operation, X86_ROL, X86_SAR)) {
        if (instruction->from.place == X86_IMPLIED)
            work.execute += timing->shift_start - (instruction->to.place == X86_IN_MEMORY) +
                            (uint8_t)count * timing->shift_bit;
    } else if (taken && cycles->extra) {
        work.execute += cycles->extra;
        work.jumps = true;
    }
    if (instruction->override != X86_NO_OVERRIDE)
        work.execute += timing->override;
    return work;
}

void x86_tick(X86Clock *clock, const X86Instruction *instruction, bool taken, uint32_t count)
{
    const X86Work work = x86_work(clock->timing, instruction, taken, count);
    clock->cycles += (uint64_t)x86_spend(&clock->queue, &work);
    if (work.jumps)
        clock->queue = clock->timing->fetch_byte;
}

size_t x86_step(X86Clock *clock, Bytes code, bool taken, uint32_t count)
{
    X86Instruction instruction;
    if (!x86_decode(X86_8086, code, &instruction))
        return 0;
    x86_tick(clock, &instruction, taken, count);
    return instruction.size;
}

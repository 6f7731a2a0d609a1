#include "cpu/z80_run.h"

#include "base/geometry.h"
#include "cpu/z80.h"

#include <stdbool.h>
#include <string.h>

enum { SCREEN_PAGE = 0x40, UNSET = -1 };

typedef struct Machine {
    const Z80Call *call;
    size_t next;
    int registers[Z80_REGS], carry; /* or UNSET */
    bool a_has_pixels;              /* from the byte at HL, and so of no use at any other */
    uint32_t t_states;
    const char *fault;
} Machine;

static inline unsigned fail(Machine *machine, const char *fault)
{
    if (!machine->fault)
        machine->fault = fault;
    return 0;
}

static inline unsigned fetch(Machine *machine)
{
    const Bytes code = machine->call->code;
    return machine->next < code.size ? code.data[machine->next++]
                                     : fail(machine, "the code runs past its end");
}

static inline unsigned fetch_number(Machine *machine)
{
    machine->t_states += Z80_T_ACCESS;
    return fetch(machine);
}

static inline unsigned known(Machine *machine, int value)
{
    return value != UNSET ? (unsigned)value
                          : fail(machine, "the code reads a register that it has not set");
}

/* An address is 010TTLLL RRRCCCCC: the third, the line in the cell, the cell's row and column. */
static inline size_t offset_in_box(Machine *machine)
{
    const Z80Call *call = machine->call;
    const unsigned high = (unsigned)machine->registers[Z80_H] - SCREEN_PAGE;
    const unsigned low = (unsigned)machine->registers[Z80_L];
    const unsigned row = high / ZX_CELL_ROWS * ZX_THIRD_ROWS + low / ZX_COLUMNS * ZX_CELL_ROWS +
                         high % ZX_CELL_ROWS - call->y;
    const unsigned column = low % ZX_COLUMNS - call->column;
    machine->t_states += Z80_T_ACCESS;
    if (machine->registers[Z80_H] < SCREEN_PAGE || row >= call->rows || column >= call->columns)
        return fail(machine, "the code reaches outside its box");
    return (size_t)row * call->pitch + column;
}

static inline unsigned get(Machine *machine, unsigned from)
{
    return from == Z80_AT_HL ? machine->call->box[offset_in_box(machine)]
                             : known(machine, machine->registers[from]);
}

static inline void put(Machine *machine, unsigned to, unsigned value)
{
    if (to != Z80_AT_HL) {
        machine->registers[to] = (uint8_t)value;
        if (machine->a_has_pixels && (to == Z80_H || to == Z80_L))
            machine->registers[Z80_A] = UNSET;
        return;
    }
    const size_t offset = offset_in_box(machine);
    if (!machine->fault)
        machine->call->box[offset] = (uint8_t)value;
}

static unsigned refuse(Machine *machine)
{
    return fail(machine, "the code has an instruction that sprites don't use");
}

static inline void copy(Machine *machine, unsigned to, unsigned from)
{
    const bool pixels = from == Z80_AT_HL || (from == Z80_A && machine->a_has_pixels);
    if (pixels && to != (from == Z80_A ? Z80_AT_HL : Z80_A))
        refuse(machine);
    if (to == Z80_A)
        machine->a_has_pixels = pixels;
    put(machine, to, get(machine, from));
}

static inline void load(Machine *machine, unsigned to, unsigned number)
{
    machine->a_has_pixels &= to != Z80_A;
    put(machine, to, number);
}

static inline void calculate(Machine *machine, unsigned operation, unsigned operand)
{
    const unsigned a = get(machine, Z80_A);
    const unsigned result = operation == Z80_AND   ? a & operand
                            : operation == Z80_OR  ? a | operand
                            : operation == Z80_XOR ? a ^ operand
                            : operation == Z80_ADD ? a + operand
                            : operation == Z80_SUB ? a - operand
                                                   : refuse(machine);
    machine->carry = result > UINT8_MAX;
    put(machine, Z80_A, result);
}

static inline void jump_if(Machine *machine, bool taken, unsigned t_states)
{
    const unsigned distance = fetch(machine);
    if (distance > INT8_MAX)
        fail(machine, "the code jumps backwards");
    machine->next += taken ? distance : 0;
    machine->t_states += t_states - Z80_T_FETCH + (taken ? Z80_T_TAKEN : 0);
}

static void change_bit(Machine *machine)
{
    const unsigned opcode = fetch(machine), bit = 1U << (opcode >> 3 & 7);
    if (opcode < Z80_OP_RES || (opcode & 7) != Z80_AT_HL)
        refuse(machine);
    const unsigned old = get(machine, Z80_AT_HL);
    put(machine, Z80_AT_HL, opcode >= Z80_OP_SET ? old | bit : old & ~bit);
    machine->t_states += Z80_T_BIT - Z80_T_FETCH - 2 * Z80_T_ACCESS;
}

static inline void execute(Machine *machine, unsigned opcode)
{
    const unsigned high = opcode >> 3 & 7, low = opcode & 7;
    const unsigned group = opcode & ~077U, kind = group | low;
    if (group == Z80_OP_LD) {
        copy(machine, high, low);
    } else if ((kind == Z80_OP_INC || kind == Z80_OP_DEC) && high != Z80_AT_HL) {
        put(machine, high, get(machine, high) + (kind == Z80_OP_INC ? 1 : UINT8_MAX));
    } else if (kind == Z80_OP_ALU_NUMBER) {
        calculate(machine, high, fetch_number(machine));
    } else if (group == Z80_OP_ALU && low != Z80_AT_HL) {
        if (high == Z80_XOR && low == Z80_A)
            load(machine, Z80_A, 0); /* whatever it held */
        calculate(machine, high, get(machine, low));
    } else if (kind == Z80_OP_LD_NUMBER) {
        load(machine, high, fetch_number(machine));
    } else if (opcode == Z80_OP_DJNZ) {
        put(machine, Z80_B, get(machine, Z80_B) - 1);
        jump_if(machine, machine->registers[Z80_B] != 0, Z80_T_DJNZ);
    } else if (opcode == Z80_OP_JR_C) {
        jump_if(machine, known(machine, machine->carry), Z80_T_JR);
    } else if (opcode == Z80_OP_BITS) {
        change_bit(machine);
    } else if (opcode == Z80_OP_LD_DE) {
        put(machine, Z80_E, fetch_number(machine));
        put(machine, Z80_D, fetch_number(machine));
    } else {
        refuse(machine);
    }
    machine->t_states += Z80_T_FETCH;
}

const char *z80_run(const Z80Call *call, uint32_t *t_states)
{
    const unsigned y = call->y, line = y % ZX_CELL_ROWS;
    Machine machine = {.call = call, .carry = UNSET};
    for (int reg = 0; reg < Z80_REGS; reg++)
        machine.registers[reg] = UNSET;
    put(&machine, Z80_B, ZX_CELL_ROWS - line);
    put(&machine, Z80_H, SCREEN_PAGE + y / ZX_THIRD_ROWS * ZX_CELL_ROWS + line);
    put(&machine, Z80_L, y % ZX_THIRD_ROWS / ZX_CELL_ROWS * ZX_COLUMNS + call->column);
    for (unsigned opcode; !machine.fault && (opcode = fetch(&machine)) != Z80_OP_RET;)
        execute(&machine, opcode);
    *t_states += machine.t_states + Z80_T_RET;
    return machine.fault;
}

static void copy_box(const Z80Call *call, uint8_t *to, size_t to_pitch, const uint8_t *from,
                     size_t from_pitch)
{
    for (size_t row = 0; row < call->rows; row++)
        memcpy(to + row * to_pitch, from + row * from_pitch, call->columns);
}

const char *z80_run_everywhere(Z80Call call)
{
    enum { CELLS_IN_THIRD = ZX_THIRD_ROWS / ZX_CELL_ROWS, SCREEN_BYTES = ZX_COLUMNS * ZX_ROWS };
    if (call.columns > ZX_COLUMNS || call.rows > ZX_ROWS)
        return "the code is for a box that is larger than the screen";
    const size_t size = (size_t)call.columns * call.rows;
    uint8_t before[SCREEN_BYTES], first[SCREEN_BYTES], again[SCREEN_BYTES];
    copy_box(&call, before, call.columns, call.box, call.pitch);
    /* Enough starts that each step down out of a cell both does and doesn't leave a third. */
    const int32_t crossings = (int32_t)(call.rows + ZX_CELL_ROWS - 2) / ZX_CELL_ROWS;
    const unsigned cells = (unsigned)min32(max32(crossings, 2), CELLS_IN_THIRD);
    Z80Call trial = call;
    trial.pitch = call.columns;
    for (unsigned above = 1; above <= cells * ZX_CELL_ROWS; above++) {
        uint32_t t_states = 0;
        trial.box = memcpy(above == 1 ? first : again, before, size);
        trial.y = ZX_THIRD_ROWS - above;
        trial.column = (above + trial.y / ZX_CELL_ROWS) % 2 ? 0 : ZX_COLUMNS - call.columns;
        const char *fault = z80_run(&trial, &t_states);
        if (fault)
            return fault;
        if (memcmp(trial.box, first, size) != 0)
            return "the code draws differently in different places";
    }
    copy_box(&call, call.box, call.pitch, first, call.columns);
    return NULL;
}

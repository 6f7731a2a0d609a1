#include "cpu/z80_run.h"

const Z80Timing z80_timing = {
    .fetch = 4, .access = 3, .bit = 15, .jr = 7, .djnz = 8, .taken = 5, .ret = 10};

enum { UNSET = -1 };

typedef struct Z80Cpu {
    Z80Call call;
    const Z80Place *place;
    Z80Timing timing;
    Point corner;   /* of the box, on the screen */
    uint8_t *at_hl; /* null until it is needed, and again whenever HL changes */
    size_t next;
    int registers[Z80_REGS], carry; /* or UNSET */
    bool a_has_pixels;              /* from the byte at HL, and so of no use at any other */
    int32_t t_states;
    uint8_t *nowhere; /* stands for a byte outside the box */
    const char *fault;
} Z80Cpu;

static inline unsigned fail(Z80Cpu *cpu, const char *fault)
{
    if (!cpu->fault)
        cpu->fault = fault;
    return 0;
}

static inline unsigned fetch(Z80Cpu *cpu)
{
    const Bytes code = cpu->call.code;
    return cpu->next < code.size ? code.data[cpu->next++] : fail(cpu, "the code runs past its end");
}

static inline unsigned fetch_number(Z80Cpu *cpu)
{
    cpu->t_states += cpu->timing.access;
    return fetch(cpu);
}

static inline unsigned known(Z80Cpu *cpu, int value)
{
    return value != UNSET ? (unsigned)value
                          : fail(cpu, "the code reads a register that it has not set");
}

static inline uint8_t *byte_at_hl(Z80Cpu *cpu)
{
    const Z80Call *call = &cpu->call;
    cpu->t_states += cpu->timing.access;
    if (cpu->at_hl)
        return cpu->at_hl;
    const Point at =
        cpu->place->locate((unsigned)cpu->registers[Z80_H], (unsigned)cpu->registers[Z80_L]);
    const unsigned column = (unsigned)(at.x - cpu->corner.x);
    const unsigned row = (unsigned)(at.y - cpu->corner.y);
    if (row < call->rows && column < call->columns)
        return cpu->at_hl = call->box + (size_t)row * call->pitch + column;
    fail(cpu, "the code reaches outside its box");
    return cpu->nowhere;
}

static inline unsigned get(Z80Cpu *cpu, unsigned from)
{
    return from == Z80_AT_HL ? *byte_at_hl(cpu) : known(cpu, cpu->registers[from]);
}

static inline void put(Z80Cpu *cpu, unsigned to, unsigned value)
{
    if (to == Z80_AT_HL) {
        *byte_at_hl(cpu) = (uint8_t)value;
        return;
    }
    cpu->registers[to] = (uint8_t)value;
    if (to == Z80_H || to == Z80_L) {
        cpu->at_hl = NULL;
        if (cpu->a_has_pixels)
            cpu->registers[Z80_A] = UNSET;
    }
}

static inline unsigned refuse(Z80Cpu *cpu)
{
    return fail(cpu, "the code has an instruction that sprites don't use");
}

/* Pixels may only go from (HL) to A, and back. */
static inline void copy(Z80Cpu *cpu, unsigned to, unsigned from)
{
    if (to == Z80_AT_HL && from != Z80_AT_HL) {
        put(cpu, Z80_AT_HL, get(cpu, from));
    } else if (from == Z80_AT_HL && to == Z80_A) {
        cpu->a_has_pixels = true;
        put(cpu, Z80_A, get(cpu, Z80_AT_HL));
    } else if (from == Z80_AT_HL || (from == Z80_A && cpu->a_has_pixels)) {
        refuse(cpu);
    } else {
        cpu->a_has_pixels &= to != Z80_A;
        put(cpu, to, get(cpu, from));
    }
}

static inline void load(Z80Cpu *cpu, unsigned to, unsigned number)
{
    cpu->a_has_pixels &= to != Z80_A;
    put(cpu, to, number);
}

static inline void calculate(Z80Cpu *cpu, unsigned operation, unsigned operand)
{
    const unsigned a = get(cpu, Z80_A);
    const unsigned result = operation == Z80_AND   ? a & operand
                            : operation == Z80_OR  ? a | operand
                            : operation == Z80_XOR ? a ^ operand
                            : operation == Z80_ADD ? a + operand
                            : operation == Z80_SUB ? a - operand
                                                   : refuse(cpu);
    cpu->carry = result > UINT8_MAX;
    put(cpu, Z80_A, result);
}

static inline void jump_if(Z80Cpu *cpu, bool taken, int32_t t_states)
{
    const unsigned distance = fetch(cpu);
    if (distance > INT8_MAX)
        fail(cpu, "the code jumps backwards");
    cpu->next += taken ? distance : 0;
    cpu->t_states += t_states - cpu->timing.fetch + (taken ? cpu->timing.taken : 0);
}

static inline void change_bit(Z80Cpu *cpu)
{
    const unsigned opcode = fetch(cpu), bit = 1U << (opcode >> 3 & 7);
    if (opcode < Z80_OP_RES || (opcode & 7) != Z80_AT_HL)
        refuse(cpu);
    const unsigned old = get(cpu, Z80_AT_HL);
    put(cpu, Z80_AT_HL, opcode >= Z80_OP_SET ? old | bit : old & ~bit);
    cpu->t_states += cpu->timing.bit - cpu->timing.fetch - 2 * cpu->timing.access;
}

static inline void execute(Z80Cpu *cpu, unsigned opcode)
{
    const unsigned high = opcode >> 3 & 7, low = opcode & 7;
    const unsigned group = opcode & ~077U, kind = group | low;
    if (group == Z80_OP_LD) {
        copy(cpu, high, low);
    } else if (opcode == Z80_OP_DJNZ) {
        put(cpu, Z80_B, get(cpu, Z80_B) - 1);
        jump_if(cpu, cpu->registers[Z80_B] != 0, cpu->timing.djnz);
    } else if ((kind == Z80_OP_INC || kind == Z80_OP_DEC) && high != Z80_AT_HL) {
        put(cpu, high, get(cpu, high) + (kind == Z80_OP_INC ? 1 : UINT8_MAX));
    } else if (kind == Z80_OP_ALU_NUMBER) {
        calculate(cpu, high, fetch_number(cpu));
    } else if (group == Z80_OP_ALU && low != Z80_AT_HL) {
        if (high == Z80_XOR && low == Z80_A)
            load(cpu, Z80_A, 0); /* whatever it held */
        calculate(cpu, high, get(cpu, low));
    } else if (kind == Z80_OP_LD_NUMBER) {
        load(cpu, high, fetch_number(cpu));
    } else if (opcode == Z80_OP_JR_C) {
        jump_if(cpu, known(cpu, cpu->carry), cpu->timing.jr);
    } else if (opcode == Z80_OP_BITS) {
        change_bit(cpu);
    } else if (opcode == Z80_OP_LD_DE) {
        put(cpu, Z80_E, fetch_number(cpu));
        put(cpu, Z80_D, fetch_number(cpu));
    } else {
        refuse(cpu);
    }
    cpu->t_states += cpu->timing.fetch;
}

const char *z80_run(const Z80Call *call, const Z80Place *place, uint32_t *t_states)
{
    Z80Cpu cpu = {*call,          place,
                  *call->timing,  place->locate(place->h, place->l),
                  .carry = UNSET, .nowhere = &(uint8_t){0}};
    for (int reg = 0; reg < Z80_REGS; reg++)
        cpu.registers[reg] = UNSET;
    put(&cpu, Z80_B, place->b);
    put(&cpu, Z80_H, place->h);
    put(&cpu, Z80_L, place->l);
    for (unsigned opcode; !cpu.fault && (opcode = fetch(&cpu)) != Z80_OP_RET;)
        execute(&cpu, opcode);
    *t_states += (uint32_t)(cpu.t_states + cpu.timing.ret);
    return cpu.fault;
}

#include "cpu/i386_run.h"

/* Below IN_BOX, a kind has a bit for each byte of a number that is defined. */
enum { NUMBER = 0x0F, IN_BOX = 0x10, IN_CODE = 0x20, CALLERS = 0x40 };

/* For CALLERS, `bits` says which register's value it is. */
typedef struct Value {
    uint32_t bits;
    unsigned kind;
} Value;

enum { STACK_DWORDS = 4, PLANES = 4, BUS_CLOCKS = 2, UNDEFINED = -1 };

/* Bounds the time that repeats can take. */
enum { MOST_STORES = 8 << 16 };

static const X86Reg kept[] = {X86_BX, X86_BP, X86_SI, X86_DI};

typedef struct Cpu {
    const I386Call *call;
    I386Tally tally;
    size_t at;
    Value regs[X86_REGS], stack[STACK_DWORDS];
    unsigned depth;
    int carry, map_mask; /* or UNDEFINED */
    const char *fault;
} Cpu;

/* What a ModRM byte names. */
typedef struct Operands {
    unsigned field, rm;
    bool in_memory;
    Value address;
} Operands;

static Value fail(Cpu *cpu, const char *fault)
{
    if (!cpu->fault)
        cpu->fault = fault;
    return (Value){0};
}

static void fail_unknown(Cpu *cpu)
{
    fail(cpu, "the code holds an instruction that no sprite uses");
}

static Value number(uint32_t bits)
{
    return (Value){bits, NUMBER};
}

static uint32_t read_bytes(const uint8_t *from, unsigned size)
{
    uint32_t bits = 0;
    for (unsigned i = 0; i < size; i++)
        bits |= (uint32_t)from[i] << 8 * i;
    return bits;
}

static inline uint32_t fetch(Cpu *cpu, unsigned size)
{
    if (size > cpu->call->code.size - cpu->at)
        return fail(cpu, "the code runs past its end").bits;
    cpu->at += size;
    return read_bytes(cpu->call->code.data + cpu->at - size, size);
}

static Value fetch_signed(Cpu *cpu, bool is_short)
{
    return number(is_short ? (fetch(cpu, 1) ^ 0x80U) - 0x80U : fetch(cpu, 4));
}

/* Undefined values may be moved about, but not used. */
static uint32_t use(Cpu *cpu, Value value, unsigned size)
{
    const unsigned needed = (1U << size) - 1;
    if ((value.kind & needed) != needed)
        fail(cpu, value.kind & (IN_BOX | IN_CODE)
                      ? "the code depends on where it or the sprite lies"
                      : "the code uses an undefined register");
    return value.bits;
}

/* An address plus a number is an address of the same kind. */
static Value sum(Cpu *cpu, Value base, Value change)
{
    if (base.kind != IN_BOX && base.kind != IN_CODE)
        use(cpu, base, 4);
    return (Value){base.bits + use(cpu, change, 4), base.kind};
}

static Value get(const Cpu *cpu, unsigned which, unsigned size)
{
    if (size > 1)
        return cpu->regs[which];
    const Value whole = cpu->regs[which & 3];
    const unsigned high = which >> 2;
    return (Value){whole.bits >> 8 * high & 0xFF, whole.kind >> high & 1};
}

static void set(Cpu *cpu, unsigned which, unsigned size, Value value)
{
    if (size > 1 && which == X86_SP)
        fail(cpu, "the code moves the stack");
    if (size == 4) {
        cpu->regs[which] = value;
        return;
    }
    Value *whole = &cpu->regs[size == 1 ? which & 3 : which];
    const unsigned first = size == 1 ? which >> 2 : 0, bytes = ((1U << size) - 1) << first;
    const uint32_t bits = ((1U << 8 * size) - 1) << 8 * first;
    whole->bits = (whole->bits & ~bits) | (value.bits << 8 * first & bits);
    whole->kind = (whole->kind & NUMBER & ~bytes) | (value.kind << first & bytes);
}

static Operands fetch_operands(Cpu *cpu)
{
    const unsigned modrm = fetch(cpu, 1), mode = modrm >> 6;
    Operands operands = {modrm >> 3 & 7, modrm & 7, mode != I386_REGISTER, {0}};
    if (!operands.in_memory)
        return operands;
    const bool indexed = operands.rm == X86_SP;
    const unsigned sib = indexed ? fetch(cpu, 1) : 0, base = indexed ? sib & 7 : operands.rm;
    /* Scales, absolute addresses, and the bases that imply SS. */
    if (sib >> 6 || base == X86_BP || base == X86_SP)
        fail_unknown(cpu);
    operands.address = cpu->regs[base];
    if (indexed)
        operands.address = sum(cpu, operands.address, cpu->regs[sib >> 3 & 7]);
    if (mode != I386_NO_OFFSET)
        operands.address = sum(cpu, operands.address, fetch_signed(cpu, mode == I386_OFFSET8));
    return operands;
}

static Operands fetch_registers(Cpu *cpu)
{
    const Operands operands = fetch_operands(cpu);
    if (operands.in_memory)
        fail_unknown(cpu);
    return operands;
}

static void store(Cpu *cpu, Value at, unsigned size, Value value)
{
    const I386Call *call = cpu->call;
    const uint32_t bits = use(cpu, value, size);
    if (at.kind != IN_BOX || (uint64_t)at.bits + size > call->reach)
        fail(cpu, "the code writes outside its box");
    if (cpu->map_mask == UNDEFINED)
        fail(cpu, "the code writes before it sets the map mask");
    if (++cpu->tally.stores > MOST_STORES)
        fail(cpu, "the code runs for too long");
    cpu->tally.misaligned += i386_misaligned(at.bits + (call->planar ? 0 : call->alignment), size);
    if (cpu->fault || !call->box)
        return;
    for (unsigned i = 0; i < size; i++) {
        size_t offset;
        if (!box_offset(&call->rows, at.bits + i, &offset)) {
            fail(cpu, "the code writes outside its box");
            return;
        }
        for (size_t plane = 0; cpu->map_mask >> plane; plane++)
            if (cpu->map_mask >> plane & 1)
                call->box[plane * call->plane_bytes + offset] = (uint8_t)(bits >> 8 * i);
    }
}

static Value load_next(Cpu *cpu, unsigned size)
{
    const Value at = cpu->regs[X86_SI];
    if (at.kind != IN_CODE || (uint64_t)at.bits + size > cpu->call->code.size)
        return fail(cpu, "the code reads outside its own bytes");
    cpu->regs[X86_SI].bits += size;
    return number(read_bytes(cpu->call->code.data + at.bits, size));
}

/* Each of the functions that execute an instruction returns its clocks. */
static uint32_t store_string(Cpu *cpu, bool copies, unsigned size, bool repeats)
{
    const uint32_t count = repeats ? use(cpu, cpu->regs[X86_CX], 4) : 1;
    for (uint32_t i = 0; i < count && !cpu->fault; i++) {
        store(cpu, cpu->regs[X86_DI], size, copies ? load_next(cpu, size) : cpu->regs[X86_AX]);
        cpu->regs[X86_DI].bits += size;
    }
    if (!repeats)
        return copies ? I386_CLOCKS_MOVS : I386_CLOCKS_STOS;
    cpu->regs[X86_CX] = number(0);
    return I386_CLOCKS_REP + count * (copies ? I386_CLOCKS_REP_MOVS : I386_CLOCKS_REP_STOS);
}

static uint32_t move(Cpu *cpu, bool immediate, unsigned size)
{
    const Operands to = fetch_operands(cpu);
    if (immediate && to.field)
        fail_unknown(cpu);
    const Value value = immediate ? number(fetch(cpu, size)) : get(cpu, to.field, size);
    if (to.in_memory)
        store(cpu, to.address, size, value);
    else
        set(cpu, to.rm, size, value);
    return I386_CLOCKS;
}

static uint32_t add(Cpu *cpu, unsigned to, Value change)
{
    set(cpu, to, 4, sum(cpu, cpu->regs[to], change));
    cpu->carry = UNDEFINED;
    return I386_CLOCKS;
}

static uint32_t add_immediate(Cpu *cpu, bool is_short)
{
    const Operands operands = fetch_registers(cpu);
    Value change = fetch_signed(cpu, is_short);
    if (operands.field == I386_FIELD_ADC && cpu->carry == UNDEFINED)
        fail(cpu, "the code uses an undefined carry");
    else if (operands.field == I386_FIELD_ADC)
        change.bits += (uint32_t)cpu->carry;
    else if (operands.field != I386_FIELD_ADD)
        fail_unknown(cpu);
    return add(cpu, operands.rm, change);
}

static uint32_t rotate(Cpu *cpu)
{
    const Operands operands = fetch_registers(cpu);
    if (operands.field)
        fail_unknown(cpu);
    const uint32_t bits = use(cpu, get(cpu, operands.rm, 1), 1);
    cpu->carry = (int)(bits >> 7);
    set(cpu, operands.rm, 1, number(bits << 1 | bits >> 7));
    return I386_CLOCKS_ROTATE;
}

static uint32_t write_port(Cpu *cpu)
{
    if (!cpu->call->planar || (uint16_t)use(cpu, cpu->regs[X86_DX], 2) != I386_MAP_MASK_PORT)
        fail(cpu, "the code writes to a port other than Mode X's map mask");
    cpu->map_mask = (int)(use(cpu, cpu->regs[X86_AX], 1) % (1U << PLANES));
    cpu->tally.port_writes++;
    return I386_CLOCKS_OUT;
}

static uint32_t use_stack(Cpu *cpu, bool pushes, unsigned reg)
{
    if (cpu->depth == (pushes ? STACK_DWORDS : 0))
        fail(cpu, "the code moves the stack");
    else if (pushes)
        cpu->stack[cpu->depth++] = cpu->regs[reg];
    else
        set(cpu, reg, 4, cpu->stack[--cpu->depth]);
    return pushes ? I386_CLOCKS : I386_CLOCKS_POP;
}

static uint32_t leave(Cpu *cpu)
{
    if (cpu->depth)
        fail(cpu, "the code moves the stack");
    for (size_t i = 0; i < COUNT_OF(kept); i++)
        if (cpu->regs[kept[i]].kind != CALLERS || cpu->regs[kept[i]].bits != kept[i])
            fail(cpu, "the code changes EBX, EBP, ESI or EDI");
    return I386_CLOCKS_RET;
}

/* Instructions with a register in the opcode's low bits. */
static uint32_t execute_short(Cpu *cpu, unsigned opcode)
{
    const unsigned reg = opcode & 7;
    const Value old = cpu->regs[reg];
    switch (opcode - reg) {
    case I386_INC:
        return add(cpu, reg, number(1));
    case I386_DEC:
        return add(cpu, reg, number(UINT32_MAX));
    case I386_PUSH:
    case I386_POP:
        return use_stack(cpu, opcode < I386_POP, reg);
    case I386_XCHG_EAX:
        set(cpu, reg, 4, cpu->regs[X86_AX]);
        set(cpu, X86_AX, 4, old);
        return I386_CLOCKS_XCHG;
    case I386_MOV_HALF_IMM:
        set(cpu, reg, 1, number(fetch(cpu, 1)));
        return I386_CLOCKS;
    default:
        fail_unknown(cpu);
        return 0;
    }
}

static uint32_t execute_unprefixed(Cpu *cpu, unsigned opcode)
{
    Operands operands;
    switch (opcode) {
    case I386_ADD:
        operands = fetch_registers(cpu);
        return add(cpu, operands.rm, cpu->regs[operands.field]);
    case I386_ADD_EAX_IMM:
        return add(cpu, X86_AX, fetch_signed(cpu, false));
    case I386_ARITHMETIC_IMM:
    case I386_ARITHMETIC_IMM8:
        return add_immediate(cpu, opcode == I386_ARITHMETIC_IMM8);
    case I386_XOR: /* only as the way to clear a register */
        operands = fetch_registers(cpu);
        if (operands.field != operands.rm)
            fail_unknown(cpu);
        set(cpu, operands.rm, 4, number(0));
        cpu->carry = 0;
        return I386_CLOCKS;
    case I386_LEA:
        operands = fetch_operands(cpu);
        if (!operands.in_memory)
            fail_unknown(cpu);
        set(cpu, operands.field, 4, operands.address);
        return I386_CLOCKS;
    case I386_ROTATE_HALF:
        return rotate(cpu);
    case I386_OUT:
        return write_port(cpu);
    case I386_RET:
        return leave(cpu);
    default:
        return execute_short(cpu, opcode);
    }
}

/* `prefix` is 0 if there is none. */
static uint32_t execute(Cpu *cpu, unsigned prefix, unsigned opcode)
{
    const unsigned wide = prefix == I386_WORD_PREFIX ? 2 : 4, size = opcode & I386_WIDE ? wide : 1;
    const unsigned for_bytes = opcode & ~(unsigned)I386_WIDE;
    if (for_bytes == I386_STOS || for_bytes == I386_MOVS)
        return store_string(cpu, for_bytes == I386_MOVS, size, prefix == I386_REP);
    if (prefix == I386_REP)
        fail(cpu, "the code repeats what is not a string instruction");
    if (for_bytes == I386_MOV || for_bytes == I386_MOV_IMM)
        return move(cpu, for_bytes == I386_MOV_IMM, size);
    if ((opcode & ~7U) == I386_MOV_REG_IMM) {
        set(cpu, opcode & 7, wide, number(fetch(cpu, wide)));
        return I386_CLOCKS;
    }
    if (prefix)
        fail_unknown(cpu);
    return execute_unprefixed(cpu, opcode);
}

const char *i386_run(const I386Call *call, I386Tally *tally)
{
    Cpu cpu = {.call = call,
               .regs = {[X86_AX] = {0, IN_BOX}, [X86_CX] = {0, IN_CODE}},
               .carry = UNDEFINED,
               .map_mask = call->planar ? UNDEFINED : 1};
    if (call->planar)
        cpu.regs[X86_DX] = number(0x11U << call->alignment);
    for (size_t i = 0; i < COUNT_OF(kept); i++)
        cpu.regs[kept[i]] = (Value){kept[i], CALLERS};
    for (unsigned opcode = 0; opcode != I386_RET && !cpu.fault;) {
        opcode = fetch(&cpu, 1);
        const unsigned prefix = opcode == I386_WORD_PREFIX || opcode == I386_REP ? opcode : 0;
        if (prefix)
            opcode = fetch(&cpu, 1);
        const uint32_t clocks = execute(&cpu, prefix, opcode);
        cpu.tally.cycles += clocks;
    }
    cpu.tally.cycles += BUS_CLOCKS * ((uint32_t)(cpu.at + 3) / 4 + cpu.tally.misaligned);
    *tally = cpu.tally;
    return cpu.fault;
}

#include "cpu/x86_run.h"

/* The first four count which of a number's bytes are defined. */
typedef enum Kind {
    UNDEFINED,
    LOW_DEFINED,
    HIGH_DEFINED,
    NUMBER,
    IN_BOX = 4,
    IN_CODE = 8,
    SURFACE_SEGMENT = 12,
    CODE_SEGMENT = 16
} Kind;

/* A byte is a value whose low byte counts. */
typedef struct Value {
    uint16_t bits;
    uint16_t kind;
} Value;

/* No sprite needs more, and a game's stack may be small. */
enum { STACK_WORDS = 8 };

/* Repeats may store to each byte of a segment this often, which bounds the time taken. */
enum { MOST_REPEATS = 8 << 16 };

enum { SEQUENCER_DATA = 0x3C5, PLANE_BITS = 0x0F, FIRST_PLANE_TWICE = 0x11 };

typedef struct Cpu {
    const X86Call *call;
    X86Instruction now;
    Value regs[X86_REGS], segments[X86_SEGMENTS], stack[STACK_WORDS];
    unsigned depth;
    uint32_t repeats;
    bool backwards;
    Value carry;
    Value map_mask;
    const char *fault;
} Cpu;

static Value fail(Cpu *cpu, const char *fault)
{
    if (!cpu->fault)
        cpu->fault = fault;
    return (Value){0};
}

static Value number(unsigned bits)
{
    return (Value){(uint16_t)bits, NUMBER};
}

/* Undefined values may be moved about, but not used. */
static uint16_t use(Cpu *cpu, Value value, bool wide)
{
    const unsigned needed = wide ? NUMBER : LOW_DEFINED;
    if ((value.kind & needed) != needed)
        fail(cpu, value.kind > NUMBER ? "the code depends on where it or the sprite lies"
                                      : "the code uses an undefined register");
    return value.bits;
}

static Value get_register(const Cpu *cpu, unsigned which)
{
    if (cpu->now.wide)
        return cpu->regs[which];
    const Value whole = cpu->regs[which & 3];
    const unsigned high = which >> 2;
    return (Value){(uint8_t)(whole.bits >> 8 * high), (whole.kind >> high) & LOW_DEFINED};
}

static void set_register(Cpu *cpu, unsigned which, Value value)
{
    if (cpu->now.wide) {
        if (which == X86_SP)
            fail(cpu, "the code moves the stack");
        cpu->regs[which] = value;
        return;
    }
    Value *whole = &cpu->regs[which & 3];
    const unsigned high = which >> 2, shift = 8 * high;
    whole->bits = (uint16_t)((whole->bits & 0xFF00U >> shift) | (value.bits & 0xFFU) << shift);
    whole->kind = (uint16_t)((whole->kind & (unsigned)HIGH_DEFINED >> high) |
                             (value.kind & (unsigned)LOW_DEFINED) << high);
}

/* An address plus a number is an address of the same kind. */
static Value sum(Cpu *cpu, Value a, Value b)
{
    const bool swap = b.kind == IN_BOX || b.kind == IN_CODE;
    const Value base = swap ? b : a;
    if (base.kind != IN_BOX && base.kind != IN_CODE)
        use(cpu, base, true);
    return (Value){(uint16_t)(base.bits + use(cpu, swap ? a : b, true)), base.kind};
}

static Value address(Cpu *cpu, unsigned base)
{
    static const uint8_t first[] = {X86_BX, X86_BX, X86_BP, X86_BP, X86_SI, X86_DI, X86_BP, X86_BX};
    Value at = number(cpu->now.displacement);
    if (base != X86_AT_ZERO)
        at = sum(cpu, at, cpu->regs[first[base]]);
    if (base <= X86_AT_BP_DI)
        at = sum(cpu, at, cpu->regs[base % 2 ? X86_DI : X86_SI]);
    return at;
}

static Value segment(const Cpu *cpu, unsigned base)
{
    if (cpu->now.override != X86_NO_OVERRIDE)
        return cpu->segments[cpu->now.override];
    const bool stack = base == X86_AT_BP || base == X86_AT_BP_SI || base == X86_AT_BP_DI;
    return cpu->segments[stack ? X86_SS : X86_DS];
}

static Value load(Cpu *cpu, Value in, Value at)
{
    const Bytes code = cpu->call->code;
    if (in.kind != CODE_SEGMENT || at.kind != IN_CODE ||
        (size_t)at.bits + cpu->now.wide >= code.size)
        return fail(cpu, "the code reads outside its own bytes");
    const uint8_t *from = code.data + at.bits;
    return number(cpu->now.wide ? from[0] | (unsigned)from[1] << 8 : from[0]);
}

static inline void store(Cpu *cpu, Value in, Value at, Value value)
{
    const X86Call *call = cpu->call;
    const uint16_t bits = use(cpu, value, cpu->now.wide);
    if (in.kind != SURFACE_SEGMENT || at.kind != IN_BOX ||
        (size_t)at.bits + cpu->now.wide >= call->reach)
        fail(cpu, "the code writes outside its box");
    if (cpu->map_mask.kind == UNDEFINED)
        fail(cpu, "the code stores before it sets the map mask");
    if (cpu->fault || !call->box)
        return;
    for (unsigned i = 0; i <= cpu->now.wide; i++) {
        size_t offset;
        if (!box_offset(&call->rows, at.bits + i, &offset)) {
            fail(cpu, "the code writes outside its box");
            return;
        }
        for (size_t plane = 0; cpu->map_mask.bits >> plane; plane++)
            if (cpu->map_mask.bits >> plane & 1)
                call->box[plane * call->plane_bytes + offset] = (uint8_t)(bits >> 8 * i);
    }
}

static inline Value get(Cpu *cpu, X86Operand operand)
{
    switch (operand.place) {
    case X86_IN_REGISTER:
        return get_register(cpu, operand.number);
    case X86_IN_SEGMENT:
        return cpu->segments[operand.number];
    case X86_IN_MEMORY:
        return load(cpu, segment(cpu, operand.number), address(cpu, operand.number));
    default:
        return number(cpu->now.immediate);
    }
}

static inline void set(Cpu *cpu, X86Operand operand, Value value)
{
    if (operand.place == X86_IN_REGISTER)
        set_register(cpu, operand.number, value);
    else if (operand.place == X86_IN_MEMORY)
        store(cpu, segment(cpu, operand.number), address(cpu, operand.number), value);
    else if (operand.number == X86_DS)
        cpu->segments[X86_DS] = value;
    else
        fail(cpu,
             operand.number == X86_SS ? "the code moves the stack" : "the code changes ES or CS");
}

static Value calculate(Cpu *cpu, Value a, Value b)
{
    const X86Operation operation = cpu->now.operation;
    const bool wide = cpu->now.wide,
               adds = operation == X86_ADD || operation == X86_ADC || operation == X86_INC;
    if (adds || operation == X86_SUB || operation == X86_SBB || operation == X86_DEC) {
        const Value change = adds ? b : number(0U - use(cpu, b, wide));
        return wide ? sum(cpu, a, change)
                    : number((unsigned)use(cpu, a, false) + use(cpu, change, false));
    }
    const unsigned x = use(cpu, a, wide), y = use(cpu, b, wide);
    return number(operation == X86_XOR ? x ^ y : operation == X86_AND ? x & y : x | y);
}

static Value plus_carry(Cpu *cpu, Value value)
{
    if (cpu->carry.kind == UNDEFINED)
        fail(cpu, "the code uses an undefined carry");
    value.bits = (uint16_t)(value.bits + cpu->carry.bits);
    return value;
}

static Value calculate_with_carry(Cpu *cpu, Value a, Value b)
{
    const X86Operation operation = cpu->now.operation;
    const bool carries = operation == X86_ADC || operation == X86_SBB;
    const Value result = calculate(cpu, a, carries ? plus_carry(cpu, b) : b);
    /* The box never wraps round its segment, so to move forward in it by subtracting borrows. */
    const bool borrows = (operation == X86_SUB || operation == X86_SBB) && result.kind == IN_BOX &&
                         result.bits > a.bits && result.bits < cpu->call->reach;
    cpu->carry = borrows ? number(1) : (Value){0};
    return result;
}

static Value rotate_left(Cpu *cpu, Value value)
{
    if (cpu->now.from.place != X86_NOWHERE)
        return fail(cpu, "the code holds an instruction that no sprite uses");
    const unsigned bits = use(cpu, value, cpu->now.wide);
    cpu->carry = number(bits >> (cpu->now.wide ? 15 : 7) & 1);
    return number(bits << 1 | cpu->carry.bits);
}

static void write_port(Cpu *cpu)
{
    if (!cpu->call->planar || cpu->now.wide || cpu->now.to.place != X86_IMPLIED ||
        use(cpu, cpu->regs[X86_DX], true) != SEQUENCER_DATA)
        fail(cpu, "the code writes to a port other than Mode X's map mask");
    cpu->map_mask = number(use(cpu, cpu->regs[X86_AX], false) & PLANE_BITS);
}

static void advance(Cpu *cpu, X86Reg reg)
{
    const int size = cpu->now.wide ? 2 : 1;
    cpu->regs[reg].bits = (uint16_t)(cpu->regs[reg].bits + (cpu->backwards ? -size : size));
}

/* Returns how often it repeated. */
static uint16_t store_string(Cpu *cpu)
{
    uint16_t count = 1;
    if (cpu->now.repeats) {
        count = use(cpu, cpu->regs[X86_CX], true);
        cpu->regs[X86_CX] = number(0);
        cpu->repeats += count;
        if (cpu->repeats > MOST_REPEATS)
            fail(cpu, "the code runs for too long");
        if (cpu->now.override != X86_NO_OVERRIDE)
            fail(cpu, "the code has two prefixes, and an 8088 forgets one at an interrupt");
    }
    for (unsigned i = 0; i < count && !cpu->fault; i++) {
        Value value = cpu->regs[X86_AX];
        if (cpu->now.operation == X86_MOVS) {
            value = load(cpu, segment(cpu, X86_AT_SI), cpu->regs[X86_SI]);
            advance(cpu, X86_SI);
        }
        store(cpu, cpu->segments[X86_ES], cpu->regs[X86_DI], value);
        advance(cpu, X86_DI);
    }
    return count;
}

static void use_stack(Cpu *cpu)
{
    const bool pushes = cpu->now.operation == X86_PUSH;
    if (cpu->depth == (pushes ? STACK_WORDS : 0))
        fail(cpu, "the code moves the stack");
    else if (pushes)
        cpu->stack[cpu->depth++] = get(cpu, cpu->now.to);
    else
        set(cpu, cpu->now.to, cpu->stack[--cpu->depth]);
}

static void leave(Cpu *cpu)
{
    if (cpu->depth || cpu->now.immediate)
        fail(cpu, "the code moves the stack");
    if (cpu->backwards)
        fail(cpu, "the code leaves the direction flag set");
}

/* Returns how often it repeated. */
static uint16_t execute(Cpu *cpu)
{
    const X86Operand to = cpu->now.to, from = cpu->now.from;
    switch (cpu->now.operation) {
    case X86_STOS:
    case X86_MOVS:
        return store_string(cpu);
    case X86_MOV:
        set(cpu, to, get(cpu, from));
        break;
    case X86_XCHG: {
        const Value first = get(cpu, to);
        set(cpu, to, get(cpu, from));
        set(cpu, from, first);
        break;
    }
    case X86_ADD:
    case X86_ADC:
    case X86_SUB:
    case X86_SBB:
    case X86_AND:
    case X86_OR:
    case X86_XOR:
        set(cpu, to, calculate_with_carry(cpu, get(cpu, to), get(cpu, from)));
        break;
    case X86_ROL:
        set(cpu, to, rotate_left(cpu, get(cpu, to)));
        break;
    case X86_OUT:
        write_port(cpu);
        break;
    case X86_INC:
    case X86_DEC:
        set(cpu, to, calculate(cpu, get(cpu, to), number(1)));
        break;
    case X86_CBW:
        set_register(cpu, X86_AH, number(use(cpu, cpu->regs[X86_AX], false) & 0x80 ? 0xFF : 0));
        break;
    case X86_PUSH:
    case X86_POP:
        use_stack(cpu);
        break;
    case X86_CLD:
    case X86_STD:
        cpu->backwards = cpu->now.operation == X86_STD;
        break;
    case X86_RETF:
        leave(cpu);
        break;
    default:
        fail(cpu, "the code holds an instruction that no sprite uses");
    }
    if (cpu->now.repeats)
        fail(cpu, "the code repeats what is not a string instruction");
    return 0;
}

const char *x86_run(const X86Call *call)
{
    Cpu cpu = {.call = call,
               .regs = {[X86_SI] = {0, IN_CODE}, [X86_DI] = {0, IN_BOX}},
               .segments = {[X86_ES] = {0, SURFACE_SEGMENT},
                            [X86_DS] = {0, SURFACE_SEGMENT},
                            [X86_CS] = {0, CODE_SEGMENT}}};
    if (call->planar) {
        cpu.regs[X86_AX] = (Value){(uint16_t)(FIRST_PLANE_TWICE << call->alignment), LOW_DEFINED};
        cpu.regs[X86_DX] = number(SEQUENCER_DATA);
    } else {
        cpu.map_mask = number(1);
    }
    for (Bytes rest = call->code; rest.size > 0;) {
        if (!x86_decode(rest, &cpu.now))
            return "the code holds bytes that are not an 8086 instruction";
        const uint16_t count = execute(&cpu);
        if (call->clock)
            i8088_tick(call->clock, i8088_work(&cpu.now, false, count));
        if (cpu.fault || cpu.now.operation == X86_RETF)
            return cpu.fault;
        rest = (Bytes){rest.data + cpu.now.size, rest.size - cpu.now.size};
    }
    return "the code runs past its end";
}

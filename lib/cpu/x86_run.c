#include "cpu/x86_run.h"

#include "cpu/x86_suits.h"

/* What a value is. The low four bits say which of a number's bytes are defined. */
enum {
    UNDEFINED = 0,
    LOW_BYTE = 0x01,
    WORD = 0x03,
    NUMBER = 0x0F,
    IN_BOX = 0x10,    /* `bits` is an offset from the box */
    IN_SOURCE = 0x20, /* from the routine's entry, or from the box that a shape is copied out of */
    BOX_SEGMENT = 0x40,
    SOURCE_SEGMENT = 0x80,
    PLACED = IN_BOX | IN_SOURCE | BOX_SEGMENT | SOURCE_SEGMENT,
    CALLERS = 0x100 /* what the register numbered `bits` held on entry */
};

typedef struct X86Value {
    uint32_t bits, kind;
} X86Value;

/* No sprite needs more, and a game's stack may be small. */
enum { STACK_BYTES = 16 };

/* Enough to store to each byte of a segment eight times. It bounds the time that repeats take. */
enum { MOST_STORES = 8 << 16 };

enum { PLANE_BITS = 0x0F };

static const X86Reg kept_in_flat_code[] = {X86_BX, X86_BP, X86_SI, X86_DI};

static const char UNUSED_INSTRUCTION[] = "the code holds an instruction that no sprite uses";
static const char MOVES_STACK[] = "the code moves the stack";
static const char OUTSIDE_BOX[] = "the code writes outside its box";

typedef struct X86Cpu {
    const X86Call *call;
    X86Rows rows;
    unsigned full_width;
    uint32_t address_bits;
    X86Instruction now;
    X86Value regs[X86_REGS], segments[X86_SEGMENTS], stack[STACK_BYTES / 2];
    unsigned depth;
    bool backwards;
    X86Value carry, map_mask;
    X86Tally tally;
    const char *fault;
} X86Cpu;

static X86Value fail(X86Cpu *cpu, const char *fault)
{
    if (!cpu->fault)
        cpu->fault = fault;
    return (X86Value){0};
}

/* ---- Values and registers ---- */

static X86Value number(uint32_t bits)
{
    return (X86Value){bits, NUMBER};
}

/* Undefined values may be moved about, but not used. */
static inline uint32_t use(X86Cpu *cpu, X86Value value, unsigned width)
{
    if (~value.kind & ((1U << width) - 1))
        fail(cpu, value.kind & PLACED ? "the code depends on where it or the sprite lies"
                                      : "the code uses an undefined register");
    return value.bits & x86_bits_of(width);
}

/* An address plus a number is an address of the same kind. */
static inline X86Value sum(X86Cpu *cpu, X86Value a, X86Value b)
{
    const bool swap = b.kind & (IN_BOX | IN_SOURCE);
    const X86Value base = swap ? b : a;
    if (!(base.kind & (IN_BOX | IN_SOURCE)))
        use(cpu, base, cpu->full_width);
    return (X86Value){(base.bits + use(cpu, swap ? a : b, cpu->full_width)) & cpu->address_bits,
                      base.kind};
}

static inline X86Value get_register(const X86Cpu *cpu, unsigned which)
{
    if (cpu->now.width > 1)
        return cpu->regs[which];
    const X86Value whole = cpu->regs[which & 3];
    const unsigned high = which >> 2;
    return (X86Value){(uint8_t)(whole.bits >> 8 * high), whole.kind >> high & 1};
}

static inline void set_register(X86Cpu *cpu, unsigned which, X86Value value)
{
    const unsigned width = cpu->now.width;
    if (width > 1 && which == X86_SP)
        fail(cpu, MOVES_STACK);
    if (width == 4 || (width == cpu->full_width && value.kind & PLACED)) {
        cpu->regs[which] = value;
        return;
    }
    X86Value *whole = &cpu->regs[width == 1 ? which & 3 : which];
    const unsigned first = width == 1 ? which >> 2 : 0, bytes = ((1U << width) - 1) << first;
    const uint32_t bits = x86_bits_of(width) << 8 * first;
    whole->bits = (whole->bits & ~bits) | (value.bits << 8 * first & bits);
    whole->kind = (whole->kind & NUMBER & ~bytes) | (value.kind << first & bytes);
}

/* ---- Memory ---- */

static inline X86Value address(X86Cpu *cpu)
{
    X86Value at = number(cpu->now.displacement);
    if (cpu->now.base != X86_NO_REG)
        at = sum(cpu, cpu->regs[cpu->now.base], at);
    if (cpu->now.index != X86_NO_REG)
        at = sum(cpu, at, cpu->regs[cpu->now.index]);
    return at;
}

static inline X86Value segment(const X86Cpu *cpu)
{
    if (cpu->now.override != X86_NO_OVERRIDE)
        return cpu->segments[cpu->now.override];
    return cpu->segments[cpu->now.base == X86_BP ? X86_SS : X86_DS];
}

static inline X86Value load(X86Cpu *cpu, X86Value in, X86Value at)
{
    const Bytes code = cpu->call->code;
    if (!(in.kind & SOURCE_SEGMENT) || at.kind != IN_SOURCE ||
        (uint64_t)at.bits + cpu->now.width > code.size)
        return fail(cpu, "the code reads outside its own bytes");
    return number(x86_number_at(code.data + at.bits, cpu->now.width));
}

static inline void draw(X86Cpu *cpu, uint32_t at, uint32_t bits)
{
    const X86Rows rows = cpu->rows;
    const size_t plane_bytes = cpu->call->plane_bytes;
    const unsigned map_mask = cpu->map_mask.bits;
    uint8_t *const box = cpu->call->box;
    size_t row = (size_t)(at / rows.code_pitch) * rows.surface_pitch, column = at % rows.code_pitch;
    for (unsigned left = cpu->now.width; left > 0; left--, bits >>= 8, column++) {
        if (column == rows.code_pitch) {
            row += rows.surface_pitch;
            column = 0;
        }
        if (column >= rows.columns) {
            fail(cpu, OUTSIDE_BOX);
            return;
        }
        size_t offset = row + column;
        for (unsigned planes = map_mask; planes; planes >>= 1, offset += plane_bytes)
            if (planes & 1)
                box[offset] = (uint8_t)bits;
    }
}

static inline void store(X86Cpu *cpu, X86Value in, X86Value at, X86Value value)
{
    const X86Call *call = cpu->call;
    const unsigned width = cpu->now.width;
    const uint32_t bits = use(cpu, value, width);
    if (!(in.kind & BOX_SEGMENT) || at.kind != IN_BOX || (uint64_t)at.bits + width > call->reach)
        fail(cpu, OUTSIDE_BOX);
    if (cpu->map_mask.kind == UNDEFINED)
        fail(cpu, "the code stores before it sets the map mask");
    if (++cpu->tally.stores > MOST_STORES)
        fail(cpu, "the code runs for too long");
    cpu->tally.misaligned += x86_misaligned(at.bits + (call->planar ? 0 : call->alignment), width);
    if (!cpu->fault && call->box)
        draw(cpu, at.bits, bits);
}

static inline X86Value get(X86Cpu *cpu, X86Operand operand)
{
    switch (operand.place) {
    case X86_IN_REGISTER:
        return get_register(cpu, operand.number);
    case X86_IN_SEGMENT:
        return cpu->segments[operand.number];
    case X86_IN_MEMORY:
        return load(cpu, segment(cpu), address(cpu));
    default:
        return number(cpu->now.immediate);
    }
}

static inline void set(X86Cpu *cpu, X86Operand operand, X86Value value)
{
    if (operand.place == X86_IN_REGISTER)
        set_register(cpu, operand.number, value);
    else if (operand.place == X86_IN_MEMORY)
        store(cpu, segment(cpu), address(cpu), value);
    else if (operand.number == X86_DS)
        cpu->segments[X86_DS] = value;
    else
        fail(cpu, operand.number == X86_SS ? MOVES_STACK : "the code changes ES or CS");
}

/* ---- Instructions ---- */

static inline X86Value calculate(X86Cpu *cpu, X86Value a, X86Value b)
{
    const X86Operation operation = cpu->now.operation;
    const unsigned width = cpu->now.width;
    const bool adds = operation == X86_ADD || operation == X86_ADC || operation == X86_INC;
    if (adds || operation == X86_SUB || operation == X86_SBB || operation == X86_DEC) {
        const X86Value change = adds ? b : number(0U - use(cpu, b, width));
        return width == cpu->full_width ? sum(cpu, a, change)
                                        : number(use(cpu, a, width) + use(cpu, change, width));
    }
    const uint32_t x = use(cpu, a, width), y = use(cpu, b, width);
    return number(operation == X86_XOR ? x ^ y : operation == X86_AND ? x & y : x | y);
}

static inline X86Value calculate_with_carry(X86Cpu *cpu, X86Value a, X86Value b)
{
    const X86Operation operation = cpu->now.operation;
    if (operation == X86_ADC || operation == X86_SBB) {
        if (cpu->carry.kind == UNDEFINED)
            fail(cpu, "the code uses an undefined carry");
        b.bits += cpu->carry.bits;
    }
    const X86Value result = calculate(cpu, a, b);
    /* The box never wraps round its segment, so to subtract forwards or add backwards carries. */
    const bool subtracts = operation == X86_SUB || operation == X86_SBB;
    const uint32_t from = subtracts ? a.bits : result.bits, to = subtracts ? result.bits : a.bits;
    const bool carries = a.kind == IN_BOX && from < to && to < cpu->call->reach;
    cpu->carry = carries ? number(1) : (X86Value){0};
    return result;
}

/* INC or DEC. A low byte that is defined stays so, even if the rest of its register is not. */
static inline X86Value count_by_one(X86Cpu *cpu, X86Value value)
{
    if (value.kind != LOW_BYTE)
        return calculate(cpu, value, number(1));
    return (X86Value){calculate(cpu, number(value.bits), number(1)).bits, LOW_BYTE};
}

static X86Value rotate_left(X86Cpu *cpu, X86Value value)
{
    if (cpu->now.from.place != X86_NOWHERE)
        return fail(cpu, UNUSED_INSTRUCTION);
    const uint32_t bits = use(cpu, value, cpu->now.width);
    cpu->carry = number(bits >> (8 * cpu->now.width - 1));
    return number(bits << 1 | cpu->carry.bits);
}

static void write_port(X86Cpu *cpu)
{
    if (!cpu->call->planar || cpu->now.width > 1 || cpu->now.to.place != X86_IMPLIED ||
        use(cpu, cpu->regs[X86_DX], 2) != X86_MAP_MASK_PORT)
        fail(cpu, "the code writes to a port other than Mode X's map mask");
    cpu->map_mask = number(use(cpu, cpu->regs[X86_AX], 1) & PLANE_BITS);
    cpu->tally.port_writes++;
}

static inline void advance(X86Cpu *cpu, X86Reg reg, uint32_t bytes)
{
    X86Value *pointer = &cpu->regs[reg];
    pointer->bits = (pointer->bits + (cpu->backwards ? 0U - bytes : bytes)) & cpu->address_bits;
}

/* A copy that goes on from the last one joins it. */
static inline void list_copy(X86Cpu *cpu, uint32_t bytes)
{
    X86Copying *copying = cpu->call->copying;
    const X86Value from = cpu->regs[X86_SI], to = cpu->regs[X86_DI];
    if (from.kind != IN_SOURCE || to.kind != IN_BOX)
        fail(cpu, OUTSIDE_BOX);
    X86Copy *const copies = copying->copies.items;
    const size_t last = copying->copies.count - 1;
    if (copying->copies.count && copies[last].from + copies[last].bytes == from.bits &&
        copies[last].to + copies[last].bytes == to.bits)
        copies[last].bytes += bytes;
    else if (bytes)
        *LIST_ADD(copying->arena, &copying->copies) = (X86Copy){from.bits, to.bits, bytes};
    advance(cpu, X86_SI, bytes);
    advance(cpu, X86_DI, bytes);
}

/* Returns how often it repeated. */
static inline uint32_t store_string(X86Cpu *cpu)
{
    uint32_t count = 1, done = 0;
    if (cpu->now.repeats) {
        count = use(cpu, cpu->regs[X86_CX], cpu->full_width);
        cpu->regs[X86_CX].bits &= ~cpu->address_bits;
        if (cpu->now.override != X86_NO_OVERRIDE)
            fail(cpu, "the code has two prefixes, and an 8088 forgets one at an interrupt");
    }
    if (cpu->call->contract == X86_COPIES_SHAPE) {
        list_copy(cpu, count * cpu->now.width);
        return count;
    }
    for (; done < count && !cpu->fault; done++) {
        X86Value value = cpu->regs[X86_AX];
        if (cpu->now.operation == X86_MOVS) {
            value = load(cpu, segment(cpu), cpu->regs[X86_SI]);
            advance(cpu, X86_SI, cpu->now.width);
        }
        store(cpu, cpu->segments[X86_ES], cpu->regs[X86_DI], value);
        advance(cpu, X86_DI, cpu->now.width);
    }
    return done;
}

static void use_stack(X86Cpu *cpu)
{
    const bool pushes = cpu->now.operation == X86_PUSH;
    if (cpu->depth * cpu->full_width == (pushes ? STACK_BYTES : 0))
        fail(cpu, MOVES_STACK);
    else if (pushes)
        cpu->stack[cpu->depth++] = get(cpu, cpu->now.to);
    else
        set(cpu, cpu->now.to, cpu->stack[--cpu->depth]);
}

static void leave(X86Cpu *cpu)
{
    const bool flat = cpu->call->contract == X86_DRAWS_32;
    if (cpu->now.operation != (cpu->full_width == 4 ? X86_RET : X86_RETF))
        fail(cpu, UNUSED_INSTRUCTION);
    if (cpu->depth || cpu->now.immediate)
        fail(cpu, MOVES_STACK);
    if (cpu->backwards)
        fail(cpu, "the code leaves the direction flag set");
    for (size_t i = 0; flat && i < COUNT_OF(kept_in_flat_code); i++) {
        const X86Reg reg = kept_in_flat_code[i];
        if (cpu->regs[reg].kind != CALLERS || cpu->regs[reg].bits != reg)
            fail(cpu, "the code changes EBX, EBP, ESI or EDI");
    }
}

/* Returns how often it repeated. */
static inline uint32_t execute(X86Cpu *cpu)
{
    const X86Operand to = cpu->now.to, from = cpu->now.from;
    const bool flat = cpu->call->contract == X86_DRAWS_32;
    switch (cpu->now.operation) {
    case X86_STOS:
    case X86_MOVS:
        return store_string(cpu);
    case X86_MOV:
        set(cpu, to, get(cpu, from));
        break;
    case X86_LEA:
        set(cpu, to,
            cpu->full_width == 4 || cpu->now.wide_address ? address(cpu)
                                                          : fail(cpu, UNUSED_INSTRUCTION));
        break;
    case X86_XCHG: {
        const X86Value first = get(cpu, to);
        set(cpu, to, get(cpu, from));
        set(cpu, from, first);
        break;
    }
    case X86_XOR:
        if (flat) /* it only ever clears a register, whatever that held */
            set(cpu, to, number(0));
        /* fall through */
    case X86_ADD:
    case X86_ADC:
    case X86_SUB:
    case X86_SBB:
    case X86_AND:
    case X86_OR:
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
        set(cpu, to, count_by_one(cpu, get(cpu, to)));
        break;
    case X86_CBW:
        set_register(cpu, X86_AH, number(use(cpu, cpu->regs[X86_AX], 1) & 0x80 ? 0xFF : 0));
        break;
    case X86_PUSH:
    case X86_POP:
        use_stack(cpu);
        break;
    case X86_CLD:
    case X86_STD:
        cpu->backwards = cpu->now.operation == X86_STD;
        break;
    case X86_RET:
    case X86_RETF:
        leave(cpu);
        break;
    default:
        fail(cpu, UNUSED_INSTRUCTION);
    }
    if (cpu->now.repeats)
        fail(cpu, "the code repeats what is not a string instruction");
    return 0;
}

/* ---- A call ---- */

static void enter(X86Cpu *cpu)
{
    const X86Call *call = cpu->call;
    X86Value *regs = cpu->regs, *segments = cpu->segments;
    const uint32_t first_plane = (uint32_t)X86_FIRST_PLANE_TWICE << call->alignment;
    if (!call->planar)
        cpu->map_mask = number(1);
    if (call->contract == X86_DRAWS_32) {
        segments[X86_DS].kind = segments[X86_ES].kind = BOX_SEGMENT | SOURCE_SEGMENT;
        regs[X86_AX].kind = IN_BOX;
        regs[X86_CX].kind = IN_SOURCE;
        if (call->planar)
            regs[X86_DX] = number(first_plane);
        for (size_t i = 0; i < COUNT_OF(kept_in_flat_code); i++)
            regs[kept_in_flat_code[i]] = (X86Value){kept_in_flat_code[i], CALLERS};
        return;
    }
    segments[X86_DS].kind = segments[X86_ES].kind = BOX_SEGMENT;
    segments[X86_CS].kind = SOURCE_SEGMENT;
    if (!call->real_386 || call->contract == X86_COPIES_SHAPE)
        regs[X86_SI].kind = IN_SOURCE;
    regs[X86_DI].kind = IN_BOX;
    if (call->contract == X86_COPIES_SHAPE) {
        regs[X86_AX] = number(call->copying->source_gap);
        regs[X86_DX] = number(call->copying->destination_gap);
    } else if (call->planar) {
        regs[X86_AX] = (X86Value){first_plane, LOW_BYTE};
        regs[X86_DX] = (X86Value){X86_MAP_MASK_PORT, WORD};
    }
}

const char *x86_run(const X86Call *call, X86Tally *tally)
{
    const X86Mode mode = call->contract == X86_DRAWS_32 || call->flat ? X86_FLAT
                         : call->real_386                             ? X86_REAL_386
                                                                      : X86_8086;
    const X86Rows one_long_row = {.code_pitch = UINT32_MAX, .columns = UINT32_MAX};
    X86Cpu cpu = {.call = call,
                  .rows = call->rows.code_pitch ? call->rows : one_long_row,
                  .full_width = x86_full_width(mode),
                  .address_bits = x86_bits_of(x86_full_width(mode))};
    const X86Instruction *now = &cpu.now;
    X86Clock clock = {.timing = call->timing};
    Bytes rest = call->code;
    enter(&cpu);
    while (!cpu.fault && now->operation != X86_RET && now->operation != X86_RETF) {
        if (!x86_decode(mode, rest, &cpu.now)) {
            fail(&cpu, now->size > rest.size ? "the code runs past its end"
                       : mode == X86_8086 ? "the code holds bytes that are not an 8086 instruction"
                                          : UNUSED_INSTRUCTION);
        } else if (!suits_contract(now, call)) {
            fail(&cpu, UNUSED_INSTRUCTION);
        } else {
            const uint32_t count = execute(&cpu);
            if (clock.timing)
                x86_tick(&clock, now, false, count);
            rest = (Bytes){rest.data + now->size, rest.size - now->size};
        }
    }
    if (clock.timing)
        cpu.tally.cycles =
            (uint32_t)clock.cycles +
            (uint32_t)((call->code.size - rest.size + 3) / 4) * (uint32_t)clock.timing->code_dword +
            cpu.tally.misaligned * (uint32_t)clock.timing->misaligned;
    if (tally)
        *tally = cpu.tally;
    return cpu.fault;
}

#include "cpu/x86_emit.h"

/* WIDE turns an opcode for bytes into the one for words and dwords. */
enum {
    WIDE = 1,
    ARITHMETIC_AX_IMM = 0x05,
    OPERAND_SIZE = 0x66,
    ADDRESS_SIZE = 0x67,
    ARITHMETIC_IMM = 0x81,
    ARITHMETIC_IMM8 = 0x83,
    XCHG = 0x86,
    MOV = 0x88,
    MOV_FROM_SEGMENT = 0x8C,
    LEA = 0x8D,
    MOV_TO_SEGMENT = 0x8E,
    MOV_HALF_IMM = 0xB0,
    MOV_REG_IMM = 0xB8,
    MOV_IMM = 0xC6,
    ROL = 0xD0
};

/* A ModRM byte's top two bits, and three values of its lowest three. */
enum { NO_OFFSET, BYTE_OFFSET, FULL_OFFSET, REGISTER };
enum { RM_HAS_SIB = 4, RM_DI_ON_8086 = 5, RM_BX_DI_ON_8086 = 1 };

static void add_modrm(X86Emitter x86, unsigned form, unsigned field, unsigned rm)
{
    buffer_u8(x86.out, form << 6 | field << 3 | rm);
}

static void add_address(X86Emitter x86, unsigned field, X86Address at, unsigned index)
{
    const unsigned form = at.offset == 0             ? NO_OFFSET
                          : x86_fits_byte(at.offset) ? BYTE_OFFSET
                                                     : FULL_OFFSET;
    if (index != X86_NO_REG) {
        add_modrm(x86, form, field, RM_HAS_SIB);
        buffer_u8(x86.out, index << 3 | at.base);
    } else if (x86.mode == X86_FLAT) {
        add_modrm(x86, form, field, at.base);
    } else {
        add_modrm(x86, form, field, at.base == X86_BX ? RM_BX_DI_ON_8086 : RM_DI_ON_8086);
    }
    if (form != NO_OFFSET)
        x86_data(x86.out, form == BYTE_OFFSET ? 1 : x86_full_width(x86.mode), (uint32_t)at.offset);
}

static void add_size_prefix(X86Emitter x86, unsigned width)
{
    if (width > 1 && width != x86_full_width(x86.mode))
        buffer_u8(x86.out, OPERAND_SIZE);
}

static void on_registers(X86Emitter x86, unsigned opcode, unsigned field, unsigned rm)
{
    buffer_u8(x86.out, opcode);
    add_modrm(x86, REGISTER, field, rm);
}

void x86_sized_op(X86Emitter x86, unsigned opcode, unsigned width)
{
    add_size_prefix(x86, width);
    buffer_u8(x86.out, width == 1 ? opcode : opcode | WIDE);
}

void x86_store(X86Emitter x86, unsigned width, X86Address to, unsigned from)
{
    x86_sized_op(x86, MOV, width);
    add_address(x86, from, to, X86_NO_REG);
}

void x86_store_imm(X86Emitter x86, unsigned width, X86Address to, uint32_t value)
{
    x86_sized_op(x86, MOV_IMM, width);
    add_address(x86, 0, to, X86_NO_REG);
    x86_data(x86.out, width, value);
}

void x86_mov(X86Emitter x86, unsigned width, unsigned to, unsigned from)
{
    x86_sized_op(x86, MOV, width);
    add_modrm(x86, REGISTER, from, to);
}

void x86_mov_imm(X86Emitter x86, unsigned width, unsigned to, uint32_t value)
{
    add_size_prefix(x86, width);
    buffer_u8(x86.out, (width == 1 ? MOV_HALF_IMM : MOV_REG_IMM) + to);
    x86_data(x86.out, width, value);
}

void x86_mov_to_segment(X86Emitter x86, X86Segment to, X86Reg from)
{
    on_registers(x86, MOV_TO_SEGMENT, to, from);
}

void x86_mov_from_segment(X86Emitter x86, X86Reg to, X86Segment from)
{
    on_registers(x86, MOV_FROM_SEGMENT, from, to);
}

void x86_xchg_halves(X86Emitter x86, X86Half one, X86Half other)
{
    on_registers(x86, XCHG, one, other);
}

void x86_rol_half(X86Emitter x86, X86Half half)
{
    on_registers(x86, ROL, 0, half);
}

void x86_arithmetic(X86Emitter x86, X86Operation operation, X86Reg to, X86Reg from)
{
    on_registers(x86, (unsigned)(operation - X86_ADD) << 3 | WIDE, from, to);
}

void x86_arithmetic_imm(X86Emitter x86, X86Operation operation, X86Reg to, int32_t value)
{
    const unsigned field = (unsigned)(operation - X86_ADD);
    const bool is_short = x86_fits_byte(x86.mode == X86_FLAT ? value : (int16_t)value);
    if (!is_short && to == X86_AX && x86.mode == X86_FLAT)
        buffer_u8(x86.out, field << 3 | ARITHMETIC_AX_IMM);
    else
        on_registers(x86, is_short ? ARITHMETIC_IMM8 : ARITHMETIC_IMM, field, to);
    x86_data(x86.out, is_short ? 1 : x86_full_width(x86.mode), (uint32_t)value);
}

void x86_lea(X86Emitter x86, X86Reg to, X86Address from, unsigned index)
{
    if (x86.mode != X86_FLAT)
        buffer_u8(x86.out, ADDRESS_SIZE);
    buffer_u8(x86.out, LEA);
    add_address((X86Emitter){x86.out, X86_FLAT}, to, from, index);
}

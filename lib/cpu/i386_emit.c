#include "cpu/i386.h"

void i386_data(Buffer *out, unsigned size, uint32_t value)
{
    store_u32(buffer_room(out, 4), value);
    out->size += size;
}

static void add_opcode(Buffer *out, unsigned for_bytes, unsigned size)
{
    if (size == 2)
        buffer_u8(out, I386_WORD_PREFIX);
    buffer_u8(out, size == 1 ? for_bytes : for_bytes | I386_WIDE);
}

static void add_modrm(Buffer *out, I386Mode mode, unsigned field, unsigned rm)
{
    buffer_u8(out, (unsigned)mode << 6 | field << 3 | rm);
}

/* ESP as the index means none. */
static void add_address(Buffer *out, unsigned field, I386Address at, X86Reg index)
{
    const I386Mode mode = at.offset == 0             ? I386_NO_OFFSET
                          : x86_fits_byte(at.offset) ? I386_OFFSET8
                                                     : I386_OFFSET32;
    add_modrm(out, mode, field, index == X86_SP ? at.base : X86_SP);
    if (index != X86_SP)
        buffer_u8(out, (unsigned)index << 3 | at.base);
    if (mode != I386_NO_OFFSET)
        i386_data(out, mode == I386_OFFSET8 ? 1 : 4, (uint32_t)at.offset);
}

void i386_store(Buffer *out, I386Address to, unsigned size, unsigned from)
{
    add_opcode(out, I386_MOV, size);
    add_address(out, from, to, X86_SP);
}

void i386_store_imm(Buffer *out, I386Address to, unsigned size, uint32_t value)
{
    add_opcode(out, I386_MOV_IMM, size);
    add_address(out, 0, to, X86_SP);
    i386_data(out, size, value);
}

void i386_mov_imm(Buffer *out, unsigned to, unsigned size, uint32_t value)
{
    if (size == 2)
        buffer_u8(out, I386_WORD_PREFIX);
    buffer_u8(out, (size == 1 ? I386_MOV_HALF_IMM : I386_MOV_REG_IMM) + to);
    i386_data(out, size, value);
}

void i386_stos(Buffer *out, unsigned size)
{
    add_opcode(out, I386_STOS, size);
}

void i386_movs(Buffer *out, unsigned size)
{
    add_opcode(out, I386_MOVS, size);
}

void i386_add_imm(Buffer *out, X86Reg to, int32_t value)
{
    const bool is_short = x86_fits_byte(value);
    if (!is_short && to == X86_AX) {
        buffer_u8(out, I386_ADD_EAX_IMM);
    } else {
        buffer_u8(out, is_short ? I386_ARITHMETIC_IMM8 : I386_ARITHMETIC_IMM);
        add_modrm(out, I386_REGISTER, I386_FIELD_ADD, to);
    }
    i386_data(out, is_short ? 1 : 4, (uint32_t)value);
}

void i386_add_carry(Buffer *out, X86Reg to)
{
    buffer_u8(out, I386_ARITHMETIC_IMM8);
    add_modrm(out, I386_REGISTER, I386_FIELD_ADC, to);
    buffer_u8(out, 0);
}

void i386_lea_indexed(Buffer *out, X86Reg to, I386Address from, X86Reg index)
{
    buffer_u8(out, I386_LEA);
    add_address(out, to, from, index);
}

void i386_lea(Buffer *out, X86Reg to, I386Address from)
{
    i386_lea_indexed(out, to, from, X86_SP);
}

void i386_push(Buffer *out, X86Reg reg)
{
    buffer_u8(out, I386_PUSH + (unsigned)reg);
}

void i386_pop(Buffer *out, X86Reg reg)
{
    buffer_u8(out, I386_POP + (unsigned)reg);
}

void i386_ret(Buffer *out)
{
    buffer_u8(out, I386_RET);
}

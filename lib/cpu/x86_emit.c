#include "cpu/x86_emit.h"

enum {
    WIDE = 1,
    OVERRIDE = 0x26,
    INC = 0x40,
    DEC = 0x48,
    ARITHMETIC_IMM16 = 0x81,
    ARITHMETIC_IMM8 = 0x83,
    XCHG = 0x86,
    MOV = 0x88,
    MOV_FROM_SEGMENT = 0x8C,
    MOV_TO_SEGMENT = 0x8E,
    XCHG_AX = 0x90,
    CBW = 0x98,
    MOVS = 0xA4,
    STOS = 0xAA,
    MOV_HALF_IMM = 0xB0,
    MOV_REG_IMM = 0xB8,
    MOV_IMM = 0xC6,
    RETF = 0xCB,
    ROL = 0xD0,
    OUT_DX = 0xEE,
    REP = 0xF3
};

typedef enum Mode { NO_OFFSET, OFFSET8, OFFSET16, REGISTER } Mode;

static void add_u16(Buffer *out, uint16_t value)
{
    store_u16(buffer_extend(out, 2), value);
}

static void add_modrm(Buffer *out, Mode mode, unsigned field, unsigned rm)
{
    buffer_u8(out, (unsigned)mode << 6 | field << 3 | rm);
}

static void on_registers(Buffer *out, unsigned opcode, unsigned field, unsigned rm)
{
    buffer_u8(out, opcode);
    add_modrm(out, REGISTER, field, rm);
}

static void on_memory(Buffer *out, unsigned opcode, unsigned field, uint16_t offset)
{
    buffer_u8(out, opcode);
    if (offset == 0) {
        add_modrm(out, NO_OFFSET, field, X86_AT_DI);
    } else if (x86_fits_byte((int16_t)offset)) {
        add_modrm(out, OFFSET8, field, X86_AT_DI);
        buffer_u8(out, offset);
    } else {
        add_modrm(out, OFFSET16, field, X86_AT_DI);
        add_u16(out, offset);
    }
}

void x86_override(Buffer *out, X86Segment segment)
{
    buffer_u8(out, OVERRIDE | (unsigned)segment << 3);
}

void x86_rep(Buffer *out)
{
    buffer_u8(out, REP);
}

void x86_stosb(Buffer *out)
{
    buffer_u8(out, STOS);
}

void x86_stosw(Buffer *out)
{
    buffer_u8(out, STOS | WIDE);
}

void x86_movsb(Buffer *out)
{
    buffer_u8(out, MOVS);
}

void x86_movsw(Buffer *out)
{
    buffer_u8(out, MOVS | WIDE);
}

void x86_retf(Buffer *out)
{
    buffer_u8(out, RETF);
}

void x86_out_byte(Buffer *out)
{
    buffer_u8(out, OUT_DX);
}

void x86_mov(Buffer *out, X86Reg to, X86Reg from)
{
    on_registers(out, MOV | WIDE, from, to);
}

void x86_mov_half(Buffer *out, X86Half to, X86Half from)
{
    on_registers(out, MOV, from, to);
}

void x86_mov_imm(Buffer *out, X86Reg to, uint16_t value)
{
    buffer_u8(out, MOV_REG_IMM | (unsigned)to);
    add_u16(out, value);
}

void x86_mov_half_imm(Buffer *out, X86Half to, uint8_t value)
{
    buffer_u8(out, MOV_HALF_IMM | (unsigned)to);
    buffer_u8(out, value);
}

void x86_mov_to_segment(Buffer *out, X86Segment to, X86Reg from)
{
    on_registers(out, MOV_TO_SEGMENT, to, from);
}

void x86_mov_from_segment(Buffer *out, X86Reg to, X86Segment from)
{
    on_registers(out, MOV_FROM_SEGMENT, from, to);
}

void x86_xchg_ax(Buffer *out, X86Reg other)
{
    buffer_u8(out, XCHG_AX | (unsigned)other);
}

void x86_xchg_halves(Buffer *out, X86Half one, X86Half other)
{
    on_registers(out, XCHG, one, other);
}

void x86_cbw(Buffer *out)
{
    buffer_u8(out, CBW);
}

void x86_inc(Buffer *out, X86Reg reg)
{
    buffer_u8(out, INC | (unsigned)reg);
}

void x86_dec(Buffer *out, X86Reg reg)
{
    buffer_u8(out, DEC | (unsigned)reg);
}

void x86_rol_half(Buffer *out, X86Half half)
{
    on_registers(out, ROL, 0, half);
}

void x86_arithmetic(Buffer *out, X86Operation operation, X86Reg to, X86Reg from)
{
    on_registers(out, (unsigned)(operation - X86_ADD) << 3 | WIDE, from, to);
}

void x86_arithmetic_imm(Buffer *out, X86Operation operation, X86Reg to, uint16_t value)
{
    const unsigned field = (unsigned)(operation - X86_ADD);
    if (x86_fits_byte((int16_t)value)) {
        on_registers(out, ARITHMETIC_IMM8, field, to);
        buffer_u8(out, value);
    } else {
        on_registers(out, ARITHMETIC_IMM16, field, to);
        add_u16(out, value);
    }
}

void x86_add_placeholder(Buffer *out, X86Reg to)
{
    on_registers(out, ARITHMETIC_IMM16, 0, to);
    add_u16(out, 0);
}

void x86_store(Buffer *out, uint16_t offset, X86Reg from)
{
    on_memory(out, MOV | WIDE, from, offset);
}

void x86_store_half(Buffer *out, uint16_t offset, X86Half from)
{
    on_memory(out, MOV, from, offset);
}

void x86_store_imm(Buffer *out, uint16_t offset, uint16_t value)
{
    on_memory(out, MOV_IMM | WIDE, 0, offset);
    add_u16(out, value);
}

void x86_store_half_imm(Buffer *out, uint16_t offset, uint8_t value)
{
    on_memory(out, MOV_IMM, 0, offset);
    buffer_u8(out, value);
}

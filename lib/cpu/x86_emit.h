/*
 * Appends x86 instructions, in the shortest general form that the mode has. A `width` is 1, 2 or,
 * on a 386, 4 bytes; with 1, registers are X86Half numbers. Without one, registers are whole.
 */
#ifndef SPRC_CPU_X86_EMIT_H
#define SPRC_CPU_X86_EMIT_H

#include "cpu/x86.h"

typedef struct X86Emitter {
    Buffer *out;
    X86Mode mode;
} X86Emitter;

/* Prefixes and instructions of one byte. */
typedef enum X86Opcode {
    X86_OP_ES = 0x26,
    X86_OP_CBW = 0x98,
    X86_OP_RET = 0xC3,
    X86_OP_RETF = 0xCB,
    X86_OP_OUT_DX_AL = 0xEE,
    X86_OP_REP = 0xF3,
    /* For x86_op_on. */
    X86_OP_INC = 0x40,
    X86_OP_DEC = 0x48,
    X86_OP_PUSH = 0x50,
    X86_OP_POP = 0x58,
    X86_OP_XCHG_AX = 0x90,
    /* For x86_sized_op. */
    X86_OP_MOVS = 0xA4,
    X86_OP_STOS = 0xAA
} X86Opcode;

static inline void x86_op(X86Emitter x86, X86Opcode opcode)
{
    buffer_u8(x86.out, opcode);
}

static inline void x86_op_on(X86Emitter x86, X86Opcode opcode, X86Reg reg)
{
    buffer_u8(x86.out, (unsigned)opcode | reg);
}

void x86_sized_op(X86Emitter x86, unsigned opcode, unsigned width);

/* [base + offset]. A 32-bit base is anything but ESP or EBP; a 16-bit one DI, or BX for BX+DI. */
typedef struct X86Address {
    X86Reg base;
    int32_t offset;
} X86Address;

void x86_store(X86Emitter x86, unsigned width, X86Address to, unsigned from);
void x86_store_imm(X86Emitter x86, unsigned width, X86Address to, uint32_t value);
void x86_mov(X86Emitter x86, unsigned width, unsigned to, unsigned from);
void x86_mov_imm(X86Emitter x86, unsigned width, unsigned to, uint32_t value);
void x86_mov_to_segment(X86Emitter x86, X86Segment to, X86Reg from);
void x86_mov_from_segment(X86Emitter x86, X86Reg to, X86Segment from);
void x86_xchg_halves(X86Emitter x86, X86Half one, X86Half other);
void x86_rol_half(X86Emitter x86, X86Half half);

/* `operation` is one of X86_ADD to X86_CMP. */
void x86_arithmetic(X86Emitter x86, X86Operation operation, X86Reg to, X86Reg from);
void x86_arithmetic_imm(X86Emitter x86, X86Operation operation, X86Reg to, int32_t value);

/* For a 386: its address has 32 bits in any mode. `index` is added, unless it is X86_NO_REG. */
void x86_lea(X86Emitter x86, X86Reg to, X86Address from, unsigned index);

/* The low bytes of a number, as data. */
static inline void x86_data(Buffer *out, unsigned width, uint32_t value)
{
    store_u32(buffer_room(out, 4), value);
    out->size += width;
}

#endif

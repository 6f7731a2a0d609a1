/*
 * Appends instructions for the 386's 32-bit mode. One that is encoded as on the 8086 comes from
 * x86_emit.h, whose words are dwords here. An X86Reg names the whole 32-bit register.
 */
#ifndef SPRC_CPU_I386_H
#define SPRC_CPU_I386_H

#include "cpu/x86_emit.h"

/* The opcodes that compiled sprites use. I386_WIDE turns one for bytes into one for dwords. */
enum {
    I386_WIDE = 1,
    I386_ADD = 0x01,
    I386_ADD_EAX_IMM = 0x05,
    I386_XOR = 0x31,
    I386_INC = 0x40,
    I386_DEC = 0x48,
    I386_PUSH = 0x50,
    I386_POP = 0x58,
    I386_WORD_PREFIX = 0x66,
    I386_ARITHMETIC_IMM = 0x81,
    I386_ARITHMETIC_IMM8 = 0x83,
    I386_MOV = 0x88,
    I386_LEA = 0x8D,
    I386_XCHG_EAX = 0x90,
    I386_MOVS = 0xA4,
    I386_STOS = 0xAA,
    I386_MOV_HALF_IMM = 0xB0,
    I386_MOV_REG_IMM = 0xB8,
    I386_RET = 0xC3,
    I386_MOV_IMM = 0xC6,
    I386_ROTATE_HALF = 0xD0,
    I386_OUT = 0xEE,
    I386_REP = 0xF3
};

/* A ModRM byte's mode, and the field that tells ADD and ADC apart. */
typedef enum I386Mode { I386_NO_OFFSET, I386_OFFSET8, I386_OFFSET32, I386_REGISTER } I386Mode;
enum { I386_FIELD_ADD = 0, I386_FIELD_ADC = 2 };

/* Intel's clock counts for the 386. A REP costs its start, and then so much for each repeat. */
enum {
    I386_CLOCKS = 2, /* of a move, a sum or a PUSH */
    I386_CLOCKS_XCHG = 3,
    I386_CLOCKS_ROTATE = 3,
    I386_CLOCKS_POP = 4,
    I386_CLOCKS_STOS = 4,
    I386_CLOCKS_MOVS = 7,
    I386_CLOCKS_REP = 5,
    I386_CLOCKS_REP_STOS = 5,
    I386_CLOCKS_REP_MOVS = 4,
    I386_CLOCKS_RET = 10,
    I386_CLOCKS_OUT = 11
};

enum { I386_MAP_MASK_PORT = 0x3C5 };

/* Whether a store takes two bus cycles. */
static inline bool i386_misaligned(uint32_t address, unsigned size)
{
    return address % 4 + size > 4;
}

/* [base + offset]. The base is not ESP or EBP. */
typedef struct I386Address {
    X86Reg base;
    int32_t offset;
} I386Address;

/* A `size` is 1, 2 or 4 bytes. With 1, a register's number is an X86Half. */
void i386_store(Buffer *out, I386Address to, unsigned size, unsigned from);
void i386_store_imm(Buffer *out, I386Address to, unsigned size, uint32_t value);
void i386_mov_imm(Buffer *out, unsigned to, unsigned size, uint32_t value);
void i386_stos(Buffer *out, unsigned size);
void i386_movs(Buffer *out, unsigned size);

void i386_add_imm(Buffer *out, X86Reg to, int32_t value);
void i386_add_carry(Buffer *out, X86Reg to);
void i386_lea(Buffer *out, X86Reg to, I386Address from);
void i386_lea_indexed(Buffer *out, X86Reg to, I386Address from, X86Reg index);

void i386_push(Buffer *out, X86Reg reg);
void i386_pop(Buffer *out, X86Reg reg);
void i386_ret(Buffer *out);

/* The low `size` bytes of a number. */
void i386_data(Buffer *out, unsigned size, uint32_t value);

#endif

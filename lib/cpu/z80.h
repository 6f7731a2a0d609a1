/* The Z80 instructions that compiled sprites use: their encodings, timings and emitters. */
#ifndef SPRC_CPU_Z80_H
#define SPRC_CPU_Z80_H

#include "base/buffer.h"

/* In the order of their encodings. */
typedef enum Z80Reg { Z80_B, Z80_C, Z80_D, Z80_E, Z80_H, Z80_L, Z80_AT_HL, Z80_A, Z80_REGS } Z80Reg;
typedef enum Z80Alu { Z80_ADD = 0, Z80_SUB = 2, Z80_AND = 4, Z80_XOR = 5, Z80_OR = 6 } Z80Alu;

/* Opcodes, with zero in their fields: one in bits 3 to 5, and one in bits 0 to 2. */
enum {
    Z80_OP_INC = 0x04,
    Z80_OP_DEC = 0x05,
    Z80_OP_LD_NUMBER = 0x06,
    Z80_OP_DJNZ = 0x10,
    Z80_OP_LD_DE = 0x11,
    Z80_OP_JR_C = 0x38,
    Z80_OP_LD = 0x40,
    Z80_OP_ALU = 0x80,
    Z80_OP_ALU_NUMBER = 0xC6,
    Z80_OP_RET = 0xC9,
    Z80_OP_BITS = 0xCB, /* a prefix to the next two */
    Z80_OP_RES = 0x80,
    Z80_OP_SET = 0xC0
};

/* In T-states. */
typedef struct Z80Timing {
    int32_t fetch;           /* an instruction on registers alone */
    int32_t access;          /* more for each number that follows it, and for (HL) */
    int32_t bit;             /* SET or RES on (HL) */
    int32_t jr, djnz, taken; /* `taken` is added to those two when they jump */
    int32_t ret;
} Z80Timing;

/* Zilog's figures, with no wait states. */
extern const Z80Timing z80_timing;

static inline void z80_opcode(Buffer *code, unsigned opcode, unsigned high, unsigned low)
{
    buffer_u8(code, opcode | high << 3 | low);
}

static inline void z80_ld(Buffer *code, Z80Reg to, Z80Reg from)
{
    z80_opcode(code, Z80_OP_LD, to, from);
}

static inline void z80_ld_number(Buffer *code, Z80Reg to, uint8_t number)
{
    z80_opcode(code, Z80_OP_LD_NUMBER, to, 0);
    buffer_u8(code, number);
}

static inline void z80_ld_de(Buffer *code, uint8_t d, uint8_t e)
{
    buffer_u8(code, Z80_OP_LD_DE);
    buffer_u8(code, e);
    buffer_u8(code, d);
}

static inline void z80_inc(Buffer *code, Z80Reg reg)
{
    z80_opcode(code, Z80_OP_INC, reg, 0);
}

static inline void z80_dec(Buffer *code, Z80Reg reg)
{
    z80_opcode(code, Z80_OP_DEC, reg, 0);
}

static inline void z80_alu(Buffer *code, Z80Alu operation, Z80Reg from)
{
    z80_opcode(code, Z80_OP_ALU, operation, from);
}

static inline void z80_alu_number(Buffer *code, Z80Alu operation, uint8_t number)
{
    z80_opcode(code, Z80_OP_ALU_NUMBER, operation, 0);
    buffer_u8(code, number);
}

/* The opcode is Z80_OP_SET or Z80_OP_RES. */
static inline void z80_bit_at_hl(Buffer *code, unsigned opcode, unsigned bit)
{
    buffer_u8(code, Z80_OP_BITS);
    z80_opcode(code, opcode, bit, Z80_AT_HL);
}

/* Through A. */
static inline void z80_add_to_l(Buffer *code, int32_t amount)
{
    z80_ld(code, Z80_A, Z80_L);
    z80_alu_number(code, Z80_ADD, (uint8_t)amount);
    z80_ld(code, Z80_L, Z80_A);
}

/* Z80_OP_DJNZ or Z80_OP_JR_C, forwards to wherever z80_label is given what this returns. */
static inline size_t z80_jump(Buffer *code, unsigned opcode)
{
    buffer_u8(code, opcode);
    buffer_u8(code, 0);
    return code->size;
}

static inline void z80_label(Buffer *code, size_t jump)
{
    code->data[jump - 1] = (uint8_t)(code->size - jump);
}

#endif

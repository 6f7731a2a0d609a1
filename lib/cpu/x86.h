/* The x86's registers and instructions, and the decoder that finds them in bytes. */
#ifndef SPRC_CPU_X86_H
#define SPRC_CPU_X86_H

#include "base/buffer.h"

#include <stdbool.h>

/*
 * The 8086's 16-bit code; the 386's 32-bit code in flat memory; or 16-bit code on a 386, where a
 * prefix makes an operand or an address 32 bits wide. They share their opcodes.
 */
typedef enum X86Mode { X86_8086, X86_FLAT, X86_REAL_386 } X86Mode;

/* The bytes in a whole register and in an address, without a prefix. */
static inline unsigned x86_full_width(X86Mode mode)
{
    return mode == X86_FLAT ? 4 : 2;
}

/* Numbered as the CPU numbers them. In flat code, X86_AX is all of EAX. */
typedef enum X86Reg { X86_AX, X86_CX, X86_DX, X86_BX, X86_SP, X86_BP, X86_SI, X86_DI } X86Reg;
typedef enum X86Half { X86_AL, X86_CL, X86_DL, X86_BL, X86_AH, X86_CH, X86_DH, X86_BH } X86Half;
typedef enum X86Segment { X86_ES, X86_CS, X86_SS, X86_DS, X86_NO_OVERRIDE } X86Segment;
enum { X86_REGS = 8, X86_NO_REG = X86_REGS, X86_SEGMENTS = 4 };

/* Instructions that nothing here needs to tell apart share a name. */
/* clang-format off */
typedef enum X86Operation {
    X86_UNKNOWN,
    X86_ADD, X86_OR, X86_ADC, X86_SBB, X86_AND, X86_SUB, X86_XOR, X86_CMP, X86_TEST,
    X86_INC, X86_DEC, X86_NOT, X86_NEG, X86_MUL, X86_IMUL, X86_DIV, X86_IDIV,
    X86_ROL, X86_ROR, X86_RCL, X86_RCR, X86_SHL, X86_SHR, X86_SAR,
    X86_CBW, X86_CWD, X86_DECIMAL_ADJUST, X86_AAM, X86_AAD,
    X86_MOV, X86_XCHG, X86_LEA, X86_LOAD_POINTER, X86_XLAT, X86_IN, X86_OUT,
    X86_PUSH, X86_POP, X86_PUSHF, X86_POPF, X86_MOVE_FLAGS,
    X86_MOVS, X86_CMPS, X86_STOS, X86_LODS, X86_SCAS,
    X86_BRANCH, X86_LOOP, X86_LOOPE, X86_LOOPNE, X86_JCXZ, X86_JMP, X86_JMP_FAR,
    X86_CALL, X86_CALL_FAR, X86_RET, X86_RETF, X86_INT, X86_INTO, X86_IRET,
    X86_CHANGE_CARRY, X86_CHANGE_INTERRUPTS, X86_CLD, X86_STD, X86_HLT, X86_WAIT, X86_ESC,
    X86_OPERATIONS
} X86Operation;
/* clang-format on */

typedef enum X86Place {
    X86_NOWHERE,
    X86_IN_REGISTER, /* an X86Half if the width is 1, or else an X86Reg */
    X86_IN_SEGMENT,
    X86_IN_MEMORY,
    X86_IN_CODE, /* an immediate */
    X86_IMPLIED  /* CL as a count, or DX as a port */
} X86Place;

typedef struct X86Operand {
    uint8_t place;  /* an X86Place */
    uint8_t number; /* of a register or segment */
} X86Operand;

typedef struct X86Instruction {
    X86Operation operation;
    X86Operand to, from; /* a lone operand is `to` */
    X86Segment override;
    uint32_t displacement, immediate; /* sign-extended where the CPU does that */
    uint8_t base, index;              /* the registers of a memory operand, or X86_NO_REG */
    uint8_t width;                    /* of its operands: 1, 2 or 4 bytes */
    uint8_t size;                     /* of the instruction, prefixes included */
    bool repeats, displaced;
    bool wide_address; /* a prefix gave 16-bit code a 32-bit address */
} X86Instruction;

/*
 * Decodes the start of `code`. It knows the whole 8086. Of flat code it knows the same opcodes,
 * with one REP or operand-size prefix, and no scaled or absolute address in a ModRM byte. To the
 * 8086's code a 386 adds the operand-size prefix, and such an address behind its own prefix.
 * False for anything else, and for an instruction that is cut short, whose `size` then shows it.
 */
bool x86_decode(X86Mode mode, Bytes code, X86Instruction *instruction);

static inline uint32_t x86_number_at(const uint8_t *bytes, unsigned width)
{
    const uint32_t word = width == 1 ? bytes[0] : bytes[0] | (uint32_t)bytes[1] << 8;
    return width == 4 ? word | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24 : word;
}

/* The bits of a value that is 1, 2 or 4 bytes wide. */
static inline uint32_t x86_bits_of(unsigned width)
{
    return (uint32_t)((UINT64_C(1) << 8 * width) - 1);
}

/* Whether a store straddles two dwords, and so takes two cycles of a 32-bit bus. */
static inline bool x86_misaligned(uint32_t address, unsigned width)
{
    return address % 4 + width > 4;
}

static inline bool x86_fits_byte(int32_t number)
{
    return number >= INT8_MIN && number <= INT8_MAX;
}

#endif

/* The 8086's registers and instructions, and the decoder that finds them in bytes. */
#ifndef SPRC_CPU_X86_H
#define SPRC_CPU_X86_H

#include "base/buffer.h"

#include <stdbool.h>

/* Numbered as the CPU numbers them. */
typedef enum X86Reg { X86_AX, X86_CX, X86_DX, X86_BX, X86_SP, X86_BP, X86_SI, X86_DI } X86Reg;
typedef enum X86Half { X86_AL, X86_CL, X86_DL, X86_BL, X86_AH, X86_CH, X86_DH, X86_BH } X86Half;
typedef enum X86Segment { X86_ES, X86_CS, X86_SS, X86_DS, X86_NO_OVERRIDE } X86Segment;
enum { X86_REGS = 8, X86_SEGMENTS = 4 };

/* What a memory operand adds to its displacement. */
typedef enum X86Base {
    X86_AT_BX_SI,
    X86_AT_BX_DI,
    X86_AT_BP_SI,
    X86_AT_BP_DI,
    X86_AT_SI,
    X86_AT_DI,
    X86_AT_BP,
    X86_AT_BX,
    X86_AT_ZERO
} X86Base;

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
    X86_IN_REGISTER, /* an X86Reg if the instruction is wide, or else an X86Half */
    X86_IN_SEGMENT,
    X86_IN_MEMORY,
    X86_IN_CODE, /* an immediate */
    X86_IMPLIED  /* CL as a count, or DX as a port */
} X86Place;

typedef struct X86Operand {
    uint8_t place;  /* an X86Place */
    uint8_t number; /* of a register or segment, or an X86Base */
} X86Operand;

typedef struct X86Instruction {
    X86Operation operation;
    X86Operand to, from; /* a lone operand is `to` */
    X86Segment override;
    uint16_t displacement, immediate; /* sign-extended where the CPU does that */
    uint8_t size;                     /* prefixes included */
    bool wide, repeats, displaced;
} X86Instruction;

/* Decodes the start of `code`. False if that is cut short, or is not an 8086 instruction. */
bool x86_decode(Bytes code, X86Instruction *instruction);

static inline bool x86_fits_byte(int32_t number)
{
    return number >= INT8_MIN && number <= INT8_MAX;
}

#endif

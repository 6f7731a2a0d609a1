/* The 6502's instructions that sprc emits, and an interpreter for them. */
#ifndef SPRC_CPU_M6502_H
#define SPRC_CPU_M6502_H

#include "base/buffer.h"

typedef enum M6502Opcode {
    M6502_SEC = 0x38,
    M6502_JMP = 0x4C,
    M6502_RTS = 0x60,
    M6502_ADC_IMMEDIATE = 0x69,
    M6502_TXA = 0x8A,
    M6502_BCC = 0x90,
    M6502_TYA = 0x98,
    M6502_STA_ABSOLUTE_X = 0x9D,
    M6502_LDX_IMMEDIATE = 0xA2,
    M6502_LDA_IMMEDIATE = 0xA9,
    M6502_BCS = 0xB0,
    M6502_CMP_IMMEDIATE = 0xC9,
    M6502_CPX_IMMEDIATE = 0xE0,
    M6502_NOP = 0xEA
} M6502Opcode;

typedef struct M6502 {
    uint8_t a, x, y;
    bool carry;
    uint8_t page_number, page[256]; /* all the memory that it may write */
} M6502;

/* Runs a routine until it returns. False if it strays, loops, or has any other instruction. */
bool m6502_run(M6502 *cpu, Bytes code, size_t start);

#endif

/* The 8086's opcode map, which the 386 keeps for 32-bit code. */
#include "cpu/x86.h"

/* How an operand is encoded. Those up to SREG come from a ModRM byte. */
enum {
    RM = 1,
    REG,
    SREG,
    ACC,
    OP_REG,  /* in the opcode's low bits */
    OP_SREG, /* in its middle bits */
    DIRECT,  /* memory at an offset that follows the opcode */
    IMM,     /* as wide as the instruction */
    IMM8,    /* sign-extended */
    POINTER,
    IMPLIED
};

/* In these, the ModRM byte picks the operation. */
enum { ARITHMETIC = X86_OPERATIONS, SHIFTS, UNARY, BYTE_STEPS, INDIRECT };

static const uint8_t groups[][8] = {
    {X86_ADD, X86_OR, X86_ADC, X86_SBB, X86_AND, X86_SUB, X86_XOR, X86_CMP},
    {X86_ROL, X86_ROR, X86_RCL, X86_RCR, X86_SHL, X86_SHR, X86_UNKNOWN, X86_SAR},
    {X86_TEST, X86_UNKNOWN, X86_NOT, X86_NEG, X86_MUL, X86_IMUL, X86_DIV, X86_IDIV},
    {X86_INC, X86_DEC},
    {X86_INC, X86_DEC, X86_CALL, X86_CALL_FAR, X86_JMP, X86_JMP_FAR, X86_PUSH}};

typedef struct X86MapRow {
    uint8_t operation, to, from;
    bool wide;
} X86MapRow;

/* clang-format off */
#define BYTE(at, operation, to, from) [at] = {operation, to, from, false}
#define WORD(at, operation, to, from) [at] = {operation, to, from, true}
#define BOTH(at, ...) BYTE(at, __VA_ARGS__), WORD((at) + 1, __VA_ARGS__)
#define FOUR(ROW, at, ...) ROW(at, __VA_ARGS__), ROW((at) + 1, __VA_ARGS__), \
                           ROW((at) + 2, __VA_ARGS__), ROW((at) + 3, __VA_ARGS__)
#define EIGHT(ROW, at, ...) FOUR(ROW, at, __VA_ARGS__), FOUR(ROW, (at) + 4, __VA_ARGS__)
#define ALU(at, operation) BOTH(at, operation, RM, REG), BOTH((at) + 2, operation, REG, RM), \
                           BOTH((at) + 4, operation, ACC, IMM)

static const X86MapRow opcodes[256] = {
    ALU(0x00, X86_ADD), WORD(0x06, X86_PUSH, OP_SREG, 0), WORD(0x07, X86_POP, OP_SREG, 0),
    ALU(0x08, X86_OR),  WORD(0x0E, X86_PUSH, OP_SREG, 0),
    ALU(0x10, X86_ADC), WORD(0x16, X86_PUSH, OP_SREG, 0), WORD(0x17, X86_POP, OP_SREG, 0),
    ALU(0x18, X86_SBB), WORD(0x1E, X86_PUSH, OP_SREG, 0), WORD(0x1F, X86_POP, OP_SREG, 0),
    ALU(0x20, X86_AND), BYTE(0x27, X86_DECIMAL_ADJUST, 0, 0),
    ALU(0x28, X86_SUB), BYTE(0x2F, X86_DECIMAL_ADJUST, 0, 0),
    ALU(0x30, X86_XOR), BYTE(0x37, X86_DECIMAL_ADJUST, 0, 0),
    ALU(0x38, X86_CMP), BYTE(0x3F, X86_DECIMAL_ADJUST, 0, 0),
    EIGHT(WORD, 0x40, X86_INC, OP_REG, 0),  EIGHT(WORD, 0x48, X86_DEC, OP_REG, 0),
    EIGHT(WORD, 0x50, X86_PUSH, OP_REG, 0), EIGHT(WORD, 0x58, X86_POP, OP_REG, 0),
    EIGHT(BYTE, 0x70, X86_BRANCH, IMM8, 0), EIGHT(BYTE, 0x78, X86_BRANCH, IMM8, 0),
    BOTH(0x80, ARITHMETIC, RM, IMM),        BOTH(0x82, ARITHMETIC, RM, IMM8),
    BOTH(0x84, X86_TEST, RM, REG),          BOTH(0x86, X86_XCHG, RM, REG),
    BOTH(0x88, X86_MOV, RM, REG),           BOTH(0x8A, X86_MOV, REG, RM),
    WORD(0x8C, X86_MOV, RM, SREG),          WORD(0x8D, X86_LEA, REG, RM),
    WORD(0x8E, X86_MOV, SREG, RM),          WORD(0x8F, X86_POP, RM, 0),
    EIGHT(WORD, 0x90, X86_XCHG, ACC, OP_REG),
    BYTE(0x98, X86_CBW, 0, 0),              WORD(0x99, X86_CWD, 0, 0),
    WORD(0x9A, X86_CALL_FAR, POINTER, 0),   BYTE(0x9B, X86_WAIT, 0, 0),
    WORD(0x9C, X86_PUSHF, 0, 0),            WORD(0x9D, X86_POPF, 0, 0),
    BYTE(0x9E, X86_MOVE_FLAGS, 0, 0),       BYTE(0x9F, X86_MOVE_FLAGS, 0, 0),
    BOTH(0xA0, X86_MOV, ACC, DIRECT),       BOTH(0xA2, X86_MOV, DIRECT, ACC),
    BOTH(0xA4, X86_MOVS, 0, 0),             BOTH(0xA6, X86_CMPS, 0, 0),
    BOTH(0xA8, X86_TEST, ACC, IMM),         BOTH(0xAA, X86_STOS, 0, 0),
    BOTH(0xAC, X86_LODS, 0, 0),             BOTH(0xAE, X86_SCAS, 0, 0),
    EIGHT(BYTE, 0xB0, X86_MOV, OP_REG, IMM), EIGHT(WORD, 0xB8, X86_MOV, OP_REG, IMM),
    WORD(0xC2, X86_RET, IMM, 0),            WORD(0xC3, X86_RET, 0, 0),
    WORD(0xC4, X86_LOAD_POINTER, REG, RM),  WORD(0xC5, X86_LOAD_POINTER, REG, RM),
    BOTH(0xC6, X86_MOV, RM, IMM),
    WORD(0xCA, X86_RETF, IMM, 0),           WORD(0xCB, X86_RETF, 0, 0),
    BYTE(0xCC, X86_INT, 0, 0),              BYTE(0xCD, X86_INT, IMM, 0),
    BYTE(0xCE, X86_INTO, 0, 0),             BYTE(0xCF, X86_IRET, 0, 0),
    BOTH(0xD0, SHIFTS, RM, 0),              BOTH(0xD2, SHIFTS, RM, IMPLIED),
    BYTE(0xD4, X86_AAM, IMM, 0),            BYTE(0xD5, X86_AAD, IMM, 0),
    BYTE(0xD7, X86_XLAT, 0, 0),             EIGHT(WORD, 0xD8, X86_ESC, 0, RM),
    BYTE(0xE0, X86_LOOPNE, IMM8, 0),        BYTE(0xE1, X86_LOOPE, IMM8, 0),
    BYTE(0xE2, X86_LOOP, IMM8, 0),          BYTE(0xE3, X86_JCXZ, IMM8, 0),
    BOTH(0xE4, X86_IN, ACC, IMM8),          BOTH(0xE6, X86_OUT, IMM8, ACC),
    WORD(0xE8, X86_CALL, IMM, 0),           WORD(0xE9, X86_JMP, IMM, 0),
    WORD(0xEA, X86_JMP_FAR, POINTER, 0),    BYTE(0xEB, X86_JMP, IMM8, 0),
    BOTH(0xEC, X86_IN, ACC, IMPLIED),       BOTH(0xEE, X86_OUT, IMPLIED, ACC),
    BYTE(0xF4, X86_HLT, 0, 0),              BYTE(0xF5, X86_CHANGE_CARRY, 0, 0),
    BOTH(0xF6, UNARY, RM, 0),
    BYTE(0xF8, X86_CHANGE_CARRY, 0, 0),     BYTE(0xF9, X86_CHANGE_CARRY, 0, 0),
    BYTE(0xFA, X86_CHANGE_INTERRUPTS, 0, 0), BYTE(0xFB, X86_CHANGE_INTERRUPTS, 0, 0),
    BYTE(0xFC, X86_CLD, 0, 0),              BYTE(0xFD, X86_STD, 0, 0),
    BYTE(0xFE, BYTE_STEPS, RM, 0),          WORD(0xFF, INDIRECT, RM, 0)};
/* clang-format on */

enum { OPERAND_SIZE = 0x66, ADDRESS_SIZE = 0x67, LOCK = 0xF0, REPNE = 0xF2, REP = 0xF3 };
enum { OVERRIDE = 0x26, OVERRIDE_BITS = 0xE7, MOST_PREFIXES = 3 };

typedef struct X86Reader {
    X86Mode mode;
    unsigned address_width;
    Bytes code;
    size_t at;
    unsigned opcode, modrm;
    bool unknown_address;
} X86Reader;

/* Past the end it gives zeros; the caller compares `at` with the size once. */
static inline uint8_t next_u8(X86Reader *reader)
{
    const size_t at = reader->at++;
    return at < reader->code.size ? reader->code.data[at] : 0;
}

static inline uint32_t next_i8(X86Reader *reader)
{
    return (next_u8(reader) ^ 0x80U) - 0x80U;
}

static inline uint32_t next_number(X86Reader *reader, unsigned width)
{
    const size_t at = reader->at;
    reader->at += width;
    return reader->at <= reader->code.size ? x86_number_at(reader->code.data + at, width) : 0;
}

static inline X86Operand read_rm(X86Reader *reader, X86Instruction *instruction)
{
    static const uint8_t registers16[][2] = {
        {X86_BX, X86_SI},     {X86_BX, X86_DI},     {X86_BP, X86_SI},     {X86_BP, X86_DI},
        {X86_SI, X86_NO_REG}, {X86_DI, X86_NO_REG}, {X86_BP, X86_NO_REG}, {X86_BX, X86_NO_REG}};
    const unsigned form = reader->modrm >> 6;
    const uint8_t rm = reader->modrm & 7;
    if (form == 3)
        return (X86Operand){X86_IN_REGISTER, rm};
    instruction->base = reader->address_width == 2 ? registers16[rm][0] : rm;
    instruction->index = reader->address_width == 2 ? registers16[rm][1] : X86_NO_REG;
    if (instruction->base == X86_SP) { /* it stands for a SIB byte */
        const uint8_t sib = next_u8(reader);
        instruction->base = sib & 7;
        instruction->index = sib >> 3 & 7;
        reader->unknown_address =
            sib >> 6 || instruction->index == X86_SP || (form == 0 && instruction->base == X86_BP);
    }
    /* BP alone, with no displacement, stands for an absolute address. */
    const bool absolute =
        form == 0 && instruction->base == X86_BP && instruction->index == X86_NO_REG;
    if (absolute) {
        instruction->base = X86_NO_REG;
        reader->unknown_address = reader->address_width == 4;
    }
    instruction->displaced = absolute || form != 0;
    if (instruction->displaced)
        instruction->displacement =
            form == 1 ? next_i8(reader) : next_number(reader, reader->address_width);
    return (X86Operand){X86_IN_MEMORY, 0};
}

static inline X86Operand read_operand(X86Reader *reader, unsigned form, X86Instruction *instruction)
{
    switch (form) {
    case RM:
        return read_rm(reader, instruction);
    case REG:
        return (X86Operand){X86_IN_REGISTER, reader->modrm >> 3 & 7};
    case SREG:
        return (X86Operand){X86_IN_SEGMENT, reader->modrm >> 3 & 7};
    case ACC:
        return (X86Operand){X86_IN_REGISTER, X86_AX};
    case OP_REG:
        return (X86Operand){X86_IN_REGISTER, reader->opcode & 7};
    case OP_SREG:
        return (X86Operand){X86_IN_SEGMENT, reader->opcode >> 3 & 3};
    case DIRECT:
        instruction->displaced = true;
        instruction->displacement = next_number(reader, reader->address_width);
        return (X86Operand){X86_IN_MEMORY, 0};
    case IMM:
        instruction->immediate = next_number(reader, instruction->width);
        return (X86Operand){X86_IN_CODE, 0};
    case IMM8:
        instruction->immediate = next_i8(reader);
        return (X86Operand){X86_IN_CODE, 0};
    case POINTER:
        reader->at += instruction->width + 2U;
        return (X86Operand){X86_IN_CODE, 0};
    default:
        return (X86Operand){X86_IMPLIED, 0};
    }
}

static inline bool read_prefix(X86Reader *reader, X86Instruction *instruction)
{
    const unsigned byte = reader->opcode;
    if (reader->mode == X86_FLAT) {
        instruction->repeats = byte == REP;
        instruction->width = byte == OPERAND_SIZE ? 2 : 4;
        return reader->at == 1 && (byte == REP || byte == OPERAND_SIZE);
    }
    if (reader->mode == X86_REAL_386 && byte == OPERAND_SIZE)
        instruction->width = 4;
    else if (reader->mode == X86_REAL_386 && byte == ADDRESS_SIZE)
        reader->address_width = 4;
    else if ((byte & OVERRIDE_BITS) == OVERRIDE)
        instruction->override = (X86Segment)(byte >> 3 & 3);
    else if (byte == REP || byte == REPNE)
        instruction->repeats = true;
    else if (byte != LOCK)
        return false;
    instruction->wide_address = reader->address_width == 4;
    return reader->at <= MOST_PREFIXES;
}

static bool needs_modrm(unsigned form)
{
    return form >= RM && form <= SREG;
}

bool x86_decode(X86Mode mode, Bytes code, X86Instruction *instruction)
{
    X86Reader reader = {.mode = mode, .address_width = x86_full_width(mode), .code = code};
    *instruction = (X86Instruction){.override = X86_NO_OVERRIDE,
                                    .base = X86_NO_REG,
                                    .index = X86_NO_REG,
                                    .width = (uint8_t)x86_full_width(mode)};
    reader.opcode = next_u8(&reader);
    while (opcodes[reader.opcode].operation == X86_UNKNOWN) {
        if (!read_prefix(&reader, instruction))
            return false;
        reader.opcode = next_u8(&reader);
    }

    X86MapRow row = opcodes[reader.opcode];
    if (needs_modrm(row.to) || needs_modrm(row.from)) {
        reader.modrm = next_u8(&reader);
        const unsigned field = reader.modrm >> 3 & 7;
        if (row.operation >= ARITHMETIC) {
            row.operation = groups[row.operation - ARITHMETIC][field];
            if (row.operation == X86_TEST)
                row.from = IMM;
        } else {
            const bool names_segment = row.to == SREG || row.from == SREG;
            /* MOV and POP have no use for the field, and only 0 is defined. */
            const bool unused = row.to == RM && (row.from == IMM || !row.from);
            if ((names_segment && field >= X86_SEGMENTS) || (unused && field != 0))
                return false;
        }
    }
    instruction->operation = (X86Operation)row.operation;
    if (!row.wide)
        instruction->width = 1;
    if (row.to)
        instruction->to = read_operand(&reader, row.to, instruction);
    if (row.from)
        instruction->from = read_operand(&reader, row.from, instruction);
    instruction->size = (uint8_t)reader.at;
    return row.operation != X86_UNKNOWN && !reader.unknown_address && reader.at <= code.size;
}

/* Instruction selection for a 32-bit routine's stores, once its registers have their roles. */
#ifndef SPRC_CODEGEN_X86_32_SELECT_H
#define SPRC_CODEGEN_X86_32_SELECT_H

#include "codegen/x86_32/code32.h"
#include "cpu/x86_emit.h"

enum { MOST_CONSTANTS = 4 };

/* Where a rotating routine keeps the map mask. A plain one keeps it in AL. */
#define ROTATING_MASK X86_BL

typedef struct Code32Constant {
    X86Reg reg;
    uint32_t value;
} Code32Constant;

/* What each register is for, throughout a routine. With EDI and EAX, ECX counts repeats. */
typedef struct Code32Roles {
    X86Reg pointer, scratch;
    int32_t origin; /* the address at which the pointer starts; only a plain routine's is not 0 */
    bool copies;    /* ESI points to pixels that follow the code */
    bool rotating;
    bool plain;            /* every store is an immediate MOV, and the pointer stays put */
    bool close_rows;       /* short offsets from one place reach several rows */
    Code32Constant stride; /* a common distance to move the pointer by; none if it is 0 */
    Code32Constant constants[MOST_CONSTANTS];
    size_t constant_count;
} Code32Roles;

typedef struct Code32Body {
    Buffer code, data;
    size_t steps;    /* instructions and repeats, with one for each change of planes */
    size_t chain_at; /* in the code, where the latest chain of string instructions starts */
    unsigned used;   /* a bit for each constant's register that is read, and ECX if it counts */
} Code32Body;

/*
 * The cheapest instructions that it finds, where each byte of them costs `byte_cost` cycles. In
 * real mode the roles must be plain.
 */
Code32Body code32_select(const X86CostModel *model, const Code32Stores *stores,
                         const Code32Roles *roles, int32_t byte_cost, Arena *arena);

#endif

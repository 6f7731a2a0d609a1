/* The instructions that the search chooses from: their bytes, and their price. */
#ifndef SPRC_CODE_OPS_H
#define SPRC_CODE_OPS_H

#include "cpu/i8088.h"

typedef enum OpKind {
    OP_STOSB,
    OP_STOSW,
    OP_REP_STOSW,
    OP_MOVSB, /* these copy `value` from the data that follows the code */
    OP_MOVSW,
    OP_SET,      /* mov reg, value */
    OP_SET_HALF, /* likewise, for an X86Half */
    OP_COPY,     /* mov reg, from */
    OP_COPY_HALF,
    OP_EXCHANGE, /* xchg ax, reg */
    OP_SWAP,     /* xchg al, ah */
    OP_CBW,
    OP_INC,
    OP_DEC,
    OP_SUB, /* sub di, from */
    OP_SBB,
    OP_OUT,        /* out dx, al */
    OP_TURN,       /* rol al, 1 */
    OP_ADD_CARRY,  /* adc di, 0 */
    OP_SUB_OFFSET, /* sub di, offset. Only these last kinds have one. */
    OP_STORE,      /* mov [di + offset], from */
    OP_STORE_HALF,
    OP_STORE_WORD, /* mov [di + offset], value */
    OP_STORE_BYTE,
    OP_KINDS
} OpKind;

typedef struct Op {
    uint8_t kind, reg, from;
    uint16_t value, offset;
} Op;

/* A routine's two parts. With `copies`, DS:SI points into the data; without, DS is the surface. */
typedef struct Listing {
    Buffer code, data;
    bool copies;
} Listing;

void op_emit(Listing *listing, Op op);

/* Costs are in sixteenths of a cycle. Size counts a little, enough to settle a near tie. */
enum { COST_OF_CYCLE = 16, COST_OF_BYTE = 2 };

typedef struct Price {
    I8088Work work;
    int32_t size_cost;
} Price;

enum { OFFSET_NONE, OFFSET_SHORT, OFFSET_LONG, OFFSET_FORMS };

typedef struct Prices {
    Price of[OP_KINDS][OFFSET_FORMS];
    X86Instruction repeat;
} Prices;

/* Emits one of each, and times what came out. */
void prices_measure(Prices *prices, bool copies, Arena *scratch);

static inline const Price *price_of(const Prices *prices, Op op)
{
    return &prices->of[op.kind][op.offset == 0                      ? OFFSET_NONE
                                : x86_fits_byte((int16_t)op.offset) ? OFFSET_SHORT
                                                                    : OFFSET_LONG];
}

#endif

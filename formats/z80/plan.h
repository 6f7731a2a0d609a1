/*
 * A Z80 routine is planned in three steps. The route puts the screen bytes that hold opaque pixels
 * in order. The ways say which instructions can draw each. Then the spare registers are given the
 * values that those instructions want most.
 */
#ifndef SPRC_FORMATS_Z80_PLAN_H
#define SPRC_FORMATS_Z80_PLAN_H

#include "cpu/z80.h"
#include "model/picture.h"

/* The registers that hold values. A serves only stores, until something else needs it. */
enum { SPARE_D, SPARE_E, SPARE_C, SPARE_A, SPARES, NO_SPARE = SPARES };
enum { NO_VALUE = -1 };

/* One byte of the screen. */
typedef struct Visit {
    int32_t row, column;
    uint8_t ones, zeros;  /* the bits that must become each */
    int16_t held[SPARES]; /* what each register can offer here, or NO_VALUE */
} Visit;

typedef LIST(Visit) Route;

/* Rows come top first, each in the direction that makes the whole route quickest. */
Route z80_route(Arena *arena, const Picture *picture, int32_t phase);

/* A longer move along a row adds to L, through A. */
enum { LONGEST_WALK = 3 };

typedef enum Action { ACT_STORE, ACT_SET, ACT_RES, ACT_ALU, ACT_INC, ACT_DEC } Action;

typedef struct Step {
    Action action;
    Z80Alu operation;
    uint8_t value, free_bits; /* any value serves that differs from this only in those bits */
    uint8_t spare;            /* the register that has such a value, or NO_SPARE */
} Step;

/* A store or a bit stands alone. Other steps come between LD A,(HL) and LD (HL),A. */
typedef struct Way {
    Step steps[2];
    int count;
    int t_states;
} Way;

enum { MOST_WAYS = 4 };

/* Gives the quickest ways to draw a byte with what its registers hold, and returns how many. */
int z80_best_ways(const Visit *visit, Way ways[MOST_WAYS]);

/* Fills in `held`. */
void z80_share_registers(Arena *arena, const Route *route);

/* Appends the routine for a picture whose left edge is `phase` pixels into a byte. */
void z80_compile(Arena *scratch, const Picture *picture, int32_t phase, Buffer *out);

#endif

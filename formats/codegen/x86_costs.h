/*
 * All that the x86 code generators know about speed. A machine's Format hands them one model, and
 * the same one times the result for `info`, `auto` and `budget`. Costs are from 0 and counts from
 * 1. A poor figure makes the code slower or larger, but never wrong.
 */
#ifndef SPRC_CODEGEN_X86_COSTS_H
#define SPRC_CODEGEN_X86_COSTS_H

#include "cpu/x86_timing.h"

/* The 16-bit search counts in sixteenths of a cycle, so that size can settle a near tie. */
enum { COST_OF_CYCLE = 16 };

typedef struct Code16Costs {
    int32_t byte;         /* of code or data */
    int32_t instruction;  /* enough to settle a near tie in favour of DOSBox */
    int32_t queued_cycle; /* what a cycle of prefetching that is already done is likely to save */
    int32_t margin;       /* a state that is further behind the best hardly ever catches up */
    int32_t byte_store, word_store; /* a store seldom costs less */
    int32_t spill;                  /* AX is put aside only if that is likely to save more */
    int32_t preload;                /* and an immediate to store goes through a register */

    /* What it saves, each time, to find one of these in a register. */
    int32_t word, half_word; /* a word that differs from the last in both bytes, or in one */
    int32_t long_skip, almost_long_skip; /* a distance over 127; one that needs an INC or DEC too */
    int32_t short_skip;
    int32_t lone_byte, odd_byte; /* a run of one; the first of a longer run of odd length */

    /* Where one method overtakes another. */
    size_t shortest_repeat; /* words, for REP STOSW */
    int32_t most_unrolled;  /* MOVS in a row, before a shape's routine uses REP */
    /* Copying pays with more fresh words than the first, plus one for each so many writes. */
    size_t words_to_repay_setup, writes_to_repay_si;
} Code16Costs;

/*
 * For Mode X. On an 8086, neighbouring writes through one map mask pair up into words. The costs
 * are in any one unit, in which no write may come to more than 255.
 */
typedef struct MapMaskCosts {
    int32_t mask;                    /* to change to another */
    int32_t first, second;           /* each byte of a word */
    int32_t new_first, new_second;   /* more, if it differs from that byte of the word before */
    int32_t new_apart;               /* in place of new_first, after a skip */
    int32_t other_half;              /* in place of those, if it is the other byte of that word */
    int32_t skip, nearby, elsewhere; /* more: after a gap of one address, of a few, and of many */
    /* A routine for all phases underpaints runs of so many pixels, if they make so many writes. */
    int32_t shortest_underpaint, fewest_underpaints;
} MapMaskCosts;

typedef struct Code32Costs {
    int32_t byte_when_fast, byte_when_small; /* the least and most cycles that a byte may cost */
    int32_t instruction;  /* more cycles for each, since DOSBox counts nothing else */
    int32_t least_saving; /* the bytes that a register must save, to be given a role */
    int32_t shortest_rep_movs, shortest_rep_stos; /* in dwords */
    int32_t port_write;                           /* in stores */
} Code32Costs;

/* Only the parts for the generators that it is handed to need filling in. */
typedef struct X86CostModel {
    const X86Timing *timing;
    X86Mode mode;
    Code16Costs code16;
    MapMaskCosts masks;
    Code32Costs code32;
} X86CostModel;

extern const X86CostModel i8088_costs, i386_costs, real_386_costs;

#endif

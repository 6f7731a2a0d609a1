/*
 * Compiles a sprite into a Z80 routine, for any screen on which the bytes of a row are neighbours
 * within a 256-byte page. HL walks the screen, and the machine says how it steps down a row.
 *
 * Each byte that the sprite touches takes one of these, shown with a plain Z80's T-states. The
 * lower figures apply where the values are in registers, which saves 3 a use and costs 7 to load.
 *
 *     all opaque       ld (hl),n                               10 or 7
 *     one bit          set or res b,(hl)                       15
 *     ones or zeros    ld a,(hl) / or n, or and n / ld (hl),a  21 or 18
 *     ones and zeros   the same, with two operations           28 down to 22
 *
 * Take a row of 20 pixels: two bytes of F0, and then four ones. F0 stored twice would not repay a
 * register, but the third byte needs OR F0, so D gets it. That takes 57 T-states in place of 59:
 *
 *     ld d,F0 / ld (hl),d / inc l / ld (hl),d / inc l / ld a,(hl) / or d / ld (hl),a / ret
 *
 * First each row is given a direction, so that HL moves as little as it can between rows. Then the
 * spare registers are allocated, one at a time, to the values that the bytes need most. Last, each
 * byte takes the quickest instructions that those registers allow.
 */
#ifndef SPRC_CODEGEN_Z80CODE_H
#define SPRC_CODEGEN_Z80CODE_H

#include "cpu/z80.h"

/* What a machine hands the generator. */
typedef struct Z80Machine {
    const Z80Timing *timing;
    /* Moves HL down a row, with `rows_left` more such steps to come. It may change A and B. */
    void (*step_down)(Buffer *code, int32_t rows_left);
} Z80Machine;

enum { Z80_SPARES = 4 };

/* A byte of the screen that has opaque pixels. */
typedef struct Z80Byte {
    int32_t row, column;      /* from where HL points on entry */
    uint8_t ones, zeros;      /* the bits that must become each */
    int16_t held[Z80_SPARES]; /* the generator's own: what each spare register can offer here */
} Z80Byte;

typedef LIST(Z80Byte) Z80Bytes;

/* The bytes come top row first, and left to right. They are left in the order of drawing. */
void z80_compile(const Z80Machine *machine, const Z80Bytes *bytes, Arena *scratch, Buffer *out);

#endif

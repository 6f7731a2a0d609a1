/*
 * Runs a compiled Z80 sprite from its bytes, and holds it to the calling contract.
 *
 * It understands the instructions of z80.h. Any other is a fault, and so is a jump backwards, a
 * read of a register that was never set, an address outside the box, or taking pixels from one byte
 * to another. So any bytes are safe to run, and take no more steps than there are bytes.
 */
#ifndef SPRC_CPU_Z80_RUN_H
#define SPRC_CPU_Z80_RUN_H

#include "base/geometry.h"
#include "cpu/z80.h"

typedef struct Z80Call {
    Bytes code;
    const Z80Timing *timing;
    uint8_t *box; /* its top left byte, on a surface whose rows are in order */
    size_t pitch;
    unsigned columns, rows;
} Z80Call;

/* Where the box lies on a machine's screen. */
typedef struct Z80Place {
    Point (*locate)(unsigned high, unsigned low); /* an address's column and row, from any origin */
    unsigned h, l, b;                             /* on entry; HL is the box's top left byte */
} Z80Place;

/* Returns null, or what the code did wrong. Adds the time taken, RET included, to `t_states`. */
const char *z80_run(const Z80Call *call, const Z80Place *place, uint32_t *t_states);

#endif

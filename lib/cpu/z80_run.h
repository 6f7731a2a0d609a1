/*
 * Runs a compiled sprite for the Spectrum from its bytes, and holds it to the calling contract.
 *
 * It understands the instructions of z80.h. Any other is a fault, and so is a jump backwards, a
 * read of a register that was never set, an address outside the box, or taking pixels from one byte
 * to another. So any bytes are safe to run, and take no more steps than there are bytes.
 */
#ifndef SPRC_CPU_Z80_RUN_H
#define SPRC_CPU_Z80_RUN_H

#include "base/buffer.h"

enum { ZX_COLUMNS = 32, ZX_ROWS = 192, ZX_CELL_ROWS = 8, ZX_THIRD_ROWS = 64 };

typedef struct Z80Call {
    Bytes code;
    uint8_t *box; /* its top left byte, on a surface whose rows are in order */
    size_t pitch;
    unsigned columns, rows;
    unsigned column, y; /* where it lies on the screen, which goes on below the last third */
} Z80Call;

/* Returns null, or what the code did wrong. Adds the time taken, RET included, to `t_states`. */
const char *z80_run(const Z80Call *call, uint32_t *t_states);

/*
 * Draws on the box once, having run the code at every y & 7, across a third at each of its rows,
 * and at both edges of the screen. It is a fault if they differ. The call's own place is ignored.
 */
const char *z80_run_everywhere(Z80Call call);

#endif

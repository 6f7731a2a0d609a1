/*
 * Runs a 32-bit compiled sprite from its bytes, and holds it to the calling contract.
 *
 * As in x86_run.h, addresses stay symbolic and only straight-line code that stores to the box is
 * understood, so any bytes are safe to run.
 *
 * The time is a 386DX's with no cache and no wait states: Intel's clocks for each instruction, and
 * a bus cycle of two clocks for each four bytes of code and for each misaligned store.
 */
#ifndef SPRC_CPU_I386_RUN_H
#define SPRC_CPU_I386_RUN_H

#include "cpu/box.h"
#include "cpu/i386.h"

typedef struct I386Call {
    Bytes code;
    uint8_t *box;       /* where EAX points, in plane 0; or null to draw nothing */
    size_t reach;       /* bytes from there to the end of the box's last row */
    bool planar;        /* stores go through the map mask */
    size_t plane_bytes; /* from plane to plane */
    unsigned alignment; /* x & 3 */
    BoxRows rows;
} I386Call;

/* With planes, the box is taken to start on a dword; without, `alignment` bytes past one. */
typedef struct I386Tally {
    uint32_t stores, misaligned, port_writes, cycles;
} I386Tally;

/* Returns null, or what the code did wrong. */
const char *i386_run(const I386Call *call, I386Tally *tally);

#endif

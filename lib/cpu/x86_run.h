/*
 * Runs a compiled sprite from its bytes, and holds it to the calling contract.
 *
 * Addresses stay symbolic: DI is "the box, plus n" and SI is "the entry, plus n". So one run speaks
 * for every screen position and every entry offset. Only straight-line code that stores to the box
 * is understood; anything else is a fault, so any bytes are safe to run. The box is taken to lie
 * within its segment, without wrapping round.
 */
#ifndef SPRC_CPU_X86_RUN_H
#define SPRC_CPU_X86_RUN_H

#include "cpu/box.h"
#include "cpu/i8088.h"

typedef struct X86Call {
    Bytes code;
    uint8_t *box;      /* where DI points, or null to draw nothing */
    size_t reach;      /* bytes from there to the end of the box's last row */
    I8088Clock *clock; /* if not null, it gains the time taken, RETF included */

    /* For Mode X. `box` is in plane 0, and the code must set the map mask before it stores. */
    bool planar;
    unsigned alignment; /* x & 3 */
    size_t plane_bytes;

    BoxRows rows;
} X86Call;

/* Returns null, or what the code did wrong. */
const char *x86_run(const X86Call *call);

#endif

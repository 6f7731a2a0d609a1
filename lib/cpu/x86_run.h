/*
 * Runs a generated x86 routine from its bytes, and holds it to its calling contract.
 *
 * Addresses stay symbolic: a register holds "the box, plus n" or "the entry, plus n". So one run
 * speaks for every screen position and every entry offset. Only straight-line code that stores to
 * the box is understood; anything else is a fault, so any bytes are safe to run. The box is taken
 * to lie within its segment, without wrapping round.
 */
#ifndef SPRC_CPU_X86_RUN_H
#define SPRC_CPU_X86_RUN_H

#include "cpu/x86_timing.h"

/* sprc-formats(5) has each one's registers. */
typedef enum X86Contract { X86_DRAWS_16, X86_DRAWS_32, X86_COPIES_SHAPE } X86Contract;

/* A Mode X sprite is handed the port, and this mask shifted by its alignment. */
enum { X86_MAP_MASK_PORT = 0x3C5, X86_FIRST_PLANE_TWICE = 0x11 };

/* Lets code that was compiled for one pitch draw on a surface of another. All zero: they agree. */
typedef struct X86Rows {
    uint32_t code_pitch, surface_pitch;
    uint32_t columns; /* the addresses in a row that the code may store to */
} X86Rows;

/* Bytes that a shape's routine copied, at offsets from where SI and DI pointed on entry. */
typedef struct X86Copy {
    uint32_t from, to;
    uint32_t bytes;
} X86Copy;

/* A shape's routine has no memory to work on. Its copies are listed instead, in order. */
typedef struct X86Copying {
    uint16_t source_gap, destination_gap; /* AX and DX on entry */
    Arena *arena;
    LIST(X86Copy) copies;
} X86Copying;

typedef struct X86Call {
    X86Contract contract;
    Bytes code;
    const X86Timing *timing; /* null if the time is of no interest */
    bool planar;             /* Mode X: a sprite sets the map mask, and a shape copies by bytes */

    /* For a sprite. */
    uint8_t *box;       /* its first byte, in plane 0; or null to draw nothing */
    size_t reach;       /* bytes from there to the end of the box's last row */
    unsigned alignment; /* x & 3 */
    size_t plane_bytes;
    X86Rows rows;

    X86Copying *copying; /* for a shape */
    bool flat;           /* the shape's routine is 32-bit code */
    bool real_386;       /* 16-bit code is for a 386, and has its contract */
} X86Call;

/* With planes, the box is taken to start on a dword; without, `alignment` bytes past one. */
typedef struct X86Tally {
    uint32_t stores, misaligned, port_writes;
    uint32_t cycles; /* the return included */
} X86Tally;

/* Returns null, or what the code did wrong. `tally` may be null. */
const char *x86_run(const X86Call *call, X86Tally *tally);

#endif

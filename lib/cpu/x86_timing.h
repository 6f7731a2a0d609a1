/*
 * How long x86 code takes. A CPU is one X86Timing, and everything else here works from that.
 *
 * The execution unit takes the cycles in the table. It is fed by a prefetch queue, which shares the
 * bus with the program's data, so an instruction lasts as long as the slower of the two needs.
 * Where the bus's figures are zero, the queue drops out and the table's cycles simply add up.
 */
#ifndef SPRC_CPU_X86_TIMING_H
#define SPRC_CPU_X86_TIMING_H

#include "base/geometry.h"
#include "cpu/x86.h"

/* One operation, on a byte where it has a choice. Memory forms add their address time. */
typedef struct X86Cycles {
    uint8_t plain, immediate; /* with no memory operand */
    uint8_t load, store;      /* with memory as the source, and as the destination */
    uint8_t accesses;         /* to a memory destination, or to strings, or to a port */
    uint8_t wide;             /* more for a word, besides its bus time */
    uint8_t extra;            /* more for a jump that is taken; or the cycles of each repeat */
    uint8_t other_bytes;      /* stack, vectors and tables; their time is in the figures above */
    bool jumps;
} X86Cycles;

typedef struct X86Timing {
    int32_t fetch_byte, data_byte; /* bus time, which overlaps with execution */
    int32_t queue_bytes;
    int32_t code_dword, misaligned; /* bus time that doesn't: per 4 bytes run, and per such store */
    int32_t address[3];             /* by how many registers it adds up */
    int32_t crossed_pair;           /* more for BX+DI and BP+SI */
    int32_t displacement, immediate_to_memory, override; /* more for each of these */
    int32_t one_byte_saving;                             /* less for a one-byte INC, DEC or XCHG */
    int32_t repeat_start, shift_start, shift_bit;
    X86Cycles of[X86_OPERATIONS];
} X86Timing;

extern const X86Timing i8088_timing, i386_timing, dosbox_timing;

/* What one instruction asks of the CPU, in cycles. */
typedef struct X86Work {
    int32_t execute;
    int32_t fetch, transfer; /* the bus time of its own bytes, and of its data */
    int32_t fetch_first;     /* of its first two bytes, without which it can't start */
    int32_t full_queue;
    bool jumps;
} X86Work;

/*
 * `taken` says whether a conditional jump jumped, and `count` how often a string instruction with
 * REP repeated, or what CL held for a shift by CL. Other instructions ignore them.
 */
X86Work x86_work(const X86Timing *timing, const X86Instruction *instruction, bool taken,
                 uint32_t count);

/* Returns the cycles that pass. `queue` is the fetching that is already done, in cycles. */
static inline int32_t x86_spend(int32_t *queue, const X86Work *work)
{
    const int32_t stall = max32(0, work->fetch_first - *queue);
    const int32_t bus = work->fetch - *queue + work->transfer;
    const int32_t cycles = max32(work->execute + stall, max32(bus, work->transfer));
    *queue = min32(work->full_queue, cycles - bus);
    return cycles;
}

/* With only `timing` set, it is a CPU that has just jumped to the code. */
typedef struct X86Clock {
    const X86Timing *timing;
    uint64_t cycles;
    int32_t queue;
} X86Clock;

void x86_tick(X86Clock *clock, const X86Instruction *instruction, bool taken, uint32_t count);

/* Ticks for the 8086 instruction at the start of `code`. Returns its size, or 0 if it is none. */
size_t x86_step(X86Clock *clock, Bytes code, bool taken, uint32_t count);

#endif

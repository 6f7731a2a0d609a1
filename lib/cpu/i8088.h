/*
 * How long code takes on an 8088.
 *
 * The execution unit takes the cycles that Intel lists, but it is fed by a four-byte prefetch queue
 * that shares an 8-bit bus, four cycles a byte, with the program's data. DRAM refresh and video
 * wait states are left out, and multiplying and dividing take the middle of their ranges.
 */
#ifndef SPRC_CPU_I8088_H
#define SPRC_CPU_I8088_H

#include "base/geometry.h"
#include "cpu/x86.h"

enum { I8088_BUS_CYCLES = 4, I8088_FULL_QUEUE = 4 * I8088_BUS_CYCLES };

/* What one instruction asks of the CPU, in cycles. */
typedef struct I8088Work {
    int32_t execute;
    int32_t fetch, transfer; /* the bus time of its own bytes, and of its data */
    bool jumps;
} I8088Work;

/* All zero is a CPU that has just jumped to the code. */
typedef struct I8088Clock {
    uint64_t cycles;
    int32_t queue; /* cycles of fetching that are already done */
} I8088Clock;

/*
 * `taken` says whether a conditional jump jumped, and `count` how often a string instruction with
 * REP repeated, or what CL held for a shift by CL. Other instructions ignore them.
 */
I8088Work i8088_work(const X86Instruction *instruction, bool taken, uint16_t count);

/* Returns the cycles that pass, and updates the queue. */
static inline int32_t i8088_spend(int32_t *queue, I8088Work work)
{
    /* An instruction starts once its first two bytes are in; the rest arrive as it runs. */
    const int32_t stall = max32(0, min32(work.fetch, 2 * I8088_BUS_CYCLES) - *queue);
    const int32_t bus = work.fetch - *queue + work.transfer;
    const int32_t cycles = max32(work.execute + stall, max32(bus, work.transfer));
    *queue = work.jumps ? I8088_BUS_CYCLES : min32(I8088_FULL_QUEUE, cycles - bus);
    return cycles;
}

static inline void i8088_tick(I8088Clock *clock, I8088Work work)
{
    clock->cycles += (uint64_t)i8088_spend(&clock->queue, work);
}

/* Adds the instruction at the start of `code`. Returns its size, or 0 if an 8088 has none such. */
size_t i8088_step(I8088Clock *clock, Bytes code, bool taken, uint16_t count);

#endif

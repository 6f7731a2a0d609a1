/* The bar for 32-bit code, counted from the picture alone. It shares no code with the compiler. */
#ifndef SPRC_TESTS_I386_GREEDY_H
#define SPRC_TESTS_I386_GREEDY_H

#include "format.h"

typedef struct Work386 {
    uint32_t stores, misaligned, port_writes, bytes, cycles;
} Work386;

/*
 * Each run as immediate dwords, then a word, then a byte, at the shortest offset from one pointer;
 * on Mode X, plane by plane. It keeps sprc's contract, in the shortest way.
 */
Work386 greedy_work(const Encoding *encoding, bool planar, int32_t alignment);

#endif

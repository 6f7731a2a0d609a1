/* Seeded linear congruential generators, which give the same numbers on every host. */
#ifndef SPRC_TESTS_RIG_RANDOM_H
#define SPRC_TESTS_RIG_RANDOM_H

#include <stdint.h>

/* The state after this one. Its low bits repeat soon. */
static inline uint32_t random32_next(uint32_t state)
{
    return state * 1664525U + 1013904223U;
}

/* Spreads small seeds apart. */
static inline uint64_t random64_start(int seed)
{
    return (uint64_t)seed * 0x9E3779B97F4A7C15U;
}

static inline int32_t random64_below(uint64_t *state, int32_t limit)
{
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (int32_t)((*state >> 33) % (uint64_t)limit);
}

#endif

/* What compiled code must store, with no word of pixels or screens. */
#ifndef SPRC_CODE_PASS_H
#define SPRC_CODE_PASS_H

#include "cpu/x86.h"

typedef struct Cell {
    uint16_t address; /* from where DI points on entry */
    uint8_t value;
    bool spare; /* it may be stored to, with anything, or be left alone */
} Cell;

/* Addresses rise. One that is not listed must not be touched. */
typedef struct Pass {
    const Cell *cells;
    size_t count;
    unsigned reserved; /* a bit for each X86Reg, other than AX and DI, that must stay as it is */
} Pass;

/* Whether there is a cell `i`, directly followed by another. */
static inline bool pass_joins(const Pass *pass, size_t i)
{
    return i + 1 < pass->count && pass->cells[i + 1].address == pass->cells[i].address + 1;
}

static inline uint16_t pass_word(const Pass *pass, size_t i)
{
    return (uint16_t)(pass->cells[i].value | pass->cells[i + 1].value << 8);
}

/* The cell after the last of those that follow `i` with no gap. */
static inline size_t pass_run_end(const Pass *pass, size_t i)
{
    while (pass_joins(pass, i))
        i++;
    return i + 1;
}

#endif

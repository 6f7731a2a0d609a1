/* What compiled code must store, with no word of pixels or screens. */
#ifndef SPRC_CODE_PASS_H
#define SPRC_CODE_PASS_H

#include "cpu/x86.h"

/*
 * What the map mask must become before a cell is stored: 0 for no change, a mask from 1 to 15, or
 * SELECT_TURNED + n for the caller's mask, turned n planes on. Where a turn passes the last plane,
 * addresses count from one byte further on.
 */
enum { SELECT_TURNED = 16 };

typedef struct Cell {
    uint16_t address; /* from where DI points on entry */
    uint8_t value, select;
} Cell;

/* Addresses rise, but start again at each change of mask. No other may be touched. */
typedef struct Pass {
    const Cell *cells;
    size_t count;
} Pass;

/* Whether there is a cell `i`, directly followed by another. */
static inline bool pass_joins(const Pass *pass, size_t i)
{
    return i + 1 < pass->count && pass->cells[i + 1].address == pass->cells[i].address + 1 &&
           !pass->cells[i + 1].select;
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

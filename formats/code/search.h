/*
 * Finds fast code for a pass, by a beam search along its cells.
 *
 * An 8088 is held up by its execution unit or by its bus, and the queue lets one catch up on the
 * other. STOSW takes 15 cycles and leaves the bus 3, so a word costs at best 15; 18 after XCHG with
 * a register that holds it; 20 after a change to half of AX; and 24 after a new AX, all of it bus
 * time. MOVSW takes 26 but leaves the bus 6, which pays for the loads around it. So the cheapest
 * store depends on the registers and on the queue, and the search keeps the best few such states
 * at each cell. Time and memory are linear in the cells.
 */
#ifndef SPRC_CODE_SEARCH_H
#define SPRC_CODE_SEARCH_H

#include "code/beam.h"
#include "code/pass.h"

typedef struct Search Search;

typedef struct Plan {
    const Op *ops;
    size_t count;
} Plan;

/* The pass must outlive the search. */
Search *search_new(const Pass *pass, Arena *scratch);

/* About how many words no register or half of AX will help with. These are what MOVS is for. */
size_t search_fresh_words(const Search *search);

/* `queue` is as in an I8088Clock, `copies` as in a Listing, and `width` from 1 to WIDEST_BEAM. */
Plan search_plan(Search *search, int32_t queue, bool copies, uint32_t width);

#endif

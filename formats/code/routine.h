/*
 * A whole routine for the 8086, put together from passes.
 *
 *   mov r,cs / mov ds,r / add si,data       only if it copies
 *   the passes, and what the caller emits between them
 *   retf
 *   data                                    what MOVS copies, in the order of use
 */
#ifndef SPRC_CODE_ROUTINE_H
#define SPRC_CODE_ROUTINE_H

#include "code/search.h"

typedef struct Routine {
    Listing listing;
    Machine machine; /* at the end of the listing; whoever adds to that keeps this true */
    int32_t cost;
    size_t data_offset_at; /* where the code says how far off its data is */
} Routine;

/* Whether MOVS will repay its setting up and the loss of SI, given the totals of all passes. */
bool routine_should_copy(size_t fresh_words, size_t cells);

/* If it copies, its first instructions change `temporary`. */
Routine routine_begin(bool copies, X86Reg temporary, Arena *scratch);

/* Adds the best code for the pass that a beam of this width finds. */
void routine_add(Routine *routine, Search *search, uint32_t width);

void routine_end(Routine *routine, Buffer *out);

#endif

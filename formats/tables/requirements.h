/*
 * What one part of a program asks of every bank in it: the shipped routines ask for their target
 * and their layout of masks. An include says which of these its bank fails, the routines say which
 * they ask for, and the assembler or linker stops where the two meet.
 */
#ifndef SPRC_TABLES_REQUIREMENTS_H
#define SPRC_TABLES_REQUIREMENTS_H

#include "bank/bank.h"

typedef struct Requirement {
    const char *name;   /* the key and the value that is asked for, as the routines spell them */
    bool is_own;        /* the bank asks this of the others; otherwise the bank fails it */
    const char *fault;  /* what is wrong if the other side is in the program too */
    const char *option; /* with which the bank would suit that side */
} Requirement;

typedef LIST(Requirement) Requirements;

Requirements bank_requirements(Arena *arena, const Bank *bank);

#endif

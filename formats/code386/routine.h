/*
 * The routine that makes a script's stores.
 *
 *   push ...                    those of EBX, EBP, ESI and EDI that it uses
 *   xchg eax,edi                a small routine keeps the pointer in EAX or ECX instead
 *   lea esi,[ecx+data]          if it copies
 *   mov reg,...                 the step from row to row, and the commonest dwords
 *   the stores
 *   pop ... / ret
 *   data                        what MOVS copies, in the order of use
 */
#ifndef SPRC_CODE386_ROUTINE_H
#define SPRC_CODE386_ROUTINE_H

#include "code386/script.h"

/* How many clocks a byte is worth. */
typedef enum Aim { AIM_FAST = 2, AIM_SMALL = 32 } Aim;

Bytes tuned_routine(const Script *script, Aim aim, Arena *scratch);

/* An immediate MOV for each store, and nothing more. */
Bytes plain_routine(const Script *script, Arena *scratch);

/* The first, unless the other is shorter. */
static inline Bytes shorter(Bytes one, Bytes other)
{
    return other.size < one.size ? other : one;
}

#endif

/*
 * Compiles a list of stores into a routine for the 386: in flat memory, or in real mode.
 *
 * On a 386 the stores to the video card take most of the time, so they are settled first, by the
 * machine's own code: as few as can be, and aligned where that is free. What is left is to make
 * exactly those stores with the cheapest instructions.
 *
 * DOSBox takes a step for any instruction or repeat, so a plain routine, with one MOV for each
 * store, is as fast as can be. A large one saves bytes by loading its commonest dwords first. Real
 * mode has no other kind.
 *
 * In flat memory a selected routine is made too, in which each instruction, cycle and byte has a
 * price. It is kept if its few more steps save many bytes, as string instructions do on long runs,
 * or if the plain one is no shorter than a game's own compiler would make it.
 *
 * Registers get their roles by counting which dwords and distances are commonest (routine.c). Then
 * instruction selection (select.c) makes one pass over the stores. For each of the five methods of
 * making the latest store, it keeps the cheapest code that ends with that method.
 *
 *   push ...                    those of EBX, EBP, ESI and EDI that it uses
 *   lea esi,[ecx+data]          if it copies
 *   xchg eax,edi                a small routine keeps the pointer in EAX or ECX instead
 *   mov reg,...                 the distance from row to row, and the commonest dwords
 *   the stores
 *   pop ... / ret
 *   data                        what MOVS copies, in the order of use
 */
#ifndef SPRC_CODEGEN_CODE32_H
#define SPRC_CODEGEN_CODE32_H

#include "codegen/x86_costs.h"
#include "model/picture.h"

typedef struct Code32Store {
    int32_t address; /* from the box's top left byte */
    uint32_t value;
    uint8_t size;     /* 1, 2 or 4 */
    uint8_t map_mask; /* if not 0, it is set first */
    bool rotated;     /* but to the caller's mask, rotated on by `rotations` more planes */
    uint8_t rotations;
} Code32Store;

/* The stores that draw a picture, in order. */
typedef struct Code32Stores {
    LIST(Code32Store) list;
    int32_t pitch;
    bool planar;
    bool rotating; /* they serve every x & 3, by starting from the caller's mask */
} Code32Stores;

/*
 * `greedy` covers each run with dwords, then a word, then a byte, as a game's own compiler would.
 * The routine has no more stores than that, and no more bytes than a MOV for each would take.
 */
void code32_compile(const X86CostModel *model, const Code32Stores *tuned,
                    const Code32Stores *greedy, Arena *scratch, Buffer *out);

/* For 16-bit programs. */
void code32_compile_real(const X86CostModel *model, const Code32Stores *stores, Arena *scratch,
                         Buffer *out);

/* The widest store that `length` bytes have room for. */
static inline int32_t widest_store(int32_t length)
{
    return length >= 4 ? 4 : min32(length, 2);
}

/* Adds a store of `size` pixels. */
static inline Code32Store *code32_add_store(Code32Stores *stores, Arena *arena, int32_t address,
                                            int32_t size, const Pixel *pixels)
{
    Code32Store *store = LIST_ADD(arena, &stores->list);
    *store = (Code32Store){.address = address, .size = (uint8_t)size};
    for (int32_t i = 0; i < size; i++)
        store->value |= (uint32_t)(uint8_t)pixels[i] << 8 * i;
    return store;
}

#endif

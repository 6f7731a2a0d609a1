/*
 * Compiles a list of byte writes into the fastest 16-bit routine that it can find.
 *
 * There are many ways to store a word, and which is cheapest depends on what came before: on what
 * the registers hold, and on how far the prefetch queue has got ahead. So a choice that is dearer
 * now can be cheaper in the end.
 *
 * Take twelve pixels that make the words A B A B A B. Loading AX for each STOSW takes 25 bytes, and
 * 185 cycles on an 8088. The search finds that it pays to spend an XCHG early, to keep A in BX:
 *
 *   mov ax,A / stosw / xchg ax,bx / mov ax,B / stosw
 *   xchg ax,bx / stosw / xchg ax,bx / stosw / xchg ax,bx / stosw
 *   mov ax,bx / stosw / retf                                       19 bytes, 164 cycles
 *
 * The method is a beam search (search.c). A state is one way to make all the writes up to some
 * point: its instructions, their cost, and the registers and queue that they leave. At each write,
 * instruction selection (select.c, skip.c) extends the states in every useful way, and only the
 * best few are kept. They are ranked by their cost, less what their registers are likely to save
 * later (reuse.c). Time and memory are linear in the writes.
 *
 *   mov bx,cs / mov ds,bx / add si,data     only if the routine copies
 *   the stores, and the changes of map mask between them
 *   retf
 *   data                                    what MOVS copies, in the order of use
 */
#ifndef SPRC_CODEGEN_CODE16_H
#define SPRC_CODEGEN_CODE16_H

#include "codegen/x86_costs.h"
#include "model/picture.h"

/*
 * What the map mask must become before a write: 0 for no change, a mask from 1 to 15, or
 * MASK_ROTATED + n for the caller's mask, rotated n planes on. Where a rotation passes the last
 * plane, addresses count from one byte further on.
 */
enum { MASK_ROTATED = 16 };

typedef struct Code16Write {
    uint16_t address; /* from where DI points on entry */
    uint8_t value, map_mask;
} Code16Write;

/* They are made in this order, and no other address is touched. Rising neighbours make words. */
typedef struct Code16Writes {
    const Code16Write *items;
    size_t count;
    uint8_t callers_mask; /* AL on entry, or 0 if that is not known */
    bool thorough;        /* whether to search twice as widely */
} Code16Writes;

/* Lists the opaque pixels of every `stride`th column from `first` as neighbours. Says how many. */
size_t code16_list_columns(Code16Write *writes, const Picture *picture, int32_t first,
                           int32_t stride, int32_t pitch);

void code16_compile(const X86CostModel *model, const Code16Writes *writes, Arena *scratch,
                    Buffer *out);

#endif

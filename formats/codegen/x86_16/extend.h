/* How instruction selection extends a state and ranks the result: the search's hot path. */
#ifndef SPRC_CODEGEN_X86_16_EXTEND_H
#define SPRC_CODEGEN_X86_16_EXTEND_H

#include "codegen/x86_16/search.h"

#include <stddef.h>
#include <stdlib.h>

/* AX is soon overwritten, so only this many sixteenths of what its value could save count. */
enum { AX_SHARE = 12 };

static inline bool suits(Code16Value value, Code16Wanted wanted)
{
    return ((value ^ wanted.bits) & wanted.care) == 0;
}

/* An unknown low half could carry into the high one. */
static inline Code16Value plus(Code16Value value, int32_t change)
{
    return value & UNKNOWN_LOW    ? UNKNOWN
           : value & UNKNOWN_HIGH ? UNKNOWN_HIGH | (uint8_t)(value + (Code16Value)change)
                                  : (uint16_t)(value + (Code16Value)change);
}

static inline void spend(Code16State *state, Code16Op op, const Code16Price *price)
{
    const int32_t queue = state->queue;
    state->cost += price->after[queue].cost;
    state->queue = price->after[queue].queue;
    state->link.ops[state->link.count++] = op;
}

static inline unsigned form_of(uint16_t offset)
{
    return offset == 0 ? OFFSET_NONE : x86_fits_byte((int16_t)offset) ? OFFSET_SHORT : OFFSET_LONG;
}

static inline void add_op(const Code16Selector *selector, Code16State *state, Code16Op op)
{
    spend(state, op, &selector->prices->of[op.kind][form_of(op.offset)]);
}

/* Returns a spare register that suits, or else AX. */
static inline uint8_t spare_with(const Code16State *state, Code16Wanted wanted)
{
    for (unsigned i = SPARES; i-- > 0;)
        if (suits(state->regs[spares[i]], wanted))
            return spares[i];
    return X86_AX;
}

/* A second copy of a word saves nothing. */
static inline int32_t saving_if_new(const Code16Selector *selector, const Code16State *state,
                                    Code16Value value)
{
    bool held = false;
    for (unsigned i = 0; i < SPARES; i++)
        held |= state->regs[spares[i]] == value;
    return held ? 0 : saving_of(selector->reuse, value);
}

/* A state that is about to be extended, with what each register is likely to save afterwards. */
typedef struct Code16Parent {
    const Code16State *state;
    int32_t savings[X86_REGS];
    int32_t saving; /* from all the spares */
} Code16Parent;

static inline void take_parent(const Code16Selector *selector, const Code16State *state,
                               Code16Parent *parent)
{
    const Code16Value *regs = state->regs;
    parent->state = state;
    int32_t total = 0;
    for (unsigned i = 0; i < SPARES; i++) {
        const uint8_t reg = spares[i];
        int32_t saving = 0;
        if (!(regs[reg] & UNKNOWN_LOW)) {
            saving = saving_of(selector->reuse, regs[reg]);
            for (unsigned j = 0; j < i; j++)
                saving = regs[spares[j]] == regs[reg] ? 0 : saving;
        }
        parent->savings[reg] = saving;
        total += saving;
    }
    parent->saving = total;
    parent->savings[X86_AX] = saving_if_new(selector, state, regs[X86_AX]);
}

/* The free register that would be missed least; AX if none is free. */
static inline uint8_t victim_of(const Code16Selector *selector, const Code16Parent *parent)
{
    uint8_t victim = X86_AX;
    int32_t least = INT32_MAX;
    for (unsigned i = 0; i < selector->free_count; i++) {
        const uint8_t reg = selector->free[i];
        victim = parent->savings[reg] < least ? reg : victim;
        least = min32(least, parent->savings[reg]);
    }
    return victim;
}

/* A copy of the parent, to add ops to. It lasts until it is offered, or the next is made. */
static inline Code16State *new_child(const Code16Selector *selector, const Code16Parent *parent)
{
    Code16State *child = selector->to->vacant;
    memcpy(child, parent->state, offsetof(Code16State, link.ops));
    child->saving = parent->saving;
    child->ax_saving = parent->savings[X86_AX];
    return child;
}

static inline void set_spare(const Code16Selector *selector, const Code16Parent *parent,
                             Code16State *state, uint8_t reg, Code16Value value)
{
    state->regs[reg] = UNKNOWN;
    state->saving += saving_if_new(selector, state, value) - parent->savings[reg];
    state->regs[reg] = value;
    state->ax_saving = saving_if_new(selector, state, state->regs[X86_AX]);
}

/* Puts the latest child in the selector's beam, unless a near copy there is cheaper. */
void admit_child(const Code16Selector *selector, int32_t rank);

/* About how many bytes of code will bring DI to the next address. */
static inline int32_t bytes_to_skip(const Code16Selector *selector, const Code16State *state)
{
    if (state->regs[X86_DI] == selector->next_address)
        return 0;
    const int32_t distance = abs((int32_t)selector->next_address - (int32_t)state->regs[X86_DI]);
    if (distance <= 2 || selector->next_address & UNKNOWN)
        return distance <= 2 ? distance : 0;
    /* A register serves with minus the distance, or minus one more. */
    const Code16Value lowest = (uint16_t)~distance;
    bool held = false;
    for (unsigned i = 0; i < SPARES; i++)
        held |= state->regs[spares[i]] - lowest <= 1;
    return held ? 2 : distance <= INT8_MAX ? 3 : 4;
}

/* A rank is the cost so far, and of fetching the code for DI's next skip, less likely savings. */
static inline void offer(const Code16Selector *selector, const Code16State *state)
{
    const int32_t skip_bytes = bytes_to_skip(selector, state);
    const int32_t rank = state->cost + skip_bytes * selector->timing->fetch_byte * COST_OF_CYCLE -
                         state->queue * selector->costs.queued_cycle - state->saving -
                         (int32_t)((uint32_t)state->ax_saving * AX_SHARE / 16);
    if (rank < selector->to->limit)
        admit_child(selector, rank);
}

#endif

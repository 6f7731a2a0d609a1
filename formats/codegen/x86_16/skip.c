/*
 * Instruction selection for moving DI from one run to the next.
 *
 * A register holds minus a distance. Subtracting it moves DI on, and adding it moves DI back.
 * Within the box either sets the carry, and stores leave that set. So with -300 in BX, SUB DI,BX
 * skips 300 bytes and SBB DI,BX skips 299: one register serves for two distances, in both
 * directions. `excess` is how much more a register's distance is than the skip.
 */
#include "codegen/x86_16/extend.h"

typedef struct Code16Skip {
    int32_t distance, direction; /* 1 or -1 */
} Code16Skip;

/* `moved` is how far the op moves DI, which may not be all of the skip. */
static inline void move_di(const Code16Selector *selector, Code16State *state, Code16Op op,
                           int32_t moved)
{
    const int32_t from = (int32_t)state->regs[X86_DI], to = from + moved;
    add_op(selector, state, op);
    state->carry = to >= 0 && max32(from, to) <= selector->last_address;
}

static inline void move_by_register(const Code16Selector *selector, Code16State *state,
                                    Code16Skip skip, uint8_t reg, int32_t excess)
{
    const uint8_t kind =
        skip.direction > 0 ? (excess ? OP_SBB : OP_SUB) : (excess ? OP_ADC : OP_ADD);
    move_di(selector, state, (Code16Op){.kind = kind, .from = reg}, skip.direction * skip.distance);
}

static inline void inc_or_dec(const Code16Selector *selector, Code16State *state, uint8_t reg,
                              int32_t change)
{
    add_op(selector, state, (Code16Op){.kind = change > 0 ? OP_INC : OP_DEC, .reg = reg});
}

static inline void offer_skipped(const Code16Selector *selector, Code16State *state)
{
    state->regs[X86_DI] = selector->next_address;
    offer(selector, state);
}

/* A quick test, which few values pass: their distance is from one less to two more. */
static inline bool may_serve(Code16Value value, Code16Skip skip)
{
    return value + (Code16Value)skip.distance + 2 - (UINT16_MAX + 1) <= 3;
}

/* Uses a register that serves for the distance, or is one off. Returns whether it was exact. */
static inline bool skip_by_register(const Code16Selector *selector, const Code16Parent *parent,
                                    uint8_t reg, Code16Skip skip)
{
    const Code16Value value = parent->state->regs[reg];
    const int32_t overshoot = (uint16_t) - (int32_t)value - skip.distance;
    const int32_t excess = overshoot > 0 && parent->state->carry, change = excess - overshoot;
    if (change < -1 || change > 1 || value & UNKNOWN)
        return false;
    Code16State *state = new_child(selector, parent);
    move_by_register(selector, state, (Code16Skip){skip.distance - change, skip.direction}, reg,
                     excess);
    if (change)
        inc_or_dec(selector, state, X86_DI, change * skip.direction);
    offer_skipped(selector, state);
    if (change && reg != X86_AX) {
        state = new_child(selector, parent);
        inc_or_dec(selector, state, reg, -change);
        move_by_register(selector, state, skip, reg, excess);
        set_spare(selector, parent, state, reg, plus(value, -change));
        offer_skipped(selector, state);
    }
    return !change;
}

/* Loads a register for this skip and later ones, if that is likely to save more than it does. */
static void skip_by_new_register(const Code16Selector *selector, const Code16Parent *parent,
                                 Code16Skip skip, int32_t excess)
{
    const uint16_t word = (uint16_t) - (skip.distance + excess);
    const int32_t saving = saving_of(selector->reuse, word);
    if (saving == 0)
        return;
    const uint8_t victim = victim_of(selector, parent);
    for (unsigned i = 0; i < selector->free_count; i++) {
        const uint8_t reg = selector->free[i];
        const bool half = reg <= X86_BX && !((parent->state->regs[reg] ^ word) & HIGH);
        if (half ? saving < parent->savings[reg] : reg != victim || saving <= parent->savings[reg])
            continue;
        Code16State *state = new_child(selector, parent);
        add_op(selector, state,
               (Code16Op){.kind = half ? OP_SET_HALF : OP_SET, .reg = reg, .value = word});
        move_by_register(selector, state, skip, reg, excess);
        set_spare(selector, parent, state, reg, word);
        offer_skipped(selector, state);
    }
}

static void offer_skips(const Code16Selector *selector, const Code16Parent *parent, Code16Skip skip)
{
    if (skip.distance <= 2) {
        Code16State *state = new_child(selector, parent);
        for (int32_t i = 0; i < skip.distance; i++)
            inc_or_dec(selector, state, X86_DI, skip.direction);
        offer_skipped(selector, state);
        return;
    }
    const Code16Value *regs = parent->state->regs;
    bool exact = may_serve(regs[X86_AX], skip) && skip_by_register(selector, parent, X86_AX, skip);
    for (unsigned i = 0; i < selector->free_count; i++)
        if (may_serve(regs[selector->free[i]], skip))
            exact |= skip_by_register(selector, parent, selector->free[i], skip);
    if (exact)
        return;
    for (int32_t excess = 0; excess <= parent->state->carry; excess++)
        skip_by_new_register(selector, parent, skip, excess);
    Code16State *state = new_child(selector, parent);
    const uint8_t kind = skip.direction > 0 ? OP_SUB_OFFSET : OP_ADD_OFFSET;
    move_di(selector, state, (Code16Op){.kind = kind, .offset = (uint16_t)-skip.distance},
            skip.direction * skip.distance);
    offer_skipped(selector, state);
}

void select_skip(const Code16Selector *selector, const Code16Beam *from)
{
    for (uint32_t i = 0; i < from->count; i++) {
        /* A rank has counted the skip already, and seldom falls. */
        if (from->ranks[i] >= selector->to->limit)
            continue;
        Code16Parent parent;
        take_parent(selector, from->states[i], &parent);
        const int32_t change =
            (int32_t)selector->next_address - (int32_t)parent.state->regs[X86_DI];
        offer_skips(selector, &parent, (Code16Skip){abs(change), change < 0 ? -1 : 1});
    }
}

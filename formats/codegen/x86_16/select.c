/* Instruction selection: each useful way to make one store or skip, offered to a beam. */
#include "codegen/x86_16/search.h"

/* AX is soon overwritten, so only this many sixteenths of what its value could save count. */
enum { AX_SHARE = 12 };

static inline bool suits(Code16Value value, Code16Wanted wanted)
{
    return ((value ^ wanted.bits) & wanted.care) == 0;
}

/* What is not wholly known stays so. */
static inline Code16Value plus(Code16Value value, int32_t change)
{
    return value & UNKNOWN ? UNKNOWN : (uint16_t)(value + (Code16Value)change);
}

static inline void spend(Code16State *state, Code16Op op, const Code16Price *price)
{
    state->cost += x86_spend(&state->queue, &price->work) * COST_OF_CYCLE + price->size_cost;
    state->link.ops[state->link.count++] = op;
}

static inline void add_op(const Code16Selector *selector, Code16State *state, Code16Op op)
{
    const unsigned form = op.offset == 0                      ? OFFSET_NONE
                          : x86_fits_byte((int16_t)op.offset) ? OFFSET_SHORT
                                                              : OFFSET_LONG;
    spend(state, op, &selector->prices->of[op.kind][form]);
}

/* ---- Ranking states ---- */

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
    const int32_t saving = saving_of(selector->reuse, value);
    return saving && spare_with(state, (Code16Wanted){value, LOW | HIGH}) == X86_AX ? saving : 0;
}

/* A state that is about to be extended, with what each register is likely to save afterwards. */
typedef struct Code16Parent {
    Code16State state;
    int32_t savings[X86_REGS];
    uint8_t victim; /* the free register that would be missed least; AX if none is free */
} Code16Parent;

static inline void take_parent(const Code16Selector *selector, const Code16State *state,
                               Code16Parent *parent)
{
    const Code16Value *regs = state->regs;
    int32_t total = 0, least = INT32_MAX;
    parent->state = *state;
    parent->victim = X86_AX;
    for (unsigned i = 0; i < SPARES; i++) {
        const uint8_t reg = spares[i];
        int32_t saving = saving_of(selector->reuse, regs[reg]);
        for (unsigned j = 0; j < i; j++)
            saving = regs[spares[j]] == regs[reg] ? 0 : saving;
        parent->savings[reg] = saving;
        total += saving;
    }
    for (unsigned i = 0; i < selector->free_count; i++) {
        const uint8_t reg = selector->free[i];
        parent->victim = parent->savings[reg] < least ? reg : parent->victim;
        least = min32(least, parent->savings[reg]);
    }
    parent->state.saving = total;
    parent->savings[X86_AX] = saving_if_new(selector, state, regs[X86_AX]);
}

static inline void set_spare(const Code16Selector *selector, const Code16Parent *parent,
                             Code16State *state, uint8_t reg, Code16Value value)
{
    state->regs[reg] = UNKNOWN;
    state->saving += saving_if_new(selector, state, value) - parent->savings[reg];
    state->regs[reg] = value;
}

/* Whether `a` is no dearer than `b`, even after a wait to fill its queue as far. */
static bool dominates(const Code16State *a, const Code16State *b)
{
    return a->cost + max32(0, b->queue - a->queue) * COST_OF_CYCLE <= b->cost;
}

/*
 * A beam is wasted on near copies, so of two states with the same future it keeps the cheaper. They
 * are taken to have it if AX and DI agree and the spare registers are likely to save the same in
 * all. That overlooks which register holds which value, and values that are never needed again.
 */
static void admit(const Code16Selector *selector, const Code16State *state, int32_t rank)
{
    Code16Beam *beam = selector->to;
    const uint32_t width = selector->width;
    const uint32_t key =
        (state->regs[X86_AX] * 65599U + state->regs[X86_DI]) * 65599U + (uint32_t)state->saving;
    uint32_t place = 0;
    for (; place < beam->count; place++) {
        if (beam->keys[place] != key)
            continue;
        if (dominates(&beam->states[place], state))
            return;
        if (dominates(state, &beam->states[place]))
            break;
    }
    if (place == width)
        place = beam->worst;
    else if (place == beam->count)
        beam->count++;
    beam->states[place] = *state;
    beam->ranks[place] = rank;
    beam->keys[place] = key;

    beam->best_rank = min32(beam->best_rank, rank);
    beam->limit = beam->best_rank + selector->costs.margin;
    if (beam->count == width) {
        uint32_t worst = 0;
        for (uint32_t i = 1; i < width; i++)
            worst = beam->ranks[i] > beam->ranks[worst] ? i : worst;
        beam->worst = worst;
        beam->limit = min32(beam->limit, beam->ranks[worst]);
    }
}

/* A rank is the cost so far, and of fetching the code for DI's next skip, less likely savings. */
static inline void offer(const Code16Selector *selector, const Code16State *state)
{
    const uint16_t skip = (uint16_t)(selector->next_address - state->regs[X86_DI]);
    const int32_t skip_bytes = selector->next_address & UNKNOWN ? 0
                               : x86_fits_byte((int16_t)skip)   ? min32(skip, 3)
                                                                : 4;
    const int32_t rank = state->cost + skip_bytes * selector->timing->fetch_byte * COST_OF_CYCLE -
                         state->queue * selector->costs.queued_cycle - state->saving -
                         saving_if_new(selector, state, state->regs[X86_AX]) * AX_SHARE / 16;
    if (rank < selector->to->limit)
        admit(selector, state, rank);
}

/* ---- Loading AX ---- */

static inline void set_ax(const Code16Selector *selector, Code16State *state, Code16Op op,
                          Code16Value result)
{
    add_op(selector, state, op);
    state->regs[X86_AX] = result;
}

/* Finds a half register that holds this byte. */
static inline bool find_half(const Code16State *state, Code16Value byte, uint8_t *half)
{
    for (unsigned reg = X86_AX; reg <= X86_BX; reg++) {
        const bool low = (state->regs[reg] & LOW) == byte;
        if (low || (state->regs[reg] & HIGH) == byte << 8) {
            *half = (uint8_t)(low ? reg : reg + X86_AH);
            return true;
        }
    }
    return false;
}

static inline void load_half(const Code16Selector *selector, Code16State *state, X86Half half,
                             Code16Value byte, Code16Value result)
{
    Code16Op op = {.kind = OP_SET_HALF, .reg = (uint8_t)half, .value = (uint16_t)byte};
    if (find_half(state, byte, &op.from))
        op.kind = OP_COPY_HALF;
    set_ax(selector, state, op, result);
}

/* Makes AX suit, by the shortest instruction that changes nothing else. */
static void load_ax(const Code16Selector *selector, Code16State *state, Code16Wanted wanted)
{
    const Code16Value ax = state->regs[X86_AX], bits = wanted.bits;
    const Code16Value wrong = (ax ^ bits) & wanted.care;
    if (!wrong)
        return;
    const Code16Value extended =
        ax & UNKNOWN_LOW ? UNKNOWN : (uint16_t)((ax & 0xFF) - (ax & 0x80) * 2);
    if (suits(plus(ax, 1), wanted)) {
        set_ax(selector, state, (Code16Op){.kind = OP_INC}, plus(ax, 1));
    } else if (suits(plus(ax, -1), wanted)) {
        set_ax(selector, state, (Code16Op){.kind = OP_DEC}, plus(ax, -1));
    } else if (suits(extended, wanted)) {
        set_ax(selector, state, (Code16Op){.kind = OP_CBW}, extended);
    } else {
        const uint8_t spare = spare_with(state, wanted);
        const Code16Value swapped = ax & UNKNOWN ? UNKNOWN : (uint16_t)(ax << 8 | ax >> 8);
        if (spare != X86_AX)
            set_ax(selector, state, (Code16Op){.kind = OP_COPY, .from = spare}, state->regs[spare]);
        else if (!(wrong & HIGH))
            load_half(selector, state, X86_AL, bits & LOW, (ax & HIGH) | (bits & LOW));
        else if (!(wrong & LOW))
            load_half(selector, state, X86_AH, bits >> 8, (ax & LOW) | (bits & HIGH));
        else if (suits(swapped, wanted))
            set_ax(selector, state, (Code16Op){.kind = OP_SWAP}, swapped);
        else
            set_ax(selector, state, (Code16Op){.kind = OP_SET, .value = (uint16_t)bits}, bits);
    }
}

static inline void exchange(const Code16Selector *selector, const Code16Parent *parent,
                            Code16State *state, uint8_t reg)
{
    const Code16Value ax = state->regs[X86_AX];
    set_ax(selector, state, (Code16Op){.kind = OP_EXCHANGE, .reg = reg}, state->regs[reg]);
    set_spare(selector, parent, state, reg, ax);
}

enum { MOST_LOADS = 3 };

/* AX can be loaded directly, by XCHG with a register that suits, or after XCHG has saved it. */
static inline unsigned list_loads(const Code16Selector *selector, const Code16Parent *parent,
                                  Code16Wanted wanted, Code16State *loads)
{
    unsigned count = 1;
    loads[0] = parent->state;
    if (suits(parent->state.regs[X86_AX], wanted))
        return count;
    load_ax(selector, &loads[0], wanted);

    const uint8_t spare = spare_with(&parent->state, wanted), victim = parent->victim;
    if (spare != X86_AX) {
        loads[count] = parent->state;
        exchange(selector, parent, &loads[count++], spare);
    }
    if (victim != spare &&
        parent->savings[X86_AX] > parent->savings[victim] + selector->costs.spill) {
        loads[count] = parent->state;
        exchange(selector, parent, &loads[count], victim);
        load_ax(selector, &loads[count++], wanted);
    }
    return count;
}

/* ---- Stores ---- */

static inline void offer_after(const Code16Selector *selector, Code16State *state, Code16Op op,
                               int32_t bytes_stored)
{
    add_op(selector, state, op);
    state->regs[X86_DI] = plus(state->regs[X86_DI], bytes_stored);
    offer(selector, state);
}

static inline void select_string_store(const Code16Selector *selector, const Code16Beam *from,
                                       Code16Wanted wanted, Code16Wanted to_load, bool wide)
{
    const int32_t least = wide ? selector->costs.word_store : selector->costs.byte_store;
    for (uint32_t i = 0; i < from->count; i++) {
        /* Most would be turned away, and that can be seen before any work is done. */
        if (from->ranks[i] + least >= selector->to->limit)
            continue;
        Code16Parent parent;
        Code16State loads[MOST_LOADS];
        take_parent(selector, &from->states[i], &parent);
        const bool ready = suits(parent.state.regs[X86_AX], wanted);
        const unsigned count = list_loads(selector, &parent, ready ? wanted : to_load, loads);
        const Code16Op store = {.kind = wide ? OP_STOSW : OP_STOSB};
        const Code16Op copy = {.kind = wide ? OP_MOVSW : OP_MOVSB, .value = (uint16_t)wanted.bits};
        for (unsigned n = 0; n < count; n++)
            offer_after(selector, &loads[n], store, 1 + wide);
        if (selector->copies && !ready)
            offer_after(selector, &parent.state, copy, 1 + wide);
    }
}

void select_word(const Code16Selector *selector, const Code16Beam *from, Code16Wanted word)
{
    select_string_store(selector, from, word, word, true);
}

void select_byte(const Code16Selector *selector, const Code16Beam *from, Code16Wanted byte,
                 Code16Wanted next_word)
{
    const bool shares = next_word.care && suits(next_word.bits, byte);
    select_string_store(selector, from, byte, shares ? next_word : byte, false);
}

void select_repeat(const Code16Selector *selector, const Code16Beam *from, Code16Wanted word,
                   uint16_t count)
{
    const Code16Prices *prices = selector->prices;
    const Code16Price price = {x86_work(selector->timing, &prices->repeat, false, count),
                               prices->of[OP_REP_STOSW][OFFSET_NONE].size_cost};
    for (uint32_t i = 0; i < from->count; i++) {
        Code16Parent parent;
        Code16State loads[MOST_LOADS];
        take_parent(selector, &from->states[i], &parent);
        for (unsigned n = list_loads(selector, &parent, word, loads); n-- > 0;) {
            Code16State *state = &loads[n];
            Code16Value *regs = state->regs;
            const uint8_t kind = (regs[X86_CX] ^ count) & HIGH ? OP_SET : OP_SET_HALF;
            add_op(selector, state, (Code16Op){.kind = kind, .reg = X86_CX, .value = count});
            spend(state, (Code16Op){.kind = OP_REP_STOSW}, &price);
            state->saving -= saving_of(selector->reuse, regs[X86_CX]);
            regs[X86_CX] = 0;
            regs[X86_DI] = plus(regs[X86_DI], 2 * count);
            offer(selector, state);
        }
    }
}

void select_offset_store(const Code16Selector *selector, const Code16Beam *from, uint16_t address,
                         Code16Wanted wanted)
{
    const bool wide = wanted.care & HIGH;
    for (uint32_t i = 0; i < from->count; i++) {
        Code16Parent parent;
        take_parent(selector, &from->states[i], &parent);
        Code16State *state = &parent.state;
        Code16Op op = {.kind = wide ? OP_STORE_WORD : OP_STORE_BYTE,
                       .value = (uint16_t)wanted.bits,
                       .offset = (uint16_t)(address - state->regs[X86_DI])};
        if (wide) {
            op.from = spare_with(state, wanted);
            if (suits(state->regs[op.from], wanted))
                op.kind = OP_STORE;
        } else if (find_half(state, wanted.bits, &op.from)) {
            op.kind = OP_STORE_HALF;
        }
        add_op(selector, state, op);
        offer(selector, state);
    }
}

void select_map_mask(const Code16Selector *selector, const Code16Beam *from, uint8_t mask)
{
    /* The VGA has no use for the upper four bits. */
    const Code16Wanted wanted = {mask, 0x0F | UNKNOWN_LOW};
    for (uint32_t i = 0; i < from->count; i++) {
        Code16Parent parent;
        Code16State loads[MOST_LOADS];
        take_parent(selector, &from->states[i], &parent);
        parent.state.carry = false;
        for (unsigned n = list_loads(selector, &parent, wanted, loads); n-- > 0;)
            offer_after(selector, &loads[n], (Code16Op){.kind = OP_OUT}, 0);
    }
}

void select_op(const Code16Selector *selector, const Code16Beam *from, Code16Op op)
{
    for (uint32_t i = 0; i < from->count; i++) {
        Code16Parent parent;
        take_parent(selector, &from->states[i], &parent);
        parent.state.carry = false;
        offer_after(selector, &parent.state, op, 0);
    }
}

/* ---- Skips ---- */

/*
 * DI moves on by subtracting a negative number. That always sets the carry, and stores leave it
 * set. So with -300 in BX, SUB DI,BX skips 300 bytes and SBB DI,BX skips 299: one register serves
 * for two distances. `excess` is how much more a register's distance is than the skip.
 */
static inline void subtract(const Code16Selector *selector, Code16State *state, Code16Op op)
{
    add_op(selector, state, op);
    /* Only the skip after a change of mask can lead backwards. */
    state->carry = selector->next_address > state->regs[X86_DI];
}

static inline void subtract_register(const Code16Selector *selector, Code16State *state,
                                     uint8_t reg, int32_t excess)
{
    subtract(selector, state, (Code16Op){.kind = excess ? OP_SBB : OP_SUB, .from = reg});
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

/* Uses a register that serves for the distance, or is one off. Returns whether it was exact. */
static inline bool skip_by_register(const Code16Selector *selector, const Code16Parent *parent,
                                    uint8_t reg, uint16_t distance)
{
    const Code16Value value = parent->state.regs[reg];
    const int32_t overshoot = (uint16_t) - (int32_t)value - distance;
    const int32_t excess = overshoot > 0 && parent->state.carry, change = excess - overshoot;
    if (change < -1 || change > 1 || value & UNKNOWN)
        return false;
    Code16State state = parent->state;
    subtract_register(selector, &state, reg, excess);
    if (change)
        inc_or_dec(selector, &state, X86_DI, change);
    offer_skipped(selector, &state);
    if (change && reg != X86_AX) {
        state = parent->state;
        inc_or_dec(selector, &state, reg, -change);
        subtract_register(selector, &state, reg, excess);
        set_spare(selector, parent, &state, reg, plus(value, -change));
        offer_skipped(selector, &state);
    }
    return !change;
}

/* Loads a register for this skip and later ones, if that is likely to save more than it does. */
static void skip_by_new_register(const Code16Selector *selector, const Code16Parent *parent,
                                 uint16_t distance, int32_t excess)
{
    const uint16_t word = (uint16_t) - (distance + excess);
    const int32_t saving = saving_of(selector->reuse, word);
    for (unsigned i = 0; i < selector->free_count; i++) {
        const uint8_t reg = selector->free[i];
        const bool half = reg <= X86_BX && !((parent->state.regs[reg] ^ word) & HIGH);
        if (half ? saving < parent->savings[reg]
                 : reg != parent->victim || saving <= parent->savings[reg])
            continue;
        Code16State state = parent->state;
        add_op(selector, &state,
               (Code16Op){.kind = half ? OP_SET_HALF : OP_SET, .reg = reg, .value = word});
        subtract_register(selector, &state, reg, excess);
        set_spare(selector, parent, &state, reg, word);
        offer_skipped(selector, &state);
    }
}

static void skip(const Code16Selector *selector, Code16Parent *parent, uint16_t distance)
{
    Code16State *state = &parent->state;
    if (distance <= 2) {
        for (unsigned i = 0; i < distance; i++)
            inc_or_dec(selector, state, X86_DI, 1);
        offer_skipped(selector, state);
        return;
    }
    bool exact = skip_by_register(selector, parent, X86_AX, distance);
    for (unsigned i = 0; i < selector->free_count; i++)
        exact |= skip_by_register(selector, parent, selector->free[i], distance);
    if (exact)
        return;
    for (int32_t excess = 0; excess <= state->carry; excess++)
        skip_by_new_register(selector, parent, distance, excess);
    subtract(selector, state, (Code16Op){.kind = OP_SUB_OFFSET, .offset = (uint16_t)-distance});
    offer_skipped(selector, state);
}

void select_skip(const Code16Selector *selector, const Code16Beam *from)
{
    for (uint32_t i = 0; i < from->count; i++) {
        Code16Parent parent;
        take_parent(selector, &from->states[i], &parent);
        skip(selector, &parent, (uint16_t)(selector->next_address - parent.state.regs[X86_DI]));
    }
}

/* Instruction selection for stores: each useful way to make one, offered to a beam. */
#include "codegen/x86_16/extend.h"

/* ---- The beam ---- */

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
void admit_state(const Code16Selector *selector, const Code16State *state, int32_t rank)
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

/* Returns a spare register that holds one more or one less than a word, or else AX. */
static inline uint8_t spare_one_off(const Code16State *state, Code16Value word)
{
    const uint8_t above = spare_with(state, (Code16Wanted){plus(word, 1), LOW | HIGH});
    return above != X86_AX ? above : spare_with(state, (Code16Wanted){plus(word, -1), LOW | HIGH});
}

enum { MOST_LOADS = 4 };

/*
 * AX can be loaded directly, by XCHG with a register that suits or nearly does, or after XCHG has
 * saved it. Where only AL is wanted, one more byte of code puts the next write's colour in AH.
 */
static inline unsigned list_loads(const Code16Selector *selector, const Code16Parent *parent,
                                  Code16Wanted wanted, Code16State *loads)
{
    unsigned count = 1;
    loads[0] = parent->state;
    if (suits(parent->state.regs[X86_AX], wanted))
        return count;
    load_ax(selector, &loads[0], wanted);
    const uint8_t direct = loads[0].link.ops[0].kind;
    if (direct == OP_SET_HALF && !(wanted.care & HIGH)) {
        const uint16_t both = (uint16_t)((wanted.bits & LOW) | (unsigned)selector->next_value << 8);
        loads[count] = parent->state;
        set_ax(selector, &loads[count++], (Code16Op){.kind = OP_SET, .value = both}, both);
    }

    const uint8_t victim = parent->victim;
    uint8_t spare = spare_with(&parent->state, wanted);
    if (spare == X86_AX && direct == OP_SET)
        spare = spare_one_off(&parent->state, wanted.bits);
    if (spare != X86_AX) {
        loads[count] = parent->state;
        exchange(selector, parent, &loads[count], spare);
        load_ax(selector, &loads[count++], wanted);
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

/* Most states would be turned away after a store, and that can be seen before any work is done. */
static inline bool is_hopeless(const Code16Selector *selector, int32_t rank, bool wide)
{
    const Code16Costs *costs = &selector->costs;
    return rank + (wide ? costs->word_store : costs->byte_store) >= selector->to->limit;
}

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
    for (uint32_t i = 0; i < from->count; i++) {
        if (is_hopeless(selector, from->ranks[i], wide))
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
                               prices->of[OP_REP_STOSW][OFFSET_NONE].surcharge};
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

/* BX often holds a step between rows, which can make the offset shorter. */
static inline void offer_offset_store(const Code16Selector *selector, Code16State *state,
                                      Code16Op op)
{
    const Code16Value bx = state->regs[X86_BX];
    const uint16_t rest = (uint16_t)(op.offset - bx);
    if (!(bx & UNKNOWN) && form_of(rest) < form_of(op.offset)) {
        op.reg = X86_BX;
        op.offset = rest;
        spend(state, op, &selector->prices->with_bx[op.kind][form_of(rest)]);
    } else {
        add_op(selector, state, op);
    }
    offer(selector, state);
}

/* Storing an immediate is shorter, but a register keeps the value for later. */
static void load_and_store(const Code16Selector *selector, const Code16Parent *parent,
                           Code16Wanted wanted, Code16Op store)
{
    Code16State state = parent->state;
    load_ax(selector, &state, wanted);
    offer_offset_store(selector, &state, store);
    if (store.kind == OP_STORE && parent->victim != X86_AX) {
        state = parent->state;
        store.from = parent->victim;
        add_op(selector, &state,
               (Code16Op){.kind = OP_SET, .reg = store.from, .value = (uint16_t)wanted.bits});
        set_spare(selector, parent, &state, store.from, wanted.bits);
        offer_offset_store(selector, &state, store);
    }
}

void select_offset_store(const Code16Selector *selector, const Code16Beam *from, uint16_t address,
                         Code16Wanted wanted)
{
    const bool wide = wanted.care & HIGH;
    const bool needed_again =
        saving_of(selector->reuse, wide ? wanted.bits : wanted.bits | UNKNOWN_HIGH) >
        selector->costs.preload;
    for (uint32_t i = 0; i < from->count; i++) {
        if (is_hopeless(selector, from->ranks[i], wide))
            continue;
        Code16Parent parent;
        take_parent(selector, &from->states[i], &parent);
        Code16State *state = &parent.state;
        Code16Op op = {.kind = wide ? OP_STORE : OP_STORE_HALF,
                       .from = wide ? spare_with(state, wanted) : X86_AL,
                       .value = (uint16_t)wanted.bits,
                       .offset = (uint16_t)(address - state->regs[X86_DI])};
        if (wide ? !suits(state->regs[op.from], wanted)
                 : !find_half(state, wanted.bits, &op.from)) {
            if (needed_again)
                load_and_store(selector, &parent, wanted, op);
            op.kind = wide ? OP_STORE_WORD : OP_STORE_BYTE;
        }
        offer_offset_store(selector, state, op);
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

/* Instruction selection for stores: each useful way to make one, offered to a beam. */
#include "base/table.h"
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
void admit_child(const Code16Selector *selector, int32_t rank)
{
    enum { INDICES = 32 };
    _Static_assert((int)WIDEST_BEAM <= INDICES, "an order must have room for an index");
    Code16Beam *beam = selector->to;
    Code16State *state = beam->vacant;
    const uint32_t width = selector->width, count = beam->count;
    const uint32_t key =
        (state->regs[X86_AX] * 65599U + state->regs[X86_DI]) * 65599U + (uint32_t)state->saving;
    const uint32_t bit = (uint32_t)(hash_step(0, key) >> 48) % (KEY_FILTER_WORDS * 32);
    uint32_t place = beam->key_filter[bit / 32] >> bit % 32 & 1 ? 0 : count;
    for (; place < count; place++) {
        if (beam->keys[place] != key)
            continue;
        if (dominates(beam->states[place], state))
            return;
        if (dominates(state, beam->states[place]))
            break;
    }
    beam->key_filter[bit / 32] |= 1U << bit % 32;
    beam->first_rank = count ? beam->first_rank : rank;
    if (place == width)
        place = beam->worst;
    else if (place == count)
        beam->count++;
    beam->vacant = beam->states[place];
    beam->states[place] = state;
    beam->ranks[place] = rank;
    beam->orders[place] = (rank - beam->first_rank) * INDICES + INDICES - 1 - (int32_t)place;
    beam->keys[place] = key;

    beam->best_rank = min32(beam->best_rank, rank);
    beam->limit = beam->best_rank + selector->costs.margin;
    if (beam->count == width) {
        /* A plain maximum, which compilers vectorize. */
        int32_t highest = INT32_MIN;
        for (uint32_t i = 0; i < width; i++)
            highest = max32(highest, beam->orders[i]);
        beam->worst = INDICES - 1 - (uint32_t)highest % INDICES;
        beam->limit = min32(beam->limit, beam->ranks[beam->worst]);
    }
}

/* ---- Loading AX ---- */

/* What AX is to hold, and what it must hold now for each short instruction to bring it there. */
typedef struct Code16Goal {
    Code16Wanted wanted;
    Code16Wanted before_inc, before_dec, before_cbw, before_swap;
    int32_t saving; /* of the wanted bits */
} Code16Goal;

static inline Code16Goal goal_of(const Code16Selector *selector, Code16Wanted wanted)
{
    const Code16Wanted never = {UINT32_MAX, UINT32_MAX};
    const Code16Value bits = wanted.bits, care = wanted.care;
    const bool wide = care & HIGH, is_extended = (uint16_t)(bits + 0x80) <= UINT8_MAX;
    return (Code16Goal){wanted,
                        {(uint16_t)(bits - 1), care},
                        {(uint16_t)(bits + 1), care},
                        wide && is_extended ? (Code16Wanted){bits, LOW} : never,
                        wide ? (Code16Wanted){(uint16_t)(bits << 8 | bits >> 8), care} : never,
                        saving_of(selector->reuse, bits)};
}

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

/*
 * Makes AX suit, by the shortest instruction that changes nothing else. `holder` is a spare
 * register that suits, or else AX.
 */
static inline void load_ax(const Code16Selector *selector, Code16State *state,
                           const Code16Goal *goal, uint8_t holder)
{
    const Code16Value ax = state->regs[X86_AX], bits = goal->wanted.bits;
    const Code16Value wrong = (ax ^ bits) & goal->wanted.care;
    if (!wrong)
        return;
    if (suits(ax, goal->before_inc))
        set_ax(selector, state, (Code16Op){.kind = OP_INC}, plus(ax, 1));
    else if (suits(ax, goal->before_dec))
        set_ax(selector, state, (Code16Op){.kind = OP_DEC}, plus(ax, -1));
    else if (suits(ax, goal->before_cbw))
        set_ax(selector, state, (Code16Op){.kind = OP_CBW}, bits);
    else if (holder != X86_AX)
        set_ax(selector, state, (Code16Op){.kind = OP_COPY, .from = holder}, state->regs[holder]);
    else if (!(wrong & HIGH))
        load_half(selector, state, X86_AL, bits & LOW, (ax & HIGH) | (bits & LOW));
    else if (!(wrong & LOW))
        load_half(selector, state, X86_AH, bits >> 8, (ax & LOW) | (bits & HIGH));
    else if (suits(ax, goal->before_swap))
        set_ax(selector, state, (Code16Op){.kind = OP_SWAP}, bits);
    else
        set_ax(selector, state, (Code16Op){.kind = OP_SET, .value = (uint16_t)bits}, bits);
}

/* Once AX suits. Only where some spare register did too can one have the same value. */
static inline void note_ax_saving(const Code16Selector *selector, Code16State *state,
                                  const Code16Goal *goal, uint8_t holder)
{
    const Code16Value ax = state->regs[X86_AX];
    state->ax_saving = holder != X86_AX          ? saving_if_new(selector, state, ax)
                       : ax == goal->wanted.bits ? goal->saving
                                                 : saving_of(selector->reuse, ax);
}

/* The register holds another value than AX, which therefore saves there what it did in AX. */
static inline void exchange(const Code16Selector *selector, const Code16Parent *parent,
                            Code16State *state, uint8_t reg)
{
    const Code16Value ax = state->regs[X86_AX];
    set_ax(selector, state, (Code16Op){.kind = OP_EXCHANGE, .reg = reg}, state->regs[reg]);
    state->regs[reg] = ax;
    state->saving += parent->savings[X86_AX] - parent->savings[reg];
}

/* Returns a spare register that holds one more or one less than a word, or else AX. */
static inline uint8_t spare_one_off(const Code16State *state, Code16Value word)
{
    const Code16Value above = (uint16_t)(word + 1), below = (uint16_t)(word - 1);
    bool any = false; /* seldom, so one quick pass comes first */
    for (unsigned i = 0; i < SPARES; i++)
        any |= (uint16_t)(state->regs[spares[i]] - below) <= 2;
    if (!any)
        return X86_AX;
    const uint8_t spare = spare_with(state, (Code16Wanted){above, LOW | HIGH});
    return spare != X86_AX ? spare : spare_with(state, (Code16Wanted){below, LOW | HIGH});
}

/*
 * AX can be loaded directly, by XCHG with a register that suits or nearly does, or after XCHG has
 * saved it. Where only AL is wanted, one more byte of code puts the next write's colour in AH.
 */
typedef enum Code16Load {
    LOAD_DIRECTLY,
    LOAD_BOTH_HALVES,
    LOAD_FROM_SPARE,
    LOAD_AFTER_SAVING,
    LOADS
} Code16Load;

/* What decides which of those are worth trying. */
typedef struct Code16Loads {
    const Code16Goal *goal;
    uint8_t holder; /* a spare register that suits, or else AX */
    uint8_t direct; /* the kind of op that loads it directly */
    uint8_t spare;  /* the holder, or one that is one off, or else AX */
} Code16Loads;

/* For a parent whose AX doesn't suit. Returns the child that loads it directly. */
static inline Code16State *plan_loads(const Code16Selector *selector, const Code16Parent *parent,
                                      const Code16Goal *goal, Code16Loads *loads)
{
    const uint8_t holder = spare_with(parent->state, goal->wanted);
    Code16State *state = new_child(selector, parent);
    load_ax(selector, state, goal, holder);
    note_ax_saving(selector, state, goal, holder);
    const uint8_t direct = state->link.ops[0].kind;
    *loads =
        (Code16Loads){goal, holder, direct,
                      direct == OP_SET ? spare_one_off(parent->state, goal->wanted.bits) : holder};
    return state;
}

/* The child that loads AX in one of the other ways; or null, where that is of no use. */
static inline Code16State *other_load(const Code16Selector *selector, const Code16Parent *parent,
                                      const Code16Loads *loads, Code16Load way)
{
    const Code16Goal *goal = loads->goal;
    Code16State *state;
    if (way == LOAD_BOTH_HALVES) {
        if (loads->direct != OP_SET_HALF || goal->wanted.care & HIGH)
            return NULL;
        const uint16_t both =
            (uint16_t)((goal->wanted.bits & LOW) | (unsigned)selector->next_value << 8);
        state = new_child(selector, parent);
        set_ax(selector, state, (Code16Op){.kind = OP_SET, .value = both}, both);
    } else {
        uint8_t reg = loads->spare;
        if (way == LOAD_AFTER_SAVING) {
            const int32_t gain = parent->savings[X86_AX] - selector->costs.spill;
            reg = gain > 0 ? victim_of(selector, parent) : X86_AX;
            if (reg == loads->spare || gain <= parent->savings[reg])
                return NULL;
        } else if (reg == X86_AX) {
            return NULL;
        }
        state = new_child(selector, parent);
        exchange(selector, parent, state, reg);
        load_ax(selector, state, goal, loads->holder);
    }
    note_ax_saving(selector, state, goal, loads->holder);
    return state;
}

/* The same for any way and any parent, where speed matters less. */
static Code16State *any_load(const Code16Selector *selector, const Code16Parent *parent,
                             const Code16Goal *goal, Code16Load way)
{
    if (suits(parent->state->regs[X86_AX], goal->wanted))
        return way == LOAD_DIRECTLY ? new_child(selector, parent) : NULL;
    Code16Loads loads;
    Code16State *direct = plan_loads(selector, parent, goal, &loads);
    return way == LOAD_DIRECTLY ? direct : other_load(selector, parent, &loads, way);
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
    const Code16Goal goal = goal_of(selector, to_load);
    const Code16Op store = {.kind = wide ? OP_STOSW : OP_STOSB};
    const Code16Op copy = {.kind = wide ? OP_MOVSW : OP_MOVSB, .value = (uint16_t)wanted.bits};
    for (uint32_t i = 0; i < from->count; i++) {
        if (is_hopeless(selector, from->ranks[i], wide))
            continue;
        Code16Parent parent;
        take_parent(selector, from->states[i], &parent);
        if (suits(parent.state->regs[X86_AX], wanted)) {
            offer_after(selector, new_child(selector, &parent), store, 1 + wide);
            continue;
        }
        Code16Loads loads;
        offer_after(selector, plan_loads(selector, &parent, &goal, &loads), store, 1 + wide);
        for (Code16Load way = wide ? LOAD_FROM_SPARE : LOAD_BOTH_HALVES; way < LOADS; way++) {
            Code16State *state = other_load(selector, &parent, &loads, way);
            if (state)
                offer_after(selector, state, store, 1 + wide);
        }
        if (selector->copies)
            offer_after(selector, new_child(selector, &parent), copy, 1 + wide);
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
    const X86Work work = x86_work(selector->timing, &prices->repeat, false, count);
    const Code16Goal goal = goal_of(selector, word);
    for (uint32_t i = 0; i < from->count; i++) {
        Code16Parent parent;
        take_parent(selector, from->states[i], &parent);
        for (Code16Load way = LOADS; way-- > 0;) {
            Code16State *state = any_load(selector, &parent, &goal, way);
            if (!state)
                continue;
            Code16Value *regs = state->regs;
            const uint8_t kind = (regs[X86_CX] ^ count) & HIGH ? OP_SET : OP_SET_HALF;
            add_op(selector, state, (Code16Op){.kind = kind, .reg = X86_CX, .value = count});
            state->cost += x86_spend(&state->queue, &work) * COST_OF_CYCLE +
                           prices->of[OP_REP_STOSW][OFFSET_NONE].surcharge;
            state->link.ops[state->link.count++] = (Code16Op){.kind = OP_REP_STOSW};
            state->saving -= saving_of(selector->reuse, regs[X86_CX]);
            regs[X86_CX] = 0;
            regs[X86_DI] = plus(regs[X86_DI], 2 * count);
            state->ax_saving = saving_if_new(selector, state, regs[X86_AX]);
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
                           const Code16Goal *goal, Code16Op store)
{
    const uint8_t holder = spare_with(parent->state, goal->wanted);
    Code16State *state = new_child(selector, parent);
    load_ax(selector, state, goal, holder);
    note_ax_saving(selector, state, goal, holder);
    offer_offset_store(selector, state, store);
    store.from = store.kind == OP_STORE ? victim_of(selector, parent) : X86_AX;
    if (store.from != X86_AX) {
        const Code16Value word = goal->wanted.bits;
        state = new_child(selector, parent);
        add_op(selector, state,
               (Code16Op){.kind = OP_SET, .reg = store.from, .value = (uint16_t)word});
        set_spare(selector, parent, state, store.from, word);
        offer_offset_store(selector, state, store);
    }
}

void select_offset_store(const Code16Selector *selector, const Code16Beam *from, uint16_t address,
                         Code16Wanted wanted)
{
    const bool wide = wanted.care & HIGH;
    const Code16Goal goal = goal_of(selector, wanted);
    const bool needed_again =
        saving_of(selector->reuse, wide ? wanted.bits : wanted.bits | UNKNOWN_HIGH) >
        selector->costs.preload;
    for (uint32_t i = 0; i < from->count; i++) {
        if (is_hopeless(selector, from->ranks[i], wide))
            continue;
        const Code16State *state = from->states[i];
        Code16Parent parent;
        take_parent(selector, state, &parent);
        Code16Op op = {.kind = wide ? OP_STORE : OP_STORE_HALF,
                       .from = wide ? spare_with(state, wanted) : X86_AL,
                       .value = (uint16_t)wanted.bits,
                       .offset = (uint16_t)(address - state->regs[X86_DI])};
        if (wide ? !suits(state->regs[op.from], wanted)
                 : !find_half(state, wanted.bits, &op.from)) {
            if (needed_again)
                load_and_store(selector, &parent, &goal, op);
            op.kind = wide ? OP_STORE_WORD : OP_STORE_BYTE;
        }
        offer_offset_store(selector, new_child(selector, &parent), op);
    }
}

void select_map_mask(const Code16Selector *selector, const Code16Beam *from, uint8_t mask)
{
    /* The VGA has no use for the upper four bits. */
    const Code16Goal goal = goal_of(selector, (Code16Wanted){mask, 0x0F | UNKNOWN_LOW});
    for (uint32_t i = 0; i < from->count; i++) {
        Code16Parent parent;
        take_parent(selector, from->states[i], &parent);
        for (Code16Load way = LOADS; way-- > 0;) {
            Code16State *state = any_load(selector, &parent, &goal, way);
            if (state)
                offer_after(selector, state, (Code16Op){.kind = OP_OUT}, 0);
        }
    }
}

void select_op(const Code16Selector *selector, const Code16Beam *from, Code16Op op)
{
    for (uint32_t i = 0; i < from->count; i++) {
        Code16Parent parent;
        take_parent(selector, from->states[i], &parent);
        Code16State *state = new_child(selector, &parent);
        state->carry = false;
        offer_after(selector, state, op, 0);
    }
}

#include "codegen/x86_32/select.h"

typedef enum Code32Method {
    BY_MOV,         /* from wherever the pointer is */
    BY_NEAR_MOV,    /* the same, once the pointer has been brought within a short offset */
    BY_SCRATCH_MOV, /* that, from the scratch register, which later stores may use again */
    BY_STOS,
    BY_MOVS,
    METHODS
} Code32Method;

/* What changes between stores. All zero on entry. */
typedef struct Code32State {
    int32_t cost; /* in cycles, with the price of the bytes and instructions */
    int32_t pointer;
    uint32_t scratch, known; /* `known` has the bits of `scratch` that are defined */
    uint8_t chain;           /* how many equal string instructions for dwords came last */
    uint8_t method;          /* of the last store */
} Code32State;

typedef struct Code32Selector {
    const X86Cycles *cycles; /* of each operation */
    X86Mode mode;
    Code32Costs costs;
    int32_t byte_cost;
    Code32Roles roles;
    Code32Body *body; /* null while methods are only being priced */
} Code32Selector;

enum { NO_REGISTER = -1 };

/* Pricing is much faster as a copy of its own, with the emitting compiled out. */
#ifdef __GNUC__
#define INLINE_CALLS __attribute__((flatten))
#else
#define INLINE_CALLS
#endif

/* Counts an instruction, and says whether to emit it too. */
static inline bool spend(const Code32Selector *selector, Code32State *state, int32_t bytes,
                         int32_t cycles)
{
    state->cost += bytes * selector->byte_cost + cycles + selector->costs.instruction;
    state->chain = 0;
    if (selector->body)
        selector->body->steps++;
    return selector->body;
}

static inline X86Emitter emitter(const Code32Selector *selector)
{
    return (X86Emitter){&selector->body->code, selector->mode};
}

/* A constant's register is loaded only if something reads it. */
static inline X86Reg read_constant(const Code32Selector *selector, Code32Constant constant)
{
    selector->body->used |= 1U << constant.reg;
    return constant.reg;
}

/* Every method pays the same for this, so it goes uncounted. */
static void change_planes(const Code32Selector *selector, Code32State *state,
                          const Code32Store *store)
{
    state->known &= ~x86_bits_of(1);
    if (!spend(selector, state, 0, 0))
        return;
    const X86Emitter x86 = emitter(selector);
    const bool plain = selector->roles.plain;
    /* In plain code the caller's mask stays in AL, but for a moment in AH if another comes first.
     */
    const bool sets_aside = plain && selector->roles.rotating && !store->rotated;
    for (unsigned i = 0; i < store->rotations; i++) {
        x86_rol_half(x86, plain ? X86_AL : ROTATING_MASK);
        x86_arithmetic_imm(x86, X86_ADC, selector->roles.pointer, 0);
    }
    if (sets_aside)
        x86_mov(x86, 1, X86_AH, X86_AL);
    if (!store->rotated)
        x86_mov_imm(x86, 1, X86_AL, store->map_mask);
    else if (!plain)
        x86_mov(x86, 1, X86_AL, ROTATING_MASK);
    x86_op(x86, X86_OP_OUT_DX_AL);
    if (sets_aside)
        x86_mov(x86, 1, X86_AL, X86_AH);
}

static inline void move_pointer(const Code32Selector *selector, Code32State *state, int32_t to)
{
    const X86Cycles *cycles = selector->cycles;
    const X86Reg pointer = selector->roles.pointer;
    const Code32Constant stride = selector->roles.stride;
    const int32_t distance = to - state->pointer, rest = distance - (int32_t)stride.value;
    state->pointer = to;
    if (distance >= -1 && distance <= 2) {
        for (int32_t i = 0; i < max32(distance, -distance); i++)
            if (spend(selector, state, 1, cycles[X86_INC].plain))
                x86_op_on(emitter(selector), distance < 0 ? X86_OP_DEC : X86_OP_INC, pointer);
    } else if (rest == 0) {
        if (spend(selector, state, 2, cycles[X86_ADD].plain))
            x86_arithmetic(emitter(selector), X86_ADD, pointer, read_constant(selector, stride));
    } else if (!x86_fits_byte(distance) && x86_fits_byte(rest)) {
        if (spend(selector, state, 4, cycles[X86_LEA].load))
            x86_lea(emitter(selector), pointer, (X86Address){pointer, rest},
                    read_constant(selector, stride));
    } else if (spend(selector, state, x86_fits_byte(distance) ? 3 : 5 + (pointer != X86_AX),
                     cycles[X86_ADD].immediate)) {
        x86_arithmetic_imm(emitter(selector), X86_ADD, pointer, distance);
    }
}

/* Brings an address within a short offset. Where rows are close, the next ones are in range too. */
static inline void approach(const Code32Selector *selector, Code32State *state, int32_t address)
{
    const int32_t by_stride = state->pointer + (int32_t)selector->roles.stride.value;
    if (x86_fits_byte(address - state->pointer))
        return;
    const int32_t by_byte = state->pointer + (address > state->pointer ? INT8_MAX : INT8_MIN);
    const int32_t ahead = !selector->roles.close_rows        ? address
                          : x86_fits_byte(address - by_byte) ? by_byte
                                                             : address - INT8_MIN;
    move_pointer(selector, state, x86_fits_byte(address - by_stride) ? by_stride : ahead);
}

/* The register or half of `reg` that holds what is to be stored. */
static inline int source_in(X86Reg reg, uint32_t value, uint32_t known, const Code32Store *store)
{
    const uint32_t bits = x86_bits_of(store->size);
    if (store->size == 1 && reg > X86_BX)
        return NO_REGISTER;
    if ((known & bits) == bits && (value & bits) == store->value)
        return (int)reg;
    if (store->size == 1 && known >> 8 & 1 && (value >> 8 & bits) == store->value)
        return (int)reg + X86_AH;
    return NO_REGISTER;
}

static inline void load_scratch(const Code32Selector *selector, Code32State *state,
                                const Code32Store *store)
{
    const X86Cycles *mov = &selector->cycles[X86_MOV];
    const X86Reg scratch = selector->roles.scratch;
    uint32_t bits = x86_bits_of(store->size), value = store->value;
    const uint32_t wrong = ((state->scratch ^ value) | ~state->known) & bits;
    if (!wrong)
        return;
    const Code32Constant *constant = selector->roles.constants;
    const Code32Constant *const end = constant + selector->roles.constant_count;
    while (constant < end && (constant->value & bits) != value)
        constant++;
    if (constant < end) {
        bits = UINT32_MAX;
        value = constant->value;
        if (spend(selector, state, 2, mov->plain))
            x86_mov(emitter(selector), 4, scratch, read_constant(selector, *constant));
    } else if (wrong <= UINT8_MAX || !(wrong & ~0xFF00U)) {
        const bool high = wrong > UINT8_MAX;
        if (spend(selector, state, 2, mov->immediate))
            x86_mov_imm(emitter(selector), 1, scratch + (high ? X86_AH : 0U), value >> 8 * high);
    } else if (value == 0) {
        bits = UINT32_MAX;
        if (spend(selector, state, 2, selector->cycles[X86_XOR].plain))
            x86_arithmetic(emitter(selector), X86_XOR, scratch, scratch);
    } else if (spend(selector, state, wrong <= UINT16_MAX ? 4 : 5, mov->immediate)) {
        x86_mov_imm(emitter(selector), wrong <= UINT16_MAX ? 2 : 4, scratch, value);
    }
    state->scratch = (state->scratch & ~bits) | value;
    state->known |= bits;
}

static inline void store_by_mov(const Code32Selector *selector, Code32State *state,
                                const Code32Store *store)
{
    const Code32Roles *roles = &selector->roles;
    const X86Address to = {roles->pointer, store->address - state->pointer};
    int from = source_in(roles->scratch, state->scratch, state->known, store);
    for (size_t i = 0; from == NO_REGISTER && i < roles->constant_count; i++) {
        from = source_in(roles->constants[i].reg, roles->constants[i].value, UINT32_MAX, store);
        if (from != NO_REGISTER && selector->body)
            read_constant(selector, roles->constants[i]);
    }
    const int32_t offset_bytes = x86_fits_byte(to.offset) ? to.offset != 0 : 4;
    const int32_t value_bytes = from == NO_REGISTER ? store->size : 0;
    if (!spend(selector, state, 2 + (store->size == 2) + offset_bytes + value_bytes,
               selector->cycles[X86_MOV].store))
        return;
    if (from == NO_REGISTER)
        x86_store_imm(emitter(selector), store->size, to, store->value);
    else
        x86_store(emitter(selector), store->size, to, (unsigned)from);
}

/* Once a chain is long enough, each further store rewrites it as one REP. */
static inline void store_by_string(const Code32Selector *selector, Code32State *state,
                                   const Code32Store *store, Code32Method method)
{
    const bool copies = method == BY_MOVS;
    const X86Cycles *cycles = &selector->cycles[copies ? X86_MOVS : X86_STOS];
    const bool joins = store->size == 4 && state->method == method && state->chain < UINT8_MAX;
    const uint8_t chain = (uint8_t)(joins ? state->chain + 1 : store->size == 4);
    const bool repeats =
        chain >= (copies ? selector->costs.shortest_rep_movs : selector->costs.shortest_rep_stos);
    const int32_t data_bytes = copies ? store->size : 0;
    spend(selector, state, repeats ? data_bytes : 1 + (store->size == 2) + data_bytes,
          repeats ? cycles->extra : cycles->plain);
    state->chain = chain;
    state->pointer += store->size;
    Code32Body *body = selector->body;
    if (!body)
        return;
    if (chain == 1)
        body->chain_at = body->code.size;
    if (repeats) {
        body->code.size = body->chain_at;
        body->used |= 1U << X86_CX;
        x86_mov_imm(emitter(selector), 1, X86_CL, chain);
        x86_op(emitter(selector), X86_OP_REP);
    }
    x86_sized_op(emitter(selector), copies ? X86_OP_MOVS : X86_OP_STOS, store->size);
    if (copies) {
        x86_data(&body->data, store->size, store->value);
        body->used |= 1U << X86_SI;
    }
}

static void make_store(const Code32Selector *selector, Code32State *state, const Code32Store *store,
                       Code32Method method)
{
    if (store->map_mask)
        change_planes(selector, state, store);
    if (method == BY_SCRATCH_MOV || method == BY_STOS)
        load_scratch(selector, state, store);
    if (method >= BY_STOS) {
        move_pointer(selector, state, store->address);
        store_by_string(selector, state, store, method);
    } else {
        if (method != BY_MOV)
            approach(selector, state, store->address);
        store_by_mov(selector, state, store);
    }
    state->method = (uint8_t)method;
}

/* Two methods often come to the same code, and then only the first need be followed. */
static inline bool is_no_better(const Code32State *a, const Code32State *b)
{
    return a->cost >= b->cost && a->pointer == b->pointer && a->scratch == b->scratch &&
           a->known == b->known && !a->chain && !b->chain;
}

INLINE_CALLS static void choose_methods(Code32Selector pricing, const Code32Stores *stores,
                                        uint8_t *methods, Arena *arena)
{
    pricing.body = NULL;
    const Code32Selector *selector = &pricing;
    const Code32Roles *roles = &selector->roles;
    const size_t count = stores->list.count;
    const unsigned allowed = roles->pointer != X86_DI ? BY_STOS : roles->copies ? METHODS : BY_MOVS;
    /* The most that a dearer state could save later: eight bytes, a load and a pointer's move. */
    const int32_t margin = 8 * selector->byte_cost + 2 * selector->costs.instruction +
                           selector->cycles[X86_MOV].immediate +
                           selector->cycles[X86_ADD].immediate;
    uint8_t *came_from = ARENA_NEW(arena, uint8_t, count * METHODS);
    Code32State states[2][METHODS] = {0};
    unsigned best = 0;
    for (size_t i = 0; i < count; i++) {
        const Code32State *before = states[i % 2];
        Code32State *after = states[(i + 1) % 2];
        const int32_t hopeless = before[best].cost + margin;
        for (unsigned method = 0; method < allowed; method++) {
            after[method].cost = INT32_MAX;
            for (unsigned last = 0; last < allowed; last++) {
                if (before[last].cost > hopeless)
                    continue;
                Code32State state = before[last];
                make_store(selector, &state, &stores->list.items[i], (Code32Method)method);
                if (state.cost < after[method].cost) {
                    after[method] = state;
                    came_from[i * METHODS + method] = (uint8_t)last;
                }
            }
            for (unsigned other = 0; other < method; other++)
                if (is_no_better(&after[method], &after[other]))
                    after[method].cost = INT32_MAX;
            best = method == 0 || after[method].cost < after[best].cost ? method : best;
        }
    }
    for (size_t i = count; i-- > 0; best = came_from[i * METHODS + best])
        methods[i] = (uint8_t)best;
}

Code32Body code32_select(const X86CostModel *model, const Code32Stores *stores,
                         const Code32Roles *roles, int32_t byte_cost, Arena *arena)
{
    Code32Selector selector = {model->timing->of, model->mode, model->code32,
                               byte_cost,         *roles,      NULL};
    uint8_t *methods = ARENA_NEW(arena, uint8_t, stores->list.count);
    if (!roles->plain)
        choose_methods(selector, stores, methods, arena);
    Code32Body body = {.code.arena = arena, .data.arena = arena};
    Code32State state = {.pointer = roles->origin};
    selector.body = &body;
    for (size_t i = 0; i < stores->list.count; i++)
        make_store(&selector, &state, &stores->list.items[i], (Code32Method)methods[i]);
    return body;
}

#include "code386/ways.h"

/* From these lengths on, REP is cheaper than the instructions one by one. */
enum { REP_MOVS_FROM = 4, REP_STOS_FROM = 8, NO_REGISTER = -1 };

unsigned ways_allowed(const Roles *roles)
{
    return roles->pointer != X86_DI ? WAY_STOS : roles->copies ? WAYS : WAY_MOVS;
}

/* Counts an instruction, and says whether to emit it too. */
static inline bool spend(State *state, int32_t bytes, int32_t clocks, const Output *out)
{
    state->cost += bytes * state->byte_cost + clocks;
    state->chain = 0;
    return out;
}

static inline uint32_t bits_of(unsigned size)
{
    return UINT32_MAX >> (32 - 8 * size);
}

static inline X86Reg reading(Output *out, Constant constant)
{
    out->used |= 1U << constant.reg;
    return constant.reg;
}

static void change_planes(const Roles *roles, State *state, const Store *store, Output *out)
{
    state->known &= ~bits_of(1);
    state->chain = 0;
    if (!out)
        return;
    for (unsigned turn = 0; roles->turning && turn < store->turns; turn++) {
        x86_rol_half(&out->code, TURNING_MASK);
        i386_add_carry(&out->code, roles->pointer);
    }
    if (roles->turning)
        x86_mov_half(&out->code, X86_AL, TURNING_MASK);
    else
        x86_mov_half_imm(&out->code, X86_AL, store->mask);
    x86_out_byte(&out->code);
}

static inline void move_pointer(const Roles *roles, State *state, int32_t to, Output *out)
{
    const X86Reg pointer = roles->pointer;
    const int32_t distance = to - state->pointer, rest = distance - (int32_t)roles->step.value;
    state->pointer = to;
    if (distance >= -1 && distance <= 2) {
        for (int32_t i = 0; i < max32(distance, -distance); i++)
            if (spend(state, 1, I386_CLOCKS, out))
                (distance < 0 ? x86_dec : x86_inc)(&out->code, pointer);
    } else if (rest == 0) {
        if (spend(state, 2, I386_CLOCKS, out))
            x86_arithmetic(&out->code, X86_ADD, pointer, reading(out, roles->step));
    } else if (!x86_fits_byte(distance) && x86_fits_byte(rest)) {
        if (spend(state, 4, I386_CLOCKS, out))
            i386_lea_indexed(&out->code, pointer, (I386Address){pointer, rest},
                             reading(out, roles->step));
    } else if (spend(state, x86_fits_byte(distance) ? 3 : 5 + (pointer != X86_AX), I386_CLOCKS,
                     out)) {
        i386_add_imm(&out->code, pointer, distance);
    }
}

/* Brings an address within a short offset. Where rows are close, the next ones are in range too. */
static inline void approach(const Roles *roles, State *state, int32_t address, Output *out)
{
    const int32_t stepped = state->pointer + (int32_t)roles->step.value;
    if (x86_fits_byte(address - state->pointer))
        return;
    const int32_t nudged = state->pointer + (address > state->pointer ? INT8_MAX : INT8_MIN);
    const int32_t ahead = !roles->close_rows                ? address
                          : x86_fits_byte(address - nudged) ? nudged
                                                            : address - INT8_MIN;
    move_pointer(roles, state, x86_fits_byte(address - stepped) ? stepped : ahead, out);
}

/* The register or half of `reg` that holds what is to be stored. */
static inline int holder_in(X86Reg reg, uint32_t value, uint32_t known, const Store *store)
{
    const uint32_t bits = bits_of(store->size);
    if (store->size == 1 && reg > X86_BX)
        return NO_REGISTER;
    if ((known & bits) == bits && (value & bits) == store->value)
        return (int)reg;
    if (store->size == 1 && known >> 8 & 1 && (value >> 8 & bits) == store->value)
        return (int)reg + X86_AH;
    return NO_REGISTER;
}

static inline void load_scratch(const Roles *roles, State *state, const Store *store, Output *out)
{
    const X86Reg scratch = roles->scratch;
    uint32_t bits = bits_of(store->size), value = store->value;
    const uint32_t wrong = ((state->scratch ^ value) | ~state->known) & bits;
    if (!wrong)
        return;
    const Constant *constant = roles->constants, *end = constant + roles->constant_count;
    while (constant < end && (constant->value & bits) != value)
        constant++;
    if (constant < end) {
        bits = UINT32_MAX;
        value = constant->value;
        if (spend(state, 2, I386_CLOCKS, out))
            x86_mov(&out->code, scratch, reading(out, *constant));
    } else if (wrong <= bits_of(1) || !(wrong & ~0xFF00U)) {
        const bool high = wrong > bits_of(1);
        if (spend(state, 2, I386_CLOCKS, out))
            i386_mov_imm(&out->code, scratch + (high ? X86_AH : 0U), 1, high ? value >> 8 : value);
    } else if (value == 0) {
        bits = UINT32_MAX;
        if (spend(state, 2, I386_CLOCKS, out))
            x86_arithmetic(&out->code, X86_XOR, scratch, scratch);
    } else if (spend(state, wrong <= bits_of(2) ? 4 : 5, I386_CLOCKS, out)) {
        i386_mov_imm(&out->code, scratch, wrong <= bits_of(2) ? 2 : 4, value);
    }
    state->scratch = (state->scratch & ~bits) | value;
    state->known |= bits;
}

static inline void store_by_mov(const Roles *roles, State *state, const Store *store, Output *out)
{
    const I386Address to = {roles->pointer, store->address - state->pointer};
    int from = holder_in(roles->scratch, state->scratch, state->known, store);
    for (size_t i = 0; from == NO_REGISTER && i < roles->constant_count; i++) {
        from = holder_in(roles->constants[i].reg, roles->constants[i].value, UINT32_MAX, store);
        if (from != NO_REGISTER && out)
            reading(out, roles->constants[i]);
    }
    const int32_t offset_bytes = x86_fits_byte(to.offset) ? to.offset != 0 : 4;
    const int32_t value_bytes = from == NO_REGISTER ? store->size : 0;
    if (!spend(state, 2 + (store->size == 2) + offset_bytes + value_bytes, I386_CLOCKS, out))
        return;
    if (from == NO_REGISTER)
        i386_store_imm(&out->code, to, store->size, store->value);
    else
        i386_store(&out->code, to, store->size, (unsigned)from);
}

/* Once a chain is long enough, each further store rewrites it as one REP. */
static inline void store_by_string(State *state, const Store *store, Way way, Output *out)
{
    const bool copies = way == WAY_MOVS;
    const bool joins = store->size == 4 && state->way == way && state->chain < UINT8_MAX;
    const uint8_t chain = (uint8_t)(joins ? state->chain + 1 : store->size == 4);
    const bool repeats = chain >= (copies ? REP_MOVS_FROM : REP_STOS_FROM);
    const int32_t data_bytes = copies ? store->size : 0;
    if (repeats)
        spend(state, data_bytes, copies ? I386_CLOCKS_REP_MOVS : I386_CLOCKS_REP_STOS, out);
    else
        spend(state, 1 + (store->size == 2) + data_bytes,
              copies ? I386_CLOCKS_MOVS : I386_CLOCKS_STOS, out);
    state->chain = chain;
    state->pointer += store->size;
    if (!out)
        return;
    if (chain == 1)
        out->chain_at = out->code.size;
    if (repeats) {
        out->code.size = out->chain_at;
        out->used |= 1U << X86_CX;
        x86_mov_half_imm(&out->code, X86_CL, chain);
        x86_rep(&out->code);
    }
    (copies ? i386_movs : i386_stos)(&out->code, store->size);
    if (copies) {
        i386_data(&out->data, store->size, store->value);
        out->used |= 1U << X86_SI;
    }
}

void make_store(const Roles *roles, State *state, const Store *store, Way way, Output *out)
{
    if (store->mask)
        change_planes(roles, state, store, out);
    if (way == WAY_LOADED || way == WAY_STOS)
        load_scratch(roles, state, store, out);
    if (way >= WAY_STOS) {
        move_pointer(roles, state, store->address, out);
        store_by_string(state, store, way, out);
    } else {
        if (way != WAY_NEAR)
            approach(roles, state, store->address, out);
        store_by_mov(roles, state, store, out);
    }
    state->way = (uint8_t)way;
}

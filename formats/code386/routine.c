/*
 * Registers get their roles by counting. The instructions then come from one pass over the stores
 * that keeps, for each way of making the latest, the cheapest code that ends in that way.
 */
#include "code386/routine.h"

#include "base/table.h"
#include "code386/ways.h"

/* Up to this many stores, saving and loading registers may not pay, so fewer are tried too. */
enum { SMALL_SCRIPT = 48 };

/* What a register must save, in bytes, to be given a role; and what one use saves. */
enum { LEAST_SAVING = 8, CONSTANT_SAVING = 2, NEAR_STEP_SAVING = 1, FAR_STEP_SAVING = 4 };

/* ---- What is common ---- */

typedef struct Vote {
    uint32_t value;
    int32_t saving;
} Vote;

typedef struct Poll {
    Table table;
    Vote *votes;
} Poll;

typedef struct Favourites {
    uint32_t step; /* or 0 */
    uint32_t dwords[MOST_CONSTANTS];
    size_t dword_count;
} Favourites;

static void vote(Poll *poll, uint32_t value, int32_t saving)
{
    const size_t fresh = poll->table.count;
    poll->votes[fresh].value = value;
    const Bytes key = {(const uint8_t *)&poll->votes[fresh].value, sizeof value};
    poll->votes[table_put_hashed(&poll->table, key, value * 0x9E3779B1U >> 12, fresh)].saving +=
        saving;
}

/* Takes the first of the best out of the poll. False if none is worth a register. */
static bool elect(const Poll *poll, uint32_t *value)
{
    Vote *best = poll->votes;
    for (size_t i = 1; i < poll->table.count; i++)
        if (poll->votes[i].saving > best->saving)
            best = &poll->votes[i];
    if (best->saving < LEAST_SAVING)
        return false;
    best->saving = 0;
    *value = best->value;
    return true;
}

static Favourites favourites_of(const Script *script, Arena *arena)
{
    const size_t count = script->stores.count;
    Poll gaps = {{.arena = arena}, ARENA_NEW(arena, Vote, count + 1)};
    Poll dwords = {{.arena = arena}, ARENA_NEW(arena, Vote, count + 1)};
    int32_t end = 0, far_gaps = 0;
    for (size_t i = 0; i < count; i++) {
        const Store *store = &script->stores.items[i];
        const int32_t gap = store->address - end;
        /* A repeat of the store before finds its value in EAX. */
        if (store->size == 4 && (i == 0 || store[-1].value != store->value))
            vote(&dwords, store->value, CONSTANT_SAVING);
        if (gap > 2)
            vote(&gaps, (uint32_t)gap, x86_fits_byte(gap) ? NEAR_STEP_SAVING : FAR_STEP_SAVING);
        far_gaps += gap > INT8_MAX;
        end = store->address + store->size;
    }
    Favourites favourites = {0};
    elect(&gaps, &favourites.step);
    /* A long step also shortens every move that is nearly as long. */
    if (script->pitch > INT8_MAX && far_gaps > 2 && favourites.step <= INT8_MAX)
        favourites.step = (uint32_t)script->pitch;
    while (favourites.dword_count < MOST_CONSTANTS &&
           elect(&dwords, &favourites.dwords[favourites.dword_count]))
        favourites.dword_count++;
    return favourites;
}

/* ---- Roles ---- */

/* With no register to save. Mode X needs AL for the map mask. */
static Roles bare_roles(const Script *script)
{
    return (Roles){.pointer = script->planar ? X86_CX : X86_AX,
                   .scratch = script->planar ? X86_AX : X86_CX,
                   .turning = script->turning,
                   .close_rows = script->pitch <= INT8_MAX};
}

static Roles string_roles(const Script *script, const Favourites *favourites, bool copies)
{
    Roles roles = bare_roles(script);
    roles.pointer = X86_DI;
    roles.scratch = X86_AX;
    roles.copies = copies;
    /* Those that have halves come first, for the constants. */
    X86Reg spare[MOST_CONSTANTS];
    size_t count = 0;
    if (!script->planar)
        spare[count++] = X86_DX;
    if (!script->turning)
        spare[count++] = X86_BX;
    if (!copies)
        spare[count++] = X86_SI;
    spare[count++] = X86_BP;
    if (favourites->step)
        roles.step = (Constant){spare[favourites->dword_count ? --count : 0], favourites->step};
    for (size_t i = 0; i < count && i < favourites->dword_count; i++)
        roles.constants[roles.constant_count++] = (Constant){spare[i], favourites->dwords[i]};
    return roles;
}

/* ---- Instructions ---- */

static const uint8_t *choose_ways(const Script *script, const Roles *roles, Aim aim, Arena *arena)
{
    const size_t count = script->stores.count;
    const unsigned allowed = ways_allowed(roles);
    uint8_t *came_from = ARENA_NEW(arena, uint8_t, count * WAYS);
    State states[2][WAYS] = {0};
    for (unsigned way = 0; way < allowed; way++)
        states[0][way].byte_cost = (uint8_t)aim;
    unsigned best = 0;
    for (size_t i = 0; i < count; i++) {
        const State *before = states[i % 2];
        State *after = states[(i + 1) % 2];
        /* No state is worth more than a load and a move of the pointer. */
        const int32_t hopeless = before[best].cost + 8 * (int32_t)aim + 2 * I386_CLOCKS;
        for (unsigned way = 0; way < allowed; way++) {
            after[way].cost = INT32_MAX;
            for (unsigned last = 0; last < allowed; last++) {
                State state = before[last];
                if (state.cost > hopeless)
                    continue;
                make_store(roles, &state, &script->stores.items[i], (Way)way, NULL);
                if (state.cost < after[way].cost) {
                    after[way] = state;
                    came_from[i * WAYS + way] = (uint8_t)last;
                }
            }
            best = way == 0 || after[way].cost < after[best].cost ? way : best;
        }
    }
    uint8_t *ways = ARENA_NEW(arena, uint8_t, count);
    for (size_t i = count; i-- > 0; best = came_from[i * WAYS + best])
        ways[i] = (uint8_t)best;
    return ways;
}

static void load_constant(Buffer *out, const Output *body, Constant constant)
{
    if (constant.value == 0 && body->used >> constant.reg & 1)
        x86_arithmetic(out, X86_XOR, constant.reg, constant.reg);
    else if (body->used >> constant.reg & 1)
        i386_mov_imm(out, constant.reg, 4, constant.value);
}

static const X86Reg callers[] = {X86_BX, X86_BP, X86_SI, X86_DI};

static void enter(Buffer *out, const Script *script, const Roles *roles, const Output *body,
                  size_t data_at)
{
    for (size_t i = 0; i < COUNT_OF(callers); i++)
        if (body->used >> callers[i] & 1)
            i386_push(out, callers[i]);
    if (body->data.size)
        i386_lea(out, X86_SI, (I386Address){X86_CX, (int32_t)data_at});
    if (roles->pointer != X86_AX)
        x86_xchg_ax(out, roles->pointer);
    if (script->turning)
        x86_mov_half(out, TURNING_MASK, X86_DL);
    if (script->planar)
        i386_mov_imm(out, X86_DX, 2, I386_MAP_MASK_PORT);
    load_constant(out, body, (Constant){X86_CX, 0});
    if (roles->step.value)
        load_constant(out, body, roles->step);
    for (size_t i = 0; i < roles->constant_count; i++)
        load_constant(out, body, roles->constants[i]);
}

static Bytes assemble(const Script *script, const Roles *roles, const Output *stores, Arena *arena)
{
    Output body = *stores;
    body.used |=
        (roles->pointer == X86_DI ? 1U << X86_DI : 0) | (roles->turning ? 1U << X86_BX : 0);
    for (size_t i = COUNT_OF(callers); i-- > 0;)
        if (body.used >> callers[i] & 1)
            i386_pop(&body.code, callers[i]);
    i386_ret(&body.code);

    /* The data's offset depends on the length of the instruction that holds it. */
    Buffer out = {.arena = arena};
    size_t data_at = 0;
    do {
        data_at = out.size + body.code.size;
        out.size = 0;
        enter(&out, script, roles, &body, data_at);
    } while (data_at != out.size + body.code.size);
    buffer_add(&out, body.code.data, body.code.size);
    if (body.data.size)
        buffer_add(&out, body.data.data, body.data.size);
    return buffer_bytes(&out);
}

static Bytes routine_with(const Script *script, Roles roles, Aim aim, Arena *arena)
{
    const uint8_t *ways = choose_ways(script, &roles, aim, arena);
    Output body = {.code.arena = arena, .data.arena = arena};
    State state = {0};
    for (size_t i = 0; i < script->stores.count; i++)
        make_store(&roles, &state, &script->stores.items[i], (Way)ways[i], &body);
    return assemble(script, &roles, &body, arena);
}

Bytes plain_routine(const Script *script, Arena *scratch)
{
    const Roles roles = bare_roles(script);
    Output body = {.code.arena = scratch};
    State state = {0};
    for (size_t i = 0; i < script->stores.count; i++)
        make_store(&roles, &state, &script->stores.items[i], WAY_NEAR, &body);
    return assemble(script, &roles, &body, scratch);
}

Bytes tuned_routine(const Script *script, Aim aim, Arena *scratch)
{
    const Favourites favourites = favourites_of(script, scratch);
    Bytes best = routine_with(script, string_roles(script, &favourites, true), aim, scratch);
    if (script->stores.count > SMALL_SCRIPT)
        return best;
    Roles bare = bare_roles(script);
    if (!script->planar && favourites.step)
        bare.step = (Constant){X86_DX, (uint32_t)script->pitch};
    best =
        shorter(routine_with(script, string_roles(script, &favourites, false), aim, scratch), best);
    return shorter(routine_with(script, bare, aim, scratch), best);
}

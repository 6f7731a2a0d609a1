/* Gives registers their roles, and wraps the stores in a routine that sets those up. */
#include "codegen/x86_32/select.h"

#include "base/table.h"
#include "cpu/x86_run.h"

/* Up to this many stores, saving and loading registers may not pay, so fewer are tried too. */
enum { FEW_STORES = 48 };

/* Each 32 KB of code is a band with a call of its own, so this many bytes are worth about a step.
 */
enum { WORTH_A_STEP = 256 };

/* The bytes that one use of a register saves in selected code. */
enum { CONSTANT_SAVING = 2, SHORT_SKIP_SAVING = 1, LONG_SKIP_SAVING = 4 };

/* ---- Counting ---- */

typedef struct Code32Candidate {
    uint32_t value;
    int32_t saving; /* bytes, if it had a register */
} Code32Candidate;

typedef struct Code32Candidates {
    Table table;
    Code32Candidate *items;
} Code32Candidates;

/* The values that most deserve a register. */
typedef struct Code32Commonest {
    uint32_t stride; /* or 0 */
    uint32_t dwords[MOST_CONSTANTS];
    size_t dword_count;
} Code32Commonest;

static void count_use(Code32Candidates *candidates, uint32_t value, int32_t saving)
{
    Code32Candidate *items = candidates->items;
    const size_t fresh = candidates->table.count;
    items[fresh].value = value;
    const Bytes key = {(const uint8_t *)&items[fresh].value, sizeof value};
    items[table_put_hashed(&candidates->table, key, value * 0x9E3779B1U >> 12, fresh)].saving +=
        saving;
}

/* Takes out the first of those that save most. False if none saves enough. */
static bool take_best(const Code32Candidates *candidates, int32_t least, uint32_t *value)
{
    Code32Candidate *best = candidates->items;
    for (size_t i = 1; i < candidates->table.count; i++)
        if (candidates->items[i].saving > best->saving)
            best = &candidates->items[i];
    if (best->saving < least)
        return false;
    best->saving = 0;
    *value = best->value;
    return true;
}

static Code32Commonest find_commonest(const Code32Stores *stores, bool plain, int32_t least_saving,
                                      Arena *arena)
{
    const size_t count = stores->list.count;
    Code32Candidates skips = {{.arena = arena}, ARENA_NEW(arena, Code32Candidate, count + 1)};
    Code32Candidates dwords = {{.arena = arena}, ARENA_NEW(arena, Code32Candidate, count + 1)};
    int32_t end = 0, long_skips = 0;
    for (size_t i = 0; i < count; i++) {
        const Code32Store *store = &stores->list.items[i];
        const int32_t skip = store->address - end;
        /* In selected code, a repeat of the store before finds its value in EAX. */
        if (store->size == 4 && (plain || i == 0 || store[-1].value != store->value))
            count_use(&dwords, store->value, plain ? store->size : CONSTANT_SAVING);
        if (skip > 2)
            count_use(&skips, (uint32_t)skip,
                      x86_fits_byte(skip) ? SHORT_SKIP_SAVING : LONG_SKIP_SAVING);
        long_skips += skip > INT8_MAX;
        end = store->address + store->size;
    }
    Code32Commonest commonest = {0};
    take_best(&skips, least_saving, &commonest.stride);
    /* A long stride also shortens every skip that is nearly as long. */
    if (stores->pitch > INT8_MAX && long_skips > 2 && commonest.stride <= INT8_MAX)
        commonest.stride = (uint32_t)stores->pitch;
    while (commonest.dword_count < MOST_CONSTANTS &&
           take_best(&dwords, least_saving, &commonest.dwords[commonest.dword_count]))
        commonest.dword_count++;
    return commonest;
}

/* ---- Roles ---- */

/* With no register to save. Mode X needs AL for the map mask. */
static Code32Roles bare_roles(const Code32Stores *stores)
{
    return (Code32Roles){.pointer = stores->planar ? X86_CX : X86_AX,
                         .scratch = stores->planar ? X86_AX : X86_CX,
                         .rotating = stores->rotating,
                         .close_rows = stores->pitch <= INT8_MAX};
}

/* A MOV for each store, and the commonest dwords in the registers that need no saving. */
static Code32Roles plain_roles(const X86CostModel *model, const Code32Stores *stores,
                               int32_t least_saving, Arena *arena)
{
    const bool flat = model->mode == X86_FLAT;
    Code32Roles roles = bare_roles(stores);
    roles.plain = true;
    if (!flat)
        roles.pointer = X86_DI;
    else if (stores
                 ->planar) /* its pointer changes registers anyway, so more offsets can be short */
        roles.origin = INT8_MAX;
    const X86Reg spare[] = {X86_CX, flat ? X86_DX : X86_AX};
    const size_t spares = !stores->planar ? COUNT_OF(spare) : flat ? 0 : 1;
    const Code32Commonest commonest = find_commonest(stores, true, least_saving, arena);
    for (size_t i = 0; i < spares && i < commonest.dword_count; i++)
        roles.constants[roles.constant_count++] = (Code32Constant){spare[i], commonest.dwords[i]};
    return roles;
}

static Code32Roles string_roles(const Code32Stores *stores, const Code32Commonest *commonest,
                                bool copies)
{
    Code32Roles roles = bare_roles(stores);
    roles.pointer = X86_DI;
    roles.scratch = X86_AX;
    roles.copies = copies;
    /* Those that have halves come first, for the constants. */
    X86Reg spare[MOST_CONSTANTS];
    size_t count = 0;
    if (!stores->planar)
        spare[count++] = X86_DX;
    if (!stores->rotating)
        spare[count++] = X86_BX;
    if (!copies)
        spare[count++] = X86_SI;
    spare[count++] = X86_BP;
    if (commonest->stride)
        roles.stride =
            (Code32Constant){spare[commonest->dword_count ? --count : 0], commonest->stride};
    for (size_t i = 0; i < count && i < commonest->dword_count; i++)
        roles.constants[roles.constant_count++] = (Code32Constant){spare[i], commonest->dwords[i]};
    return roles;
}

/* ---- The routine ---- */

typedef struct Code32Routine {
    Bytes code;
    size_t steps; /* roughly, to compare routines that make the same stores */
} Code32Routine;

static void load_constant(X86Emitter x86, const Code32Body *body, Code32Constant constant)
{
    if (constant.value == 0 && x86.mode == X86_FLAT && body->used >> constant.reg & 1)
        x86_arithmetic(x86, X86_XOR, constant.reg, constant.reg);
    else if (body->used >> constant.reg & 1)
        x86_mov_imm(x86, 4, constant.reg, constant.value);
}

static const X86Reg callee_saved[] = {X86_BX, X86_BP, X86_SI, X86_DI};

static void add_prologue(X86Emitter x86, const Code32Stores *stores, const Code32Roles *roles,
                         const Code32Body *body, size_t data_at)
{
    for (size_t i = 0; i < COUNT_OF(callee_saved); i++)
        if (body->used >> callee_saved[i] & 1)
            x86_op_on(x86, X86_OP_PUSH, callee_saved[i]);
    if (body->data.size)
        x86_lea(x86, X86_SI, (X86Address){X86_CX, (int32_t)data_at}, X86_NO_REG);
    if (roles->origin)
        x86_lea(x86, roles->pointer, (X86Address){X86_AX, roles->origin}, X86_NO_REG);
    else if (roles->pointer != X86_AX)
        x86_op_on(x86, X86_OP_XCHG_AX, roles->pointer);
    if (stores->rotating)
        x86_mov(x86, 1, roles->plain ? X86_AL : ROTATING_MASK, X86_DL);
    if (stores->planar)
        x86_mov_imm(x86, 2, X86_DX, X86_MAP_MASK_PORT);
    if (!roles->plain)
        load_constant(x86, body, (Code32Constant){X86_CX, 0});
    if (roles->stride.value)
        load_constant(x86, body, roles->stride);
    for (size_t i = 0; i < roles->constant_count; i++)
        load_constant(x86, body, roles->constants[i]);
}

static Code32Routine routine_with(const X86CostModel *model, const Code32Stores *stores,
                                  Code32Roles roles, int32_t byte_cost, Arena *arena)
{
    Code32Body body = code32_select(model, stores, &roles, byte_cost, arena);
    body.used |= (roles.pointer == X86_DI ? 1U << X86_DI : 0) |
                 (roles.rotating && !roles.plain ? 1U << X86_BX : 0);
    const X86Emitter epilogue = {&body.code, X86_FLAT};
    for (size_t i = COUNT_OF(callee_saved); i-- > 0;)
        if (body.used >> callee_saved[i] & 1)
            x86_op_on(epilogue, X86_OP_POP, callee_saved[i]);
    x86_op(epilogue, X86_OP_RET);

    /* The data's offset depends on the length of the instruction that holds it. */
    Buffer out = {.arena = arena};
    size_t data_at = 0;
    do {
        data_at = out.size + body.code.size;
        out.size = 0;
        add_prologue((X86Emitter){&out, X86_FLAT}, stores, &roles, &body, data_at);
    } while (data_at != out.size + body.code.size);
    buffer_add(&out, body.code.data, body.code.size);
    if (body.data.size)
        buffer_add(&out, body.data.data, body.data.size);
    /* A register is loaded, and in all but a plain routine it may be pushed and popped too. */
    for (unsigned used = body.used; used; used &= used - 1)
        body.steps += roles.plain ? 1 : 3;
    return (Code32Routine){buffer_bytes(&out), body.steps};
}

/* The first, unless the other is shorter. */
static Code32Routine shorter(Code32Routine one, Code32Routine other)
{
    return other.code.size < one.code.size ? other : one;
}

static Code32Routine best_routine(const X86CostModel *model, const Code32Stores *stores,
                                  int32_t byte_cost, Arena *arena)
{
    const Code32Commonest commonest =
        find_commonest(stores, false, model->code32.least_saving, arena);
    const Code32Routine copying =
        routine_with(model, stores, string_roles(stores, &commonest, true), byte_cost, arena);
    if (stores->list.count > FEW_STORES)
        return copying;
    const Code32Routine storing =
        routine_with(model, stores, string_roles(stores, &commonest, false), byte_cost, arena);
    Code32Roles bare = bare_roles(stores);
    if (!stores->planar && commonest.stride)
        bare.stride = (Code32Constant){X86_DX, (uint32_t)stores->pitch};
    return shorter(routine_with(model, stores, bare, byte_cost, arena), shorter(storing, copying));
}

static size_t price_in_bytes(Code32Routine routine)
{
    return routine.code.size + routine.steps * WORTH_A_STEP;
}

void code32_compile(const X86CostModel *model, const Code32Stores *tuned,
                    const Code32Stores *greedy, Arena *scratch, Buffer *out)
{
    const int32_t small = model->code32.byte_when_small;
    Code32Roles greedy_roles = bare_roles(greedy);
    greedy_roles.plain = true;
    const Code32Routine rival = routine_with(model, greedy, greedy_roles, 0, scratch);
    const size_t limit = rival.code.size;
    const Code32Stores *stores = tuned->list.count <= greedy->list.count ? tuned : greedy;
    int32_t byte_cost = model->code32.byte_when_fast;
    Code32Routine best = best_routine(model, stores, byte_cost, scratch);
    while (best.code.size >= limit && (byte_cost *= 2) <= small)
        best = shorter(best, best_routine(model, stores, byte_cost, scratch));
    if (best.code.size >= limit)
        best = shorter(best, shorter(best_routine(model, greedy, small, scratch), rival));

    /* A plain routine mostly has fewer steps. To be short enough, it may need more constants. */
    const int32_t least_savings[] = {WORTH_A_STEP, model->code32.least_saving};
    for (size_t i = 0; i < COUNT_OF(least_savings); i++) {
        const Code32Roles roles = plain_roles(model, stores, least_savings[i], scratch);
        const Code32Routine plain = routine_with(model, stores, roles, 0, scratch);
        if (plain.code.size < limit) {
            best = price_in_bytes(plain) < price_in_bytes(best) ? plain : best;
            break;
        }
    }
    buffer_add(out, best.code.data, best.code.size);
}

void code32_compile_real(const X86CostModel *model, const Code32Stores *stores, Arena *scratch,
                         Buffer *out)
{
    const Code32Roles roles = plain_roles(model, stores, WORTH_A_STEP, scratch);
    const Code32Body body = code32_select(model, stores, &roles, 0, scratch);
    const X86Emitter x86 = {out, X86_REAL_386};
    for (size_t i = 0; i < roles.constant_count; i++)
        load_constant(x86, &body, roles.constants[i]);
    if (body.code.size)
        buffer_add(out, body.code.data, body.code.size);
    x86_op(x86, X86_OP_RETF);
}

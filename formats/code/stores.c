#include "code/node.h"

/* AX is put by only if it is worth this much more than what it would replace. */
enum { WORTH_KEEPING = COST_OF_CYCLE };

/* A store seldom adds less than this to a rank. */
enum { LEAST_FOR_BYTE = 12 * COST_OF_CYCLE, LEAST_FOR_WORD = 16 * COST_OF_CYCLE };

Want want_byte(const Pass *pass, size_t cell)
{
    return (Want){pass->cells[cell].value, LOW};
}

Want want_word(const Pass *pass, size_t cell)
{
    return exactly(pass_word(pass, cell));
}

static inline void set_ax(const Mover *mover, Node *node, Op op, Held result)
{
    add_op(mover, node, op);
    node->machine.regs[X86_AX] = result;
}

/* Finds a half register that holds this byte. */
static inline bool find_half(const Node *node, Held byte, uint8_t *half)
{
    for (unsigned reg = X86_AX; reg <= X86_BX; reg++) {
        const Held held = node->machine.regs[reg];
        const bool low = (held & LOW) == byte;
        if (low || (held & HIGH) == byte << 8) {
            *half = (uint8_t)(low ? reg : reg + X86_AH);
            return true;
        }
    }
    return false;
}

static inline void load_half(const Mover *mover, Node *node, X86Half half, Held byte, Held result)
{
    Op op = {.kind = OP_SET_HALF, .reg = (uint8_t)half, .value = (uint16_t)byte};
    if (find_half(node, byte, &op.from))
        op.kind = OP_COPY_HALF;
    set_ax(mover, node, op, result);
}

/* Makes AX suit, by the cheapest instruction that changes nothing else. */
static void load_ax(const Mover *mover, Node *node, Want want)
{
    const Held ax = node->machine.regs[X86_AX], wrong = (ax ^ want.bits) & want.care;
    if (!wrong)
        return;
    const Held extended = ax & UNKNOWN_LOW ? UNKNOWN : (uint16_t)((ax & 0xFF) - (ax & 0x80) * 2);
    if (suits(plus(ax, 1), want)) {
        set_ax(mover, node, (Op){.kind = OP_INC}, plus(ax, 1));
    } else if (suits(plus(ax, -1), want)) {
        set_ax(mover, node, (Op){.kind = OP_DEC}, plus(ax, -1));
    } else if (suits(extended, want)) {
        set_ax(mover, node, (Op){.kind = OP_CBW}, extended);
    } else {
        const uint8_t holder = holder_of(node, want);
        const Held swapped = ax & UNKNOWN ? UNKNOWN : (uint16_t)(ax << 8 | ax >> 8);
        if (holder != X86_AX)
            set_ax(mover, node, (Op){.kind = OP_COPY, .from = holder}, node->machine.regs[holder]);
        else if (!(wrong & HIGH))
            load_half(mover, node, X86_AL, want.bits & LOW, (ax & HIGH) | (want.bits & LOW));
        else if (!(wrong & LOW))
            load_half(mover, node, X86_AH, want.bits >> 8, (ax & LOW) | (want.bits & HIGH));
        else if (suits(swapped, want))
            set_ax(mover, node, (Op){.kind = OP_SWAP}, swapped);
        else
            set_ax(mover, node, (Op){.kind = OP_SET, .value = (uint16_t)want.bits}, want.bits);
    }
}

static inline void offer_string(const Mover *mover, Node *node, Op op, int32_t size)
{
    add_op(mover, node, op);
    node->machine.regs[X86_DI] = plus(node->machine.regs[X86_DI], size);
    offer(mover, node);
}

static inline void exchange(const Mover *mover, const Start *start, Node *node, uint8_t reg)
{
    const Held ax = node->machine.regs[X86_AX];
    set_ax(mover, node, (Op){.kind = OP_EXCHANGE, .reg = reg}, node->machine.regs[reg]);
    set_register(mover, start, node, reg, ax);
}

enum { MOST_LOADS = 3 };

/* The ways to make AX suit: directly, from a register that does, or after putting it by. */
static inline unsigned list_loads(const Mover *mover, const Start *start, Want want, Node *loads)
{
    unsigned count = 1;
    loads[0] = start->node;
    if (suits(start->node.machine.regs[X86_AX], want))
        return count;
    load_ax(mover, &loads[0], want);

    const uint8_t holder = holder_of(&start->node, want), victim = start->cheapest;
    if (holder != X86_AX) {
        loads[count] = start->node;
        exchange(mover, start, &loads[count++], holder);
    }
    if (victim != holder && start->worths[X86_AX] > start->worths[victim] + WORTH_KEEPING) {
        loads[count] = start->node;
        exchange(mover, start, &loads[count], victim);
        load_ax(mover, &loads[count++], want);
    }
    return count;
}

static inline void move_by_string(const Mover *mover, const Beam *from, Want want, Want load,
                                  bool wide)
{
    for (uint32_t i = 0; i < from->count; i++) {
        /* Most would be turned away, and that can be seen before any work is done. */
        if (from->ranks[i] + (wide ? LEAST_FOR_WORD : LEAST_FOR_BYTE) >= mover->to->limit)
            continue;
        Start start;
        Node loads[MOST_LOADS];
        start_from(mover, &from->nodes[i], &start);
        const bool ready = suits(start.node.machine.regs[X86_AX], want);
        const unsigned count = list_loads(mover, &start, ready ? want : load, loads);
        for (unsigned n = 0; n < count; n++)
            offer_string(mover, &loads[n], (Op){.kind = wide ? OP_STOSW : OP_STOSB}, 1 + wide);
        if (mover->copies && !ready)
            offer_string(mover, &start.node,
                         (Op){.kind = wide ? OP_MOVSW : OP_MOVSB, .value = (uint16_t)want.bits},
                         1 + wide);
    }
}

void move_by_word(const Mover *mover, const Beam *from, Want word)
{
    move_by_string(mover, from, word, word, true);
}

void move_by_byte(const Mover *mover, const Beam *from, Want byte, const Want *then)
{
    const bool shares = then->care && suits(then->bits, byte);
    move_by_string(mover, from, byte, shares ? *then : byte, false);
}

void move_by_repeat(const Mover *mover, const Beam *from, Want word, uint16_t count)
{
    const Op repeat = {.kind = OP_REP_STOSW};
    const I8088Work work = i8088_work(&mover->prices->repeat, false, count);
    for (uint32_t i = 0; i < from->count; i++) {
        Start start;
        Node loads[MOST_LOADS];
        start_from(mover, &from->nodes[i], &start);
        for (unsigned n = list_loads(mover, &start, word, loads); n-- > 0;) {
            Node *node = &loads[n];
            Held *regs = node->machine.regs;
            const OpKind kind = (regs[X86_CX] ^ count) & HIGH ? OP_SET : OP_SET_HALF;
            add_op(mover, node, (Op){.kind = (uint8_t)kind, .reg = X86_CX, .value = count});
            spend(node, repeat, work, price_of(mover->prices, repeat)->size_cost);
            node->credit -= worth_of(mover->worth, regs[X86_CX]);
            regs[X86_CX] = 0;
            regs[X86_DI] = plus(regs[X86_DI], 2 * count);
            offer(mover, node);
        }
    }
}

void move_by_offset(const Mover *mover, const Beam *from, uint16_t address, Want want)
{
    const bool wide = want.care & HIGH;
    for (uint32_t i = 0; i < from->count; i++) {
        Start start;
        start_from(mover, &from->nodes[i], &start);
        Node *node = &start.node;
        Op op = {.kind = wide ? OP_STORE_WORD : OP_STORE_BYTE,
                 .value = (uint16_t)want.bits,
                 .offset = (uint16_t)(address - node->machine.regs[X86_DI])};
        if (wide) {
            op.from = holder_of(node, want);
            if (suits(node->machine.regs[op.from], want))
                op.kind = OP_STORE;
        } else if (find_half(node, want.bits, &op.from)) {
            op.kind = OP_STORE_HALF;
        }
        add_op(mover, node, op);
        offer(mover, node);
    }
}

void move_by_mask(const Mover *mover, const Beam *from, uint8_t mask)
{
    /* The VGA has no use for the upper four bits. */
    const Want want = {mask, 0x0F | UNKNOWN_LOW};
    for (uint32_t i = 0; i < from->count; i++) {
        Start start;
        Node loads[MOST_LOADS];
        start_from(mover, &from->nodes[i], &start);
        start.node.machine.carry = false;
        for (unsigned n = list_loads(mover, &start, want, loads); n-- > 0;)
            offer_string(mover, &loads[n], (Op){.kind = OP_OUT}, 0);
    }
}

void move_by_op(const Mover *mover, const Beam *from, Op op)
{
    for (uint32_t i = 0; i < from->count; i++) {
        Start start;
        start_from(mover, &from->nodes[i], &start);
        start.node.machine.carry = false;
        add_op(mover, &start.node, op);
        offer(mover, &start.node);
    }
}

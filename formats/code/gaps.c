#include "code/node.h"

/*
 * DI moves on by subtracting the gap's negative. That always borrows, and nothing else here changes
 * the carry. So SBB goes one short of SUB, and each register serves for two gaps.
 */
static inline void subtract(const Mover *mover, Node *node, Op op)
{
    add_op(mover, node, op);
    /* Only the gap after a change of mask can lead backwards. */
    node->machine.carry = mover->next_address > node->machine.regs[X86_DI];
}

static inline void subtract_register(const Mover *mover, Node *node, uint8_t reg, int32_t excess)
{
    subtract(mover, node, (Op){.kind = excess ? OP_SBB : OP_SUB, .from = reg});
}

static inline void arrive(const Mover *mover, Node *node)
{
    node->machine.regs[X86_DI] = mover->next_address;
    offer(mover, node);
}

static inline void nudge(const Mover *mover, Node *node, uint8_t reg, int32_t change)
{
    add_op(mover, node, (Op){.kind = change > 0 ? OP_INC : OP_DEC, .reg = reg});
}

/* Uses a register that serves for the gap, or is one off. Returns whether it served as it was. */
static inline bool cross_with(const Mover *mover, const Start *start, uint8_t reg, uint16_t gap)
{
    const Held held = start->node.machine.regs[reg];
    const int32_t wanted = (uint16_t) - (int32_t)held - gap;
    const int32_t excess = wanted > 0 && start->node.machine.carry, change = excess - wanted;
    if (change < -1 || change > 1 || held & UNKNOWN)
        return false;
    Node node = start->node;
    subtract_register(mover, &node, reg, excess);
    if (change)
        nudge(mover, &node, X86_DI, change);
    arrive(mover, &node);
    if (change && reg != X86_AX) {
        node = start->node;
        nudge(mover, &node, reg, -change);
        subtract_register(mover, &node, reg, excess);
        set_register(mover, start, &node, reg, plus(held, -change));
        arrive(mover, &node);
    }
    return !change;
}

/* Loads a register for this gap and later ones, where that seems worth what it held. */
static void cross_and_keep(const Mover *mover, const Start *start, uint16_t gap, int32_t excess)
{
    const uint16_t word = (uint16_t) - (gap + excess);
    const int32_t worth = worth_of(mover->worth, word);
    for (unsigned i = 0; i < mover->free_count; i++) {
        const uint8_t reg = mover->free[i];
        const bool half = reg <= X86_BX && !((start->node.machine.regs[reg] ^ word) & HIGH);
        if (half ? worth < start->worths[reg]
                 : reg != start->cheapest || worth <= start->worths[reg])
            continue;
        Node node = start->node;
        add_op(mover, &node, (Op){.kind = half ? OP_SET_HALF : OP_SET, .reg = reg, .value = word});
        subtract_register(mover, &node, reg, excess);
        set_register(mover, start, &node, reg, word);
        arrive(mover, &node);
    }
}

static void cross(const Mover *mover, Start *start, uint16_t gap)
{
    Node *node = &start->node;
    if (gap <= 2) {
        for (unsigned i = 0; i < gap; i++)
            nudge(mover, node, X86_DI, 1);
        arrive(mover, node);
        return;
    }
    bool held = cross_with(mover, start, X86_AX, gap);
    for (unsigned i = 0; i < mover->free_count; i++)
        held |= cross_with(mover, start, mover->free[i], gap);
    if (held)
        return;
    for (int32_t excess = 0; excess <= node->machine.carry; excess++)
        cross_and_keep(mover, start, gap, excess);
    subtract(mover, node, (Op){.kind = OP_SUB_OFFSET, .offset = (uint16_t)-gap});
    arrive(mover, node);
}

void move_across_gap(const Mover *mover, const Beam *from)
{
    for (uint32_t i = 0; i < from->count; i++) {
        Start start;
        start_from(mover, &from->nodes[i], &start);
        cross(mover, &start, (uint16_t)(mover->next_address - start.node.machine.regs[X86_DI]));
    }
}

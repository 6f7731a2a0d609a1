/* What the moves share: adding ops to a node, valuing its registers, and offering it to a beam. */
#ifndef SPRC_CODE_NODE_H
#define SPRC_CODE_NODE_H

#include "code/moves.h"

/* The bits of a Held that tell of each half. */
enum { LOW = 0x00FF | UNKNOWN_LOW, HIGH = 0xFF00 | UNKNOWN_HIGH };

/* A node's rank is its cost, less what its queue and registers are likely to save. */
enum { QUEUE_CREDIT = 10 * COST_OF_CYCLE / 16, AX_SIXTEENTHS = 12 };

static inline bool suits(Held held, Want want)
{
    return ((held ^ want.bits) & want.care) == 0;
}

/* What is not wholly known stays so. */
static inline Held plus(Held held, int32_t change)
{
    return held & UNKNOWN ? UNKNOWN : (uint16_t)(held + (Held)change);
}

static inline void spend(Node *node, Op op, I8088Work work, int32_t size_cost)
{
    node->cost += i8088_spend(&node->machine.queue, work) * COST_OF_CYCLE + size_cost;
    node->step.ops[node->step.count++] = op;
}

static inline void add_op(const Mover *mover, Node *node, Op op)
{
    const Price *price = price_of(mover->prices, op);
    spend(node, op, price->work, price->size_cost);
}

/* Returns a register other than AX that suits, or else AX. */
static inline uint8_t holder_of(const Node *node, Want want)
{
    uint8_t holder = X86_AX;
    for (unsigned i = 0; i < HOLDERS; i++)
        holder = suits(node->machine.regs[holders[i]], want) ? holders[i] : holder;
    return holder;
}

static inline Want exactly(Held held)
{
    return (Want){held, LOW | HIGH};
}

/* A node about to move, with its registers valued as they will be afterwards. */
typedef struct Start {
    Node node;
    int32_t worths[X86_REGS];
    uint8_t cheapest; /* the free register that is worth least; AX if none is free */
} Start;

/* A second copy of a word is worth nothing. */
static inline int32_t worth_if_new(const Mover *mover, const Node *node, Held held)
{
    const int32_t worth = worth_of(mover->worth, held);
    return worth && holder_of(node, exactly(held)) == X86_AX ? worth : 0;
}

static inline void start_from(const Mover *mover, const Node *node, Start *start)
{
    const Held *regs = node->machine.regs;
    int32_t credit = 0, least = INT32_MAX;
    start->node = *node;
    start->cheapest = X86_AX;
    for (unsigned i = 0; i < HOLDERS; i++) {
        const uint8_t reg = holders[i];
        int32_t worth = worth_of(mover->worth, regs[reg]);
        for (unsigned j = 0; j < i; j++)
            worth = regs[holders[j]] == regs[reg] ? 0 : worth;
        start->worths[reg] = worth;
        credit += worth;
    }
    for (unsigned i = 0; i < mover->free_count; i++) {
        const uint8_t reg = mover->free[i];
        start->cheapest = start->worths[reg] < least ? reg : start->cheapest;
        least = min32(least, start->worths[reg]);
    }
    start->node.credit = credit;
    start->worths[X86_AX] = worth_if_new(mover, node, regs[X86_AX]);
}

static inline void set_register(const Mover *mover, const Start *start, Node *node, uint8_t reg,
                                Held held)
{
    node->machine.regs[reg] = UNKNOWN;
    node->credit += worth_if_new(mover, node, held) - start->worths[reg];
    node->machine.regs[reg] = held;
}

/* Roughly the cycles that DI needs to get this far. */
static inline int32_t gap_cycles(uint16_t gap)
{
    return (x86_fits_byte((int16_t)gap) ? min32(gap, 3) : 4) * I8088_BUS_CYCLES;
}

static inline void offer(const Mover *mover, const Node *node)
{
    const Machine *machine = &node->machine;
    const int32_t ahead = mover->next_address & UNKNOWN
                              ? 0
                              : gap_cycles((uint16_t)(mover->next_address - machine->regs[X86_DI]));
    const int32_t rank = node->cost + ahead * COST_OF_CYCLE - machine->queue * QUEUE_CREDIT -
                         node->credit -
                         worth_if_new(mover, node, machine->regs[X86_AX]) * AX_SIXTEENTHS / 16;
    if (rank < mover->to->limit)
        beam_add(mover->to, mover->width, node, rank);
}

#endif

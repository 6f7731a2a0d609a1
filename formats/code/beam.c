#include "code/beam.h"

#include <string.h>

/* A node that is further than this behind the best hardly ever catches up. */
enum { MARGIN = 8 * COST_OF_CYCLE };

void beam_open(Beam *beam)
{
    beam->count = 0;
    beam->best = beam->limit = INT32_MAX;
}

/* Equal credit stands for registers that are alike in all that matters, in whatever order. */
static uint32_t key_of(const Node *node)
{
    const Held *regs = node->machine.regs;
    return (regs[X86_AX] * 65599U + regs[X86_DI]) * 65599U + (uint32_t)node->credit;
}

/* Whether `a` is no dearer than `b`, even after a wait to fill its queue as far. */
static bool beats(const Node *a, const Node *b)
{
    return a->cost + max32(0, b->machine.queue - a->machine.queue) * COST_OF_CYCLE <= b->cost;
}

void beam_add(Beam *beam, uint32_t width, const Node *node, int32_t rank)
{
    const uint32_t key = key_of(node);
    uint32_t place = 0;
    for (; place < beam->count; place++) {
        if (beam->keys[place] != key)
            continue;
        if (beats(&beam->nodes[place], node))
            return;
        if (beats(node, &beam->nodes[place]))
            break;
    }
    if (place == width)
        place = beam->worst;
    else if (place == beam->count)
        beam->count++;
    beam->nodes[place] = *node;
    beam->ranks[place] = rank;
    beam->keys[place] = key;

    beam->best = min32(beam->best, rank);
    beam->limit = beam->best + MARGIN;
    if (beam->count == width) {
        uint32_t worst = 0;
        for (uint32_t i = 1; i < width; i++)
            worst = beam->ranks[i] > beam->ranks[worst] ? i : worst;
        beam->worst = worst;
        beam->limit = min32(beam->limit, beam->ranks[worst]);
    }
}

void beam_close(Beam *beam, Trail *trail, Arena *arena)
{
    for (uint32_t i = 0; i < beam->count;) {
        Node *node = &beam->nodes[i];
        if (beam->ranks[i] > beam->best + MARGIN) {
            *node = beam->nodes[--beam->count];
            beam->ranks[i] = beam->ranks[beam->count];
            continue;
        }
        if (node->step.count > 0) {
            const uint32_t index = (uint32_t)trail->count;
            *LIST_ADD(arena, trail) = node->step;
            node->step.before = index;
            node->step.count = 0;
        }
        i++;
    }
}

void beam_copy(Beam *to, const Beam *from)
{
    to->count = from->count;
    memcpy(to->nodes, from->nodes, from->count * sizeof *from->nodes);
}

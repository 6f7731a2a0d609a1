/*
 * The ways to draw one byte, and their T-states with values in the code or in registers:
 *
 *     all solid        ld (hl),n                               10 or 7
 *     one pixel        set or res b,(hl)                       15
 *     one colour       ld a,(hl) / or n, or and n / ld (hl),a  21 or 18
 *     both colours     the same, with two operations           28 down to 22
 *
 * Of two operations, the first may do as it likes to the bits that the second puts right. So many
 * values can serve it, and a register often holds one.
 */
#include "z80/plan.h"

static Step alu(Z80Alu operation, unsigned value, unsigned free_bits)
{
    return (Step){ACT_ALU, operation, (uint8_t)value, (uint8_t)free_bits, NO_SPARE};
}

static Step plain(Action action, unsigned value)
{
    return (Step){.action = action, .value = (uint8_t)value, .spare = NO_SPARE};
}

static int list_ways(unsigned ones, unsigned zeros, Way *ways)
{
    enum { THROUGH_A = 2 * (Z80_T_FETCH + Z80_T_ACCESS) };
    const unsigned opaque = ones | zeros;
    if (opaque == UINT8_MAX) {
        ways[0] = (Way){{plain(ACT_STORE, ones)}, 1, Z80_T_ACCESS};
    } else if ((opaque & (opaque - 1)) == 0) {
        ways[0] = (Way){{plain(ones ? ACT_SET : ACT_RES, opaque)}, 1, Z80_T_BIT - Z80_T_FETCH};
    } else if (!ones || !zeros) {
        ways[0] = (Way){{ones ? alu(Z80_OR, ones, 0) : alu(Z80_AND, ~zeros, 0)}, 1, THROUGH_A};
    } else {
        const Way and_or = {{alu(Z80_AND, ~opaque, ones), alu(Z80_OR, ones, 0)}, 2, THROUGH_A};
        const Way or_and = {{alu(Z80_OR, ones, zeros), alu(Z80_AND, ~zeros, 0)}, 2, THROUGH_A};
        const Way and_inc = {{alu(Z80_AND, ~opaque, 0), plain(ACT_INC, 0)}, 2, THROUGH_A};
        const Step flip = zeros == 1 ? plain(ACT_DEC, 0) : alu(Z80_XOR, zeros, 0);
        const Way or_flip = {{alu(Z80_OR, opaque, 0), flip}, 2, THROUGH_A};
        ways[0] = and_or;
        ways[1] = or_and;
        ways[2] = or_flip;
        ways[3] = and_inc;
        return ones == 1 ? 4 : 3;
    }
    return 1;
}

/* Takes the step's value from a register, if one serves. Returns the step's T-states. */
static int supply(Step *step, const Visit *visit)
{
    if (step->action != ACT_STORE && step->action != ACT_ALU)
        return Z80_T_FETCH;
    const int spares = step->action == ACT_STORE ? SPARES : SPARE_A;
    for (int spare = 0; spare < spares; spare++) {
        if (((visit->held[spare] ^ step->value) & ~step->free_bits) == 0) {
            step->spare = (uint8_t)spare;
            return Z80_T_FETCH;
        }
    }
    return Z80_T_FETCH + Z80_T_ACCESS;
}

int z80_best_ways(const Visit *visit, Way ways[MOST_WAYS])
{
    const int count = list_ways(visit->ones, visit->zeros, ways);
    int kept = 0;
    for (Way *way = ways; way < ways + count; way++) {
        for (int i = 0; i < way->count; i++)
            way->t_states += supply(&way->steps[i], visit);
        if (way->t_states < ways[0].t_states)
            kept = 0;
        if (!kept || way->t_states == ways[0].t_states)
            ways[kept++] = *way;
    }
    return kept;
}

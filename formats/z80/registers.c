/*
 * A value in a register saves 3 T-states each time that it is used, and costs up to 7 to load. The
 * registers are planned one at a time, each on what the others have left. One pass along the route
 * finds a register's best series of values: for each value, it keeps the best plan that ends in it.
 */
#include "z80/plan.h"

#include <stdlib.h>

/* A plan for one register, known by its last load. What came before is the best up to there. */
typedef struct Tenure {
    int32_t saving;
    int32_t first, last; /* the visits that use the value; `last` is one past */
    uint8_t value;
} Tenure;

typedef struct Planner {
    Tenure ending_in[UINT8_MAX + 1];
    Tenure *best_before; /* each visit */
    int spare;
    int32_t first_load;  /* its T-states */
    int32_t intact_from; /* the register is lost before this visit */
} Planner;

enum { LOAD = Z80_T_FETCH + Z80_T_ACCESS, PAIR_LOAD = LOAD + Z80_T_ACCESS };

static void offer(Planner *planner, int32_t visit, uint8_t value)
{
    Tenure *tenure = &planner->ending_in[value];
    if (tenure->last > visit)
        return;
    const Tenure *before = &planner->best_before[visit];
    const int32_t load = planner->spare == SPARE_A && value == 0 ? Z80_T_FETCH
                         : before->last                          ? LOAD
                                                                 : planner->first_load;
    if (tenure->last <= planner->intact_from || before->saving - load > tenure->saving)
        *tenure = (Tenure){.saving = before->saving - load, .first = visit, .value = value};
    tenure->saving += Z80_T_ACCESS;
    tenure->last = visit + 1;
    if (tenure->saving > planner->best_before[visit + 1].saving)
        planner->best_before[visit + 1] = *tenure;
}

static void offer_step(Planner *planner, int32_t visit, const Step *step)
{
    const bool can_serve =
        step->action == ACT_STORE || (step->action == ACT_ALU && planner->spare != SPARE_A);
    if (!can_serve || step->spare != NO_SPARE)
        return;
    unsigned changed = 0;
    do {
        offer(planner, visit, (uint8_t)(step->value ^ changed));
        changed = (changed - step->free_bits) & step->free_bits; /* the next subset */
    } while (changed);
}

static bool takes_a(const Visit *visit, const Way *way)
{
    return visit->row != visit[-1].row || abs(visit->column - visit[-1].column) > LONGEST_WALK ||
           way->steps[0].action == ACT_ALU;
}

/* Returns the T-states saved. */
static int32_t plan_register(const Route *route, Tenure *best_before, int spare, int32_t first_load)
{
    Planner planner = {.best_before = best_before, .spare = spare, .first_load = first_load};
    for (int32_t i = 0; i < (int32_t)route->count; i++) {
        Way ways[MOST_WAYS];
        const int count = z80_best_ways(&route->items[i], ways);
        if (spare == SPARE_A && i > 0 && takes_a(&route->items[i], ways))
            planner.intact_from = i;
        best_before[i + 1] = best_before[i];
        for (const Way *way = ways; way < ways + count; way++)
            for (int step = 0; step < way->count; step++)
                offer_step(&planner, i, &way->steps[step]);
    }
    const Tenure *best = &best_before[route->count];
    for (const Tenure *tenure = best; tenure->last; tenure = &best_before[tenure->first])
        for (int32_t i = tenure->first; i < tenure->last; i++)
            route->items[i].held[spare] = tenure->value;
    return best->saving;
}

void z80_share_registers(Arena *arena, const Route *route)
{
    Tenure *best_before = ARENA_NEW(arena, Tenure, route->count + 1);
    /* One instruction gives D and E their first values, so each may count on the other. */
    const int32_t saving = plan_register(route, best_before, SPARE_D, PAIR_LOAD - LOAD);
    const int32_t by_e = saving ? plan_register(route, best_before, SPARE_E, PAIR_LOAD - LOAD) : 0;
    if (by_e && saving + by_e > 2 * LOAD - PAIR_LOAD) {
        plan_register(route, best_before, SPARE_C, LOAD);
    } else if (saving) {
        for (size_t i = 0; i < route->count; i++)
            route->items[i].held[SPARE_D] = route->items[i].held[SPARE_E] = NO_VALUE;
        plan_register(route, best_before, SPARE_D, LOAD);
    }
    plan_register(route, best_before, SPARE_A, LOAD);
}

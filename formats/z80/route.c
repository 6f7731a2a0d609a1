#include "z80/plan.h"

#include <stdlib.h>

enum { RIGHTWARDS, LEFTWARDS, DIRECTIONS };

/* A row that is not blank. */
typedef struct Sweep {
    size_t first, count;
    int direction_before[DIRECTIONS]; /* the best for the sweep above, given this one's */
} Sweep;

static void add_row(Arena *arena, Route *route, const Picture *picture, int32_t y, int32_t phase)
{
    const Pixel *row = picture_row(picture, y);
    for (int32_t left = -phase; left < picture->box.w; left += 8) {
        unsigned ones = 0, opaque = 0;
        for (int32_t x = max32(left, 0); x < min32(left + 8, picture->box.w); x++) {
            opaque |= (unsigned)(row[x] != PIXEL_CLEAR) << (left + 7 - x);
            ones |= (row[x] & 1U) << (left + 7 - x);
        }
        if (opaque)
            *LIST_ADD(arena, route) = (Visit){.row = y,
                                              .column = (left + phase) / 8,
                                              .ones = (uint8_t)ones,
                                              .zeros = (uint8_t)(opaque ^ ones),
                                              .held = {NO_VALUE, NO_VALUE, NO_VALUE, NO_VALUE}};
    }
}

static int32_t move_t_states(int32_t columns)
{
    return abs(columns) <= LONGEST_WALK ? abs(columns) * Z80_T_FETCH
                                        : 3 * Z80_T_FETCH + Z80_T_ACCESS;
}

static void reverse(Visit *visits, size_t count)
{
    for (size_t i = 0; i < count / 2; i++) {
        const Visit visit = visits[i];
        visits[i] = visits[count - 1 - i];
        visits[count - 1 - i] = visit;
    }
}

Route z80_route(Arena *arena, const Picture *picture, int32_t phase)
{
    Route route = {0};
    Sweep *sweeps = ARENA_NEW(arena, Sweep, (size_t)picture->box.h), *sweep = sweeps;
    /* For each direction of the latest sweep: where it ends, and the time between sweeps so far. */
    int32_t ends[DIRECTIONS] = {0}, times[DIRECTIONS] = {0};
    for (int32_t y = 0; y < picture->box.h; y++) {
        const size_t first = route.count;
        add_row(arena, &route, picture, y, phase);
        if (route.count == first)
            continue;
        *sweep = (Sweep){.first = first, .count = route.count - first};
        const int32_t starts[] = {route.items[first].column, route.items[route.count - 1].column};
        const int32_t before[] = {times[RIGHTWARDS], times[LEFTWARDS]};
        for (int way = 0; way < DIRECTIONS; way++) {
            const int32_t right =
                before[RIGHTWARDS] + move_t_states(starts[way] - ends[RIGHTWARDS]);
            const int32_t left = before[LEFTWARDS] + move_t_states(starts[way] - ends[LEFTWARDS]);
            sweep->direction_before[way] = left < right ? LEFTWARDS : RIGHTWARDS;
            times[way] = min32(left, right);
        }
        ends[RIGHTWARDS] = starts[LEFTWARDS];
        ends[LEFTWARDS] = starts[RIGHTWARDS];
        sweep++;
    }
    int direction = times[LEFTWARDS] < times[RIGHTWARDS] ? LEFTWARDS : RIGHTWARDS;
    while (sweep != sweeps) {
        sweep--;
        if (direction == LEFTWARDS)
            reverse(route.items + sweep->first, sweep->count);
        direction = sweep->direction_before[direction];
    }
    return route;
}

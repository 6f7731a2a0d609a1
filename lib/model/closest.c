/*
 * The colour cube is cut into cells. The first time that a cell is asked about, it lists the few
 * choices that can be the closest to any colour in it, so the answer is that of a full search.
 */
#include "model/closest.h"

#include <stdlib.h>

enum { CELL_SIDE = 16, CELL_COUNT = 16 * 16 * 16 };

typedef struct Cell {
    const uint8_t *candidates;
    size_t count;
} Cell;

struct Finder {
    Arena *arena;
    const Choices *choices;
    Cell cells[CELL_COUNT];
};

static const int32_t weights[] = {2, 4, 3}; /* blue, green, red: roughly as the eye has them */

int32_t colour_distance(Colour a, Colour b)
{
    int32_t sum = 0;
    for (int channel = 0; channel < 3; channel++, a >>= 8, b >>= 8) {
        const int32_t gap = (int32_t)(a & 0xFF) - (int32_t)(b & 0xFF);
        sum += weights[channel] * gap * gap;
    }
    return sum;
}

int32_t colour_steps(Colour a, Colour b)
{
    int32_t most = 0;
    for (int channel = 0; channel < 3; channel++, a >>= 8, b >>= 8)
        most = max32(most, abs((int32_t)(a & 0xFF) - (int32_t)(b & 0xFF)));
    return most;
}

/* To the nearest or the farthest colour of the cell whose darkest is `corner`. */
static int32_t distance_to_cell(Colour rgb, Colour corner, bool farthest)
{
    int32_t sum = 0;
    for (int channel = 0; channel < 3; channel++, rgb >>= 8, corner >>= 8) {
        const int32_t below = (int32_t)(corner & 0xFF) - (int32_t)(rgb & 0xFF);
        const int32_t above = -below - (CELL_SIDE - 1);
        const int32_t gap =
            farthest ? max32(abs(below), abs(above)) : max32(0, max32(below, above));
        sum += weights[channel] * gap * gap;
    }
    return sum;
}

static Cell survey_cell(const Finder *finder, Colour corner)
{
    const Choices *choices = finder->choices;
    int32_t bound = INT32_MAX;
    for (size_t i = 0; i < choices->count; i++)
        bound = min32(bound, distance_to_cell(choices->colours[i], corner, true));
    uint8_t candidates[PALETTE_SIZE];
    size_t count = 0;
    for (size_t i = 0; i < choices->count; i++)
        if (distance_to_cell(choices->colours[i], corner, false) <= bound)
            candidates[count++] = (uint8_t)i;
    return (Cell){arena_copy(finder->arena, candidates, count), count};
}

Finder *finder_new(Arena *arena, const Choices *choices)
{
    Finder *finder = ARENA_NEW(arena, Finder, 1);
    finder->arena = arena;
    finder->choices = choices;
    return finder;
}

size_t finder_closest(Finder *finder, Colour rgb)
{
    Cell *cell = &finder->cells[colour_high_nibbles(rgb)];
    if (!cell->count)
        *cell = survey_cell(finder, rgb & 0xF0F0F0);
    size_t closest = 0;
    int32_t least = INT32_MAX;
    for (size_t i = 0; i < cell->count; i++) {
        const int32_t away = colour_distance(rgb, finder->choices->colours[cell->candidates[i]]);
        if (away < least) {
            least = away;
            closest = cell->candidates[i];
        }
    }
    return closest;
}

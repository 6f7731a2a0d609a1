/*
 * Gives each area an attribute, and each of its cells a pattern.
 *
 * A cell's pattern depends on the attribute, and so on the cell's neighbours in its area. An area
 * of few colours can often have any of several attributes. Such areas come last, and each takes
 * the attribute for which most of its patterns are there already.
 */
#include "background/background.h"

typedef struct Numbering {
    const Scenery *scenery;
    const uint8_t *registers;
    Pixel backdrop;
    Table *patterns;
    uint32_t (*known)[MOST_ATTRIBUTES]; /* for each cell: its pattern's number + 1, or 0 */
} Numbering;

Table patterns_new(Arena *arena, const Background *background)
{
    static const uint8_t blank[MOST_PATTERN_BYTES];
    Table patterns = {.arena = arena};
    patterns_add(&patterns, (Bytes){blank, background->pattern_bytes});
    return patterns;
}

uint32_t patterns_add(Table *patterns, Bytes pattern)
{
    return (uint32_t)(table_intern(patterns, pattern, hash_bytes(pattern)) / pattern.size);
}

/* Says whether the cell's pattern is among the patterns, once it has been added if that is asked.
 */
static bool find_pattern(const Numbering *numbering, uint32_t cell, uint8_t attribute, bool adds)
{
    if (numbering->known[cell][attribute])
        return true;
    const Background *background = numbering->scenery->background;
    const Pixel *pixels = scenery_cell(numbering->scenery, cell);
    uint8_t pattern[MOST_PATTERN_BYTES] = {0};
    for (int32_t i = 0; i < CELL_PIXELS; i++)
        if (pixels[i] != PIXEL_CLEAR && pixels[i] != numbering->backdrop)
            background->put(numbering->registers, attribute, pattern,
                            (Point){i % CELL_SIDE, i / CELL_SIDE}, pixels[i]);
    const Bytes bytes = {pattern, background->pattern_bytes};
    if (!adds && !table_has(numbering->patterns, bytes))
        return false;
    numbering->known[cell][attribute] = patterns_add(numbering->patterns, bytes) + 1;
    return true;
}

/* Negative if none serves. */
static int32_t cheapest_attribute(const Numbering *numbering, const SceneryArea *area,
                                  AreaNeed need)
{
    const Background *background = numbering->scenery->background;
    int32_t cheapest = -1, fewest = INT32_MAX;
    for (int32_t nth = 0, attribute;
         fewest && (attribute = background->attribute(numbering->registers, need, nth)) >= 0;
         nth++) {
        int32_t added = 0;
        for (size_t i = 0; i < area_cells(background); i++)
            added += !find_pattern(numbering, area->cells[i], (uint8_t)attribute, false);
        if (added < fewest) {
            fewest = added;
            cheapest = attribute;
        }
    }
    return cheapest;
}

NumberedArea *number_areas(Arena *arena, const Scenery *scenery, const uint8_t *registers,
                           Table *patterns)
{
    const Background *background = scenery->background;
    const Numbering numbering = {scenery, registers, registers[background->backdrop_register],
                                 patterns,
                                 arena_alloc(arena, scenery->cells.count, sizeof *numbering.known)};
    const AreaNeed *needs = scenery_needs(arena, scenery, numbering.backdrop);
    NumberedArea *areas = ARENA_NEW(arena, NumberedArea, scenery->areas.count);
    for (int pass = 0; pass < 2; pass++)
        for (size_t a = 0; a < scenery->areas.count; a++) {
            const SceneryArea *area = &scenery->areas.items[a];
            const bool has_choice = background->attribute(registers, needs[a], 1) >= 0;
            if (has_choice != (pass == 1))
                continue;
            const int32_t attribute = cheapest_attribute(&numbering, area, needs[a]);
            if (attribute < 0)
                return NULL;
            areas[a].attribute = (uint8_t)attribute;
            for (size_t i = 0; i < area_cells(background); i++) {
                find_pattern(&numbering, area->cells[i], areas[a].attribute, true);
                areas[a].patterns[i] = numbering.known[area->cells[i]][attribute] - 1;
            }
        }
    return areas;
}

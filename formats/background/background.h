/*
 * A chip's background: a grid of 8x8 cells, each of which shows one of 256 patterns. The cells that
 * choose their colours together are an area, and the choice is its attribute. A pixel that a
 * pattern leaves clear shows the backdrop.
 *
 * A frame in the format "tiles" and a map take the same steps:
 *
 *   scenery.c     cuts it into areas, and keeps the distinct ones
 *   registers.c   finds colour registers that serve them all
 *   patterns.c    gives each area an attribute, and each cell a pattern
 *   planes.c      lays those out as the routines read them
 */
#ifndef SPRC_BACKGROUND_BACKGROUND_H
#define SPRC_BACKGROUND_BACKGROUND_H

#include "base/table.h"
#include "colours.h"
#include "format.h"

enum {
    CELL_SIDE = 8,
    CELL_PIXELS = CELL_SIDE * CELL_SIDE,
    MOST_AREA_CELLS = 4,
    MOST_ATTRIBUTES = 16,
    MOST_PATTERNS = 256,
    MOST_PATTERN_BYTES = 16,
    TILE_REGISTERS = 16
};

/* What an area asks of the colour registers. */
typedef struct AreaNeed {
    ColourSet colours;
    bool in_pairs; /* its pixels are two wide */
} AreaNeed;

typedef struct Background {
    const char *machine;
    Point screen;       /* in cells */
    int32_t area_shift; /* an area has 1 << this many cells to a side */
    size_t pattern_bytes;
    size_t register_count, backdrop_register;
    uint8_t black;       /* for a register that is not used */
    const char *way_out; /* the hint for an area that it can't show */
    /* Sets registers, which start as SPR_UNSET, that serve every need. False if none do. */
    bool (*solve)(Arena *scratch, const AreaNeed *needs, size_t count, uint8_t *registers);
    /* Makes its nth change to their order, which serves the same needs; false after the last. Or
     * null. */
    bool (*reorder)(uint8_t *registers, int32_t nth);
    /* The nth attribute that serves a need; negative after the last. */
    int32_t (*attribute)(const uint8_t *registers, AreaNeed need, int32_t nth);
    /* Set a pixel of a pattern, and read one. The backdrop is PIXEL_CLEAR. */
    void (*put)(const uint8_t *registers, uint8_t attribute, uint8_t *pattern, Point at,
                Pixel colour);
    Pixel (*get)(const uint8_t *registers, uint8_t attribute, const uint8_t *pattern, Point at);
} Background;

static inline int32_t area_side(const Background *background)
{
    return CELL_SIDE << background->area_shift;
}

static inline size_t area_cells(const Background *background)
{
    return (size_t)1 << 2 * background->area_shift;
}

/* ---- scenery.c ---- */

typedef struct SceneryArea {
    uint32_t cells[MOST_AREA_CELLS]; /* row by row */
    Point first;                     /* the top left pixel of the first that is like it */
    uint32_t uses;
} SceneryArea;

typedef struct Scenery {
    const Background *background;
    Rect box;       /* in pixels, of whole areas */
    Point size;     /* in areas */
    uint32_t *grid; /* each area's place in `areas`, row by row */
    Table cells;    /* its store has the distinct cells' pixels */
    LIST(SceneryArea) areas;
} Scenery;

static inline const Pixel *scenery_cell(const Scenery *scenery, uint32_t cell)
{
    return (const Pixel *)(const void *)scenery->cells.store.data + (size_t)cell * CELL_PIXELS;
}

/* The whole areas that hold a box, on the grid through the origin. */
Rect areas_around(const Background *background, Rect box);

Scenery scenery_of_picture(Arena *arena, const Background *background, const Picture *picture);

/* Whether a bank's maps are within the limits that the next call relies on. */
bool maps_fit_background(Work *work, const Background *background, const Map *maps, size_t count);

/*
 * A map's backdrop and its shown layers, as one picture. `tiles` has one for each cell value, and
 * then the backdrop's. False after an error.
 */
bool scenery_of_map(Work *work, Arena *arena, const Background *background, const Map *map,
                    const Picture *tiles, Scenery *scenery);

/* Those pictures, from the model. Only after colour_assign. */
const Picture *tile_pictures(Arena *arena, const Model *model, const Map *map);

/* Of each distinct area, where pixels of the colour `backdrop` count as clear. */
AreaNeed *scenery_needs(Arena *arena, const Scenery *scenery, Pixel backdrop);

/* ---- registers.c ---- */

/* A frame in one flip, or a map. */
typedef struct Subject {
    Scenery scenery;
    const Map *map; /* or null, and then: */
    const Sprite *sprite;
    uint32_t frame;
    unsigned flip;
    uint8_t registers[TILE_REGISTERS];
} Subject;

/* Sets each one's `registers`. Frames come before maps. An error names an area. */
bool choose_registers(Work *work, const Model *model, Subject *subjects, size_t count);

/* ---- patterns.c ---- */

typedef struct NumberedArea {
    uint32_t patterns[MOST_AREA_CELLS];
    uint8_t attribute;
} NumberedArea;

/* Its store has the distinct patterns, of which the first is blank. */
Table patterns_new(Arena *arena, const Background *background);
uint32_t patterns_add(Table *patterns, Bytes pattern);

/* One for each distinct area. Null if the registers don't serve them all. */
NumberedArea *number_areas(Arena *arena, const Scenery *scenery, const uint8_t *registers,
                           Table *patterns);

/* The area that holds a cell, which counts from the scenery's top left. */
static inline const NumberedArea *area_at(const Scenery *scenery, const NumberedArea *areas,
                                          Point cell)
{
    const int32_t shift = scenery->background->area_shift;
    return &areas[scenery->grid[(cell.y >> shift) * scenery->size.x + (cell.x >> shift)]];
}

static inline uint32_t pattern_at(const Scenery *scenery, const NumberedArea *areas, Point cell)
{
    const int32_t side = 1 << scenery->background->area_shift;
    return area_at(scenery, areas, cell)->patterns[cell.y % side * side + cell.x % side];
}

/* ---- planes.c ---- */

/* A byte for each cell, or for each area. */
typedef struct Plane {
    Bytes grid; /* of those bytes, or of metatiles' numbers */
    int32_t pitch;
    Bytes tables; /* for each place in a metatile, row by row, a byte of each; or none */
    int32_t table_bytes;
    int32_t shift; /* a metatile has 1 << this many bytes to a side */
} Plane;

typedef struct MapPlanes {
    Point size; /* in cells */
    Plane patterns, attributes;
    const MapLayer *layer; /* the one whose cells are the grid of both; or null */
} MapPlanes;

/* In the form that takes the fewest bytes. */
MapPlanes lay_out_planes(Arena *arena, const Map *map, const Scenery *scenery,
                         const NumberedArea *areas);

#endif

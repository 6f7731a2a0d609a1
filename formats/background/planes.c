/*
 * Lays out a map's patterns and attributes. Each is a plain grid of bytes, or else both share a
 * grid of metatiles: squares of 1, 2 or 4 cells to a side, of which a byte can number 256.
 *
 * Metatiles need not be the editor's tiles. But where they are, and one layer alone decides what
 * each cell shows, that layer's cells serve as the grid, which then takes no room of its own.
 */
#include "background/background.h"

enum { MOST_SHIFT = 2, MOST_METATILE_CELLS = 1 << 2 * MOST_SHIFT, MOST_METATILES = 256 };

typedef struct Layout {
    Arena *arena;
    const Scenery *scenery;
    const NumberedArea *areas;
    Point size; /* in cells, of whole areas */
} Layout;

typedef struct Metatile {
    uint8_t patterns[MOST_METATILE_CELLS], attributes[MOST_METATILE_CELLS];
} Metatile;

static int32_t groups_of(int32_t count, int32_t shift)
{
    return (count + (1 << shift) - 1) >> shift;
}

static MapPlanes plain_planes(const Layout *layout)
{
    const Scenery *scenery = layout->scenery;
    Buffer patterns = {.arena = layout->arena}, attributes = {.arena = layout->arena};
    EACH_PIXEL (((Rect){0, 0, layout->size.x, layout->size.y}), x, y)
        buffer_u8(&patterns, pattern_at(scenery, layout->areas, (Point){x, y}));
    for (int32_t i = 0; i < scenery->size.x * scenery->size.y; i++)
        buffer_u8(&attributes, layout->areas[scenery->grid[i]].attribute);
    return (MapPlanes){.patterns = {buffer_bytes(&patterns), .pitch = layout->size.x},
                       .attributes = {buffer_bytes(&attributes), .pitch = scenery->size.x}};
}

static Metatile metatile_at(const Layout *layout, int32_t shift, Point corner)
{
    const int32_t side = 1 << shift, area_shift = layout->scenery->background->area_shift;
    const Rect within = {0, 0, min32(side, layout->size.x - corner.x),
                         min32(side, layout->size.y - corner.y)};
    Metatile metatile = {0};
    EACH_PIXEL (within, x, y) {
        const Point cell = {corner.x + x, corner.y + y};
        metatile.patterns[y * side + x] = (uint8_t)pattern_at(layout->scenery, layout->areas, cell);
        metatile.attributes[(y >> area_shift) * (side >> area_shift) + (x >> area_shift)] =
            area_at(layout->scenery, layout->areas, cell)->attribute;
    }
    return metatile;
}

static Plane plane_of(Arena *arena, Plane plane, const Metatile *metatiles, bool of_attributes)
{
    Buffer tables = {.arena = arena};
    for (int32_t place = 0; place < 1 << 2 * plane.shift; place++)
        for (const Metatile *each = metatiles; each < metatiles + plane.table_bytes; each++)
            buffer_u8(&tables, (of_attributes ? each->attributes : each->patterns)[place]);
    plane.tables = buffer_bytes(&tables);
    return plane;
}

/* Numbered as a layer's cells are, if one is given. They have no grid if that can't be done. */
static MapPlanes metatile_planes(const Layout *layout, int32_t shift, const MapLayer *layer)
{
    const Point size = {groups_of(layout->size.x, shift), groups_of(layout->size.y, shift)};
    Metatile metatiles[MOST_METATILES] = {0};
    uint8_t is_met[MOST_METATILES / 8] = {0};
    Table numbers = {.arena = layout->arena};
    Buffer grid = {.arena = layout->arena};
    int32_t count = 0;
    EACH_PIXEL (((Rect){0, 0, size.x, size.y}), x, y) {
        const Metatile metatile = metatile_at(layout, shift, (Point){x << shift, y << shift});
        const Bytes key = {(const uint8_t *)&metatile, sizeof metatile};
        const size_t number = layer ? layer->cells[grid.size]
                                    : table_intern(&numbers, key, hash_bytes(key)) / key.size;
        if (number >= MOST_METATILES)
            return (MapPlanes){0};
        if (bit_claim(is_met, number))
            metatiles[number] = metatile;
        else if (memcmp(&metatiles[number], &metatile, sizeof metatile) != 0)
            return (MapPlanes){0};
        count = max32(count, (int32_t)number + 1);
        buffer_u8(&grid, (unsigned)number);
    }
    Plane plane = {buffer_bytes(&grid), size.x, .table_bytes = count, .shift = shift};
    MapPlanes planes = {.patterns = plane_of(layout->arena, plane, metatiles, false),
                        .layer = layer};
    plane.shift -= layout->scenery->background->area_shift;
    planes.attributes = plane_of(layout->arena, plane, metatiles, true);
    return planes;
}

static size_t bytes_of(const MapPlanes *planes)
{
    const Plane *patterns = &planes->patterns, *attributes = &planes->attributes;
    if (!patterns->grid.size)
        return SIZE_MAX;
    return patterns->grid.size + (patterns->tables.size
                                      ? patterns->tables.size + attributes->tables.size
                                      : attributes->grid.size);
}

MapPlanes lay_out_planes(Arena *arena, const Map *map, const Scenery *scenery,
                         const NumberedArea *areas)
{
    const Layout layout = {
        arena, scenery, areas, {scenery->box.w / CELL_SIDE, scenery->box.h / CELL_SIDE}};
    MapPlanes best = plain_planes(&layout);
    for (int32_t shift = scenery->background->area_shift; shift <= MOST_SHIFT && !best.layer;
         shift++) {
        const bool is_maps_own = map->tile.x == CELL_SIDE << shift && map->tile.y == map->tile.x;
        MapPlanes planes = {0};
        for (size_t i = 0; is_maps_own && !planes.layer && i < map->layers.count; i++)
            if (!map->layers.items[i].hidden)
                planes = metatile_planes(&layout, shift, &map->layers.items[i]);
        if (!planes.layer)
            planes = metatile_planes(&layout, shift, NULL);
        if (planes.layer || bytes_of(&planes) < bytes_of(&best))
            best = planes;
    }
    best.size = (Point){(map->size.x * map->tile.x + CELL_SIDE - 1) / CELL_SIDE,
                        (map->size.y * map->tile.y + CELL_SIDE - 1) / CELL_SIDE};
    return best;
}

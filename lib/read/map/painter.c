#include "read/map/painter.h"

#include "base/limits.h"

static const char OVERLAP_HINT[] = "use fewer tiles that overlap";

static uint32_t stack_on(Painter *painter, uint32_t below, uint32_t patch)
{
    const uint32_t key[] = {below, patch};
    const uint32_t number = key_number(&painter->stack_numbers, key, COUNT_OF(key));
    if (number < painter->stacks.count)
        return number;
    const uint32_t height = number ? painter->stacks.items[below].height + 1 : 0;
    *LIST_ADD(painter->arena, &painter->stacks) = (PatchStack){below, patch, .height = height};
    if (height > MAX_CELL_PATCHES)
        store_refuse(painter->store, MAX_CELL_PATCHES, "tiles that show in one cell of a layer",
                     OVERLAP_HINT);
    if (number > MAX_MAP_PATCHES)
        store_refuse(painter->store, MAX_MAP_PATCHES, "different overlaps of tiles", OVERLAP_HINT);
    return number;
}

/* Finds the tile that has this picture and number, or else adds it. */
static uint16_t add_tile(Painter *painter, StoredTile stored, uint32_t number)
{
    const uint32_t key[] = {number, stored.frame.is_set ? stored.frame.sprite + 1 : 0,
                            stored.frame.frame, (uint32_t)stored.animation};
    if (painter->store->failed)
        return 0;
    const uint32_t value = key_number(&painter->tile_numbers, key, COUNT_OF(key));
    if (value == MAX_MAP_TILES)
        return store_refuse(painter->store, MAX_MAP_TILES - 1, "different tiles",
                            "use larger cells or fewer tiles, or split it into several maps");
    if (value == painter->map->tiles.count)
        *LIST_ADD(painter->store->reader->work->arena, &painter->map->tiles) = (Tile){
            .number = number, .type = "", .frame = stored.frame, .animation = stored.animation};
    return (uint16_t)value;
}

Painter painter_for(TileStore *store, Arena *arena, Map *map)
{
    Painter painter = {store, arena, .map = map};
    painter.patch_numbers.arena = painter.stack_numbers.arena = painter.tile_numbers.arena = arena;
    stack_on(&painter, 0, UINT32_MAX);
    add_tile(&painter, (StoredTile){.animation = NO_ANIMATION}, 0);
    return painter;
}

bool map_sides_are_allowed(TileStore *store, const Map *map)
{
    return max32(map->size.x, map->size.y) <= MAX_MAP_SIDE ||
           store_refuse(store, MAX_MAP_SIDE, "cells a side", "split it into several maps");
}

bool count_cells(TileStore *store, uint64_t cells)
{
    if (cells > MAX_BANK_CELLS - store->cells)
        return store_refuse(store, MAX_BANK_CELLS, "cells in all layers of a bank",
                            "make it smaller, or split the maps into several banks");
    store->cells += cells;
    return true;
}

/* ---- Stacks ---- */

static uint32_t add_patch(Painter *painter, uint32_t stack, Patch patch)
{
    const uint64_t look = (uintptr_t)patch.look;
    const uint32_t key[] = {(uint32_t)look, (uint32_t)(look >> 32), (uint32_t)patch.at.x,
                            (uint32_t)patch.at.y};
    const uint32_t number = key_number(&painter->patch_numbers, key, COUNT_OF(key));
    if (number == painter->patches.count)
        *LIST_ADD(painter->arena, &painter->patches) =
            (KnownPatch){patch, store_patch_cover(painter->store, patch)};
    if (number > MAX_MAP_PATCHES)
        store_refuse(painter->store, MAX_MAP_PATCHES, "different parts of tiles and images",
                     "use larger cells, or smaller images");
    const Cover cover = painter->patches.items[number].cover;
    return cover == COVERS_NONE ? stack
                                : stack_on(painter, cover == COVERS_ALL ? 0 : stack, number);
}

uint32_t painter_single(Painter *painter, Patch patch)
{
    return add_patch(painter, 0, patch);
}

void painter_clear(Painter *painter)
{
    if (painter->grid)
        memset(painter->grid, 0, map_area(painter->map) * sizeof *painter->grid);
    else
        painter->grid = ARENA_NEW(painter->arena, uint32_t, map_area(painter->map));
}

static int32_t divide_down(int32_t number, int32_t by)
{
    return number / by - (number % by < 0);
}

Rect cells_under(Rect pixels, Point cell)
{
    const int32_t x = divide_down(pixels.x, cell.x), y = divide_down(pixels.y, cell.y);
    return (Rect){x, y, divide_down(pixels.x + pixels.w - 1, cell.x) + 1 - x,
                  divide_down(pixels.y + pixels.h - 1, cell.y) + 1 - y};
}

void painter_stamp(Painter *painter, const Look *look, Point at)
{
    const Map *map = painter->map;
    TileStore *store = painter->store;
    const Rect cells =
        rect_intersection(cells_under((Rect){at.x, at.y, look->size.x, look->size.y}, map->tile),
                          (Rect){0, 0, map->size.x, map->size.y});
    if ((store->cells_painted += rect_area(cells)) > MAX_BANK_CELLS)
        store_refuse(store, MAX_BANK_CELLS, "cells that a bank's large or moved tiles reach into",
                     OVERLAP_HINT);
    EACH_PIXEL (cells, x, y) {
        if (store->failed)
            return;
        uint32_t *stack = &painter->grid[(size_t)y * (size_t)map->size.x + (size_t)x];
        *stack = add_patch(painter, *stack,
                           (Patch){look, {at.x - x * map->tile.x, at.y - y * map->tile.y}});
    }
}

/* ---- Tiles ---- */

static StoredTile store_stack(Painter *painter, uint32_t number)
{
    PatchStack *stack = &painter->stacks.items[number];
    if (painter->store->failed)
        return (StoredTile){.animation = NO_ANIMATION};
    if (!stack->is_stored) {
        Patch patches[MAX_CELL_PATCHES];
        for (const PatchStack *part = stack; part->height;
             part = &painter->stacks.items[part->below])
            patches[part->height - 1] = painter->patches.items[part->patch].patch;
        const Collage collage = {painter->map->tile, patches, stack->height, painter->is_hidden};
        stack->stored = store_collage(painter->store, &collage);
        stack->is_stored = true;
    }
    return stack->stored;
}

uint16_t painter_tile(Painter *painter, uint32_t stack, uint32_t number)
{
    PatchStack *known = &painter->stacks.items[stack];
    if (!stack && !number)
        return 0;
    if (!known->is_stored || known->last_number != number) {
        known->last_value = add_tile(painter, store_stack(painter, stack), number);
        known->last_number = number;
    }
    return known->last_value;
}

/* Where the first of the copies starts that fill a line from 0 on. */
static int32_t first_copy(int32_t at, int32_t length)
{
    return at + divide_down(-at, length) * length;
}

void painter_picture(Painter *painter, const Look *look, Point at, Repeats repeats, uint16_t *cells)
{
    const Map *map = painter->map;
    const Point first = {repeats.across ? first_copy(at.x, look->size.x) : at.x,
                         repeats.down ? first_copy(at.y, look->size.y) : at.y};
    const Point end = {repeats.across ? map->size.x * map->tile.x : at.x + 1,
                       repeats.down ? map->size.y * map->tile.y : at.y + 1};
    painter_clear(painter);
    for (int32_t y = first.y; y < end.y; y += look->size.y)
        for (int32_t x = first.x; x < end.x && !painter->store->failed; x += look->size.x)
            painter_stamp(painter, look, (Point){x, y});
    for (size_t i = 0; i < map_area(map); i++)
        cells[i] = painter_tile(painter, painter->grid[i], 0);
}

/* ---- What shows through ---- */

static StoredTile stored_of(const Tile *tile)
{
    return (StoredTile){tile->frame, tile->animation};
}

bool painter_leaves_gaps(Painter *painter)
{
    const Map *map = painter->map;
    bool *is_solid = ARENA_NEW(painter->arena, bool, map->tiles.count);
    for (size_t t = 0; t < map->tiles.count; t++) {
        const StoredTile tile = stored_of(&map->tiles.items[t]);
        is_solid[t] = tile.frame.is_set && store_tiles_cover(painter->store, &tile, 1);
    }
    Table tried = {.arena = painter->arena};
    for (size_t at = 0; at < map_area(map); at++) {
        uint16_t values[MAX_MAP_LAYERS];
        StoredTile tiles[MAX_MAP_LAYERS];
        size_t count = 0;
        bool covered = false;
        for (size_t i = 0; i < map->layers.count && !covered; i++) {
            const uint16_t value = map->layers.items[i].cells[at];
            if (map->layers.items[i].hidden || !map->tiles.items[value].frame.is_set)
                continue;
            covered = is_solid[value];
            values[count] = value;
            tiles[count++] = stored_of(&map->tiles.items[value]);
        }
        const Bytes key = {(const uint8_t *)values, count * sizeof *values};
        if (covered || (count && table_has(&tried, key)))
            continue;
        if (!count || !store_tiles_cover(painter->store, tiles, count))
            return true;
        table_intern(&tried, key, hash_bytes(key));
    }
    return false;
}

/* ---- Numbering ---- */

enum { BYTE_VALUES = UINT8_MAX + 1 };

/* The tiles of a layer. Past BYTE_VALUES, the count stops. */
typedef struct LayerTiles {
    uint16_t values[BYTE_VALUES];
    size_t count;
} LayerTiles;

static LayerTiles tiles_of(Painter *painter, const MapLayer *layer)
{
    LayerTiles tiles = {0};
    bool *met = ARENA_NEW(painter->arena, bool, painter->map->tiles.count);
    met[0] = true;
    for (size_t at = 0; at < map_area(painter->map) && tiles.count < BYTE_VALUES; at++) {
        if (!met[layer->cells[at]])
            tiles.values[tiles.count++] = layer->cells[at];
        met[layer->cells[at]] = true;
    }
    return tiles;
}

/* Chooses the tiles that get the low values: again and again, those of the layer that adds fewest.
 */
static bool *choose_low_tiles(Painter *painter)
{
    const Map *map = painter->map;
    bool *is_low = ARENA_NEW(painter->arena, bool, map->tiles.count);
    LayerTiles *layers = ARENA_NEW(painter->arena, LayerTiles, map->layers.count);
    for (size_t i = 0; i < map->layers.count; i++)
        layers[i] = tiles_of(painter, &map->layers.items[i]);
    for (size_t room = BYTE_VALUES - 1;;) {
        const LayerTiles *best = NULL;
        size_t fewest = room + 1;
        for (const LayerTiles *layer = layers; layer < layers + map->layers.count; layer++) {
            size_t added = 0;
            for (size_t i = 0; i < layer->count; i++)
                added += !is_low[layer->values[i]];
            if (added && added < fewest) {
                best = layer;
                fewest = added;
            }
        }
        if (!best)
            return is_low;
        for (size_t i = 0; i < best->count; i++)
            is_low[best->values[i]] = true;
        room -= fewest;
    }
}

static int compare_ranks(const void *left, const void *right)
{
    const uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

void painter_finish(Painter *painter)
{
    Map *map = painter->map;
    const size_t count = map->tiles.count;
    const bool *is_low = count > BYTE_VALUES ? choose_low_tiles(painter) : NULL;
    /* The low ones come first, each group is in the editor's order, and the old value is last. */
    uint64_t *ranks = ARENA_NEW(painter->arena, uint64_t, count);
    for (size_t t = 1; t < count; t++)
        ranks[t] =
            (uint64_t)(is_low && !is_low[t]) << 48 | (uint64_t)map->tiles.items[t].number << 16 | t;
    qsort(ranks, count, sizeof *ranks, compare_ranks);
    const Tile *tiles = arena_copy(painter->arena, map->tiles.items, count * sizeof *tiles);
    uint16_t *values = ARENA_NEW(painter->arena, uint16_t, count);
    for (size_t t = 0; t < count; t++) {
        map->tiles.items[t] = tiles[(uint16_t)ranks[t]];
        values[(uint16_t)ranks[t]] = (uint16_t)t;
    }
    LIST_EACH (MapLayer, layer, map->layers)
        for (size_t at = 0, area = map_area(map); at < area; at++)
            layer->cells[at] = values[layer->cells[at]];
}

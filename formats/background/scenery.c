/* Cuts a frame or a map into a background's areas, and keeps the distinct ones. */
#include "background/background.h"

enum {
    MOST_MAP_PIXELS = 1 << 26, /* a byte names at most 32x32, and the CPU reaches 64 KB */
    MOST_MAP_SIDE = INT16_MAX, /* in pixels, which the routines take as signed words */
    /* Cells that differ only in colour can share a pattern, but never so many as this. */
    MOST_DISTINCT_CELLS = MOST_PATTERNS * MOST_ATTRIBUTES * 4
};

/* What is being cut: a picture, or a map and the pictures of its tiles. */
typedef struct Art {
    const Map *map;
    const Picture *pictures;
} Art;

static int32_t rounded_down(int32_t value, int32_t step)
{
    return value - (value & (step - 1));
}

Rect areas_around(const Background *background, Rect box)
{
    const int32_t side = area_side(background);
    const int32_t x = rounded_down(box.x, side), y = rounded_down(box.y, side);
    return (Rect){x, y, rounded_down(box.x + box.w + side - 1, side) - x,
                  rounded_down(box.y + box.h + side - 1, side) - y};
}

/* `cell` is measured from the picture's origin. */
static void paint(Pixel *pixels, Rect cell, const Picture *picture)
{
    const Rect part = rect_intersection(cell, picture->box);
    EACH_PIXEL (part, x, y) {
        const Pixel pixel = picture_row(picture, y - picture->box.y)[x - picture->box.x];
        if (pixel != PIXEL_CLEAR)
            pixels[(y - cell.y) * CELL_SIDE + x - cell.x] = pixel;
    }
}

/* The map's grid need not be the chip's, so a cell can have parts of several tiles. */
static void paint_map(Pixel *pixels, Rect cell, const Map *map, const Picture *tiles)
{
    const Point tile = map->tile, first = {cell.x / tile.x, cell.y / tile.y};
    const Rect touched = {first.x, first.y, (cell.x + cell.w - 1) / tile.x - first.x + 1,
                          (cell.y + cell.h - 1) / tile.y - first.y + 1};
    const Rect within = rect_intersection(touched, (Rect){0, 0, map->size.x, map->size.y});
    EACH_PIXEL (within, column, row) {
        const Rect in_tile = rect_moved(cell, -column * tile.x, -row * tile.y);
        paint(pixels, in_tile, &tiles[map->tiles.count]);
        LIST_EACH (const MapLayer, layer, map->layers)
            if (!layer->hidden)
                paint(pixels, in_tile, &tiles[layer->cells[map_cell(map, column, row)]]);
    }
}

static uint32_t number_of(Table *table, const void *key, size_t size)
{
    const Bytes bytes = {key, size};
    return (uint32_t)(table_intern(table, bytes, hash_bytes(bytes)) / size);
}

static SceneryArea cut_area(Scenery *scenery, Art art, Point corner)
{
    const int32_t side = 1 << scenery->background->area_shift;
    SceneryArea area = {.first = corner, .uses = 1};
    EACH_PIXEL (((Rect){0, 0, side, side}), x, y) {
        const Rect cell = {corner.x + x * CELL_SIDE, corner.y + y * CELL_SIDE, CELL_SIDE,
                           CELL_SIDE};
        Pixel pixels[CELL_PIXELS];
        for (size_t i = 0; i < CELL_PIXELS; i++)
            pixels[i] = PIXEL_CLEAR;
        if (art.map)
            paint_map(pixels, cell, art.map, art.pictures);
        else
            paint(pixels, cell, art.pictures);
        area.cells[y * side + x] = number_of(&scenery->cells, pixels, sizeof pixels);
    }
    return area;
}

/* It stops early if there are too many distinct cells. */
static Scenery cut(Arena *arena, const Background *background, Art art, Rect box)
{
    const int32_t side = area_side(background);
    Scenery scenery = {background, areas_around(background, box), .cells.arena = arena};
    scenery.size = (Point){scenery.box.w / side, scenery.box.h / side};
    const size_t count = (size_t)scenery.size.x * (size_t)scenery.size.y;
    scenery.grid = ARENA_NEW(arena, uint32_t, count);
    Table areas = {.arena = arena};
    for (int32_t i = 0; i < (int32_t)count && scenery.cells.count <= MOST_DISTINCT_CELLS; i++) {
        const SceneryArea area = cut_area(&scenery, art,
                                          (Point){scenery.box.x + i % scenery.size.x * side,
                                                  scenery.box.y + i / scenery.size.x * side});
        const uint32_t number = scenery.grid[i] = number_of(&areas, area.cells, sizeof area.cells);
        if (number < scenery.areas.count)
            scenery.areas.items[number].uses++;
        else
            *LIST_ADD(arena, &scenery.areas) = area;
    }
    return scenery;
}

Scenery scenery_of_picture(Arena *arena, const Background *background, const Picture *picture)
{
    return cut(arena, background, (Art){NULL, picture}, picture->box);
}

bool maps_fit_background(Work *work, const Background *background, const Map *maps, size_t count)
{
    int64_t pixels = 0;
    for (size_t i = 0; i < count; i++) {
        const int64_t width = (int64_t)maps[i].size.x * maps[i].tile.x;
        const int64_t height = (int64_t)maps[i].size.y * maps[i].tile.y;
        pixels += width * height;
        if (width <= MOST_MAP_SIDE && height <= MOST_MAP_SIDE && pixels <= MOST_MAP_PIXELS)
            continue;
        work_error(work, maps[i].place,
                   "the map \"%s\" is %lldx%lld pixels, past the limit on %s of %d a side and %d "
                   "in a bank",
                   maps[i].name, (long long)width, (long long)height, background->machine,
                   MOST_MAP_SIDE, MOST_MAP_PIXELS);
        return work_hint(work, "split it into several maps, in several banks");
    }
    return true;
}

bool scenery_of_map(Work *work, Arena *arena, const Background *background, const Map *map,
                    const Picture *tiles, Scenery *scenery)
{
    *scenery = cut(arena, background, (Art){map, tiles},
                   (Rect){0, 0, map->size.x * map->tile.x, map->size.y * map->tile.y});
    if (scenery->cells.count <= MOST_DISTINCT_CELLS)
        return true;
    work_error(work, map->place,
               "the map \"%s\" has over %d distinct 8x8 cells, and the background of %s has only "
               "%d patterns",
               map->name, MOST_DISTINCT_CELLS, background->machine, MOST_PATTERNS);
    return work_hint(work, "repeat more cells");
}

const Picture *tile_pictures(Arena *arena, const Model *model, const Map *map)
{
    Picture *pictures = ARENA_NEW(arena, Picture, map->tiles.count + 1);
    for (size_t i = 0; i <= map->tiles.count; i++) {
        const FrameRef ref = i < map->tiles.count ? map->tiles.items[i].frame : map->backdrop;
        if (ref.is_set)
            pictures[i] =
                frame_picture(arena, &model->sprites.items[ref.sprite].frames.items[ref.frame]);
    }
    return pictures;
}

static AreaNeed cell_need(const Pixel *pixels, Pixel backdrop)
{
    AreaNeed need = {.in_pairs = true};
    for (size_t i = 0; i < CELL_PIXELS; i += 2) {
        const ColourSet left = colour_bit(pixels[i]) & ~colour_bit(backdrop);
        const ColourSet right = colour_bit(pixels[i + 1]) & ~colour_bit(backdrop);
        need.colours |= left | right;
        need.in_pairs &= left == right;
    }
    return need;
}

AreaNeed *scenery_needs(Arena *arena, const Scenery *scenery, Pixel backdrop)
{
    AreaNeed *of_cells = ARENA_NEW(arena, AreaNeed, scenery->cells.count);
    for (uint32_t cell = 0; cell < scenery->cells.count; cell++)
        of_cells[cell] = cell_need(scenery_cell(scenery, cell), backdrop);
    AreaNeed *needs = ARENA_NEW(arena, AreaNeed, scenery->areas.count);
    for (size_t a = 0; a < scenery->areas.count; a++) {
        needs[a].in_pairs = true;
        for (size_t i = 0; i < area_cells(scenery->background); i++) {
            const AreaNeed more = of_cells[scenery->areas.items[a].cells[i]];
            needs[a].colours |= more.colours;
            needs[a].in_pairs &= more.in_pairs;
        }
    }
    return needs;
}

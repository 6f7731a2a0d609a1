/*
 * Reads each pixel of a map from the tables that the machine's routines get, as its chip would
 * show it, and compares that with the model's layers.
 */
#include "bank/backgrounds.h"
#include "check/check.h"

typedef struct MapTrial {
    const Backgrounds *backgrounds;
    const MapPlanes *planes;
    const uint8_t *registers;
    const Map *map;
    const Picture *tiles;
} MapTrial;

static uint8_t plane_byte(const Plane *plane, Point at)
{
    const int32_t side = 1 << plane->shift;
    const uint8_t entry = plane->grid.data[at.y / side * plane->pitch + at.x / side];
    const int32_t place = at.y % side * side + at.x % side;
    return plane->tables.size ? plane->tables.data[place * plane->table_bytes + entry] : entry;
}

static Pixel shown_pixel(const MapTrial *trial, Point at)
{
    const Background *chip = trial->backgrounds->chip;
    const size_t pattern =
        plane_byte(&trial->planes->patterns, (Point){at.x / CELL_SIDE, at.y / CELL_SIDE});
    const uint8_t attribute = plane_byte(&trial->planes->attributes,
                                         (Point){at.x / area_side(chip), at.y / area_side(chip)});
    return chip->get(trial->registers, attribute,
                     trial->backgrounds->patterns.store.data + pattern * chip->pattern_bytes,
                     (Point){at.x % CELL_SIDE, at.y % CELL_SIDE});
}

static Pixel drawn_pixel(const MapTrial *trial, Point at)
{
    const Map *map = trial->map;
    const size_t cell = map_cell(map, at.x / map->tile.x, at.y / map->tile.y);
    const Point in_tile = {at.x % map->tile.x, at.y % map->tile.y};
    Pixel pixel = PIXEL_CLEAR;
    for (size_t i = map->layers.count; pixel == PIXEL_CLEAR && i-- > 0;)
        if (!map->layers.items[i].hidden)
            pixel = picture_at(&trial->tiles[map->layers.items[i].cells[cell]], in_tile);
    return pixel == PIXEL_CLEAR ? picture_at(&trial->tiles[map->tiles.count], in_tile) : pixel;
}

static bool shows_map(Work *work, const MapTrial *trial)
{
    const Map *map = trial->map;
    const Pixel backdrop = trial->registers[trial->backgrounds->chip->backdrop_register];
    EACH_PIXEL (((Rect){0, 0, map->size.x * map->tile.x, map->size.y * map->tile.y}), x, y) {
        const Pixel shown = shown_pixel(trial, (Point){x, y});
        const Pixel drawn = drawn_pixel(trial, (Point){x, y});
        if (shown != drawn && (shown != PIXEL_CLEAR || drawn != backdrop))
            return work_error(work, map->place,
                              "the background shows another colour at pixel (%d,%d) of \"%s\"", x,
                              y, map->name);
    }
    return true;
}

bool check_backgrounds(Work *work, const Check *check)
{
    const Bank *bank = check->bank;
    Backgrounds backgrounds;
    if (!bank->maps.count || !target_background(bank->target))
        return true;
    if (!bank_backgrounds(work, bank, &backgrounds))
        return false;
    for (size_t i = 0; i < bank->maps.count; i++) {
        const Map *map = &check->model->maps.items[i];
        const MapTrial trial = {&backgrounds, &backgrounds.maps[i], bank_map_registers(bank, i),
                                map, tile_pictures(work->scratch, check->model, map)};
        if (!shows_map(work, &trial))
            return work_hint(work, "%s", check->way_out);
        arena_clear(work->scratch);
    }
    return true;
}

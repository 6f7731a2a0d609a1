/* The format "tiles": its encoder, and how the check draws it. */
#include "tiles/tiles.h"

#include "hardware/chip.h"

#include <string.h>

static size_t cell_offset(const Background *background, const uint8_t *payload, Point at)
{
    const int32_t cell = at.y / CELL_SIDE * payload[TILES_COLUMNS] + at.x / CELL_SIDE;
    return TILES_CELLS + (size_t)cell * (size_t)(1 + background->pattern_bytes);
}

static Point within_cell(Point at)
{
    return (Point){at.x % CELL_SIDE, at.y % CELL_SIDE};
}

Bytes encode_tiles(Arena *arena, const Background *background, const uint8_t *registers,
                   const Picture *picture)
{
    const Rect map = map_around(background, picture->box);
    const uint8_t head[] = {(uint8_t)(picture->box.x - map.x), (uint8_t)(picture->box.y - map.y),
                            (uint8_t)(map.w / CELL_SIDE), (uint8_t)(map.h / CELL_SIDE)};
    const size_t size = cell_offset(background, head, (Point){0, map.h});
    uint8_t *payload = ARENA_NEW(arena, uint8_t, size);
    memcpy(payload, head, sizeof head);
    memcpy(payload + TILES_COLOURS, registers, TILE_REGISTERS);
    for (int32_t y = 0; y < map.h; y += CELL_SIDE)
        for (int32_t x = 0; x < map.w; x += CELL_SIDE) {
            const Rect area = map_around(background, (Rect){map.x + x, map.y + y, 1, 1});
            payload[cell_offset(background, payload, (Point){x, y})] =
                (uint8_t)background->attribute(
                    registers, area_need(background, picture, (Point){area.x, area.y}));
        }
    for (int32_t y = 0; y < picture->box.h; y++)
        for (int32_t x = 0; x < picture->box.w; x++) {
            const Point at = {payload[TILES_X] + x, payload[TILES_Y] + y};
            const Pixel colour = picture_row(picture, y)[x];
            if (colour != PIXEL_CLEAR)
                background->put(registers, payload + cell_offset(background, payload, at),
                                within_cell(at), colour);
        }
    return (Bytes){payload, size};
}

bool tiles_valid(const Background *background, Bytes payload, unsigned width, unsigned height)
{
    const uint8_t *head = payload.data;
    return payload.size >= TILES_CELLS &&
           head[TILES_X] + width <= head[TILES_COLUMNS] * (unsigned)CELL_SIDE &&
           head[TILES_Y] + height <= head[TILES_ROWS] * (unsigned)CELL_SIDE &&
           payload.size == cell_offset(background, head, (Point){0, head[TILES_ROWS] * CELL_SIDE});
}

void draw_tiles(const Background *background, const SprJob *job)
{
    const uint8_t *payload = job->payload;
    for (unsigned y = 0; y < job->rows; y++)
        for (unsigned x = 0; x < job->columns; x++) {
            const Point at = {(int32_t)(payload[TILES_X] + job->skip_x + x),
                              (int32_t)(payload[TILES_Y] + job->skip_y + y)};
            const Pixel colour =
                background->get(payload + TILES_COLOURS,
                                payload + cell_offset(background, payload, at), within_cell(at));
            if (colour != PIXEL_CLEAR)
                job->to[(size_t)y * (size_t)job->surface->pitch + x] = (uint8_t)colour;
        }
}

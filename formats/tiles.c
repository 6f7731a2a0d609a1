/* The format "tiles": encoding, choosing the colour registers, and decoding for the check. */
#include "tiles.h"

#include "hardware/chip.h"

#include <string.h>

static int32_t rounded_down(int32_t value, int32_t step)
{
    return value - (value & (step - 1));
}

/* The whole areas that hold a box, in pixels. */
static Rect map_around(const Background *background, Rect box)
{
    const int32_t side = background->area_side;
    const int32_t x = rounded_down(box.x, side), y = rounded_down(box.y, side);
    return (Rect){x, y, rounded_down(box.x + box.w + side - 1, side) - x,
                  rounded_down(box.y + box.h + side - 1, side) - y};
}

static Pixel pixel_or_clear(const Picture *picture, int32_t x, int32_t y)
{
    return rect_contains(picture->box, (Rect){x, y, 1, 1})
               ? picture_row(picture, y - picture->box.y)[x - picture->box.x]
               : PIXEL_CLEAR;
}

static AreaNeed area_need(const Background *background, const Picture *picture, Point corner)
{
    AreaNeed need = {.in_pairs = true};
    for (int32_t y = corner.y; y < corner.y + background->area_side; y++)
        for (int32_t x = corner.x; x < corner.x + background->area_side; x++) {
            const Pixel pixel = pixel_or_clear(picture, x, y);
            need.colours |= colour_bit(pixel);
            need.in_pairs &= pixel == pixel_or_clear(picture, x ^ 1, y);
        }
    return need;
}

static size_t cell_offset(const Background *background, const uint8_t *payload, Point at)
{
    const int32_t cell = at.y / CELL_SIDE * payload[TILES_COLUMNS] + at.x / CELL_SIDE;
    return TILES_CELLS + (size_t)cell * (size_t)(1 + background->pattern_bytes);
}

static Point within_cell(Point at)
{
    return (Point){at.x % CELL_SIDE, at.y % CELL_SIDE};
}

static Bytes encode_tiles(Arena *arena, const Background *background, const uint8_t *registers,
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

/*
 * ---- Choosing the registers ----
 *
 * They are solved again at each new need, so that an error can name the first area that is too
 * much. That is cheap, because registers serve only a few dozen needs.
 */

typedef struct Census {
    Work *work;
    const Background *background;
    LIST(AreaNeed) needs;
    uint8_t *registers;
} Census;

static bool solves(const Census *census, const AreaNeed *needs, size_t count)
{
    memset(census->registers, SPR_UNSET, TILE_REGISTERS);
    return census->background->solve(census->work->scratch, needs, count, census->registers);
}

static bool add_need(Census *census, AreaNeed need)
{
    for (size_t i = 0; i < census->needs.count; i++)
        if (census->needs.items[i].colours == need.colours &&
            census->needs.items[i].in_pairs == need.in_pairs)
            return true;
    *LIST_ADD(census->work->arena, &census->needs) = need;
    return solves(census, census->needs.items, census->needs.count);
}

static bool refuse_area(const Census *census, Place place, AreaNeed need)
{
    Buffer colours = {.arena = census->work->scratch};
    for (unsigned colour = 0; colour < MAX_INDICES; colour++)
        if (need.colours >> colour & 1)
            buffer_printf(&colours, " $%02X", colour);
    const int32_t side = census->background->area_side;
    work_error(census->work, place, "the background of %s can't show this %dx%d cell%s; it has%s",
               census->background->machine, side, side,
               solves(census, &need, 1) ? " as well as those before it" : "",
               buffer_string(&colours));
    return work_hint(census->work, "%s", census->background->way_out);
}

/* Empty if it is blank, or if the flip is not stored. */
static Picture view_picture(Arena *arena, const Sprite *sprite, uint32_t number, unsigned flip)
{
    if (!sprite_has_flip(sprite, flip))
        return (Picture){0};
    const Frame *frame = &sprite->frames.items[number];
    Picture picture = stored_picture(arena, sprite, frame);
    picture = picture_flipped(arena, &picture, flip, frame->mirror);
    return sprite->trim ? picture_trimmed(&picture) : picture;
}

static bool count_view(Census *census, const Sprite *sprite, uint32_t number, unsigned flip)
{
    Work *work = census->work;
    const Background *background = census->background;
    const Frame *frame = &sprite->frames.items[number];
    if (frame->twin != sprite->first_frame + number)
        return true;
    const Picture picture = view_picture(work->scratch, sprite, number, flip);
    const Rect map = rect_is_empty(picture.box) ? (Rect){0} : map_around(background, picture.box);
    const int32_t side = background->area_side;
    if (map.w > background->screen.x * CELL_SIDE || map.h > background->screen.y * CELL_SIDE) {
        work_error(work, frame_place(work, sprite, number, NULL),
                   "it takes %dx%d cells, and the screen of %s has %dx%d", map.w / CELL_SIDE,
                   map.h / CELL_SIDE, background->machine, background->screen.x,
                   background->screen.y);
        return work_hint(work, "cut it into smaller frames");
    }
    for (int32_t y = map.y; y < map.y + map.h; y += side)
        for (int32_t x = map.x; x < map.x + map.w; x += side) {
            const AreaNeed need = area_need(background, &picture, (Point){x, y});
            if (add_need(census, need))
                continue;
            const Rect area = rect_intersection(
                rect_flipped((Rect){x, y, side, side}, flip, frame->mirror), frame->box);
            Place place = frame_place(work, sprite, number, &(Point){area.x, area.y});
            if (flip)
                place.within =
                    arena_printf(work->arena, "%s, flipped in %s", place.within, flip_name(flip));
            return refuse_area(census, place, need);
        }
    return true;
}

static void count_sprite(Census *census, const Sprite *sprite)
{
    const size_t needs_before = census->needs.count;
    for (uint32_t view = 0; view < sprite->frames.count * FLIP_COUNT; view++) {
        arena_clear(census->work->scratch);
        if (!count_view(census, sprite, view / FLIP_COUNT, view % FLIP_COUNT)) {
            census->needs.count = needs_before; /* the next sprite is not to blame */
            return;
        }
    }
}

static void encode_sprite(const Census *census, const Sprite *sprite, PlacedList *views)
{
    Work *work = census->work;
    for (uint32_t number = 0; number < sprite->frames.count; number++) {
        PlacedList *own = views + (size_t)(sprite->first_frame + number) * FLIP_COUNT;
        const PlacedList *twins = views + (size_t)sprite->frames.items[number].twin * FLIP_COUNT;
        for (unsigned flip = 0; flip < FLIP_COUNT; flip++) {
            own[flip] = twins[flip];
            const Picture picture =
                own == twins ? view_picture(work->scratch, sprite, number, flip) : (Picture){0};
            if (!rect_is_empty(picture.box))
                *LIST_ADD(work->arena, &own[flip]) =
                    (Placed){picture.box, .payload = encode_tiles(work->arena, census->background,
                                                                  census->registers, &picture)};
            arena_clear(work->scratch);
        }
    }
}

bool place_tiles(const Placement *placing)
{
    Work *work = placing->work;
    const Sprite *sprites = placing->model->sprites.items;
    const size_t errors_before = work->errors, count = placing->model->sprites.count;
    Census census = {work, placing->format->background,
                     .registers = ARENA_NEW(work->arena, uint8_t, TILE_REGISTERS)};
    for (size_t s = 0; s < count; s++)
        if (placing->chosen[s])
            count_sprite(&census, &sprites[s]);
    if (work->errors != errors_before)
        return false;
    for (size_t s = 0; s < count; s++)
        if (placing->chosen[s])
            encode_sprite(&census, &sprites[s], placing->views);
    return true;
}

/* ---- Decoding ---- */

static int tiles_valid(const SprPayload *payload)
{
    const Background *background = ((const Format *)payload->format->data)->background;
    const uint8_t *head = payload->bytes;
    return payload->size >= TILES_CELLS &&
           head[TILES_X] + payload->width <= head[TILES_COLUMNS] * (unsigned)CELL_SIDE &&
           head[TILES_Y] + payload->height <= head[TILES_ROWS] * (unsigned)CELL_SIDE &&
           payload->size == cell_offset(background, head, (Point){0, head[TILES_ROWS] * CELL_SIDE});
}

static void tiles_draw(const SprJob *job)
{
    const Background *background = ((const Format *)job->format->data)->background;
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

const SprFormat tiles_decoder = {0,           SPR_SCREEN_CHIP, SPR_CLIPPED(SPR_LAYOUT_TILES),
                                 tiles_valid, tiles_draw,      NULL};

/* The format "tiles": encoding, and decoding for the check. */
#include "tiles.h"

#include "hardware/chip.h"

#include <string.h>

typedef LIST(Subject) SubjectList;

/* Of the cell that holds a pixel. */
static size_t cell_offset(const Background *background, const uint8_t *payload, Point at)
{
    const int32_t cell = at.y / CELL_SIDE * payload[TILES_COLUMNS] + at.x / CELL_SIDE;
    return TILES_CELLS + (size_t)cell * (1 + background->pattern_bytes);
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

static PlacedList *view_of(const Placement *placing, uint32_t frame, unsigned flip)
{
    return &placing->views[(size_t)frame * FLIP_COUNT + flip];
}

/* Gives the view its box, and leaves its payload for later. */
static bool add_view(const Placement *placing, const Sprite *sprite, uint32_t number, unsigned flip,
                     SubjectList *subjects)
{
    Work *work = placing->work;
    const Background *background = placing->format->background;
    const uint32_t frame = sprite->first_frame + number, twin = sprite->frames.items[number].twin;
    if (twin != frame) {
        *view_of(placing, frame, flip) = *view_of(placing, twin, flip);
        return true;
    }
    const Picture picture = view_picture(work->scratch, sprite, number, flip);
    if (rect_is_empty(picture.box))
        return true;
    const Rect areas = areas_around(background, picture.box);
    if (areas.w > background->screen.x * CELL_SIDE || areas.h > background->screen.y * CELL_SIDE) {
        work_error(work, frame_place(work, sprite, number, NULL),
                   "it takes %dx%d cells, and the screen of %s has %dx%d", areas.w / CELL_SIDE,
                   areas.h / CELL_SIDE, background->machine, background->screen.x,
                   background->screen.y);
        return work_hint(work, "cut it into smaller frames, or make it a map with \"tile\"");
    }
    LIST_ADD(work->arena, view_of(placing, frame, flip))->box = picture.box;
    *LIST_ADD(work->arena, subjects) =
        (Subject){scenery_of_picture(work->arena, background, &picture), .sprite = sprite,
                  .frame = number, .flip = flip};
    return true;
}

static void encode_view(const Placement *placing, const Subject *subject, Table *patterns)
{
    Work *work = placing->work;
    const Scenery *scenery = &subject->scenery;
    const size_t bytes = scenery->background->pattern_bytes;
    Placed *placed =
        view_of(placing, subject->sprite->first_frame + subject->frame, subject->flip)->items;
    const Rect cells = {0, 0, scenery->box.w / CELL_SIDE, scenery->box.h / CELL_SIDE};
    const uint8_t head[] = {(uint8_t)(placed->box.x - scenery->box.x),
                            (uint8_t)(placed->box.y - scenery->box.y), (uint8_t)cells.w,
                            (uint8_t)cells.h};
    const NumberedArea *areas = number_areas(work->scratch, scenery, subject->registers, patterns);
    Buffer out = {.arena = work->arena};
    buffer_add(&out, head, sizeof head);
    buffer_add(&out, subject->registers, TILE_REGISTERS);
    EACH_PIXEL (cells, x, y) {
        buffer_u8(&out, area_at(scenery, areas, (Point){x, y})->attribute);
        buffer_add(&out, patterns->store.data + pattern_at(scenery, areas, (Point){x, y}) * bytes,
                   bytes);
    }
    placed->payload = buffer_bytes(&out);
}

static SubjectList gather_subjects(const Placement *placing)
{
    Work *work = placing->work;
    const Model *model = placing->model;
    SubjectList subjects = {0};
    for (size_t s = 0; s < model->sprites.count; s++) {
        const Sprite *sprite = &model->sprites.items[s];
        bool goes_on = placing->chosen[s];
        for (uint32_t view = 0; goes_on && view < sprite->frames.count * FLIP_COUNT; view++) {
            goes_on = add_view(placing, sprite, view / FLIP_COUNT, view % FLIP_COUNT, &subjects);
            arena_clear(work->scratch);
        }
    }
    if (!maps_fit_background(work, placing->format->background, model->maps.items,
                             model->maps.count))
        return subjects;
    LIST_EACH (const Map, map, model->maps) {
        Subject subject = {.map = map};
        if (scenery_of_map(work, work->arena, placing->format->background, map,
                           tile_pictures(work->scratch, model, map), &subject.scenery))
            *LIST_ADD(work->arena, &subjects) = subject;
        arena_clear(work->scratch);
    }
    return subjects;
}

bool place_tiles(const Placement *placing)
{
    Work *work = placing->work;
    const size_t errors_before = work->errors;
    const SubjectList subjects = gather_subjects(placing);
    if (subjects.count)
        choose_registers(work, placing->model, subjects.items, subjects.count);
    if (work->errors != errors_before)
        return false;
    Table patterns = patterns_new(work->arena, placing->format->background);
    LIST_EACH (const Subject, subject, subjects) {
        if (subject->map)
            buffer_add(placing->map_registers, subject->registers, TILE_REGISTERS);
        else
            encode_view(placing, subject, &patterns);
        arena_clear(work->scratch);
    }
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

static void plot(const SprJob *job, unsigned x, unsigned y, Pixel colour)
{
    if (colour != PIXEL_CLEAR)
        job->to[(size_t)y * (size_t)job->surface->pitch + x] = (uint8_t)colour;
}

static void tiles_draw(const SprJob *job)
{
    const Background *background = ((const Format *)job->format->data)->background;
    const uint8_t *payload = job->payload;
    for (unsigned y = 0; y < job->rows; y++)
        for (unsigned x = 0; x < job->columns; x++) {
            const Point at = {(int32_t)(payload[TILES_X] + job->skip_x + x),
                              (int32_t)(payload[TILES_Y] + job->skip_y + y)};
            const uint8_t *cell = payload + cell_offset(background, payload, at);
            plot(job, x, y,
                 background->get(payload + TILES_COLOURS, cell[0], cell + 1,
                                 (Point){at.x % CELL_SIDE, at.y % CELL_SIDE}));
        }
}

const SprFormat tiles_decoder = {0,           SPR_SCREEN_CHIP, SPR_CLIPPED(SPR_LAYOUT_TILES),
                                 tiles_valid, tiles_draw,      NULL};

/* ---- Tilesets ---- */

static void tileset_encode(const Encoding *encoding, Buffer *out)
{
    const Picture *picture = &encoding->picture;
    EACH_PIXEL (picture->box, x, y) {
        const Pixel pixel = picture_at(picture, (Point){x, y});
        buffer_u8(out, pixel == PIXEL_CLEAR ? SPR_UNSET : pixel);
    }
}

static int tileset_valid(const SprPayload *payload)
{
    bool is_valid = payload->size == (unsigned long)payload->width * payload->height;
    for (size_t i = 0; is_valid && i < payload->size; i++)
        is_valid = payload->bytes[i] < MAX_INDICES || payload->bytes[i] == SPR_UNSET;
    return is_valid;
}

static void tileset_draw(const SprJob *job)
{
    for (unsigned y = 0; y < job->rows; y++)
        for (unsigned x = 0; x < job->columns; x++)
            plot(job, x, y,
                 tileset_pixel(job->payload[(job->skip_y + y) * job->width + job->skip_x + x]));
}

static const SprFormat tileset_decoder = {
    0, SPR_SCREEN_CHIP, SPR_CLIPPED(SPR_LAYOUT_TILESET), tileset_valid, tileset_draw, NULL};

const Format tileset_format = {
    .name = "tiles", .blitter = &tileset_decoder, .encode = tileset_encode};

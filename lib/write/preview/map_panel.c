/*
 * A map on the contact sheet: its picture, with its objects marked, above its tiles.
 *
 * The whole picture of a large map would take gigabytes, so it is never made. Each pixel of the
 * panel looks up a few points of the map in the cells and their tiles, and takes their mean.
 */
#include "check/canvas.h"
#include "write/preview/preview.h"

#include <math.h>

enum { MOST_SIDE = 4096, MOST_AREA = 1 << 21, ALL_MAPS_AREA = 1 << 24, ZOOMED_WIDTH = 1024 };
enum { MOST_MAP_ZOOM = 4, MOST_SAMPLES = 4 /* along each side of a pixel */ };
enum { TILE_SIDE = 32, MOST_TILE_SIDE = 64, ALL_MAPS_TILES = 4096, MOST_TILES = 512, TILE_GAP = 4 };
enum { ELLIPSE_CORNERS = 24, MOST_SHRINK_WITH_NAMES = 2 };

/* `shrink` pixels of the art cover `zoom` of the paper. One of the two is 1. */
typedef struct Scale {
    int32_t zoom, shrink;
} Scale;

typedef struct MapPainter {
    const MapPanels *panels;
    const Map *map;
    const Pixel **tiles; /* the pixels for each value of a cell; null if it has none */
    Scale scale;
    Paper paper;
    size_t names_left_out; /* of objects, for want of room */
    /* For the pass in hand: */
    LIST(const MapLayer *) layers; /* front to back */
    const Pixel *backdrop;         /* or null */
} MapPainter;

static int64_t scaled(Scale scale, int64_t length)
{
    return (length * scale.zoom + scale.shrink - 1) / scale.shrink;
}

static Point scaled_size(Scale scale, Point size)
{
    return (Point){(int32_t)scaled(scale, size.x), (int32_t)scaled(scale, size.y)};
}

static Point map_pixels(const Map *map)
{
    return (Point){map->size.x * map->tile.x, map->size.y * map->tile.y};
}

static bool fits(Scale scale, Point size, int32_t most_side, int64_t most_area)
{
    const int64_t width = scaled(scale, size.x), height = scaled(scale, size.y);
    return width <= most_side && height <= most_side && width * height <= most_area;
}

static Scale map_scale(const Bank *bank, const Map *map)
{
    const int64_t most_area = min32(MOST_AREA, ALL_MAPS_AREA / (int32_t)bank->maps.count);
    Scale scale = {MOST_MAP_ZOOM, 1};
    while (scale.zoom > 1 && !fits(scale, map_pixels(map), ZOOMED_WIDTH, most_area))
        scale.zoom--;
    while (!fits(scale, map_pixels(map), MOST_SIDE, most_area))
        scale.shrink++;
    return scale;
}

/* ---- Layers ---- */

/* A point along one axis of the map. */
typedef struct MapSample {
    int32_t cell, within;
} MapSample;

/* Where a pixel of the paper looks. Returns how many of its points lie on the map. */
static int32_t samples_along(Scale scale, int32_t pixel, int32_t cell_side, int32_t cells,
                             MapSample samples[MOST_SAMPLES])
{
    const int32_t first = pixel / scale.zoom * scale.shrink;
    const int32_t length = min32(scale.shrink, cell_side * cells - first);
    const int32_t count = min32(length, MOST_SAMPLES);
    for (int32_t i = 0; i < count; i++) {
        const int32_t at = first + (2 * i + 1) * length / (2 * count);
        samples[i] = (MapSample){at / cell_side, at % cell_side};
    }
    return count;
}

static Pixel pixel_at(const MapPainter *painter, MapSample x, MapSample y)
{
    const size_t cell = map_cell(painter->map, x.cell, y.cell);
    const size_t within = (size_t)y.within * (size_t)painter->map->tile.x + (size_t)x.within;
    for (size_t i = 0; i < painter->layers.count; i++) {
        const Pixel *tile = painter->tiles[painter->layers.items[i]->cells[cell]];
        if (tile && tile[within] != PIXEL_CLEAR)
            return tile[within];
    }
    return painter->backdrop ? painter->backdrop[within] : PIXEL_CLEAR;
}

/* What is on the paper already stands for the points that are clear. */
static void paint_row(Work *work, size_t row, void *shared)
{
    const MapPainter *painter = shared;
    const Map *map = painter->map;
    (void)work;
    MapSample down[MOST_SAMPLES], across[MOST_SAMPLES];
    const int32_t rows =
        samples_along(painter->scale, (int32_t)row, map->tile.y, map->size.y, down);
    Colour *to = painter->paper.pixels + row * (size_t)painter->paper.size.x;
    for (int32_t x = 0; x < painter->paper.size.x; x++, to++) {
        const Rect samples = {
            0, 0, samples_along(painter->scale, x, map->tile.x, map->size.x, across), rows};
        unsigned red = 0, green = 0, blue = 0, count = 0;
        EACH_PIXEL (samples, i, j) {
            const Pixel index = pixel_at(painter, across[i], down[j]);
            const Colour colour = index == PIXEL_CLEAR ? *to : painter->panels->colours[index];
            red += colour >> 16 & 0xFF;
            green += colour >> 8 & 0xFF;
            blue += colour & 0xFF;
            count++;
        }
        if (count)
            *to = colour_of(red / count, green / count, blue / count, 255);
    }
}

static const Pixel *tile_pixels(const MapPanels *panels, FrameRef frame)
{
    return frame.is_set ? panels->frames[bank_frame_of(panels->bank, frame)].pixels : NULL;
}

static void paint_layers(Work *work, MapPainter *painter, bool in_front)
{
    const Map *map = painter->map;
    painter->layers.count = 0;
    for (size_t i = map->layers.count; i--;)
        if (!map->layers.items[i].hidden && map->layers.items[i].in_front == in_front)
            *LIST_ADD(work->arena, &painter->layers) = &map->layers.items[i];
    painter->backdrop = in_front ? NULL : tile_pixels(painter->panels, map->backdrop);
    if (painter->layers.count || painter->backdrop)
        work_parallel(work, (size_t)painter->paper.size.y, paint_row, painter);
}

/* ---- Objects ---- */

/* With its top left at `corner` of the paper. A shrunk pixel shows the first that it covers. */
static void paint_picture(const Paper *paper, const MapPanels *panels, const Picture *picture,
                          Scale scale, Point corner)
{
    const Point size = scaled_size(scale, (Point){picture->box.w, picture->box.h});
    const Rect shown = rect_intersection((Rect){corner.x, corner.y, size.x, size.y},
                                         (Rect){0, 0, paper->size.x, paper->size.y});
    EACH_PIXEL (shown, x, y) {
        const Pixel index =
            picture_row(picture, (y - corner.y) / scale.zoom *
                                     scale.shrink)[(x - corner.x) / scale.zoom * scale.shrink];
        if (index != PIXEL_CLEAR)
            paint_rect(paper, (Rect){x, y, 1, 1}, panels->colours[index]);
    }
}

/* Where a point of an object lies on the paper, or else well outside it. */
static Point placed(const MapPainter *painter, const MapObject *object, double x, double y)
{
    enum { FAR_OFF = 1 << 28 };
    const double angle = object->rotation * acos(-1) / 180;
    const double factor = (double)painter->scale.zoom / painter->scale.shrink;
    const double left = (object->box.x + x * cos(angle) - y * sin(angle)) * factor;
    const double top = (object->box.y + x * sin(angle) + y * cos(angle)) * factor;
    return (Point){(int32_t)lround(fmax(-FAR_OFF, fmin(FAR_OFF, left))),
                   (int32_t)lround(fmax(-FAR_OFF, fmin(FAR_OFF, top)))};
}

/* A point has the frame's origin on it. Any other object has the frame's top left at its own. */
static bool paint_object_frame(Work *work, const MapPainter *painter, const MapObject *object)
{
    const MapPanels *panels = painter->panels;
    const uint32_t frame = bank_frame_of(panels->bank, object->frame);
    Picture *picture = &panels->frames[frame];
    if (!picture->pixels) {
        *picture = drawn_picture(work, panels->bank, frame, 0);
        if (!picture->pixels)
            return false;
        picture->pixels = arena_copy(work->arena, picture->pixels,
                                     picture->stride * (size_t)picture->box.h * sizeof(Pixel));
    }
    const Rect from_point = object->shape == OBJECT_POINT ? picture->box : (Rect){0};
    const MapObject upright = {.box = object->box};
    paint_picture(&painter->paper, panels, picture, painter->scale,
                  placed(painter, &upright, from_point.x, from_point.y));
    return true;
}

static size_t corner_count(const MapObject *object)
{
    return object->shape == OBJECT_ELLIPSE ? ELLIPSE_CORNERS
           : object->points.count          ? object->points.count
                                           : 4;
}

static Point corner_of(const MapPainter *painter, const MapObject *object, size_t number)
{
    const double width = object->box.w, height = object->box.h;
    number %= corner_count(object);
    if (object->shape == OBJECT_ELLIPSE) {
        const double angle = 2 * acos(-1) * (double)number / ELLIPSE_CORNERS;
        return placed(painter, object, width * (1 + cos(angle)) / 2, height * (1 + sin(angle)) / 2);
    }
    if (object->points.count)
        return placed(painter, object, object->points.items[number].x,
                      object->points.items[number].y);
    return placed(painter, object, number == 1 || number == 2 ? width : 0,
                  number >= 2 ? height : 0);
}

static Colour colour_of_object(const MapObject *object)
{
    return object->hidden ? HIDDEN_OBJECT_COLOUR : OBJECT_COLOUR;
}

static void mark_object(const MapPainter *painter, const MapObject *object)
{
    const Paper *paper = &painter->paper;
    const Colour colour = colour_of_object(object);
    const Point at = placed(painter, object, 0, 0);
    if (!object->box.w && !object->box.h)
        paint_cross(paper, at, colour);
    else
        for (size_t i = object->shape == OBJECT_POLYLINE; i < corner_count(object); i++)
            paint_line(paper, corner_of(painter, object, i + corner_count(object) - 1),
                       corner_of(painter, object, i), colour);
}

static bool is_free(const bool *taken, Point size, Rect plate)
{
    if (plate.y < 0 || plate.y + plate.h > size.y)
        return false;
    EACH_PIXEL (plate, x, y)
        if (taken[y * size.x + x])
            return false;
    return true;
}

/* Above its corner, or else on the nearest line where it covers no other name; or not at all. */
static void name_object(MapPainter *painter, const MapObject *object, bool *taken)
{
    static const int32_t lines_down[] = {0, -1, 2, -2, 3, -3, 4};
    const Paper *paper = &painter->paper;
    const Point at = placed(painter, object, 0, 0);
    const char *label = *object->name ? object->name : object->type;
    if (!*label || painter->scale.shrink > MOST_SHRINK_WITH_NAMES ||
        !rect_contains((Rect){0, 0, paper->size.x + 1, paper->size.y + 1},
                       (Rect){at.x, at.y, 1, 1}))
        return;
    const int32_t width = min32(text_width(label, 1) + 1, paper->size.x),
                  height = LETTER_HEIGHT + 1;
    const Rect above = {min32(at.x, paper->size.x - width), max32(0, at.y - height - CROSS_ARM),
                        width, height};
    for (size_t i = 0; i < COUNT_OF(lines_down); i++) {
        const Rect plate = rect_moved(above, 0, lines_down[i] * height);
        if (!is_free(taken, paper->size, plate))
            continue;
        EACH_PIXEL (plate, x, y)
            taken[y * paper->size.x + x] = true;
        paint_rect(paper, plate, PAPER);
        paint_text(paper, (Point){plate.x + 1, plate.y + 1}, label, 1, colour_of_object(object));
        return;
    }
    painter->names_left_out++;
}

static bool paint_map(Work *work, MapPainter *painter)
{
    const Map *map = painter->map;
    painter->tiles = ARENA_NEW(work->arena, const Pixel *, map->tiles.count);
    for (size_t i = 0; i < map->tiles.count; i++)
        painter->tiles[i] = tile_pixels(painter->panels, map->tiles.items[i].frame);
    paint_checks(&painter->paper, (Rect){0, 0, painter->paper.size.x, painter->paper.size.y});
    paint_layers(work, painter, false);
    LIST_EACH (const MapObject, object, map->objects)
        if (object->frame.is_set && !object->hidden && !paint_object_frame(work, painter, object))
            return false;
    paint_layers(work, painter, true);
    LIST_EACH (const MapObject, object, map->objects)
        mark_object(painter, object);
    bool *taken = ARENA_NEW(work->scratch, bool,
                            (size_t)painter->paper.size.x *(size_t)painter->paper.size.y);
    LIST_EACH (const MapObject, object, map->objects)
        name_object(painter, object, taken);
    arena_clear(work->scratch);
    return true;
}

/* ---- Tiles, and the whole panel ---- */

typedef struct TileThumbnail {
    const Tile *tile;
    const char *label;
    Point at;
} TileThumbnail;

typedef struct TileShelf {
    LIST(TileThumbnail) thumbnails;
    size_t drawn_count; /* of the map's tiles that have a picture, which may be more */
    Scale scale;
    Point size;
} TileShelf;

/* Tiled's number, and a letter for each of its flips. */
static const char *tile_label(Arena *arena, uint32_t number)
{
    return arena_printf(arena, "%u%s%s%s", number & UINT32_MAX >> 3, number >> 31 ? "x" : "",
                        number >> 30 & 1 ? "y" : "", number >> 29 & 1 ? "d" : "");
}

static TileShelf lay_out_tiles(Arena *arena, const Bank *bank, const Map *map, int32_t width)
{
    const int32_t side = max32(map->tile.x, map->tile.y);
    const size_t most = (size_t)min32(MOST_TILES, ALL_MAPS_TILES / (int32_t)bank->maps.count);
    TileShelf shelf = {.scale = {max32(1, TILE_SIDE / side), (side - 1) / MOST_TILE_SIDE + 1}};
    const Point size = scaled_size(shelf.scale, map->tile);
    Flow flow = {.limit = width, .gap = TILE_GAP};
    LIST_EACH (const Tile, tile, map->tiles) {
        if (!tile->frame.is_set || shelf.drawn_count++ >= most)
            continue;
        const char *label = tile_label(arena, tile->number);
        const Point room = {max32(size.x, text_width(label, 1)), size.y + NUMBER_HEIGHT};
        *LIST_ADD(arena, &shelf.thumbnails) = (TileThumbnail){tile, label, flow_add(&flow, room)};
    }
    shelf.size = flow.size;
    return shelf;
}

static void paint_tiles(const Paper *paper, const MapPanels *panels, const Map *map,
                        const TileShelf *shelf, int32_t top)
{
    const Point size = scaled_size(shelf->scale, map->tile);
    LIST_EACH (const TileThumbnail, thumbnail, shelf->thumbnails) {
        const Point at = {thumbnail->at.x, top + thumbnail->at.y + NUMBER_HEIGHT};
        paint_text(paper, (Point){at.x, at.y - NUMBER_HEIGHT}, thumbnail->label, 1, FAINT_INK);
        paint_checks(paper, (Rect){at.x, at.y, size.x, size.y});
        paint_picture(paper, panels,
                      &panels->frames[bank_frame_of(panels->bank, thumbnail->tile->frame)],
                      shelf->scale, at);
    }
}

static const char *facts_of(Arena *arena, const MapPainter *painter, const TileShelf *shelf)
{
    const Map *map = painter->map;
    const Scale scale = painter->scale;
    Buffer facts = {.arena = arena};
    buffer_printf(&facts, "%dx%d cells of %dx%d, ", map->size.x, map->size.y, map->tile.x,
                  map->tile.y);
    if (scale.shrink > 1)
        buffer_printf(&facts, "shrunk %d times", scale.shrink);
    else
        buffer_printf(&facts, "zoom %d", scale.zoom);
    buffer_printf(&facts, ", %zu object%s, ", map->objects.count, plural(map->objects.count));
    if (painter->names_left_out)
        buffer_printf(&facts, "no room to name %zu, ", painter->names_left_out);
    if (shelf->thumbnails.count < shelf->drawn_count)
        buffer_printf(&facts, "the first %zu of ", shelf->thumbnails.count);
    buffer_printf(&facts, "%zu tile%s", shelf->drawn_count, plural(shelf->drawn_count));
    return buffer_string(&facts);
}

Paper map_panel(Work *work, const MapPanels *panels, const Map *map)
{
    Arena *arena = work->arena;
    MapPainter painter = {panels, map, .scale = map_scale(panels->bank, map)};
    const Point size = scaled_size(painter.scale, map_pixels(map));
    painter.paper = paper_new(arena, size);
    if (!paint_map(work, &painter))
        return (Paper){0};
    const TileShelf shelf = lay_out_tiles(arena, panels->bank, map, max32(size.x, LEAST_WIDTH));
    const char *facts = facts_of(arena, &painter, &shelf);
    const int32_t map_top = HEADING_HEIGHT + NUMBER_HEIGHT,
                  tiles_top = map_top + size.y + FRAME_GAP;
    const int32_t words = max32(text_width(map->name, HEADING_SCALE), text_width(facts, 1));
    const Paper panel = paper_new(
        arena, (Point){max32(words, max32(size.x, shelf.size.x)), tiles_top + shelf.size.y});
    paint_text(&panel, (Point){0, 0}, map->name, HEADING_SCALE, INK);
    paint_text(&panel, (Point){0, HEADING_HEIGHT}, facts, 1, FAINT_INK);
    paint_paper(&panel, (Point){0, map_top}, &painter.paper);
    paint_tiles(&panel, panels, map, &shelf, tiles_top);
    return panel;
}

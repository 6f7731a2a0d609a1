/*
 * Flattens an Aseprite file's layers, with the rounding that Aseprite has. A pixel whose colour
 * can't be known exactly is noted as in doubt, and that is an error unless a later layer hides it.
 */
#include "read/art/ase.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { MOST_DEFLATE_GAINS = 1032, TILE_BYTES = 4 };

/* How a pixel was made. From BLEND_MODE on, its exact colour is in doubt. */
typedef enum PixelMaking {
    ONE_LAYER,
    MIXED,
    BLEND_MODE,
    GROUP_OPACITY,
    GROUP_ROUNDING,
    INDEXED_MIX,
    PAST_PALETTE
} PixelMaking;

static const struct {
    const char *what, *hint;
} doubts[] = {
    [BLEND_MODE] = {"has a blend mode, which sprc doesn't apply",
                    "set its mode to Normal, merge it down"},
    [GROUP_OPACITY] = {"is a translucent group", "make it opaque, flatten it"},
    [GROUP_ROUNDING] = {"is one of several translucent layers in a group", "flatten the group"},
    [INDEXED_MIX] = {"is translucent, which an indexed sprite can't hold",
                     "make it opaque, change the colour mode to RGB"},
    [PAST_PALETTE] = {"has an index past the end of the palette", "repaint the pixel"},
};

/* The last layer that mattered to a pixel, and how. */
typedef struct PixelHistory {
    uint16_t layer;
    uint8_t making;
} PixelHistory;

/* One cel, while it is drawn. */
typedef struct CelPainter {
    const Ase *ase;
    const AseCel *cel;
    const AseLayer *layer;
    const uint8_t *bytes;
    uint32_t opacity;
    PixelHistory *histories; /* for each pixel of the canvas */
} CelPainter;

bool ase_damaged(const Ase *ase, const char *how)
{
    work_error(ase->work, place_in(ase->art->path), "the Aseprite file is damaged: %s", how);
    return work_hint(ase->work, "save it again from Aseprite");
}

Rect ase_cel_bounds(const Ase *ase, const AseCel *cel)
{
    const Point unit = cel->image.tileset ? cel->image.tileset->tile : (Point){1, 1};
    const int64_t width = (int64_t)cel->image.size.x * unit.x, far = INT32_MAX / 2;
    const int64_t height = (int64_t)cel->image.size.y * unit.y;
    return rect_intersection(ase->canvas->bounds,
                             (Rect){cel->at.x, cel->at.y, (int32_t)(width < far ? width : far),
                                    (int32_t)(height < far ? height : far)});
}

/* Exactly `size` bytes, or null after an error. */
static const uint8_t *unpack(const Ase *ase, Arena *arena, Bytes packed, size_t size)
{
    if (size / MOST_DEFLATE_GAINS <= packed.size) {
        uint8_t *bytes = ARENA_NEW(arena, uint8_t, size);
        uLongf made = (uLongf)size;
        const int result = uncompress(bytes, &made, packed.data, (uLong)packed.size);
        if (result == Z_MEM_ERROR)
            arena_fail(arena);
        if (result == Z_OK && made == size)
            return bytes;
    }
    ase_damaged(ase, "an image doesn't unpack to its size");
    return NULL;
}

static const uint8_t *image_bytes(const Ase *ase, const AseImage *image)
{
    AseTileset *tileset = image->tileset;
    if (tileset && !tileset->pixels) {
        const size_t pixels = (size_t)tileset->tile.x * (size_t)tileset->tile.y * tileset->count;
        tileset->pixels =
            unpack(ase, ase->work->scratch, tileset->packed, pixels * ase->pixel_bytes);
        if (!tileset->pixels)
            return NULL;
    }
    const size_t size =
        (size_t)image->size.x * (size_t)image->size.y * (tileset ? TILE_BYTES : ase->pixel_bytes);
    if (image->packed)
        return unpack(ase, ase->canvas->frame_work.scratch, image->bytes, size);
    if (size <= image->bytes.size)
        return image->bytes.data;
    ase_damaged(ase, "an image is cut short");
    return NULL;
}

/* a * b / 255, to the nearest. */
static uint32_t scaled(uint32_t a, uint32_t b)
{
    return (a * b + 127) / 255;
}

/* `alpha` is that of `top`, and is not 0. */
static Colour mixed(Colour below, Colour top, uint32_t alpha)
{
    const uint32_t together = alpha + colour_alpha(below) - scaled(colour_alpha(below), alpha);
    Colour result = together << 24;
    for (int shift = 0; shift < 24; shift += 8) {
        const int32_t from = (int32_t)(below >> shift & 0xFF), to = (int32_t)(top >> shift & 0xFF);
        result |= (Colour)(from + (to - from) * (int32_t)alpha / (int32_t)together) << shift;
    }
    return result;
}

static PixelHistory history_of(uint32_t layer, PixelMaking making)
{
    return (PixelHistory){(uint16_t)layer, (uint8_t)making};
}

/* `value` is as the canvas holds it. Over nothing, every blend mode is the same as Normal. */
static void paint(const CelPainter *painter, size_t at, uint32_t value)
{
    const ArtCanvas *canvas = painter->ase->canvas;
    const AseLayer *layer = painter->layer;
    const uint32_t number = painter->cel->layer;
    const Colour top = art_canvas_colour(canvas, value);
    const Colour below = art_canvas_colour(canvas, canvas->pixels[at]);
    const uint32_t alpha = scaled(colour_alpha(top), painter->opacity);
    PixelHistory *history = &painter->histories[at];
    if (canvas->palette && value >= canvas->colour_count) {
        *history = history_of(number, PAST_PALETTE);
    } else if (!alpha) {
        return;
    } else if (layer->faded_by) {
        *history = history_of(layer->faded_by - 1, GROUP_OPACITY);
    } else if (layer->blended_by && (colour_alpha(below) || history->making >= BLEND_MODE)) {
        *history = history_of(layer->blended_by - 1, BLEND_MODE);
    } else if (alpha == 255) {
        canvas->pixels[at] = value;
        *history = history_of(number, ONE_LAYER);
    } else if (canvas->palette) {
        canvas->pixels[at] = value;
        if (painter->opacity < 255 || colour_alpha(below))
            *history = history_of(number, INDEXED_MIX);
    } else {
        canvas->pixels[at] = mixed(below, top, alpha);
        if (history->making == MIXED && layer->composed)
            *history = history_of(number, GROUP_ROUNDING);
        else if (history->making == ONE_LAYER && colour_alpha(below))
            *history = history_of(number, MIXED);
    }
}

static void paint_stored(const CelPainter *painter, size_t at, const uint8_t *pixels, size_t index)
{
    const size_t size = painter->ase->pixel_bytes;
    const uint8_t *pixel = pixels + index * size;
    if (size == 4 && pixel[3])
        paint(painter, at, colour_of(pixel[0], pixel[1], pixel[2], pixel[3]));
    else if (size == 2 && pixel[1])
        paint(painter, at, colour_of(pixel[0], pixel[0], pixel[0], pixel[1]));
    else if (size == 1 && pixel[0] != painter->ase->clear_index)
        paint(painter, at, pixel[0]);
}

static size_t offset_in(Point size, int32_t x, int32_t y)
{
    return (size_t)y * (size_t)size.x + (size_t)x;
}

/* `from` is measured from the cel's top left. */
static bool paint_tiled(const CelPainter *painter, size_t at, Point from)
{
    const AseImage *map = &painter->cel->image;
    const AseTileset *tileset = map->tileset;
    const Point size = tileset->tile;
    const size_t cell = offset_in(map->size, from.x / size.x, from.y / size.y);
    const uint32_t tile =
        take_u32(&(Cursor){.rest = {painter->bytes + cell * TILE_BYTES, TILE_BYTES}});
    const uint32_t id = tile & map->id_mask;
    if (tileset->zero_is_empty ? id == 0 : tile == UINT32_MAX)
        return true;
    if (id >= tileset->count)
        return ase_damaged(painter->ase, "a tilemap has a tile that its tileset lacks");
    const bool diagonal = tile & map->diagonal_mask;
    if (diagonal && size.x != size.y) {
        Work *work = painter->ase->work;
        work_error(work, place_in(painter->ase->art->path),
                   "the layer \"%s\" turns a tile that is not square", painter->layer->name);
        return work_hint(work, "convert it to a plain layer, or export a sprite sheet");
    }
    const int32_t x = tile & map->flip_x_mask ? size.x - 1 - from.x % size.x : from.x % size.x;
    const int32_t y = tile & map->flip_y_mask ? size.y - 1 - from.y % size.y : from.y % size.y;
    const size_t within = diagonal ? offset_in(size, y, x) : offset_in(size, x, y);
    paint_stored(painter, at, tileset->pixels, id * offset_in(size, 0, size.y) + within);
    return true;
}

static bool draw_cel(const Ase *ase, const AseCel *cel, PixelHistory *histories)
{
    const AseLayer *layer = &ase->layers.items[cel->layer];
    const CelPainter painter = {
        ase,      cel, layer, image_bytes(ase, &cel->image), scaled(cel->opacity, layer->opacity),
        histories};
    if (!painter.bytes)
        return false;
    const Rect bounds = ase_cel_bounds(ase, cel);
    EACH_PIXEL (bounds, x, y) {
        const size_t at = art_canvas_offset(ase->canvas, x, y);
        const Point from = {x - cel->at.x, y - cel->at.y};
        if (!cel->image.tileset)
            paint_stored(&painter, at, painter.bytes, offset_in(cel->image.size, from.x, from.y));
        else if (!paint_tiled(&painter, at, from))
            return false;
    }
    arena_clear(ase->canvas->frame_work.scratch);
    return true;
}

/* Checks that no pixel of `drawn` is in doubt, and clears their history for the next frame. */
static bool refuse_doubts(const Ase *ase, PixelHistory *histories, Rect drawn)
{
    for (int32_t y = drawn.y; y < drawn.y + drawn.h; y++) {
        PixelHistory *row = histories + art_canvas_offset(ase->canvas, drawn.x, y);
        for (int32_t x = 0; x < drawn.w; x++) {
            if (row[x].making < BLEND_MODE)
                continue;
            work_error(ase->work,
                       place_pixel(ase->work->arena, ase->art->path, ase->art->frames.count,
                                   drawn.x + x, y),
                       "the layer \"%s\" %s", ase->layers.items[row[x].layer].name,
                       doubts[row[x].making].what);
            return work_hint(ase->work, "%s, or export a sprite sheet", doubts[row[x].making].hint);
        }
        memset(row, 0, (size_t)drawn.w * sizeof *row);
    }
    return true;
}

static int by_drawing_order(const void *first, const void *second)
{
    const AseCel *a = first, *b = second;
    if (a->order != b->order)
        return a->order < b->order ? -1 : 1;
    return a->z != b->z ? a->z - b->z : (int)a->layer - (int)b->layer;
}

static bool flatten_frame(const Ase *ase, const AseFrame *frame, PixelHistory *histories)
{
    ArtCanvas *canvas = ase->canvas;
    if (frame->palette) {
        canvas->palette = frame->palette;
        canvas->colour_count = frame->colour_count;
    }
    art_canvas_fill(canvas, canvas->bounds, canvas->palette ? ase->clear_index : 0);
    if (frame->cel_count)
        qsort(ase->cels.items + frame->first_cel, frame->cel_count, sizeof(AseCel),
              by_drawing_order);
    Rect drawn = {0};
    for (size_t i = frame->first_cel; i < frame->first_cel + frame->cel_count; i++) {
        if (!draw_cel(ase, &ase->cels.items[i], histories))
            return false;
        drawn = rect_union(drawn, ase_cel_bounds(ase, &ase->cels.items[i]));
    }
    if (!refuse_doubts(ase, histories, drawn))
        return false;
    art_canvas_add_frame(ase->work, canvas, ase->art, frame->ms);
    return true;
}

bool ase_flatten(Ase *ase)
{
    PixelHistory *histories =
        ARENA_NEW(ase->work->scratch, PixelHistory, art_canvas_area(ase->canvas));
    for (size_t i = 0; i < ase->frames.count; i++) {
        if (!flatten_frame(ase, &ase->frames.items[i], histories))
            return false;
        Sheet *sheet = ase->art->frames.items[i].sheet;
        sheet->says_what_is_clear = true;
        sheet->stretch = ase->stretch;
    }
    return true;
}

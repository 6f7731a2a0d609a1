/* Frames of an export that are not simply a rect of its sheet: split layers, and polygons. */
#include "base/limits.h"
#include "base/table.h"
#include "read/art/canvas.h"
#include "read/art/export.h"
#include "read/art/layer_names.h"

#include <stdlib.h>
#include <string.h>

/* What a canvas holds for a colour of the sheet. */
static uint32_t canvas_value(const Sheet *sheet, uint32_t number)
{
    return sheet->indexed ? number : sheet->colours.items[number];
}

/* False if the sheet has no clear colour, and so doesn't say where a layer or a figure ends. */
static bool find_clear(const Sheet *sheet, uint32_t *value)
{
    for (uint32_t i = 0; i < sheet->colours.count; i++) {
        *value = canvas_value(sheet, i);
        if (!colour_alpha(sheet->colours.items[i]))
            return true;
    }
    return false;
}

/* A canvas for pixels of the sheet, which keep their indices. */
static ArtCanvas *canvas_for(Work *work, const Art *art, const Sheet *sheet, Point size,
                             size_t frames)
{
    ArtCanvas *canvas =
        art_canvas_new(work, art->path, (uint32_t)size.x, (uint32_t)size.y, (uint32_t)frames);
    if (canvas && sheet->indexed) {
        canvas->palette = sheet->colours.items;
        canvas->colour_count = sheet->colours.count;
    }
    return canvas;
}

static Sheet *sheet_from(Work *work, ArtCanvas *canvas, const Art *art)
{
    Art made = {.path = art->path};
    art_canvas_add_frame(work, canvas, &made, 0);
    made.frames.items->sheet->says_what_is_clear = true;
    return made.frames.items->sheet;
}

/* ---- Split layers ---- */

/* One layer of one frame: "hero (hat) 3.aseprite". */
typedef struct SplitCel {
    SeriesPlace place;
    const ArtFrame *frame;
    const cJSON *layer;
    const char *name; /* the frame's, without the layer */
    bool is_left_out; /* by the choice of layers */
} SplitCel;

typedef struct SplitLayers {
    Table by_name;
    LIST(const cJSON *) list;
} SplitLayers;

/* A title, a layer and a tag can all have brackets, so the list of layers decides. */
static bool find_layer(Work *work, const SplitLayers *layers, SplitCel *cel)
{
    enum { LONGEST_LABEL = 255 };
    const char *label = cel->frame->name;
    char name[LONGEST_LABEL + 1];
    if (!layers->list.count || !label || strlen(label) > LONGEST_LABEL)
        return false;
    for (const char *open = label; (open = strstr(open, " (")); open++) {
        for (const char *close = open; (close = strchr(close, ')')); close++) {
            const size_t length = (size_t)(close - open - 2);
            size_t index;
            memcpy(name, open + 2, length);
            name[length] = '\0';
            if (!table_get(&layers->by_name, name, &index))
                continue;
            cel->layer = layers->list.items[index];
            cel->name = arena_printf(work->arena, "%.*s%s", (int)(open - label), label, close + 1);
            return true;
        }
    }
    return false;
}

/* Null unless each frame is of a listed layer; or if all are of one, and no layers are chosen. */
static SplitCel *find_cels(Work *work, const Art *art, const cJSON *list)
{
    SplitLayers layers = {.by_name.arena = work->scratch};
    for (const cJSON *layer = json_first(list); layer; layer = layer->next) {
        const char *name = json_find_text(layer, "name");
        /* A group has no blend mode, and can have the name of a layer. */
        if (name && json_find_text(layer, "blendMode") &&
            table_put(&layers.by_name, name, layers.list.count) == layers.list.count)
            *LIST_ADD(work->scratch, &layers.list) = layer;
    }
    Table stems = {.arena = work->scratch};
    SplitCel *cels = ARENA_NEW(work->scratch, SplitCel, art->frames.count);
    bool several = false;
    for (size_t f = 0; f < art->frames.count; f++) {
        cels[f].frame = &art->frames.items[f];
        if (!find_layer(work, &layers, &cels[f]))
            return NULL;
        const Label label = label_of(work->scratch, cels[f].name);
        const char *stem = arena_text(work->scratch, label.text, label.stem_length);
        cels[f].place = (SeriesPlace){table_put(&stems, stem, f), label.number, (uint32_t)f};
        several |= cels[f].layer != cels[0].layer;
    }
    return several || art->layers.count ? cels : NULL;
}

/* The JSON gives a layer's group by name. That is the nearest before it, or else a later one. */
static LayerNames list_layers(Arena *arena, const cJSON *list, const cJSON ***nodes)
{
    LayerNames layers = {0};
    *nodes = ARENA_NEW(arena, const cJSON *, (size_t)cJSON_GetArraySize(list));
    Table groups = {.arena = arena};
    LIST(uint32_t) nearest = {0};
    for (const cJSON *node = json_first(list); node; node = node->next) {
        const char *name = json_find_text(node, "name");
        if (!name)
            continue;
        if (!json_find_text(node, "blendMode") &&
            table_put(&groups, name, nearest.count) == nearest.count)
            *LIST_ADD(arena, &nearest) = (uint32_t)layers.count;
        (*nodes)[layers.count] = node;
        *LIST_ADD(arena, &layers) = (LayerName){name, .group = NO_GROUP};
    }
    for (uint32_t i = 0; i < layers.count && nearest.count; i++) {
        const char *group = json_find_text((*nodes)[i], "group");
        size_t index;
        if (group && table_get(&groups, group, &index) && nearest.items[index] != i)
            layers.items[i].group = nearest.items[index];
        if (!json_find_text((*nodes)[i], "blendMode") &&
            table_get(&groups, layers.items[i].name, &index))
            nearest.items[index] = i;
    }
    return layers;
}

/* Labels have only a layer's own name, so layers that share one can't be told apart. */
static bool choose_cels(Work *work, Art *art, const cJSON *list, SplitCel *cels)
{
    const cJSON **nodes;
    LayerNames layers = list_layers(work->scratch, list, &nodes);
    if (!layers_choose(work, art, &layers))
        return false;
    Table exported = {.arena = work->scratch}, taken = {.arena = work->scratch};
    for (size_t f = 0; f < art->frames.count; f++)
        table_put(&exported, json_find_text(cels[f].layer, "name"), 0);
    for (uint32_t i = 0; i < layers.count; i++) {
        const LayerName layer = layers.items[i];
        if (!json_find_text(nodes[i], "blendMode"))
            continue;
        const size_t is_taken = layer_is_within_choice(&layers, i);
        if (table_put(&taken, layer.name, is_taken) != is_taken) {
            work_error(work, place_in(art->path),
                       "its labels don't tell the layers called \"%s\" apart", layer.name);
            return work_hint(work, "rename one of them, or give the .aseprite file");
        }
        if (layer.chosen_by && !table_get(&exported, layer.name, NULL)) {
            work_error(work, layer.chosen_by->place, "%s has no frames of the layer \"%s\"",
                       art->path, layer.name);
            return work_hint(work, "show the layer and export again, or give the .aseprite file");
        }
    }
    for (size_t f = 0; f < art->frames.count; f++) {
        size_t is_taken = false;
        table_get(&taken, json_find_text(cels[f].layer, "name"), &is_taken);
        cels[f].is_left_out = !is_taken;
    }
    return true;
}

static bool has_z_index(const cJSON *layer)
{
    for (const cJSON *cel = json_first(json_find(layer, "cels")); cel; cel = cel->next)
        if (json_find(cel, "zIndex"))
            return true;
    return false;
}

/* Says why the cel can't be laid over the one before it, or returns null. */
static const char *cel_fault(const SplitCel *cel, const SplitCel *first, const SplitCel *below)
{
    const ArtFrame *frame = cel->frame, *model = first->frame;
    if (frame->sheet != model->sheet || frame->turned || frame->size.x != model->size.x ||
        frame->size.y != model->size.y || (below && below->frame->ms != frame->ms))
        return "is not of the same file as the others";
    if (below && below->layer == cel->layer)
        return "has two frames with one label";
    if (strcmp(json_find_text(cel->layer, "blendMode"), "normal") != 0)
        return "has a blend mode";
    return NULL;
}

static const char *paint_cel(ArtCanvas *canvas, const ArtFrame *frame)
{
    const Sheet *sheet = frame->sheet;
    for (int32_t y = 0; y < frame->rect.h; y++) {
        uint32_t *row =
            canvas->pixels + art_canvas_offset(canvas, frame->offset.x, frame->offset.y + y);
        for (int32_t x = 0; x < frame->rect.w; x++) {
            const uint32_t number = sheet_at(sheet, frame->rect.x + x, frame->rect.y + y);
            const unsigned alpha = colour_alpha(sheet->colours.items[number]);
            if (alpha && alpha < 255 && colour_alpha(art_canvas_colour(canvas, row[x])))
                return "is translucent over another";
            if (alpha)
                row[x] = canvas_value(sheet, number);
        }
    }
    return NULL;
}

static bool refuse_layer(Work *work, const Art *art, const cJSON *layer, const char *why)
{
    work_error(work, place_in(art->path), "the split layer \"%s\" %s, so it can't be merged",
               json_find_text(layer, "name"), why);
    return work_hint(work, "export without \"Split Layers\"");
}

bool merge_split_layers(Work *work, Art *art, Json layers)
{
    SplitCel *cels = find_cels(work, art, layers.node);
    /* Only an editor's frames have durations, and a packer's never had layers. */
    if (!cels && art->layers.count && art->frames.items->ms) {
        work_error(work, art->layers.items->place, "%s doesn't hold its layers apart", art->path);
        return work_hint(work,
                         "give the .aseprite file; or export with \"Split Layers\", the default "
                         "\"Item Filename\" and \"Layers\" in the JSON data");
    }
    if (!cels)
        return true;
    if (art->layers.count && !choose_cels(work, art, layers.node, cels))
        return false;
    const size_t count = art->frames.count;
    const Sheet *sheet = cels->frame->sheet;
    uint32_t clear = 0;
    if (!find_clear(sheet, &clear))
        return refuse_layer(work, art, cels->layer, "is in a sheet that has no transparency");
    for (const cJSON *layer = layers.node->child; layer; layer = layer->next)
        if (json_find_text(layer, "name") && has_z_index(layer))
            return refuse_layer(work, art, layer, "has a z-index");
    /* The cels of one frame stay in the file's order, which is from the bottom layer up. */
    qsort(cels, count, sizeof *cels, by_series_place);
    ArtCanvas *canvas = canvas_for(work, art, sheet, cels->frame->size, count);
    if (!canvas)
        return false;
    Art merged = {0};
    for (const SplitCel *first = cels, *cel = cels; first < cels + count; first = cel) {
        art_canvas_fill(canvas, canvas->bounds, clear);
        for (; cel < cels + count && cel->place.series == first->place.series &&
               cel->place.number == first->place.number;
             cel++) {
            if (cel->is_left_out)
                continue;
            const char *fault = cel_fault(cel, cels, cel == first ? NULL : cel - 1);
            fault = fault ? fault : paint_cel(canvas, cel->frame);
            if (fault)
                return refuse_layer(work, art, cel->layer, fault);
        }
        *LIST_ADD(work->arena, &merged.frames) = (ArtFrame){.sheet = sheet_from(work, canvas, art),
                                                            .rect = canvas->bounds,
                                                            .size = first->frame->size,
                                                            .ms = first->frame->ms,
                                                            .name = first->name};
    }
    art->frames = merged.frames;
    return true;
}

/* ---- Polygons ---- */

typedef struct Polygon {
    Rect rect;      /* the frame's, in the sheet */
    Point *corners; /* in the sheet */
    int32_t corner_count;
    bool *inside; /* for each pixel of the rect */
} Polygon;

/* Which side of the line from `a` to `b` the middle of a pixel is on, as a sign. */
static int64_t side_of(Point a, Point b, int32_t x, int32_t y)
{
    return (int64_t)(b.x - a.x) * (2 * (y - a.y) + 1) - (int64_t)(b.y - a.y) * (2 * (x - a.x) + 1);
}

/* Adds a rect's pixels to `cost`. Only the first that passes the limit is reported. */
static bool count_pixels(Work *work, Place place, uint64_t *cost, Rect rect)
{
    const bool had_room = *cost <= MAX_BANK_PIXELS;
    *cost += rect_area(rect);
    return *cost <= MAX_BANK_PIXELS ||
           (had_room && work_error(work, place, "the polygons are past the limit of %d pixels",
                                   MAX_BANK_PIXELS));
}

static bool add_triangle(Work *work, const Polygon *polygon, Json triangle, uint64_t *cost)
{
    int32_t numbers[3];
    if (!json_integers(work, triangle, "three vertices", 3, 0, polygon->corner_count - 1, numbers))
        return false;
    Point corners[3];
    Rect bounds = {0};
    for (size_t i = 0; i < 3; i++) {
        corners[i] = polygon->corners[numbers[i]];
        bounds = rect_union(bounds, (Rect){corners[i].x, corners[i].y, 1, 1});
    }
    const Rect rect = polygon->rect;
    bounds = rect_intersection(bounds, rect);
    if (!count_pixels(work, triangle.place, cost, bounds))
        return false;
    EACH_PIXEL (bounds, x, y) {
        bool left = false, right = false;
        for (size_t i = 0; i < 3; i++) {
            const int64_t side = side_of(corners[i], corners[(i + 1) % 3], x, y);
            left |= side < 0;
            right |= side > 0;
        }
        polygon->inside[(y - rect.y) * rect.w + x - rect.x] |= left != right;
    }
    return true;
}

static bool read_polygon(Work *work, Json item, Polygon *polygon, uint64_t *cost)
{
    const Json corners = json_member(work, item, "verticesUV");
    const Json triangles = json_member(work, item, "triangles");
    const bool has_corners = json_is_filled_list(corners);
    if (!has_corners || !json_is_filled_list(triangles)) {
        json_expected(work, has_corners ? triangles : corners, "a list that describes the polygon");
        return false;
    }
    if (!count_pixels(work, item.place, cost, polygon->rect))
        return false;
    polygon->corner_count = cJSON_GetArraySize(corners.node);
    polygon->corners = ARENA_NEW(work->scratch, Point, (size_t)polygon->corner_count);
    polygon->inside = ARENA_NEW(work->scratch, bool, rect_area(polygon->rect));
    JSON_EACH (work, corner, index, corners) {
        int32_t at[2];
        if (!json_integers(work, corner, "a polygon's [x, y]", 2, -MAX_SHEET_SIDE,
                           2 * MAX_SHEET_SIDE, at))
            return false;
        polygon->corners[index] = (Point){at[0], at[1]};
    }
    JSON_EACH (work, triangle, index, triangles)
        if (!add_triangle(work, polygon, triangle, cost))
            return false;
    return true;
}

static bool shows_outside(const Sheet *sheet, const Polygon *polygon)
{
    const Rect rect = polygon->rect;
    const bool *inside = polygon->inside;
    EACH_PIXEL (rect, x, y)
        if (!*inside++ && colour_alpha(sheet_colour_at(sheet, x, y)))
            return true;
    return false;
}

bool cut_out_polygon(Work *work, const Art *art, ArtFrame *frame, Json item, uint64_t *cost)
{
    static const char use_rectangles[] = "pack rectangles: set \"Trim mode\" to \"Trim\", and "
                                         "\"Algorithm\" to anything but \"Polygon\"";
    const Sheet *sheet = frame->sheet;
    const Rect rect = frame->rect;
    Polygon polygon = {.rect = rect};
    if (!read_polygon(work, item, &polygon, cost))
        return work_hint(work, use_rectangles);
    if (!shows_outside(sheet, &polygon))
        return true;
    uint32_t clear = 0;
    if (!find_clear(sheet, &clear)) {
        work_error(work, item.place, "it is a polygon, but %s has no transparency", sheet->path);
        return work_hint(work, use_rectangles);
    }
    ArtCanvas *canvas = canvas_for(work, art, sheet, (Point){rect.w, rect.h}, 1);
    size_t at = 0;
    for (int32_t y = rect.y; y < rect.y + rect.h; y++)
        for (int32_t x = rect.x; x < rect.x + rect.w; x++, at++)
            canvas->pixels[at] =
                polygon.inside[at] ? canvas_value(sheet, sheet_at(sheet, x, y)) : clear;
    frame->sheet = sheet_from(work, canvas, art);
    frame->rect = canvas->bounds;
    return true;
}

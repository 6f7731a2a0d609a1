/* Compares the maps that a game would read with the model's. Their tiles' pixels are frames'. */
#include "check/check.h"

#include <string.h>

static bool same_text(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

static bool same_point(Point a, Point b)
{
    return a.x == b.x && a.y == b.y;
}

static bool same_frame(FrameRef a, FrameRef b)
{
    return a.is_set == b.is_set && (!a.is_set || (a.sprite == b.sprite && a.frame == b.frame));
}

static bool same_properties(const PropertyList *a, const PropertyList *b)
{
    bool same = a->count == b->count;
    for (size_t i = 0; same && i < a->count; i++) {
        const Property *one = &a->items[i], *other = &b->items[i];
        same = same_text(one->name, other->name) && one->kind == other->kind &&
               (one->kind == PROPERTY_TEXT ? same_text(one->text, other->text)
                                           : one->value == other->value);
    }
    return same;
}

static bool same_object(const MapObject *a, const MapObject *b)
{
    bool same = same_text(a->name, b->name) && same_text(a->type, b->type) &&
                same_text(a->group, b->group) && a->shape == b->shape &&
                memcmp(&a->box, &b->box, sizeof a->box) == 0 && a->rotation == b->rotation &&
                a->hidden == b->hidden && a->number == b->number &&
                same_frame(a->frame, b->frame) && a->names_sprite == b->names_sprite &&
                same_properties(&a->properties, &b->properties) &&
                a->points.count == b->points.count;
    for (size_t i = 0; same && i < a->points.count; i++)
        same = same_point(a->points.items[i], b->points.items[i]);
    return same;
}

static bool same_tile(const Tile *a, const Tile *b)
{
    bool same = a->number == b->number && same_text(a->type, b->type) &&
                same_frame(a->frame, b->frame) && a->animation == b->animation &&
                same_properties(&a->properties, &b->properties) &&
                a->shapes.count == b->shapes.count;
    for (size_t i = 0; same && i < a->shapes.count; i++)
        same = same_object(&a->shapes.items[i], &b->shapes.items[i]);
    return same;
}

/* Cells are compared by what they hold, so that an edit is reported where it was made. */
static bool check_layer(Work *work, const Map *map, const Map *stored, size_t index)
{
    const MapLayer *layer = &map->layers.items[index], *other = &stored->layers.items[index];
    if (!same_text(layer->name, other->name) || layer->hidden != other->hidden ||
        layer->in_front != other->in_front || layer->is_picture != other->is_picture ||
        !same_properties(&layer->properties, &other->properties))
        return work_error(work, map->place, "the layer \"%s\" differs from the bank's",
                          layer->name);
    if (memcmp(layer->cells, other->cells, map_area(map) * sizeof *layer->cells) == 0)
        return true;
    EACH_PIXEL (((Rect){0, 0, map->size.x, map->size.y}), column, row) {
        const size_t at = map_cell(map, column, row);
        const uint32_t wanted = map->tiles.items[layer->cells[at]].number;
        const uint32_t found = stored->tiles.items[other->cells[at]].number;
        if (wanted != found)
            return work_error(
                work, map->place, "the cell %d,%d of \"%s\" has the tile %u in the bank, not %u",
                map->corner.x + column, map->corner.y + row, layer->name, found, wanted);
    }
    return true;
}

static bool same_cells(const Map *map, const Map *stored)
{
    bool same = map->tiles.count == stored->tiles.count;
    for (size_t i = 0; same && i < map->layers.count; i++)
        same = memcmp(map->layers.items[i].cells, stored->layers.items[i].cells,
                      map_area(map) * sizeof(uint16_t)) == 0;
    return same;
}

static bool check_map(Work *work, const Map *map, const Map *stored)
{
    if (!same_text(map->name, stored->name))
        return work_error(work, map->place, "the bank has \"%s\" in place of \"%s\"", stored->name,
                          map->name);
    if (!same_point(map->size, stored->size) || !same_point(map->tile, stored->tile) ||
        !same_point(map->corner, stored->corner))
        return work_error(work, map->place, "its size or its grid differs from the bank's");
    if (map->layers.count != stored->layers.count || map->objects.count != stored->objects.count)
        return work_error(
            work, map->place, "the bank has %zu layers and %zu objects of it, not %zu and %zu",
            stored->layers.count, stored->objects.count, map->layers.count, map->objects.count);
    for (size_t i = 0; i < map->layers.count; i++)
        if (!check_layer(work, map, stored, i))
            return false;
    if (!same_cells(map, stored))
        return work_error(work, map->place, "the bank numbers its tiles in another way");
    for (size_t i = 0; i < map->tiles.count; i++)
        if (!same_tile(&map->tiles.items[i], &stored->tiles.items[i]))
            return work_error(work, map->place, "the tile %u differs from the bank's",
                              map->tiles.items[i].number);
    for (size_t i = 0; i < map->objects.count; i++) {
        const MapObject *object = &map->objects.items[i];
        if (!same_object(object, &stored->objects.items[i]))
            return work_error(work, map->place,
                              "the object \"%s\" at %d,%d differs from the bank's", object->name,
                              object->box.x, object->box.y);
    }
    return (same_frame(map->backdrop, stored->backdrop) &&
            same_properties(&map->properties, &stored->properties)) ||
           work_error(work, map->place, "its colour or its properties differ from the bank's");
}

bool check_maps(Work *work, const Check *check)
{
    const Bank *bank = check->bank;
    bool same = bank->maps.count == check->model->maps.count ||
                work_error(work, place_in(bank->path), "the bank has %zu maps, not %zu",
                           bank->maps.count, check->model->maps.count);
    for (size_t i = 0; same && i < bank->maps.count; i++)
        same = check_map(work, &check->model->maps.items[i], &bank->maps.items[i]);
    return same;
}

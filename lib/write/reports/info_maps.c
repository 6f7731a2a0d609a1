/* A bank's maps in `info`: as JSON, and as a table. Their names are any text, so are quoted. */
#include "write/write.h"

#include <cJSON.h>
#include <string.h>

static const char *const shape_names[] = {"rectangle", "point", "ellipse", "polygon",
                                          "polyline",  "tile",  "text"};

void add_json_text(Buffer *out, const char *text)
{
    enum { LONGEST_ESCAPE = 6, SPARE = 8 };
    cJSON node = {.type = cJSON_String, .valuestring = (char *)text};
    const size_t room = strlen(text) * LONGEST_ESCAPE + SPARE;
    char *to = (char *)buffer_room(out, room);
    cJSON_PrintPreallocated(&node, to, (int)room, false);
    out->size += strlen(to);
}

static void add_member(Buffer *out, const char *before, const char *key, const char *text)
{
    buffer_printf(out, "%s\"%s\": ", before, key);
    add_json_text(out, text);
}

static const char *truth(bool value)
{
    return value ? "true" : "false";
}

/* Ends the object that they belong to. */
static void end_with_properties(Buffer *out, const PropertyList *properties)
{
    buffer_text(out, ", \"properties\": {");
    LIST_EACH (const Property, property, *properties) {
        buffer_text(out, property == properties->items ? "" : ", ");
        add_json_text(out, property->name);
        buffer_text(out, ": ");
        if (property->kind == PROPERTY_TEXT)
            add_json_text(out, property->text);
        else if (property->kind == PROPERTY_BOOL)
            buffer_text(out, truth(property->value));
        else if (property->kind == PROPERTY_COLOUR)
            buffer_printf(out, "\"#%08x\"", (uint32_t)property->value);
        else if (property->kind == PROPERTY_FIXED)
            buffer_printf(out, "%.10g", property->value / 65536.0);
        else
            buffer_printf(out, "%d", property->value);
    }
    buffer_text(out, "}}");
}

static void add_frame(Buffer *out, const Bank *bank, FrameRef frame)
{
    if (frame.is_set)
        buffer_printf(out, ", \"sprite\": \"%s\", \"frame\": %u",
                      bank_sprite(bank, frame.sprite).name, frame.frame);
}

static void add_objects(Buffer *out, const Bank *bank, const char *key,
                        const MapObjectList *objects)
{
    buffer_printf(out, "\"%s\": [", key);
    LIST_EACH (const MapObject, object, *objects) {
        add_member(out, object == objects->items ? "\n    {" : ",\n    {", "name", object->name);
        add_member(out, ", ", "type", object->type);
        add_member(out, ", ", "group", object->group);
        buffer_printf(out,
                      ", \"shape\": \"%s\", \"at\": [%d, %d], \"size\": [%d, %d], "
                      "\"rotation\": %d, \"hidden\": %s",
                      shape_names[object->shape], object->box.x, object->box.y, object->box.w,
                      object->box.h, object->rotation, truth(object->hidden));
        if (object->number)
            buffer_printf(out, ", \"number\": %u", object->number);
        add_frame(out, bank, object->frame);
        LIST_EACH (const Point, point, object->points)
            buffer_printf(out, "%s[%d, %d]",
                          point == object->points.items ? ", \"points\": [" : ", ", point->x,
                          point->y);
        buffer_text(out, object->points.count ? "]" : "");
        end_with_properties(out, &object->properties);
    }
    buffer_text(out, "]");
}

static void add_layers(Buffer *out, const Map *map, bool pictures)
{
    buffer_printf(out, ",\n   \"%s\": [", pictures ? "pictures" : "layers");
    for (size_t i = 0, listed = 0; i < map->layers.count; i++) {
        const MapLayer *layer = &map->layers.items[i];
        if (layer->is_picture != pictures)
            continue;
        add_member(out, listed++ ? ",\n    {" : "\n    {", "name", layer->name);
        buffer_printf(out, ", \"index\": %zu, \"hidden\": %s, \"front\": %s, \"cell_bits\": %zu", i,
                      truth(layer->hidden), truth(layer->in_front),
                      layer_cell_bytes(map, layer) * 8);
        end_with_properties(out, &layer->properties);
    }
    buffer_text(out, "]");
}

static void add_tiles(Buffer *out, const Bank *bank, const Map *map)
{
    buffer_text(out, ",\n   \"tiles\": [");
    LIST_EACH (const Tile, tile, map->tiles) {
        buffer_printf(out, "%s\n    {\"number\": %u", tile == map->tiles.items ? "" : ",",
                      tile->number);
        add_member(out, ", ", "type", tile->type);
        add_frame(out, bank, tile->frame);
        if (tile->animation != NO_ANIMATION)
            buffer_printf(out, ", \"animation\": %d", tile->animation);
        buffer_text(out, ", ");
        add_objects(out, bank, "shapes", &tile->shapes);
        end_with_properties(out, &tile->properties);
    }
    buffer_text(out, "]");
}

void add_maps_json(Buffer *out, const Bank *bank)
{
    buffer_text(out, "[");
    LIST_EACH (const Map, map, bank->maps) {
        buffer_printf(out,
                      "%s\n  {\"name\": \"%s\", \"size\": [%d, %d], \"tile\": [%d, %d], "
                      "\"corner\": [%d, %d]",
                      map == bank->maps.items ? "" : ",", map->name, map->size.x, map->size.y,
                      map->tile.x, map->tile.y, map->corner.x, map->corner.y);
        if (map->backdrop.is_set)
            buffer_printf(out, ", \"backdrop\": {\"sprite\": \"%s\", \"frame\": %u}",
                          bank_sprite(bank, map->backdrop.sprite).name, map->backdrop.frame);
        add_layers(out, map, false);
        add_layers(out, map, true);
        buffer_text(out, ",\n   ");
        add_objects(out, bank, "objects", &map->objects);
        add_tiles(out, bank, map);
        end_with_properties(out, &map->properties);
    }
    buffer_text(out, "]");
}

void add_maps_table(Buffer *out, const Bank *bank)
{
    LIST_EACH (const Map, map, bank->maps) {
        buffer_printf(out, "\nmap %s: %dx%d cells of %dx%d, %zu tile%s, %zu object%s\n", map->name,
                      map->size.x, map->size.y, map->tile.x, map->tile.y, map->tiles.count - 1,
                      plural(map->tiles.count - 1), map->objects.count, plural(map->objects.count));
        buffer_printf(out, "%5s %-6s %4s %8s %8s  %s\n", "layer", "lies", "bits", "bytes", "filled",
                      "name");
        LIST_EACH (const MapLayer, layer, map->layers) {
            const size_t width = layer_cell_bytes(map, layer);
            size_t filled = 0;
            for (size_t i = 0; i < map_area(map); i++)
                filled += layer->cells[i] != 0;
            buffer_printf(out, "%5td %-6s %4zu %8zu %8zu  ", layer - map->layers.items,
                          layer->hidden     ? "hidden"
                          : layer->in_front ? "front"
                                            : "behind",
                          width * 8, width * map_area(map), filled);
            add_json_text(out, layer->name);
            buffer_text(out, "\n");
        }
    }
}

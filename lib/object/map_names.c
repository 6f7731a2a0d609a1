/*
 * The constants that a game knows its maps by. Names from Tiled are any text, and may repeat or
 * clean to the same identifier, so one that is taken gets a number.
 */
#include "base/names.h"
#include "object/build.h"

typedef struct MapNaming {
    ObjectBuilder *builder;
    Table ids;         /* from a kind and a text to nothing: those that have a constant */
    Table last_number; /* from a constant to its place in `numbers` */
    LIST(size_t) numbers;
} MapNaming;

/* Defines <start>_<kind>_<TEXT>. */
static void define_by_text(MapNaming *naming, const char *start, const char *kind, const char *text,
                           int64_t value)
{
    ObjectBuilder *builder = naming->builder;
    Arena *arena = builder->work->arena;
    const char *stem = name_joined(builder, name_joined(builder, start, kind),
                                   name_upper(arena, name_cleaned(arena, text)));
    const size_t counter = table_put(&naming->last_number, stem, naming->numbers.count);
    if (counter == naming->numbers.count)
        *LIST_ADD(arena, &naming->numbers) = 1;
    const char *name = stem;
    while (table_get(&builder->names, name, NULL))
        name = arena_printf(arena, "%s_%zu", stem, ++naming->numbers.items[counter]);
    define_number(builder, name, NULL, value);
}

/* A text that the bank's maps hold, by the id that a game's calls take and give. */
static void define_id(MapNaming *naming, const char *kind, const char *text)
{
    const ObjectBuilder *builder = naming->builder;
    const size_t count = naming->ids.count;
    if (*text && table_put(&naming->ids, arena_printf(builder->work->arena, "%s %s", kind, text),
                           count) == count)
        define_by_text(naming, builder->object->upper, kind, text,
                       bank_text_id(builder->bank, text));
}

static void define_property_ids(MapNaming *naming, const PropertyList *properties)
{
    LIST_EACH (const Property, property, *properties)
        define_id(naming, "PROPERTY", property->name);
}

static void define_object_ids(MapNaming *naming, const MapObjectList *objects)
{
    LIST_EACH (const MapObject, object, *objects) {
        define_id(naming, "TYPE", object->type);
        define_id(naming, "GROUP", object->group);
        define_property_ids(naming, &object->properties);
    }
}

static void define_ids(MapNaming *naming, const Map *map)
{
    define_property_ids(naming, &map->properties);
    LIST_EACH (const MapLayer, layer, map->layers)
        define_property_ids(naming, &layer->properties);
    LIST_EACH (const Tile, tile, map->tiles) {
        define_id(naming, "TYPE", tile->type);
        define_property_ids(naming, &tile->properties);
        define_object_ids(naming, &tile->shapes);
    }
    define_object_ids(naming, &map->objects);
}

static void define_map(MapNaming *naming, const Map *map, int64_t index)
{
    ObjectBuilder *builder = naming->builder;
    Arena *arena = builder->work->arena;
    const char *upper = name_joined(builder, builder->object->upper, name_upper(arena, map->name));
    builder->owner = arena_printf(arena, "the map \"%s\"", map->name);
    builder->heading = map->name;
    define_number(builder, upper, "MAP", index);
    define_number(builder, upper, "COLUMNS", map->size.x);
    define_number(builder, upper, "ROWS", map->size.y);
    define_number(builder, upper, "TILE_WIDTH", map->tile.x);
    define_number(builder, upper, "TILE_HEIGHT", map->tile.y);
    /* On a chip, a map named "bg" finds this one taken. */
    define_by_text(naming, upper, "TILE", "count", (int64_t)map->tiles.count);
    define_number(builder, upper, "LAYERS", (int64_t)map->layers.count);
    define_number(builder, upper, "OBJECTS", (int64_t)map->objects.count);
    LIST_EACH (const MapLayer, layer, map->layers)
        define_by_text(naming, upper, "LAYER", layer->name, layer - map->layers.items);
    LIST_EACH (const MapObject, object, map->objects)
        if (*object->name)
            define_by_text(naming, upper, "OBJECT", object->name, object - map->objects.items);
}

void name_maps(ObjectBuilder *builder)
{
    Arena *arena = builder->work->arena;
    MapNaming naming = {builder, .ids.arena = arena, .last_number.arena = arena};
    LIST_EACH (const Map, map, builder->bank->maps)
        define_map(&naming, map, map - builder->bank->maps.items);
    builder->heading = "The maps' types, properties and object layers";
    LIST_EACH (const Map, map, builder->bank->maps)
        define_ids(&naming, map);
    builder->heading = NULL;
}

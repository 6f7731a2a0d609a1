/* The tables of a bank's maps, as sprmaps.h lays them out. */
#include "bank/build.h"
#include "base/limits.h"
#include "blit/level/sprlevel.h"

/* In the order of their entries in the section. */
enum { MAPS, LAYERS, TILES, OBJECTS, POINTS, PROPERTIES, MAP_TABLES };

static const struct {
    size_t record_bytes;
    const char *limited; /* what it holds, if ranges of 16 bits refer to it */
} table_kinds[MAP_TABLES] = {[MAPS] = {SPR_MAP_BYTES, NULL},
                             [LAYERS] = {SPR_LAYER_BYTES, "layers"},
                             [TILES] = {SPR_TILE_RECORD_BYTES, NULL},
                             [OBJECTS] = {SPR_OBJECT_BYTES, "objects and tiles' shapes"},
                             [POINTS] = {SPR_POINT_BYTES, "points of polygons"},
                             [PROPERTIES] = {SPR_PROPERTY_BYTES, "properties"}};

typedef struct MapTables {
    BankDraft *draft;
    Buffer records[MAP_TABLES];
    Table property_lists; /* its store is the table of properties, with equal lists once */
    Buffer list;          /* the one in hand */
} MapTables;

static int64_t count_of(const MapTables *tables, size_t table)
{
    const Buffer *records =
        table == PROPERTIES ? &tables->property_lists.store : &tables->records[table];
    return (int64_t)(records->size / table_kinds[table].record_bytes);
}

static void store_range(uint8_t *to, int64_t first, size_t count)
{
    store_u16(to + SPR_RANGE_FIRST, count ? first : 0);
    store_u16(to + SPR_RANGE_COUNT, (int64_t)count);
}

static void store_point(uint8_t *to, Point point)
{
    store_u32(to + SPR_POINT_X, point.x);
    store_u32(to + SPR_POINT_Y, point.y);
}

static int64_t frame_number(const Model *model, FrameRef ref)
{
    return ref.is_set ? model->sprites.items[ref.sprite].first_frame + ref.frame : SPR_NONE;
}

/* Adds a record that starts with a name and properties. It lasts until its table gets another. */
static uint8_t *add_owner(MapTables *tables, size_t table, const char *name,
                          const PropertyList *properties)
{
    uint8_t *record = buffer_zeros(&tables->records[table], table_kinds[table].record_bytes);
    store_u32(record + SPR_NAME, draft_name(tables->draft, name));
    tables->list.size = 0;
    LIST_EACH (const Property, property, *properties) {
        uint8_t *entry = buffer_zeros(&tables->list, SPR_PROPERTY_BYTES);
        store_u32(entry + SPR_NAME, draft_name(tables->draft, property->name));
        store_u32(entry + SPR_PROPERTY_VALUE, property->kind == PROPERTY_TEXT
                                                  ? draft_name(tables->draft, property->text)
                                                  : property->value);
        entry[SPR_PROPERTY_KIND] = (uint8_t)property->kind;
    }
    const Bytes list = buffer_bytes(&tables->list);
    const size_t at = list.size ? table_intern(&tables->property_lists, list, hash_bytes(list)) : 0;
    store_range(record + SPR_PROPERTIES, (int64_t)(at / SPR_PROPERTY_BYTES), properties->count);
    return record;
}

static void add_object(MapTables *tables, const MapObject *object)
{
    uint8_t *record = add_owner(tables, OBJECTS, object->name, &object->properties);
    store_u32(record + SPR_OBJECT_TYPE, draft_name(tables->draft, object->type));
    store_u32(record + SPR_OBJECT_GROUP, draft_name(tables->draft, object->group));
    store_point(record + SPR_OBJECT_AT, (Point){object->box.x, object->box.y});
    store_point(record + SPR_OBJECT_SIZE, (Point){object->box.w, object->box.h});
    store_u32(record + SPR_OBJECT_NUMBER, object->number);
    record[SPR_OBJECT_SHAPE] = (uint8_t)object->shape;
    record[SPR_OBJECT_HIDDEN] = object->hidden;
    store_u16(record + SPR_OBJECT_ROTATION, object->rotation);
    store_u16(record + SPR_OBJECT_SPRITE, object->names_sprite ? object->frame.sprite : SPR_NONE);
    store_u16(record + SPR_OBJECT_FRAME, frame_number(tables->draft->model, object->frame));
    store_range(record + SPR_OBJECT_POINTS, count_of(tables, POINTS), object->points.count);
    LIST_EACH (const Point, point, object->points)
        store_point(buffer_extend(&tables->records[POINTS], SPR_POINT_BYTES), *point);
}

static void add_objects(MapTables *tables, const MapObjectList *objects, uint8_t *range)
{
    store_range(range, count_of(tables, OBJECTS), objects->count);
    LIST_EACH (const MapObject, object, *objects)
        add_object(tables, object);
}

static void add_tile(MapTables *tables, const Tile *tile)
{
    const BankDraft *draft = tables->draft;
    uint8_t *record = add_owner(tables, TILES, tile->type, &tile->properties);
    store_u32(record + SPR_TILE_NUMBER, tile->number);
    store_u16(record + SPR_TILE_FRAME, frame_number(draft->model, tile->frame));
    store_u16(record + SPR_TILE_ANIMATION, SPR_NONE);
    if (tile->animation != NO_ANIMATION) {
        const uint8_t *sprite =
            draft->tables[SPR_TABLE_SPRITES].data + (size_t)tile->frame.sprite * SPR_SPRITE_BYTES;
        store_u16(record + SPR_TILE_ANIMATION,
                  (int64_t)SPR_U16(sprite + SPR_SPRITE_FIRST_ANIMATION) + tile->animation);
    }
    add_objects(tables, &tile->shapes, record + SPR_TILE_SHAPES);
}

static void add_layer(MapTables *tables, const Map *map, const MapLayer *layer)
{
    const size_t width = layer_cell_bytes(map, layer), area = map_area(map);
    uint8_t *cells = ARENA_NEW(tables->draft->arena, uint8_t, area * width);
    for (size_t i = 0; i < area; i++)
        if (width == 1)
            cells[i] = (uint8_t)layer->cells[i];
        else
            store_u16(cells + i * 2, layer->cells[i]);
    uint8_t *record = add_owner(tables, LAYERS, layer->name, &layer->properties);
    record[SPR_LAYER_FLAGS] =
        (uint8_t)(layer->hidden * SPR_LAYER_HIDDEN | layer->in_front * SPR_LAYER_FRONT |
                  layer->is_picture * SPR_LAYER_PICTURE);
    record[SPR_LAYER_CELL_BYTES] = (uint8_t)width;
    const size_t row_bytes = (size_t)map->size.x * width;
    draft_pages(tables->draft, (Bytes){cells, area * width}, row_bytes, SPR_MAP_PAGE(row_bytes),
                record + SPR_LAYER_ROWS);
}

/* A header has a map's sizes and counts, and the index of each layer and named object. */
static void add_to_layout(Buffer *layout, const Map *map)
{
    buffer_printf(layout, "%s %d %d %d %d %zu %zu", map->name, map->size.x, map->size.y,
                  map->tile.x, map->tile.y, map->tiles.count, map->objects.count);
    LIST_EACH (const MapLayer, layer, map->layers)
        buffer_printf(layout, "\n%s %zu", layer->name, layer_cell_bytes(map, layer));
    LIST_EACH (const MapObject, object, map->objects)
        buffer_printf(layout, "\t%s", object->name);
}

static void add_map(MapTables *tables, const Map *map)
{
    uint8_t *record = add_owner(tables, MAPS, map->name, &map->properties);
    store_u16(record + SPR_MAP_COLUMNS, map->size.x);
    store_u16(record + SPR_MAP_ROWS, map->size.y);
    store_u16(record + SPR_MAP_TILE_WIDTH, map->tile.x);
    store_u16(record + SPR_MAP_TILE_HEIGHT, map->tile.y);
    store_u16(record + SPR_MAP_BACKDROP, frame_number(tables->draft->model, map->backdrop));
    store_point(record + SPR_MAP_CORNER, map->corner);
    store_range(record + SPR_MAP_LAYERS, count_of(tables, LAYERS), map->layers.count);
    LIST_EACH (const MapLayer, layer, map->layers)
        add_layer(tables, map, layer);
    add_objects(tables, &map->objects, record + SPR_MAP_OBJECTS);
    store_u32(record + SPR_MAP_FIRST_TILE, count_of(tables, TILES));
    store_u16(record + SPR_MAP_TILE_COUNT, (int64_t)map->tiles.count);
    LIST_EACH (const Tile, tile, map->tiles)
        add_tile(tables, tile);
    add_to_layout(&tables->draft->layout, map);
}

static bool is_within_limits(const MapTables *tables, const Map *last)
{
    for (size_t table = 0; table < MAP_TABLES; table++) {
        if (!table_kinds[table].limited || count_of(tables, table) <= MAX_MAP_RECORDS)
            continue;
        work_error(tables->draft->work, last->place, "the bank passes the limit of %d %s",
                   MAX_MAP_RECORDS, table_kinds[table].limited);
        return work_hint(tables->draft->work, "use fewer, or split the maps among several banks");
    }
    return true;
}

void draft_maps(BankDraft *draft)
{
    const Model *model = draft->model;
    MapTables tables = {draft, .property_lists.arena = draft->arena, .list.arena = draft->arena};
    for (size_t table = 0; table < MAP_TABLES; table++)
        tables.records[table].arena = draft->arena;
    LIST_EACH (const Map, map, model->maps) {
        add_map(&tables, map);
        if (!is_within_limits(&tables, map))
            return;
    }
    tables.records[PROPERTIES] = tables.property_lists.store;
    for (size_t table = 0; table < MAP_TABLES; table++) {
        const size_t bytes = table_kinds[table].record_bytes;
        draft_pages(draft, buffer_bytes(&tables.records[table]), bytes, SPR_MAP_PAGE(bytes),
                    draft->maps + table * SPR_TABLE_BYTES);
    }
    int64_t own_sprites = 0;
    LIST_EACH (const Sprite, sprite, model->sprites)
        own_sprites += !sprite->tileset;
    store_u16(draft->maps + SPR_MAPS_FIRST_TILESET, own_sprites);
}

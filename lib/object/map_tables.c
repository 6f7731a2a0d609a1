/*
 * A bank's maps for a machine that has no C blitter: plain arrays, which sprc-formats(5) describes.
 *
 * Tiles and objects have an array for each field, which an 8-bit CPU indexes with no multiplying.
 * Each array has a label for every map, and a table leads to those by the map's number.
 */
#include "base/names.h"
#include "blit/level/sprlevel.h"
#include "object/build.h"
#include "tables/tables.h"

enum { NONE = 0xFFFF, MOST_TABULATED = 32 };

typedef struct MapLinker {
    ObjectBuilder *builder;
    const Bank *bank;
    Object *object;
    /* Their stores are the bank's arrays, in which equal lists stand once. */
    Table properties, texts, points;
    bool has_overflowed;
} MapLinker;

static uint16_t word_of(MapLinker *linker, const Map *map, int64_t value, const char *what)
{
    if ((value < INT16_MIN || value >= NONE) && !linker->has_overflowed) {
        linker->has_overflowed = true;
        work_error(linker->builder->work, map->place,
                   "the map \"%s\" needs %lld for %s, and the tables for %s have 16 bits",
                   map->name, (long long)value, what, linker->bank->target->name);
        work_hint(linker->builder->work, "make it smaller, or split the maps among several banks");
    }
    return (uint16_t)value;
}

static uint16_t id_of(MapLinker *linker, const Map *map, const char *text)
{
    return *text ? word_of(linker, map, bank_text_id(linker->bank, text), "a name's id") : NONE;
}

static uint16_t frame_of(const MapLinker *linker, FrameRef ref)
{
    return ref.is_set ? (uint16_t)bank_frame_of(linker->bank, ref) : NONE;
}

static void add_word(Buffer *words, int64_t value)
{
    store_u16(buffer_extend(words, 2), value);
}

/* Ends a list of words, and says which of the table's words is its first. */
static uint16_t end_list(MapLinker *linker, const Map *map, Table *table, Buffer *words)
{
    const Bytes list = buffer_bytes(words);
    return word_of(linker, map, (int64_t)table_intern(table, list, hash_bytes(list)) / 2,
                   "a list of properties or points");
}

static uint16_t properties_of(MapLinker *linker, const Map *map, const PropertyList *properties)
{
    Buffer words = {.arena = linker->builder->work->scratch};
    LIST_EACH (const Property, property, *properties) {
        uint32_t value = (uint32_t)property->value;
        if (property->kind == PROPERTY_TEXT) {
            const Bytes text = {(const uint8_t *)property->text, strlen(property->text) + 1};
            value =
                word_of(linker, map, (int64_t)table_intern(&linker->texts, text, hash_bytes(text)),
                        "a text");
        }
        add_word(&words, word_of(linker, map, bank_text_id(linker->bank, property->name), "an id"));
        add_word(&words, value);
        add_word(&words, value >> 16);
        add_word(&words, property->kind);
    }
    add_word(&words, NONE);
    return end_list(linker, map, &linker->properties, &words);
}

static uint16_t points_of(MapLinker *linker, const Map *map, const MapObject *object)
{
    if (!object->points.count)
        return NONE;
    Buffer words = {.arena = linker->builder->work->scratch};
    add_word(&words, (int64_t)object->points.count);
    LIST_EACH (const Point, point, object->points) {
        add_word(&words, word_of(linker, map, point->x, "a point"));
        add_word(&words, word_of(linker, map, point->y, "a point"));
    }
    return end_list(linker, map, &linker->points, &words);
}

/* ---- Symbols ---- */

static Symbol *add_symbol(MapLinker *linker, const Map *map, const char *name, Bytes bytes)
{
    ObjectBuilder *builder = linker->builder;
    Arena *arena = builder->work->arena;
    builder->owner = map ? arena_printf(arena, "the map \"%s\"", map->name) : "the maps' tables";
    if (linker->object->addressing->word_aligned && bytes.size % 2) {
        Buffer even = {.arena = arena};
        buffer_add(&even, bytes.data, bytes.size);
        buffer_u8(&even, 0);
        bytes = buffer_bytes(&even);
    }
    const char *label = claim_symbol(builder, map ? name_joined(builder, map->name, name) : name);
    return object_add(linker->object, symbol_new(linker->object, label, bytes), SECTION_PAYLOADS,
                      IN_BOTH);
}

/* Null if it is empty. */
static Symbol *add_record(MapLinker *linker, const Map *map, const char *name, const Record *record)
{
    if (!record->fields.count)
        return NULL;
    Symbol *symbol = add_symbol(linker, map, name, (Bytes){0});
    symbol_fill(symbol, record);
    return symbol;
}

static void add_words(MapLinker *linker, const char *name, const Table *table)
{
    Record record = record_new(linker->object);
    for (size_t at = 0; at < table->store.size; at += 2)
        record_word(&record, SPR_U16(table->store.data + at));
    add_record(linker, NULL, name, &record);
}

/* Names from Tiled can repeat, or clean to the same identifier. */
static const char *fresh_name(Table *taken, const char *text)
{
    const char *stem = name_lower(taken->arena, name_cleaned(taken->arena, text));
    const char *name = stem += *stem == '_';
    for (size_t number = 2; table_get(taken, name, NULL); number++)
        name = arena_printf(taken->arena, "%s_%zu", stem, number);
    table_put(taken, name, 0);
    return name;
}

/* ---- Tiles and objects ---- */

typedef struct Column {
    const char *name;
    int32_t usual; /* a bank in which every item has this value lacks the array; or ALWAYS */
} Column;

enum { ALWAYS = -1 };

static const Column tile_columns[] = {{"tile_numbers", ALWAYS},    {"tile_flips", 0},
                                      {"tile_frames", ALWAYS},     {"tile_animations", NONE},
                                      {"tile_properties", ALWAYS}, {"tile_types", NONE},
                                      {"tile_shapes", 0},          {"tile_shape_counts", 0}};

static const Column object_columns[] = {
    {"object_types", ALWAYS},      {"object_lefts", ALWAYS},   {"object_tops", ALWAYS},
    {"object_widths", ALWAYS},     {"object_heights", ALWAYS}, {"object_frames", ALWAYS},
    {"object_properties", ALWAYS}, {"object_groups", ALWAYS},  {"object_sprites", NONE},
    {"object_shapes", 0},          {"object_hidden", 0},       {"object_rotations", 0},
    {"object_numbers", 0},         {"object_flips", 0},        {"object_points", NONE}};

/* Each adds a row: a word for each of its columns, in their order. */
static void add_tile(MapLinker *linker, const Map *map, const Tile *tile, size_t first_shape,
                     Buffer *rows)
{
    const uint16_t row[COUNT_OF(tile_columns)] = {
        (uint16_t)tile->number,
        (uint16_t)(tile->number >> 16),
        frame_of(linker, tile->frame),
        tile->animation == NO_ANIMATION
            ? NONE
            : (uint16_t)(bank_sprite(linker->bank, tile->frame.sprite).first_animation +
                         (uint32_t)tile->animation),
        properties_of(linker, map, &tile->properties),
        id_of(linker, map, tile->type),
        (uint16_t)(tile->shapes.count ? first_shape : 0),
        (uint16_t)tile->shapes.count};
    buffer_add(rows, row, sizeof row);
}

static void add_object(MapLinker *linker, const Map *map, const MapObject *object, Buffer *rows)
{
    /* These number their lists as they go, so they need an order, which an initializer lacks. */
    const uint16_t properties = properties_of(linker, map, &object->properties);
    const uint16_t points = points_of(linker, map, object);
    const uint16_t frame =
        frame_of(linker, object->frame); /* a game may draw it, so it needs a view */
    const uint16_t row[COUNT_OF(object_columns)] = {
        id_of(linker, map, object->type),
        word_of(linker, map, object->box.x, "an object's x"),
        word_of(linker, map, object->box.y, "an object's y"),
        word_of(linker, map, object->box.w, "an object's width"),
        word_of(linker, map, object->box.h, "an object's height"),
        frame < linker->builder->frame_count ? frame : NONE,
        properties,
        id_of(linker, map, object->group),
        object->names_sprite ? (uint16_t)object->frame.sprite : NONE,
        (uint16_t)object->shape,
        object->hidden,
        (uint16_t)object->rotation,
        (uint16_t)object->number,
        (uint16_t)(object->number >> 16),
        points};
    buffer_add(rows, row, sizeof row);
}

/* `rows` has those of each map. */
static void add_columns(MapLinker *linker, const Column *columns, size_t count, const Buffer *rows)
{
    const size_t maps = linker->bank->maps.count;
    for (size_t c = 0; c < count; c++) {
        Record *records = ARENA_NEW(linker->object->arena, Record, maps);
        bool is_wanted = false;
        for (size_t m = 0; m < maps; m++) {
            records[m] = record_new(linker->object);
            for (size_t at = c * sizeof(uint16_t); at < rows[m].size;
                 at += count * sizeof(uint16_t)) {
                uint16_t value;
                memcpy(&value, rows[m].data + at, sizeof value);
                record_word(&records[m], value);
                is_wanted |= value != columns[c].usual;
            }
        }
        Record table = record_new(linker->object);
        for (size_t m = 0; is_wanted && m < maps; m++)
            record_address(
                &table,
                add_record(linker, &linker->bank->maps.items[m], columns[c].name, &records[m]), 0);
        add_record(linker, NULL, columns[c].name, &table);
    }
}

/* Tiles' shapes follow the map's own objects. */
static void add_tiles_and_objects(MapLinker *linker)
{
    Arena *arena = linker->object->arena;
    const size_t count = linker->bank->maps.count;
    Buffer *tiles = ARENA_NEW(arena, Buffer, count), *objects = ARENA_NEW(arena, Buffer, count);
    for (size_t m = 0; m < count; m++) {
        const Map *map = &linker->bank->maps.items[m];
        tiles[m].arena = objects[m].arena = arena;
        LIST_EACH (const MapObject, object, map->objects)
            add_object(linker, map, object, &objects[m]);
        size_t next_shape = map->objects.count;
        LIST_EACH (const Tile, tile, map->tiles) {
            add_tile(linker, map, tile, next_shape, &tiles[m]);
            LIST_EACH (const MapObject, shape, tile->shapes)
                add_object(linker, map, shape, &objects[m]);
            next_shape += tile->shapes.count;
        }
        arena_clear(linker->builder->work->scratch);
    }
    add_columns(linker, tile_columns, COUNT_OF(tile_columns), tiles);
    add_columns(linker, object_columns, COUNT_OF(object_columns), objects);
}

static bool is_tabulated(const Property *property)
{
    return property->kind == PROPERTY_INT || property->kind == PROPERTY_BOOL;
}

/* The low byte of each tile's property, with which a game tests for a wall in one step. */
static void tabulate(MapLinker *linker, const char *property_name, const char *name)
{
    Record table = record_new(linker->object);
    LIST_EACH (const Map, map, linker->bank->maps) {
        uint8_t *values = ARENA_NEW(linker->object->arena, uint8_t, map->tiles.count);
        for (size_t i = 0; i < map->tiles.count; i++)
            LIST_EACH (const Property, property, map->tiles.items[i].properties)
                if (is_tabulated(property) && strcmp(property->name, property_name) == 0)
                    values[i] = (uint8_t)property->value;
        record_address(&table, add_symbol(linker, map, name, (Bytes){values, map->tiles.count}), 0);
    }
    add_record(linker, NULL, name, &table);
}

static void tabulate_properties(MapLinker *linker)
{
    Arena *arena = linker->object->arena;
    Table done = {.arena = arena}, names = {.arena = arena};
    LIST_EACH (const Map, map, linker->bank->maps)
        LIST_EACH (const Tile, tile, map->tiles)
            LIST_EACH (const Property, property, tile->properties) {
                const size_t count = done.count;
                if (is_tabulated(property) && count < MOST_TABULATED &&
                    table_put(&done, property->name, count) == count)
                    tabulate(linker, property->name,
                             arena_printf(arena, "%s_by_tile", fresh_name(&names, property->name)));
            }
}

/* ---- Layers ---- */

static Symbol *add_cells(MapLinker *linker, const Map *map, const MapLayer *layer, const char *name)
{
    const size_t area = map_area(map);
    if (layer_cell_bytes(map, layer) == 1) {
        uint8_t *cells = ARENA_NEW(linker->object->arena, uint8_t, area);
        for (size_t i = 0; i < area; i++)
            cells[i] = (uint8_t)layer->cells[i];
        return add_symbol(linker, map, name, (Bytes){cells, area});
    }
    Record record = record_new(linker->object);
    for (size_t i = 0; i < area; i++)
        record_word(&record, layer->cells[i]);
    return add_record(linker, map, name, &record);
}

/* For a CPU that can't multiply. */
static const Symbol *add_row_starts(MapLinker *linker, const Map *map)
{
    Record record = record_new(linker->object);
    for (int32_t row = 0; !linker->object->addressing->word_aligned && row < map->size.y; row++)
        record_word(&record, (int64_t)map_cell(map, 0, row));
    return add_record(linker, map, "row_starts", &record);
}

/* Adds each to the table, and returns the cells that serve as its background's grid, if any do. */
static const Symbol *add_layers(MapLinker *linker, const Map *map, const MapPlanes *planes,
                                Record *table)
{
    Arena *arena = linker->object->arena;
    const Symbol *row_starts = add_row_starts(linker, map), *grid = NULL;
    Table names = {.arena = arena};
    LIST_EACH (const MapLayer, layer, map->layers) {
        const char *name = fresh_name(&names, layer->name);
        Symbol *cells = add_cells(linker, map, layer, arena_printf(arena, "%s_cells", name));
        if (planes && planes->layer == layer)
            grid = cells;
        else if (planes && !layer->hidden)
            cells->omission =
                name_joined(linker->builder, linker->object->upper, "WITHOUT_SHOWN_CELLS");
        Record record = record_new(linker->object);
        record_word(&record, map->size.x);
        record_word(&record, map->size.y);
        record_address(&record, cells, 0);
        record_address(&record, row_starts, 0);
        record_small(&record, (int64_t)layer_cell_bytes(map, layer));
        record_small(&record, layer->hidden * SPR_LAYER_HIDDEN | layer->in_front * SPR_LAYER_FRONT |
                                  layer->is_picture * SPR_LAYER_PICTURE);
        record_word(&record, properties_of(linker, map, &layer->properties));
        record_address(table,
                       add_record(linker, map, arena_printf(arena, "%s_layer", name), &record), 0);
    }
    return grid;
}

/* ---- A chip's backgrounds ---- */

static void add_plane(MapLinker *linker, const Map *map, const Plane *plane, const Symbol *grid,
                      const char *name, Record *record)
{
    const bool has_tables = plane->tables.size;
    const Symbol *own = add_symbol(linker, map, name, has_tables ? plane->tables : plane->grid);
    record_address(record, has_tables ? grid : own, 0);
    record_word(record, plane->pitch);
    record_address(record, has_tables ? own : NULL, 0);
    record_word(record, plane->table_bytes);
    record_byte(record, plane->shift);
    record_end_line(record);
}

static const Symbol *add_background(MapLinker *linker, const Map *map, const MapPlanes *planes,
                                    const Symbol *grid)
{
    /* A frame's starts with its corner and its size, of which the last is never 0. */
    static const int32_t head[] = {0, 0, 0, 0};
    if (!grid && planes->patterns.tables.size)
        grid = add_symbol(linker, map, "metatiles", planes->patterns.grid);
    Record record = record_new(linker->object);
    record_bytes(&record, head, COUNT_OF(head));
    record_word(&record, planes->size.x);
    record_word(&record, planes->size.y);
    add_plane(linker, map, &planes->patterns, grid, "patterns", &record);
    add_plane(linker, map, &planes->attributes, grid, "attributes", &record);
    return add_record(linker, map, "background", &record);
}

void add_map_tables(ObjectBuilder *builder)
{
    const Bank *bank = builder->bank;
    Arena *arena = builder->work->arena;
    const Backgrounds *backgrounds = builder->backgrounds;
    MapLinker linker = {.builder = builder, .bank = bank, .object = builder->object};
    linker.properties.arena = linker.texts.arena = linker.points.arena = arena;
    Record levels = record_new(linker.object), layers = levels, screens = levels, colours = levels;
    /* So that an owner of no properties has 0. */
    properties_of(&linker, bank->maps.items, &(PropertyList){0});
    if (backgrounds)
        claim_constant(builder, "WITHOUT_SHOWN_CELLS"); /* the game defines it */
    for (size_t m = 0; m < bank->maps.count; m++) {
        const Map *map = &bank->maps.items[m];
        const MapPlanes *planes = backgrounds ? &backgrounds->maps[m] : NULL;
        const int64_t fields[] = {map->size.x,
                                  map->size.y,
                                  map->tile.x,
                                  map->tile.y,
                                  (int64_t)layers.fields.count,
                                  (int64_t)map->layers.count,
                                  (int64_t)map->tiles.count,
                                  (int64_t)map->objects.count,
                                  frame_of(&linker, map->backdrop),
                                  properties_of(&linker, map, &map->properties)};
        for (size_t i = 0; i < COUNT_OF(fields); i++)
            record_word(&levels, fields[i]);
        record_end_line(&levels);
        const Symbol *grid = add_layers(&linker, map, planes, &layers);
        if (!planes)
            continue;
        record_address(&screens, add_background(&linker, map, planes, grid), 0);
        const Bytes registers =
            registers_to_load(arena, backgrounds->chip, bank_map_registers(bank, m));
        record_address(&colours, add_symbol(&linker, map, "bg_colours", registers), 0);
    }
    add_record(&linker, NULL, "levels", &levels);
    add_record(&linker, NULL, "layers", &layers);
    add_record(&linker, NULL, "backgrounds", &screens);
    add_record(&linker, NULL, "background_colours", &colours);
    add_tiles_and_objects(&linker);
    tabulate_properties(&linker);
    add_words(&linker, "properties", &linker.properties);
    add_words(&linker, "points", &linker.points);
    if (linker.texts.count)
        add_symbol(&linker, NULL, "texts", buffer_bytes(&linker.texts.store));
}

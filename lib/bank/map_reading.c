/*
 * Reads a bank's maps back into the model's form, through the calls that games make. A file can
 * say anything, so this also proves what the tools rely on, and bounds the memory that it takes.
 */
#include "bank/bank.h"
#include "base/limits.h"
#include "base/names.h"
#include "blit/level/sprowner.h"

typedef struct MapReader {
    Arena *arena;
    Bank *bank;
    SprData tables;
    PropertyList properties; /* the whole table, which every list points into */
    /* How many records of each kind are unread. No two owners share one. */
    size_t layers, tiles, objects, points, cells;
    bool damaged;
} MapReader;

static bool holds(MapReader *reader, bool condition)
{
    reader->damaged |= !condition;
    return !reader->damaged;
}

static bool take(MapReader *reader, size_t *left, size_t count)
{
    if (holds(reader, count <= *left))
        *left -= count;
    return !reader->damaged;
}

static size_t record_count(const MapReader *reader, int entry)
{
    return SPR_U32(reader->tables + entry + SPR_TABLE_COUNT);
}

static const char *text_of(MapReader *reader, SprName name)
{
    const SprData text = spr_name_text(&reader->bank->opened, name);
    if (!holds(reader, text))
        return "";
    table_put(&reader->bank->text_ids, (const char *)text, name);
    return (const char *)text;
}

static void read_all_properties(MapReader *reader)
{
    const SprProperties all = {.count = (unsigned)record_count(reader, SPR_MAPS_PROPERTIES),
                               .bank = &reader->bank->opened,
                               .tables = reader->tables};
    SprProperty stored;
    for (unsigned i = 0; holds(reader, all.count <= MAX_MAP_RECORDS) && i < all.count; i++) {
        if (!holds(reader, spr_property_at(&stored, &all, i) == SPR_OK && stored.kind <= SPR_TEXT))
            return;
        const bool is_text = stored.kind == SPR_TEXT;
        *LIST_ADD(reader->arena, &reader->properties) =
            (Property){text_of(reader, stored.name), (PropertyKind)stored.kind,
                       is_text ? 0 : (int32_t)stored.value,
                       is_text ? text_of(reader, (SprName)stored.value) : NULL};
    }
}

static PropertyList properties_of(MapReader *reader, const SprProperties *stored)
{
    if (!stored->count || !holds(reader, stored->first + stored->count <= reader->properties.count))
        return (PropertyList){0};
    return (PropertyList){reader->properties.items + stored->first, stored->count, stored->count};
}

static FrameRef frame_of(MapReader *reader, unsigned frame)
{
    if (frame == SPR_NOTHING || !holds(reader, frame < reader->bank->frame_count))
        return (FrameRef){0};
    const uint32_t sprite = bank_sprite_index(reader->bank, frame);
    return (FrameRef){true, sprite, frame - bank_sprite(reader->bank, sprite).first_frame};
}

/* A frame of a tileset that fills a cell. */
static FrameRef cell_frame_of(MapReader *reader, const Map *map, unsigned frame)
{
    const FrameRef ref = frame_of(reader, frame);
    holds(reader, !ref.is_set || (ref.sprite >= reader->bank->first_tileset &&
                                  rect_equals(bank_frame(reader->bank, frame).box,
                                              (Rect){0, 0, map->tile.x, map->tile.y})));
    return ref;
}

static MapObject object_of(MapReader *reader, const SprPlaced *stored)
{
    MapObject object = {.name = text_of(reader, stored->name),
                        .type = text_of(reader, stored->type),
                        .group = text_of(reader, stored->group),
                        .shape = (ObjectShape)stored->shape,
                        .box = {(int32_t)stored->at.x, (int32_t)stored->at.y,
                                (int32_t)stored->size.x, (int32_t)stored->size.y},
                        .rotation = stored->rotation,
                        .hidden = stored->hidden,
                        .number = (uint32_t)stored->number,
                        .frame = frame_of(reader, stored->frame),
                        .names_sprite = stored->sprite != SPR_NOTHING,
                        .properties = properties_of(reader, &stored->properties)};
    holds(reader, stored->shape <= SPR_LABEL);
    holds(reader,
          !object.names_sprite || (object.frame.is_set && object.frame.sprite == stored->sprite));
    take(reader, &reader->objects, 1);
    take(reader, &reader->points, stored->point_count);
    SprPoint point;
    for (unsigned i = 0;
         i < stored->point_count && holds(reader, spr_placed_point(&point, stored, i) == SPR_OK);
         i++)
        *LIST_ADD(reader->arena, &object.points) = (Point){(int32_t)point.x, (int32_t)point.y};
    return object;
}

static Tile tile_of(MapReader *reader, const Map *map, const SprTile *stored)
{
    Tile tile = {.number = (uint32_t)stored->number,
                 .type = text_of(reader, stored->type),
                 .frame = cell_frame_of(reader, map, stored->frame),
                 .animation = NO_ANIMATION,
                 .properties = properties_of(reader, &stored->properties)};
    if (stored->animation != SPR_NOTHING && holds(reader, tile.frame.is_set)) {
        const BankSprite tileset = bank_sprite(reader->bank, tile.frame.sprite);
        const uint32_t own = stored->animation - tileset.first_animation;
        if (holds(reader, own < tileset.animation_count))
            tile.animation = (int32_t)own;
    }
    SprPlaced shape;
    for (unsigned i = 0;
         i < stored->shape_count && holds(reader, spr_tile_shape(&shape, stored, i) == SPR_OK); i++)
        *LIST_ADD(reader->arena, &tile.shapes) = object_of(reader, &shape);
    return tile;
}

static MapLayer layer_of(MapReader *reader, const Map *map, const SprLayer *stored)
{
    MapLayer layer = {.name = text_of(reader, stored->name),
                      .hidden = stored->flags & SPR_LAYER_HIDDEN,
                      .in_front = stored->flags & SPR_LAYER_FRONT,
                      .is_picture = stored->flags & SPR_LAYER_PICTURE,
                      .properties = properties_of(reader, &stored->properties)};
    if (!take(reader, &reader->cells, map_area(map)))
        return layer;
    uint16_t *to = layer.cells = ARENA_NEW(reader->arena, uint16_t, map_area(map));
    unsigned largest = 0;
    for (int row = 0; row < map->size.y; row++) {
        const SprData from = spr_layer_row(stored, row);
        for (size_t column = 0; column < (size_t)map->size.x; column++) {
            const unsigned cell =
                stored->cell_bytes == 1 ? from[column] : SPR_U16(from + column * 2);
            largest = cell > largest ? cell : largest;
            *to++ = (uint16_t)cell;
        }
    }
    holds(reader, largest < stored->level->tile_count);
    return layer;
}

static Map map_of(MapReader *reader, const SprLevel *level, unsigned index)
{
    const SprData corner =
        spr_map_record(level->bank, reader->tables + SPR_MAPS_MAPS, index, SPR_MAP_BYTES) +
        SPR_MAP_CORNER;
    Map map = {
        .name = text_of(reader, level->name),
        .place = place_in(reader->bank->path),
        .size = {level->columns, level->rows},
        .tile = {level->tile_width, level->tile_height},
        .corner = {(int32_t)SPR_I32(corner + SPR_POINT_X), (int32_t)SPR_I32(corner + SPR_POINT_Y)},
        .properties = properties_of(reader, &level->properties)};
    map.backdrop = cell_frame_of(reader, &map, level->backdrop);
    holds(reader, name_is_clean(map.name));
    take(reader, &reader->tiles, level->tile_count);
    take(reader, &reader->layers, level->layer_count);
    SprTile tile;
    for (unsigned i = 0;
         i < level->tile_count && holds(reader, spr_tile(&tile, level, i) == SPR_OK); i++)
        *LIST_ADD(reader->arena, &map.tiles) = tile_of(reader, &map, &tile);
    SprLayer layer;
    for (unsigned i = 0;
         i < level->layer_count && holds(reader, spr_layer(&layer, level, i) == SPR_OK); i++)
        *LIST_ADD(reader->arena, &map.layers) = layer_of(reader, &map, &layer);
    SprPlaced placed;
    for (unsigned i = 0;
         i < level->object_count && holds(reader, spr_placed(&placed, level, i) == SPR_OK); i++)
        *LIST_ADD(reader->arena, &map.objects) = object_of(reader, &placed);
    return map;
}

bool bank_read_maps(Arena *arena, Bank *bank)
{
    unsigned size;
    MapReader reader = {arena, bank, spr_section(&bank->opened, SPR_TAG_MAPS, &size),
                        .cells = MAX_BANK_CELLS};
    bank->first_tileset = bank->sprite_count;
    if (!reader.tables)
        return true;
    bank->first_tileset = SPR_U16(reader.tables + SPR_MAPS_FIRST_TILESET);
    bank->text_ids.arena = arena;
    reader.layers = record_count(&reader, SPR_MAPS_LAYERS);
    reader.tiles = record_count(&reader, SPR_MAPS_TILES);
    reader.objects = record_count(&reader, SPR_MAPS_OBJECTS);
    reader.points = record_count(&reader, SPR_MAPS_POINTS);
    const unsigned count = spr_level_count(&bank->opened);
    holds(&reader, bank->first_tileset <= bank->sprite_count && count <= MAX_MAPS &&
                       reader.objects <= MAX_MAP_RECORDS && reader.points <= MAX_MAP_RECORDS);
    read_all_properties(&reader);
    SprLevel level;
    for (unsigned i = 0; i < count && holds(&reader, spr_level(&level, &bank->opened, i) == SPR_OK);
         i++)
        *LIST_ADD(arena, &bank->maps) = map_of(&reader, &level, i);
    return !reader.damaged;
}

/*
 * Objects, and the collision shapes of tiles. Tiled measures and rotates each kind from a point of
 * its own. The model has one rule for all: a box, which is rotated about its top left corner.
 */
#include "base/limits.h"
#include "read/map/tiled.h"

#include <math.h>

static int32_t rounded(double number)
{
    return (int32_t)floor(number + 0.5);
}

/* Where a point lies that is `along` from the pivot before it is rotated. */
static Position rotated(Position pivot, Position along, double degrees)
{
    const double angle = degrees * acos(-1) / 180;
    return (Position){pivot.x + along.x * cos(angle) - along.y * sin(angle),
                      pivot.y + along.x * sin(angle) + along.y * cos(angle)};
}

/* An object, and its template's, which has whatever the first doesn't say. */
typedef struct Instance {
    Json own, base;
    Template *template;
} Instance;

static Json holder_of(const Instance *instance, const char *key)
{
    return json_find(instance->own.node, key) || !instance->base.node ? instance->own
                                                                      : instance->base;
}

static double instance_number(Work *work, const Instance *instance, const char *key)
{
    return document_number(work, holder_of(instance, key), key, PIXEL_BOUNDS, 0);
}

/* An object while it is read. Its box is measured from its pivot. */
typedef struct Placement {
    MapObject object;
    Position corner, size;
} Placement;

/* ---- Shapes ---- */

static const struct {
    const char *key;
    ObjectShape shape;
} shapes[] = {{"point", OBJECT_POINT},       {"ellipse", OBJECT_ELLIPSE},
              {"capsule", OBJECT_ELLIPSE},   {"polygon", OBJECT_POLYGON},
              {"polyline", OBJECT_POLYLINE}, {"text", OBJECT_TEXT}};

/* Returns the member that says so; or none, for a rectangle. */
static Json find_shape(Work *work, Json object, ObjectShape *shape)
{
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        const cJSON *member = json_find(object.node, shapes[i].key);
        if (member && !cJSON_IsFalse(member) && !cJSON_IsNull(member)) {
            *shape = shapes[i].shape;
            return document_child(work, object, member, 0);
        }
    }
    return (Json){0};
}

static bool add_point(TiledMap *tiled, MapObject *object, Json point)
{
    Work *work = tiled->work;
    *LIST_ADD(work->arena, &object->points) =
        (Point){rounded(document_number(work, point, "x", PIXEL_BOUNDS, 0)),
                rounded(document_number(work, point, "y", PIXEL_BOUNDS, 0))};
    return count_records(tiled, 1);
}

/* XML has them as text: "0,0 16,8". */
static void read_points(TiledMap *tiled, Json points, MapObject *object)
{
    static const char spaces[] = " \t\r\n";
    if (cJSON_IsArray(points.node))
        DOCUMENT_EACH (tiled->work, point, index, points)
            if (!add_point(tiled, object, point))
                return;
    const char *text = document_text(points, "points");
    if (!count_text(tiled, strlen(text)))
        return;
    while (*(text += strspn(text, spaces))) {
        const size_t length = strcspn(text, spaces);
        char *pair = arena_text(tiled->arena, text, length), *comma = strchr(pair, ',');
        cJSON y = {.type = cJSON_String, .string = "y", .valuestring = comma ? comma + 1 : "none"};
        cJSON x = {.type = cJSON_String, .string = "x", .valuestring = pair, .next = &y};
        const cJSON point = {.type = cJSON_Object, .child = &x};
        if (comma)
            *comma = 0;
        if (!add_point(tiled, object, (Json){&point, points.place}))
            return;
        text += length;
    }
}

static void fit_box_to_points(Placement *placement)
{
    MapObject *object = &placement->object;
    Rect pixels = {0};
    LIST_EACH (const Point, point, object->points)
        pixels = rect_union(pixels, (Rect){point->x, point->y, 1, 1});
    LIST_EACH (Point, point, object->points)
        *point = (Point){point->x - pixels.x, point->y - pixels.y};
    placement->corner = (Position){pixels.x, pixels.y};
    placement->size = (Position){max32(0, pixels.w - 1), max32(0, pixels.h - 1)};
}

static void read_shape(TiledMap *tiled, const Instance *instance, Placement *placement)
{
    MapObject *object = &placement->object;
    Json shape = find_shape(tiled->work, instance->own, &object->shape);
    shape = shape.node ? shape : find_shape(tiled->work, instance->base, &object->shape);
    if (object->shape == OBJECT_POINT) {
        placement->size = (Position){0, 0};
    } else if (object->shape == OBJECT_POLYGON || object->shape == OBJECT_POLYLINE) {
        read_points(tiled, shape, object);
        fit_box_to_points(placement);
    } else if (object->shape == OBJECT_TEXT) {
        size_t place = 0;
        while (place < object->properties.count &&
               strcmp(object->properties.items[place].name, "text") != 0)
            place++;
        if (place == object->properties.count)
            *LIST_ADD(tiled->work->arena, &object->properties) =
                (Property){"text", PROPERTY_TEXT,
                           .text = keep_text(tiled, shape.place, document_text(shape, "text"))};
    }
}

/* ---- Tile objects ---- */

/* The point of its picture that a tile object is placed by, in widths and heights. */
static Position alignment_of(const TiledTileset *tileset)
{
    const char *word = document_text(tileset->json, "objectalignment");
    if (!*word || strcmp(word, "unspecified") == 0)
        return (Position){0, 1};
    return (Position){strstr(word, "left")    ? 0
                      : strstr(word, "right") ? 1
                                              : 0.5,
                      strstr(word, "top")      ? 0
                      : strstr(word, "bottom") ? 1
                                               : 0.5};
}

/* A template counts its tile from its own link to the tileset, and the model from the map's. */
static uint32_t gid_in_map(const TiledMap *tiled, const TilesetLink *own, uint32_t gid)
{
    size_t first_gid;
    return own->path && table_get(&tiled->first_gids, own->path, &first_gid)
               ? gid - own->first_gid + (uint32_t)first_gid
               : 0;
}

static const TiledTile *find_tile(TiledMap *tiled, const Instance *instance, uint32_t *number)
{
    const Json holder = holder_of(instance, "gid");
    const uint32_t gid =
        (uint32_t)document_whole(tiled->work, holder, "gid", (Bounds){0, UINT32_MAX}, 0);
    TilesetLink *link = holder.node == instance->own.node ? NULL : &instance->template->link;
    const uint32_t place = tiled_tile(tiled, gid, link, &(TileUse){.place = holder.place});
    const TiledTile *tile = tiled->tiles.items[place];
    *number = !tile ? 0 : link ? gid_in_map(tiled, link, tile->gid) : tile->gid;
    return tile;
}

static void place_tile(const TiledTile *tile, Placement *placement)
{
    const Position alignment = alignment_of(tile->tileset);
    Position *size = &placement->size;
    *size = (Position){size->x > 0 ? size->x : tile->size.x, size->y > 0 ? size->y : tile->size.y};
    placement->object.shape = OBJECT_TILE;
    placement->corner =
        (Position){size->x * ((double)tile->tileset->offset.x / tile->size.x - alignment.x),
                   size->y * ((double)tile->tileset->offset.y / tile->size.y - alignment.y)};
}

/* The map may yet be built without that input. It then has the object's tile, and its colours. */
static bool may_lack_sprite(const TiledMap *tiled, size_t sprite)
{
    const SpecReader *specs = tiled->reader->specs;
    return specs->shared_palette &&
           specs->model->sprites.items[sprite].place.file != tiled->request->named_at.file;
}

static void find_frame(TiledMap *tiled, const TiledTile *tile, Place place, MapObject *object)
{
    MapReader *reader = tiled->reader;
    size_t sprite;
    object->names_sprite = *object->type &&
                           name_search(tiled->work, reader->specs->sprite_names,
                                       (Reference){object->type, "sprite", place}, FITS_LOOSELY,
                                       &sprite) == NAME_FOUND &&
                           sprite < reader->user_sprites && !may_lack_sprite(tiled, sprite);
    if (object->names_sprite) {
        object->frame = (FrameRef){true, (uint32_t)sprite, 0};
    } else if (tile && (object->hidden ? !tile->fault : tile_can_be_shown(tiled, tile, place))) {
        Look still = tile->look;
        still.steps.count = 1;
        const Collage collage = {still.size, &(Patch){.look = &still}, 1, object->hidden};
        object->frame = store_collage(&reader->store, &collage).frame;
    }
}

/* ---- Any object ---- */

/* A tile's collision shape is no tile object, and refers to no sprite. */
static MapObject read_object(TiledMap *tiled, Json json, const ObjectLayer *layer, bool is_in_map)
{
    Work *work = tiled->work;
    Instance instance = {json, .template = tiled_template(tiled->reader, json)};
    instance.base = instance.template ? instance.template->object : (Json){0};
    Placement placement = {.size = {instance_number(work, &instance, "width"),
                                    instance_number(work, &instance, "height")}};
    MapObject *object = &placement.object;
    const TiledTile *tile = is_in_map ? find_tile(tiled, &instance, &object->number) : NULL;
    const TileNotes notes = tile ? tile->notes : (TileNotes){0};
    const Json owners[] = {notes.apart, notes.json, instance.base, json};
    const char *type = "", *name = document_text(json, "name");
    for (size_t i = 0; i < COUNT_OF(owners); i++)
        type = *document_class(owners[i]) ? document_class(owners[i]) : type;
    object->name =
        keep_text(tiled, json.place, *name ? name : document_text(instance.base, "name"));
    object->type = keep_text(tiled, json.place, type);
    object->properties = read_properties(tiled, owners, COUNT_OF(owners));
    object->hidden =
        !document_flag(work, holder_of(&instance, "visible"), "visible", true) || layer->hidden;
    if (tile)
        place_tile(tile, &placement);
    else
        read_shape(tiled, &instance, &placement);
    if (is_in_map)
        find_frame(tiled, tile, json.place, object);
    const Position pivot = {document_number(work, json, "x", PIXEL_BOUNDS, 0) + layer->offset.x,
                            document_number(work, json, "y", PIXEL_BOUNDS, 0) + layer->offset.y};
    const double rotation = instance_number(work, &instance, "rotation");
    /* Tiled lets a size be negative, and then the box lies before its corner. */
    const Position size = placement.size,
                   corner = rotated(pivot,
                                    (Position){placement.corner.x + fmin(size.x, 0),
                                               placement.corner.y + fmin(size.y, 0)},
                                    rotation);
    if (fmax(fabs(corner.x), fabs(corner.y)) > INT32_MAX / 2)
        work_error(work, json.place, "the object is too far from the map's top left");
    else
        object->box = (Rect){rounded(corner.x), rounded(corner.y), rounded(fabs(size.x)),
                             rounded(fabs(size.y))};
    object->rotation = rounded(rotation) % 360;
    return *object;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the file nests
void number_objects(TiledMap *tiled, Json group)
{
    Work *work = tiled->work;
    const Json layers = document_member(work, group, "layers");
    DOCUMENT_EACH (work, layer, index, layers) {
        const char *type = document_text(layer, "type");
        if (strcmp(type, "group") == 0)
            number_objects(tiled, layer);
        const Json objects =
            strcmp(type, "objectgroup") == 0 ? document_member(work, layer, "objects") : (Json){0};
        if (json_count(objects) > (size_t)(MAX_MAP_RECORDS - tiled->object_count)) {
            store_refuse(&tiled->reader->store, MAX_MAP_RECORDS, "objects",
                         "split it into several maps and banks");
            return;
        }
        DOCUMENT_EACH (work, object, place, objects) {
            const uint32_t id =
                (uint32_t)document_whole(work, object, "id", (Bounds){0, UINT32_MAX}, 0);
            if (key_number(&tiled->object_ids, &id, 1) == tiled->object_places.count)
                *LIST_ADD(tiled->arena, &tiled->object_places) = tiled->object_count;
            tiled->object_count++;
        }
    }
}

static void add_objects(TiledMap *tiled, const ObjectLayer *layer, bool is_in_map,
                        MapObjectList *list)
{
    Work *work = tiled->work;
    const char *group = keep_text(tiled, layer->json.place, document_text(layer->json, "name"));
    const Json objects = document_member(work, layer->json, "objects");
    DOCUMENT_EACH (work, json, index, objects) {
        if (!count_records(tiled, 1) || tiled->reader->store.failed)
            return;
        MapObject object = read_object(tiled, json, layer, is_in_map);
        object.group = group;
        *LIST_ADD(work->arena, list) = object;
    }
}

void read_objects(TiledMap *tiled, const ObjectLayer *layer)
{
    add_objects(tiled, layer, true, &tiled->map->objects);
}

/* ---- Collision shapes ---- */

static void transpose(MapObject *shape)
{
    const Rect box = shape->box;
    shape->box = (Rect){box.y, box.x, box.h, box.w};
    shape->rotation = -shape->rotation;
    LIST_EACH (Point, point, shape->points)
        *point = (Point){point->y, point->x};
}

/* What was its top right corner becomes the top left. */
static void flip_across(MapObject *shape, int32_t width)
{
    Rect *box = &shape->box;
    const Position corner =
        rotated((Position){box->x, box->y}, (Position){box->w, 0}, shape->rotation);
    *box = (Rect){width - rounded(corner.x), rounded(corner.y), box->w, box->h};
    shape->rotation = -shape->rotation;
    LIST_EACH (Point, point, shape->points)
        point->x = box->w - point->x;
}

MapObjectList read_tile_shapes(TiledMap *tiled, const TiledTile *tile)
{
    MapObjectList list = {0};
    const ObjectLayer layer = {.json =
                                   document_member(tiled->work, tile->notes.json, "objectgroup")};
    add_objects(tiled, &layer, false, &list);
    LIST_EACH (MapObject, shape, list) {
        if (tile->gid & GID_TURN)
            transpose(shape);
        if (tile->gid & GID_FLIP_X)
            flip_across(shape, tile->box.w);
        if (tile->gid & GID_FLIP_Y) {
            transpose(shape);
            flip_across(shape, tile->box.h);
            transpose(shape);
        }
        shape->box = rect_moved(shape->box, tile->box.x, tile->box.y);
    }
    return list;
}

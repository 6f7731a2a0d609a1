/* Custom properties. The members of a class or a list become properties with dotted names. */
#include "base/limits.h"
#include "read/map/tiled.h"

#include <math.h>

bool count_records(TiledMap *tiled, size_t count)
{
    return (tiled->reader->records += count) <= MAX_MAP_DETAILS ||
           store_refuse(&tiled->reader->store, MAX_MAP_DETAILS,
                        "objects, properties, points and animated frames in a bank",
                        "split the maps into several banks");
}

bool count_text(TiledMap *tiled, size_t length)
{
    enum { BYTES_A_RECORD = 64 };
    return count_records(tiled, length / BYTES_A_RECORD);
}

const char *keep_text(TiledMap *tiled, Place place, const char *text)
{
    Work *work = tiled->work;
    const size_t length = strlen(text);
    if (!count_text(tiled, length) || !length)
        return "";
    if (length <= MAX_MAP_TEXT)
        return arena_text(work->arena, text, length);
    work_error(work, place, "a text of %zu bytes is past the limit of %d", length, MAX_MAP_TEXT);
    work_hint(work, "shorten it, or keep it in a file of its own");
    return "";
}

typedef struct PropertyReader {
    TiledMap *tiled;
    PropertyList list;
    Table places; /* in that, by name */
} PropertyReader;

/* A value is the member `key` of its `holder`, so that a bad one is named as other members are. */
typedef struct Value {
    Json holder;
    const char *key, *type;
} Value;

static int32_t fixed_point(Work *work, Value value, const char *name)
{
    enum { ONE = 1 << 16 };
    const double number =
        document_number(work, value.holder, value.key, (Bounds){-1e308, 1e308}, 0);
    const double fixed = round(number * ONE);
    if (fixed >= INT32_MIN && fixed <= INT32_MAX)
        return (int32_t)fixed;
    work_error(work, value.holder.place,
               "the float \"%s\" is %g, but a bank's are from -32768 to under 32768", name, number);
    return work_hint(work, "make it an int, or a string");
}

static int32_t object_place(TiledMap *tiled, Value value)
{
    const uint32_t id =
        (uint32_t)document_whole(tiled->work, value.holder, value.key, (Bounds){0, UINT32_MAX}, 0);
    size_t number;
    return id && key_find(&tiled->object_ids, &id, 1, &number) ? tiled->object_places.items[number]
                                                               : -1;
}

static Property property_of(TiledMap *tiled, Value value, const char *name)
{
    /* In the order of PropertyKind, whose last has two names. */
    static const char *const types[] = {"int",    "bool",   "float", "color",
                                        "object", "string", "file",  NULL};
    Work *work = tiled->work;
    const Json holder = value.holder;
    const cJSON type = {.type = cJSON_String, .valuestring = (char *)value.type};
    int32_t kind = PROPERTY_TEXT;
    json_choice(work, (Json){&type, holder.place}, types, &kind);
    Property property = {name, .kind = (PropertyKind)min32(kind, PROPERTY_TEXT)};
    if (kind == PROPERTY_INT) /* an enum with flags can have all 32 bits set */
        property.value =
            (int32_t)document_whole(work, holder, value.key, (Bounds){INT32_MIN, UINT32_MAX}, 0);
    else if (kind == PROPERTY_BOOL)
        property.value = document_flag(work, holder, value.key, false);
    else if (kind == PROPERTY_FIXED)
        property.value = fixed_point(work, value, name);
    else if (kind == PROPERTY_COLOUR)
        property.value = (int32_t)document_colour(work, holder, value.key, 0);
    else if (kind == PROPERTY_OBJECT)
        property.value = object_place(tiled, value);
    else
        property.text = keep_text(tiled, holder.place, document_text(holder, value.key));
    return property;
}

/* JSON gives no types for the members of a class. */
static const char *type_of(const cJSON *node)
{
    if (cJSON_IsNumber(node))
        return node->valuedouble == floor(node->valuedouble) ? "int" : "float";
    return cJSON_IsBool(node) ? "bool" : "string";
}

static void add_members(PropertyReader *reader, Json members, Json types, const char *prefix);

// NOLINTNEXTLINE(misc-no-recursion): as deep as the file nests
static void add_property(PropertyReader *reader, Value value, const char *name)
{
    TiledMap *tiled = reader->tiled;
    Work *work = tiled->work;
    const cJSON *node = json_find(value.holder.node, value.key);
    if (strcmp(value.type, "class") == 0 || strcmp(value.type, "list") == 0 ||
        cJSON_IsObject(node) || cJSON_IsArray(node)) {
        const char *prefix = arena_printf(tiled->arena, "%s.", name);
        const char *const keys[] = {node && node->child ? value.key : "properties", "items"};
        for (size_t i = 0; i < COUNT_OF(keys); i++)
            add_members(reader, document_member(work, value.holder, keys[i]), (Json){0}, prefix);
        return;
    }
    value.type = *value.type && strcmp(value.type, "string") != 0 ? value.type : type_of(node);
    const size_t place = table_put(&reader->places, name, reader->list.count);
    if (place == reader->list.count)
        LIST_ADD(work->arena, &reader->list);
    reader->list.items[place] = property_of(tiled, value, name);
}

/*
 * Members are a list of {name, type, value}, where the items of a list have no names. In a class in
 * JSON, and in all JSON until Tiled 1.2, they are an object; then any `types` run in step with it.
 */
// NOLINTNEXTLINE(misc-no-recursion): as deep as the file nests
static void add_members(PropertyReader *reader, Json members, Json types, const char *prefix)
{
    TiledMap *tiled = reader->tiled;
    const cJSON *type = json_first(types.node);
    DOCUMENT_EACH (tiled->work, member, index, members) {
        if (!count_records(tiled, 1))
            return;
        const char *name = member.node->string;
        Value value = {member, "value", document_text(member, "type")};
        const cJSON holder = {.type = cJSON_Object, .child = (cJSON *)member.node};
        if (name) {
            const bool has_type =
                type && cJSON_IsString(type) && type->string && strcmp(type->string, name) == 0;
            value = (Value){{&holder, members.place}, name, has_type ? type->valuestring : ""};
            type = type ? type->next : NULL;
        } else {
            name = json_find_text(member.node, "name");
        }
        const char *whole = name ? arena_printf(tiled->arena, "%s%s", prefix, name)
                                 : arena_printf(tiled->arena, "%s%zu", prefix, index);
        add_property(reader, value, keep_text(tiled, member.place, whole));
    }
}

static void add_owned(PropertyReader *reader, Json owner, const char *prefix)
{
    Work *work = reader->tiled->work;
    add_members(reader, document_member(work, owner, "properties"),
                document_member(work, owner, "propertytypes"), prefix);
}

PropertyList read_properties(TiledMap *tiled, const Json *owners, size_t count)
{
    PropertyReader reader = {tiled, .places.arena = tiled->arena};
    for (size_t i = 0; i < count; i++)
        add_owned(&reader, owners[i], "");
    return reader.list;
}

PropertyList read_map_properties(TiledMap *tiled)
{
    PropertyReader reader = {tiled, .places.arena = tiled->arena};
    LIST_EACH (const Json, layer, tiled->other_layers)
        add_owned(&reader, *layer,
                  arena_printf(tiled->arena, "%s.", document_text(*layer, "name")));
    LIST_EACH (const TilesetLink, link, tiled->links)
        if (link->tileset)
            add_owned(&reader, link->tileset->json,
                      arena_printf(tiled->arena, "%s.", link->tileset->name));
    add_owned(&reader, tiled->root, "");
    return reader.list;
}

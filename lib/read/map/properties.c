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

static Property property_of(TiledMap *tiled, Value value, const char *name)
{
    Work *work = tiled->work;
    const Json holder = value.holder;
    /* An enum with flags can have all 32 bits set. */
    const Bounds whole = {INT32_MIN, UINT32_MAX};
    if (strcmp(value.type, "int") == 0)
        return (Property){name, PROPERTY_INT,
                          .value = (int32_t)document_whole(work, holder, value.key, whole, 0)};
    if (strcmp(value.type, "bool") == 0)
        return (Property){name, PROPERTY_BOOL,
                          .value = document_flag(work, holder, value.key, false)};
    if (strcmp(value.type, "float") == 0)
        return (Property){name, PROPERTY_FIXED, .value = fixed_point(work, value, name)};
    if (strcmp(value.type, "color") == 0)
        return (Property){name, PROPERTY_COLOUR,
                          .value = (int32_t)document_colour(work, holder, value.key, 0)};
    if (strcmp(value.type, "object") == 0) {
        const uint32_t id = (uint32_t)document_whole(work, holder, value.key, whole, 0);
        size_t number;
        const bool found = id && key_find(&tiled->object_ids, &id, 1, &number);
        return (Property){name, PROPERTY_OBJECT,
                          .value = found ? tiled->object_places.items[number] : -1};
    }
    return (Property){name, PROPERTY_TEXT,
                      .text = keep_text(tiled, holder.place, document_text(holder, value.key))};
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
    DOCUMENT_EACH(tiled->work, member, index, members)
    {
        if (!count_records(tiled, 1))
            return;
        const char *name = member.node->string;
        Value value = {member, "value", document_text(member, "type")};
        const cJSON holder = {.type = cJSON_Object, .child = (cJSON *)member.node};
        if (name) {
            const bool has_type =
                cJSON_IsString(type) && type->string && strcmp(type->string, name) == 0;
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

PropertyList read_properties(TiledMap *tiled, const Json *owners, size_t count)
{
    PropertyReader reader = {tiled, .places.arena = tiled->arena};
    for (const Json *owner = owners; owner < owners + count; owner++)
        add_members(&reader, document_member(tiled->work, *owner, "properties"),
                    document_member(tiled->work, *owner, "propertytypes"), "");
    return reader.list;
}

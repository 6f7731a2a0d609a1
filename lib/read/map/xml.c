/* Parses Tiled's XML with expat, into the tree that its JSON gives. */
#include "base/limits.h"
#include "base/text.h"
#include "read/map/document.h"

#include <expat.h>

/* What an element becomes. Its attributes become members of that. */
typedef enum Role {
    ROLE_MEMBER, /* an object in its parent */
    ROLE_ITEM,   /* an object in a list that its parent has */
    ROLE_MERGED  /* nothing: its attributes and children are its parent's */
} Role;

typedef struct Element {
    const char *parents, *name; /* each parent has a space before and after it */
    Role role;
    const char *key;      /* of the member or the list */
    const char *type;     /* a member "type" for it to have; or null */
    const char *text_key; /* the member that its text becomes; or null */
} Element;

#define HAS_PROPERTIES " map tileset tile layer imagelayer objectgroup group object property item "

static const Element elements[] = {
    {" map ", "tileset", ROLE_ITEM, .key = "tilesets"},
    {" map group ", "layer", ROLE_ITEM, "layers", .type = "tilelayer"},
    {" map group ", "imagelayer", ROLE_ITEM, "layers", .type = "imagelayer"},
    {" map group ", "objectgroup", ROLE_ITEM, "layers", .type = "objectgroup"},
    {" map group ", "group", ROLE_ITEM, "layers", .type = "group"},
    {" layer ", "data", ROLE_MERGED, .text_key = "data"},
    {" data ", "chunk", ROLE_ITEM, "chunks", .text_key = "data"},
    {" tileset tile imagelayer ", "image", .role = ROLE_MERGED},
    {" tileset ", "tileoffset", ROLE_MEMBER, .key = "tileoffset"},
    {" tileset ", "tile", ROLE_ITEM, .key = "tiles"},
    {" tile ", "objectgroup", ROLE_MEMBER, .key = "objectgroup"},
    {" tile ", "animation", .role = ROLE_MERGED},
    {" animation ", "frame", ROLE_ITEM, .key = "animation"},
    {" template ", "tileset", ROLE_MEMBER, .key = "tileset"},
    {" template ", "object", ROLE_MEMBER, .key = "object"},
    {" objectgroup ", "object", ROLE_ITEM, .key = "objects"},
    {" object ", "ellipse", ROLE_MEMBER, .key = "ellipse"},
    {" object ", "capsule", ROLE_MEMBER, .key = "capsule"},
    {" object ", "point", ROLE_MEMBER, .key = "point"},
    {" object ", "polygon", ROLE_MEMBER, .key = "polygon"},
    {" object ", "polyline", ROLE_MEMBER, .key = "polyline"},
    {" object ", "text", ROLE_MEMBER, "text", .text_key = "text"},
    {HAS_PROPERTIES, "properties", .role = ROLE_MERGED},
    {" properties ", "property", ROLE_ITEM, "properties", .text_key = "value"},
    {" property item ", "item", ROLE_ITEM, "items", .text_key = "value"},
};

/* The attributes of an <image> that matter, and their names in JSON. */
static const char *const image_keys[][2] = {
    {"source", "image"}, {"trans", "transparentcolor"}, {"format", "embeddedimage"}};

typedef struct OpenElement {
    const Element *element;
    cJSON *node;
    Buffer text;
} OpenElement;

typedef struct XmlReader {
    Work *work;
    Arena *arena;
    const char *path;
    XML_Parser parser;
    Element root_element;
    cJSON *root;
    OpenElement open[MAX_XML_DEPTH];
    size_t depth;
    size_t known_depth; /* deeper elements are, or lie in, one that means nothing to us */
    size_t nodes;
    bool refused;
} XmlReader;

static Place current_place(const XmlReader *xml)
{
    return (Place){.file = xml->path,
                   .line = (int)XML_GetCurrentLineNumber(xml->parser),
                   .column = (int)XML_GetCurrentColumnNumber(xml->parser) + 1};
}

/* cJSON has no use for the numbers of an object or a list, so they hold its line and column. */
Place xml_place(const char *path, const cJSON *container)
{
    return (Place){
        .file = path, .line = container->valueint, .column = (int)container->valuedouble};
}

static void refuse(XmlReader *xml, const char *message, const char *hint)
{
    if (!xml->refused) {
        work_error(xml->work, current_place(xml), "%s", message);
        work_hint(xml->work, "%s", hint);
        XML_StopParser(xml->parser, XML_FALSE);
    }
    xml->refused = true;
}

/* As in cJSON, the first child's `prev` is the last. */
static cJSON *add_node(XmlReader *xml, cJSON *parent, int type, const char *key)
{
    if (++xml->nodes == MAX_XML_NODES + 1)
        refuse(xml,
               arena_printf(xml->arena, "the file is past the limit of %d elements and attributes",
                            MAX_XML_NODES),
               "split it into several maps");
    cJSON *node = ARENA_NEW(xml->arena, cJSON, 1);
    *node = (cJSON){.type = type, .string = (char *)key};
    if (type != cJSON_String) {
        const Place place = current_place(xml);
        node->valueint = place.line;
        node->valuedouble = place.column;
    }
    if (parent) {
        *(parent->child ? &parent->child->prev->next : &parent->child) = node;
        parent->child->prev = node;
    }
    return node;
}

static void add_text(XmlReader *xml, cJSON *object, const char *key, const char *text)
{
    add_node(xml, object, cJSON_String, key)->valuestring = (char *)text;
}

/* A list goes before the attributes, so that however many those are, each item finds it at once. */
static cJSON *list_in(XmlReader *xml, cJSON *object, const char *key)
{
    for (cJSON *list = object->child; list && cJSON_IsArray(list); list = list->next)
        if (strcmp(list->string, key) == 0)
            return list;
    cJSON *list = add_node(xml, NULL, cJSON_Array, key);
    list->next = object->child;
    list->prev = object->child ? object->child->prev : list;
    return object->child = list;
}

static const char *key_of_attribute(XmlReader *xml, const Element *element, const char *name)
{
    if (element->role != ROLE_MERGED || strcmp(element->name, "image") != 0)
        return arena_string(xml->arena, name);
    for (size_t i = 0; i < COUNT_OF(image_keys); i++)
        if (strcmp(name, image_keys[i][0]) == 0)
            return image_keys[i][1];
    return NULL;
}

/* A cell that is an element becomes one more number in its parent's text. */
static void add_cell(Buffer *text, const char **attributes)
{
    while (*attributes && strcmp(*attributes, "gid") != 0)
        attributes += 2;
    buffer_text(text, *attributes ? attributes[1] : "0");
    buffer_u8(text, ',');
}

static const Element *find_element(const char *parent, const char *name)
{
    const size_t length = strlen(parent);
    for (const Element *element = elements; element < elements + COUNT_OF(elements); element++) {
        if (strcmp(element->name, name) != 0)
            continue;
        for (const char *at = element->parents; (at = strstr(at + 1, parent));)
            if (at[-1] == ' ' && at[length] == ' ')
                return element;
    }
    return NULL;
}

static void open_element(XmlReader *xml, const Element *element, cJSON *parent,
                         const char **attributes)
{
    cJSON *node = element->role == ROLE_MERGED ? parent
                  : element->role == ROLE_ITEM
                      ? add_node(xml, list_in(xml, parent, element->key), cJSON_Object, NULL)
                      : add_node(xml, parent, cJSON_Object, element->key);
    if (element->type)
        add_text(xml, node, "type", element->type);
    for (; *attributes && !xml->refused; attributes += 2) {
        const char *key = key_of_attribute(xml, element, attributes[0]);
        if (key)
            add_text(xml, node, key, arena_string(xml->arena, attributes[1]));
    }
    xml->open[xml->known_depth++] = (OpenElement){element, node, {.arena = xml->arena}};
}

static void XMLCALL on_start(void *user, const char *name, const char **attributes)
{
    XmlReader *xml = user;
    if (xml->depth++ >= MAX_XML_DEPTH) {
        refuse(xml,
               arena_printf(xml->arena, "elements nest past the limit of %d deep", MAX_XML_DEPTH),
               "use fewer groups within groups");
    } else if (!xml->root) {
        const char *kept = arena_text(xml->arena, name, strlen(name));
        xml->root_element = (Element){.name = kept, .role = ROLE_MEMBER, .type = kept};
        open_element(xml, &xml->root_element, NULL, attributes);
        xml->root = xml->open[0].node;
    } else if (xml->depth == xml->known_depth + 1) {
        OpenElement *parent = &xml->open[xml->known_depth - 1];
        const bool is_cell = parent->element->text_key && strcmp(name, "tile") == 0;
        const Element *element = is_cell ? NULL : find_element(parent->element->name, name);
        if (is_cell)
            add_cell(&parent->text, attributes);
        else if (element)
            open_element(xml, element, parent->node, attributes);
    }
}

static void XMLCALL on_end(void *user, const char *name)
{
    (void)name;
    XmlReader *xml = user;
    if (xml->depth-- != xml->known_depth)
        return;
    OpenElement *closed = &xml->open[--xml->known_depth];
    if (closed->text.size)
        add_text(xml, closed->node, closed->element->text_key, buffer_string(&closed->text));
}

static void XMLCALL on_text(void *user, const char *text, int length)
{
    XmlReader *xml = user;
    OpenElement *open = &xml->open[xml->known_depth - 1];
    if (xml->depth == xml->known_depth && open->element->text_key)
        buffer_add(&open->text, text, (size_t)length);
}

/*
 * Entities and default attributes can make a small file stand for a huge one. Old maps name a DTD,
 * which is never read, but none declares anything.
 */
static void XMLCALL on_doctype(void *user, const char *name, const char *system_id,
                               const char *public_id, int has_declarations)
{
    (void)name, (void)system_id, (void)public_id;
    if (has_declarations)
        refuse(user, "the DOCTYPE declares entities or defaults, and the limit on those is none",
               "remove the DOCTYPE, or save the file again in Tiled");
}

/*
 * Running out of memory jumps out of a handler, and expat then refuses to free its parser. So the
 * parser lies in an arena. Expat hands its allocator no context, and no block's old size.
 */
static _Thread_local Arena *parser_arena;

typedef union BlockHead {
    size_t size;
    max_align_t alignment;
} BlockHead;

static void *resize_block(void *block, size_t size)
{
    BlockHead *head = block ? (BlockHead *)block - 1 : NULL;
    if (head && size <= head->size)
        return block;
    head =
        arena_grow(parser_arena, head, head ? sizeof *head + head->size : 0, sizeof *head + size);
    head->size = size;
    return head + 1;
}

static void *new_block(size_t size)
{
    return resize_block(NULL, size);
}

static void keep_block(void *block)
{
    (void)block;
}

/* A null encoding stands for the one that the text declares. */
static bool parse_in(XmlReader *xml, Bytes text, const char *encoding)
{
    static const XML_Memory_Handling_Suite in_arena = {new_block, resize_block, keep_block};
    XML_Parser parser = xml->parser = XML_ParserCreate_MM(encoding, &in_arena, NULL);
    XML_SetUserData(parser, xml);
    XML_SetElementHandler(parser, on_start, on_end);
    XML_SetCharacterDataHandler(parser, on_text);
    XML_SetStartDoctypeDeclHandler(parser, on_doctype);
    return XML_Parse(parser, (const char *)text.data, (int)text.size, XML_TRUE) == XML_STATUS_OK;
}

static const char *way_out(XML_Parser parser, Bytes text)
{
    const enum XML_Error error = XML_GetErrorCode(parser);
    const size_t at = (size_t)XML_GetCurrentByteIndex(parser);
    if (error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN)
        return "the file may be cut short";
    if (error == XML_ERROR_INVALID_TOKEN && at < text.size && text.data[at] >= 0x80)
        return "if this is a letter in another encoding, save the file as UTF-8";
    return "mend it in a text editor, or save it again in Tiled";
}

bool xml_parse(Work *work, Arena *arena, const char *path, Bytes text, Json *root)
{
    if (text.size > MAX_XML_BYTES) {
        work_error(work, place_in(path), "the file is past the limit of %d MB for XML",
                   MAX_XML_BYTES >> 20);
        return work_hint(work, "in the map's properties, choose a compressed tile layer format");
    }
    if (!text.size)
        return work_error(work, place_in(path), "the file is empty");
    parser_arena = arena_child(arena);
    XmlReader xml = {.work = work, .arena = arena, .path = path};
    bool valid = parse_in(&xml, text, NULL);
    /* Scripts write names that expat lacks, such as "utf8". Text that is not UTF-8 still fails. */
    if (XML_GetErrorCode(xml.parser) == XML_ERROR_UNKNOWN_ENCODING)
        valid = parse_in(&xml, text, "UTF-8");
    const enum XML_Error error = XML_GetErrorCode(xml.parser);
    if (error == XML_ERROR_NO_MEMORY)
        arena_fail(arena);
    if (!valid && !xml.refused) {
        work_error(work, current_place(&xml), "this is not valid XML: %s", XML_ErrorString(error));
        work_hint(work, "%s", way_out(xml.parser, text));
    }
    arena_clear(parser_arena);
    if (valid)
        *root = (Json){xml.root, xml_place(path, xml.root)};
    return valid;
}

#include "read/map/document.h"

#include "base/files.h"
#include "base/limits.h"
#include "base/text.h"
#include "model/rgb.h"
#include "read/map/maps.h"

#include <math.h>

#define SPACES " \t\r\n"

/* ---- JSON, before it is parsed ---- */

typedef struct KeyScan {
    const char *at;
    int depth;
} KeyScan;

/* Finds the next member with this key, and stops at its value. The text need not be valid. */
static bool scan_to_key(KeyScan *scan, const char *quoted_key)
{
    while (*(scan->at += strcspn(scan->at, "\"{}"))) {
        const char *start = scan->at++;
        if (*start != '"') {
            scan->depth += *start == '{' ? 1 : -1;
            continue;
        }
        while (*(scan->at += strcspn(scan->at, "\"\\")) == '\\')
            scan->at += 1 + (scan->at[1] != 0);
        scan->at += *scan->at != 0;
        scan->at += strspn(scan->at, SPACES);
        if (*scan->at == ':' && text_starts_with(start, quoted_key)) {
            scan->at += 1 + strspn(scan->at + 1, SPACES);
            return true;
        }
    }
    return false;
}

bool json_is_tiled_map(Bytes text)
{
    for (KeyScan scan = {(const char *)text.data, 0}; scan_to_key(&scan, "\"tilesets\"");)
        if (scan.depth == 1)
            return true;
    return false;
}

/* Where a list of plain whole numbers ends; or null if this is anything else. */
static const char *end_of_numbers(const char *list)
{
    const char *at = list;
    for (char separator = '['; *at == separator; separator = ',') {
        do
            at++;
        while (*at && (unsigned char)*at <= ' ');
        if (!ascii_is_digit((unsigned char)*at))
            return NULL;
        while (ascii_is_digit((unsigned char)*at))
            at++;
        while (*at && (unsigned char)*at <= ' ')
            at++;
    }
    return at > list && *at == ']' ? at : NULL;
}

/*
 * cJSON would spend 80 bytes on each cell, so "data": [1, 2] becomes "data": "1,2" first. A string
 * can hold no line breaks, so those move behind it, where they keep the lines' numbers right.
 */
static void quote_cells(char *text)
{
    for (KeyScan scan = {text, 0}; scan_to_key(&scan, "\"data\"");) {
        const char *end = end_of_numbers(scan.at);
        if (!end)
            continue;
        char *to = text + (scan.at - text);
        size_t breaks = 0;
        *to++ = '"';
        for (const char *from = to; from < end; from++) {
            breaks += *from == '\n';
            if (*from > ' ')
                *to++ = *from;
        }
        *to++ = '"';
        memset(to, ' ', (size_t)(end + 1 - to));
        memset(to, '\n', breaks);
        scan.at = end + 1;
    }
}

/* ---- Opening a file ---- */

/* Tiled itself goes by the ending, but old tilesets are often called .xml, and anything else. */
static bool is_json(const char *path, Bytes text)
{
    const char *start = (const char *)text.data;
    start += text_starts_with(start, "\xEF\xBB\xBF") ? 3 : 0;
    start += strspn(start, SPACES);
    return *start == '{' ||
           (*start != '<' &&
            path_has_any_ending(path, (const char *[]){".json", ".tmj", ".tsj", ".tj", NULL}));
}

static bool is_container(const cJSON *node)
{
    return cJSON_IsObject(node) || cJSON_IsArray(node);
}

static bool is_one_of(const char *key, const char *const *keys)
{
    while (key && *keys && strcmp(key, *keys) != 0)
        keys++;
    return key && *keys;
}

/*
 * A tileset or a template is searched again for each use, so its members must be few and short.
 * That doesn't hold for objects that serve as lists, nor for the texts that are counted as they are
 * read. Gives the node at fault, or null.
 */
// NOLINTNEXTLINE(misc-no-recursion): as deep as the file nests
static const cJSON *find_excess(const cJSON *node, bool in_properties)
{
    static const char *const lists[] = {"properties",        "propertytypes", "tileproperties",
                                        "tilepropertytypes", "value",         NULL};
    static const char *const texts[] = {"data", "points", "value", "text", NULL};
    if (cJSON_IsString(node))
        return !in_properties && !is_one_of(node->string, texts) &&
                       strlen(node->valuestring) > MAX_MAP_TEXT
                   ? node
                   : NULL;
    in_properties = cJSON_IsObject(node) && (in_properties || is_one_of(node->string, lists));
    if (cJSON_IsObject(node) && !in_properties && cJSON_GetArraySize(node) > MAX_MAP_MEMBERS &&
        !is_one_of(node->string, (const char *[]){"tiles", NULL}))
        return node;
    const cJSON *found = NULL;
    for (const cJSON *child = node->child; child && !found; child = child->next)
        found = find_excess(child, in_properties);
    return found;
}

static bool is_within_limits(Work *work, Json root)
{
    const cJSON *excess = find_excess(root.node, false);
    if (!excess)
        return true;
    if (cJSON_IsString(excess))
        work_error(work, place_in(root.place.file),
                   "\"%.20s...\" is past the limit of %d bytes in a name", excess->valuestring,
                   MAX_MAP_TEXT);
    else
        work_error(work, place_in(root.place.file),
                   "something in it is past the limit of %d attributes or keys", MAX_MAP_MEMBERS);
    return work_hint(work, "keep such data in custom properties, or in a file of its own");
}

bool document_read(Work *work, Arena *arena, const char *path, Place named_at, const char *kind,
                   Json *root)
{
    Arena *brief = arena_child(arena);
    Bytes text;
    bool valid = file_read(work, brief, path, named_at, &text);
    if (valid && is_json(path, text)) {
        quote_cells((char *)text.data);
        valid = json_parse(work, arena, path, text, root) &&
                (cJSON_IsObject(root->node) || json_expected(work, *root, "an object, { ... }"));
    } else {
        valid = valid && xml_parse(work, arena, path, text, root);
    }
    arena_clear(brief);
    const char *type = valid ? document_text(*root, "type") : "";
    if (!*type || strcmp(type, kind) == 0)
        return valid && is_within_limits(work, *root);
    work_error(work, root->place, "this is no %s of Tiled's: it holds a \"%s\"", kind, type);
    return work_hint(work, "name a file that Tiled saved as a %s", kind);
}

/* ---- Members ---- */

Json document_child(Work *work, Json parent, const cJSON *child, size_t index)
{
    if (!child || !parent.place.line)
        return json_child(work, parent, child, index);
    return (Json){child, is_container(child) ? xml_place(parent.place.file, child) : parent.place};
}

Json document_member(Work *work, Json object, const char *key)
{
    const Json member = document_child(work, object, json_find(object.node, key), 0);
    if (is_container(member.node))
        return member;
    if (member.node && !cJSON_IsNull(member.node))
        json_expected(work, json_member(work, object, key), "a list or an object");
    return (Json){.place = object.place};
}

const char *document_text(Json object, const char *key)
{
    const char *text = json_find_text(object.node, key);
    return text ? text : "";
}

/* Null if it is missing or empty. */
static const cJSON *given(Json object, const char *key)
{
    const cJSON *node = json_find(object.node, key);
    return cJSON_IsNull(node) || (cJSON_IsString(node) && !*node->valuestring) ? NULL : node;
}

/* NAN if it is no number. */
static double number_in(const cJSON *node)
{
    if (!cJSON_IsString(node))
        return cJSON_GetNumberValue(node);
    /* cJSON, unlike strtod, reads a decimal point in any locale. */
    cJSON *parsed =
        strchr(node->valuestring, '.') ? cJSON_ParseWithOpts(node->valuestring, NULL, true) : NULL;
    char *end = node->valuestring + strspn(node->valuestring, "+-.0123456789eE ");
    const double number = *end     ? NAN
                          : parsed ? cJSON_GetNumberValue(parsed)
                                   : strtod(node->valuestring, &end);
    cJSON_Delete(parsed);
    return *end ? NAN : number;
}

static void report_number(Work *work, Json object, const char *key, Bounds bounds, const char *what)
{
    const char *range =
        bounds.least >= 0 && bounds.most == INT32_MAX
            ? arena_printf(work->arena, "%s of %.10g or more", what, bounds.least)
            : arena_printf(work->arena, "%s from %.10g to %.10g", what, bounds.least, bounds.most);
    json_expected(work, json_member(work, object, key), range);
}

double document_number(Work *work, Json object, const char *key, Bounds bounds, double otherwise)
{
    const cJSON *node = given(object, key);
    const double number = node ? number_in(node) : otherwise;
    if (!node || (number >= bounds.least && number <= bounds.most))
        return number;
    report_number(work, object, key, bounds, "a number");
    return otherwise;
}

int64_t document_whole(Work *work, Json object, const char *key, Bounds bounds, int64_t otherwise)
{
    const cJSON *node = given(object, key);
    const double number = number_in(node);
    if (number >= bounds.least && number <= bounds.most && number == floor(number))
        return (int64_t)number;
    if (node)
        report_number(work, object, key, bounds, "a whole number");
    return otherwise;
}

int32_t document_required(Work *work, Json object, const char *key, Bounds bounds)
{
    if (!given(object, key))
        report_number(work, object, key, bounds, "a whole number");
    return (int32_t)document_whole(work, object, key, bounds, (int64_t)bounds.least);
}

bool document_flag(Work *work, Json object, const char *key, bool otherwise)
{
    const cJSON *node = given(object, key);
    const char *text = document_text(object, key);
    if (cJSON_IsTrue(node) || strcmp(text, "true") == 0 || number_in(node) == 1)
        return true;
    if (cJSON_IsFalse(node) || strcmp(text, "false") == 0 || number_in(node) == 0)
        return false;
    if (node)
        json_expected(work, json_member(work, object, key), "true or false");
    return otherwise;
}

uint32_t document_colour(Work *work, Json object, const char *key, uint32_t otherwise)
{
    const char *digits = document_text(object, key);
    digits += *digits == '#';
    const size_t length = strspn(digits, "0123456789abcdefABCDEF");
    if (!digits[length] && (length == 6 || length == 8))
        return (uint32_t)strtoul(digits, NULL, 16) | (length == 6 ? OPAQUE_ALPHA : 0);
    if (given(object, key))
        json_expected(work, json_member(work, object, key), "\"#rrggbb\" or \"#aarrggbb\"");
    return otherwise;
}

/* Takes out each "folder/..", as Tiled does, so that one file has one path. */
static const char *path_cleaned(Arena *arena, const char *path)
{
    Buffer cleaned = {.arena = arena};
    size_t fixed = path_root_length(path); /* no ".." can undo this much */
    buffer_add(&cleaned, path, fixed);
    path += fixed;
    for (size_t length; *path; path += length) {
        length = strcspn(path, "/");
        length += path[length] == '/';
        if (text_starts_with(path, "./"))
            continue;
        if (text_starts_with(path, "../") && cleaned.size > fixed) {
            do
                cleaned.size--;
            while (cleaned.size > fixed && cleaned.data[cleaned.size - 1] != '/');
        } else if (*path != '/') {
            buffer_add(&cleaned, path, length);
            fixed = text_starts_with(path, "../") ? cleaned.size : fixed;
        }
    }
    return buffer_string(&cleaned);
}

const char *document_path(Work *work, Json object, const char *key)
{
    const char *text = document_text(object, key);
    return *text ? path_cleaned(work->arena, path_beside(work->arena, object.place.file, text))
                 : NULL;
}

const char *document_class(Json object)
{
    const char *type = document_text(object, "type");
    return *type ? type : document_text(object, "class");
}

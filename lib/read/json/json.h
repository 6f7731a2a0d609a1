/* Parses JSON with cJSON, and takes typed values out of it, with errors that name their place. */
#ifndef SPRC_READ_JSON_H
#define SPRC_READ_JSON_H

#include "base/buffer.h"
#include "base/geometry.h"
#include "base/work.h"

#include <cJSON.h>

/* A value and where it stands. `node` is null for a member that is not there. */
typedef struct Json {
    const cJSON *node;
    Place place;
} Json;

/* Has a cJSON tree deleted with the arena. Store it where the result points. */
void **json_tree_in(Arena *arena);

/* `text` is followed by a NUL. The tree lasts as long as `arena`. */
bool json_parse(Work *work, Arena *arena, const char *path, Bytes text, Json *root);

Json json_member(Work *work, Json object, const char *key);

/* The key of an object's member, as a string of its own at the member's place. */
Json json_key(Work *work, Json member);

/* For members that need no place. `object` may be null; so is the result if there is none. */
const cJSON *json_find(const cJSON *object, const char *key);
const char *json_find_text(const cJSON *object, const char *key);

static inline const cJSON *json_first(const cJSON *list)
{
    return list ? list->child : NULL;
}

static inline bool json_is_filled_list(Json value)
{
    return cJSON_IsArray(value.node) && json_first(value.node);
}

/* How many items or members it has. */
static inline size_t json_count(Json value)
{
    return (size_t)cJSON_GetArraySize(value.node);
}

/* A member of an object, or item number `index` of a list. */
Json json_child(Work *work, Json parent, const cJSON *child, size_t index);

/* Walks the members or items of `parent` in the file's order. A missing one has none. */
#define JSON_EACH(work, each, index, parent)                                                  \
    for (size_t index = 0, once_##index = 1; once_##index; once_##index = 0)                  \
        for (Json each = json_child(work, parent, json_first((parent).node), 0); (each).node; \
             (each) = json_child(work, parent, (each).node->next, ++(index)))

/* Reports that a value is not what was `expected`, and shows what it is. Returns false. */
bool json_expected(Work *work, Json value, const char *expected);

/* Each of these reports an error and returns false if the value is something else. */
bool json_integer(Work *work, Json value, int32_t least, int32_t most, int32_t *result);
bool json_text(Work *work, Json value, const char **result);
bool json_choice(Work *work, Json value, const char *const *choices, int32_t *index);
bool json_point(Work *work, Json value, Point *result);
bool json_rect(Work *work, Json value, int32_t reach, Rect *result);

/* A string of digits as the number that it spells; any other value as it is. */
Json json_unquoted(Work *work, Json value);

/* A list of exactly `count` whole numbers; `shape` shows it, as in "[x, y]". */
bool json_integers(Work *work, Json value, const char *shape, size_t count, int32_t least,
                   int32_t most, int32_t *results);

/* A file's name, as a path from the working folder. */
bool json_path(Work *work, Json value, const char **path);

/* An object, each of whose keys is in the null-terminated list and stands only once. */
bool json_keys(Work *work, Json object, const char *const *keys);

#endif

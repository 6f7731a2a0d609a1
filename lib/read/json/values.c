/* Typed values out of a JSON tree. */
#include "read/json/json.h"

#include "base/files.h"
#include "base/limits.h"

#include <stdlib.h>
#include <string.h>

const cJSON *json_find(const cJSON *object, const char *key)
{
    return cJSON_IsObject(object) ? cJSON_GetObjectItemCaseSensitive(object, key) : NULL;
}

const char *json_find_text(const cJSON *object, const char *key)
{
    return cJSON_GetStringValue(json_find(object, key));
}

Json json_member(Work *work, Json object, const char *key)
{
    return (Json){json_find(object.node, key), place_key(work->arena, object.place, key)};
}

Json json_key(Work *work, Json member)
{
    const cJSON key = {.type = cJSON_String, .valuestring = member.node->string};
    return (Json){arena_copy(work->arena, &key, sizeof key), member.place};
}

Json json_child(Work *work, Json parent, const cJSON *child, size_t index)
{
    if (!child)
        return (Json){0};
    return (Json){child, child->string ? place_key(work->arena, parent.place, child->string)
                                       : place_item(work->arena, parent.place, index)};
}

bool json_expected(Work *work, Json value, const char *expected)
{
    enum { SHOWN = 48 };
    if (!value.node)
        return work_error(work, value.place, "this key is missing; it should be %s", expected);
    char shown[SHOWN + 8];
    if (cJSON_IsNumber(value.node))
        return work_error(work, value.place, "expected %s, not %.15g", expected,
                          value.node->valuedouble);
    const bool fits = cJSON_PrintPreallocated((cJSON *)value.node, shown, SHOWN, false);
    return work_error(work, value.place, "expected %s, not %s", expected,
                      fits                         ? shown
                      : cJSON_IsArray(value.node)  ? "this list"
                      : cJSON_IsObject(value.node) ? "this object"
                                                   : "this text");
}

/* Not `valueint`, which truncates and saturates. */
static bool is_integer(const cJSON *node, int32_t least, int32_t most)
{
    return cJSON_IsNumber(node) && node->valuedouble >= least && node->valuedouble <= most &&
           node->valuedouble == (double)(int32_t)node->valuedouble;
}

bool json_integer(Work *work, Json value, int32_t least, int32_t most, int32_t *result)
{
    if (!is_integer(value.node, least, most))
        return json_expected(
            work, value, arena_printf(work->arena, "a whole number from %d to %d", least, most));
    *result = (int32_t)value.node->valuedouble;
    return true;
}

Json json_unquoted(Work *work, Json value)
{
    const char *text = cJSON_GetStringValue(value.node);
    if (text && *text && !text[strspn(text, "0123456789")]) {
        const cJSON number = {.type = cJSON_Number, .valuedouble = strtod(text, NULL)};
        value.node = arena_copy(work->arena, &number, sizeof number);
    }
    return value;
}

bool json_integers(Work *work, Json value, const char *shape, size_t count, int32_t least,
                   int32_t most, int32_t *results)
{
    const cJSON *item = cJSON_IsArray(value.node) ? value.node->child : NULL;
    size_t found = 0;
    for (; item && found < count && is_integer(item, least, most); item = item->next)
        results[found++] = (int32_t)item->valuedouble;
    if (found == count && !item)
        return true;
    return json_expected(
        work, value,
        arena_printf(work->arena, "%s in whole numbers from %d to %d", shape, least, most));
}

bool json_point(Work *work, Json value, Point *result)
{
    int32_t numbers[2] = {0};
    const bool valid = json_integers(work, value, "[x, y]", 2, -MAX_REACH, MAX_REACH, numbers);
    *result = (Point){numbers[0], numbers[1]};
    return valid;
}

bool json_rect(Work *work, Json value, int32_t reach, Rect *result)
{
    int32_t numbers[4] = {0};
    if (!json_integers(work, value, "[x, y, width, height]", 4, -reach, reach, numbers))
        return false;
    *result = (Rect){numbers[0], numbers[1], numbers[2], numbers[3]};
    return !rect_is_empty(*result) || json_expected(work, value, "a width and height of 1 or more");
}

bool json_text(Work *work, Json value, const char **result)
{
    *result = cJSON_GetStringValue(value.node);
    return (*result && **result) ||
           json_expected(work, value, *result ? "a name" : "text in quotes");
}

static int32_t index_in(const char *const *words, const char *word)
{
    for (int32_t i = 0; words[i]; i++)
        if (strcmp(words[i], word) == 0)
            return i;
    return -1;
}

bool json_choice(Work *work, Json value, const char *const *choices, int32_t *index)
{
    const char *word = cJSON_IsString(value.node) ? value.node->valuestring : "?";
    const int32_t found = index_in(choices, word);
    if (found >= 0) {
        *index = found;
        return true;
    }
    json_expected(work, value, "one of a few words");
    return work_hint_choices(work, word, choices);
}

bool json_path(Work *work, Json value, const char **path)
{
    const char *text;
    if (!json_text(work, value, &text))
        return false;
    if (strpbrk(text, "\b\f\n\r\t")) {
        work_error(work, value.place, "a backslash in this path was read as an escape, like \\t");
        return work_hint(work, "write / or a doubled backslash between folders");
    }
    *path = path_beside(work->arena, value.place.file ? value.place.file : "", text);
    return true;
}

bool json_keys(Work *work, Json object, const char *const *keys)
{
    enum { MOST_KEYS = 256 };
    if (!cJSON_IsObject(object.node))
        return json_expected(work, object, "an object, { ... }");
    const size_t errors_before = work->errors;
    uint8_t seen[MOST_KEYS / 8] = {0};
    for (const cJSON *member = object.node->child; member; member = member->next) {
        const int32_t index = index_in(keys, member->string);
        if (index < 0) {
            work_error(work, json_child(work, object, member, 0).place, "unknown key \"%s\"",
                       member->string);
            work_hint_choices(work, member->string, keys);
        } else if (!bit_claim(seen, (size_t)index)) {
            work_error(work, json_child(work, object, member, 0).place,
                       "the key \"%s\" is repeated", member->string);
            work_hint(work, "keep one of them");
        }
    }
    return work->errors == errors_before;
}

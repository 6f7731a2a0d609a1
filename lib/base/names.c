#include "base/names.h"

#include "base/buffer.h"
#include "base/limits.h"
#include "base/text.h"

#include <string.h>

static bool is_letter_or_digit(unsigned c)
{
    return ascii_is_digit(c) || (ascii_upper(c) >= 'A' && ascii_upper(c) <= 'Z');
}

const char *name_cleaned(Arena *arena, const char *text)
{
    Buffer name = {.arena = arena};
    bool gap = false;
    while (*text && name.size < MAX_NAME) {
        const unsigned code = utf8_next(&text).code;
        if (code <= 0xA0 && !is_letter_or_digit(code)) {
            gap = true;
            continue;
        }
        if (name.size ? gap : ascii_is_digit(code))
            buffer_u8(&name, '_');
        gap = false;
        if (code < 0x80)
            buffer_u8(&name, code);
        else
            buffer_printf(&name, "u%x", code);
    }
    name.size = name.size < MAX_NAME ? name.size : MAX_NAME;
    while (name.size && name.data[name.size - 1] == '_')
        name.size--;
    return name.size ? buffer_string(&name) : "unnamed";
}

bool name_is_clean(const char *name)
{
    size_t length = 0;
    while (name[length] == '_' || is_letter_or_digit((uint8_t)name[length]))
        length++;
    return !name[length] && length > 0 && length <= MAX_NAME;
}

static unsigned lower(unsigned c)
{
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

static const char *recased(Arena *arena, const char *name, unsigned (*recase)(unsigned))
{
    char *copy = arena_string(arena, name);
    for (char *c = copy; *c; c++)
        *c = (char)recase((uint8_t)*c);
    return copy;
}

const char *name_upper(Arena *arena, const char *name)
{
    return recased(arena, name, ascii_upper);
}

const char *name_lower(Arena *arena, const char *name)
{
    return recased(arena, name, lower);
}

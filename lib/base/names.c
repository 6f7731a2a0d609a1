#include "base/names.h"

#include "base/limits.h"

#include <string.h>

/* Not <ctype.h>, which follows the locale of the program that links us. */
static bool is_digit(unsigned c)
{
    return c >= '0' && c <= '9';
}

static unsigned upper(unsigned c)
{
    return c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c;
}

static bool is_letter_or_digit(unsigned c)
{
    return is_digit(c) || (upper(c) >= 'A' && upper(c) <= 'Z');
}

unsigned next_character(const uint8_t **text)
{
    unsigned code = *(*text)++;
    if (code < 0xC0 || (**text & 0xC0) != 0x80)
        return code;
    int more = code >= 0xF0 ? 3 : code >= 0xE0 ? 2 : 1;
    for (code &= 0x3FU >> more; more && (**text & 0xC0) == 0x80; more--)
        code = code << 6 | (*(*text)++ & 0x3FU);
    return code;
}

const char *name_cleaned(Arena *arena, const char *text)
{
    Buffer name = {.arena = arena};
    bool gap = false;
    for (const uint8_t *at = (const uint8_t *)text; *at && name.size < MAX_NAME;) {
        const unsigned code = next_character(&at);
        if (code <= 0xA0 && !is_letter_or_digit(code)) {
            gap = true;
            continue;
        }
        if (name.size ? gap : is_digit(code))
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
    char *copy = arena_text(arena, name, strlen(name));
    for (char *c = copy; *c; c++)
        *c = (char)recase((uint8_t)*c);
    return copy;
}

const char *name_upper(Arena *arena, const char *name)
{
    return recased(arena, name, upper);
}

const char *name_lower(Arena *arena, const char *name)
{
    return recased(arena, name, lower);
}

NameSet name_set(Arena *arena)
{
    return (NameSet){.upper.arena = arena, .numbered.arena = arena};
}

const char *name_add(Work *work, NameSet *set, const char *typed, Place place)
{
    Arena *arena = set->upper.arena;
    const char *cleaned = name_cleaned(work->arena, typed), *symbol = name_upper(arena, cleaned);
    const size_t index = set->typed.count, first = table_put(&set->upper, symbol, index);
    *LIST_ADD(arena, &set->typed) = typed;
    if (first == index)
        return cleaned;
    if (strcmp(set->typed.items[first], typed) == 0)
        work_error(work, place, "the name \"%s\" is used twice", typed);
    else
        work_error(work, place, "\"%s\" and \"%s\" would both be %s in C", set->typed.items[first],
                   typed, symbol);
    work_hint(work, "rename one of them");
    return cleaned;
}

const char *name_add_numbered(NameSet *set, const char *typed)
{
    enum { ROOM_FOR_NUMBER = 8 };
    Arena *arena = set->upper.arena;
    const char *name = name_cleaned(arena, typed);
    const char *stem = arena_printf(arena, "%.*s", MAX_NAME - ROOM_FOR_NUMBER, name);
    while (table_put(&set->upper, name_upper(arena, name), set->typed.count) != set->typed.count) {
        const size_t counter =
            table_put(&set->numbered, name_upper(arena, stem), set->next_numbers.count);
        if (counter == set->next_numbers.count)
            *LIST_ADD(arena, &set->next_numbers) = 2;
        name = name_cleaned(
            arena, arena_printf(arena, "%s_%zu", stem, set->next_numbers.items[counter]++));
    }
    return *LIST_ADD(arena, &set->typed) = name;
}

bool name_index(const NameSet *set, const char *typed, size_t *index)
{
    Arena *arena = set->upper.arena;
    return table_get(&set->upper, name_upper(arena, name_cleaned(arena, typed)), index);
}

bool name_find(Work *work, const NameSet *set, const char *typed, const char *what, Place place,
               size_t *index)
{
    if (name_index(set, typed, index))
        return true;
    work_error(work, place, "there is no %s \"%s\"", what, typed);
    if (!work->latest || !set->typed.count)
        return false;
    const char **choices = ARENA_NEW(work->arena, const char *, set->typed.count + 1);
    memcpy(choices, set->typed.items, set->typed.count * sizeof *choices);
    return work_hint_choices(work, typed, choices);
}

/* Edits from one word to the other, where case is free and swapping neighbours is one edit. */
static size_t distance(const char *a, size_t a_length, const char *b, size_t b_length)
{
    uint8_t edits[MAX_NAME + 1][MAX_NAME + 1];
    for (size_t i = 0; i <= a_length; i++) {
        for (size_t j = 0; j <= b_length; j++) {
            size_t best = i + j;
            if (i && j) {
                const bool differ = upper((uint8_t)a[i - 1]) != upper((uint8_t)b[j - 1]);
                const size_t shorter =
                    edits[i - 1][j] < edits[i][j - 1] ? edits[i - 1][j] : edits[i][j - 1];
                best = (size_t)edits[i - 1][j - 1] + differ;
                best = shorter + 1 < best ? shorter + 1 : best;
            }
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1] &&
                edits[i - 2][j - 2] + 1U < best)
                best = edits[i - 2][j - 2] + 1U;
            edits[i][j] = (uint8_t)best;
        }
    }
    return edits[a_length][b_length];
}

const char *sprc_suggest(const char *word, const char *const *words)
{
    const size_t length = strlen(word);
    const char *closest = NULL;
    size_t fewest = length / 3 + 1 + (length > 1 && length < 3);
    for (; *words && length <= MAX_NAME; words++) {
        const size_t other = strlen(*words);
        const size_t edits = other <= MAX_NAME ? distance(word, length, *words, other) : fewest;
        if (edits < fewest) {
            fewest = edits;
            closest = *words;
        }
    }
    return closest;
}

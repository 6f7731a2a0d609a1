#include "base/text.h"

#include "base/limits.h"
#include "sprc.h"

#include <cJSON.h>
#include <stdint.h>

Utf8Character utf8_next(const char **text)
{
    static const unsigned least_codes[] = {0, 0x80, 0x800, 0x10000};
    const unsigned lead = (uint8_t) * (*text)++;
    if (lead < 0xC0 || (**text & 0xC0) != 0x80)
        return (Utf8Character){lead, lead < 0x80};
    const int more = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
    unsigned code = lead & 0x3FU >> more;
    int taken = 0;
    for (; taken < more && (**text & 0xC0) == 0x80; taken++)
        code = code << 6 | ((uint8_t) * (*text)++ & 0x3FU);
    const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    return (Utf8Character){code, lead < 0xF8 && taken == more && code >= least_codes[more] &&
                                     code <= 0x10FFFF && !is_surrogate};
}

const char *json_quoted(Arena *arena, const char *text)
{
    enum { LONGEST_ESCAPE = 6, SLACK = 8 }; /* cJSON asks for 5 bytes beside the quotes and NUL */
    cJSON string = {.type = cJSON_String, .valuestring = (char *)text};
    const size_t room = strlen(text) * LONGEST_ESCAPE + SLACK;
    char *quoted = ARENA_NEW(arena, char, room);
    cJSON_PrintPreallocated(&string, quoted, (int)room, false);
    return quoted;
}

/* Edits from one word to the other, where case is free and swapping neighbours is one edit. */
static size_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length)
{
    uint8_t edits[MAX_NAME + 1][MAX_NAME + 1];
    for (size_t i = 0; i <= a_length; i++) {
        for (size_t j = 0; j <= b_length; j++) {
            size_t best = i + j;
            if (i && j) {
                const bool differ =
                    ascii_upper((uint8_t)a[i - 1]) != ascii_upper((uint8_t)b[j - 1]);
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
        const size_t edits =
            other <= MAX_NAME ? edit_distance(word, length, *words, other) : fewest;
        if (edits < fewest) {
            fewest = edits;
            closest = *words;
        }
    }
    return closest;
}

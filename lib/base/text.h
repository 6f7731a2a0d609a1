/* Small jobs on text. Not <ctype.h>, which follows the locale of the program that links us. */
#ifndef SPRC_BASE_TEXT_H
#define SPRC_BASE_TEXT_H

#include "base/arena.h"

#include <stdbool.h>
#include <string.h>

static inline bool ascii_is_digit(unsigned c)
{
    return c >= '0' && c <= '9';
}

static inline unsigned ascii_upper(unsigned c)
{
    return c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c;
}

static inline bool text_starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

typedef struct Utf8Character {
    unsigned code;    /* a stray byte stands for itself */
    bool well_formed; /* not stray, cut short, overlong, a surrogate or past U+10FFFF */
} Utf8Character;

/* Decodes one character, and moves `text` past it. */
Utf8Character utf8_next(const char **text);

/* The text as a JSON string, with its quotes. */
const char *json_quoted(Arena *arena, const char *text);

#endif

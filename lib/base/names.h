/* Users' names as C identifiers. */
#ifndef SPRC_BASE_NAMES_H
#define SPRC_BASE_NAMES_H

#include "base/table.h"
#include "base/work.h"

/*
 * Keeps ASCII letters, digits and single underscores, spells other letters by their code ("ue9"),
 * and cuts the result to MAX_NAME. "8-way ship" becomes "_8_way_ship".
 */
const char *name_cleaned(Arena *arena, const char *text);

/* The next character of UTF-8 text. A stray byte stands for itself. */
unsigned next_character(const uint8_t **text);

/* Whether a name is one that name_cleaned could have made. */
bool name_is_clean(const char *name);

const char *name_upper(Arena *arena, const char *name);
const char *name_lower(Arena *arena, const char *name);

/* Names that must stay apart even in capitals. Start one with name_set(). */
typedef struct NameSet {
    Table upper;
    LIST(const char *) typed; /* as the user wrote them, in order */
    Table numbered; /* for each name that was repeated, which of `next_numbers` is its own */
    LIST(size_t) next_numbers;
} NameSet;

NameSet name_set(Arena *arena);

/* Adds a name and returns it cleaned. A collision is an error, but is added too. */
const char *name_add(Work *work, NameSet *set, const char *typed, Place place);

/* The same for a name that an editor chose: one that collides gets a number, as in "walk_2". */
const char *name_add_numbered(NameSet *set, const char *typed);

bool name_index(const NameSet *set, const char *typed, size_t *index);

/* Finds which name of the set is meant. If none is, the error says "there is no `what`". */
bool name_find(Work *work, const NameSet *set, const char *typed, const char *what, Place place,
               size_t *index);

#endif

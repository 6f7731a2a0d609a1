/* The C identifiers that outputs make of users' names. */
#ifndef SPRC_BASE_NAMES_H
#define SPRC_BASE_NAMES_H

#include "base/arena.h"

#include <stdbool.h>

/*
 * Keeps ASCII letters, digits and single underscores, spells other letters by their code ("ue9"),
 * and cuts the result to MAX_NAME. "8-way ship" becomes "_8_way_ship".
 */
const char *name_cleaned(Arena *arena, const char *text);

/* Whether a name is one that name_cleaned could have made. */
bool name_is_clean(const char *name);

const char *name_upper(Arena *arena, const char *name);
const char *name_lower(Arena *arena, const char *name);

#endif

/*
 * Sets of users' names, such as a bank's sprites or a sprite's animations. A set keeps their
 * identifiers apart, and finds the name that a reference in a spec means.
 */
#ifndef SPRC_BASE_NAME_SET_H
#define SPRC_BASE_NAME_SET_H

#include "base/names.h"
#include "base/table.h"
#include "base/work.h"

typedef struct Name {
    const char *written;    /* as its author wrote it */
    const char *label;      /* the same; or a shorter form, such as a file's name with no ending */
    const char *cleaned;    /* the label, as an identifier */
    const char *identifier; /* for outputs: that, with a number if another name has taken it */
    const char *as_first;   /* "walk_1", if later names are written "walk" too; or null */
    const char *file;       /* that gave it, if it is from a spec */
    bool from_editor;
} Name;

/*
 * How closely a reference spells a name. FITS_LOOSELY is any of its forms, in any case. The
 * reference itself is never cleaned or cut, so "turn+15" does not fit "turn-15".
 */
typedef enum NameFit { FITS_AS_WRITTEN, FITS_LABEL, FITS_LOOSELY, FITS_NOT } NameFit;

NameFit name_fit(const Name *name, const char *text, size_t length);

/* Names whose identifiers must stay apart, even in capitals. */
typedef struct NameSet {
    Arena *arena;
    LIST(Name *) names;
    Table identifiers;
    Table numbered; /* from the stem of a repeated name to its counter in `next_numbers` */
    LIST(size_t) next_numbers;
    /* For each NameFit: from a text to the first name that it finds; and the ambiguous texts. */
    Table finds[FITS_NOT], finds_several[FITS_NOT];
    const char *between_files; /* a further way out, if two files give one name; or null */
    size_t findable; /* how many names are in those tables, which the first search fills */
} NameSet;

NameSet *name_set(Arena *arena);

/* Adds a name from a spec. A collision is an error, but is added too. `label` may be null. */
Name *name_add(Work *work, NameSet *set, const char *written, const char *label, Place place);

/* The same for a name that an editor saved: one that collides gets a number, as in "walk_2". */
Name *name_add_numbered(NameSet *set, const char *written, const char *label);

/* Gives the first of several names that are written alike its `as_first`. */
void name_note_repeat(Arena *arena, Name *first);

/* For a name that many places of a spec may use, in any capitals: finds it, or else adds it. */
const Name *name_share(Work *work, NameSet *set, const char *written, const char *label,
                       Place place);

typedef struct Reference {
    const char *text;
    const char *what; /* "frame", for errors */
    Place place;
} Reference;

typedef enum NameSearch { NAME_MISSING, NAME_FOUND, NAME_REFUSED } NameSearch;

/* Finds the name that fits best, and no worse than `loosest`. A tie is reported as an error. */
NameSearch name_search(Work *work, NameSet *set, Reference reference, NameFit loosest,
                       size_t *index);

/* The same with any fit, where a missing name is an error too. */
bool name_find(Work *work, NameSet *set, Reference reference, size_t *index);

#endif

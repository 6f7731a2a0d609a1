/* The names that text outputs give to a bank's blocks and numbers, whatever their language. */
#ifndef SPRC_WRITE_LISTING_H
#define SPRC_WRITE_LISTING_H

#include "tables/tables.h"

typedef struct NamedBlock {
    const char *name;
    Bytes bytes;
    const char *option; /* if set, it is left out unless the game defines this name */
} NamedBlock;

typedef enum ConstantKind {
    CONSTANT_NUMBER,
    CONSTANT_LIST, /* numbers with commas between */
    CONSTANT_TWIN  /* the name of a payload */
} ConstantKind;

/* A macro. One that starts a group has the group's heading. */
typedef struct Constant {
    const char *heading;
    const char *name, *value;
    ConstantKind kind;
} Constant;

/* Which groups of constants are wanted. */
enum {
    LIST_BOXES = 1,   /* where each payload goes, for a game with its own blitter */
    LIST_TWINS = 2,   /* the names of payloads that are equal to an earlier one */
    LIST_OFFSETS = 4, /* where each payload is in the .bin */
    LIST_FILE = 8,    /* the size of the .spr */
    LIST_ARRAYS = 16, /* no constants, but C arrays to declare */
    LIST_TABLES = 32  /* what goes with the tables of an include that is no blob */
};

/* A C compiler that tells names apart by their start alone. */
typedef struct NameLimit {
    size_t significant;
    const char *condition; /* by which its preprocessor knows it */
} NameLimit;

enum { NAME_LIMITS = 2 };
extern const NameLimit name_limits[NAME_LIMITS]; /* the shortest first */

typedef struct Listing {
    const Bank *bank;
    const char *prefix, *upper;
    LIST(NamedBlock) blocks; /* each once, in the order of the file */
    size_t first_payload;    /* among them: the tables come before */
    NamedBlock dac;          /* on a VGA, the palette in 6 bits: no part of the file */
    const char **slot_names;
    const ChipTables *chip; /* null on a target with no sprite chip */
    /* Only where the chip's views and arrays are the blocks: each view's name, or null. */
    const char **view_names;
    const char **map_names; /* likewise, if the bank has background tiles */
    LIST(Constant) constants;
    size_t payloads_start, payloads_end; /* in the file */
    bool passes_limit[NAME_LIMITS];      /* two names differ only past it */
} Listing;

static inline const Palette *listing_colours(const Listing *listing)
{
    return listing->chip ? &listing->chip->colours : &listing->bank->palette;
}

/* False past a chip's limits, or if two names would be the same. */
bool listing_make(Work *work, const Bank *bank, const char *prefix, unsigned groups,
                  Listing *listing);

/* Writes bytes in decimal, with commas, on lines that each start with `lead` and end with `end`. */
void list_bytes(Buffer *out, Bytes bytes, const char *lead, const char *end);

enum { LONGEST_LINE = 120 };

/* Defines a constant as C and NASM both do, on a second line if it is too long for one. */
void list_constant(Buffer *out, const char *directive, const Constant *constant);

#endif

/* How each assembler spells things, and how wide its CPU likes the fields of a table. */
#ifndef SPRC_WRITE_DIALECT_H
#define SPRC_WRITE_DIALECT_H

#include "write/listing.h"

typedef struct Dialect Dialect;
struct Dialect {
    const char *name; /* as a target's row gives it */
    const char *line_end;
    const char *define, *equals; /* before a constant's name, and after it */
    const char *bytes, *words;   /* what starts a line of each */
    const char *offsets;         /* the same, if an address is 32 bits from the bank's start */
    const char *align;           /* to a word; null where the CPU reads one from any address */
    const char *if_defined, *if_undefined, *end_if;
    const char *if_foreign;   /* like if_defined, but no other assembler passes over what follows */
    const char *error;        /* before a quoted message, in which GNU as takes no ; or ' */
    const char *global, *set; /* before a symbol and after it: defines it, as often as need be */
    bool links;               /* the routines can be assembled apart from the bank */
    uint32_t memory;          /* the bytes that the CPU can address */
    unsigned groups;          /* of constants */
    /* Adds all that follows the banner. False after an error. */
    bool (*add_bank)(Work *work, const Dialect *dialect, const Listing *listing, Buffer *out);
};

const Dialect *dialect_of(const Target *target);

void dialect_label(const Dialect *dialect, Buffer *out, const char *name);
void dialect_bytes(const Dialect *dialect, Buffer *out, Bytes bytes);

/* Defines the listing's numbers, or else its second names for labels. */
void dialect_constants(const Dialect *dialect, Buffer *out, const Listing *listing, bool twins);

/* Stops a program in which the shipped routines would draw the bank wrongly. */
void dialect_requirements(Arena *arena, const Dialect *dialect, Buffer *out,
                          const Listing *listing);

/* The bank as tables that an 8-bit CPU or a 68000 can index. */
bool add_linked_tables(Work *work, const Dialect *dialect, const Listing *listing, Buffer *out);

#endif

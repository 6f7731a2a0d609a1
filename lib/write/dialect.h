/* How each assembler spells what an object says. What it says is the target's business. */
#ifndef SPRC_WRITE_DIALECT_H
#define SPRC_WRITE_DIALECT_H

#include "model/model.h"
#include "write/text.h"

/* The strings are forms for text_lines, in which @1 is a name or a text, and @2 its value. */
typedef struct Dialect {
    const char *name;
    const char *line_end;
    LineBreaks breaks;
    uint32_t largest; /* number or address that it can work with */
    bool has_macros;  /* a constant can be any text, such as a list */
    bool big_endian;  /* the order in which `data` stores a number's bytes */

    const char *comment, *label, *constant;
    const char *data[5]; /* what starts a line of numbers of so many bytes; or null */
    const char *even;    /* goes on at an even address */

    const char *if_defined, *if_undefined, *end_if;
    const char *error; /* GNU as takes no ; or ' in its message */
    const char *set;   /* defines a global symbol, as often as need be */
    /* Like if_defined, but other assemblers can't pass over what follows. */
    const char *if_foreign;
    /* Where the routines can be assembled apart: a requirement's two sides, for the linker. */
    const char *link_needs, *link_lacks;
} Dialect;

/* The table ends with a row that has no name. */
extern const Dialect dialects[];

/* The one that the key names, or else the target's `usual`, or else the first. Null after an error.
 */
const Dialect *dialect_chosen(Work *work, GivenWord key, const char *usual);

#endif

/* How each assembler spells what an object says. What it says is the target's business. */
#ifndef SPRC_WRITE_DIALECT_H
#define SPRC_WRITE_DIALECT_H

#include "base/table.h"
#include "model/model.h"
#include "object/object.h"
#include "write/text.h"

/* The name that puts a bank in chip memory, and an ELF section that elf2hunk then marks so. */
#define CHIP_DATA_NAME "SPR_CHIP_DATA"
#define CHIP_ELF_SECTION ".sprc.MEMF_CHIP"

/* The strings are forms for text_lines, in which @1 is a name or a text, and @2 its value. */
typedef struct Dialect {
    const char *name;
    const char *aliases[3]; /* other assemblers that read it */
    const char *family;     /* the dialect in which the routines for its CPU are written */
    const char *line_end;
    LineBreaks breaks;
    uint32_t largest;    /* number or address that it can work with */
    size_t longest_name; /* or 0 for any length */
    bool has_macros;     /* a constant can be any text, such as a list */
    bool big_endian;     /* the order in which `data` stores a number's bytes */
    bool serves_c;       /* it is a C compiler's, so its routines end with the calls from C */
    bool folds_case;     /* by default, it takes names that differ only in capitals for one */

    const char *comment, *label, *constant;
    const char *data[5]; /* what starts a line of numbers of so many bytes; or null */
    const char *even;    /* goes on at an even address */
    /* They go on in a section of chip memory, and back in the one before; or null. */
    const char *enter_chip, *leave_chip;

    const char *if_defined, *if_undefined, *end_if;
    const char *error; /* GNU as takes no ; or ' in its message */
    const char *set;   /* defines a global symbol, as often as need be */
    /* Like if_defined, but other assemblers can't pass over what follows; or null. */
    const char *if_foreign;
    /* Where the routines can be assembled apart: a requirement's two sides, for the linker. */
    const char *link_needs, *link_lacks;

    /* These serve only for the routines. If it can't read their sources, they are printed in it. */
    const char *respellings[4][2];    /* a directive of those sources, and its own word for that */
    const char *low_byte, *high_byte; /* of the expression @1 */
    const char *preset;               /* a constant, unless the game has defined it */
    const char *error_if;             /* @1 is a comparison, and @2 the message */
} Dialect;

/* The table ends with a row that has no name. */
extern const Dialect dialects[];

/* Adds a constant. Where it would be the same name as a label, it gets a last underscore. */
void dialect_constant(const Dialect *dialect, Text *text, const Table *labels, const char *name,
                      const char *value);

/* Notes a label for that. */
void dialect_note_label(const Dialect *dialect, Table *labels, const char *name);

/* Each side defines a symbol, and stops if the other's is defined already: any order will do. */
void dialect_requirement(const Dialect *dialect, Text *text, const char *name, bool is_needed,
                         const char *message);

/* Adds those of a bank that the language has, unless the game defines the waiver. */
void dialect_bank_requirements(const Dialect *dialect, Text *text, const Object *object,
                               unsigned language);

/* The one that the key names, or else the target's `usual`, or else the first. Null after an error.
 */
const Dialect *dialect_chosen(Work *work, GivenWord key, const char *usual);

#endif

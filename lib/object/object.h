/*
 * What a linkable output says, in no language's syntax: named runs of bytes (symbols), the
 * addresses in them (relocations), constants, and the conditions under which a program must not be
 * built. object/build.h makes one from a bank, and lib/write prints it as C, assembler or OMF.
 */
#ifndef SPRC_OBJECT_OBJECT_H
#define SPRC_OBJECT_OBJECT_H

#include "base/table.h"

/* How a target's CPU reads tables. */
typedef struct Addressing {
    uint8_t address_bytes;
    bool big_endian;
    bool word_aligned; /* a word must lie at an even address */
    bool relative;     /* in an include, an address is an offset from the first symbol */
    bool chip_memory;  /* only a part of its memory can hold the pixels that its chips read */
    uint32_t space;    /* how many bytes it can reach */
} Addressing;

/* Which outputs have a symbol or a constant. */
enum { IN_C = 1, IN_ASSEMBLER = 2, IN_BOTH = IN_C | IN_ASSEMBLER };

/* Symbols lie in the order of their sections, and within one as they were added. */
typedef enum Section {
    SECTION_BLOCKS,   /* the .spr file up to its payloads, which the C blitter reads */
    SECTION_TABLES,   /* what a machine's own routines index */
    SECTION_RECORDS,  /* what those tables point at */
    SECTION_PAYLOADS, /* and a sprite chip's patterns and palettes */
    SECTION_EXTRAS,   /* what C needs and the .spr file lacks, such as pointers to the blocks */
    SECTION_COUNT
} Section;

typedef enum FieldType { FIELD_BYTE, FIELD_WORD, FIELD_ADDRESS, FIELD_MIXED } FieldType;

typedef struct Symbol Symbol;

/* A number in a symbol's bytes. With a target it is a relocation: the linker adds that address. */
typedef struct Field {
    const Symbol *target;
    uint32_t offset, value;
    FieldType type;
    bool ends_line;
} Field;

/* A kind of C program, unless it defines the macro `waiver`, which can be null. */
typedef struct Condition {
    enum { PROGRAM_16_BIT, PROGRAM_32_BIT, PROGRAM_32_BIT_FAR_DATA } program;
    const char *waiver;
} Condition;

/* Stops the C compiler. */
typedef struct Refusal {
    Condition condition;
    const char *message;
} Refusal;

struct Symbol {
    const char *name;
    Bytes bytes;
    const Field *fields; /* none in a run of bytes that has no structure */
    size_t field_count;
    FieldType type; /* of all of its fields, or FIELD_MIXED */
    Section section;
    unsigned languages;
    bool not_for_8_bits;    /* only the C blitter reads it, so an 8-bit CPU's compiler skips it */
    bool needs_chip_memory; /* it is pixels, on a machine that has such memory */
    const char *option;     /* if set, it is left out unless the game defines this name */
    const char *omission;   /* if set, an include has only its label if the game defines this */
    const Refusal *refusal; /* of programs that can't hold it; or null */
    size_t padding;         /* how many of the bytes after its own follow it in an include */
    size_t offset;          /* from the start of an include */
};

typedef LIST(Symbol *) SymbolList;

typedef enum ConstantKind {
    CONSTANT_NUMBER,
    CONSTANT_ID,    /* 32 bits of a hash */
    CONSTANT_MACRO, /* text that only a preprocessor can name, such as a list of numbers */
    CONSTANT_ALIAS  /* a second name for the symbol that its text names */
} ConstantKind;

typedef struct NamedConstant {
    const char *heading; /* if it starts a group */
    const char *name;
    ConstantKind kind;
    int64_t number;
    const char *text;
    unsigned languages;
    const Condition *replaces; /* if set, it takes an earlier definition's place there */
} NamedConstant;

/*
 * What one part of an assembler program asks of every bank in it, such as a layout of masks. An
 * include says what its bank lacks, the routines say what they need, and the assembler or the
 * linker stops where the two meet.
 */
typedef struct Requirement {
    const char *name;   /* the key and the value that is needed, as the routines spell them */
    bool is_needed;     /* the bank needs this of the others; otherwise the bank lacks it */
    const char *fault;  /* what is wrong if the other side is in the program too */
    const char *option; /* with which the bank would suit that side */
    unsigned languages; /* in C, a bank's header says it to the header of the routines */
} Requirement;

typedef struct Object {
    Arena *arena;
    const char *prefix, *upper; /* how its names start, and the same in capitals */
    const char *target;         /* for messages */
    const Addressing *addressing;
    SymbolList symbols;
    Table records; /* which of the symbols holds each shared record */
    LIST(NamedConstant) constants;
    LIST(Refusal) refusals;
    LIST(Requirement) requirements;
    size_t include_bytes;
    bool is_flat; /* the bank is for a 32-bit PC program */
    /* Where only an .obj has the arrays: a symbol that it defines and the header asks for. */
    const char *link_guard, *link_waiver;
    /* What goes in the files that have no symbols. The last two can have null data. */
    Bytes payloads, patterns, tiles;
} Object;

/* Fields on their way to becoming a symbol. Numbers go in as two's complement. */
typedef struct Record {
    const Addressing *addressing;
    Buffer bytes;
    LIST(Field) fields;
} Record;

Record record_new(const Object *object);
void record_byte(Record *record, int64_t value);
void record_word(Record *record, int64_t value);

/* A byte, or a word where that keeps the fields after it aligned. */
void record_small(Record *record, int64_t value);

/* The address `addend` bytes into `target`, or 0 if that is null. */
void record_address(Record *record, const Symbol *target, size_t addend);

/* Only for the reader of an include: the next field starts a new line. */
void record_end_line(Record *record);

size_t field_bytes(const Addressing *addressing, FieldType type);

/* Writes a field's bytes, in the target's order. */
void field_store(const Addressing *addressing, FieldType type, uint32_t value, uint8_t *to);

/* A symbol can be pointed at before it has a name, contents or a place in the object. */
Symbol *symbol_new(const Object *object, const char *name, Bytes bytes);
void symbol_fill(Symbol *symbol, const Record *record);
Symbol *object_add(Object *object, Symbol *symbol, Section section, unsigned languages);

/* The symbol that has this record's bytes and relocations. If it is new, it has no name yet. */
Symbol *object_share(Object *object, const Record *record, Section section);

/* Those of one language, in their order. */
SymbolList object_symbols(const Object *object, unsigned language);

/* Those that C has, which lacks empty arrays. */
SymbolList object_arrays(const Object *object);

/* Sets each symbol's offset, and `include_bytes`. */
void object_lay_out(Object *object);

#endif

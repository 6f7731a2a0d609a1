/* Builds the object that a run's linkable outputs print. */
#ifndef SPRC_OBJECT_BUILD_H
#define SPRC_OBJECT_BUILD_H

#include "bank/backgrounds.h"
#include "object/object.h"

/* The forms in which the game gets the data. Each brings the symbols and constants that it needs.
 */
enum {
    AS_C_ARRAYS = 1,
    AS_INCLUDE = 2,
    AS_SPR_FILE = 4,
    AS_BIN_FILE = 8,
    AS_OBJ_FILE = 16,
};

typedef struct ObjectRequest {
    const char *prefix;
    unsigned forms;
    const char *assembler; /* in which the routines for the include's CPU are written */
    bool splits_lists;     /* it can't name a list of numbers, so each number needs a name */
    int32_t code_budget;   /* the bytes for routines that write a chip's views; -1 for the usual */
} ObjectRequest;

/* Null past a limit of the target's tables, or if two names would be the same. */
const Object *object_build(Work *work, const Bank *bank, const ObjectRequest *request);

/* Red, green and blue in the 6 bits of a VGA's DAC, for the first `count` colours. */
Bytes dac_table(Arena *arena, const Palette *palette, int32_t count);

/* ---- Between the files of lib/object ---- */

typedef struct ObjectBuilder {
    Work *work;
    const Bank *bank;
    ObjectRequest request;
    Object *object;
    uint32_t frame_count; /* that have views: a chip shows its tilesets only through the maps */
    size_t view_count;
    Symbol **slots;   /* the block of each; slots that share a block share a symbol */
    bool *slot_named; /* by a view that draws it */

    /* On a target with a sprite chip. The arrays have an item for each view, which can be empty. */
    const struct ChipTables *chip;
    Record *chip_views, *chip_maps;
    /* Where the chip's views number their patterns, they stand in for the payloads. Else null. */
    const Symbol **view_symbols, **map_symbols;
    const Backgrounds *backgrounds; /* null unless it has maps or frames of tiles for such a chip */
    const Palette *colours;         /* the bank's, with any registers that the chip adds */

    Table names;
    LIST(const char *) owners; /* who made each name, for the error if two collide */
    const char *owner;         /* of the names that are being made */
    const char *heading;       /* for the next constant */
} ObjectBuilder;

/* names.c: <prefix>_<name> and <PREFIX>_<NAME>, which nothing else may then define. */
const char *claim_symbol(ObjectBuilder *builder, const char *name);
const char *claim_constant(ObjectBuilder *builder, const char *name);
void add_constant(ObjectBuilder *builder, NamedConstant constant);

/* <start>_<name>. A name that had to start with an underscore needs no second one. */
const char *name_joined(const ObjectBuilder *builder, const char *start, const char *name);

/* Defines <start>_<name>, or `start` itself if `name` is null. */
void define_number(ObjectBuilder *builder, const char *start, const char *name, int64_t number);

/* Defines the bank's and the sprites' constants, and adds each payload under its view's name. */
void name_everything(ObjectBuilder *builder);

/* map_names.c: the part of that for maps. */
void name_maps(ObjectBuilder *builder);

/* linked_tables.c: hands each view to the target's sprite chip. False after an error. */
bool lay_out_chip(ObjectBuilder *builder);
void add_linked_tables(ObjectBuilder *builder);

/* view_code.c: the routines that write a chip's views. Returns each flip's jumps, or none. */
SymbolList add_view_code(ObjectBuilder *builder);

/* map_tables.c: the part of those for a bank that has maps. */
void add_map_tables(ObjectBuilder *builder);

/* guards.c: what stops a program that would draw the bank wrongly, or slowly. */
void add_cpu_refusals(ObjectBuilder *builder);
void add_layout_guard(ObjectBuilder *builder, const char *bank_macro);
void add_requirements(ObjectBuilder *builder);
void add_obj_guards(ObjectBuilder *builder); /* once the object has all of its names */

#endif

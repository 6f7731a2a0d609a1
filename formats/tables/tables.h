/*
 * What a sprite chip's routines read, in no assembler's syntax: a record for each view, and the
 * arrays and numbers that go with them. lib/write spells them. sprc-formats(5) gives the bytes.
 */
#ifndef SPRC_TABLES_TABLES_H
#define SPRC_TABLES_TABLES_H

#include "bank/bank.h"
#include "base/table.h"

typedef enum FieldKind { FIELD_BYTE, FIELD_WORD, FIELD_PAYLOAD, FIELD_NULL } FieldKind;

typedef struct Field {
    FieldKind kind;
    int32_t value; /* for a payload's address: how far into it */
    uint32_t slot; /* that payload's */
    bool starts_line;
} Field;

typedef LIST(Field) Fields;

typedef struct ChipArray {
    const char *name;
    Bytes bytes;
    const char *option; /* if set, it is left out unless the game defines this name */
} ChipArray;

typedef struct ChipNumber {
    const char *name;
    size_t value;
} ChipNumber;

/* Distinct patterns, numbered as they are met. */
typedef struct Patterns {
    Table numbers;
    Buffer bytes;
} Patterns;

typedef struct ChipTables {
    Work *work;
    const Bank *bank;
    Fields *views; /* by (frame << flip_shift) + flip; empty where it is not the chip's */
    Fields *maps;  /* likewise, for background tiles; null if the bank has none */
    LIST(ChipArray) arrays;
    LIST(ChipNumber) numbers;
    Patterns patterns; /* for the chip's memory */
    Patterns tiles;    /* for the background's */
    const uint8_t *tile_registers;
    Palette colours; /* the bank's, with any registers that the chip adds */
    uint32_t frame;  /* whose view is being made */
    unsigned flip;
    bool refused; /* one of the sprite's views has been */
} ChipTables;

typedef struct ChipLayout {
    void (*add_view)(ChipTables *tables, const View *view, Fields *fields);
    void (*finish)(ChipTables *tables);
    /* Views are bytes that number their patterns, so no payload has a label. */
    bool numbers_patterns;
    int32_t line_slots;                  /* how many entries the chip shows on a scanline */
    const struct Background *background; /* or null */
} ChipLayout;

/* For a target that has a layout. Null after an error. */
const ChipTables *chip_tables(Work *work, const Bank *bank);

/* How many slots a view takes: in all, and on each row of `rows`, which bounds its entries. */
typedef struct Load {
    int32_t slots, most;
    Rect rows;
    int32_t *on_row;
} Load;

Load view_load(Arena *arena, const Bank *bank, const View *view);

/* ---- For the layouts ---- */

static inline bool piece_is_entry(const BankPiece *piece)
{
    return piece->format->blitter->id == SPR_ID_HARDWARE;
}

void add_field(const ChipTables *tables, Fields *fields, Field field);
void add_line_of_bytes(const ChipTables *tables, Fields *fields, const int32_t *bytes,
                       size_t count);
void add_chip_array(ChipTables *tables, ChipArray array);
void add_chip_number(ChipTables *tables, const char *name, size_t value);

/* A new pattern is filled out to `stride` bytes. */
int32_t pattern_number(Patterns *patterns, Bytes pattern, size_t stride);

/* The machine's number for what a colour register holds, or `unset`. */
unsigned register_colour(const Bank *bank, size_t number, unsigned unset);

/* False if the view has no background tiles. */
bool add_map(ChipTables *tables, const View *view, Fields *fields);

/* The patterns that the maps number. `option` is as in a ChipArray. */
void add_tiles(ChipTables *tables, const char *option);

/* The hint for a view that lies too far from its origin. */
const char *how_to_centre(const ChipTables *tables);

/* Reports that the view being made `fault`, once for a sprite. */
void refuse_view(ChipTables *tables, const char *fault, const char *hint);

#endif

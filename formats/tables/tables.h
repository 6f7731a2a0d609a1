/*
 * What a sprite chip's routines read: a record for each view, and the arrays and numbers that go
 * with them. lib/object hands each view to the machine's ChipLayout, and names what that writes.
 * sprc-formats(5) gives the bytes.
 */
#ifndef SPRC_TABLES_TABLES_H
#define SPRC_TABLES_TABLES_H

#include "background/background.h"
#include "model/model.h"
#include "object/object.h"
#include "target.h"

/* The Z80's and the 6502's. */
extern const Addressing eight_bit_addressing;

typedef struct ViewEntry {
    Rect box; /* from the origin */
    EntryStyle style;
    const Symbol *payload;
} ViewEntry;

typedef struct ChipView {
    const ViewEntry *entries; /* front first */
    size_t count;
    Rect box;
    /* For messages. */
    const char *sprite;
    uint32_t frame;
    unsigned flip;
    bool is_composite;
} ChipView;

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
    /* What a layout is given. */
    Work *work;
    const struct ChipLayout *layout;
    const Background *background; /* or null */
    const ChipSetup *setup;
    const Palette *palette;
    bool has_entries; /* some sprite has the format "hardware" */

    /* What it writes, beside the views' records. Names go without the bank's prefix. */
    LIST(ChipArray) arrays;
    LIST(ChipNumber) numbers;
    Requirement requirement; /* if it has a name */
    Patterns patterns;       /* for the chip's memory */
    Table tiles;             /* for the background's; it starts with those that the maps need */
    const uint8_t *tile_registers; /* of the frames in the format "tiles", if there are any */
    Palette colours; /* starts as `palette`, and gains any registers that the chip adds */
    bool refused;    /* one of the current sprite's views has been */
} ChipTables;

/* Turns views into routines for the machine's CPU, within the key "code-budget". */
typedef struct ViewCompiler {
    Bytes (*compile)(Arena *arena, Bytes view); /* no bytes if no routine would serve */
    bool (*is_right)(Bytes code, Bytes view);   /* runs it, for the check */
    /* For a view past the budget: a far shorter routine, which many views share. It only says
     * that an object needs no clipping. */
    Bytes (*compile_test)(Arena *arena, Bytes view);
    bool (*is_right_test)(Bytes code, Bytes view);
    /* Adds a view's item to a table of jumps. Either symbol can be null. */
    void (*write_jump)(Record *table, const Symbol *routine, const Symbol *view);
    size_t jump_bytes, usual_budget;
} ViewCompiler;

typedef struct ChipLayout {
    void (*write_view)(ChipTables *tables, const ChipView *view, Record *record);
    void (*finish)(ChipTables *tables);
    /* Views are bytes that number their patterns, so no payload has a symbol. */
    bool numbers_patterns;
    const ViewCompiler *compiler; /* of such views; or null */
} ChipLayout;

/* In place of `write_view`, for a view that has background tiles. */
void write_map(ChipTables *tables, const ChipView *view, Record *record);

/* ---- For the layouts ---- */

void record_bytes(Record *record, const int32_t *values, size_t count);
void add_chip_array(ChipTables *tables, ChipArray array);
void add_chip_number(ChipTables *tables, const char *name, size_t value);

/* A new pattern is filled out to `stride` bytes. */
int32_t pattern_number(Patterns *patterns, Bytes pattern, size_t stride);

/* The machine's number for what a colour register holds, or `unset`. */
unsigned register_colour(const ChipTables *tables, size_t number, unsigned unset);

/* Adds the background's patterns, and the frames' colours, if there are any. `option` is the
 * patterns'. */
void add_tiles(ChipTables *tables, const char *colours_name, const char *option);

/* A background's registers as the routines load them. */
Bytes registers_to_load(Arena *arena, const Background *background, const uint8_t *registers);

/* The hint for a view that lies too far from its origin. */
const char *how_to_centre(const ChipView *view);

/* Reports that the view `fault`, as in "lies too far out", once for a sprite. */
void refuse_view(ChipTables *tables, const ChipView *view, const char *fault, const char *hint);

#endif

/* From the model to a bank's bytes: choose the formats, encode the frames, lay out the tables. */
#ifndef SPRC_BANK_BUILD_H
#define SPRC_BANK_BUILD_H

#include "base/table.h"
#include "blit/core/sprmaps.h"
#include "model/model.h"
#include "target.h"

/* How one sprite is stored. */
typedef struct SpriteStorage {
    const Format *format;
    int32_t phases;
} SpriteStorage;

typedef LIST(SpriteStorage) StorageList;

typedef struct BankPlan {
    const Target *target;
    const Format *code; /* for the CPU that its sprites agree on, or else the default; or null */
    int32_t pitch;
    SprPacking packing;
    ChipSetup *chip;       /* filled in when hardware pieces are encoded */
    Buffer *map_registers; /* and when a background's maps are */
    Table *payloads;       /* its store gets them, each once, in the order of the file */
    SpriteStorage *sprites;
    StorageList *alternatives; /* for each sprite, the other ways that "auto" may choose */
} BankPlan;

/* The target that a word names, or the default; null after an error. */
const Target *plan_target(Work *work, GivenWord word);

/* Also tells each sprite's colour rules what its format asks of the palette. */
bool plan_formats(Work *work, Model *model, BankPlan *plan);

/* Just that, for a palette that banks for these targets share. Returns the first, or null. */
const Target *plan_palette(Work *work, Model *model, const GivenWord *words, size_t count);

/* Once the colours are assigned: settles how many planes a packed bank has. */
void plan_planes(const Model *model, BankPlan *plan);

/*
 * A block on its way into the file. Equal blocks are kept once, in a store that moves as it grows.
 * So once a block is in one, `at` is its offset there, and `bytes` gives only its size.
 */
typedef struct PendingBlock {
    Bytes bytes;
    uint32_t hash;
    size_t at;
} PendingBlock;

static inline Bytes stored_bytes(const Table *payloads, const PendingBlock *block)
{
    return (Bytes){payloads->store.data + block->at, block->bytes.size};
}

/* A frame, or a band of one, in one flip. */
typedef struct EncodedPiece {
    Rect box;
    const Format *format;
    const Format *clipped; /* what draws a part of it: itself, its fallback, or null */
    int32_t phases;
    LIST(PendingBlock) blocks; /* the phases, then any fallback */
    uint32_t first_slot;
    EntryStyle entry; /* if its format places it */
} EncodedPiece;

typedef LIST(EncodedPiece) PieceList;

typedef struct EncodedFrame {
    PieceList flips[FLIP_COUNT];
} EncodedFrame;

/* Encodes, chooses within any budget, and lays out the .spr file. No bytes after an error. */
Bytes build_bank(Work *work, const Model *model, const BankPlan *plan);

/* One for each frame of the bank; empty for a sprite with no format, such as a composite. */
EncodedFrame *encode_frames(Work *work, const Model *model, const BankPlan *plan);

/* A frame with pieces of its own, whose payloads are added to the store `to` if it lacks them. */
EncodedFrame copy_frame(Arena *arena, const EncodedFrame *frame, const Table *from, Table *to);

/* Encodes one more picture with a sprite's keys, for a composite that can't use its parts' own. */
PieceList encode_picture(Work *work, const Model *model, const BankPlan *plan, const Sprite *sprite,
                         SpriteStorage storage, Picture picture);

/* With clear pixels above and to the left, so that its box starts at the corner of a cell. */
Picture picture_on_cells(Arena *arena, const Picture *picture, int32_t size);

/* The .spr file, which takes over the store of payloads. No bytes after an error. */
Bytes lay_out_bank(Work *work, const Model *model, const BankPlan *plan, EncodedFrame *frames);

/* ---- The parts of lay_out_bank, in their order ---- */

/* A bank whose slots are being numbered. */
typedef struct BankDraft {
    Work *work;
    Arena *arena; /* the one that the file is in */
    const Model *model;
    const BankPlan *plan;
    EncodedFrame *frames;
    LIST(PendingBlock) slots;
    Buffer tables[SPR_TABLES];
    Table names;   /* the id of each */
    Buffer layout; /* what a game may have compiled in from a header: the layout id hashes it */
    uint8_t maps[SPR_MAPS_BYTES];              /* their section */
    Bytes named_colours;                       /* likewise */
    unsigned flip_shift;                       /* each frame has 1 << this many views */
    const SprFormat *formats[SPR_MAX_FORMATS]; /* by id */
} BankDraft;

/* Gives each payload a slot and each format an id, and fills in the table of views. */
void draft_views(BankDraft *draft);

/* On a target with `cells`: reports any clash, or else gives all that the view shows. */
bool view_suits_cells(const BankDraft *draft, const Sprite *sprite, uint32_t frame, unsigned flip,
                      int32_t phases, Picture *flattened);

/* Fills in the other tables. Returns the hash for the layout id. */
uint32_t draft_tables(BankDraft *draft);

/* Part of that: gives the maps' cells and tables their slots, and fills in their section. */
void draft_maps(BankDraft *draft);

/* Adds a text to the table of names, unless it is there, and returns its id. */
int64_t draft_name(BankDraft *draft, const char *name);

/* Gives a table a slot for each page, and fills in the entry that says where they are. */
void draft_pages(BankDraft *draft, Bytes records, size_t record_bytes, size_t page_records,
                 uint8_t *entry);

/* Adds a slot for each alignment of each frame's view. Returns the first, or 0 if none erases. */
size_t draft_shapes(BankDraft *draft);

#endif

/* From the model to a bank's bytes: choose the formats, encode the frames, lay out the tables. */
#ifndef SPRC_BANK_BUILD_H
#define SPRC_BANK_BUILD_H

#include "base/table.h"
#include "format.h"
#include "model/model.h"

/* How one sprite is stored. */
typedef struct Storage {
    const Format *format;
    int32_t phases;
} Storage;

typedef LIST(Storage) Storages;

typedef struct Plan {
    const Target *target;
    int32_t pitch;
    SprPacking packing;
    ChipSetup *chip; /* filled in when hardware pieces are encoded */
    Table *payloads; /* its store gets them, each once, in the order of the file */
    Storage *sprites;
    Storages *alternatives; /* for each sprite, the other ways that "auto" may choose */
} Plan;

/* The target that a word names, or the default; null after an error. */
const Target *plan_target(Work *work, GivenWord word);

/* Also tells each sprite's colour rules what its format asks of the palette. */
bool plan_formats(Work *work, Model *model, Plan *plan);

/* Once the colours are assigned: settles how many planes a packed bank has. */
void plan_planes(const Model *model, Plan *plan);

/* A payload, or another block. Once it is in a store, `at` says where, and `bytes` gives only the
 * size. */
typedef struct Block {
    Bytes bytes;
    uint32_t hash;
    size_t at;
} Block;

static inline Bytes stored_bytes(const Table *payloads, const Block *block)
{
    return (Bytes){payloads->store.data + block->at, block->bytes.size};
}

/* A frame, or a band of one, in one flip. */
typedef struct Piece {
    Rect box;
    const Format *format;
    const Format *clipped; /* what draws a part of it: itself, its fallback, or null */
    int32_t phases;
    LIST(Block) blocks; /* the phases, then any fallback */
    uint32_t first_slot;
    EntryStyle entry; /* if its format places it */
} Piece;

typedef LIST(Piece) Pieces;

typedef struct EncodedFrame {
    Pieces flips[FLIP_COUNT];
} EncodedFrame;

/* Encodes, chooses within any budget, and assembles the .spr file. No bytes after an error. */
Bytes build_bank(Work *work, const Model *model, const Plan *plan);

/* One for each frame of the bank; empty for a sprite with no format, such as a composite. */
EncodedFrame *encode_frames(Work *work, const Model *model, const Plan *plan);

/* A frame with pieces of its own, whose payloads are added to the store `to` if it lacks them. */
EncodedFrame copy_frame(Arena *arena, const EncodedFrame *frame, const Table *from, Table *to);

/* A leaf's frame once more, `offset` pixels to the right of its origin. */
Pieces encode_leaf(Work *work, const Model *model, const Plan *plan, const Leaf *leaf,
                   Storage storage, int32_t offset);

/* The .spr file, which takes over the store of payloads. No bytes after an error. */
Bytes assemble_bank(Work *work, const Model *model, const Plan *plan, EncodedFrame *frames);

/* ---- The parts of assemble_bank ---- */

typedef LIST(Block) Slots;

/* Fills in every table but the views. Returns the layout id. */
uint32_t build_tables(Work *work, const Model *model, Buffer tables[SPR_TABLES]);

/* Adds a slot for each alignment of each frame's view. Returns the first, or 0 if none erases. */
size_t add_shapes(Work *work, Arena *arena, const Model *model, const Target *target,
                  const EncodedFrame *frames, unsigned flip_shift, Slots *slots);

/*
 * Lays the blocks out, each once. The slots from `first_payload` up to `end_payload` are in
 * `payloads`, which go last: that buffer becomes the file.
 */
Bytes pack_slots(Arena *arena, const Slots *slots, size_t first_payload, size_t end_payload,
                 Buffer *payloads);

#endif

/* A compiled bank, read through the blitter that ships. Everything after encoding starts here. */
#ifndef SPRC_BANK_BANK_H
#define SPRC_BANK_BANK_H

#include "base/table.h"
#include "model/model.h"
#include "target.h"

typedef struct BankColour {
    const char *name;
    Colour rgb;
    uint8_t number; /* as a NamedColour's */
} BankColour;

typedef struct Bank {
    const char *path; /* null if it was just built */
    Bytes file;       /* as it lies in memory */
    Bytes stored;     /* the .spr file: the same bytes, unless it is compressed */
    SprBank opened;
    SprFormat blitters[SPR_MAX_FORMATS]; /* the target's, with emulation where the host needs it */
    const Target *target;
    Palette palette;
    LIST(BankColour) named_colours;
    int32_t transparent; /* or -1 */
    int32_t pitch;
    SprPacking packing; /* all 0 unless the target is packed */
    uint32_t layout_id, palette_id;
    const Format *formats[SPR_MAX_FORMATS]; /* by id; null for an id that has none */
    const Format *code; /* for the CPU that it is built for; null if the target has no code */
    bool has_chip;
    ChipSetup chip;      /* all 0 unless it has one */
    uint32_t flip_shift; /* each frame has 1 << this many views */
    uint32_t sprite_count, frame_count, slot_count;
    LIST(Map) maps;         /* as the blitter reads them. See bank_frame_of */
    Table text_ids;         /* of the texts in them */
    Bytes map_registers;    /* a chip's, for each of them; or none */
    uint32_t first_tileset; /* the sprites from this one on hold their tiles */
    SprcCache *cache;       /* of the Work that opened it; or null */
} Bank;

/* `path` is for messages, and null for a bank that was just built. Null after an error. */
const Bank *bank_open(Work *work, const char *path, Bytes file);

static inline bool bank_is_compressed(const Bank *bank)
{
    return bank->stored.data != bank->file.data;
}

/* Whether some piece, or fallback, has this format; or one with this SPR_LAYOUT_. */
bool bank_has_format(const Bank *bank, const Format *format);
bool bank_has_layout(const Bank *bank, unsigned layout);

static inline bool needs_chip_setup(const Target *target, bool has_entries)
{
    return has_entries || target_screen_kind(target) == SPR_SCREEN_CHIP;
}

typedef struct BankSprite {
    const char *name;
    uint32_t first_frame, frame_count, first_animation, animation_count;
    int32_t priority;
    uint32_t first_glyph, glyph_count; /* marks */
    int32_t line_height;
} BankSprite;

typedef struct BankFrame {
    Rect box; /* untrimmed, measured from the origin */
    Point mirror;
    uint32_t first_mark, mark_count;
} BankFrame;

typedef struct BankMark {
    const char *name;
    unsigned kind;
    Rect rect;
    uint32_t frame; /* a part's, as is `flip` */
    unsigned flip;
} BankMark;

typedef struct BankAnimation {
    const char *name;
    uint32_t first_step, step_count;
    int32_t next; /* a number in the bank, or NO_ANIMATION */
} BankAnimation;

BankSprite bank_sprite(const Bank *bank, uint32_t index);
BankFrame bank_frame(const Bank *bank, uint32_t index);
BankMark bank_mark(const Bank *bank, uint32_t index);
BankAnimation bank_animation(const Bank *bank, uint32_t index);
AnimationStep bank_step(const Bank *bank, uint32_t index); /* its frame is a number in the bank */

Glyph bank_glyph(const Bank *bank, const BankSprite *font, uint32_t index); /* likewise */

/* The id by which a game knows the name of a mark, or the event of a step. */
uint32_t bank_name_id(const Bank *bank, int table, uint32_t index);

/* The number in the bank of a frame that is set. */
static inline uint32_t bank_frame_of(const Bank *bank, FrameRef ref)
{
    return bank_sprite(bank, ref.sprite).first_frame + ref.frame;
}

/* The first frame of its tilesets; or `frame_count`. */
static inline uint32_t bank_first_tile(const Bank *bank)
{
    return bank->first_tileset < bank->sprite_count
               ? bank_sprite(bank, bank->first_tileset).first_frame
               : bank->frame_count;
}

/* The id by which a game knows a name or a text of the bank's maps. */
static inline uint32_t bank_text_id(const Bank *bank, const char *text)
{
    size_t id = 0;
    table_get(&bank->text_ids, text, &id);
    return (uint32_t)id;
}

/* Part of bank_open: fills in `maps`. False if they are damaged. */
bool bank_read_maps(Arena *arena, Bank *bank);

uint32_t bank_sprite_index(const Bank *bank, uint32_t frame);
BankSprite bank_sprite_of(const Bank *bank, uint32_t frame);
const char *bank_frame_name(const Bank *bank, uint32_t index); /* or null */
bool bank_frame_has_parts(const Bank *bank, uint32_t index);
bool bank_is_composite(const Bank *bank, const BankSprite *sprite);
unsigned bank_mirror(const Bank *bank, const BankSprite *sprite);

/* One flip of a frame. */
typedef struct View {
    bool stored;
    Rect box;
    uint32_t piece_count;
    SprData record;
} View;

typedef struct BankPiece {
    Rect box;
    const Format *format;
    const Format *fallback; /* in the slots after the phases; or null */
    bool clips;
    uint32_t first_slot, phases;
    uint32_t fallbacks; /* how many slots the fallback has: 0, 1, or one for each phase */
    uint32_t step;    /* pixels from phase to phase. An object's x is rounded down to a multiple */
    EntryStyle entry; /* of a hardware piece */
} BankPiece;

View bank_view(const Bank *bank, uint32_t frame, unsigned flip);
BankPiece bank_piece(const Bank *bank, const View *view, uint32_t index);

Bytes bank_block(const Bank *bank, uint32_t slot);

/* What erasing reads, for a flip that is stored. No bytes if the frame can't be erased. */
Bytes bank_shape(const Bank *bank, uint32_t frame, unsigned flip, uint32_t alignment);

/* Whether two frames have the very same pieces, payloads and shapes, in every flip. */
bool bank_frames_alike(const Bank *bank, uint32_t one, uint32_t other);

/* All that the blitter reads from the bank when it draws a view. */
void cache_key_add_view(CacheKey *key, const Bank *bank, const View *view);

/* Of a block in the plain file. */
static inline size_t bank_offset(const Bank *bank, Bytes block)
{
    return (size_t)(block.data - bank->file.data);
}

/* In place of an alignment, which is below the target's `phases`: the piece's fallback. */
#define FALLBACK UINT32_MAX

static inline uint32_t piece_slot(const BankPiece *piece, uint32_t alignment)
{
    return piece->first_slot +
           (alignment == FALLBACK ? piece->phases : alignment / piece->step % piece->phases);
}

/* Of a piece that has a fallback. */
static inline uint32_t fallback_slot(const BankPiece *piece, uint32_t alignment)
{
    return piece->first_slot + piece->phases + alignment / piece->step % piece->fallbacks;
}

/* On a packed target: the units in a row of one plane, at an alignment. */
uint32_t bank_columns(const Bank *bank, const BankPiece *piece, uint32_t alignment);

/* What `cycles` count in this bank, as in "8088 cycles"; or null. Other CPUs' code has its own. */
const char *bank_clock(const Bank *bank);

/* What drawing a piece whole costs on the target. */
uint32_t bank_cycles(const Bank *bank, const BankPiece *piece, uint32_t alignment, Arena *scratch);

#endif

/* A target is a machine in one screen mode. Its row is in machines/<name>/target.c. */
#ifndef SPRC_FORMATS_TARGET_H
#define SPRC_FORMATS_TARGET_H

#include "format.h"
#include "model/target_key.h"

typedef struct ScreenShape {
    int target;
    SprPacking packing;
    int32_t width, height;
    int32_t pitch; /* in units of Target.alignments pixels */
} ScreenShape;

/* A screen that is not a byte a pixel, as the check and `unpack` reach it. */
typedef struct ScreenModel {
    void (*open)(SprSurface *surface, Arena *arena, const ScreenShape *shape);
    /* These copy all of it from and to an index a pixel, pitch * Target.alignments to a row. */
    void (*store)(const SprSurface *surface, const uint8_t *pixels);
    void (*load)(const SprSurface *surface, uint8_t *pixels);
} ScreenModel;

/* A screen whose square cells each have their own few colours. See lib/bank/cells.c. */
typedef struct CellColours {
    int32_t size;
    Point screen;                        /* no frame may be larger */
    bool (*can_share)(uint64_t indices); /* a bit for each */
    const char *rule;                    /* that, in words */
    /* How many of a payload's first bytes are its cells' colours. */
    size_t (*colour_bytes)(unsigned width, unsigned height, unsigned phases);
} CellColours;

typedef struct Target {
    const char *name;
    uint8_t id;       /* what a bank stores: it never changes, and no other target has it */
    const char *mode; /* what the key "mode" calls it, on a machine that has several */
    const struct Target *next_mode; /* the same machine's next row; or null */
    bool art_chooses_mode; /* without "mode", art with too many colours for this row takes that */
    const char *clock; /* what its formats' cycles are, as in "8088 cycles"; null if it has none */

    /* Its screen. */
    int32_t pitch;               /* the default, in bytes */
    int32_t alignments;          /* the pixels to a byte, word or address */
    SprPacking packing;          /* if a byte has several: the most planes, and the usual flags */
    const ScreenModel *screen;   /* null where a pixel is a byte */
    const struct Gamut *colours; /* null where the palette has any 256 */
    bool has_wide_pixels;        /* each is twice as wide as it is tall */
    const CellColours *cells;    /* null where each pixel has its own colour */
    bool has_shapes;             /* sprites can be erased by their shapes */
    bool latched;                /* a copied byte moves a pixel of every plane */

    /* Null-terminated; the first is the default. A name and CPU mean the first that matches. */
    const Format *const *formats;
    const Format *solid_tiles;    /* unless null, what a map's tiles take if nothing is clear */
    const TargetKey *const *keys; /* those that not every target takes; null-terminated */

    /* Its runtime: the folders of lib/blit that it shares with others, besides its own. */
    const char *runtime[8];
    /* Where that is not the C blitter: its dialect, and how the tables that it reads are made. */
    const char *assembler;
    const struct Addressing *addressing;
    const struct ChipLayout *layout; /* for a sprite chip; or null */
} Target;

/* Each machine in its usual mode. Null-terminated; the first is the default. */
extern const Target *const targets[];

/* From targets[0], every machine in every mode; then null. */
const Target *next_target_row(const Target *row);

/* The option of the TargetKey that chooses among a machine's rows. Its words are their `mode`s. */
#define MODE_OPTION                  \
    {                                \
        "mode", "MODE", "the screen" \
    }

/* The machine's row for the model's "mode". If it has none, target_apply says so of this one. */
const Target *target_in_mode(const Target *usual, const Model *model);

/* Its name, and then its mode unless that is the usual one. */
const char *target_title(Arena *arena, const Target *target);

/* Each returns null if there is no such thing. A null `name` or `cpu` stands for the default. */
const Target *target_named(const char *name);
const Format *format_named(const Target *target, const char *name, const char *cpu);

/*
 * What opens a bank in a format. A shared decoder gets the target's id, and for its `data` the
 * Format if that places its pieces, or else the target's packing.
 */
SprFormat format_blitter(const Target *target, const Format *format);

/* A bit that stands for a format among its target's. */
uint32_t format_bit(const Target *target, const Format *format);

/* Tells a sprite's rules what its format asks of its colours. */
void set_format_rules(const Target *target, const Format *format, ColourRules *rules);

/* One of SPR_SCREEN_, which all of a target's formats share. */
static inline int target_screen_kind(const Target *target)
{
    return target->formats[0]->blitter->screen;
}

/* The chip's, on a target that has the format "tiles"; or null. */
const struct Background *target_background(const Target *target);

bool target_has_format(const Target *target, const char *name);
bool target_has_key(const Target *target, const char *name);

/* For a hint: the targets that have something, as in "ega or amiga". */
const char *targets_that(Arena *arena, bool (*have)(const Target *, const char *),
                         const char *name);

/* Reports a key that the target doesn't take, and names those that do. */
void refuse_key(Work *work, const Target *target, const char *name, Place place);

/* Judges the model's target_keys, and tells it which colours the target has. */
bool target_apply(Work *work, const Target *target, Model *model);

/* After that: the value of a TargetKey. */
GivenNumber model_key(const Model *model, const char *name);

#endif

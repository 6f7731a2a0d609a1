/* What a payload layout provides, and the table of targets that lists them. */
#ifndef SPRC_FORMATS_FORMAT_H
#define SPRC_FORMATS_FORMAT_H

#include "base/buffer.h"
#include "blit/packed/sprpack.h"
#include "model/model.h"
#include "model/target_key.h"

typedef struct Format Format;

/* One picture to encode. It is not empty, but with "trim": false its edges can be clear. */
typedef struct Encoding {
    const Format *format;
    Picture picture;
    int32_t phase;
    int32_t phases;      /* how many are stored; a lone one serves every alignment */
    int32_t pitch;       /* bytes from one row of the screen to the next */
    uint8_t transparent; /* the index that stands for clear */
    bool clip;           /* whether it must be possible to draw a part of it */
    SprPacking packing;  /* the bank's */
    Arena *scratch;      /* cleared after each flip of a frame */
} Encoding;

/* A payload in a bank. */
typedef struct Payload {
    const Format *format;
    Bytes bytes;
    int32_t width, height;
    int32_t phase, phases; /* the alignment that it is drawn at, and how many are stored */
    int32_t pitch;
    uint8_t transparent;
} Payload;

/* How a chip shows a hardware piece's payload. */
typedef struct EntryStyle {
    uint8_t flip;  /* FLIP_X and FLIP_Y */
    uint8_t flags; /* SPR_ENTRY_ flags */
    /* NES: its palette. C64: its own. Amiga: a bit for each pair that has its three. */
    uint8_t colour;
} EntryStyle;

/* An attached pair takes two channels. Its payload is the even channel's, and then the odd one's.
 */
static inline int32_t entry_channels(EntryStyle style)
{
    return style.flags & SPR_ENTRY_ATTACHED ? 2 : 1;
}

/* What all of a bank's hardware pieces share. */
typedef struct ChipSetup {
    /*
     * The bank's index for each of the chip's colour registers, or SPR_UNSET. NES: from $3F10.
     * C64: $D025 and $D026. Amiga: from register 16.
     */
    uint8_t colours[SPR_CHIP_COLOURS];
    uint8_t entry_height; /* 0 where it is free */
    uint8_t first_tile;
} ChipSetup;

typedef struct Placed {
    Rect box;
    EntryStyle style;
    Bytes payload;
} Placed;

typedef LIST(Placed) PlacedList;

/* A whole bank, for a format that places its own pieces. */
typedef struct Placement {
    const Format *format;
    Work *work;
    const Model *model;
    const bool *chosen; /* for each sprite: whether it has this format */

    /* The answer. FLIP_COUNT views to a frame, each back to front. */
    PlacedList *views;
    ChipSetup *setup; /* its colours start out unset */
} Placement;

#define BLITTER(format) .blitter = &(format), .symbol = #format

/* Its functions find it again, and with it their context, in their argument's `format`. */
struct Format {
    const char *name; /* in a spec, and in `info` */
    const char *cpu;  /* for code: the CPU that runs it */

    /* What validates and draws it. One with the target 0 is shared: see format_blitter. */
    const SprFormat *blitter;
    const char *symbol; /* that, as a header names it; null if it doesn't ship */
    /* How the check draws what the host can't run. Null where the blitter does it. */
    void (*emulate)(const SprJob *job);

    /* Appends the payload. The bank cuts the picture into bands if that comes out too large. */
    void (*encode)(const Encoding *encoding, Buffer *out);
    /* In place of that, where frames can't be encoded one by one. False after an error. */
    bool (*place)(const Placement *placement);
    /* The cycles that drawing it whole takes, without the draw call's own. Null if it is placed. */
    uint32_t (*cycles)(const Payload *payload, Arena *scratch);

    const struct Chip *chip;             /* for place_entries */
    const struct Background *background; /* for place_tiles */
    const void *context;                 /* for other functions that formats share, such as costs */

    /* If set: the format to use for this picture, which may be this one. */
    const Format *(*choose)(const Encoding *encoding);
    const Format *simpler;  /* for `choose`: a faster one, which can't draw every picture */
    const Format *fallback; /* draws it where it is clipped, if it can't itself */

    /* How many phases it stores unless "phases" says, and the most that it can; 0 stands for 1. */
    int32_t usual_phases, most_phases;

    bool needs_transparent; /* clear pixels take up an index */
    bool xors;              /* pixels are XORed with the screen, so index 0 doesn't show */
};

static inline void format_encode(const Format *format, Encoding encoding, Buffer *out)
{
    encoding.format = format;
    format->encode(&encoding, out);
}

static inline const Format *format_chosen(const Format *format, Encoding encoding)
{
    encoding.format = format;
    return format->choose ? format->choose(&encoding) : format;
}

static inline uint32_t format_cycles(const Format *format, Payload payload, Arena *scratch)
{
    payload.format = format;
    return format->cycles ? format->cycles(&payload, scratch) : 0;
}

/* The cycles of bytes that were encoded from `encoding`, drawn at an alignment. */
static inline uint32_t payload_cycles(const Format *format, Bytes bytes, const Encoding *encoding,
                                      int32_t alignment)
{
    return format_cycles(format,
                         (Payload){.bytes = bytes,
                                   .width = encoding->picture.box.w,
                                   .height = encoding->picture.box.h,
                                   .phase = alignment,
                                   .phases = encoding->phases,
                                   .pitch = encoding->pitch,
                                   .transparent = encoding->transparent},
                         encoding->scratch);
}

/*
 * The surface that the check and `unpack` draw on. An `emulate` function finds it through
 * job->surface, and sets `fault` if the code breaks its contract.
 */
typedef struct HostSurface {
    SprSurface surface;
    const char *fault;
} HostSurface;

/* A null `fault` is none. */
static inline void job_fault(const SprJob *job, const char *fault)
{
    if (fault)
        ((HostSurface *)job->surface)->fault = fault;
}

/* The code that a job draws, and where. Its pitch is the bank's, which a canvas need not have. */
static inline Payload job_code(const SprJob *job)
{
    return (Payload){.bytes = {job->payload, spr_block_size(job->bank, job->slot)},
                     .width = (int32_t)job->width,
                     .height = (int32_t)job->height,
                     .phase = (int32_t)job->alignment,
                     .pitch = SPR_I16(spr_block(job->bank, SPR_SLOT_HEAD) + SPR_HEAD_PITCH)};
}

/* How many addresses a row of it touches, where an address holds so many pixels. */
static inline unsigned payload_columns(const Payload *payload, int32_t pixels)
{
    return (unsigned)((payload->phase + payload->width + pixels - 1) / pixels);
}

typedef struct ScreenShape {
    int target;
    SprPacking packing;
    int32_t width, height;
    int32_t pitch; /* in units of Target.phases pixels */
} ScreenShape;

/* A screen that is not a byte a pixel, as the check and `unpack` reach it. */
typedef struct ScreenModel {
    void (*open)(SprSurface *surface, Arena *arena, const ScreenShape *shape);
    /* These copy all of it from and to an index a pixel, pitch * Target.phases to a row. */
    void (*store)(const SprSurface *surface, const uint8_t *pixels);
    void (*load)(const SprSurface *surface, uint8_t *pixels);
} ScreenModel;

typedef struct Target {
    const char *name;
    uint8_t id;     /* what a bank stores: it never changes, and no other target has it */
    int32_t pitch;  /* the default, in bytes */
    int32_t phases; /* how many alignments a pixel can have: the pixels to an address */
    const struct Gamut *colours; /* null where the palette has any 256 */
    /* Of a screen with several pixels to a byte: the most planes, and the usual flags. */
    SprPacking packing;
    /* Of the tables that its own routines read; null where the C blitter draws. */
    const struct Addressing *addressing;
    const char *assembler; /* that those routines are written for; or null */
    /* Its runtime: the folders of lib/blit that it shares with others, besides its own. */
    const char *runtime[8];
    const struct ChipLayout *layout; /* of its sprite chip's tables; or null */
    const ScreenModel *screen;       /* null where a pixel is a byte */
    bool has_shapes;                 /* sprites can be erased by their shapes */
    bool latched;                    /* a copied byte moves a pixel of every plane */
    /* Null-terminated; the first is the default. A name and CPU mean the first that matches. */
    const Format *const *formats;
    const TargetKey *const *keys; /* those that not every target takes; null-terminated */
} Target;

/* Null-terminated; the first is the default. */
extern const Target *const targets[];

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

/* One of SPR_SCREEN_, which all of a target's formats share. */
static inline int target_screen_kind(const Target *target)
{
    return target->formats[0]->blitter->screen;
}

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

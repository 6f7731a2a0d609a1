/* What a format, which is a layout of payloads, provides. A target's row lists its formats. */
#ifndef SPRC_FORMATS_FORMAT_H
#define SPRC_FORMATS_FORMAT_H

#include "base/buffer.h"
#include "blit/packed/sprpack.h"
#include "model/model.h"

typedef struct Format Format;

/* One picture to encode. It is not empty, but with "trim": false its edges can be clear. A new
 * field must join piece_key, in lib/bank/encode.c. */
typedef struct Encoding {
    const Format *format;
    Picture picture;
    int32_t phase;
    int32_t phases;      /* how many are stored; a lone one serves every alignment */
    int32_t pitch;       /* bytes from one row of the screen to the next */
    uint8_t transparent; /* the index that stands for clear */
    uint8_t cpu;         /* as in a Payload */
    uint8_t paper;       /* the key "paper", or 0 */
    bool clip;           /* whether it must be possible to draw a part of it */
    SprPacking packing;  /* the bank's */
    SprcCache *cache;    /* or null */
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
    uint8_t cpu;      /* the bank's SPR_CPU_, on which data is timed; 0 for the target's default */
    SprcCache *cache; /* of its cycles; or null */
} Payload;

/* How a chip shows a hardware piece's payload. */
typedef struct EntryStyle {
    uint8_t flip;  /* FLIP_X and FLIP_Y */
    uint8_t flags; /* SPR_ENTRY_ flags */
    /* As its chip has it: its palette, a colour of its own, or a bit for each palette that suits.
     */
    uint8_t colour;
} EntryStyle;

/* An attached entry takes an even channel and the next, and its payload has both in turn. */
static inline int32_t entry_channels(EntryStyle style)
{
    return style.flags & SPR_ENTRY_ATTACHED ? 2 : 1;
}

/* What all of a bank's hardware pieces share. */
typedef struct ChipSetup {
    /* The bank's index for each of the chip's colour registers, or SPR_UNSET. */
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
    ChipSetup *setup;      /* its colours start out unset */
    Buffer *map_registers; /* a background's, for each map in turn */
} Placement;

#define BLITTER(format) .blitter = &(format), .symbol = #format
#define BLITTER_AND_386(format) BLITTER(format), .symbol_386 = #format "_386"

/* Its functions find it again, and with it their context, in their argument's `format`. */
struct Format {
    const char *name;  /* in a spec, and in `info` */
    const char *cpu;   /* for code: the CPU that runs it */
    const char *clock; /* for code: what its cycles are, unless they are the target's */

    /* What validates and draws it. One with the target 0 is shared: see format_blitter. */
    const SprFormat *blitter;
    const char *symbol;     /* that, as a header names it; null if it doesn't ship */
    const char *symbol_386; /* what a bank for "386-real" lists in its place, if anything */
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

    /* For code: a bank for its CPU lists it even if no frame has it, and has no other CPU. */
    bool marks_bank;
    bool needs_transparent; /* clear pixels take up an index */
    bool xors;              /* pixels are XORed with the screen, so index 0 doesn't show */
    bool zero_is_clear;     /* it has no mask, and index 0 stands for clear */
    /* Another library draws it: frames are not trimmed, and get a table of their payloads. */
    bool for_library;
};

static inline bool format_hides_zero(const Format *format)
{
    return format->xors || format->zero_is_clear;
}

/* The SPR_CPU_ of code; 0 for any other format, and for null. */
static inline uint8_t cpu_of(const Format *format)
{
    return format ? format->blitter->cpu : 0;
}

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

uint32_t format_cycles(const Format *format, Payload payload, Arena *scratch);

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
                                   .transparent = encoding->transparent,
                                   .cpu = encoding->cpu,
                                   .cache = encoding->cache},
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

#endif

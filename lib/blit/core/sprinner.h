/* What the blitter's files share, and what a format provides. */
#ifndef SPRINNER_H
#define SPRINNER_H

#include "sprbytes.h"

#include <stddef.h>

#ifdef offsetof
#define SPR_OFFSET(type, field) offsetof(type, field)
#else /* bcc */
#define SPR_OFFSET(type, field) ((unsigned)&((type *)0)->field)
#endif

/* A member of a structure that compiles only if this holds. bcc would take an array of size -1. */
#define SPR_CHECK(name, holds) unsigned name : (holds) ? 1 : -1

/* One payload to draw, already clipped. */
typedef struct SprJob {
    const SprSurface *surface;
    const SprBank *bank;
    SprData payload;
    SprByte SPR_FAR *to;     /* the first visible pixel; on Mode X, its address in plane 0 */
    unsigned width, height;  /* of the whole payload */
    unsigned skip_x, skip_y; /* columns and rows that are cut off the left and top */
    unsigned columns, rows;  /* what is visible; never 0 */
    unsigned alignment;      /* pixels from a byte boundary to the left edge of the whole payload */
    /* The rest may be unset for the data formats of a byte a pixel. */
    const SprFormat *format;
    SprData view;
    unsigned slot;
    int x, y; /* of the whole payload's top left pixel, on the surface */
} SprJob;

/* One payload of a blob, which the loader asks its format about. */
typedef struct SprPayload {
    const SprBank *bank;
    const SprFormat *format;
    SprData view, bytes;
    unsigned size, phase;
    unsigned width, height; /* the view's */
} SprPayload;

/* Whether drawing a payload would stay inside it and inside its box. */
typedef int (*SprValid)(const SprPayload *payload);

/* A format draws with a portable function, or in 16-bit programs with a kernel in assembler. */
#ifdef SPR_REAL_MODE
#define SPR_DRAW(portable, kernel) kernel
#define SPR_CAN_RUN(format) ((format)->kernel != 0)
#else
#define SPR_DRAW(portable, kernel) portable
#define SPR_CAN_RUN(format) ((format)->draw != 0)
#endif

struct SprFormat {
    SprByte target, screen;
    SprByte layout, cpu; /* its name in a bank; but see bind_format */
    SprByte clips;       /* set if it can draw part of a payload */
    SprByte fixed_pitch; /* set if payloads work only at the bank's pitch */
    SprValid valid;
    /* One or the other, and null for code that this CPU can't run. layout.inc describes kernels. */
    SPR_DRAW(void (*draw)(const SprJob *job), SprData kernel);
    /*
     * For `valid` and `draw`. In a packed layout, the SprPacking that is usual on the screen. In
     * code for "386-real", the SprData of the routine that copies a shape's runs.
     */
    const void *data;
};

/* The first two fields of an SprFormat, and the next four. */
#define SPR_ON_VGA SPR_TARGET_VGA, SPR_SCREEN_LINEAR
#define SPR_ON_MODEX SPR_TARGET_MODEX, SPR_SCREEN_PLANAR
#define SPR_CLIPPED(layout) layout, SPR_CPU_ANY, 1, 0
#define SPR_UNCLIPPED(layout) layout, SPR_CPU_ANY, 0, 0
#define SPR_CLIPPED_386(layout) layout, SPR_CPU_386_REAL, 1, 0
#define SPR_UNCLIPPED_386(layout) layout, SPR_CPU_386_REAL, 0, 0
#define SPR_CODE_FOR(cpu) SPR_LAYOUT_CODE, cpu, 0, 1

/* The format that an id from SPR_ID_SOLID on stands for in a bank; or null. */
#define SPR_FORMAT_OF(bank, id) ((bank)->state.by_id[(id)-SPR_ID_SOLID])

/* The id that a format has in every bank, or 0 if it takes a free one. */
unsigned spr_fixed_id(const SprFormat *format);

/* How many slots a piece has: for its own phases, and for those of a fallback. */
#define SPR_PHASES(format, piece) \
    ((format)->layout == SPR_LAYOUT_HARDWARE ? 1U : SPR_U16((piece) + SPR_VIEW_COUNT))
#define SPR_FALLBACK_PHASES(format, phases) ((format)->screen == SPR_SCREEN_PACKED ? (phases) : 1U)

/*
 * The word by which the assembler matches a bank with a surface: the kind of screen. Each packed
 * screen has routines of its own, so there the target is in the high byte.
 */
#define SPR_SCREEN_ID(target, screen) \
    ((screen) == SPR_SCREEN_PACKED ? (target) << 8 | (screen) : (screen))

/* The pixels in a packed unit, which is how many alignments there are. */
#define SPR_UNIT_PIXELS(packing) ((packing)->unit_bytes * 8U / (packing)->pixel_bits)

/* How many pixels apart the positions are at which this many phases can be drawn. */
#define SPR_PHASE_STEP(packing, phases)                        \
    (!(packing)->planes || (packing)->flags & SPR_PACK_SHIFTED \
         ? 1U                                                  \
         : SPR_UNIT_PIXELS(packing) / (phases))

/* Whether a kind of screen has a byte for each pixel, as shapes, looks and scenes need. */
#define SPR_HAS_BYTE_PIXELS(screen) ((screen) == SPR_SCREEN_LINEAR || (screen) == SPR_SCREEN_PLANAR)

/* `bytes` + `offset`, in a form from which the next 32 KB can be reached. */
SprData spr_advance(SprData bytes, unsigned long offset);

/* What a kind of surface provides. Rectangles are clipped already; x, y is the source's corner. */
typedef void (*SprCopy)(const SprSurface *to, const SprSurface *from, const SprRect *area, int x,
                        int y);
typedef struct SprAreas {
    void (*fill)(const SprSurface *surface, const SprRect *area, int colour);
    SprCopy copy;
} SprAreas;

/* The same where a pixel is a byte, from sprarea.c or spr16are.c. Only a move may overlap. */
void spr_fill_area(const SprSurface *surface, const SprRect *area, int colour);
void spr_copy_area(const SprSurface *to, const SprSurface *from, const SprRect *area, int x, int y);
void spr_move_area(const SprSurface *to, const SprSurface *from, const SprRect *area, int x, int y);
int spr_same_pixels(const SprSurface *a, const SprSurface *b);

/* How to copy between places that don't overlap, for a caller that has done the clipping. */
SprCopy spr_copier(const SprSurface *to, const SprSurface *from);

/* Finishes a surface whose pixels are set. One that is too large clips everything. */
int spr_shape_surface(SprSurface *surface, int target, int screen, unsigned pixel_shift, int width,
                      int height, int pitch);

/* The result when a bank lacks what was asked for. */
#define SPR_LACKS(bank) ((bank)->state.head ? SPR_NO_FRAME : SPR_NOT_OPEN)

int spr_same_text(SprData stored, const char *text);

/* Closes a bank, so that drawing from it is an error. */
void spr_close(SprBank *bank);

/* The first step of opening: reads the sections of a head that has at most `size` bytes. */
int spr_read_head(SprBank *bank, unsigned size);

/* The last: compares the head with what the game was compiled for, and finds its formats. */
int spr_adopt_head(SprBank *bank);

/* Whether a blob's tables stay in bounds; and once it is adopted, its payloads and shapes. */
int spr_tables_valid(const SprBank *bank, unsigned slots);
int spr_views_valid(const SprBank *bank, unsigned slots);

/* The `valid` of formats that hold one byte a pixel. */
int spr_rows_valid(const SprPayload *payload);

/* The `valid` of code. Only the checksum vouches for it: a bank that holds any is a program. */
int spr_code_valid(const SprPayload *payload);

/* Whether an origin is so far off that no frame reaches the surface. Others add up in 16 bits. */
#define SPR_OUT_OF_REACH(at) ((at) < -SPR_MAX_REACH || (at) > SPR_MAX_SURFACE + SPR_MAX_REACH)

/* The sum of two positions. Where it wraps, it is out of reach either way. */
#define SPR_ADD(a, b) ((int)((unsigned)(a) + (unsigned)(b)))

/*
 * Clips one axis of a box to low..high, and moves `start` to what shows. It sets what is cut first
 * and how much shows, or goes on with the statement `hidden`. Any start is safe.
 */
#define SPR_CLIP_AXIS(start, length, low, high, skip, shown, hidden) \
    {                                                                \
        int end = SPR_ADD(start, length);                            \
        if (end > (high))                                            \
            end = high;                                              \
        (skip) = 0;                                                  \
        if ((start) < (low)) {                                       \
            (skip) = (unsigned)(low) - (unsigned)(start);            \
            (start) = low;                                           \
        }                                                            \
        if (end <= (start)) {                                        \
            hidden;                                                  \
        }                                                            \
        (shown) = (unsigned)(end - (start));                         \
    }

/* The same as a function, which returns how much shows. */
unsigned spr_visible_length(int start, unsigned length, int low, int high, unsigned *skip);

/* In 16-bit programs: whether the CPU is a 386 or later. */
int spr_has_386(void);

/* Has the assembler draw on a surface as on mode 13h's. Other screens then replace that. */
void spr_set_linear_draw(SprSurface *surface);

/* Gives a surface the quickest entry to its `draw` that its size and its clip allow. */
void spr_choose_entry(SprRealSurface *real);

/* Fills in what the assembler reads of a bank whose head has been accepted. */
void spr_prepare_real(SprBank *bank);

#endif

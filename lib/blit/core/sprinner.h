/* What the blitter's files share, and what a format provides. */
#ifndef SPRINNER_H
#define SPRINNER_H

#include "sprbytes.h"

/* One payload to draw, already clipped. */
typedef struct SprJob {
    const SprSurface *surface;
    const SprBank *bank;
    const SprFormat *format;
    SprData view, payload;
    unsigned slot;
    SprByte SPR_FAR *to;     /* the first visible pixel; on Mode X, its address in plane 0 */
    unsigned width, height;  /* of the whole payload */
    unsigned skip_x, skip_y; /* columns and rows that are cut off the left and top */
    unsigned columns, rows;  /* what is visible; never 0 */
    unsigned alignment;      /* pixels from a byte boundary to the left edge of the whole payload */
    int x, y;                /* of the whole payload's top left pixel, on the surface */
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

struct SprFormat {
    SprByte target, screen;
    SprByte layout, cpu; /* its name in a bank */
    SprByte clips;       /* set if it can draw part of a payload */
    SprByte fixed_pitch; /* set if payloads work only at the bank's pitch */
    SprValid valid;
#ifdef SPR_REAL_MODE
    SprData kernel; /* layout.inc says how it is called */
#else
    void (*draw)(const SprJob *job); /* null for code that this CPU can't run */
#endif
    /* For `valid` and `draw`. In a packed layout, the SprPacking that is usual on the screen. */
    const void *data;
};

/* The first two fields of an SprFormat, and the next four. */
#define SPR_ON_VGA SPR_TARGET_VGA, SPR_SCREEN_LINEAR
#define SPR_ON_MODEX SPR_TARGET_MODEX, SPR_SCREEN_PLANAR
#define SPR_CLIPPED(layout) layout, SPR_CPU_ANY, 1, 0
#define SPR_UNCLIPPED(layout) layout, SPR_CPU_ANY, 0, 0
#define SPR_CODE_FOR(cpu) SPR_LAYOUT_CODE, cpu, 0, 1

/* The format that an id from SPR_ID_SOLID on stands for in a bank; or null. */
#define SPR_FORMAT_OF(bank, id) ((bank)->state.by_id[(id)-SPR_ID_SOLID])

/* The id that a format has in every bank, or 0 if it takes a free one. */
unsigned spr_fixed_id(const SprFormat *format);

/* How many slots a piece has: for its own phases, and for those of a fallback. */
#define SPR_PHASES(format, piece) \
    ((format)->layout == SPR_LAYOUT_HARDWARE ? 1U : SPR_U16((piece) + SPR_VIEW_COUNT))
#define SPR_FALLBACK_PHASES(format, phases) ((format)->screen == SPR_SCREEN_PACKED ? (phases) : 1U)

/* Whether a kind of screen has a byte for each pixel, as shapes, looks and scenes need. */
#define SPR_HAS_BYTE_PIXELS(screen) ((screen) == SPR_SCREEN_LINEAR || (screen) == SPR_SCREEN_PLANAR)

/* An SprFormat's `kernel` or `draw`, and whether it is set. */
#ifdef SPR_REAL_MODE
#define SPR_DRAW(portable, kernel) kernel
#define SPR_CAN_RUN(format) ((format)->kernel != 0)
#else
#define SPR_DRAW(portable, kernel) portable
#define SPR_CAN_RUN(format) ((format)->draw != 0)
#endif

/* `bytes` + `offset`, in a form from which the next 32 KB can be reached. */
SprData spr_advance(SprData bytes, unsigned long offset);

/* What a kind of surface provides. Rectangles are clipped already; x, y is the source's corner. */
typedef void (*SprCopy)(const SprSurface *to, const SprSurface *from, const SprRect *area, int x,
                        int y);
typedef struct SprAreas {
    void (*fill)(const SprSurface *surface, const SprRect *area, int colour);
    SprCopy copy;
} SprAreas;

/* How to copy between places that don't overlap, for a caller that has done the clipping. */
SprCopy spr_copier(const SprSurface *to, const SprSurface *from);

/* Finishes a surface whose pixels are set. One that is too large clips everything. */
int spr_shape_surface(SprSurface *surface, int target, int screen, unsigned pixel_shift, int width,
                      int height, int pitch);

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

/* The `valid` of spans, and of bare spans. */
int spr_spans_valid(const SprPayload *payload);
int spr_bare_spans_valid(const SprPayload *payload);

/* From further out nothing reaches the surface, and nearer positions can't overflow. */
#define SPR_OUT_OF_REACH(at) ((at) < -SPR_MAX_REACH || (at) > SPR_MAX_SURFACE + SPR_MAX_REACH)

/* Clips one axis of a box to low..high. Returns how much of it shows, and what is cut first. */
unsigned spr_visible_length(int start, unsigned length, int low, int high, unsigned *skip);

#ifndef SPR_REAL_MODE
/* Draws the columns of one row of runs that the job shows. Returns where it stopped reading. */
SprData spr_draw_runs(const SprJob *job, SprData from, SprByte *to);
#else
/* What an assembler routine is called with. Of these, it gives back AX and DX. */
typedef struct SprRegisters {
    SprAddress routine;
    SprAddress from, to; /* DS:SI and ES:DI */
    SprWord ax, bx, cx, dx, bp;
} SprRegisters;

void spr_call(SprData routine, SprRegisters *registers);

/* Gives the address of `bytes`, with an offset below 16. */
void spr_address(SprAddress *address, SprData bytes);

/* Gives the address of byte x of a surface's row y. */
void spr_locate(SprAddress *address, const SprSurface *surface, int x, int y);

/* Fills in what the assembler reads of a bank whose head has been accepted. */
void spr_prepare_real(SprBank *bank);
#endif

#endif

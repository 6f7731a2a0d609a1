/*
 * sprblit: draws the banks that sprc compiles. C89. See sprblit(3), and for files sprload(3).
 *
 *     static SprBank bank = HERO_BANK;
 *     spr_open(&bank, hero_blocks);
 *     spr_draw(&screen, &bank, HERO_WALKER + 3, x, y, SPR_FLIP_X);
 *
 * Frames are numbered across the bank; a sprite's name in the header is its first frame.
 */
#ifndef SPRBLIT_H
#define SPRBLIT_H

#include "sprreal.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Every call that can fail returns one of these. A call that fails draws nothing. */
enum {
    SPR_OK,
    SPR_NOT_A_BANK,    /* the bytes are something else */
    SPR_NEWER_BANK,    /* written by a later sprc */
    SPR_DAMAGED,       /* cut short, or the checksum or a table is wrong */
    SPR_TOO_BIG,       /* more than the memory or the room that is left for it */
    SPR_STALE_HEADER,  /* the header and the data come from different builds */
    SPR_NO_FORMAT,     /* the bank uses a format that its SprBank does not list */
    SPR_NO_FRAME,      /* the bank has no such frame or name */
    SPR_NO_FLIP,       /* the sprite's "mirror" leaves this flip out */
    SPR_NO_CLIP,       /* partly visible, and built with "clip": false */
    SPR_WRONG_CODE,    /* code for another CPU, with no fallback */
    SPR_WRONG_PALETTE, /* another bank's palette is set */
    SPR_WRONG_TARGET,  /* a bank, surface or stack of saves is for another kind of screen */
    SPR_NO_SHAPE,      /* built with "erase": false */
    SPR_NO_PIXELS,     /* code with no fallback, whose pixels can't be read */
    SPR_NO_MODE,       /* the card lacks the mode, or the program can't reach its screen */
    SPR_NOT_OPEN,      /* the bank, the scene or Mode X has not been opened */
    SPR_WRONG_PITCH,   /* code for another pitch, with no fallback */
    SPR_BAD_SIZE,      /* a size that is impossible, whatever memory there is */
    SPR_BAD_SETUP,     /* the parts of a scene don't suit each other */
    SPR_OLD_CPU,       /* the bank is for "386-real", and this CPU is older */
    SPR_NO_FILE,       /* it can't be opened */
    SPR_COMPRESSED,    /* so it can't be used where it lies */
    SPR_NOT_A_PICTURE  /* the frame can't be drawn as its file is read */
};

/* A result in words. */
const char *spr_message(int result);

enum { SPR_FLIP_X = 1, SPR_FLIP_Y = 2 };

/* The PC's targets. Other machines have further ids, which only sprc itself knows. */
enum { SPR_TARGET_VGA = 1, SPR_TARGET_MODEX, SPR_TARGET_CGA, SPR_TARGET_EGA };

/* How a target's screen holds its pixels. */
enum {
    SPR_SCREEN_LINEAR = 1, /* a byte each, in rows */
    SPR_SCREEN_PLANAR,     /* a byte each, and the columns go to four planes in turn */
    SPR_SCREEN_PACKED,     /* several to a byte, in one or more bit planes */
    SPR_SCREEN_CHIP        /* it has none: a chip shows sprites and tiles */
};

/* How a packed bank's payloads are laid out. In any other bank, all four are 0. */
typedef struct SprPacking {
    SprByte pixel_bits; /* in each plane */
    SprByte planes;
    SprByte unit_bytes; /* a row is a whole number of units */
    SprByte flags;      /* SPR_PACK_, in sprbytes.h */
} SprPacking;

/* ---- Formats: a bank lists those that it uses, so that a game links no others. ---- */

typedef struct SprFormat SprFormat;

extern const SprFormat spr_vga_solid, spr_vga_indexed, spr_vga_mask, spr_vga_xor, spr_vga_spans,
    spr_vga_bare_spans, spr_vga_code16, spr_vga_code32, spr_vga_386_real;

extern const SprFormat spr_modex_solid, spr_modex_indexed, spr_modex_mask, spr_modex_xor,
    spr_modex_spans, spr_modex_bare_spans, spr_modex_code16, spr_modex_code32, spr_modex_386_real;

/* With "cpu": "386-real", these draw the same payloads by dwords. */
extern const SprFormat spr_vga_solid_386, spr_vga_mask_386, spr_vga_xor_386, spr_vga_spans_386,
    spr_vga_bare_spans_386, spr_modex_solid_386, spr_modex_mask_386, spr_modex_xor_386,
    spr_modex_spans_386, spr_modex_bare_spans_386;

extern const SprFormat spr_cga_mask, spr_cga_xor, spr_ega_mask, spr_ega_xor;

#define SPR_MAX_FORMATS 16

/* ---- Banks ---- */

/* What opening fills in. Private. */
typedef struct SprBankState {
    SprData head;
    SprData blob;                  /* null for a bank compiled in as C */
    const SprData SPR_FAR *blocks; /* null for a blob */
    unsigned long palette_id;
    unsigned frame_count;
    unsigned first_shape; /* a slot, or 0 */
    SprPacking packing;
    SprByte screen;                              /* its kind */
    const SprFormat *by_id[SPR_MAX_FORMATS - 3]; /* from id 3, the first that has payloads */
    SprData pages[7];                            /* the first of each table, or null */
#ifdef SPR_REAL_MODE
    SprRealBank real;
#else
    unsigned short_frames; /* those of a byte a pixel whose views are in the first page */
    unsigned flips;        /* views to a frame */
    int target, pitch;
    SprData slots;             /* a blob's offsets, or a C bank's pointers */
#endif
    SprByte SPR_FAR *allocated; /* by spr_load_file; or null */
} SprBankState;

/* Initialise one with the header's <PREFIX>_BANK, or with SPR_ANY_VGA_BANK, and then open it. */
typedef struct SprBank {
    unsigned long layout_id; /* 0 takes any */
    const SprFormat *formats[SPR_MAX_FORMATS];
    SprBankState state;
} SprBank;

/* clang-format off */
#ifdef SPR_REAL_MODE
#define SPR_UNOPENED {0, 0, 0, 0, 0, 0, {0, 0, 0, 0}, 0, {0}, {0}, SPR_REAL_UNOPENED, 0}
#else
#define SPR_UNOPENED {0, 0, 0, 0, 0, 0, {0, 0, 0, 0}, 0, {0}, {0}, 0, 0, 0, 0, 0, 0}
#endif

#define SPR_VGA_FORMATS \
    &spr_vga_solid, &spr_vga_indexed, &spr_vga_mask, &spr_vga_xor, &spr_vga_spans, \
    &spr_vga_bare_spans, &spr_vga_code16, &spr_vga_code32
#define SPR_MODEX_FORMATS \
    &spr_modex_solid, &spr_modex_indexed, &spr_modex_mask, &spr_modex_xor, &spr_modex_spans, \
    &spr_modex_bare_spans, &spr_modex_code16, &spr_modex_code32

/* For a blob that comes with no header. It links every format of the target. */
#define SPR_ANY_VGA_BANK \
    {0, {SPR_VGA_FORMATS, &spr_vga_386_real, &spr_vga_solid_386, &spr_vga_mask_386, \
         &spr_vga_xor_386, &spr_vga_spans_386, &spr_vga_bare_spans_386}, SPR_UNOPENED}
#define SPR_ANY_MODEX_BANK \
    {0, {SPR_MODEX_FORMATS, &spr_modex_386_real, &spr_modex_solid_386, &spr_modex_mask_386, \
         &spr_modex_xor_386, &spr_modex_spans_386, &spr_modex_bare_spans_386}, SPR_UNOPENED}

/* The same with nothing for "386-real", which is smaller. */
#define SPR_8086_VGA_BANK {0, {SPR_VGA_FORMATS}, SPR_UNOPENED}
#define SPR_8086_MODEX_BANK {0, {SPR_MODEX_FORMATS}, SPR_UNOPENED}
/* clang-format on */

/* Opens a bank that is compiled into the program: pass <prefix>_blocks. */
int spr_open(SprBank *bank, const SprData SPR_FAR *blocks);

/* Loads a .spr file into memory of its own, in place of any that it loaded for this bank before. */
int spr_load_file(SprBank *bank, const char *path);

/* Closes a bank, and frees what spr_load_file took. */
void spr_unload(SprBank *bank);

/* Loads a .spr file into the game's memory. It needs the header's <PREFIX>_FILE_BYTES. */
int spr_load_file_into(SprBank *bank, const char *path, SprByte SPR_FAR *memory,
                       unsigned long capacity);
#ifdef __BCC__ /* which ignores prototypes, and would pass a sizeof as half of a long */
#define spr_load_file_into(bank, path, memory, capacity) \
    spr_load_file_long(bank, path, memory, (unsigned long)(capacity))
#endif

/* Checks a plain .spr file that is in memory, and uses it in place. */
int spr_open_blob(SprBank *bank, SprData blob, unsigned long size);

/* Reads up to `count` bytes, never more than 16 KB, and returns how many it read. */
typedef unsigned (*SprRead)(void *source, SprByte SPR_FAR *to, unsigned count);

/* Loads a .spr file into the game's memory, from any source. */
int spr_load(SprBank *bank, SprByte SPR_FAR *memory, unsigned long capacity, SprRead read,
             void *source);

/* ---- What a bank holds ---- */

typedef struct SprSprite {
    unsigned first_frame, frame_count;
    unsigned first_animation, animation_count;
    int priority;
    unsigned index;
} SprSprite;

typedef struct SprRect {
    int x, y, width, height;
} SprRect;

/* A sprite by its number, which is the header's <PREFIX>_<SPRITE>_INDEX. */
int spr_sprite(const SprBank *bank, unsigned index, SprSprite *sprite);

int spr_find_sprite(const SprBank *bank, const char *name, SprSprite *sprite);

/* Finds the frame of a sprite that had this name in its atlas. */
int spr_find_frame(const SprBank *bank, const SprSprite *sprite, const char *name, unsigned *frame);

/* The rectangle that a frame covers when it is drawn at 0, 0. A blank frame's is empty. */
int spr_bounds(const SprBank *bank, unsigned frame, unsigned flip, SprRect *bounds);

/* ---- Surfaces ---- */

#define SPR_MAX_SURFACE 16384 /* pixels a side */

/* Where to draw: the screen, or memory laid out like it. Change it only through the calls. */
typedef struct SprSurface {
    SprByte SPR_FAR *pixels;
    int width, height, pitch;                         /* the pitch is in bytes */
    int clip_left, clip_top, clip_right, clip_bottom; /* right and bottom are exclusive */
    int target, screen;
    unsigned pixel_shift;         /* an address holds 1 << this many pixels */
    unsigned planes, pixel_bits;  /* of a packed screen: how many, and a pixel's bits in each */
    const struct SprAreas *areas; /* how to fill and copy; null where a pixel is a byte */
#ifdef SPR_REAL_MODE
    SprRealSurface real;
#else
    unsigned long plane_bytes; /* from plane to plane, where the screen is a model in memory */
    unsigned long odd_rows;    /* from row 0 to row 1 where a packed screen is interlaced; or 0 */
#endif
} SprSurface;

/* A surface of one byte a pixel, `pitch` bytes a row. One that is too large clips everything. */
int spr_surface(SprSurface *surface, SprByte SPR_FAR *pixels, int width, int height, int pitch);

/* In 16-bit programs: the same at the start of a segment, which needs no far pointer. */
int spr_surface_at(SprSurface *surface, unsigned segment, int width, int height, int pitch);

#ifndef SPR_DOS
/* A model of Mode X: four planes of `pitch` * `height` bytes each. Pixel x is in plane x % 4. */
int spr_modex_model(SprSurface *surface, SprByte *planes, int width, int height, int pitch);
#endif

/* Outside real mode: a model of the CGA's or the EGA's bit planes, `pitch` * `height` bytes each.
 */
int spr_packed_model(SprSurface *surface, int target, SprByte *memory, int width, int height,
                     int pitch, unsigned planes);

/* Limits drawing to the part of this rectangle that lies on the surface. */
void spr_clip(SprSurface *surface, int x, int y, int width, int height);

/* ---- Drawing ---- */

/* Draws a frame or a composite with its origin at x, y. Any position is safe. */
int spr_draw(const SprSurface *surface, const SprBank *bank, unsigned frame, int x, int y,
             unsigned flip);

typedef struct SprItem {
    unsigned frame;
    int x, y;
    unsigned flip;
} SprItem;

/* Draws each item in turn, for less. It leaves out those that fail, and returns the first error. */
int spr_draw_list(const SprSurface *surface, const SprBank *bank, const SprItem *items,
                  unsigned count);

#ifdef SPR_REAL_MODE
/* Straight into the assembler: a C function on the way would cost an 8088 400 cycles. */
#define spr_draw(surface, bank, frame, x, y, flip) \
    spr_real_draw(&(surface)->real, &(bank)->state.real, frame, x, y, flip)
#define spr_draw_list(surface, bank, items, count) \
    spr_real_draw_list(&(surface)->real, &(bank)->state.real, items, count)
#endif

/* Fills the clip rectangle. */
void spr_fill(const SprSurface *surface, int colour);

/* Copies what lies in both clip rectangles to the same place on `to`: a back buffer, say. */
int spr_copy(const SprSurface *to, const SprSurface *from);

/*
 * Copies `rect` of `from` to x, y on `to`, as far as both clip rectangles allow. The two places
 * may overlap. Within Mode X it is fastest where they are a multiple of 4 pixels apart.
 */
int spr_copy_rect(const SprSurface *to, int x, int y, const SprSurface *from, const SprRect *rect);

/* ---- The palette ---- */

/* The id of the palette on the screen. While it is 0, any bank draws. */
extern unsigned long spr_palette_id;

/* A bank's colours as 8-bit red, green and blue, from index 0. Returns how many there are. */
unsigned spr_colours(const SprBank *bank, SprData *rgb);

/* ---- The PC's screen. Outside DOS, it is a model in memory. sprmodex.h adds Mode X. ---- */

/* Sets mode 13h, and makes `screen` its 320 x 200 pixels. A card that lacks it is left alone. */
int spr_vga_open(SprSurface *screen);

/* Goes back to the mode from before, if one was set. */
void spr_vga_close(void);

/* Waits for the next vertical retrace to begin. */
void spr_vga_wait(void);

/* Shows a bank's colours, but for its reserved range, and sets spr_palette_id. */
int spr_set_palette(const SprBank *bank);

#ifndef SPR_DOS
/* The model's DAC: 6-bit red, green and blue for each index. */
extern SprByte spr_vga_dac[256 * 3];
#endif

#ifdef __cplusplus
}
#endif

#endif

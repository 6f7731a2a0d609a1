/*
 * Private: a surface and a bank as the 16-bit assembler reads them. They are all words, so that
 * every compiler lays them out alike, and in the order in which a draw call reads them.
 */
#ifndef SPRREAL_H
#define SPRREAL_H

#include "sprport.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct SprAddress {
    SprWord offset, segment;
} SprAddress;

/*
 * One comparison of a surface's key with a bank's tells a draw call that both are for the same
 * screen and pitch, so that it can skip other tests. The key is the pitch, or on Mode X its
 * complement. These two match nothing: they are for packed surfaces, and banks that need every
 * test.
 */
#define SPR_NO_SURFACE_KEY 0x8000U
#define SPR_NO_BANK_KEY 0x8001U

#define SPR_NO_BLOB 0xFFFFU

/* Up to this many rows of this width are found by shifts. */
enum { SPR_USUAL_WIDTH = 320, SPR_USUAL_ROWS = 256 };

/*
 * The entries to the rest of a draw call, from the slowest. The last is for a surface of the usual
 * size that is not clipped at the left or top; and unless it is Mode X, that starts a segment.
 */
enum { SPR_ENTRY_ANY_KEY, SPR_ENTRY_ANY_SIZE, SPR_ENTRY_USUAL, SPR_ENTRY_PLAIN };
enum { SPR_ENTRY_STEP = 3 };

/* What picks one of spr_draw_list's loops. */
enum { SPR_LOOP_PLANAR = 1, SPR_LOOP_USUAL = 2, SPR_LOOP_386 = 4 };

typedef struct SprRealSurface {
    SprWord key;
    SprWord right, bottom;
    SprAddress pixels;
    SprWord pitch, screen_id, width, height; /* see SPR_SCREEN_ID */
    SprWord left, top, loop;
    /* The same four edges, moved out to whole bytes and counted in them. */
    SprWord byte_left, byte_top, byte_right, byte_bottom;
    SprAddress draw, draw_any; /* the rest of a draw call: its best entry, and its first */
    /* Where banks have no shapes, a save copies the frame's box. Elsewhere this has no segment. */
    SprAddress copy_box;
    SprWord pixel_shift, planes;
    SprWord dwords; /* set on a 386 or later, where fills and copies move those */
} SprRealSurface;

typedef struct SprRealBank {
    SprWord palette_id[2];
    SprWord paged_frames; /* those whose views are in the first page */
    SprWord blob;         /* its offset in the segment of `slots`, or SPR_NO_BLOB */
    SprWord key;
    SprAddress views;    /* that page */
    SprAddress shown_id; /* of spr_palette_id */
    SprWord flips, flip_shift;
    SprWord frame_shift; /* a frame's views take 1 << this many bytes */
    SprAddress slots;    /* a blob's offsets, or a C bank's pointers */
    SprWord slot_bytes;  /* the size of one of those */
    SprWord slot_base;   /* what a near one counts from: the blob, or 0 */
    SprWord frames, view_slot, pitch, screen_id;
    SprWord clear, shapes;
    SprWord loop;           /* SPR_LOOP_386 if its code is for "386-real", or 0 */
    SprAddress kernels[16]; /* by format id */
    SprAddress copy_runs;   /* erases and saves for "386-real"; or has no segment */
} SprRealBank;

/* clang-format off */
#define SPR_REAL_UNOPENED {{0, 0}, 0, 0, 0, {0, 0}, {0, 0}, 0, 0, 0, {0, 0}, 0, 0, 0, 0, 0, 0, \
    0, 0, 0, {{0, 0}}, {0, 0}}
/* clang-format on */

struct SprItem;

#ifdef __BCC__
int spr_real_draw();
int spr_real_draw_list();
#else
typedef int SPR_ROUTINE(SprRealDraw)(const SprRealSurface SPR_FAR *surface,
                                     const SprRealBank SPR_FAR *bank, unsigned frame, int x, int y,
                                     unsigned flip);
typedef int SPR_ROUTINE(SprRealDrawList)(const SprRealSurface SPR_FAR *surface,
                                         const SprRealBank SPR_FAR *bank,
                                         const struct SprItem SPR_FAR *items, unsigned count);
extern SprRealDraw spr_real_draw;
extern SprRealDrawList spr_real_draw_list;
#endif

#ifdef __cplusplus
}
#endif

#endif

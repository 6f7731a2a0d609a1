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
 * One comparison of a surface's key with a bank's tells a draw call that both are for mode 13h and
 * have the same pitch, so that it can skip other tests. There, each key is the pitch. Other
 * surfaces have SPR_PLANAR_KEY, which no bank has. A Mode X bank has the complement of its pitch.
 */
#define SPR_PLANAR_KEY 0x8000U
#define SPR_NO_KEY 0x8001U /* for a bank that needs every test */

typedef struct SprRealSurface {
    SprWord key;
    SprWord left, top, right, bottom;
    SprAddress pixels;
    SprWord pitch, screen_id, width, height; /* see SPR_SCREEN_ID */
    /* The same four edges, moved out to whole bytes and counted in them. */
    SprWord byte_left, byte_top, byte_right, byte_bottom;
    SprAddress draw; /* where the call goes on, on any target but mode 13h */
    /* Where banks have no shapes, a save copies the frame's box. Elsewhere this has no segment. */
    SprAddress copy_box;
    SprWord pixel_shift, planes;
    SprWord dwords; /* set on a 386 or later, where fills and copies move those */
} SprRealSurface;

typedef struct SprRealBank {
    SprWord flip_shift;
    SprWord paged_frames; /* those whose views are in the first page */
    SprAddress views;     /* that page */
    SprWord key;
    SprWord palette_id[2];
    SprAddress shown_id; /* of spr_palette_id */
    SprAddress slots;    /* a blob's offsets, or a C bank's pointers */
    SprWord is_blob;     /* all ones, or 0 */
    SprWord blob;        /* its offset in the segment of `slots`, or 0 */
    SprWord frames, view_slot, pitch, screen_id;
    SprWord clear, shapes;
    SprAddress kernels[16]; /* by format id */
    SprAddress copy_runs;   /* erases and saves for "386-real"; or has no segment */
} SprRealBank;

/* clang-format off */
#define SPR_REAL_UNOPENED {0, 0, {0, 0}, 0, {0, 0}, {0, 0}, {0, 0}, 0, 0, 0, 0, 0, 0, 0, \
    0, {{0, 0}}, {0, 0}}
/* clang-format on */

#ifdef __BCC__
int spr_real_draw();
#else
typedef int SPR_ROUTINE(SprRealDraw)(const SprRealSurface SPR_FAR *surface,
                                     const SprRealBank SPR_FAR *bank, unsigned frame, int x, int y,
                                     unsigned flip);
extern SprRealDraw spr_real_draw;
#endif

#ifdef __cplusplus
}
#endif

#endif

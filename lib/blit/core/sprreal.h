/*
 * Private: a surface and a bank as the 16-bit assembler reads them. They are all words, so that
 * every compiler lays them out as layout.inc does.
 */
#ifndef SPRREAL_H
#define SPRREAL_H

#include "sprport.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef unsigned short SprWord;

typedef struct SprAddress {
    SprWord offset, segment;
} SprAddress;

/*
 * A draw call takes its short way only if the two keys are equal. In mode 13h, each is a pitch. A
 * Mode X bank's is the complement of its pitch, and a Mode X surface's is no bank's.
 */
#define SPR_PLANAR_KEY 0x8000U
#define SPR_NO_KEY 0x8001U /* for a bank that must take the long way */

typedef struct SprRealSurface {
    SprWord key;
    SprWord left, top, right, bottom;
    SprAddress pixels;
    SprWord pitch, target, width, height;
    SprWord byte_clip[4]; /* the same four edges, moved out to whole bytes and counted in them */
    SprAddress draw;      /* where the call goes on, on any target but mode 13h */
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
    SprWord frames, view_slot, pitch, target;
    SprWord clear, shapes;
    SprAddress kernels[16]; /* by format id */
} SprRealBank;

/* clang-format off */
#define SPR_REAL_UNOPENED {0, 0, {0, 0}, 0, {0, 0}, {0, 0}, {0, 0}, 0, 0, 0, 0, 0, 0, 0, \
    0, {{0, 0}}}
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

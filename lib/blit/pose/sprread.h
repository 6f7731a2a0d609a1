/* Private: reading the pixels of a piece back, whatever its format. */
#ifndef SPRREAD_H
#define SPRREAD_H

#include "sprwalk.h"

/* A picture in a format of mode 13h: a whole payload, or on Mode X every fourth column of one. */
typedef struct SprComb {
    SprData payload;
    unsigned id;            /* of the format; never code */
    unsigned clear;         /* for indexed and xor: the index that is not drawn */
    unsigned width, height; /* in its own columns */
    int left;               /* its first column, in pixels from the left of the piece's box */
    unsigned shift;         /* its columns are 1 << this many pixels apart */
    unsigned rest;          /* pixels across, from its first column to the end of the payload */
    unsigned later;         /* combs that follow it */
} SprComb;

/* Whether a piece has a payload that is not code. */
#define SPR_HAS_PIXELS(view) \
    ((view)[SPR_VIEW_FORMAT] < SPR_ID_CODE16 || (view)[SPR_VIEW_CLIPPED] != SPR_ID_ABSENT)

/* The first comb of such a piece. */
void spr_first_comb(SprComb *comb, const SprBank *bank, SprData view);

/* Returns 0 if there is none. */
int spr_next_comb(SprComb *comb);

/* Where a row starts. A mask's image lies width * height bytes further on. */
SprData spr_comb_row(const SprComb *comb, unsigned row);

/* A comb's runs of opaque pixels, row by row. */
typedef struct SprRuns {
    const SprComb *comb;
    int start, end; /* the columns of the run in hand, */
    SprData pixels; /* and its indices */
    SprData from;   /* the next run of spans, or else the row */
    int ended;      /* spans: the row's last run has been read */
} SprRuns;

void spr_runs(SprRuns *runs, const SprComb *comb, unsigned row);

/* Takes the row's next run in hand. Returns 0 if there is none. */
int spr_next_run(SprRuns *runs);

void spr_next_row(SprRuns *runs);

/* ---- Looks ---- */

/* What shows of a comb, and how to recolour it. */
typedef struct SprPaint {
    SprWord skip_x, columns, rows;
    /* The rest of the words are for the assembler. */
    SprWord pitch, id, width, to_image, clear;
    SprWord plane;  /* SPR_PLANES where a pixel is a byte */
    SprWord colour; /* or SPR_NONE, and then */
    SprWord table;  /* the remap table's offset in the stack's segment */
    const SprSurface *surface;
    const SprLook *look;
#ifdef SPR_FAR_DATA
    SprByte copy[256]; /* of a table that lies elsewhere */
#elif !defined(SPR_REAL_MODE)
    SprData remap; /* the look's, or null until `one_colour` is needed */
    SprByte one_colour[256];
#endif
} SprPaint;

/* From spr16lok.c or sprpaint.c. `paint` must be a local variable, with its surface set. */
void spr_begin_paint(SprPaint *paint, const SprLook *look);
void spr_paint_comb(SprPaint *paint, const SprComb *comb, unsigned skip_y, int x, int y);

/* Draws a pose in its look. Call spr_try_pose first, unless every piece of the view can be clipped.
 */
int spr_paint_pose(const SprSurface *surface, const SprPose *pose, int x, int y);

#endif

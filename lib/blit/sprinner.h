/* What the blitter's files share, and what a format provides. */
#ifndef SPRINNER_H
#define SPRINNER_H

#include "sprbytes.h"

/* One payload to draw, already clipped. */
typedef struct SprJob {
    const SprSurface *surface;
    const SprBank *bank;
    SprData payload;
    unsigned slot;
    SprByte SPR_FAR *to;     /* the first visible pixel */
    unsigned width, height;  /* of the whole payload */
    unsigned skip_x, skip_y; /* columns and rows that are cut off the left and top */
    unsigned columns, rows;  /* what is visible; never 0 */
} SprJob;

struct SprFormat {
    SprByte target, id;
    SprByte clips;       /* set if it can draw part of a payload */
    SprByte fixed_pitch; /* set if payloads work only at the bank's pitch */
    /* Whether drawing this payload would stay inside it and inside its box. */
    int (*valid)(SprData payload, unsigned size, unsigned width, unsigned height);
    void (*draw)(const SprJob *job); /* null for code that this CPU can't run */
};

/* `bytes` + `offset`, in a form from which the next 32 KB can be reached. */
SprData spr_advance(SprData bytes, unsigned long offset);

/* Closes a bank, so that drawing from it is an error. */
void spr_close(SprBank *bank);

/* The last step of opening: compares the head with what the game was compiled for. */
int spr_adopt_head(SprBank *bank);

/* Whether an open blob's tables and payloads all stay in bounds. */
int spr_tables_valid(const SprBank *bank, unsigned slots);
int spr_views_valid(const SprBank *bank, unsigned slots);

/* The `valid` of formats that hold one byte a pixel. */
int spr_rows_valid(SprData payload, unsigned size, unsigned width, unsigned height);

#endif

/*
 * Writes a blob view by view, with nothing but what drawing needs. Unlike a spec, it can put any
 * picture in any format at any place in the tables.
 */
#ifndef SPRC_RIG_SKETCH_H
#define SPRC_RIG_SKETCH_H

#include "target.h"

enum { SKETCH_PALETTE_ID = 0x12345678, SKETCH_COLOURS = 200, SKETCH_RESERVED = 16 };

/* The payloads' slots follow the palette's, and the tables' follow those. */
enum { SKETCH_FIRST_PAYLOAD = SPR_SLOT_PALETTE + 1 };

typedef struct View {
    Rect box;
    uint8_t format, clipped;
    uint32_t count, first;
} View;

/* Frames' views come first in `views`, and then the pieces. */
typedef struct Sketch {
    Arena *arena;
    bool one_phase; /* for the next picture, in place of its format's usual number */
    uint32_t frames, flip_shift;
    int32_t pitch;
    uint8_t transparent;
    LIST(View) views;
    LIST(Bytes) payloads;
    LIST(Bytes) shapes; /* none, or those of all the frames' views */
    bool modex;
    bool for_386;            /* "cpu": "386-real" */
    Bytes animations, steps; /* their tables' records */
} Sketch;

/* Encodes a picture, with the fallback that it needs, and returns a view of it. */
View sketch_picture(Sketch *sketch, const Format *format, Picture picture, bool clip);

/* Adds the shapes of the next view. */
void sketch_shapes(Sketch *sketch, Picture picture, bool compiled);

/* Adds `count` views as pieces, and returns a view of them all. */
View sketch_pieces(Sketch *sketch, const View *pieces, uint32_t count);

/* Colour i is (i, i + 1, i + 2). SKETCH_RESERVED of them are reserved, from that index on. */
Bytes sketch_blob(const Sketch *sketch);

/* The format that a view's id stands for. */
const Format *sketch_format(const Sketch *sketch, unsigned id);

#endif

/* Where the frames of a plain sheet lie, judged from its pixels alone. */
#ifndef SPRC_MODEL_LAYOUT_H
#define SPRC_MODEL_LAYOUT_H

#include "model/sheet.h"

/* A sheet, and which of its colours belong to figures. */
typedef struct Ink {
    const Sheet *sheet;
    const bool *of_colour;
} Ink;

static inline bool ink_at(Ink ink, int32_t x, int32_t y)
{
    return ink.of_colour[sheet_at(ink.sheet, x, y)];
}

typedef LIST(Rect) RectList;

/* The figures that blank lines part, in reading order; none if a bank could not hold them. */
RectList find_islands(Arena *arena, Ink ink);

/* A sheet seen along one axis. A line is a column or a row, and each array has one entry a line. */
typedef struct Profile {
    int32_t length;
    bool dense;     /* ink runs on nearly everywhere, as in a set of tiles */
    int32_t *ink;   /* its inked pixels */
    int32_t *joins; /* those with ink beside them in the line before: what a cut there would part */
    int32_t *contrast; /* how far its colours are from those of the line before */
} Profile;

/* A grid along one axis. */
typedef struct Ruling {
    int32_t count, cell, margin, spacing;
    bool cuts_ink;
} Ruling;

static inline int32_t ruling_start(Ruling ruling, int32_t cell)
{
    return ruling.margin + cell * (ruling.cell + ruling.spacing);
}

/* The grid that the gaps speak for, or one cell. Solid tiles get no gap inside their cells. */
Ruling ruling_from_gaps(Arena *arena, const Profile *profile, bool solid);

/* Gives both axes one margin and one spacing, if that lines the figures up at least as well. */
void rulings_share_gaps(const Profile *across, const Profile *down, bool solid, Ruling *x,
                        Ruling *y);

/*
 * Whether cells of size `whole`, edge to edge, can be cut again into ones of size `part`: the new
 * borders lie where the ink is thinnest, or else the ink is so dense that no cut could spare it.
 */
bool ruling_divides(const Profile *profile, int32_t whole, int32_t part);

/* The size, of those that divide `whole`, at which the contrast repeats; or 0. */
int32_t ruling_period(Arena *arena, const Profile *profile, int32_t whole);

/* A grid, or `rects`; with neither, the sheet is one frame. */
typedef struct Layout {
    Point cell, margin, spacing;
    int32_t count; /* 0 unless the last cells are blank */
    RectList rects;
    bool solid; /* the frames are tiles that fill their cells */
} Layout;

/*
 * `backdrop` is the number of a colour to take for clear, or -1. `hint` is a size of cell that is
 * taken if the pixels agree, or zero.
 */
Layout find_layout(Arena *arena, const Sheet *sheet, int32_t backdrop, Point hint);

#endif

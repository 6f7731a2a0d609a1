/* Where the frames of a plain sheet lie, judged from its pixels alone. */
#ifndef SPRC_MODEL_LAYOUT_H
#define SPRC_MODEL_LAYOUT_H

#include "model/sheet.h"

/* A sheet, and which of its colours are paint: neither clear nor the backdrop. */
typedef struct PaintedSheet {
    const Sheet *sheet;
    const bool *of_colour;
} PaintedSheet;

static inline bool paint_at(PaintedSheet paint, int32_t x, int32_t y)
{
    return paint.of_colour[sheet_at(paint.sheet, x, y)];
}

typedef LIST(Rect) RectList;

/* The figures that blank lines part, in reading order; none if a bank could not hold them. */
RectList find_islands(Arena *arena, PaintedSheet paint);

/* A sheet seen along one axis. A line is a column or a row, and each array has one item a line. */
typedef struct AxisProfile {
    int32_t length;
    bool dense;     /* paint runs on nearly everywhere, as in a set of tiles */
    int32_t *paint; /* its painted pixels */
    int32_t
        *joins; /* those with paint beside them in the line before: what a cut there would part */
    int32_t *contrast; /* how far its colours are from those of the line before */
} AxisProfile;

/* A grid along one axis. */
typedef struct GridAxis {
    int32_t count, cell, margin, spacing;
    bool cuts_paint;
} GridAxis;

static inline int32_t axis_cell_start(GridAxis axis, int32_t cell)
{
    return axis.margin + cell * (axis.cell + axis.spacing);
}

/* The grid that the gaps speak for, or one cell. Solid tiles get no gap inside their cells. */
GridAxis axis_from_gaps(Arena *arena, const AxisProfile *profile, bool solid);

/* Gives both axes one margin and one spacing, if that lines the figures up at least as well. */
void axes_share_gaps(const AxisProfile *across, const AxisProfile *down, bool solid, GridAxis *x,
                     GridAxis *y);

/*
 * Whether cells of size `whole`, edge to edge, can be cut again into ones of size `part`: the new
 * borders lie where the paint is thinnest, or else the paint is so dense that no cut could spare
 * it.
 */
bool cells_divide(const AxisProfile *profile, int32_t whole, int32_t part);

/* The size, of those that divide `whole`, at which the contrast repeats; or 0. */
int32_t profile_period(Arena *arena, const AxisProfile *profile, int32_t whole);

/* A grid, or `rects`; with neither, the sheet is one frame. */
typedef struct SheetLayout {
    Point cell, margin, spacing;
    int32_t count; /* 0 unless the last cells are blank */
    RectList rects;
    bool solid; /* the frames are tiles that fill their cells */
} SheetLayout;

/*
 * `backdrop` is the number of a colour to take for clear, or -1. `hint` is a size of cell that is
 * taken if the pixels agree, or zero.
 */
SheetLayout find_layout(Arena *arena, const Sheet *sheet, int32_t backdrop, Point hint);

#endif

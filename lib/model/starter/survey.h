/* What is measured of a sheet's pixels, before any layout is tried. */
#ifndef SPRC_MODEL_SURVEY_H
#define SPRC_MODEL_SURVEY_H

#include "model/starter/layout.h"

/* A sheet, and which of its colours are paint: neither clear nor the backdrop. */
typedef struct PaintedSheet {
    const Sheet *sheet;
    const bool *of_colour;
} PaintedSheet;

static inline bool paint_at(PaintedSheet paint, int32_t x, int32_t y)
{
    return paint.of_colour[sheet_at(paint.sheet, x, y)];
}

int32_t paint_in(PaintedSheet paint, Rect rect);

/* A column or a row of pixels, and how it differs from the line before it. */
typedef struct SheetLine {
    int32_t paint;            /* its painted pixels */
    int32_t joins;            /* those with paint before them: what a cut there would part */
    int32_t changes;          /* the pixels of another colour than the one before */
    int32_t contrast;         /* how far those colours are apart, in all */
    int32_t straight;         /* the changes that are part of a long edge */
    int32_t flush;            /* those of them that have paint on one side only */
    int32_t edge, flush_edge; /* while the pixels are read: how long the last edge is so far */
    bool is_plain;            /* it has one colour */
    bool is_peak;             /* it has more changes than the lines around it */
    double seam;              /* the logarithm of its contrast over theirs */
} SheetLine;

/* Sums over the lines before one, so that a cell of any size is judged at once. */
typedef struct LineTotals {
    int32_t painted_lines;
    int32_t runs; /* of painted lines */
    int64_t paint, joins, straight, flush;
    int64_t moment; /* each line's paint times its place */
} LineTotals;

typedef LIST(Point) PointList;

/* A sheet seen along one axis. */
typedef struct AxisProfile {
    const Sheet *sheet;
    Point direction;
    int32_t length, breadth;
    int32_t zoom;        /* how many lines wide the art's pixels are */
    bool blank_is_clear; /* so blank lines can be left out of the frames */
    SheetLine *lines;
    LineTotals *totals; /* one more than the lines */
    PointList samples;  /* painted pixels at the edges of patches of colour */
} AxisProfile;

typedef struct SheetSurvey {
    PaintedSheet paint;
    AxisProfile across, down;
    double solidity; /* from 0 for figures that stand apart, to 1 for tiles that fill the sheet */
    bool is_opaque;  /* none of its own pixels is clear */
} SheetSurvey;

SheetSurvey survey_sheet(Arena *arena, LayoutQuestion question);

/* The figures that blank lines part, in reading order; none if a bank could not hold them. */
RectList find_islands(Arena *arena, PaintedSheet paint);

#endif

/* The grids that fit along one axis of a sheet, and the clues for each. */
#ifndef SPRC_MODEL_GRID_AXIS_H
#define SPRC_MODEL_GRID_AXIS_H

#include "model/starter/clues.h"
#include "model/starter/survey.h"

typedef struct GridAxis {
    int32_t count, cell, margin, spacing;
    bool has_leftover; /* blank lines past the last cell, which a spec allows only with "count" */
    bool is_clean;     /* no border parts any paint */
    double score, tidiness;
} GridAxis;

typedef LIST(GridAxis) GridAxes;

static inline int32_t axis_cell_start(GridAxis axis, int32_t cell)
{
    return axis.margin + cell * (axis.cell + axis.spacing);
}

/* How alike the sheet is to itself at some distance. */
typedef struct Repetition {
    bool is_known;
    double seams, pixels;
} Repetition;

typedef struct AxisSearch {
    const AxisProfile *profile;
    Repetition *repetitions; /* by distance */
} AxisSearch;

AxisSearch axis_search(Arena *arena, const AxisProfile *profile);

/* Those that leave none of the art out, with no scores yet. Their gaps come in rising order. */
GridAxes fitting_axes(Arena *arena, const AxisProfile *profile);

Clues axis_clues(AxisSearch search, GridAxis axis);

/* From 0 to 1: how nearly each cell holds one run of paint, which its borders hardly touch. */
double axis_tidiness(GridAxis axis, const Clues *clues);

#endif

/*
 * The weights were fitted by logistic regression, to make the true layout the likeliest for sheets
 * from public games whose own files give their cells, and for generated ones like those in
 * tests/unit/init_test.c. Many clues overlap, so one weight means little alone, and a change to how
 * a clue is measured calls for a new fit. tests/bench/README.md has the results for other games.
 */
#include "model/starter/clues.h"

/* A sheet's own weights lie between these two, by its solidity. */
static const struct {
    double figures, tiles;
} fitted[CLUE_TOTAL] = {
    [CLUE_BORDERS + SIGN_CLEAN] = {-0.56, -0.69},
    [CLUE_BORDERS + SIGN_THIN] = {1.59, 1.64},
    [CLUE_BORDERS + SIGN_SEAM] = {1.17, 0.75},
    [CLUE_BORDERS + SIGN_PEAK] = {-0.50, -0.18},
    [CLUE_BORDERS + SIGN_STRAIGHT] = {0.67, 1.15},
    [CLUE_MANY_BORDERS + SIGN_CLEAN] = {0.05, -0.65},
    [CLUE_MANY_BORDERS + SIGN_THIN] = {1.15, 0.70},
    [CLUE_MANY_BORDERS + SIGN_SEAM] = {-0.13, -0.38},
    [CLUE_MANY_BORDERS + SIGN_PEAK] = {0.34, 0.36},
    [CLUE_MANY_BORDERS + SIGN_STRAIGHT] = {0.14, -0.07},
    [CLUE_WEAK_BORDERS + SIGN_CLEAN] = {1.27, 1.10},
    [CLUE_WEAK_BORDERS + SIGN_THIN] = {1.30, 1.55},
    [CLUE_WEAK_BORDERS + SIGN_SEAM] = {-1.02, -0.06},
    [CLUE_WEAK_BORDERS + SIGN_PEAK] = {-1.02, -0.12},
    [CLUE_WEAK_BORDERS + SIGN_STRAIGHT] = {0.84, 1.75},
    [CLUE_MISSED_BORDERS + SIGN_CLEAN] = {0.75, 1.33},
    [CLUE_MISSED_BORDERS + SIGN_THIN] = {-2.23, -1.65},
    [CLUE_MISSED_BORDERS + SIGN_SEAM] = {-0.03, 0.51},
    [CLUE_MISSED_BORDERS + SIGN_PEAK] = {-0.64, -0.42},
    [CLUE_MISSED_BORDERS + SIGN_STRAIGHT] = {-0.51, -0.52},
    [CLUE_STRAIGHT_EDGES] = {-0.49, 0.26},
    [CLUE_FLUSH_EDGES] = {1.14, -0.33},
    [CLUE_BLANK_CELLS] = {-2.50, -2.05},
    [CLUE_SPLIT_CELLS] = {-1.30, -0.85},
    [CLUE_FULLNESS] = {-3.05, -2.61},
    [CLUE_DRIFT] = {-1.48, -1.44},
    [CLUE_OFF_CENTRE] = {-0.46, -0.91},
    [CLUE_UNEVEN] = {-0.62, -0.55},
    [CLUE_SEAMS_REPEAT] = {1.55, 1.36},
    [CLUE_PIXELS_REPEAT] = {2.82, 2.18},
    [CLUE_SEAMS_REPEAT_SOONER] = {-1.71, -1.59},
    [CLUE_PIXELS_REPEAT_SOONER] = {-0.51, -0.50},
    [CLUE_UNCUT] = {3.15, 3.69},
    [CLUE_CUT_IN_TWO] = {-0.12, -1.04},
    [CLUE_COUNT] = {0.41, -0.19},
    [CLUE_SIZE] = {0.31, -0.57},
    [CLUE_ODD_SIZE] = {-0.29, -0.41},
    [CLUE_EIGHTS] = {0.39, 0.55},
    [CLUE_POWER_OF_TWO] = {0.57, 1.12},
    [CLUE_SIXTEEN] = {0.22, -0.09},
    [CLUE_SPECK_SIZE] = {-3.65, -0.29},
    [CLUE_LEFTOVER] = {-2.65, -2.63},
    [CLUE_MARGIN] = {-0.58, -0.62},
    [CLUE_SPACING] = {-0.24, -0.64},
    [CLUE_GAP_WIDTH] = {-1.06, -1.33},
    [CLUE_GAP_EDGES] = {0.60, 0.40},
    [CLUE_LOPSIDED] = {-2.51, -2.40},
    [CLUE_SQUARE] = {2.04, 2.35},
    [CLUE_OBLONG] = {-2.04, -2.21},
    [CLUE_STRIP] = {0.33, 0.76},
    [CLUE_TIDY] = {1.18, 1.10},
    [CLUE_MANY_TIDY] = {0.21, 0.16},
    [CLUE_TIDY_OBLONG] = {0.26, 1.22},
    [CLUE_NAMED] = {6.00, 6.00},
    [CLUE_NAMED_WHOLE] = {3.00, 3.00},
    [CLUE_GAPS_DIFFER] = {-3.00, -3.00},
    [CLUE_WHOLE] = {1.41, 1.46},
    [CLUE_WHOLE_OBLONG] = {-0.68, 0.05},
    [CLUE_WHOLE_SCREEN] = {1.70, 1.66},
    [CLUE_KNOWN_SCREEN] = {6.11, 1.25},
    [CLUE_ISLANDS] = {0.32, 0.33},
    [CLUE_MANY_ISLANDS] = {0.84, 0.90},
    [CLUE_LARGEST_ISLAND] = {-0.73, -0.63},
    [CLUE_SPECKS] = {-0.45, -0.41},
    [CLUE_ONE_ROW] = {-0.51, -0.37},
};

Clues clue_weights(double solidity)
{
    Clues weights;
    for (int clue = 0; clue < CLUE_TOTAL; clue++)
        weights.of[clue] = fitted[clue].figures * (1 - solidity) + fitted[clue].tiles * solidity;
    return weights;
}

double clues_score(const Clues *clues, const Clues *weights)
{
    double score = 0;
    for (int clue = 0; clue < CLUE_TOTAL; clue++)
        score += clues->of[clue] * weights->of[clue];
    return score;
}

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
    [CLUE_BORDERS + SIGN_CLEAN] = {-0.51, -0.57},
    [CLUE_BORDERS + SIGN_THIN] = {1.48, 1.60},
    [CLUE_BORDERS + SIGN_SEAM] = {1.19, 0.72},
    [CLUE_BORDERS + SIGN_PEAK] = {-0.66, -0.34},
    [CLUE_BORDERS + SIGN_STRAIGHT] = {0.73, 1.13},
    [CLUE_MANY_BORDERS + SIGN_CLEAN] = {0.22, -0.67},
    [CLUE_MANY_BORDERS + SIGN_THIN] = {1.06, 0.51},
    [CLUE_MANY_BORDERS + SIGN_SEAM] = {-0.29, -0.43},
    [CLUE_MANY_BORDERS + SIGN_PEAK] = {-0.04, 0.03},
    [CLUE_MANY_BORDERS + SIGN_STRAIGHT] = {0.18, 0.07},
    [CLUE_WEAK_BORDERS + SIGN_CLEAN] = {1.39, 1.30},
    [CLUE_WEAK_BORDERS + SIGN_THIN] = {1.24, 1.58},
    [CLUE_WEAK_BORDERS + SIGN_SEAM] = {-1.00, -0.04},
    [CLUE_WEAK_BORDERS + SIGN_PEAK] = {-1.23, -0.26},
    [CLUE_WEAK_BORDERS + SIGN_STRAIGHT] = {0.96, 1.77},
    [CLUE_MISSED_BORDERS + SIGN_CLEAN] = {0.78, 1.35},
    [CLUE_MISSED_BORDERS + SIGN_THIN] = {-2.29, -1.57},
    [CLUE_MISSED_BORDERS + SIGN_SEAM] = {-0.00, 0.50},
    [CLUE_MISSED_BORDERS + SIGN_PEAK] = {-0.67, -0.41},
    [CLUE_MISSED_BORDERS + SIGN_STRAIGHT] = {-0.78, -0.74},
    [CLUE_STRAIGHT_EDGES] = {-0.54, 0.48},
    [CLUE_FLUSH_EDGES] = {0.80, -0.27},
    [CLUE_BLANK_CELLS] = {-2.26, -1.95},
    [CLUE_SPLIT_CELLS] = {-1.41, -1.04},
    [CLUE_FULLNESS] = {-3.11, -2.82},
    [CLUE_DRIFT] = {-1.48, -1.44},
    [CLUE_OFF_CENTRE] = {-0.34, -0.69},
    [CLUE_UNEVEN] = {-0.62, -0.60},
    [CLUE_SEAMS_REPEAT] = {1.45, 1.32},
    [CLUE_PIXELS_REPEAT] = {2.59, 2.16},
    [CLUE_SEAMS_REPEAT_SOONER] = {-1.68, -1.61},
    [CLUE_PIXELS_REPEAT_SOONER] = {-0.46, -0.51},
    [CLUE_UNCUT] = {3.35, 3.54},
    [CLUE_CUT_IN_TWO] = {-0.64, -0.90},
    [CLUE_COUNT] = {0.37, -0.05},
    [CLUE_SIZE] = {0.15, -0.18},
    [CLUE_ODD_SIZE] = {-0.61, -0.44},
    [CLUE_EIGHTS] = {0.66, 0.64},
    [CLUE_POWER_OF_TWO] = {0.70, 1.25},
    [CLUE_SIXTEEN] = {0.26, -0.18},
    [CLUE_LEFTOVER] = {-2.70, -2.67},
    [CLUE_MARGIN] = {-0.41, -0.61},
    [CLUE_SPACING] = {-0.06, -0.64},
    [CLUE_GAP_WIDTH] = {-0.97, -1.34},
    [CLUE_GAP_EDGES] = {0.63, 0.36},
    [CLUE_LOPSIDED] = {-2.46, -2.37},
    [CLUE_SQUARE] = {1.86, 2.24},
    [CLUE_OBLONG] = {-2.03, -2.17},
    [CLUE_STRIP] = {0.75, 0.83},
    [CLUE_TIDY] = {-1.61, 1.81},
    [CLUE_MANY_TIDY] = {1.80, 0.24},
    [CLUE_TIDY_OBLONG] = {0.21, 1.01},
    [CLUE_NAMED] = {6.00, 6.00},
    [CLUE_NAMED_WHOLE] = {3.00, 3.00},
    [CLUE_GAPS_DIFFER] = {-3.00, -3.00},
    [CLUE_WHOLE] = {1.30, 1.35},
    [CLUE_WHOLE_OBLONG] = {-0.41, 0.28},
    [CLUE_WHOLE_SCREEN] = {1.56, 1.54},
    [CLUE_KNOWN_SCREEN] = {5.24, 0.48},
    [CLUE_ISLANDS] = {0.41, 0.40},
    [CLUE_MANY_ISLANDS] = {0.82, 0.93},
    [CLUE_LARGEST_ISLAND] = {-0.62, -0.60},
    [CLUE_SPECKS] = {-0.44, -0.41},
    [CLUE_ONE_ROW] = {-0.27, -0.29},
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

/*
 * The clues to a sheet's layout. Each is a number that is measured for a layout that might be the
 * right one. The layout's score is the sum of its clues, each times its weight.
 */
#ifndef SPRC_MODEL_CLUES_H
#define SPRC_MODEL_CLUES_H

/* The ways in which a line can look like the border between two cells. */
typedef enum BorderSign {
    SIGN_CLEAN,    /* it parts no paint */
    SIGN_THIN,     /* it parts less than the lines around it would */
    SIGN_SEAM,     /* as in a SheetLine, */
    SIGN_PEAK,     /* and this too */
    SIGN_STRAIGHT, /* it has more of the long edges than the lines around it */
    SIGN_COUNT
} BorderSign;

typedef enum Clue {
    /* Along each axis. These four have one for each BorderSign: */
    CLUE_BORDERS,                         /* its mean over the borders */
    CLUE_MANY_BORDERS = SIGN_COUNT,       /* the same, times the logarithm of their number */
    CLUE_WEAK_BORDERS = 2 * SIGN_COUNT,   /* over those that a coarser grid would lack */
    CLUE_MISSED_BORDERS = 3 * SIGN_COUNT, /* over those that a finer grid would add */
    CLUE_STRAIGHT_EDGES = 4 * SIGN_COUNT, /* the share of them that lie on borders, beyond chance */
    CLUE_FLUSH_EDGES,
    /* What the cells hold: */
    CLUE_BLANK_CELLS,  /* the share of them that are blank */
    CLUE_SPLIT_CELLS,  /* the share that have blank lines amid their paint */
    CLUE_FULLNESS,     /* the share of their lines that are painted */
    CLUE_DRIFT,        /* how far the middle of the paint moves from cell to cell */
    CLUE_OFF_CENTRE,   /* how far that is from the cell's own middle */
    CLUE_UNEVEN,       /* how much the amount of paint varies */
    CLUE_SEAMS_REPEAT, /* from one cell to the next */
    CLUE_PIXELS_REPEAT,
    CLUE_SEAMS_REPEAT_SOONER, /* at half or a third of a cell */
    CLUE_PIXELS_REPEAT_SOONER,
    /* Which grids artists choose. Sizes and counts are logarithms: */
    CLUE_UNCUT,
    CLUE_CUT_IN_TWO,
    CLUE_COUNT,
    CLUE_SIZE,
    CLUE_ODD_SIZE, /* the square of its distance from the usual */
    CLUE_EIGHTS,
    CLUE_POWER_OF_TWO,
    CLUE_SIXTEEN,
    CLUE_SPECK_SIZE, /* a cell is only a few of the art's own pixels */
    CLUE_LEFTOVER,
    CLUE_MARGIN,
    CLUE_SPACING,
    CLUE_GAP_WIDTH,
    CLUE_GAP_EDGES, /* how sharply the cells end at the gaps */
    CLUE_LOPSIDED,  /* the far margin is not the near one */
    /* For both axes together: */
    CLUE_SQUARE,
    CLUE_OBLONG,
    CLUE_STRIP,     /* one row, or one column */
    CLUE_TIDY,      /* each cell holds one figure of its own, */
    CLUE_MANY_TIDY, /* and this is that times the logarithm of their number */
    CLUE_TIDY_OBLONG,
    CLUE_NAMED,       /* the name has this size; it counts double if the borders are clean */
    CLUE_NAMED_WHOLE, /* for one frame: 1 if the name speaks of a picture, or -1 of a sheet */
    CLUE_GAPS_DIFFER,
    CLUE_WHOLE,
    CLUE_WHOLE_OBLONG,
    CLUE_WHOLE_SCREEN, /* it has a screen's shape, */
    CLUE_KNOWN_SCREEN, /* or the very size of a machine's, with no pixel clear */
    /* For islands in place of a grid. Each is from 0 to 1: */
    CLUE_ISLANDS,
    CLUE_MANY_ISLANDS,
    CLUE_LARGEST_ISLAND, /* its share of the paint */
    CLUE_SPECKS,
    CLUE_ONE_ROW,
    CLUE_TOTAL
} Clue;

typedef struct Clues {
    double of[CLUE_TOTAL];
} Clues;

/* The weights for a sheet of this solidity. */
Clues clue_weights(double solidity);

/* The difference of two layouts' scores is the logarithm of the odds between them. */
double clues_score(const Clues *clues, const Clues *weights);

#endif

/* What effects.c does in DOS, and effects_judge.c works out on the host. */
#ifndef EFFECTS_H
#define EFFECTS_H

#include "sprblit.h" /* for bcc, which has no const */

/* As effects.sh builds the banks. */
enum { FIRST_RESERVED = 100, RESERVED = 10, NIGHT_COLOURS = 200 };

enum { TO_NIGHT = -1 }; /* in place of red: the goal is the other bank */

/* A fade, and then a cycle. */
typedef struct Change {
    int level, red, green, blue;
    unsigned first, count;
    int steps;
} Change;

#ifndef SPLITS_ONLY
/* clang-format off */
static const Change changes[] = {
    {0, 0, 0, 0, 16, 8, 0},              {0, 0, 0, 0, 16, 8, 1},
    {1, 0, 0, 0, 16, 8, -3},             {33, 0, 0, 0, 110, 146, -1},
    {33, 0, 0, 0, 0, 16, 37},            {33, 255, 255, 255, 24, 76, 75},
    {64, 200, 7, 99, 16, 8, -32767},     {63, 200, 7, 99, 110, 146, 100},
    {20, TO_NIGHT, 0, 0, 110, 146, 7},   {999, TO_NIGHT, 0, 0, 0, 16, 16},
    {64, 0, 0, 0, 24, 76, 2},            {-5, 9, 9, 9, 24, 76, 1}
};
/* clang-format on */
#define CHANGES ((int)(sizeof changes / sizeof *changes))
#endif

/* The lines of each split screen and of its panel. The compare has 8 bits, or needs 9. */
#ifndef COLOURS_ONLY
static const int splits[][2] = {{200, 24}, {200, 72}, {240, 1}, {240, 111}, {240, 200}};
#define SPLITS ((int)(sizeof splits / sizeof *splits))
#endif

/* Each flips between two pages, and shows them from further right and down each time. */
enum { PAGE_WIDTH = 336, SPARE_ROWS = 16, FLIPS = 8 };
#define FLIP_X(flip) ((flip)*7 % 16)
#define FLIP_Y(flip) ((flip)*2)
#define FLIP_LEVEL(flip) ((flip)*3)

/* A surface has a stripe for each column, and a mark on each row. Pages are 0 and 1. */
enum { PANEL = 2, MARK_WIDTH = 20 };
#define STRIPE(surface, x) (((x) + (surface)*30) % FIRST_RESERVED)
#define MARK(surface, y) (FIRST_RESERVED + RESERVED + ((y) + (surface)*40) % 140)

#endif

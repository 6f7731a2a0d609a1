/* What journey.c shows, for it and for its judge. */
#ifndef JOURNEY_H
#define JOURNEY_H

enum { LINES = 200, VIEW_LINES = 90, PANEL_COLOUR = 1, BOX_COLOUR = 7, BOX = 12 };
enum { TILE = 16, TILES = 4, COLUMNS = 7, ROWS = 3, FEWEST_PAGES = 2, MOST_PAGES = 3 };

#define CELL(column, row) (((column) * (column) + (row)*3) % TILES)
#define TILE_PIXEL(tile, x, y) \
    (((x) * (x) / 3 + (y) * (y) / 5 + (x) * (y) + (tile) * ((x) + 2)) % 6)

/* Where each frame's overlay is in the view. */
#define BOX_X(frame) ((frame)*13 % 300)
#define BOX_Y(frame) ((frame)*5 % 70)

/* Frames, and the camera's step in each: over a lap each way, faster than the drift, and sideways.
 */
static const int legs[][3] = {{32, 5, 7}, {28, -3, -9}, {3, 2, 30}, {6, -7, 0}};
enum { LEGS = sizeof legs / sizeof *legs };

#endif

/* The ground: a grid of the frames of tiles.png. */
#ifndef LEVEL_H
#define LEVEL_H

#include "sprport.h"

enum { TILE = 16, LEVEL_COLUMNS = 40, LEVEL_ROWS = 24 };
enum { LEVEL_WIDTH = LEVEL_COLUMNS * TILE, LEVEL_HEIGHT = LEVEL_ROWS * TILE };

/* clang-format off */
enum {
    GRASS, FLOWERS, BUSH, PATH, FLOOR, MOSS, WALL_TOP, WALL, CRACKED_WALL, BROKEN_WALL,
    TORCH, BANNER, WATER, NORTH_BANK, SOUTH_BANK, BRIDGE
};
/* clang-format on */

/* Each row starts as a string, whose end is one more column that never shows. */
enum { MAP_COLUMNS = LEVEL_COLUMNS + 1 };
extern SprByte tiles[LEVEL_ROWS][MAP_COLUMNS];

/* Sets out the tiles, or after a game mends the walls that it broke. */
void build_level(void);

int stops_shots(unsigned tile);
int stops_feet(unsigned tile);

#endif

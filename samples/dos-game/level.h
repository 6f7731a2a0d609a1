/* The levels. Each is a compressed bank with a map from Tiled, its tiles and its enemies. */
#ifndef LEVEL_H
#define LEVEL_H

#include "sprscene.h"

enum { LEVEL_COUNT = 2, TILE = 16 };

extern SprLevel level;

/* Holds the title as it passes, and then each level in turn. */
extern SprByte SPR_FAR file_memory[];

/* Loads a level, and opens the scene on it with no objects. */
int level_open(int number, const SprSceneSetup *setup, const SprSurface *sheet);

/* What the tile at a place in the world does. */
int stops_feet(int x, int y);
int stops_shots(int x, int y);

/* Breaks the wall there if it is cracked, and says whether it was. */
int break_wall(int x, int y);

#endif

/* What main.c, which shows the game, shares with rules.c, which plays it. */
#ifndef GAME_H
#define GAME_H

#include "ibmpc.h"
#include "level.h"

enum { MOST_OBJECTS = 16, FULL_LIFE = 5 };

extern SprBank cast; /* the knight, and all else that every level shows */
extern SprScene scene;
extern SprObject objects[MOST_OBJECTS];
extern int score, life;
extern int fade_level, fade_red; /* the screen is this far towards that red, or black */
extern int ending;               /* steps since the level was won or lost; 0 until then */

#define LAST_STEP 140 /* of an ending, by which the screen is black */

/* Sets out the objects that the level's map places. */
int start_level(void);

void move_cursor(int right, int down);

/* Plays one step, with these keys held. */
void play(unsigned keys);

#endif

/* What main.c, which shows the game, shares with rules.c, which plays it. */
#ifndef GAME_H
#define GAME_H

#include "ibmpc.h"
#include "level.h"
#include "sprscene.h"

enum { MOST_OBJECTS = 20 };

extern SprBank bank;
extern SprScene scene;
extern SprObject objects[MOST_OBJECTS];
extern int score, life;
extern int fade_level, fade_red; /* the screen is this far towards that red, or black */

/* Empties the scene, and sets out the level. */
void start_game(void);

void move_cursor(int right, int down);

/* Plays one step, with these keys held. */
void play(unsigned keys);

#endif

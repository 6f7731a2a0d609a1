/* Prints the animations and marks of tables.json from its header, as sprc-formats(5) reads them. */
#include "game.h"

#include <stdio.h>

#define NONE 65535U

static void print_animation(const char *name, unsigned number)
{
    const unsigned short *step;
    printf("%s:", name);
    for (step = game_animations[number]; step[0] != NONE; step += 3)
        printf(" %u for %u%s,", step[0] - GAME_SLIME, step[1],
               step[2] == GAME_EVENT_OUCH ? " ouch" : "");
    printf(" then %s\n", step[1] == GAME_SLIME_ANIM_WALK ? "walk" : "another");
}

static void print_marks(const char *name, unsigned frame, unsigned flip)
{
    const unsigned short *mark;
    printf("%s:", name);
    for (mark = game_marks[(frame << GAME_FLIP_SHIFT) + flip]; mark[0] != NONE; mark += 5)
        printf(" %s %d %d %u %u,", mark[0] == GAME_BOX_BODY ? "body" : "point", (short)mark[1],
               (short)mark[2], mark[3], mark[4]);
    printf("\n");
}

int main(void)
{
    print_animation("walk", GAME_SLIME_ANIM_WALK);
    print_animation("hit", GAME_SLIME_ANIM_HIT);
    print_marks("slime", GAME_SLIME, 0);
    print_marks("flipped", GAME_SLIME, 1);
    print_marks("cursor", GAME_CURSOR, 0);
    printf("colours: %s\n",
           sizeof game_colours / sizeof *game_colours == GAME_COLOUR_COUNT ? "all" : "some");
    return 0;
}

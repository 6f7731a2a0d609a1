/* A player who always does the same. It stands in for ibmpc.c, in DOS and on the host. */
#include "script.h"

#include "ibmpc.h"
#include "sprblit.h" /* for bcc, which has no const */

typedef struct Move {
    int frames, steps;
    unsigned keys;
    int aim_x, aim_y;
} Move;

/* SCRIPT_FRAMES in all. */
/* clang-format off */
static const Move moves[] = {
    /* The title. */
    {8, 9, 0, 0, 0},
    {4, 9, KEY_FIRE, 0, 0},
    /* The meadow: over the bridge, behind a pine, through the wall and down the stairs. */
    {14, 5, KEY_RIGHT | KEY_FIRE, 8, 3},
    {6, 5, KEY_SWORD, -18, -7},
    {23, 5, KEY_UP | KEY_FIRE, -1, 2},
    {33, 5, KEY_LEFT | KEY_FIRE, 0, 0},
    {8, 5, KEY_UP | KEY_FIRE, 2, -8},
    {6, 5, KEY_SWORD, 0, 0},
    {12, 5, KEY_UP | KEY_FIRE, 9, 5},
    {13, 5, KEY_RIGHT | KEY_FIRE, 0, 0},
    {7, 20, 0, 0, 0},
    /* The vault: up the carpet, through the wall and past the golem. */
    {17, 10, KEY_RIGHT | KEY_FIRE, 0, -2},
    {20, 5, KEY_UP | KEY_FIRE, -5, 0},
    {14, 5, KEY_UP | KEY_FIRE, 9, 0},
    {7, 20, 0, 0, 0},
    /* A second game, in which the knight does not fight. */
    {4, 20, 0, 0, 0},
    {2, 20, KEY_SWORD, 0, 0},
    {21, 50, 0, 0, 0},
    {1, 1, KEY_QUIT, 0, 0}
};
/* clang-format on */

static const Move *move;
static int frame;

void pc_open(void)
{
    move = moves;
}

void pc_close(void)
{
}

void pc_read(Input *input)
{
    frame_shown();
    if (++frame == move->frames) {
        move++;
        frame = 0;
    }
    input->keys = move->keys;
    input->steps = move->steps;
    input->aim_x = move->aim_x;
    input->aim_y = move->aim_y;
}

/* A player who always does the same. It stands in for ibmpc.c, in DOS and on the host. */
#include "script.h"

#include "ibmpc.h"
#include "sprport.h" /* for bcc, which has no const */

typedef struct Move {
    int frames, steps;
    unsigned keys;
    int aim_x, aim_y;
} Move;

/* SCRIPT_FRAMES in all. */
/* clang-format off */
static const Move moves[] = {
    {5, 1, 0, 0, -4},
    {15, 2, KEY_FIRE, 0, 0},
    {15, 2, KEY_FIRE, -1, 0},
    {15, 2, KEY_RIGHT, 3, 3},
    {20, 3, KEY_SWORD, 0, 0},
    {20, 2, KEY_LEFT, -14, 0},
    {30, 3, KEY_UP, 1, -5},
    {10, 2, KEY_RIGHT, 28, 9},
    {15, 2, KEY_FIRE, 0, 0},
    {35, 2, KEY_SWORD, 2, 1},
    {20, 5, KEY_DOWN | KEY_LEFT, 9, 9},
    {40, 25, 0, 0, 0},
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

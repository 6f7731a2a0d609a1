/* What the game needs of the PC, besides its screen. A test supplies the same calls. */
#ifndef IBMPC_H
#define IBMPC_H

enum { KEY_LEFT = 1, KEY_RIGHT = 2, KEY_UP = 4, KEY_DOWN = 8 };
enum { KEY_SWORD = 16, KEY_FIRE = 32, KEY_QUIT = 64 };

#define STEPS_A_SECOND 70

typedef struct Input {
    unsigned keys;    /* those that are held, or were tapped since the last frame */
    int aim_x, aim_y; /* how far to move the cursor */
    int steps;        /* of the game, to keep up with the clock: 1 on a fast machine */
} Input;

/* Takes over the keyboard, until pc_close gives it back. */
void pc_open(void);
void pc_close(void);

/* Call it once after each frame is shown. */
void pc_read(Input *input);

void pc_print(const char *line);

#endif

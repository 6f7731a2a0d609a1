/* The keyboard's interrupt. The BIOS reports what was typed, but a game must know what is held. */
#ifndef KEYBOARD_H
#define KEYBOARD_H

void keyboard_open(void);
void keyboard_close(void);

/* Whether the key with this scan code is down, or has been since the last time of asking. */
int keyboard_held(int scan_code);

#endif

#ifndef SCRIPT_H
#define SCRIPT_H

#define SCRIPT_FRAMES 219

/* Called with each frame on the screen. DOS takes a shot of it, and the host compares its own. */
void frame_shown(void);

#endif

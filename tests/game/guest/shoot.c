/* The DOS half of the test: camera.asm saves every frame. */
#include "ibmpc.h"
#include "machine.h"
#include "script.h"

void frame_shown(void)
{
    video_call(CAMERA_SHOOT);
}

void pc_print(const char *line)
{
    say(line);
}

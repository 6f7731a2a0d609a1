/* The DOS half of the test: camera.asm saves every frame. */
#include "machine.h"
#include "pc.h"
#include "script.h"

void frame_shown(void)
{
    video_call(CAMERA_SHOOT);
}

void pc_print(const char *line)
{
    say(line);
}

/* Results in words. */
#include "sprblit.h"

const char *spr_message(int result)
{
    static const char *const messages[] = {
        "no error",
        "not a sprite bank",
        "the bank is from a later version of sprc",
        "the bank is damaged or cut short",
        "too big for the memory or room that is left",
        "the header and the bank are from different builds",
        "the bank uses a format that the program lacks",
        "no such frame or name",
        "that flip was not stored",
        "the frame is partly visible and can't be clipped",
        "the code is for another CPU",
        "another bank's palette is set",
        "the bank or the surface is for another kind of screen",
        "the sprite was built without what erasing needs",
        "the frame is only code, so its pixels can't be read",
        "the video card lacks the mode",
        "the bank, the scene or the screen is not open",
        "the code is for another pitch",
        "that size is impossible",
        "the parts of the scene don't suit each other",
        "the bank needs a 386 or later: build it with --cpu 8086",
        "the file can't be opened",
        "the bank is compressed",
        "the frame is not a picture"};
    return (unsigned)result < sizeof messages / sizeof *messages ? messages[result] : "unknown";
}

/* Results in words. */
#include "sprblit.h"

const char *spr_message(int result)
{
    static const char *const messages[] = {
        "no error",
        "not a sprite bank",
        "the bank is from a later version of sprc",
        "the bank is damaged or cut short",
        "too big for the memory that can hold it",
        "the header and the bank are from different builds",
        "the bank uses a format that the program lacks",
        "no such frame or name",
        "that flip was not stored",
        "the frame is partly visible and can't be clipped",
        "the code is for another CPU or pitch",
        "another bank's palette is set",
        "the bank, the surface or the card is for another screen mode",
        "the sprite was built without what erasing needs",
        "the frame is only code, so its pixels can't be read"};
    return (unsigned)result < sizeof messages / sizeof *messages ? messages[result] : "unknown";
}

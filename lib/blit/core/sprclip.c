/* Clipping in C. It stands apart, since a 16-bit program needs it only to draw in a look. */
#include "sprinner.h"

unsigned spr_visible_length(int start, unsigned length, int low, int high, unsigned *skip)
{
    SPR_CLIP_AXIS(start, length, low, high, *skip, length, return 0)
    return length;
}

/* Clipping in C. It stands apart, since a 16-bit program needs it only to draw in a look. */
#include "sprinner.h"

unsigned spr_visible_length(int start, unsigned length, int low, int high, unsigned *skip)
{
    const int end = start + (int)length < high ? start + (int)length : high;
    *skip = start < low ? (unsigned)(low - start) : 0;
    start += (int)*skip;
    return end > start ? (unsigned)(end - start) : 0;
}

#include "string.h"

void *memmove(void *to, const void *from, size_t count)
{
    size_t i;
    for (i = 0; i < count; i++) {
        const size_t at = to < from ? i : count - 1 - i;
        ((char *)to)[at] = ((const char *)from)[at];
    }
    return to;
}

void *memcpy(void *to, const void *from, size_t count)
{
    return memmove(to, from, count);
}

void *memset(void *to, int value, size_t count)
{
    while (count--)
        ((char *)to)[count] = (char)value;
    return to;
}

size_t strlen(const char *text)
{
    size_t length = 0;
    while (text[length])
        length++;
    return length;
}

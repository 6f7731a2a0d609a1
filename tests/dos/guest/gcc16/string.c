#include "string.h"

void *memcpy(void *to, const void *from, size_t count)
{
    while (count--)
        ((char *)to)[count] = ((const char *)from)[count];
    return to;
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

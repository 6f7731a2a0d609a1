/*
 * Compares the image that omf_linker made, on standard input, with the C output's arrays. map.h is
 * what that linker printed, and arrays.h has an ARRAY for each array of bytes in the header.
 */
#include "art.h"
#include "map.h"

#include <stdio.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

static unsigned char memory[1L << 22];

static const struct Array {
    const char *name;
    const unsigned char *bytes;
    unsigned long size, address;
} arrays[] = {
#define ARRAY(name) {#name, name, sizeof name, AT__##name},
#include "arrays.h"
};

static unsigned long word_at(unsigned long address)
{
    return memory[address] | (unsigned long)memory[address + 1] << 8;
}

static int pointer_is_right(unsigned long slot)
{
    const unsigned long low = word_at(AT__art_blocks + slot * 4);
    const unsigned long high = word_at(AT__art_blocks + slot * 4 + 2);
    const struct Array *array = arrays;
    if (!art_blocks[slot])
        return !low && !high;
    while (array->bytes != art_blocks[slot])
        array++;
    return BITS == 32 ? (high << 16 | low) == array->address
                      : high * 16 + low == array->address && low + array->size <= 0xFFFF;
}

int main(void)
{
    unsigned long i, faults = !fread(memory, 1, sizeof memory, stdin);
    for (i = 0; i < COUNT_OF(arrays); i++)
        if (memcmp(memory + arrays[i].address, arrays[i].bytes, arrays[i].size) != 0)
            faults += printf("%s differs\n", arrays[i].name) > 0;
    for (i = 0; i < COUNT_OF(art_blocks); i++)
        if (!pointer_is_right(i))
            faults += printf("the pointer in slot %lu is wrong\n", i) > 0;
    return faults != 0;
}

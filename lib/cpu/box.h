/* Lets x86 code that was compiled for one pitch draw on a surface of another. */
#ifndef SPRC_CPU_BOX_H
#define SPRC_CPU_BOX_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* All zero takes addresses as they are. */
typedef struct BoxRows {
    uint32_t code_pitch, surface_pitch;
    uint32_t columns; /* the addresses in a row that the code may store to */
} BoxRows;

/* Finds where an address of the code's lies on the surface. False if it is beside the box. */
static inline bool box_offset(const BoxRows *rows, uint32_t address, size_t *offset)
{
    *offset = address;
    if (!rows->code_pitch)
        return true;
    const uint32_t column = address % rows->code_pitch;
    *offset = (size_t)(address / rows->code_pitch) * rows->surface_pitch + column;
    return column < rows->columns;
}

#endif

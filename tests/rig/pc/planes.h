/* A VGA's planes, latches and registers, as far as Mode X uses them. */
#ifndef SPRC_RIG_PLANES_H
#define SPRC_RIG_PLANES_H

#include <stdbool.h>
#include <stdint.h>

enum { PLANES = 4, PLANE_BYTES = 0x10000 };

typedef struct RegisterFile {
    uint8_t index, values[256];
} RegisterFile;

typedef struct Planes {
    uint8_t bytes[PLANES][PLANE_BYTES], latches[PLANES];
    RegisterFile sequencer, graphics, crtc, attributes;
    bool attribute_value_is_next;
    uint8_t miscellaneous;
} Planes;

enum { MAP_MASK = 2, MEMORY_MODE = 4, UNCHAINED = 6, START_HIGH = 0x0C, START_LOW = 0x0D };
enum { PIXEL_PANNING = 0x33 };

/* Until this holds, video memory is plain memory. */
static inline bool planes_are_on(const Planes *planes)
{
    return planes->sequencer.values[MEMORY_MODE] == UNCHAINED;
}

/* Returns false for a port that it doesn't have. */
bool planes_out(Planes *planes, uint32_t port, uint8_t value);

uint8_t planes_read(Planes *planes, uint16_t offset);
void planes_write(Planes *planes, uint16_t offset, uint8_t value);

#endif

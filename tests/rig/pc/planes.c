#include "planes.h"

enum { ATTRIBUTE = 0x3C0, MISCELLANEOUS = 0x3C2, SEQUENCER = 0x3C4, GRAPHICS = 0x3CE };
enum { CRTC = 0x3D4, READ_MAP = 4, GRAPHICS_MODE = 5, WRITE_LATCHES = 1 };

static bool set(RegisterFile *file, bool is_value, uint8_t value)
{
    *(is_value ? &file->values[file->index] : &file->index) = value;
    return true;
}

bool planes_out(Planes *planes, uint32_t port, uint8_t value)
{
    switch (port) {
    case ATTRIBUTE:
        planes->attribute_value_is_next = !planes->attribute_value_is_next;
        return set(&planes->attributes, !planes->attribute_value_is_next, value);
    case MISCELLANEOUS:
        planes->miscellaneous = value;
        return true;
    case SEQUENCER:
    case SEQUENCER + 1:
        return set(&planes->sequencer, port & 1, value);
    case GRAPHICS:
    case GRAPHICS + 1:
        return set(&planes->graphics, port & 1, value);
    case CRTC:
    case CRTC + 1:
        return set(&planes->crtc, port & 1, value);
    default:
        return false;
    }
}

uint8_t planes_read(Planes *planes, uint16_t offset)
{
    for (int plane = 0; plane < PLANES; plane++)
        planes->latches[plane] = planes->bytes[plane][offset];
    return planes->latches[planes->graphics.values[READ_MAP] % PLANES];
}

void planes_write(Planes *planes, uint16_t offset, uint8_t value)
{
    const bool latched = planes->graphics.values[GRAPHICS_MODE] & WRITE_LATCHES;
    for (int plane = 0; plane < PLANES; plane++)
        if (planes->sequencer.values[MAP_MASK] >> plane & 1)
            planes->bytes[plane][offset] = latched ? planes->latches[plane] : value;
}

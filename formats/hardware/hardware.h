/* The formats of machines with sprite chips. */
#ifndef SPRC_HARDWARE_HARDWARE_H
#define SPRC_HARDWARE_HARDWARE_H

#include "format.h"

extern const Format nes_hardware, c64_hardware, amiga_hardware;

#endif

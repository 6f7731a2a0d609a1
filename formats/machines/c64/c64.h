/* What the C64's files share. */
#ifndef SPRC_MACHINES_C64_H
#define SPRC_MACHINES_C64_H

#include "model/gamut.h"
#include "tiles.h"

/* The registers of its background: $D022, $D023, 1 for the multicolour mode, and $D021. */
enum { C64_SHARED_1, C64_SHARED_2, C64_MULTICOLOUR, C64_BACKDROP, C64_REGISTERS };

extern const Gamut c64_gamut;
extern const Background c64_background;
extern const Format c64_hardware, c64_tiles;
extern const struct ChipDecoder c64_decoder;
extern const struct ChipLayout c64_layout;

#endif

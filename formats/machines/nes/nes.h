/* What the NES's files share. */
#ifndef SPRC_MACHINES_NES_H
#define SPRC_MACHINES_NES_H

#include "model/gamut.h"
#include "tiles.h"

enum { NES_BLACK = 0x0F };

extern const Gamut nes_gamut;
extern const Background nes_background;
extern const Format nes_hardware, nes_tiles;
extern const struct ChipDecoder nes_decoder;
extern const struct ChipLayout nes_layout;
extern const struct ViewCompiler nes_compiler;

#endif

/* The NES: hardware sprites and background tiles. */
#include "machines/nes/nes.h"

static const Format *const formats[] = {&nes_hardware, &nes_tiles, NULL};

const Target nes_target = {.name = "nes",
                           .id = SPR_TARGET_NES,
                           .family = "6502",
                           .pitch = 256,
                           .phases = 1,
                           .colours = &nes_gamut,
                           .assembler = "ca65",
                           .layout = &nes_layout,
                           .formats = formats};

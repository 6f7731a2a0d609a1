/* The Commodore 64: hardware sprites and background characters. */
#include "machines/c64/c64.h"

static const Format *const formats[] = {&c64_hardware, &c64_tiles, NULL};

const Target c64_target = {.name = "c64",
                           .id = SPR_TARGET_C64,
                           .family = "6502",
                           .pitch = 320,
                           .phases = 1,
                           .colours = &c64_gamut,
                           .assembler = "ca65",
                           .layout = &c64_layout,
                           .formats = formats};

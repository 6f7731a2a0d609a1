/* The Commodore 64: hardware sprites and background characters. */
#include "hardware/chip.h"
#include "machines/c64/c64.h"
#include "tables/tables.h"

static const Format *const formats[] = {&c64_hardware, &c64_tiles, &tileset_format, NULL};

static const TargetKey *const keys[] = {&sprite_palettes_key, &sprite_palette_key, NULL};

const Target c64_target = {.name = "c64",
                           .id = 9,
                           .runtime = {"6502"},
                           .pitch = 320,
                           .alignments = 1,
                           .colours = &c64_gamut,
                           .addressing = &eight_bit_addressing,
                           .assembler = "ca65",
                           .layout = &c64_layout,
                           .formats = formats,
                           .keys = keys};

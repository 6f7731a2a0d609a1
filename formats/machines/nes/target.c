/* The NES: hardware sprites and background tiles. */
#include "hardware/chip.h"
#include "machines/nes/nes.h"
#include "tables/tables.h"

static const Format *const formats[] = {&nes_hardware, &nes_tiles, &tileset_format, NULL};

static const TargetKey entry_height_key = {
    {"entry-height", "N", "of every hardware sprite (default: 8)"},
    .words = (const char *const[]){"8", "16", NULL}};
static const TargetKey first_tile_key = {{"first-tile", "N", "the number of the first pattern"},
                                         .most = 255};
static const TargetKey code_budget_key = {
    {"code-budget", "BYTES", "for compiled views (default: 4096)"}, .most = 32768};

static const TargetKey *const keys[] = {&sprite_palettes_key, &sprite_palette_key,
                                        &entry_height_key,    &first_tile_key,
                                        &code_budget_key,     NULL};

const Target nes_target = {.name = "nes",
                           .id = 8,
                           .runtime = {"6502"},
                           .pitch = 256,
                           .alignments = 1,
                           .colours = &nes_gamut,
                           .addressing = &eight_bit_addressing,
                           .assembler = "ca65",
                           .layout = &nes_layout,
                           .formats = formats,
                           .keys = keys};

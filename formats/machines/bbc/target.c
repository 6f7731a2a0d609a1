/* The BBC Micro's MODE 4: a bit for each pixel. Index 0 is the paper, and a set bit is the ink. */
#include "colours.h"
#include "packed.h"
#include "tables/tables.h"

static const ColourTable tables[] = {
    {"Acorn's table",
     {0x000000, 0xFF0000, 0x00FF00, 0xFFFF00, 0x0000FF, 0xFF00FF, 0x00FFFF, 0xFFFFFF}}};

static const Gamut bbc_gamut = {.machine = "the BBC Micro",
                                .index_count = 2,
                                .colour_count = PRIMARIES,
                                TABLES(tables),
                                .setting = pair_of_primaries,
                                .white = PRIMARY_WHITE};

static const Format bbc_mask = {.name = "mask",
                                .blitter = &packed_mask_decoder,
                                .encode = packed_encode,
                                .cycles = packed_cycles,
                                .context = &(const PackedCost){780, 25, 172},
                                .usual_phases = 8,
                                .most_phases = 8};

static const Format bbc_xor = {.name = "xor",
                               .blitter = &packed_xor_decoder,
                               .encode = packed_encode,
                               .cycles = packed_cycles,
                               .context = &(const PackedCost){780, 25, 280},
                               .usual_phases = 8,
                               .most_phases = 8,
                               .xors = true};

static const Format *const formats[] = {&bbc_mask, &bbc_xor, NULL};

static const TargetKey *const keys[] = {&mask_polarity_key, &mask_place_key, NULL};

const Target bbc_target = {
    .name = "bbc",
    .id = 6,
    .clock = "6502 cycles",
    .runtime = {"6502"},
    .pitch = 40,
    .alignments = 8,
    .packing = {.pixel_bits = 1, .planes = 1, .unit_bytes = 1, .flags = SPR_PACK_BY_COLUMNS},
    .screen = &packed_screen,
    .colours = &bbc_gamut,
    .addressing = &eight_bit_addressing,
    .assembler = "ca65",
    .formats = formats,
    .keys = keys};

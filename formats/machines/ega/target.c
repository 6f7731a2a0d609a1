/* The EGA's 16 colours, in four bit planes. */
#include "colours.h"
#include "packed.h"

static const Gamut ega_gamut = {.machine = "the EGA",
                                .index_count = RGBI_COLOURS,
                                .colour_count = RGBI_COLOURS,
                                TABLES(rgbi_tables),
                                .has_palette_registers = true};

static const Format ega_mask = {.name = "mask",
                                BLITTER(spr_ega_mask),
                                .encode = packed_encode,
                                .cycles = packed_cycles,
                                .context = &(const PackedCost){1882, 283, 443},
                                .usual_phases = 8,
                                .most_phases = 8};

static const Format ega_xor = {.name = "xor",
                               BLITTER(spr_ega_xor),
                               .encode = packed_encode,
                               .cycles = packed_cycles,
                               .context = &(const PackedCost){1998, 181, 379},
                               .usual_phases = 8,
                               .most_phases = 8,
                               .xors = true};

static const Format *const formats[] = {&ega_mask, &ega_xor, NULL};

static const TargetKey *const keys[] = {&mask_polarity_key, &mask_place_key, &mask_planes_key,
                                        &interleave_key, NULL};

const Target ega_target = {.name = "ega",
                           .id = SPR_TARGET_EGA,
                           .clock = "8088 cycles",
                           .runtime = {"core", "pc", "packed", "pose", "level"},
                           .pitch = 40,
                           .alignments = 8,
                           .packing = SPR_EGA_PACKING,
                           .screen = &packed_screen,
                           .colours = &ega_gamut,
                           .formats = formats,
                           .keys = keys};

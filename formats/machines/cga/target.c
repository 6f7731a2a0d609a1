/* The CGA's mode 4: four pixels of two bits to a byte. */
#include "model/gamut.h"
#include "packed.h"

extern const Gamut cga_gamut;

static const Format cga_mask = {.name = "mask",
                                BLITTER(spr_cga_mask),
                                .encode = packed_encode,
                                .cycles = packed_cycles,
                                .context = &(const PackedCost){1265, 54, 309},
                                .usual_phases = 4,
                                .most_phases = 4};

static const Format cga_xor = {.name = "xor",
                               BLITTER(spr_cga_xor),
                               .encode = packed_encode,
                               .cycles = packed_cycles,
                               .context = &(const PackedCost){1354, 24, 423},
                               .usual_phases = 4,
                               .most_phases = 4,
                               .xors = true};

static const Format *const formats[] = {&cga_mask, &cga_xor, NULL};

const Target cga_target = {.name = "cga",
                           .id = SPR_TARGET_CGA,
                           .pitch = 80,
                           .phases = 4,
                           .packing = {.pixel_bits = 2, .planes = 1, .unit_bytes = 1},
                           .screen = &packed_screen,
                           .colours = &cga_gamut,
                           .formats = formats};

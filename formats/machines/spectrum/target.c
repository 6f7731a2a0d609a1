/* The ZX Spectrum: a bit for each pixel. */
#include "model/gamut.h"
#include "packed.h"
#include "z80/z80code.h"

extern const Gamut spectrum_gamut;

const Format spectrum_mask = {.name = "mask",
                              BLITTER(spr_spectrum_mask),
                              .encode = packed_encode,
                              .cycles = packed_cycles,
                              .context = &(const PackedCost){340, 32, 288},
                              .usual_phases = 8,
                              .most_phases = 8};

static const Format spectrum_xor = {.name = "xor",
                                    BLITTER(spr_spectrum_xor),
                                    .encode = packed_encode,
                                    .cycles = packed_cycles,
                                    .context = &(const PackedCost){520, 32, 496},
                                    .usual_phases = 8,
                                    .most_phases = 8,
                                    .xors = true};

static const Format *const formats[] = {&spectrum_mask, &spectrum_xor, &spectrum_code, NULL};

const Target spectrum_target = {.name = "spectrum",
                                .id = SPR_TARGET_SPECTRUM,
                                .pitch = 32,
                                .phases = 8,
                                .packing = {.pixel_bits = 1, .planes = 1, .unit_bytes = 1},
                                .screen = &packed_screen,
                                .colours = &spectrum_gamut,
                                .assembler = "pasmo",
                                .formats = formats};

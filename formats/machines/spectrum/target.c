/* The ZX Spectrum: a bit for each pixel. */
#include "model/gamut.h"
#include "packed/packed.h"
#include "z80/z80code.h"

extern const Gamut spectrum_gamut;

PACKED_FORMAT(spectrum, mask, false, 8, 8, 340, 32, 288);
PACKED_FORMAT(spectrum, xor, true, 8, 8, 520, 32, 496);

static const Format *const formats[] = {&spectrum_mask, &spectrum_xor, &spectrum_code, NULL};

const Target spectrum_target = {.name = "spectrum",
                                .id = SPR_TARGET_SPECTRUM,
                                .pitch = 32,
                                .phases = 8,
                                .screen = &packed_screen,
                                .colours = &spectrum_gamut,
                                .assembler = "pasmo",
                                .packed = true,
                                .formats = formats};

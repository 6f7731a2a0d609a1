/* The CGA's mode 4: four pixels of two bits to a byte. */
#include "model/gamut.h"
#include "packed/packed.h"

extern const Gamut cga_gamut;

PACKED_FORMAT(cga, mask, false, 4, 4, 1265, 54, 309);
PACKED_FORMAT(cga, xor, true, 4, 4, 1354, 24, 423);

static const Format *const formats[] = {&cga_mask, &cga_xor, NULL};

const Target cga_target = {.name = "cga",
                           .id = SPR_TARGET_CGA,
                           .pitch = 80,
                           .phases = 4,
                           .screen = &packed_screen,
                           .colours = &cga_gamut,
                           .packed = true,
                           .formats = formats};

/* The EGA's 16 colours, in four bit planes. */
#include "colours.h"
#include "packed/packed.h"

static const Gamut ega_gamut = {.machine = "the EGA",
                                .index_count = RGBI_COLOURS,
                                .colour_count = RGBI_COLOURS,
                                TABLES(rgbi_tables),
                                .has_palette_registers = true};

PACKED_FORMAT(ega, mask, false, 8, 8, 1882, 283, 443);
PACKED_FORMAT(ega, xor, true, 8, 8, 1998, 181, 379);

static const Format *const formats[] = {&ega_mask, &ega_xor, NULL};

const Target ega_target = {.name = "ega",
                           .id = SPR_TARGET_EGA,
                           .pitch = 40,
                           .phases = 8,
                           .packing = SPR_PACK_MASK_BEFORE,
                           .screen = &packed_screen,
                           .colours = &ega_gamut,
                           .packed = true,
                           .formats = formats};

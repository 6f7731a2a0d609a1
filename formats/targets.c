/* The table of targets, and of each one's formats. */
#include "code386/code386.h"
#include "colours/gamuts.h"
#include "format.h"
#include "hardware/hardware.h"
#include "linear/linear.h"
#include "packed/packed.h"
#include "planar/planar.h"
#include "tables/tables.h"
#include "tiles/tiles.h"
#include "z80/z80code.h"

#include <string.h>

static const Format *const vga_formats[] = {&vga_spans, &vga_indexed,    &vga_mask,
                                            &vga_xor,   &vga_code16,     &vga_code32,
                                            &vga_solid, &vga_bare_spans, NULL};

static const Target vga = {.name = "vga",
                           .id = SPR_TARGET_VGA,
                           .pitch = 320,
                           .phases = 1,
                           .has_shapes = true,
                           .formats = vga_formats};

static const Format *const modex_formats[] = {&modex_spans, &modex_indexed,    &modex_mask,
                                              &modex_xor,   &modex_code16,     &modex_code32,
                                              &modex_solid, &modex_bare_spans, NULL};

static const Target modex = {.name = "modex",
                             .id = SPR_TARGET_MODEX,
                             .pitch = 80,
                             .phases = SPR_PLANES,
                             .screen = &modex_screen,
                             .has_shapes = true,
                             .latched = true,
                             .formats = modex_formats};

static const Format *const cga_formats[] = {&cga_mask, &cga_xor, NULL};

static const Target cga = {.name = "cga",
                           .id = SPR_TARGET_CGA,
                           .pitch = 80,
                           .phases = 4,
                           .screen = &packed_screen,
                           .colours = &cga_gamut,
                           .packed = true,
                           .formats = cga_formats};

static const Format *const ega_formats[] = {&ega_mask, &ega_xor, NULL};

static const Target ega = {.name = "ega",
                           .id = SPR_TARGET_EGA,
                           .pitch = 40,
                           .phases = 8,
                           .packing = SPR_PACK_MASK_BEFORE,
                           .screen = &packed_screen,
                           .colours = &ega_gamut,
                           .packed = true,
                           .formats = ega_formats};

static const Format *const spectrum_formats[] = {&spectrum_mask, &spectrum_xor, &spectrum_code,
                                                 NULL};

static const Target spectrum = {.name = "spectrum",
                                .id = SPR_TARGET_SPECTRUM,
                                .pitch = 32,
                                .phases = 8,
                                .screen = &packed_screen,
                                .colours = &spectrum_gamut,
                                .assembler = "pasmo",
                                .packed = true,
                                .formats = spectrum_formats};

static const Format *const bbc_formats[] = {&bbc_mask, &bbc_xor, NULL};

static const Target bbc = {.name = "bbc",
                           .id = SPR_TARGET_BBC,
                           .family = "6502",
                           .pitch = 40,
                           .phases = 8,
                           .packing = SPR_PACK_BY_COLUMNS,
                           .screen = &packed_screen,
                           .colours = &bbc_gamut,
                           .assembler = "ca65",
                           .packed = true,
                           .formats = bbc_formats};

static const Format *const amiga_formats[] = {&amiga_mask, &amiga_hardware, NULL};

static const Target amiga = {.name = "amiga",
                             .id = SPR_TARGET_AMIGA,
                             .pitch = 40,
                             .phases = 16,
                             .packing = SPR_PACK_SOLID | SPR_PACK_MASK_AFTER | SPR_PACK_MASK_EACH |
                                        SPR_PACK_INTERLEAVED | SPR_PACK_SHIFTED,
                             .screen = &packed_screen,
                             .colours = &amiga_gamut,
                             .assembler = "motorola",
                             .layout = &amiga_layout,
                             .packed = true,
                             .any_depth = true,
                             .formats = amiga_formats};

static const Format *const nes_formats[] = {&nes_hardware, &nes_tiles, NULL};

static const Target nes = {.name = "nes",
                           .id = SPR_TARGET_NES,
                           .family = "6502",
                           .pitch = 256,
                           .phases = 1,
                           .colours = &nes_gamut,
                           .assembler = "ca65",
                           .layout = &nes_layout,
                           .formats = nes_formats};

static const Format *const c64_formats[] = {&c64_hardware, &c64_tiles, NULL};

static const Target c64 = {.name = "c64",
                           .id = SPR_TARGET_C64,
                           .family = "6502",
                           .pitch = 320,
                           .phases = 1,
                           .colours = &c64_gamut,
                           .assembler = "ca65",
                           .layout = &c64_layout,
                           .formats = c64_formats};

const Target *const targets[] = {&vga, &modex, &cga, &ega, &spectrum,
                                 &bbc, &amiga, &nes, &c64, NULL};

const Target *target_named(const char *name)
{
    const Target *const *target = targets;
    while (*target && name && strcmp((*target)->name, name) != 0)
        target++;
    return *target;
}

static bool matches(const char *have, const char *wanted)
{
    return !have || !wanted || strcmp(have, wanted) == 0;
}

const Format *format_named(const Target *target, const char *name, const char *cpu)
{
    const Format *const *format = target->formats;
    while (*format && !(matches((*format)->name, name) && matches((*format)->cpu, cpu)))
        format++;
    return *format;
}

const Format *format_with_id(const Target *target, unsigned id)
{
    const Format *const *format = target->formats;
    while (*format && (*format)->blitter->id != id)
        format++;
    return *format;
}

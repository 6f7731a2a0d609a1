/* The VGA's Mode X, where an address holds four pixels, one in each plane. */
#include "machines/modex/modex.h"
#include "machines/vga/vga.h"

static const Format *const formats[] = {
    &modex_spans,  &modex_indexed, &modex_mask,       &modex_xor,      &modex_code16,
    &modex_code32, &modex_solid,   &modex_bare_spans, &modex_386_real, NULL};

static const TargetKey *const keys[] = {&pitch_key, NULL};

const Target modex_target = {.name = "modex",
                             .id = SPR_TARGET_MODEX,
                             .clock = "8088 cycles",
                             .runtime = {"core", "pc", "linear", "pose", "level", "scene"},
                             .pitch = 80,
                             .alignments = SPR_PLANES,
                             .screen = &modex_screen,
                             .has_shapes = true,
                             .latched = true,
                             .formats = formats,
                             .solid_tiles = &modex_solid,
                             .keys = keys};

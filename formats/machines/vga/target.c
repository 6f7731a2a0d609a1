/* The VGA's mode 13h, where a pixel is a byte. */
#include "machines/vga/vga.h"

static const Format *const formats[] = {&vga_spans,    &vga_indexed, &vga_mask,  &vga_xor,
                                        &vga_code16,   &vga_code32,  &vga_solid, &vga_bare_spans,
                                        &vga_386_real, NULL};

const TargetKey pitch_key = {.option.name = "pitch"};

static const TargetKey *const keys[] = {&pitch_key, NULL};

const Target vga_target = {.name = "vga",
                           .id = SPR_TARGET_VGA,
                           .clock = "8088 cycles",
                           .runtime = {"core", "pc", "linear", "pose", "level", "scene"},
                           .pitch = 320,
                           .alignments = 1,
                           .has_shapes = true,
                           .formats = formats,
                           .solid_tiles = &vga_solid,
                           .keys = keys};

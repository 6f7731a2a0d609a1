/* The formats of mode 13h, where a pixel is a byte. */
#ifndef SPRC_MACHINES_VGA_H
#define SPRC_MACHINES_VGA_H

#include "target.h"

extern const Format vga_solid, vga_indexed, vga_mask, vga_xor, vga_spans, vga_bare_spans,
    vga_code16, vga_code32, vga_386_real;

extern const TargetKey pitch_key; /* x86 code draws on a surface of the game's choosing */

/* Each is a Format's `choose`. */
const Format *simpler_if_solid(const Encoding *encoding);
const Format *simpler_if_never_clipped(const Encoding *encoding);

#endif

/* The formats of mode 13h, where a pixel is a byte. */
#ifndef SPRC_MACHINES_VGA_H
#define SPRC_MACHINES_VGA_H

#include "target.h"

extern const Format vga_solid, vga_indexed, vga_mask, vga_xor, vga_spans, vga_bare_spans,
    vga_code16, vga_code32, vga_386_real;

extern const TargetKey pitch_key; /* x86 code draws on a surface of the game's choosing */

/*
 * The blitter has kernels for each CPU, and a format has a row of costs for each: in 8088 cycles,
 * 386 cycles and DOSBox steps. tests/bench holds the first and last to the measurement. The 386's
 * are estimates, by Intel's clocks for what gcc -O2 makes of the C.
 */
typedef enum PcKernels { ON_8088, ON_FLAT_386, ON_REAL_386, PC_KERNELS } PcKernels;

static inline PcKernels kernels_of(const Payload *payload)
{
    return payload->cpu == SPR_CPU_386        ? ON_FLAT_386
           : payload->cpu == SPR_CPU_386_REAL ? ON_REAL_386
                                              : ON_8088;
}

/* What moving each size of unit costs. */
typedef struct UnitCosts {
    int32_t four, two, one;
} UnitCosts;

static inline int32_t units_cost(UnitCosts costs, int32_t pixels)
{
    return pixels / 4 * costs.four + pixels / 2 % 2 * costs.two + pixels % 2 * costs.one;
}

/* Each is a Format's `choose`. */
const Format *simpler_if_solid(const Encoding *encoding);
const Format *simpler_if_never_clipped(const Encoding *encoding);

#endif

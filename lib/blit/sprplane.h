/* What the blitter's Mode X files share. */
#ifndef SPRPLANE_H
#define SPRPLANE_H

#include "sprinner.h"

/*
 * In 32-bit DOS the planes share their addresses, so a surface's plane_bytes is 0 and these choose
 * among them. In the model, the address does.
 */
#if defined(SPR_DOS) && !defined(SPR_REAL_MODE)
#ifdef __DJGPP__
#include <pc.h>
#else
#include <conio.h>
#endif
#define SPR_WRITE_PLANES(mask) ((void)outpw(0x3C4, (mask) << 8 | 2))
#define SPR_READ_PLANE(plane) ((void)outpw(0x3CE, (plane) << 8 | 4))
#define SPR_WRITE_BITS(mask) ((void)outpw(0x3CE, (mask) << 8 | 8)) /* others come from latches */
#else
#define SPR_WRITE_BITS(mask) ((void)0)
#define SPR_WRITE_PLANES(mask) ((void)0)
#define SPR_READ_PLANE(plane) ((void)0)
#endif

int spr_combs_valid(const SprFormat *linear, SprData payload, unsigned size, unsigned width,
                    unsigned height);

#ifndef SPR_REAL_MODE
/* `reads` is set for a format that combines its pixels with the surface's. */
void spr_draw_combs(const SprFormat *linear, const SprJob *job, int reads);
#endif

#endif

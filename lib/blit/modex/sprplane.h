/* What the blitter's Mode X files share. */
#ifndef SPRPLANE_H
#define SPRPLANE_H

#include "sprmodex.h"
#include "sprvideo.h"

/*
 * In 32-bit DOS the planes share their addresses, so a surface's plane_bytes is 0 and these choose
 * among them. In the model, the address does.
 */
#if defined(SPR_DOS) && !defined(SPR_REAL_MODE)
#define SPR_WRITE_PLANES(mask) SPR_OUT_WORD(0x3C4, (mask) << 8 | 2)
#define SPR_READ_PLANE(plane) SPR_OUT_WORD(0x3CE, (plane) << 8 | 4)
#define SPR_USE_LATCHES(on) SPR_OUT_WORD(0x3CE, (on) << 8 | 0x4005)
#else
#define SPR_USE_LATCHES(on) ((void)0)
#define SPR_WRITE_PLANES(mask) ((void)0)
#define SPR_READ_PLANE(plane) ((void)0)
#endif

/* Finishes a Mode X surface whose pixels are set. */
int spr_shape_planes(SprSurface *surface, int width, int height, int pitch);

/* How many lines the screen shows, or 0 before Mode X is set. */
int spr_modex_lines(void);

/* Whether a payload is combs, each of which is `valid`. */
int spr_combs_valid(SprValid valid, const SprPayload *payload);

#ifndef SPR_REAL_MODE
/* `reads` is set for a format that combines its pixels with the surface's. */
void spr_draw_combs(const SprFormat *linear, const SprJob *job, int reads);
#endif

#endif

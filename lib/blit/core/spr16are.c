/* Filling and copying areas of a byte a pixel, in 16-bit programs. */
#include "sprinner.h"

#ifdef SPR_REAL_MODE
#define SPR_WANT_COPY
#define SPR_WANT_FILL
#include "core86.h"

#ifdef __BCC__
void spr_real_fill_area(), spr_real_copy_area();
#else
typedef void SPR_ROUTINE(RealCopy)(const SprRealSurface SPR_FAR *to, const SprRect SPR_FAR *area,
                                   const SprRealSurface SPR_FAR *from, int x, int y,
                                   int may_overlap);
static SprRealFill spr_real_fill_area = (SprRealFill)fill_code;
static RealCopy spr_real_copy_area = (RealCopy)copy_code;
#endif

void spr_fill_area(const SprSurface *surface, const SprRect *area, int colour)
{
    spr_real_fill_area(&surface->real, area, colour);
}

void spr_copy_area(const SprSurface *to, const SprSurface *from, const SprRect *area, int x, int y)
{
    spr_real_copy_area(&to->real, area, &from->real, x, y, 0);
}

void spr_move_area(const SprSurface *to, const SprSurface *from, const SprRect *area, int x, int y)
{
    spr_real_copy_area(&to->real, area, &from->real, x, y, 1);
}

int spr_same_pixels(const SprSurface *a, const SprSurface *b)
{
    return a->real.pixels.segment == b->real.pixels.segment &&
           a->real.pixels.offset == b->real.pixels.offset;
}
#endif

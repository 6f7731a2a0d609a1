/* Drawing a comb in other colours, in portable C. */
#include "sprio.h"
#include "sprread.h"

#ifndef SPR_REAL_MODE
void spr_begin_paint(SprPaint *paint, const SprLook *look)
{
    paint->look = look;
}

static void paint_row(const SprPaint *paint, SprRuns *runs, SprByte *to)
{
    const SprLook *look = paint->look;
    const int left = (int)paint->skip_x, right = left + (int)paint->columns;
    const int xors = runs->comb->id == SPR_ID_XOR;
    while (spr_next_run(runs) && runs->start < right) {
        const int end = runs->end < right ? runs->end : right;
        int x = runs->start > left ? runs->start : left;
        for (; x < end; x++) {
            const SprByte colour =
                look->remap ? look->remap[runs->pixels[x - runs->start]] : (SprByte)look->colour;
            to[x - left] = xors ? (SprByte)(to[x - left] ^ colour) : colour;
        }
    }
}

void spr_paint_comb(SprPaint *paint, const SprComb *comb, unsigned skip_y, int x, int y)
{
    const SprSurface *surface = paint->surface;
    const unsigned plane = (unsigned)x & ((1U << comb->shift) - 1);
    SprByte *first = surface->pixels + plane * surface->plane_bytes + (x >> comb->shift);
    SprRuns runs;
    unsigned row;
    if (comb->shift) {
        SPR_WRITE_PLANES(1U << plane);
        SPR_READ_PLANE(plane);
    }
    spr_runs(&runs, comb, skip_y);
    for (row = 0; row < paint->rows; row++) {
        paint_row(paint, &runs, first + (long)(y + (int)row) * surface->pitch);
        spr_next_row(&runs);
    }
}
#endif

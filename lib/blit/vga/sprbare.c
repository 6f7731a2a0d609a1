/* Spans with no index of rows, for frames that are never clipped. */
#include "sprinner.h"

#ifdef SPR_REAL_MODE
#define SPR_WANT_BARE
#include "spr8086.h"
#else
static void draw(const SprJob *job)
{
    const unsigned long pitch = (unsigned)job->surface->pitch;
    SprData from = job->payload;
    unsigned long row;
    for (row = 0; row < job->rows; row++)
        from = spr_draw_runs(job, from, job->to + row * pitch);
}
#endif

const SprFormat spr_vga_bare_spans = {SPR_ON_VGA, SPR_UNCLIPPED(SPR_LAYOUT_BARE_SPANS),
                                      spr_bare_spans_valid, SPR_DRAW(draw, bare_code), 0};

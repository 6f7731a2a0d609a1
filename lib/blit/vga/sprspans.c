/* Runs of opaque pixels, after an index of where each row starts. */
#include "sprinner.h"

#ifdef SPR_REAL_MODE
#define SPR_WANT_SPANS
#include "spr8086.h"
#else
static void draw(const SprJob *job)
{
    const unsigned long pitch = (unsigned)job->surface->pitch;
    unsigned long row;
    for (row = 0; row < job->rows; row++)
        spr_draw_runs(job, job->payload + SPR_U16(job->payload + (job->skip_y + row) * 2),
                      job->to + row * pitch);
}
#endif

const SprFormat spr_vga_spans = {SPR_ON_VGA, SPR_CLIPPED(SPR_LAYOUT_SPANS), spr_spans_valid,
                                 SPR_DRAW(draw, spans_code), 0};

/* Frames with no clear pixel: a plain copy. */
#include "sprinner.h"

#ifdef SPR_REAL_MODE
#define SPR_WANT_SOLID
#include "spr8086.h"
#else
#include <string.h>

static void draw(const SprJob *job)
{
    const unsigned skipped = job->skip_y * job->width + job->skip_x;
    const unsigned long pitch = (unsigned)job->surface->pitch;
    unsigned long row;
    for (row = 0; row < job->rows; row++)
        memcpy(job->to + row * pitch, job->payload + skipped + row * job->width, job->columns);
}
#endif

const SprFormat spr_vga_solid = {SPR_ON_VGA, SPR_CLIPPED(SPR_LAYOUT_SOLID), spr_rows_valid,
                                 SPR_DRAW(draw, solid_code), 0};

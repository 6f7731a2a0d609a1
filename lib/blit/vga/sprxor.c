/* Rows of indices to XOR with the surface, so that drawing again removes them. */
#include "sprinner.h"

#ifdef SPR_REAL_MODE
#define SPR_WANT_XOR
#include "spr8086.h"
#else

static void draw(const SprJob *job)
{
    const unsigned skipped = job->skip_y * job->width + job->skip_x, columns = job->columns;
    const unsigned long pitch = (unsigned)job->surface->pitch;
    unsigned long row;
    unsigned x;
    for (row = 0; row < job->rows; row++) {
        const SprData from = job->payload + skipped + row * job->width;
        SprByte *to = job->to + row * pitch;
        for (x = 0; x < columns; x++)
            to[x] ^= from[x];
    }
}
#endif

const SprFormat spr_vga_xor = {SPR_ON_VGA, SPR_CLIPPED(SPR_LAYOUT_XOR), spr_rows_valid,
                               SPR_DRAW(draw, xor_code), 0};

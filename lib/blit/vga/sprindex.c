/* Rows of indices, of which the bank's transparent one is left undrawn. */
#include "sprinner.h"

#ifdef SPR_REAL_MODE
#define SPR_WANT_INDEXED
#include "spr8086.h"
#else

static void draw(const SprJob *job)
{
    const unsigned skipped = job->skip_y * job->width + job->skip_x, columns = job->columns;
    const SprByte clear = job->bank->state.head[SPR_HEAD_TRANSPARENT];
    const unsigned long pitch = (unsigned)job->surface->pitch;
    unsigned long row;
    unsigned x;
    for (row = 0; row < job->rows; row++) {
        const SprData from = job->payload + skipped + row * job->width;
        SprByte *to = job->to + row * pitch;
        for (x = 0; x < columns; x++)
            if (from[x] != clear)
                to[x] = from[x];
    }
}
#endif

const SprFormat spr_vga_indexed = {SPR_ON_VGA, SPR_CLIPPED(SPR_LAYOUT_INDEXED), spr_rows_valid,
                                   SPR_DRAW(draw, indexed_code), 0};

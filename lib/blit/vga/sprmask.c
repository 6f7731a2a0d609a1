/* Rows of keep bytes, then rows of image bytes: new = (old AND keep) OR image. */
#include "sprinner.h"

static int valid(const SprPayload *payload)
{
    return payload->size == 2UL * payload->width * payload->height;
}

#ifdef SPR_REAL_MODE
#define SPR_WANT_MASK
#include "spr8086.h"
#else

static void draw(const SprJob *job)
{
    const unsigned skipped = job->skip_y * job->width + job->skip_x, columns = job->columns;
    const unsigned to_image = job->width * job->height;
    const unsigned long pitch = (unsigned)job->surface->pitch;
    unsigned long row;
    unsigned x;
    for (row = 0; row < job->rows; row++) {
        const SprData keep = job->payload + skipped + row * job->width, image = keep + to_image;
        SprByte *to = job->to + row * pitch;
        for (x = 0; x < columns; x++)
            to[x] = (SprByte)((to[x] & keep[x]) | image[x]);
    }
}
#endif

const SprFormat spr_vga_mask = {SPR_ON_VGA, SPR_CLIPPED(SPR_LAYOUT_MASK), valid,
                                SPR_DRAW(draw, mask_code), 0};

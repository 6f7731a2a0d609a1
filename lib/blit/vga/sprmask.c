/* Rows of keep bytes, then rows of image bytes: new = (old AND keep) OR image. */
#include "sprinner.h"

static int valid(SprData payload, unsigned size, unsigned width, unsigned height)
{
    return spr_rows_valid(payload, size, width, height * 2);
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

const SprFormat spr_vga_mask = {SPR_TARGET_VGA,           SPR_ID_MASK, 1, 0, valid,
                                SPR_DRAW(draw, mask_code)};

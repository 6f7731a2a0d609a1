/* The formats that hold every pixel of their box: checking them, and drawing them in portable C. */
#include "sprrows.h"

#include "sprflat.h"
#include "sprstrip.h"

int spr_rows_valid(const SprPayload *payload)
{
    return payload->size == (unsigned long)payload->width * payload->height;
}

#ifndef SPR_REAL_MODE
#define FIRST_PIXEL(job) ((job)->payload + ((job)->skip_y * (job)->width + (job)->skip_x))

void spr_draw_solid(const SprJob *job)
{
    spr_copy_rows(job->to, FIRST_PIXEL(job), job->columns, job->rows, job->surface->pitch,
                  (int)job->width);
}

#define KEY(at)         \
    pixel = from[at];   \
    if (pixel != clear) \
        to[at] = pixel;

void spr_draw_indexed(const SprJob *job)
{
    const SprByte clear = job->bank->state.head[SPR_HEAD_TRANSPARENT];
    SprByte pixel;
    SPR_EACH_PIXEL(job, FIRST_PIXEL(job), 16, KEY)
}

#ifdef SPR_DOS32
void spr_draw_mask(const SprJob *job)
{
    SPR_BEGIN_STRIPS(job, FIRST_PIXEL(job), SPR_MASK_DWORDS * 4)
    done += across;
    spr_mask_strip(to, from, width * job->height, rows, (int)(pitch - across),
                   (int)((width - across) << 16 | across));
    SPR_END_STRIPS(job)
}
#else
#define MASK(at) to[at] = (to[at] & from[at]) | from[to_image + (at)];

void spr_draw_mask(const SprJob *job)
{
    const unsigned to_image = job->width * job->height;
    SPR_EACH_PIXEL(job, FIRST_PIXEL(job), 16, MASK)
}
#endif

#define XOR(Unit, at) *(Unit *)(to + (at)) ^= *(const Unit *)(from + (at));

void spr_draw_xor(const SprJob *job)
{
    SPR_EACH_UNIT(job, FIRST_PIXEL(job), XOR)
}
#endif

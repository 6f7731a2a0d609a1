/* Drawing the formats that hold every pixel of their box, in portable C. */
#include "sprrows.h"

#include "sprflat.h"
#include "sprstrip.h"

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
    SPR_EACH_PIXEL(job, FIRST_PIXEL(job), KEY)
}

#define MASK(Unit, at)                                   \
    {                                                    \
        Unit unit = *(const Unit *)(from + (at));        \
        unit &= *(Unit *)(to + (at));                    \
        unit |= *(const Unit *)(from + to_image + (at)); \
        *(Unit *)(to + (at)) = unit;                     \
    }

void spr_draw_mask(const SprJob *job)
{
    const unsigned to_image = job->width * job->height;
    SPR_EACH_UNIT(job, FIRST_PIXEL(job), MASK)
}

#define XOR(Unit, at) *(Unit *)(to + (at)) ^= *(const Unit *)(from + (at));

void spr_draw_xor(const SprJob *job)
{
    SPR_EACH_UNIT(job, FIRST_PIXEL(job), XOR)
}
#endif

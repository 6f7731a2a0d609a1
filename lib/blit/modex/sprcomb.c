/* Mode X payloads: up to four combs, each every fourth column in a format of mode 13h. */
#include "sprplane.h"

int spr_combs_valid(SprValid valid, const SprPayload *payload)
{
    unsigned left = payload->size, number;
    SprPayload comb;
    comb = *payload;
    for (number = 0; number < SPR_PLANES && number < payload->width; number++) {
        if (left < 2)
            return 0;
        comb.size = SPR_U16(comb.bytes);
        comb.bytes += 2;
        comb.width = SPR_COMB_WIDTH(payload->width, number);
        if (comb.size > left - 2 || !valid(&comb))
            return 0;
        comb.bytes += comb.size;
        left -= comb.size + 2;
    }
    return left == 0;
}

#ifndef SPR_REAL_MODE
void spr_draw_combs(const SprFormat *linear, const SprJob *job, int reads)
{
    const unsigned first_byte = (job->alignment + job->skip_x) / SPR_PLANES;
    SprJob part = *job;
    SprData next = job->payload;
    unsigned comb;
    for (comb = 0; comb < SPR_PLANES && comb < job->width; comb++) {
        const unsigned x = job->alignment + comb;
        part.payload = next + 2;
        next = part.payload + SPR_U16(next);
        part.width = SPR_COMB_WIDTH(job->width, comb);
        part.skip_x = SPR_COMB_WIDTH(job->skip_x, comb);
        part.columns = SPR_COMB_WIDTH(job->skip_x + job->columns, comb) - part.skip_x;
        if (!part.columns)
            continue;
        part.to = job->to + (x / SPR_PLANES + part.skip_x - first_byte) +
                  x % SPR_PLANES * job->surface->plane_bytes;
        SPR_WRITE_PLANES(1U << x % SPR_PLANES);
        if (reads)
            SPR_READ_PLANE(x % SPR_PLANES);
        linear->draw(&part);
    }
}
#endif

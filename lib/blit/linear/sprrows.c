/* Drawing the formats of a byte a pixel, in portable C. */
#include "sprrows.h"

#ifndef SPR_REAL_MODE
#include <string.h>

void spr_draw_solid(const SprJob *job)
{
    const unsigned skipped = job->skip_y * job->width + job->skip_x;
    const unsigned long pitch = (unsigned)job->surface->pitch;
    unsigned long row;
    for (row = 0; row < job->rows; row++)
        memcpy(job->to + row * pitch, job->payload + skipped + row * job->width, job->columns);
}

void spr_draw_indexed(const SprJob *job)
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

void spr_draw_mask(const SprJob *job)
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

void spr_draw_xor(const SprJob *job)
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

/* Draws the columns of one row of runs that the job shows. Returns where it stopped reading. */
static SprData draw_runs(const SprJob *job, SprData from, SprByte *to)
{
    const int columns = (int)job->columns;
    int x = -(int)job->skip_x;
    unsigned code;
    do {
        const int start = x + from[0], first = start < 0 ? 0 : start;
        int last;
        code = from[1];
        x = start + (int)SPR_RUN_LENGTH(code);
        last = x < columns ? x : columns;
        if (last > first)
            memcpy(to + first, from + 2 + (first - start), (size_t)(last - first));
        from += 2 + (x - start);
    } while (!(code & SPR_RUN_LAST) && x <= columns);
    return from;
}

void spr_draw_spans(const SprJob *job)
{
    const unsigned long pitch = (unsigned)job->surface->pitch;
    unsigned long row;
    for (row = 0; row < job->rows; row++)
        draw_runs(job, job->payload + SPR_U16(job->payload + (job->skip_y + row) * 2),
                  job->to + row * pitch);
}

void spr_draw_bare_spans(const SprJob *job)
{
    const unsigned long pitch = (unsigned)job->surface->pitch;
    SprData from = job->payload;
    unsigned long row;
    for (row = 0; row < job->rows; row++)
        from = draw_runs(job, from, job->to + row * pitch);
}
#endif

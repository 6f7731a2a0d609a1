/* Drawing spans, in portable C. */
#include "sprrows.h"

#include "sprflat.h"

#ifndef SPR_REAL_MODE
/* Draws the columns of one row of runs that the job shows. Returns where it stopped reading. */
SPR_INLINE SprData draw_runs(const SprJob *job, SprData from, SprByte *to)
{
    const int columns = (int)job->columns;
    int x = -(int)job->skip_x;
    unsigned code;
    do {
        const int start = x + from[0], first = start < 0 ? 0 : start;
        int last;
        code = from[1];
        x = start + spr_run_lengths[code];
        last = x < columns ? x : columns;
        if (last > first)
            spr_copy_run(to + first, from + 2 + (first - start), (unsigned)(last - first));
        from += 2 + (x - start);
    } while (!(code & SPR_RUN_LAST) && x <= columns);
    return from;
}

static void draw_any_rows(const SprJob *job)
{
    const unsigned long pitch = (unsigned)job->surface->pitch;
    unsigned long row;
    for (row = 0; row < job->rows; row++)
        draw_runs(job, job->payload + SPR_U16(SPR_ROW_INDEX(job, job->payload) + row * 2),
                  job->to + row * pitch);
}

#ifdef SPR_DOS32
SprData spr_chain_entries[256];

void spr_find_chain_entries(void)
{
    SprData chains[SPR_CHAINS];
    unsigned code;
    spr_find_chains((SprByte *)chains, 0, 0, 0, 0, 0);
    for (code = 0; code < 256; code++) {
        const unsigned length = spr_run_lengths[code];
        spr_chain_entries[code] =
            chains[(code & SPR_RUN_LAST ? 4 : 0) + length % 4] + SPR_CHAIN_DWORDS - length / 4;
    }
}

void spr_draw_spans(const SprJob *job)
{
    if (job->columns == job->width) {
        SPR_NEED_CHAINS;
        spr_draw_whole_runs(job->to, job->payload + SPR_U16(SPR_ROW_INDEX(job, job->payload)),
                            job->rows, job->surface->pitch);
    } else if (!job->skip_x) {
        SPR_DRAW_STARTS(job, job->to, job->payload, job->columns);
    } else if (job->skip_x + job->columns == job->width) {
        SPR_DRAW_ENDS(job, job->to, job->payload, job->columns, job->skip_x);
    } else {
        draw_any_rows(job);
    }
}

void spr_draw_bare_spans(const SprJob *job)
{
    SPR_NEED_CHAINS;
    spr_draw_whole_runs(job->to, job->payload, job->rows, job->surface->pitch);
}
#else
void spr_draw_spans(const SprJob *job)
{
    draw_any_rows(job);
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
#endif

/* Runs of opaque pixels, after an index of where each row starts. Bare spans have no index. */
#include "sprinner.h"

#include <string.h>

/* Walks the rows from offset `at`; `index`, if there is one, must agree. */
static int runs_valid(SprData payload, unsigned size, unsigned width, unsigned height,
                      SprData index)
{
    unsigned at = index ? height * 2 : 0;
    for (; height; height--) {
        unsigned x = 0, code;
        if (index && (at > size || SPR_U16(index) != at))
            return 0;
        do {
            if (at + 2 > size)
                return 0;
            code = payload[at + 1];
            x += payload[at] + SPR_RUN_LENGTH(code);
            at += 2 + SPR_RUN_LENGTH(code);
            if ((code & 0x3FU) > SPR_RUN_PAIRS || x > width)
                return 0;
        } while (!(code & SPR_RUN_LAST));
        if (index)
            index += 2;
    }
    return at == size;
}

static int valid(SprData payload, unsigned size, unsigned width, unsigned height)
{
    return runs_valid(payload, size, width, height, payload);
}

static int bare_valid(SprData payload, unsigned size, unsigned width, unsigned height)
{
    return runs_valid(payload, size, width, height, (SprData)0);
}

/* Draws the columns of one row that the job shows. Returns where it stopped reading. */
static SprData draw_row(const SprJob *job, SprData from, SprByte *to)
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

static void draw(const SprJob *job)
{
    const unsigned long pitch = (unsigned)job->surface->pitch;
    unsigned long row;
    for (row = 0; row < job->rows; row++)
        draw_row(job, job->payload + SPR_U16(job->payload + (job->skip_y + row) * 2),
                 job->to + row * pitch);
}

static void bare_draw(const SprJob *job)
{
    const unsigned long pitch = (unsigned)job->surface->pitch;
    SprData from = job->payload;
    unsigned long row;
    for (row = 0; row < job->rows; row++)
        from = draw_row(job, from, job->to + row * pitch);
}

const SprFormat spr_vga_spans = {SPR_TARGET_VGA, SPR_ID_SPANS, 1, 0, valid, draw};
const SprFormat spr_vga_bare_spans = {SPR_TARGET_VGA, SPR_ID_BARE_SPANS, 0, 0,
                                      bare_valid,     bare_draw};

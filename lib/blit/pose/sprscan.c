/* A comb of any format as runs of opaque pixels. */
#include "sprread.h"

void spr_runs(SprRuns *runs, const SprComb *comb, unsigned row)
{
    runs->comb = comb;
    runs->from = spr_comb_row(comb, row);
    runs->end = runs->ended = 0;
}

static int next_span(SprRuns *runs)
{
    while (!runs->ended) {
        const unsigned code = runs->from[1], length = SPR_RUN_LENGTH(code);
        runs->start = runs->end + runs->from[0];
        runs->end = runs->start + (int)length;
        runs->pixels = runs->from + 2;
        runs->from = runs->pixels + length;
        runs->ended = (int)(code & SPR_RUN_LAST);
        if (length)
            return 1;
    }
    return 0;
}

int spr_next_run(SprRuns *runs)
{
    const SprComb *comb = runs->comb;
    const SprData row = runs->from;
    const int width = (int)comb->width;
    const unsigned clear = comb->id == SPR_ID_MASK ? 0xFF : comb->clear;
    int x = runs->end;
    if (comb->id >= SPR_ID_SPANS)
        return next_span(runs);
    if (comb->id == SPR_ID_SOLID) {
        runs->start = x;
        x = width;
    } else {
        while (x < width && row[x] == clear)
            x++;
        runs->start = x;
        while (x < width && row[x] != clear)
            x++;
    }
    runs->end = x;
    runs->pixels = row + runs->start;
    if (comb->id == SPR_ID_MASK) {
        const unsigned to_image = comb->width * comb->height;
        runs->pixels += to_image;
    }
    return x > runs->start;
}

void spr_next_row(SprRuns *runs)
{
    if (runs->comb->id < SPR_ID_SPANS)
        runs->from += runs->comb->width;
    else
        while (next_span(runs))
            continue;
    runs->end = runs->ended = 0;
}

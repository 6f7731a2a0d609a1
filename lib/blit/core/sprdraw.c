/* The draw call: finds a frame's view, clips it, and hands each payload to its format. */
#include "sprinner.h"

unsigned long spr_palette_id;

/* In real mode, draw.asm does all this. */
#ifndef SPR_REAL_MODE

enum { HIDDEN, PARTLY, WHOLLY };

static int clip_view(SprJob *job, SprData view, int x, int y)
{
    const SprSurface *surface = job->surface;
    job->width = SPR_U16(view + SPR_VIEW_WIDTH);
    job->height = SPR_U16(view + SPR_VIEW_HEIGHT);
    job->columns = spr_visible_length(x + SPR_I16(view + SPR_VIEW_LEFT), job->width,
                                      surface->clip_left, surface->clip_right, &job->skip_x);
    job->rows = spr_visible_length(y + SPR_I16(view + SPR_VIEW_TOP), job->height, surface->clip_top,
                                   surface->clip_bottom, &job->skip_y);
    if (!job->columns || !job->rows)
        return HIDDEN;
    return job->columns == job->width && job->rows == job->height ? WHOLLY : PARTLY;
}

/* Draws one view that has payloads; or, with `really` clear, only says whether it could. */
static int draw_piece(SprJob *job, SprData view, int x, int y, int really)
{
    const SprBankState *bank = &job->bank->state;
    const SprFormat *format = SPR_FORMAT_OF(job->bank, view[SPR_VIEW_FORMAT]);
    const unsigned phases = SPR_PHASES(format, view), clipped = view[SPR_VIEW_CLIPPED];
    /* With fewer phases than alignments, positions are this many pixels apart. */
    const unsigned step =
        format->layout != SPR_LAYOUT_HARDWARE ? SPR_PHASE_STEP(&bank->packing, phases) : 1;
    const int pitch = job->surface->pitch;
    const int runs =
        format->draw && (!format->fixed_pitch || pitch == SPR_I16(bank->head + SPR_HEAD_PITCH));
    unsigned phase;
    int shown;
    /* The pieces of a view have one step, of which their left edges are multiples. */
    x -= (int)((unsigned)x & (step - 1));
    shown = clip_view(job, view, x, y);
    if (shown == HIDDEN)
        return SPR_OK;
    x += SPR_I16(view + SPR_VIEW_LEFT);
    y += SPR_I16(view + SPR_VIEW_TOP);
    phase = (unsigned)x / step & (phases - 1);
    if (!runs || (shown == PARTLY && clipped != view[SPR_VIEW_FORMAT])) {
        if (clipped == SPR_ID_ABSENT)
            return runs ? SPR_NO_CLIP : format->draw ? SPR_WRONG_PITCH : SPR_WRONG_CODE;
        format = SPR_FORMAT_OF(job->bank, clipped);
        phase = phases + phase % SPR_FALLBACK_PHASES(format, phases);
    }
    if (really) {
        const unsigned offset = ((unsigned)y + job->skip_y) * (unsigned)pitch;
        const unsigned shift = job->surface->pixel_shift;
        job->slot = (unsigned)SPR_U32(view + SPR_VIEW_FIRST) + phase;
        job->format = format;
        job->view = view;
        job->payload = spr_block(job->bank, job->slot);
        job->alignment = (unsigned)x & ((1U << shift) - 1);
        job->to = job->surface->pixels + offset + (((unsigned)x + job->skip_x) >> shift);
        job->x = x;
        job->y = y;
        format->draw(job);
    }
    return SPR_OK;
}

static int draw_pieces(SprJob *job, SprData view, int x, int y, int really)
{
    unsigned index = (unsigned)SPR_U32(view + SPR_VIEW_FIRST);
    unsigned count = SPR_U16(view + SPR_VIEW_COUNT);
    int result = SPR_OK;
    for (; count && result == SPR_OK; count--, index++)
        result = draw_piece(job, spr_record(job->bank, SPR_TABLE_VIEWS, index), x, y, really);
    return result;
}

int spr_draw(const SprSurface *surface, const SprBank *bank, unsigned frame, int x, int y,
             unsigned flip)
{
    SprJob job;
    SprData view;
    int result = spr_view(bank, frame, flip, &view);
    if (result != SPR_OK)
        return result;
    if (surface->target != bank->state.head[SPR_HEAD_TARGET] ||
        surface->planes < bank->state.packing.planes)
        return SPR_WRONG_TARGET;
    if (spr_palette_id && spr_palette_id != bank->state.palette_id)
        return SPR_WRONG_PALETTE;
    if (SPR_OUT_OF_REACH(x) || SPR_OUT_OF_REACH(y) || view[SPR_VIEW_FORMAT] == SPR_ID_BLANK)
        return SPR_OK;
    job.surface = surface;
    job.bank = bank;
    if (view[SPR_VIEW_FORMAT] != SPR_ID_PIECES)
        return draw_piece(&job, view, x, y, 1);
    /* If any piece may be refused, find that out before the first is drawn. */
    if (view[SPR_VIEW_CLIPPED] == SPR_ID_ABSENT)
        result = draw_pieces(&job, view, x, y, 0);
    return result == SPR_OK ? draw_pieces(&job, view, x, y, 1) : result;
}

#endif

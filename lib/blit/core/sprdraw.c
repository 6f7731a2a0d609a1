/*
 * The draw calls: they find a frame's view, clip it, and hand each payload to its format.
 *
 * Most frames show whole and have a byte for each pixel. Those take a short way, and the rest a
 * long one.
 */
#include "sprflat.h"
#include "sprshort.h"

unsigned long spr_palette_id;

/* In real mode, assembler does all this. */
#ifndef SPR_REAL_MODE

#define SLOT_AT(view, x) \
    (SPR_NUMBER((view) + SPR_VIEW_FIRST) + ((unsigned)(x) & (SPR_U16((view) + SPR_VIEW_COUNT) - 1)))

#ifdef SPR_DOS32
#define RUN_CODE(view, kind, before, after)                                                \
    if ((view)[SPR_VIEW_FORMAT] == SPR_ID_CODE32 && surface->pitch == bank->state.pitch) { \
        before;                                                                            \
        SPR_RUN_##kind##_CODE(to, left, SPR_BLOCK(bank, SLOT_AT(view, left)));             \
        after;                                                                             \
    }
#else
#define RUN_CODE(view, kind, before, after)
#endif

/*
 * Draws a view at `left`, `top`, unless it needs a fallback, and goes on with the statement
 * `drawn`. `before_code` readies the card for a compiled sprite.
 */
#define DRAW_WHOLE(job, view, kind, before_code, drawn)                                        \
    {                                                                                          \
        SprByte *const to =                                                                    \
            surface->pixels + (long)top * surface->pitch + (left >> SPR_SHIFT_##kind);         \
        RUN_CODE(view, kind, before_code, drawn)                                               \
        if ((unsigned)(view)[SPR_VIEW_FORMAT] - SPR_ID_SOLID < SPR_ID_CODE16 - SPR_ID_SOLID) { \
            (job).to = to;                                                                     \
            (job).alignment = SPR_ALIGNMENT(left, kind);                                       \
            (job).payload = SPR_BLOCK(bank, SLOT_AT(view, SPR_ALIGNMENT(left, kind)));         \
            (job).surface = surface;                                                           \
            (job).bank = bank;                                                                 \
            (job).skip_x = (job).skip_y = 0;                                                   \
            (job).columns = (job).width = SPR_U16((view) + SPR_VIEW_WIDTH);                    \
            (job).rows = (job).height = SPR_U16((view) + SPR_VIEW_HEIGHT);                     \
            SPR_FORMAT_OF(bank, (view)[SPR_VIEW_FORMAT])->draw(&(job));                        \
            drawn;                                                                             \
        }                                                                                      \
    }

#define DRAW_IF_WHOLE(job, view, x, y, kind, before_code, drawn)               \
    SPR_IF_WHOLE(surface, view, x, y, surface->clip_left, surface->clip_right, \
                 DRAW_WHOLE(job, view, kind, before_code, drawn))

/* ---- The long way ---- */

typedef struct Drawing {
    SprJob job;
    int trying; /* set to learn only whether a piece could be drawn */
} Drawing;

/*
 * On a screen whose pixels are not bytes, finds the left edge and the phase. With fewer phases than
 * alignments, positions are a step apart. A view's pieces all have one step, and so do their edges.
 */
static unsigned place_packed(SprJob *job, SprData view, int x)
{
    const SprFormat *format = SPR_FORMAT_OF(job->bank, view[SPR_VIEW_FORMAT]);
    const unsigned phases = SPR_PHASES(format, view);
    const unsigned step = format->layout != SPR_LAYOUT_HARDWARE
                              ? SPR_PHASE_STEP(&job->bank->state.packing, phases)
                              : 1;
    job->x = SPR_ADD((unsigned)x & ~(step - 1), SPR_I16(view + SPR_VIEW_LEFT));
    return (unsigned)job->x / step & (phases - 1);
}

static int why_not_run(const SprJob *job, const SprFormat *format)
{
    if (!format->draw)
        return SPR_WRONG_CODE;
    return format->fixed_pitch && job->surface->pitch != job->bank->state.pitch ? SPR_WRONG_PITCH
                                                                                : SPR_OK;
}

/* Draws a view that has payloads, once the job has a surface and a bank that suit each other. */
static int draw_piece(Drawing *drawing, SprData view, int x, int y)
{
    SprJob *const job = &drawing->job;
    const SprSurface *const surface = job->surface;
    const SprFormat *format;
    unsigned phase;
    if (SPR_HAS_BYTE_PIXELS(surface->screen)) {
        job->x = x = SPR_ADD(x, SPR_I16(view + SPR_VIEW_LEFT));
        phase = (unsigned)x & (SPR_U16(view + SPR_VIEW_COUNT) - 1);
    } else {
        phase = place_packed(job, view, x);
        x = job->x;
    }
    job->width = SPR_U16(view + SPR_VIEW_WIDTH);
    SPR_CLIP_AXIS(x, job->width, surface->clip_left, surface->clip_right, job->skip_x, job->columns,
                  return SPR_OK)
    job->y = y = SPR_ADD(y, SPR_I16(view + SPR_VIEW_TOP));
    job->height = SPR_U16(view + SPR_VIEW_HEIGHT);
    SPR_CLIP_AXIS(y, job->height, surface->clip_top, surface->clip_bottom, job->skip_y, job->rows,
                  return SPR_OK)
    job->to =
        surface->pixels + (unsigned)y * (unsigned)surface->pitch + (x >> surface->pixel_shift);
    job->alignment = (unsigned)job->x & ((1U << surface->pixel_shift) - 1);
    format = SPR_FORMAT_OF(job->bank, view[SPR_VIEW_FORMAT]);
    /* A format that clips itself has no fallback. */
    if (view[SPR_VIEW_CLIPPED] != view[SPR_VIEW_FORMAT] &&
        (job->rows != job->height || job->columns != job->width || why_not_run(job, format))) {
        if (view[SPR_VIEW_CLIPPED] == SPR_ID_ABSENT)
            return why_not_run(job, format) ? why_not_run(job, format) : SPR_NO_CLIP;
        if (format->screen != SPR_SCREEN_PACKED)
            phase = 0;
        phase += SPR_PHASES(format, view);
        format = SPR_FORMAT_OF(job->bank, view[SPR_VIEW_CLIPPED]);
    }
    if (!drawing->trying) {
        job->view = view;
        job->format = format;
        job->slot = phase += SPR_NUMBER(view + SPR_VIEW_FIRST);
        job->payload = SPR_BLOCK(job->bank, phase);
        format->draw(job);
    }
    return SPR_OK;
}

static int draw_pieces(Drawing *drawing, SprData view, int x, int y)
{
    const SprSurface *const surface = drawing->job.surface;
    const SprBank *const bank = drawing->job.bank;
    const int may_be_short = bank->state.short_frames && !drawing->trying;
    unsigned index = SPR_NUMBER(view + SPR_VIEW_FIRST);
    const unsigned end = index + SPR_U16(view + SPR_VIEW_COUNT);
    for (; index != end; index++) {
        const SprData piece = SPR_VIEW_AT(bank, index);
        int result;
        if (may_be_short) {
            if (surface->pixel_shift)
                DRAW_IF_WHOLE(drawing->job, piece, x, y, PLANAR, SPR_INDEX_MAP_MASK(), continue)
            else
                DRAW_IF_WHOLE(drawing->job, piece, x, y, LINEAR, (void)0, continue)
        }
        result = draw_piece(drawing, piece, x, y);
        if (result != SPR_OK)
            return result;
    }
    return SPR_OK;
}

static int draw_without_payloads(Drawing *drawing, SprData view, int x, int y)
{
    int result = SPR_OK;
    if (view[SPR_VIEW_FORMAT] != SPR_ID_PIECES)
        return view[SPR_VIEW_FORMAT] == SPR_ID_ABSENT ? SPR_NO_FLIP : SPR_OK;
    /* If any piece may be refused, find that out before the first is drawn. */
    if (view[SPR_VIEW_CLIPPED] == SPR_ID_ABSENT) {
        drawing->trying = 1;
        result = draw_pieces(drawing, view, x, y);
        drawing->trying = 0;
    }
    return result == SPR_OK ? draw_pieces(drawing, view, x, y) : result;
}

#define DRAW_VIEW(drawing, view, x, y)                                                   \
    ((view)[SPR_VIEW_FORMAT] < SPR_ID_SOLID ? draw_without_payloads(drawing, view, x, y) \
                                            : draw_piece(drawing, view, x, y))

static int draw_item(Drawing *drawing, const SprItem *item)
{
    SprData view;
    const int result = spr_view(drawing->job.bank, item->frame, item->flip, &view);
    return result == SPR_OK ? DRAW_VIEW(drawing, view, item->x, item->y) : result;
}

/* Why nothing of a bank can be drawn here. A fault of the frame itself comes first. */
static int refuse(const SprSurface *surface, const SprBank *bank, const SprItem *item)
{
    SprData view;
    const int result = spr_view(bank, item->frame, item->flip, &view);
    if (result != SPR_OK)
        return result;
    return surface->target != bank->state.target || surface->planes < bank->state.packing.planes
               ? SPR_WRONG_TARGET
               : SPR_WRONG_PALETTE;
}

/* ---- The calls ---- */

#define SUITS(surface, bank)                      \
    ((surface)->target == (bank)->state.target && \
     (spr_palette_id == (bank)->state.palette_id || !spr_palette_id))

#define BEGIN_DRAWING(drawing) \
    ((drawing).job.surface = surface, (drawing).job.bank = bank, (drawing).trying = 0)

#define DRAW_ITEMS(kind)                                                                  \
    do {                                                                                  \
        int result;                                                                       \
        if (SPR_IS_SHORT(bank, items->frame, items->flip)) {                              \
            const SprData view = SPR_SHORT_VIEW(bank, items->frame, items->flip);         \
            DRAW_IF_WHOLE(drawing.job, view, items->x, items->y, kind, (void)0, continue) \
            result = DRAW_VIEW(&drawing, view, items->x, items->y);                       \
        } else {                                                                          \
            result = draw_item(&drawing, items);                                          \
        }                                                                                 \
        if (first_error == SPR_OK)                                                        \
            first_error = result;                                                         \
    } while (items++, --count)

int spr_draw_list(const SprSurface *surface, const SprBank *bank, const SprItem *items,
                  unsigned count)
{
    Drawing drawing;
    int first_error = SPR_OK;
    if (!count)
        return SPR_OK;
    if (!SUITS(surface, bank) || surface->planes < bank->state.packing.planes)
        return refuse(surface, bank, items);
    BEGIN_DRAWING(drawing);
    if (surface->pixel_shift) {
        SPR_INDEX_MAP_MASK();
        DRAW_ITEMS(PLANAR);
    } else {
        DRAW_ITEMS(LINEAR);
    }
    return first_error;
}

int spr_draw(const SprSurface *surface, const SprBank *bank, unsigned frame, int x, int y,
             unsigned flip)
{
    SprItem item;
    if (SPR_IS_SHORT(bank, frame, flip) && SUITS(surface, bank)) {
        const SprData view = SPR_SHORT_VIEW(bank, frame, flip);
        Drawing drawing;
        if (surface->pixel_shift)
            DRAW_IF_WHOLE(drawing.job, view, x, y, PLANAR, SPR_INDEX_MAP_MASK(), return SPR_OK)
        else
            DRAW_IF_WHOLE(drawing.job, view, x, y, LINEAR, (void)0, return SPR_OK)
        BEGIN_DRAWING(drawing);
        return DRAW_VIEW(&drawing, view, x, y);
    }
    SPR_SET_ITEM(item, frame, x, y, flip);
    return spr_draw_list(surface, bank, &item, 1);
}

#endif

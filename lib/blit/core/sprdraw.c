/*
 * The draw calls: they find a frame's view, clip it, and hand each payload to its format.
 *
 * Most frames have a byte for each pixel, and either show whole or have a format that clips. Those
 * take a short way, and the rest a long one.
 */
#include "sprflat.h"
#include "sprshort.h"

unsigned long spr_palette_id;

/* In real mode, assembler does all this. */
#ifndef SPR_REAL_MODE

#ifdef SPR_DOS32
const unsigned spr_plane_masks[SPR_PLANES] = {0x11, 0x22, 0x44, 0x88};
#endif

#define SLOT_AT(view, x) \
    (SPR_NUMBER((view) + SPR_VIEW_FIRST) + ((unsigned)(x) & (SPR_U16((view) + SPR_VIEW_COUNT) - 1)))

#define IS_DATA(id) ((unsigned)(id)-SPR_ID_SOLID < SPR_ID_CODE16 - SPR_ID_SOLID)

/* Clips a view whose corner is at `left`, `top`, and moves that to what shows. Or it returns. */
#define CLIP_JOB(job, view, left, top)                                                        \
    (job)->width = SPR_U16((view) + SPR_VIEW_WIDTH);                                          \
    SPR_CLIP_AXIS(left, (job)->width, surface->clip_left, surface->clip_right, (job)->skip_x, \
                  (job)->columns, return SPR_OK)                                              \
    (job)->height = SPR_U16((view) + SPR_VIEW_HEIGHT);                                        \
    SPR_CLIP_AXIS(top, (job)->height, surface->clip_top, surface->clip_bottom, (job)->skip_y, \
                  (job)->rows, return SPR_OK)                                                 \
    (job)->to = surface->pixels + (unsigned)(top) * (unsigned)surface->pitch +                \
                ((left) >> surface->pixel_shift)

/* ---- The short way ---- */

#ifdef SPR_DOS32
#define RUN_CODE(view, kind, before, after)                                                \
    if ((view)[SPR_VIEW_FORMAT] == SPR_ID_CODE32 && surface->pitch == bank->state.pitch) { \
        before;                                                                            \
        SPR_RUN_##kind##_CODE(to, left, SPR_BLOCK(bank, SLOT_AT(view, left)));             \
        after;                                                                             \
    }
#define CAN_DRAW_CLIPPED(view) IS_DATA((view)[SPR_VIEW_CLIPPED])
#else
/* Here only the long way runs code. */
#define RUN_CODE(view, kind, before, after)
#define CAN_DRAW_CLIPPED(view) \
    (IS_DATA((view)[SPR_VIEW_CLIPPED]) && IS_DATA((view)[SPR_VIEW_FORMAT]))
#endif

/*
 * Draws a view at `left`, `top`, unless it needs a fallback, and goes on with the statement
 * `drawn`. The statement `before_code` goes before a compiled sprite.
 */
#define DRAW_WHOLE(job, view, kind, before_code, drawn)                                \
    {                                                                                  \
        SprByte *const to =                                                            \
            surface->pixels + (long)top * surface->pitch + (left >> SPR_SHIFT_##kind); \
        RUN_CODE(view, kind, before_code, drawn)                                       \
        if (IS_DATA((view)[SPR_VIEW_FORMAT])) {                                        \
            (job).to = to;                                                             \
            (job).alignment = SPR_ALIGNMENT(left, kind);                               \
            (job).payload = SPR_BLOCK(bank, SLOT_AT(view, SPR_ALIGNMENT(left, kind))); \
            (job).skip_x = 0;                                                          \
            (job).skip_y = 0;                                                          \
            (job).columns = (job).width = SPR_U16((view) + SPR_VIEW_WIDTH);            \
            (job).rows = (job).height = SPR_U16((view) + SPR_VIEW_HEIGHT);             \
            SPR_FORMAT_OF(bank, (view)[SPR_VIEW_FORMAT])->draw(&(job));                \
            drawn;                                                                     \
        }                                                                              \
    }

#define DRAW_IF_WHOLE(job, view, x, y, kind, before_code, hidden, drawn)               \
    SPR_IF_WHOLE(surface, view, x, y, surface->clip_left, surface->clip_right, hidden, \
                 DRAW_WHOLE(job, view, kind, before_code, drawn))

/* Draws what shows of a view, in the format that clips it. */
static int draw_clipped(SprJob *job, SprData view, int x, int y)
{
    const SprSurface *const surface = job->surface;
    const SprBank *bank;
    unsigned slot;
    x = SPR_ADD(x, SPR_I16(view + SPR_VIEW_LEFT));
    y = SPR_ADD(y, SPR_I16(view + SPR_VIEW_TOP));
    job->alignment = (unsigned)x % SPR_PLANES; /* only Mode X reads it */
    CLIP_JOB(job, view, x, y);
    slot = SPR_U16(view + SPR_VIEW_COUNT);
    if (view[SPR_VIEW_CLIPPED] == view[SPR_VIEW_FORMAT])
        slot = (slot - 1) & job->alignment;
    slot += SPR_NUMBER(view + SPR_VIEW_FIRST);
    bank = job->bank;
    job->payload = SPR_BLOCK(bank, slot);
    SPR_FORMAT_OF(bank, view[SPR_VIEW_CLIPPED])->draw(job);
    return SPR_OK;
}

/* ---- The long way ---- */

typedef struct Drawing {
    SprJob job;
    int trying;      /* set to learn only whether a piece could be drawn */
    int first_error; /* of a list */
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
    job->y = y = SPR_ADD(y, SPR_I16(view + SPR_VIEW_TOP));
    CLIP_JOB(job, view, x, y);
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
                DRAW_IF_WHOLE(drawing->job, piece, x, y, PLANAR, SPR_INDEX_MAP_MASK(), (void)0,
                              continue)
            else
                DRAW_IF_WHOLE(drawing->job, piece, x, y, LINEAR, (void)0, (void)0, continue)
        }
        result = may_be_short && CAN_DRAW_CLIPPED(piece) ? draw_clipped(&drawing->job, piece, x, y)
                                                         : draw_piece(drawing, piece, x, y);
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

static int draw_view(Drawing *drawing, SprData view, int x, int y)
{
    drawing->trying = 0;
    return view[SPR_VIEW_FORMAT] < SPR_ID_SOLID ? draw_without_payloads(drawing, view, x, y)
                                                : draw_piece(drawing, view, x, y);
}

/* For a view that was found the short way, and that DRAW_IF_WHOLE has left. */
#define DRAW_REST(drawing, view, x, y)                                 \
    ((view)[SPR_VIEW_FORMAT] >= SPR_ID_SOLID && CAN_DRAW_CLIPPED(view) \
         ? draw_clipped(&(drawing).job, view, x, y)                    \
         : draw_view(&(drawing), view, x, y))

static int draw_item(Drawing *drawing, const SprItem *item)
{
    SprData view;
    const int result = spr_view(drawing->job.bank, item->frame, item->flip, &view);
    return result == SPR_OK ? draw_view(drawing, view, item->x, item->y) : result;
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

/* ---- Lists ---- */

static void keep_error(Drawing *drawing, int result)
{
    if (drawing->first_error == SPR_OK)
        drawing->first_error = result;
}

SPR_NOT_INLINE void draw_rest(Drawing *drawing, SprData view, const SprItem *item)
{
    const int result = DRAW_REST(*drawing, view, item->x, item->y);
    if (result != SPR_OK)
        keep_error(drawing, result);
}

#ifdef SPR_DOS32
/* Counts the places along one axis at which a length lies between `low` and `high`. */
#define COUNT_PLACES(places, length, low, high) \
    (places) = (high) - (low) + 1;              \
    if (((places) -= (int)(length)) < 0)        \
    (places) = 0

/* The routine for a column. In mode 13h there is seldom more than one, so it is found only once. */
#define CAN_REPEAT_LINEAR(view) (SPR_U16((view) + SPR_VIEW_COUNT) == 1)
#define CAN_REPEAT_PLANAR(view) 1
#define LINEAR_ENTRY(x) entry
#define PLANAR_ENTRY(x) (SprData)(blob + SPR_U32(slots + ((x)&last_phase) * 4))
#define FIND_LINEAR_ENTRIES const SprData entry = SPR_BLOCK(bank, SLOT_AT(view, 0))
#define FIND_PLANAR_ENTRIES                                         \
    const size_t blob = (size_t)bank->state.blob;                   \
    const SprData slots = bank->state.slots + SLOT_AT(view, 0) * 4; \
    const unsigned last_phase = SPR_U16(view + SPR_VIEW_COUNT) - 1

/* Draws an item of code, and those after it that have its frame and flip. Returns the next. */
#define DEFINE_DRAW_REPEATS(kind)                                                                \
    SPR_NOT_INLINE const SprItem *draw_##kind##_repeats(Drawing *drawing, SprData view,          \
                                                        const SprItem *item, const SprItem *end) \
    {                                                                                            \
        const SprBank *const bank = drawing->job.bank;                                           \
        FIND_##kind##_ENTRIES;                                                                   \
        const SprSurface *const surface = drawing->job.surface;                                  \
        const unsigned least_x = (unsigned)(surface->clip_left - SPR_I16(view + SPR_VIEW_LEFT)); \
        const unsigned least_y = (unsigned)(surface->clip_top - SPR_I16(view + SPR_VIEW_TOP));   \
        const unsigned in_byte = SPR_ALIGNMENT(surface->clip_left, kind);                        \
        const unsigned frame = item->frame, flip = item->flip, pitch = (unsigned)surface->pitch; \
        SprByte *const corner =                                                                  \
            surface->pixels + ((unsigned)surface->clip_top * pitch +                             \
                               (unsigned)(surface->clip_left >> SPR_SHIFT_##kind));              \
        int across, down;                                                                        \
        COUNT_PLACES(across, SPR_U16(view + SPR_VIEW_WIDTH), surface->clip_left,                 \
                     surface->clip_right);                                                       \
        COUNT_PLACES(down, SPR_U16(view + SPR_VIEW_HEIGHT), surface->clip_top,                   \
                     surface->clip_bottom);                                                      \
        do {                                                                                     \
            const unsigned x = (unsigned)item->x - least_x, y = (unsigned)item->y - least_y;     \
            if (x < (unsigned)across && y < (unsigned)down)                                      \
                SPR_RUN_##kind##_CODE(corner + y * pitch + ((x + in_byte) >> SPR_SHIFT_##kind),  \
                                      x + in_byte, kind##_ENTRY(x + in_byte));                   \
            else                                                                                 \
                draw_rest(drawing, view, item);                                                  \
        } while (++item != end && item->frame == frame && item->flip == flip);                   \
        return item;                                                                             \
    }
DEFINE_DRAW_REPEATS(LINEAR)
DEFINE_DRAW_REPEATS(PLANAR)

/* Setting out on that takes as long as two items save, so this looks ahead. */
#define DRAW_ANY_REPEATS(kind)                                                               \
    if ((size_t)items + 2 * sizeof *items < (size_t)end && items[1].frame == items->frame && \
        items[2].frame == items->frame && CAN_REPEAT_##kind(view)) {                         \
        items = draw_##kind##_repeats(&drawing, view, items, end) - 1;                       \
        continue;                                                                            \
    }
#endif

/* ---- The calls ---- */

#define SUITS(surface, bank)                      \
    ((surface)->target == (bank)->state.target && \
     (spr_palette_id == (bank)->state.palette_id || !spr_palette_id))

#define BEGIN_DRAWING(drawing) ((drawing).job.surface = surface, (drawing).job.bank = bank)

#define DRAW_ITEMS(kind)                                                                       \
    do {                                                                                       \
        if (SPR_IS_SHORT(bank, items->frame, items->flip)) {                                   \
            const SprData view = SPR_SHORT_VIEW(bank, items->frame, items->flip);              \
            DRAW_IF_WHOLE(drawing.job, view, items->x, items->y, kind, DRAW_ANY_REPEATS(kind), \
                          (void)0, continue)                                                   \
            draw_rest(&drawing, view, items);                                                  \
        } else {                                                                               \
            keep_error(&drawing, draw_item(&drawing, items));                                  \
        }                                                                                      \
    } while (++items != end)

int spr_draw_list(const SprSurface *surface, const SprBank *bank, const SprItem *items,
                  unsigned count)
{
    Drawing drawing;
    const SprItem *end;
    if (!count)
        return SPR_OK;
    if (!SUITS(surface, bank) || surface->planes < bank->state.packing.planes)
        return refuse(surface, bank, items);
    BEGIN_DRAWING(drawing);
    drawing.first_error = SPR_OK;
    end = items + count;
    if (surface->pixel_shift) {
        SPR_INDEX_MAP_MASK();
        DRAW_ITEMS(PLANAR);
    } else {
        DRAW_ITEMS(LINEAR);
    }
    return drawing.first_error;
}

#define RETURN_IF_PRESENT(view)                   \
    if ((view)[SPR_VIEW_FORMAT] != SPR_ID_ABSENT) \
    return SPR_OK

int spr_draw(const SprSurface *surface, const SprBank *bank, unsigned frame, int x, int y,
             unsigned flip)
{
    SprItem item;
    if (SPR_IS_SHORT(bank, frame, flip) && SUITS(surface, bank)) {
        const SprData view = SPR_SHORT_VIEW(bank, frame, flip);
        Drawing drawing;
        BEGIN_DRAWING(drawing);
        if (surface->pixel_shift)
            DRAW_IF_WHOLE(drawing.job, view, x, y, PLANAR, SPR_INDEX_MAP_MASK(),
                          RETURN_IF_PRESENT(view), return SPR_OK)
        else
            DRAW_IF_WHOLE(drawing.job, view, x, y, LINEAR, (void)0, RETURN_IF_PRESENT(view),
                          return SPR_OK)
        return DRAW_REST(drawing, view, x, y);
    }
    SPR_SET_ITEM(item, frame, x, y, flip);
    return spr_draw_list(surface, bank, &item, 1);
}

#endif

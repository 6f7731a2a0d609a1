/* Mode X in portable C: on the card in 32-bit DOS, and elsewhere on a model in memory. */
#include "sprflat.h"
#include "sprio.h"
#include "sprplane.h"

#ifndef SPR_REAL_MODE

/* ---- Drawing ---- */

/*
 * Selects the plane of each comb of which anything shows, and runs `statement`. There, `payload` is
 * the comb, and `skip`, `columns` and `to` say what shows of it.
 */
#define EACH_COMB(job, statement)                                                                 \
    {                                                                                             \
        SprByte *const first = (job)->to - ((job)->alignment + (job)->skip_x) / SPR_PLANES;       \
        const unsigned combs = (job)->width < SPR_PLANES ? (job)->width : SPR_PLANES;             \
        SprData next = (job)->payload;                                                            \
        unsigned comb = 0;                                                                        \
        do {                                                                                      \
            const SprData payload = next + 2;                                                     \
            const unsigned skip = SPR_COMB_WIDTH((job)->skip_x, comb);                            \
            const unsigned columns = SPR_COMB_WIDTH((job)->skip_x + (job)->columns, comb) - skip; \
            next = payload + SPR_U16(next);                                                       \
            if (columns) {                                                                        \
                const unsigned x = (job)->alignment + comb, plane = x % SPR_PLANES;               \
                SprByte *const to =                                                               \
                    first + (x / SPR_PLANES + skip) + SPR_PLANE_OFFSET((job)->surface, plane);    \
                SPR_WRITE_PLANES(1U << plane);                                                    \
                statement;                                                                        \
            }                                                                                     \
        } while (++comb != combs);                                                                \
    }

/* The same for less, where all columns show. */
#define EACH_WHOLE_COMB(job, statement)                                                        \
    {                                                                                          \
        SprData next = (job)->payload;                                                         \
        unsigned x = (job)->alignment;                                                         \
        const unsigned end = x + ((job)->width < SPR_PLANES ? (job)->width : SPR_PLANES);      \
        do {                                                                                   \
            const SprData payload = next + 2;                                                  \
            SprByte *const to =                                                                \
                (job)->to + x / SPR_PLANES + SPR_PLANE_OFFSET((job)->surface, x % SPR_PLANES); \
            next = payload + SPR_U16(next);                                                    \
            SPR_WRITE_PLANES(1U << x % SPR_PLANES);                                            \
            statement;                                                                         \
        } while (++x != end);                                                                  \
    }

/* `reads` is set for a format that combines its pixels with the surface's. */
static void draw_combs(void (*draw_comb)(const SprJob *job), const SprJob *job, int reads)
{
    SprJob one;
    one.surface = job->surface;
    one.bank = job->bank;
    one.height = job->height;
    one.skip_y = job->skip_y;
    one.rows = job->rows;
    EACH_COMB(job, {
        one.payload = payload;
        one.to = to;
        one.skip_x = skip;
        one.columns = columns;
        one.width = SPR_COMB_WIDTH(job->width, comb);
        if (reads)
            SPR_READ_PLANE(plane);
        draw_comb(&one);
    })
}

#define COPY_COMB(first_row, skip, columns) \
    spr_copy_rows(to, payload + ((first_row)*width + (skip)), columns, rows, pitch, (int)width)

void spr_draw_solid_combs(const SprJob *job)
{
    const unsigned rows = job->rows;
    const int pitch = job->surface->pitch;
    unsigned across = job->width + (SPR_PLANES - 1), width;
    if (job->columns == job->width && !job->skip_y)
        EACH_WHOLE_COMB(job, width = across-- / SPR_PLANES; COPY_COMB(0, 0, width))
    else
        EACH_COMB(job, width = (across - comb) / SPR_PLANES; COPY_COMB(job->skip_y, skip, columns))
}

void spr_draw_indexed_combs(const SprJob *job)
{
    draw_combs(spr_draw_indexed, job, 0);
}

void spr_draw_mask_combs(const SprJob *job)
{
    const unsigned left = job->payload[SPR_PAD_LEFT];
    SprJob padded = *job;
    padded.payload += SPR_PAD_BYTES;
    padded.width += left + job->payload[SPR_PAD_RIGHT];
    padded.skip_x += left;
    padded.alignment = (job->alignment - left) % SPR_PLANES;
    draw_combs(spr_draw_mask, &padded, 1);
}

void spr_draw_xor_combs(const SprJob *job)
{
    draw_combs(spr_draw_xor, job, 1);
}

#ifdef SPR_DOS32
/* `first_run` is where the job's rows start in a comb's `payload`. */
#define DRAW_WHOLE_COMBS(job, first_run) \
    EACH_WHOLE_COMB(                     \
        job, spr_draw_whole_runs(to, payload + (first_run), (job)->rows, (job)->surface->pitch))

void spr_draw_spans_combs(const SprJob *job)
{
    SPR_NEED_CHAINS;
    if (job->columns == job->width)
        DRAW_WHOLE_COMBS(job, SPR_U16(SPR_ROW_INDEX(job, payload)))
    else if (!job->skip_x)
        EACH_COMB(job, SPR_DRAW_STARTS(job, to, payload, columns))
    else if (job->skip_x + job->columns == job->width)
        EACH_COMB(job, SPR_DRAW_ENDS(job, to, payload, columns, skip))
    else
        draw_combs(spr_draw_spans, job, 0);
}

void spr_draw_bare_spans_combs(const SprJob *job)
{
    SPR_NEED_CHAINS;
    DRAW_WHOLE_COMBS(job, 0)
}
#else
void spr_draw_spans_combs(const SprJob *job)
{
    draw_combs(spr_draw_spans, job, 0);
}

void spr_draw_bare_spans_combs(const SprJob *job)
{
    draw_combs(spr_draw_bare_spans, job, 0);
}
#endif

/* ---- The screen ---- */

unsigned spr_video_offset(const SprSurface *surface)
{
    return (unsigned)(surface->pixels - spr_video_memory.pixels);
}

int spr_shape_planes(SprSurface *surface, int width, int height, int pitch)
{
    const int result =
        spr_shape_surface(surface, SPR_ON_MODEX, SPR_PLANE_SHIFT, width, height, pitch);
    surface->areas = &spr_plane_areas;
    return result;
}

int spr_video_surface(SprSurface *surface, unsigned offset, int width, int height, int pitch)
{
    const int result = spr_shape_planes(surface, width, height, pitch);
    surface->pixels = spr_video_memory.pixels;
    if (surface->pixels) /* null until the mode is set */
        surface->pixels += offset;
#ifndef SPR_DOS
    surface->plane_bytes = SPR_PLANE_BYTES;
#endif
    return result;
}

#ifdef SPR_DOS
enum { ATTRIBUTE = 0x3C0, PIXEL_PANNING = 0x33 };
enum { START_HIGH = 0x0C, START_LOW = 0x0D };

void spr_write_port(unsigned port, unsigned value)
{
    SPR_OUT_BYTE(port, value);
}

/* The address is written while a line is drawn, so that a retrace never takes up half of it. */
void spr_show_from(unsigned start, unsigned pixels)
{
    while (SPR_IN_BYTE(SPR_INPUT_STATUS) & SPR_BLANKED)
        continue;
    SPR_OUT_WORD(SPR_CRTC, (start & 0xFF00U) | START_HIGH);
    SPR_OUT_WORD(SPR_CRTC, (start & 0xFFU) << 8 | START_LOW);
    spr_vga_wait();
    SPR_OUT_BYTE(ATTRIBUTE, PIXEL_PANNING);
    SPR_OUT_BYTE(ATTRIBUTE, pixels * 2);
}
#else
static SprByte model[SPR_PLANES][SPR_MODEL_BYTES(SPR_PLANE_BYTES)];
static unsigned first_shown; /* counted in pixels */

void spr_reset_model(void)
{
    spr_video_memory.pixels = (SprByte *)model;
    first_shown = 0;
}

/* The model has no registers: it is always in Mode X. */
void spr_write_port(unsigned port, unsigned value)
{
    (void)port;
    (void)value;
}

void spr_show_from(unsigned start, unsigned pixels)
{
    first_shown = start * SPR_PLANES + pixels;
}

void spr_modex_shown(SprByte *pixels)
{
    unsigned first = first_shown, at;
    int line;
    for (line = 0; line < spr_modex_lines + spr_modex_panel_lines; line++) {
        if (line == spr_modex_lines)
            first = 0;
        for (at = first; at < first + SPR_MODEX_WIDTH; at++)
            *pixels++ = model[at % SPR_PLANES][at / SPR_PLANES];
        first += (unsigned)spr_modex_pitch * SPR_PLANES;
    }
}

int spr_modex_model(SprSurface *surface, SprByte *planes, int width, int height, int pitch)
{
    const int result = spr_shape_planes(surface, width, height, pitch);
    surface->pixels = planes;
    surface->plane_bytes = (unsigned long)pitch * (unsigned long)surface->height;
    return result;
}
#endif
#endif

/* Mode X in portable C: on the card in 32-bit DOS, and elsewhere on a model in memory. */
#include "sprflat.h"
#include "sprio.h"
#include "sprplane.h"

#ifndef SPR_REAL_MODE

/* ---- Drawing ---- */

#ifdef SPR_DOS32
/* What the ports take to select the plane of column x. A load is fewer instructions than shifts. */
static const unsigned write_words[] = {0x102, 0x202, 0x402, 0x802, 0x102, 0x202, 0x402};
static const unsigned read_words[] = {0x004, 0x104, 0x204, 0x304, 0x004, 0x104, 0x204};
#define WRITE_COLUMN(x) SPR_OUT_WORD(0x3C4, write_words[x])
#define READ_COLUMN(x) SPR_OUT_WORD(0x3CE, read_words[x])
#else
#define WRITE_COLUMN(x) ((void)0)
#define READ_COLUMN(x) ((void)0)
#endif

/*
 * Selects the plane of each comb that has any of the first `columns`, and runs `statement`. There,
 * `payload` is the comb, and `x` is its first column, counted from the start of the byte that holds
 * the payload's left edge.
 */
#define EACH_COMB_OF(job, columns, statement)                                       \
    {                                                                               \
        SprData next = (job)->payload;                                              \
        unsigned x = (job)->alignment;                                              \
        const unsigned end = x + ((columns) < SPR_PLANES ? (columns) : SPR_PLANES); \
        do {                                                                        \
            const SprData payload = next + 2;                                       \
            next = payload + SPR_U16(payload - 2);                                  \
            WRITE_COLUMN(x);                                                        \
            statement;                                                              \
        } while (++x != end);                                                       \
    }

#define EACH_COMB(job, statement) EACH_COMB_OF(job, (job)->width, statement)

/* Where a comb starts, if the payload's left edge is in the byte at `first`. */
#define COMB_AT(job, first) \
    ((first) + x / SPR_PLANES + SPR_PLANE_OFFSET((job)->surface, x % SPR_PLANES))

/* Together: how many of a comb's columns are among the payload's first `columns`. */
#define REACH(job, columns) ((job)->alignment + (columns) + (SPR_PLANES - 1))
#define COMB_COLUMNS(reach) (((reach)-x) / SPR_PLANES)

/* As EACH_COMB, for each comb of which anything shows: `skip`, `columns` and `to` say what. */
#define EACH_CUT_COMB(job, statement)                                                       \
    {                                                                                       \
        SprByte *const first = (job)->to - ((job)->alignment + (job)->skip_x) / SPR_PLANES; \
        const unsigned hidden = REACH(job, (job)->skip_x), shown = hidden + (job)->columns; \
        EACH_COMB(job, {                                                                    \
            const unsigned skip = COMB_COLUMNS(hidden);                                     \
            const unsigned columns = COMB_COLUMNS(shown) - skip;                            \
            if (columns) {                                                                  \
                SprByte *const to = COMB_AT(job, first) + skip;                             \
                statement;                                                                  \
            }                                                                               \
        })                                                                                  \
    }

/* `reads` is set for a format that combines its pixels with the surface's. */
static void draw_combs(void (*draw_comb)(const SprJob *job), const SprJob *job, int reads)
{
    const unsigned whole = REACH(job, job->width);
    SprJob one;
    one.surface = job->surface;
    one.bank = job->bank;
    one.height = job->height;
    one.skip_y = job->skip_y;
    one.rows = job->rows;
    EACH_CUT_COMB(job, {
        one.payload = payload;
        one.to = to;
        one.skip_x = skip;
        one.columns = columns;
        one.width = COMB_COLUMNS(whole);
        if (reads)
            READ_COLUMN(x);
        draw_comb(&one);
    })
}

void spr_draw_solid_combs(const SprJob *job)
{
    const unsigned whole = REACH(job, job->width), rows = job->rows;
    const int pitch = job->surface->pitch;
    unsigned width;
    if (job->columns == job->width && !job->skip_y)
        EACH_COMB(job, width = COMB_COLUMNS(whole);
                  spr_unpack_rows(COMB_AT(job, job->to), payload, width, rows, pitch, (int)width))
    else
        EACH_CUT_COMB(job, width = COMB_COLUMNS(whole);
                      spr_copy_rows(to, payload + (job->skip_y * width + skip), columns, rows,
                                    pitch, (int)width))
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
#define DRAW_WHOLE_COMBS(job, first_run)                                               \
    EACH_COMB(job, spr_draw_whole_runs(COMB_AT(job, (job)->to), payload + (first_run), \
                                       (job)->rows, (job)->surface->pitch))

void spr_draw_spans_combs(const SprJob *job)
{
    if (job->columns == job->width) {
        SPR_NEED_CHAINS;
        DRAW_WHOLE_COMBS(job, SPR_U16(SPR_ROW_INDEX(job, payload)))
    } else if (!job->skip_x) {
        const unsigned shown = REACH(job, job->columns);
        EACH_COMB_OF(job, job->columns,
                     SPR_DRAW_STARTS(job, COMB_AT(job, job->to), payload, COMB_COLUMNS(shown)))
    } else if (job->skip_x + job->columns == job->width) {
        EACH_CUT_COMB(job, SPR_DRAW_ENDS(job, to, payload, columns, skip))
    } else {
        draw_combs(spr_draw_spans, job, 0);
    }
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

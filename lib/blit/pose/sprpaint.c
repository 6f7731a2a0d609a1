/* Drawing a comb in other colours, in portable C. */
#include "sprflat.h"
#include "sprread.h"
#include "sprstrip.h"

#ifndef SPR_REAL_MODE
void spr_begin_paint(SprPaint *paint, const SprLook *look)
{
    paint->look = look;
    paint->remap = look->remap;
}

/* ---- Spans. Painting a run gives the address after it. ---- */

#ifdef SPR_DOS32
#define REMAP_RUN(to, from, count) spr_remap_run(to, from, count, remap)
#define FILL_RUN(to, from, count) spr_fill_run(to, count, colour * 0x01010101U)
#else
static SprByte *remap_run(SprByte *to, SprData from, unsigned count, SprData remap)
{
    while (count--)
        *to++ = remap[*from++];
    return to;
}
#define REMAP_RUN(to, from, count) remap_run(to, from, count, remap)
#define FILL_RUN(to, from, count) ((SprByte *)memset(to, (int)colour, count) + (count))
#endif

/* Runs `statement` for each run, which has `length` pixels at `from`. It moves `at` past them. */
#define EACH_RUN(begin_row, statement)                                   \
    {                                                                    \
        const int pitch = job->surface->pitch;                           \
        SprData from = job->payload;                                     \
        SprByte *row = job->to;                                          \
        unsigned rows = job->rows;                                       \
        for (;; row += pitch) {                                          \
            begin_row;                                                   \
            unsigned code;                                               \
            do {                                                         \
                const unsigned length = spr_run_lengths[code = from[1]]; \
                at += from[0];                                           \
                from += 2;                                               \
                statement;                                               \
                from += length;                                          \
            } while (!(code & SPR_RUN_LAST));                            \
            if (!--rows)                                                 \
                break;                                                   \
        }                                                                \
    }

/* `at` is the run's address where all columns show, and otherwise its column. */
#define PAINT_RUNS(paint_run)                                                \
    const int columns = (int)job->columns, first_column = -(int)job->skip_x; \
    if (job->columns == job->width)                                          \
        EACH_RUN(SprByte *at = row, at = paint_run(at, from, length))        \
    else                                                                     \
        EACH_RUN(                                                            \
            int at = first_column, if (at < columns) {                       \
                int last = at + (int)length;                                 \
                if (last > columns)                                          \
                    last = columns;                                          \
                if (at >= 0)                                                 \
                    (void)paint_run(row + at, from, (unsigned)(last - at));  \
                else if (last > 0)                                           \
                    (void)paint_run(row, from - at, (unsigned)last);         \
            } at += (int)length)

static void remap_spans(const SprJob *job, SprData remap)
{
    PAINT_RUNS(REMAP_RUN)
}

static void fill_spans(const SprJob *job, unsigned colour)
{
    PAINT_RUNS(FILL_RUN)
}

/* ---- Formats that hold every pixel ---- */

#define SOLID(at) to[at] = remap[from[at]];
#define INDEXED(at)        \
    if (from[at] != clear) \
    SOLID(at)
#define MASK(at)          \
    if (from[at] != 0xFF) \
        to[at] = remap[from[to_image + (at)]];
#define XOR(at)   \
    if (from[at]) \
        to[at] ^= remap[from[at]];

static void remap_solid(const SprJob *job, SprData remap)
{
    SPR_EACH_PIXEL(job, job->payload + job->skip_x, 8, SOLID)
}

static void remap_indexed(const SprJob *job, SprData remap, SprByte clear)
{
    SPR_EACH_PIXEL(job, job->payload + job->skip_x, 8, INDEXED)
}

static void remap_mask(const SprJob *job, SprData remap, unsigned to_image)
{
    SPR_EACH_PIXEL(job, job->payload + job->skip_x, 8, MASK)
}

static void remap_xor(const SprJob *job, SprData remap)
{
    SPR_EACH_PIXEL(job, job->payload + job->skip_x, 8, XOR)
}

static void paint_pixels(SprPaint *paint, const SprComb *comb, const SprJob *job)
{
    if (!paint->remap) {
        spr_fill_rows(paint->one_colour, (unsigned)paint->look->colour, sizeof paint->one_colour, 1,
                      0);
        paint->remap = paint->one_colour;
    }
    if (comb->id == SPR_ID_INDEXED)
        remap_indexed(job, paint->remap, (SprByte)comb->clear);
    else if (comb->id == SPR_ID_MASK)
        remap_mask(job, paint->remap, comb->width * comb->height);
    else if (comb->id == SPR_ID_XOR)
        remap_xor(job, paint->remap);
    else
        remap_solid(job, paint->remap);
}

void spr_paint_comb(SprPaint *paint, const SprComb *comb, unsigned skip_y, int x, int y)
{
    const SprSurface *surface = paint->surface;
    const SprLook *look = paint->look;
    SprJob job; /* whose payload starts at the first row that shows */
    job.surface = surface;
    job.payload = spr_comb_row(comb, skip_y);
    job.to = surface->pixels + (long)y * surface->pitch + (x >> comb->shift);
    job.width = comb->width;
    job.skip_x = paint->skip_x;
    job.columns = paint->columns;
    job.rows = paint->rows;
    if (comb->shift) {
        const unsigned plane = (unsigned)x % SPR_PLANES;
        job.to += SPR_PLANE_OFFSET(surface, plane);
        SPR_WRITE_PLANES(1U << plane);
        SPR_READ_PLANE(plane);
    }
    if (comb->id >= SPR_ID_SPANS && look->remap)
        remap_spans(&job, look->remap);
    else if (comb->id >= SPR_ID_SPANS)
        fill_spans(&job, (unsigned)look->colour & 0xFFU);
    else if (comb->id == SPR_ID_SOLID && !look->remap)
        spr_fill_rows(job.to, (unsigned)look->colour, job.columns, job.rows, surface->pitch);
    else
        paint_pixels(paint, comb, &job);
}
#endif

/* Mode X in portable C: on the card in 32-bit DOS, and elsewhere on a model in memory. */
#include "sprio.h"
#include "sprplane.h"

#ifndef SPR_REAL_MODE
#include <string.h>

/* ---- Drawing ---- */

/* `reads` is set for a format that combines its pixels with the surface's. */
static void draw_combs(void (*draw_comb)(const SprJob *job), const SprJob *job, int reads)
{
    const unsigned first_byte = (job->alignment + job->skip_x) / SPR_PLANES;
    SprJob one = *job;
    SprData next = job->payload;
    unsigned comb;
    for (comb = 0; comb < SPR_PLANES && comb < job->width; comb++) {
        const unsigned x = job->alignment + comb;
        one.payload = next + 2;
        next = one.payload + SPR_U16(next);
        one.width = SPR_COMB_WIDTH(job->width, comb);
        one.skip_x = SPR_COMB_WIDTH(job->skip_x, comb);
        one.columns = SPR_COMB_WIDTH(job->skip_x + job->columns, comb) - one.skip_x;
        if (!one.columns)
            continue;
        one.to = job->to + (x / SPR_PLANES + one.skip_x - first_byte) +
                 x % SPR_PLANES * job->surface->plane_bytes;
        SPR_WRITE_PLANES(1U << x % SPR_PLANES);
        if (reads)
            SPR_READ_PLANE(x % SPR_PLANES);
        draw_comb(&one);
    }
}

void spr_draw_solid_combs(const SprJob *job)
{
    draw_combs(spr_draw_solid, job, 0);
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

void spr_draw_spans_combs(const SprJob *job)
{
    draw_combs(spr_draw_spans, job, 0);
}

void spr_draw_bare_spans_combs(const SprJob *job)
{
    draw_combs(spr_draw_bare_spans, job, 0);
}

/* ---- Filling and copying ---- */

static SprByte *byte_at(const SprSurface *surface, unsigned plane, int x, int y)
{
    return surface->pixels + plane * surface->plane_bytes + (long)y * surface->pitch + x;
}

/* A latch holds one byte, so the bytes must go one at a time. */
static void copy_bytes(volatile SprByte *to, const volatile SprByte *from, int count)
{
    while (count--)
        *to++ = *from++;
}

static void write_rows(const SprSurface *to, const SprSurface *from, const SprStrip *strip,
                       unsigned plane)
{
    const unsigned source = strip->source == SPR_LATCHES ? plane : strip->source;
    int row;
    for (row = 0; row < strip->rows; row++) {
        SprByte *first = byte_at(to, plane, strip->to_x, strip->to_y + row);
        if (from)
            copy_bytes(first, byte_at(from, source, strip->from_x, strip->from_y + row),
                       strip->bytes);
        else
            memset(first, (int)strip->source, (size_t)strip->bytes);
    }
}

void spr_write_strip(const SprSurface *to, const SprSurface *from, const SprStrip *strip)
{
#ifdef SPR_DOS
    SPR_WRITE_PLANES(strip->planes);
    if (from && strip->source == SPR_LATCHES)
        SPR_USE_LATCHES(1);
    else if (from)
        SPR_READ_PLANE(strip->source);
    write_rows(to, from, strip, 0);
    SPR_USE_LATCHES(0);
#else
    unsigned plane;
    for (plane = 0; plane < SPR_PLANES; plane++)
        if (strip->planes >> plane & 1)
            write_rows(to, from, strip, plane);
#endif
}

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
enum { ATTRIBUTE = 0x3C0, PIXEL_PANNING = 0x33, INPUT_STATUS = 0x3DA, BLANKED = 1 };
enum { START_HIGH = 0x0C, START_LOW = 0x0D };

void spr_write_port(unsigned port, unsigned value)
{
    SPR_OUT_BYTE(port, value);
}

/* The address is written while a line is drawn, so that a retrace never takes up half of it. */
void spr_show_from(unsigned start, unsigned pixels)
{
    while (SPR_IN_BYTE(INPUT_STATUS) & BLANKED)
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

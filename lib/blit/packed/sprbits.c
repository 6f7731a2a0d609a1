/* A packed screen as bit planes in memory: drawing every packing on it, filling and copying. */
#include "sprpack.h"

#ifndef SPR_REAL_MODE
/* Where a row of a plane starts. */
static SprByte *row_start(const SprSurface *surface, unsigned plane, unsigned y)
{
    SprByte *const start = surface->pixels + plane * surface->plane_bytes;
    const unsigned long pitch = (unsigned long)surface->pitch;
    return surface->odd_rows ? start + y % 2 * surface->odd_rows + y / 2 * pitch
                             : start + y * pitch;
}

/*
 * A payload is drawn in columns, since a sprite has many more rows than a row has bytes. A column
 * reads a window of each row, and moves those bits onto a window of the screen's row. A window is
 * four bytes where both rows have four that lie together, and otherwise one.
 */
enum { WIDE_WINDOW = 4 };

typedef struct Column {
    int wide, masked;
    unsigned left, right;                  /* shifts that bring the bits to their place */
    unsigned long image_shown, mask_shown; /* the bits of the screen's window that each changes */
    unsigned long inverse;                 /* XORed with the mask, so that a set bit is solid */
    unsigned long image_step, mask_step, screen_step; /* from a row to the next */
} Column;

static unsigned long read_window(SprData at, int wide)
{
    return wide ? (unsigned long)at[0] << 24 | (unsigned long)at[1] << 16 |
                      (unsigned long)at[2] << 8 | at[3]
                : at[0];
}

static void write_window(SprByte *at, int wide, unsigned long bits)
{
    if (wide) {
        *at++ = (SprByte)(bits >> 24);
        *at++ = (SprByte)(bits >> 16);
        *at++ = (SprByte)(bits >> 8);
    }
    *at = (SprByte)bits;
}

static void draw_rows(SprByte *to, SprData image, SprData mask, unsigned rows, const Column *shared)
{
    const Column column = *shared; /* a copy, which no store to the screen can change */
    for (;; to += column.screen_step, image += column.image_step, mask += column.mask_step) {
        const unsigned long old = read_window(to, column.wide);
        const unsigned long bits =
            read_window(image, column.wide) << column.left >> column.right & column.image_shown;
        const unsigned long solid =
            (read_window(mask, column.wide) << column.left >> column.right ^ column.inverse) &
            column.mask_shown;
        write_window(to, column.wide, column.masked ? (old & ~solid) | bits : old ^ bits);
        if (!--rows)
            return;
    }
}

static SprData window_at(const SprJob *job, const SprStrides *strides, unsigned plane, unsigned row,
                         unsigned byte)
{
    const unsigned in_unit = job->bank->state.packing.unit_bytes / 2U; /* a shift, and a mask */
    return job->payload + strides->start + plane * strides->plane + row * strides->row +
           (byte >> in_unit) * strides->column + (byte & in_unit);
}

/* Its windows start at byte `source` of the payload's rows, and byte `target` of the screen's. */
static void draw_column(const SprJob *job, const SprPacked *packed, Column *column, unsigned source,
                        unsigned target)
{
    const SprSurface *surface = job->surface;
    /* The CGA's rows lie in two fields, and only those of one field are a pitch apart. */
    const unsigned field_shift = surface->odd_rows != 0, end = job->skip_y + job->rows;
    unsigned plane, row;
    column->image_step = packed->image.row << field_shift;
    column->mask_step = packed->mask.row << field_shift;
    column->screen_step = (unsigned long)surface->pitch;
    for (plane = 0; plane < surface->planes; plane++) {
        /* In planes that the bank lacks, its pixels are 0. */
        const unsigned stored = plane < job->bank->state.packing.planes ? plane : 0;
        column->image_shown = plane == stored ? column->mask_shown : 0;
        for (row = job->skip_y; row <= job->skip_y + field_shift && row < end; row++)
            draw_rows(row_start(surface, plane, (unsigned)job->y + row) + target,
                      window_at(job, &packed->image, stored, row, source),
                      window_at(job, &packed->mask, stored, row, source),
                      (end - row + field_shift) >> field_shift, column);
    }
}

static long least(long a, long b)
{
    return a < b ? a : b;
}

/* Whole units are drawn, as a machine's routine draws them. Places along a row are in bits. */
void spr_draw_packed(const SprJob *job)
{
    const SprSurface *surface = job->surface;
    const SprPacking *packing = &job->bank->state.packing;
    const unsigned indent = packing->flags & SPR_PACK_SHIFTED ? 0 : job->alignment;
    const long start = (long)(job->x - (int)indent) * packing->pixel_bits;
    const long screen_bytes = ((long)surface->width * packing->pixel_bits + 7) / 8;
    long at = (long)surface->clip_left * packing->pixel_bits, end, bytes, window, count;
    unsigned long ones;
    SprPacked packed;
    Column column;
    column.masked = job->format->layout == SPR_LAYOUT_MASK;
    spr_lay_out(&packed, packing, column.masked, indent, job->width, job->height);
    if (!column.masked)
        packed.mask = packed.image; /* it is read, but not used */
    bytes = (long)packed.columns * packing->unit_bytes;
    column.wide =
        packed.image.column == packing->unit_bytes && least(bytes, screen_bytes) >= WIDE_WINDOW;
    window = column.wide ? WIDE_WINDOW : 1;
    ones = column.wide ? 0xFFFFFFFFUL : 0xFF;
    column.inverse = packing->flags & SPR_PACK_SOLID ? 0 : ones;
    end = least(start + bytes * 8, (long)surface->clip_right * packing->pixel_bits);
    for (at = at < start ? start : at; at < end; at += count) {
        const long source = least((at - start) / 8, bytes - window);
        const long target = least(at / 8, screen_bytes - window);
        const long in_source = at - start - source * 8, in_target = at - target * 8;
        count = least(end - at, window * 8 - (in_source > in_target ? in_source : in_target));
        column.left = (unsigned)(in_source - least(in_source, in_target));
        column.right = (unsigned)(in_target - least(in_source, in_target));
        column.mask_shown = ones >> in_target ^ ones >> (in_target + count - 1) >> 1;
        draw_column(job, &packed, &column, (unsigned)source, (unsigned)target);
    }
}

/* The byte of a plane that holds a pixel, and how far up in it the pixel lies. */
static SprByte *locate_bits(const SprSurface *surface, unsigned plane, int x, int y,
                            unsigned *shift)
{
    const unsigned bit = (unsigned)x * surface->pixel_bits;
    *shift = 8 - surface->pixel_bits - bit % 8;
    return row_start(surface, plane, (unsigned)y) + bit / 8;
}

static unsigned pixel_at(const SprSurface *surface, int x, int y)
{
    const unsigned ones = (1U << surface->pixel_bits) - 1;
    unsigned plane, shift, colour = 0;
    for (plane = 0; plane < surface->planes; plane++) {
        const unsigned byte = *locate_bits(surface, plane, x, y, &shift);
        colour |= (byte >> shift & ones) << plane;
    }
    return colour;
}

static void set_pixel(const SprSurface *surface, int x, int y, unsigned colour)
{
    const unsigned ones = (1U << surface->pixel_bits) - 1;
    unsigned plane, shift;
    for (plane = 0; plane < surface->planes; plane++) {
        SprByte *byte = locate_bits(surface, plane, x, y, &shift);
        *byte = (SprByte)((*byte & ~(ones << shift)) | (colour >> plane & ones) << shift);
    }
}

/* Filling and copying go a pixel at a time. */
static void fill_bits(const SprSurface *surface, const SprRect *area, int colour)
{
    int x, y;
    for (y = area->y; y < area->y + area->height; y++)
        for (x = area->x; x < area->x + area->width; x++)
            set_pixel(surface, x, y, (unsigned)colour);
}

static void copy_bits(const SprSurface *to, const SprSurface *from, const SprRect *area, int x,
                      int y)
{
    int column, row;
    for (row = 0; row < area->height; row++)
        for (column = 0; column < area->width; column++)
            set_pixel(to, area->x + column, area->y + row, pixel_at(from, x + column, y + row));
}

int spr_planes_model(SprSurface *surface, int target, const SprPacking *packing, SprByte *memory,
                     int width, int height, int pitch)
{
    static const SprAreas areas = {fill_bits, copy_bits};
    const int fits =
        width >= 0 && width <= SPR_MAX_SURFACE && (width * packing->pixel_bits + 7) / 8 <= pitch;
    unsigned shift = 0;
    int result;
    while (1U << shift < SPR_UNIT_PIXELS(packing))
        shift++;
    surface->pixels = memory;
    result = spr_shape_surface(surface, target, SPR_SCREEN_PACKED, shift, fits ? width : -1, height,
                               pitch);
    surface->plane_bytes = (unsigned long)pitch * (unsigned long)surface->height;
    surface->pixel_bits = packing->pixel_bits;
    surface->planes = packing->planes;
    surface->areas = &areas;
    return result;
}

int spr_packed_model(SprSurface *surface, int target, SprByte *memory, int width, int height,
                     int pitch, unsigned planes)
{
    static const SprPacking cga = SPR_CGA_PACKING, ega = SPR_EGA_PACKING;
    SprPacking packing = target == SPR_TARGET_EGA ? ega : cga;
    const int known = target == SPR_TARGET_CGA || target == SPR_TARGET_EGA;
    const int fits = known && planes >= 1 && planes <= packing.planes;
    int result;
    packing.planes = (SprByte)planes;
    result = spr_planes_model(surface, target, &packing, memory, fits ? width : -1, height, pitch);
    return known ? result : SPR_WRONG_TARGET;
}
#endif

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

/* One row of one plane of a payload's image or mask. */
typedef struct Line {
    SprData start;
    unsigned long stride; /* from unit to unit */
    unsigned unit_shift, bytes;
    unsigned inverse; /* XORed with each byte, so that 0 leaves the screen alone */
} Line;

/* Past either end, a line is clear. */
static unsigned byte_of(const Line *line, unsigned index)
{
    if (index >= line->bytes)
        return 0;
    return line->start[(index >> line->unit_shift) * line->stride + (index & line->unit_shift)] ^
           line->inverse;
}

/* What shows of each row: whole units, as a machine's routine draws them, cut by the clip. */
typedef struct Visible {
    unsigned first, count;      /* bytes of the screen */
    unsigned left, right;       /* the bits that show of the first and the last */
    unsigned first_read, shift; /* the line's byte for the first, and how far it moves right */
} Visible;

static void find_visible(Visible *visible, const SprSurface *surface, int x, unsigned bytes,
                         int pixel_bits)
{
    const long start = (long)x * pixel_bits, end = start + (long)bytes * 8;
    const long clip_start = (long)surface->clip_left * pixel_bits;
    const long clip_end = (long)surface->clip_right * pixel_bits;
    const unsigned long from = (unsigned long)(start > clip_start ? start : clip_start);
    const unsigned long last = (unsigned long)(end < clip_end ? end : clip_end) - 1;
    visible->first = (unsigned)(from / 8);
    visible->count = (unsigned)(last / 8) + 1 - visible->first;
    visible->left = 0xFFU >> from % 8;
    visible->right = 0xFF80U >> last % 8;
    visible->shift = (unsigned)((unsigned long)start % 8);
    visible->first_read = (unsigned)(((long)visible->first * 8 + (long)visible->shift - start) / 8);
}

static void draw_line(SprByte *to, const Visible *visible, const Line *image, const Line *mask)
{
    const unsigned end = visible->first_read + visible->count, shift = visible->shift;
    unsigned index = visible->first_read, shown = visible->left;
    /* Each holds a byte of its line below the one before, so that none is read twice. */
    unsigned bits = byte_of(image, index - 1), cover = mask ? byte_of(mask, index - 1) : 0;
    for (; index < end; index++, to++, shown = 0xFF) {
        if (index == end - 1)
            shown &= visible->right;
        bits = bits << 8 | byte_of(image, index);
        if (mask) {
            cover = cover << 8 | byte_of(mask, index);
            *to = (SprByte)((*to & ~(cover >> shift & shown)) | (bits >> shift & shown));
        } else {
            *to = (SprByte)(*to ^ (bits >> shift & shown));
        }
    }
}

static void seek(Line *line, SprData payload, const SprStrides *strides, unsigned plane,
                 unsigned row)
{
    line->start = payload + strides->start + plane * strides->plane + row * strides->row;
    line->stride = strides->column;
}

void spr_draw_packed(const SprJob *job)
{
    const SprSurface *surface = job->surface;
    const SprPacking *packing = &job->bank->state.packing;
    const int masked = job->format->layout == SPR_LAYOUT_MASK;
    SprPacked packed;
    Visible visible;
    Line image, mask;
    unsigned indent, plane, row;
    indent = packing->flags & SPR_PACK_SHIFTED ? 0 : job->alignment;
    spr_lay_out(&packed, packing, masked, indent, job->width, job->height);
    image.unit_shift = mask.unit_shift = packing->unit_bytes / 2U;
    image.bytes = mask.bytes = packed.columns * packing->unit_bytes;
    image.inverse = 0;
    mask.inverse = packing->flags & SPR_PACK_SOLID ? 0 : 0xFF;
    find_visible(&visible, surface, job->x - (int)indent, image.bytes, packing->pixel_bits);
    for (plane = 0; plane < surface->planes; plane++) {
        /* In planes that the bank lacks, its pixels are 0. */
        const unsigned stored = plane < packing->planes ? plane : 0;
        image.bytes = plane == stored ? mask.bytes : 0;
        for (row = job->skip_y; row < job->skip_y + job->rows; row++) {
            seek(&image, job->payload, &packed.image, stored, row);
            if (masked)
                seek(&mask, job->payload, &packed.mask, stored, row);
            draw_line(row_start(surface, plane, (unsigned)job->y + row) + visible.first, &visible,
                      &image, masked ? &mask : 0);
        }
    }
}

/* The byte of a plane that holds a pixel, and how far up in it the pixel lies. */
static SprByte *locate(const SprSurface *surface, unsigned plane, int x, int y, unsigned *shift)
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
        const unsigned byte = *locate(surface, plane, x, y, &shift);
        colour |= (byte >> shift & ones) << plane;
    }
    return colour;
}

static void set_pixel(const SprSurface *surface, int x, int y, unsigned colour)
{
    const unsigned ones = (1U << surface->pixel_bits) - 1;
    unsigned plane, shift;
    for (plane = 0; plane < surface->planes; plane++) {
        SprByte *byte = locate(surface, plane, x, y, &shift);
        *byte = (SprByte)((*byte & ~(ones << shift)) | (colour >> plane & ones) << shift);
    }
}

/* Filling and copying go a pixel at a time. */
static void fill(const SprSurface *surface, const SprRect *area, int colour)
{
    int x, y;
    for (y = area->y; y < area->y + area->height; y++)
        for (x = area->x; x < area->x + area->width; x++)
            set_pixel(surface, x, y, (unsigned)colour);
}

static void copy(const SprSurface *to, const SprSurface *from, const SprRect *area, int x, int y)
{
    int column, row;
    for (row = 0; row < area->height; row++)
        for (column = 0; column < area->width; column++)
            set_pixel(to, area->x + column, area->y + row, pixel_at(from, x + column, y + row));
}

int spr_planes_model(SprSurface *surface, int target, const SprPacking *packing, SprByte *memory,
                     int width, int height, int pitch)
{
    static const SprAreas areas = {fill, copy};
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

/* Draws the payloads of every packed target into bit planes in memory, as the bank's head says. */
#include "sprpack.h"

#ifndef SPR_REAL_MODE
SprByte *spr_packed_row(const SprSurface *surface, unsigned plane, unsigned y)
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
typedef struct Reach {
    unsigned first, count;      /* bytes of the screen */
    unsigned left, right;       /* the bits that show of the first and the last */
    unsigned first_read, shift; /* the line's byte for the first, and how far it moves right */
} Reach;

static void find_reach(Reach *reach, const SprSurface *surface, int x, unsigned bytes,
                       int pixel_bits)
{
    const long start = (long)x * pixel_bits, end = start + (long)bytes * 8;
    const long clip_start = (long)surface->clip_left * pixel_bits;
    const long clip_end = (long)surface->clip_right * pixel_bits;
    const unsigned long from = (unsigned long)(start > clip_start ? start : clip_start);
    const unsigned long last = (unsigned long)(end < clip_end ? end : clip_end) - 1;
    reach->first = (unsigned)(from / 8);
    reach->count = (unsigned)(last / 8) + 1 - reach->first;
    reach->left = 0xFFU >> from % 8;
    reach->right = 0xFF80U >> last % 8;
    reach->shift = (unsigned)((unsigned long)start % 8);
    reach->first_read = (unsigned)(((long)reach->first * 8 + (long)reach->shift - start) / 8);
}

static void draw_line(SprByte *to, const Reach *reach, const Line *image, const Line *mask)
{
    const unsigned end = reach->first_read + reach->count, shift = reach->shift;
    unsigned index = reach->first_read, shown = reach->left;
    /* Each holds a byte of its line below the one before, so that none is read twice. */
    unsigned bits = byte_of(image, index - 1), cover = mask ? byte_of(mask, index - 1) : 0;
    for (; index < end; index++, to++, shown = 0xFF) {
        if (index == end - 1)
            shown &= reach->right;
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

static void draw(const SprJob *job, int masked)
{
    const SprSurface *surface = job->surface;
    SprPacking packing;
    SprPacked packed;
    Reach reach;
    Line image, mask;
    unsigned indent, plane, row;
    spr_read_packing(&packing, job->bank->state.head);
    indent = packing.flags & SPR_PACK_SHIFTED ? 0 : job->alignment;
    spr_lay_out(&packed, &packing, masked, indent, job->width, job->height);
    image.unit_shift = mask.unit_shift = packing.unit_bytes / 2U;
    image.bytes = mask.bytes = packed.columns * packing.unit_bytes;
    image.inverse = 0;
    mask.inverse = packing.flags & SPR_PACK_SOLID ? 0 : 0xFF;
    find_reach(&reach, surface, job->x - (int)indent, image.bytes, packing.pixel_bits);
    for (plane = 0; plane < surface->planes; plane++) {
        /* In planes that the bank lacks, its pixels are 0. */
        const unsigned stored = plane < packing.planes ? plane : 0;
        image.bytes = plane == stored ? mask.bytes : 0;
        for (row = job->skip_y; row < job->skip_y + job->rows; row++) {
            seek(&image, job->payload, &packed.image, stored, row);
            if (masked)
                seek(&mask, job->payload, &packed.mask, stored, row);
            draw_line(spr_packed_row(surface, plane, (unsigned)job->y + row) + reach.first, &reach,
                      &image, masked ? &mask : 0);
        }
    }
}

static void draw_mask(const SprJob *job)
{
    draw(job, 1);
}

static void draw_xor(const SprJob *job)
{
    draw(job, 0);
}
#endif

/* The loader gives `valid` the bytes of a row in place of the width. */
#define PACKED(target, id, draw)                            \
    {                                                       \
        target, id, 1, 0, spr_rows_valid, SPR_DRAW(draw, 0) \
    }

/* In real mode, each of these has a file of its own, with its kernel. */
#ifndef SPR_REAL_MODE
const SprFormat spr_cga_mask = PACKED(SPR_TARGET_CGA, SPR_ID_MASK, draw_mask);
const SprFormat spr_cga_xor = PACKED(SPR_TARGET_CGA, SPR_ID_XOR, draw_xor);
const SprFormat spr_ega_mask = PACKED(SPR_TARGET_EGA, SPR_ID_MASK, draw_mask);
const SprFormat spr_ega_xor = PACKED(SPR_TARGET_EGA, SPR_ID_XOR, draw_xor);
#endif
const SprFormat spr_spectrum_mask = PACKED(SPR_TARGET_SPECTRUM, SPR_ID_MASK, draw_mask);
const SprFormat spr_spectrum_xor = PACKED(SPR_TARGET_SPECTRUM, SPR_ID_XOR, draw_xor);
/* Z80 code. C draws its fallback. */
const SprFormat spr_spectrum_code = {SPR_TARGET_SPECTRUM, SPR_ID_CODE16, 0, 1,
                                     spr_code_valid,      SPR_DRAW(0, 0)};
const SprFormat spr_bbc_mask = PACKED(SPR_TARGET_BBC, SPR_ID_MASK, draw_mask);
const SprFormat spr_bbc_xor = PACKED(SPR_TARGET_BBC, SPR_ID_XOR, draw_xor);
const SprFormat spr_amiga_mask = PACKED(SPR_TARGET_AMIGA, SPR_ID_MASK, draw_mask);

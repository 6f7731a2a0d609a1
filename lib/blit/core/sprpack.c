/* The arithmetic of packed payloads, which the compiler, the blitter and the loader share. */
#include "sprpack.h"

void spr_read_packing(SprPacking *packing, SprData head)
{
    packing->pixel_bits = packing->planes = packing->unit_bytes = packing->flags = 0;
    if (!SPR_IS_PACKED(head[SPR_HEAD_TARGET]))
        return;
    packing->pixel_bits = head[SPR_HEAD_PIXEL_BITS];
    packing->planes = head[SPR_HEAD_PLANES];
    packing->unit_bytes = head[SPR_HEAD_UNIT_BYTES];
    packing->flags = head[SPR_HEAD_PACKING];
}

void spr_screen_packing(SprPacking *packing, int target)
{
    static const SprByte screens[][3] = {{2, 1, 1}, {1, 4, 1}, {1, 1, 1}, {1, 1, 1}, {1, 5, 2}};
    const SprByte *screen = screens[target - SPR_TARGET_CGA];
    packing->pixel_bits = screen[0];
    packing->planes = screen[1];
    packing->unit_bytes = screen[2];
    packing->flags = 0;
}

unsigned spr_phase_step(const SprPacking *packing, unsigned phases)
{
    if (!packing->planes || packing->flags & SPR_PACK_SHIFTED)
        return 1;
    return SPR_UNIT_PIXELS(packing) / phases;
}

/* A block of `planes` planes, in which each column of each row takes `cell` bytes. */
static void nest(SprStrides *strides, unsigned flags, unsigned cell, unsigned columns,
                 unsigned rows, unsigned planes)
{
    const int by_columns = (flags & SPR_PACK_BY_COLUMNS) != 0;
    const unsigned long line = (unsigned long)cell * (by_columns ? rows : columns);
    const unsigned long next_line = flags & SPR_PACK_INTERLEAVED ? line * planes : line;
    strides->start = 0;
    strides->column = by_columns ? next_line : cell;
    strides->row = by_columns ? cell : next_line;
    strides->plane = flags & SPR_PACK_INTERLEAVED ? line : line * (by_columns ? columns : rows);
}

void spr_lay_out(SprPacked *packed, const SprPacking *packing, int masked, unsigned indent,
                 unsigned width, unsigned height)
{
    const unsigned flags = packing->flags, unit = packing->unit_bytes, planes = packing->planes;
    const unsigned pixels = SPR_UNIT_PIXELS(packing);
    const unsigned masks = !masked ? 0 : flags & SPR_PACK_MASK_EACH ? planes : 1;
    const unsigned columns =
        (indent + width + pixels - 1) / pixels + (flags & SPR_PACK_SHIFTED ? 1 : 0);
    const unsigned long plane_bytes = (unsigned long)columns * unit * height;
    packed->columns = columns;
    packed->row_bytes = columns * unit * (planes + masks);
    if (!masks || flags & (SPR_PACK_MASK_BEFORE | SPR_PACK_MASK_AFTER)) {
        nest(&packed->image, flags, unit, columns, height, planes);
        nest(&packed->mask, flags, unit, columns, height, masks);
        if (flags & SPR_PACK_MASK_BEFORE)
            packed->image.start = plane_bytes * masks;
        else
            packed->mask.start = plane_bytes * planes;
    } else {
        /* Each unit of mask comes just before the units of image that it serves. */
        const unsigned cell = unit * (1 + planes / masks);
        nest(&packed->image, flags, cell, columns, height, masks);
        nest(&packed->mask, flags, cell, columns, height, masks);
        packed->image.start = unit;
        if (masks == 1)
            packed->image.plane = unit;
    }
    if (masks == 1)
        packed->mask.plane = 0;
}

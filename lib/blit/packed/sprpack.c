/* The arithmetic of packed banks, which the compiler, the blitter and the loader share. */
#include "sprpack.h"

SprData spr_colour_numbers(const SprBank *bank)
{
    SprData rgb;
    unsigned size;
    if (!bank->state.head || !spr_section(bank, SPR_TAG_COLOUR_NUMBERS, &size))
        return 0;
    size = spr_colours(bank, &rgb) * 3;
    return rgb + size;
}

int spr_packing_suits(const SprPacking *packing, const SprPacking *usual)
{
    const unsigned possible = (SPR_PACK_SHIFTED - 1) | usual->flags;
    return packing->pixel_bits == usual->pixel_bits && packing->unit_bytes == usual->unit_bytes &&
           packing->planes >= 1 && packing->planes <= usual->planes &&
           !(packing->flags & ~possible);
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

/* The step from phase to phase of a payload's view; 0 if the view can't have its phases. */
static unsigned checked_step(const SprPayload *payload)
{
    const SprPacking *packing = &payload->bank->state.packing;
    const unsigned phases = SPR_U16(payload->view + SPR_VIEW_COUNT);
    unsigned step;
    if (!spr_packing_suits(packing, (const SprPacking *)payload->format->data) ||
        (packing->flags & SPR_PACK_SHIFTED && phases > 1))
        return 0;
    step = SPR_PHASE_STEP(packing, phases);
    return step && SPR_U16(payload->view + SPR_VIEW_LEFT) % step == 0 ? step : 0;
}

int spr_packed_valid(const SprPayload *payload)
{
    const unsigned step = checked_step(payload);
    SprPacked packed;
    if (!step)
        return 0;
    spr_lay_out(&packed, &payload->bank->state.packing, payload->format->layout == SPR_LAYOUT_MASK,
                payload->phase * step, payload->width, 1);
    return payload->size == (unsigned long)packed.row_bytes * payload->height;
}

int spr_packed_code_valid(const SprPayload *payload)
{
    return checked_step(payload) && spr_code_valid(payload);
}

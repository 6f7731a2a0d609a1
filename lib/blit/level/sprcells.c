/* Cells that a game can change. */
#include "sprowner.h"

int spr_own_cells(register SprLayer *layer, SprByte SPR_FAR *memory, unsigned long capacity)
{
    const unsigned long size = (unsigned long)layer->row_bytes * (unsigned)layer->level->rows;
    const SprData start = spr_advance(memory, 0UL);
    SprByte SPR_FAR *to = (SprByte SPR_FAR *)start;
    int row;
    if (!layer->cell_bytes)
        return SPR_NOT_OPEN;
    /* In 16 bits, one pointer must reach them all from anywhere in a paragraph. */
    if (size > ~0U - 15U)
        return SPR_BAD_SIZE;
    if (!memory || size > capacity)
        return SPR_TOO_BIG;
    for (row = 0; row < layer->level->rows; row++) {
        SprData from = spr_layer_row(layer, row);
        unsigned left = layer->row_bytes;
        while (left--)
            *to++ = *from++;
    }
    layer->cells = start;
    layer->is_own = 1;
    return SPR_OK;
}

int spr_set_cell(register SprLayer *layer, int column, int row, unsigned cell)
{
    register const SprLevel *level = layer->level;
    SprByte SPR_FAR *at;
    if (!layer->cell_bytes || !layer->is_own)
        return SPR_NOT_OPEN;
    if ((unsigned)column >= (unsigned)level->columns || (unsigned)row >= (unsigned)level->rows ||
        cell >= level->tile_count)
        return SPR_NO_FRAME;
    if (layer->cell_bytes == 1 && cell > 0xFF)
        return SPR_TOO_BIG;
    at = (SprByte SPR_FAR *)spr_layer_row(layer, row) + (unsigned)column * layer->cell_bytes;
    at[0] = (SprByte)cell;
    if (layer->cell_bytes == 2)
        at[1] = (SprByte)(cell >> 8);
    return SPR_OK;
}

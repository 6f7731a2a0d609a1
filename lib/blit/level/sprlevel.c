/* Opening a map and its layers, and reading their cells and tiles. */
#include "sprowner.h"

SprData spr_owner(SprProperties *own, const SprProperties *related, int table, unsigned index,
                  unsigned bytes)
{
    const SprData record = spr_map_record(related->bank, related->tables + table, index, bytes);
    own->bank = related->bank;
    own->tables = related->tables;
    if (record) {
        own->first = SPR_U16(record + SPR_PROPERTIES + SPR_RANGE_FIRST);
        own->count = SPR_U16(record + SPR_PROPERTIES + SPR_RANGE_COUNT);
    }
    return record;
}

static SprData tables_of(const SprBank *bank)
{
    unsigned size;
    return bank->state.head ? spr_section(bank, SPR_TAG_MAPS, &size) : (SprData)0;
}

unsigned spr_level_count(const SprBank *bank)
{
    const SprData tables = tables_of(bank);
    return tables ? SPR_NUMBER(tables + SPR_MAPS_MAPS + SPR_TABLE_COUNT) : 0;
}

int spr_level(register SprLevel *level, const SprBank *bank, unsigned index)
{
    SprData record;
    level->layer_count = level->object_count = level->tile_count = level->properties.count = 0;
    level->bank = level->properties.bank = bank;
    if (index >= spr_level_count(bank))
        return SPR_LACKS(bank);
    level->properties.tables = tables_of(bank);
    record = spr_owner(&level->properties, &level->properties, SPR_MAPS_MAPS, index, SPR_MAP_BYTES);
    if (!record)
        return SPR_DAMAGED;
    level->name = SPR_NUMBER(record + SPR_NAME);
    level->columns = SPR_I16(record + SPR_MAP_COLUMNS);
    level->rows = SPR_I16(record + SPR_MAP_ROWS);
    level->tile_width = SPR_I16(record + SPR_MAP_TILE_WIDTH);
    level->tile_height = SPR_I16(record + SPR_MAP_TILE_HEIGHT);
    if (level->columns < 1 || level->rows < 1 || level->tile_width < 1 || level->tile_height < 1 ||
        level->tile_width > SPR_MAX_REACH || level->tile_height > SPR_MAX_REACH ||
        !SPR_U16(record + SPR_MAP_TILE_COUNT))
        return SPR_DAMAGED;
    level->first_layer = SPR_U16(record + SPR_MAP_LAYERS + SPR_RANGE_FIRST);
    level->layer_count = SPR_U16(record + SPR_MAP_LAYERS + SPR_RANGE_COUNT);
    level->first_object = SPR_U16(record + SPR_MAP_OBJECTS + SPR_RANGE_FIRST);
    level->object_count = SPR_U16(record + SPR_MAP_OBJECTS + SPR_RANGE_COUNT);
    level->first_tile = SPR_NUMBER(record + SPR_MAP_FIRST_TILE);
    level->tile_count = SPR_U16(record + SPR_MAP_TILE_COUNT);
    level->backdrop = SPR_OR_NOTHING(record + SPR_MAP_BACKDROP);
    return SPR_OK;
}

int spr_layer(register SprLayer *layer, register const SprLevel *level, unsigned index)
{
    SprData record;
    layer->level = level;
    layer->cell_bytes = layer->row_bytes = 0; /* so that one that fails to open has no cells */
    if (index >= level->layer_count)
        return SPR_NO_FRAME;
    record = spr_owner(&layer->properties, &level->properties, SPR_MAPS_LAYERS,
                       level->first_layer + index, SPR_LAYER_BYTES);
    if (!record || record[SPR_LAYER_CELL_BYTES] - 1U > 1)
        return SPR_DAMAGED;
    layer->rows = record + SPR_LAYER_ROWS;
    layer->row_bytes = (unsigned)level->columns * record[SPR_LAYER_CELL_BYTES];
    if (SPR_U16(layer->rows + SPR_TABLE_RECORD) != layer->row_bytes ||
        SPR_NUMBER(layer->rows + SPR_TABLE_COUNT) != (unsigned)level->rows)
        return SPR_DAMAGED;
    layer->name = SPR_NUMBER(record + SPR_NAME);
    layer->flags = record[SPR_LAYER_FLAGS];
    layer->cell_bytes = record[SPR_LAYER_CELL_BYTES];
    layer->is_own = 0;
    layer->cells = 0;
    if ((unsigned)level->rows <= SPR_MAP_PAGE(layer->row_bytes))
        layer->cells = spr_layer_row(layer, 0);
    return SPR_OK;
}

SprData spr_layer_row(register const SprLayer *layer, int row)
{
    const unsigned offset = (unsigned)row * layer->row_bytes;
    return layer->cells ? layer->cells + offset
                        : spr_map_record(layer->level->bank, layer->rows, (unsigned)row, 1);
}

unsigned spr_cell(register const SprLayer *layer, int column, int row)
{
    register const SprLevel *level = layer->level;
    const unsigned offset = (unsigned)row * layer->row_bytes;
    SprData at;
    unsigned cell;
    if (!layer->cell_bytes || (unsigned)column >= (unsigned)level->columns ||
        (unsigned)row >= (unsigned)level->rows)
        return 0;
    /* Tests for walls come here often, so the usual layer is spared a call. */
    at = layer->cells ? layer->cells + offset : spr_layer_row(layer, row);
    at += column;
    cell = layer->cell_bytes == 1 ? *at : SPR_U16(at + column);
    return cell < level->tile_count ? cell : 0;
}

int spr_tile(register SprTile *tile, const SprLevel *level, unsigned cell)
{
    SprData record;
    tile->properties.count = tile->shape_count = 0;
    if (cell >= level->tile_count)
        return SPR_NO_FRAME;
    record = spr_owner(&tile->properties, &level->properties, SPR_MAPS_TILES,
                       level->first_tile + cell, SPR_TILE_RECORD_BYTES);
    if (!record)
        return SPR_DAMAGED;
    tile->number = SPR_U32(record + SPR_TILE_NUMBER);
    tile->type = SPR_NUMBER(record + SPR_NAME);
    tile->frame = SPR_OR_NOTHING(record + SPR_TILE_FRAME);
    tile->animation = SPR_OR_NOTHING(record + SPR_TILE_ANIMATION);
    tile->first_shape = SPR_U16(record + SPR_TILE_SHAPES + SPR_RANGE_FIRST);
    tile->shape_count = SPR_U16(record + SPR_TILE_SHAPES + SPR_RANGE_COUNT);
    return SPR_OK;
}

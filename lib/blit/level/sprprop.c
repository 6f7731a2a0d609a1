/* The properties of a map, a layer, a tile or an object. */
#include "sprowner.h"

int spr_property_at(SprProperty *property, const SprProperties *properties, unsigned index)
{
    SprData record;
    if (index >= properties->count)
        return SPR_NO_FRAME;
    record = spr_map_record(properties->bank, properties->tables + SPR_MAPS_PROPERTIES,
                            properties->first + index, SPR_PROPERTY_BYTES);
    if (!record)
        return SPR_DAMAGED;
    property->name = SPR_NUMBER(record + SPR_NAME);
    property->kind = record[SPR_PROPERTY_KIND];
    property->value = SPR_I32(record + SPR_PROPERTY_VALUE);
    return SPR_OK;
}

int spr_find_property(SprProperty *property, const SprProperties *properties, SprName name)
{
    unsigned index = 0;
    int result;
    do
        result = spr_property_at(property, properties, index++);
    while (result == SPR_OK && property->name != name);
    return result;
}

long spr_property(const SprProperties *properties, SprName name)
{
    SprProperty property;
    return spr_find_property(&property, properties, name) == SPR_OK ? property.value : 0L;
}

void spr_tabulate(SprByte *table, const SprLevel *level, SprName property)
{
    SprTile tile;
    unsigned cell;
    for (cell = 0; cell < level->tile_count; cell++) {
        spr_tile(&tile, level, cell); /* one that fails has no properties */
        table[cell] = (SprByte)spr_property(&tile.properties, property);
    }
}

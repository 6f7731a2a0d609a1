/* What was placed in a map's object layers, and the collision shapes of its tiles. */
#include "sprowner.h"

static void read_point(SprPoint *point, SprData record)
{
    point->x = SPR_I32(record + SPR_POINT_X);
    point->y = SPR_I32(record + SPR_POINT_Y);
}

static int read_placed(register SprPlaced *placed, const SprProperties *related, unsigned index)
{
    const SprData record =
        spr_owner(&placed->properties, related, SPR_MAPS_OBJECTS, index, SPR_OBJECT_BYTES);
    if (!record)
        return SPR_DAMAGED;
    placed->name = SPR_NUMBER(record + SPR_NAME);
    placed->type = SPR_NUMBER(record + SPR_OBJECT_TYPE);
    placed->group = SPR_NUMBER(record + SPR_OBJECT_GROUP);
    placed->shape = record[SPR_OBJECT_SHAPE];
    placed->hidden = record[SPR_OBJECT_HIDDEN];
    read_point(&placed->at, record + SPR_OBJECT_AT);
    read_point(&placed->size, record + SPR_OBJECT_SIZE);
    placed->rotation = SPR_I16(record + SPR_OBJECT_ROTATION);
    placed->number = SPR_U32(record + SPR_OBJECT_NUMBER);
    placed->sprite = SPR_OR_NOTHING(record + SPR_OBJECT_SPRITE);
    placed->frame = SPR_OR_NOTHING(record + SPR_OBJECT_FRAME);
    placed->first_point = SPR_U16(record + SPR_OBJECT_POINTS + SPR_RANGE_FIRST);
    placed->point_count = SPR_U16(record + SPR_OBJECT_POINTS + SPR_RANGE_COUNT);
    return SPR_OK;
}

int spr_placed(SprPlaced *placed, const SprLevel *level, unsigned index)
{
    return index < level->object_count
               ? read_placed(placed, &level->properties, level->first_object + index)
               : SPR_NO_FRAME;
}

int spr_tile_shape(SprPlaced *placed, const SprTile *tile, unsigned index)
{
    return index < tile->shape_count
               ? read_placed(placed, &tile->properties, tile->first_shape + index)
               : SPR_NO_FRAME;
}

int spr_placed_point(SprPoint *point, const SprPlaced *placed, unsigned index)
{
    SprData record;
    if (index >= placed->point_count)
        return SPR_NO_FRAME;
    record = spr_map_record(placed->properties.bank, placed->properties.tables + SPR_MAPS_POINTS,
                            placed->first_point + index, SPR_POINT_BYTES);
    if (!record)
        return SPR_DAMAGED;
    read_point(point, record);
    return SPR_OK;
}

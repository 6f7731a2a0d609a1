/* Finding a map, a layer, a tile or an object by what Tiled calls it. */
#include "sprowner.h"

static int is_called(const SprLevel *level, SprName name, const char *text)
{
    const SprData stored = spr_name_text(level->bank, name);
    return stored && spr_same_text(stored, text);
}

int spr_find_level(SprLevel *level, const SprBank *bank, const char *name)
{
    unsigned index = 0;
    int result;
    do
        result = spr_level(level, bank, index++);
    while (result == SPR_OK && !is_called(level, level->name, name));
    return result;
}

int spr_find_layer(SprLayer *layer, const SprLevel *level, const char *name)
{
    unsigned index = 0;
    int result;
    do
        result = spr_layer(layer, level, index++);
    while (result == SPR_OK && !is_called(level, layer->name, name));
    return result;
}

int spr_find_placed(SprPlaced *placed, const SprLevel *level, const char *name)
{
    unsigned index = 0;
    int result;
    do
        result = spr_placed(placed, level, index++);
    while (result == SPR_OK && !is_called(level, placed->name, name));
    return result;
}

unsigned spr_find_tile(const SprLevel *level, unsigned number)
{
    SprTile tile;
    unsigned cell;
    for (cell = 0; spr_tile(&tile, level, cell) == SPR_OK; cell++)
        if (tile.number == number)
            return cell;
    return 0;
}

unsigned spr_find_type(const SprLevel *level, SprName type)
{
    SprTile tile;
    unsigned cell;
    for (cell = 0; spr_tile(&tile, level, cell) == SPR_OK; cell++)
        if (tile.type == type && tile.number <= SPR_TILED_ID)
            return cell;
    return 0;
}

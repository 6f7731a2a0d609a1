/* Where a bank's maps lie, as sprbytes.h says for the rest. sprc-formats(5) explains each field. */
#ifndef SPRMAPS_H
#define SPRMAPS_H

#include "sprbytes.h"

/* The section of maps: an entry for each of their tables, like those in the head. */
enum {
    SPR_MAPS_MAPS = 0 * SPR_TABLE_BYTES,
    SPR_MAPS_LAYERS = 1 * SPR_TABLE_BYTES,
    SPR_MAPS_TILES = 2 * SPR_TABLE_BYTES,
    SPR_MAPS_OBJECTS = 3 * SPR_TABLE_BYTES,
    SPR_MAPS_POINTS = 4 * SPR_TABLE_BYTES,
    SPR_MAPS_PROPERTIES = 5 * SPR_TABLE_BYTES,
    SPR_MAPS_FIRST_TILESET = 6 * SPR_TABLE_BYTES, /* the index of a sprite */
    SPR_MAPS_BYTES = SPR_MAPS_FIRST_TILESET + 2
};

/* Each slot of these tables has as many records as a block holds. */
#define SPR_MAP_PAGE(record_bytes) (SPR_MAX_BLOCK / (record_bytes))

/* A range of another table's records. */
enum { SPR_RANGE_FIRST = 0, SPR_RANGE_COUNT = 2 };

/* A map, a layer, a tile and an object each start with a name, and then this range. */
enum { SPR_PROPERTIES = 4 };

enum {
    SPR_MAP_COLUMNS = 8,
    SPR_MAP_ROWS = 10,
    SPR_MAP_TILE_WIDTH = 12,
    SPR_MAP_TILE_HEIGHT = 14,
    SPR_MAP_LAYERS = 16, /* a range, as is the next */
    SPR_MAP_OBJECTS = 20,
    SPR_MAP_FIRST_TILE = 24, /* 32 bits */
    SPR_MAP_TILE_COUNT = 28,
    SPR_MAP_BACKDROP = 30, /* a frame, or SPR_NONE */
    SPR_MAP_CORNER = 32,   /* a point: the editor's cell that is the first here */
    SPR_MAP_BYTES = 40
};

enum {
    SPR_LAYER_FLAGS = 8,      /* a byte */
    SPR_LAYER_CELL_BYTES = 9, /* a byte */
    SPR_LAYER_ROWS = 10,      /* the entry of a table, whose records are its rows */
    SPR_LAYER_BYTES = SPR_LAYER_ROWS + SPR_TABLE_BYTES
};

/* A tile's name is its type. */
enum {
    SPR_TILE_NUMBER = 8, /* 32 bits */
    SPR_TILE_FRAME = 12, /* or SPR_NONE, as the next can be */
    SPR_TILE_ANIMATION = 14,
    SPR_TILE_SHAPES = 16, /* a range of objects */
    SPR_TILE_RECORD_BYTES = 20
};

enum {
    SPR_OBJECT_TYPE = 8, /* a name, as is the next */
    SPR_OBJECT_GROUP = 12,
    SPR_OBJECT_AT = 16, /* a point, as is the next */
    SPR_OBJECT_SIZE = 24,
    SPR_OBJECT_NUMBER = 32, /* 32 bits */
    SPR_OBJECT_SHAPE = 36,  /* a byte */
    SPR_OBJECT_HIDDEN = 37, /* a byte */
    SPR_OBJECT_ROTATION = 38,
    SPR_OBJECT_SPRITE = 40, /* or SPR_NONE, as the next can be */
    SPR_OBJECT_FRAME = 42,
    SPR_OBJECT_POINTS = 44, /* a range */
    SPR_OBJECT_BYTES = 48
};

enum { SPR_POINT_X = 0, SPR_POINT_Y = 4, SPR_POINT_BYTES = 8 }; /* 32 bits each */

enum { SPR_PROPERTY_VALUE = 4 /* 32 bits */, SPR_PROPERTY_KIND = 8, SPR_PROPERTY_BYTES = 10 };

/* A record of the table with this entry. Null past its end, or if records have under `bytes`. */
SprData spr_map_record(const SprBank *bank, SprData entry, unsigned index, unsigned bytes);

#endif

/*
 * Maps and their tilesets. A map is layers of cells on one grid. A cell holds the number of one of
 * the map's tiles, and a tile shows a frame of a tileset.
 *
 * A tileset is a sprite, so its frames are coloured, encoded and checked as any others are. They
 * are the distinct pictures that the maps need, already flipped, turned and cut to the grid. Tiles
 * that look alike share a frame, but stay apart if the editor tells them apart.
 */
#ifndef SPRC_MODEL_MAP_H
#define SPRC_MODEL_MAP_H

#include "base/geometry.h"
#include "base/work.h"

/* A frame of one of the model's sprites; or nothing, which is all zeros. */
typedef struct FrameRef {
    bool is_set;
    uint32_t sprite, frame;
} FrameRef;

/* In the order of the bank's numbers for them. */
typedef enum PropertyKind {
    PROPERTY_INT,
    PROPERTY_BOOL,
    PROPERTY_FIXED,  /* a float, in 65536ths */
    PROPERTY_COLOUR, /* 0xAARRGGBB */
    PROPERTY_OBJECT, /* its place among the map's objects, or -1 */
    PROPERTY_TEXT    /* a string or a file's name */
} PropertyKind;

/* A member of a class has a name such as "door.locked". */
typedef struct Property {
    const char *name;
    PropertyKind kind;
    int32_t value;
    const char *text; /* in place of the value */
} Property;

typedef LIST(Property) PropertyList;

/* In the order of the bank's numbers for them. */
typedef enum ObjectShape {
    OBJECT_RECTANGLE,
    OBJECT_POINT,
    OBJECT_ELLIPSE,
    OBJECT_POLYGON,
    OBJECT_POLYLINE,
    OBJECT_TILE,
    OBJECT_TEXT /* its words are its property "text" */
} ObjectShape;

/* Names are as they were written, and "" where there is none. */
typedef struct MapObject {
    const char *name, *type, *group; /* the group is its object layer */
    ObjectShape shape;
    Rect box;         /* in pixels from the map's top left, whatever corner the editor measures */
    int32_t rotation; /* degrees clockwise */
    bool hidden;
    uint32_t number;    /* of a tile object: as a Tile's */
    FrameRef frame;     /* the first of the sprite that its type names, or else its tile's */
    bool names_sprite;  /* the first of those two */
    LIST(Point) points; /* of a polygon or polyline, from the box's top left */
    PropertyList properties;
} MapObject;

typedef LIST(MapObject) MapObjectList;

typedef struct Tile {
    uint32_t number; /* in the editor: Tiled's global id, with its flips in the top three bits */
    const char *type;
    FrameRef frame;    /* as large as a cell, with its origin at the top left. None if blank */
    int32_t animation; /* one of that frame's sprite, which loops; or NO_ANIMATION */
    PropertyList properties;
    MapObjectList shapes; /* for collision, from the cell's top left, and flipped with the tile */
} Tile;

typedef struct MapLayer {
    const char *name;
    bool hidden;     /* data for the game, which a scene doesn't draw */
    bool in_front;   /* of the objects. Such layers come after all the shown ones that are not */
    bool is_picture; /* it was an image layer */
    uint16_t *cells; /* row by row */
    PropertyList properties;
} MapLayer;

typedef struct Map {
    const char *name; /* an identifier, which no sprite has */
    Place place;
    Point size, tile;      /* in cells, and a cell's in pixels */
    Point corner;          /* the editor's cell that is the first here: an infinite map's */
    LIST(Tile) tiles;      /* by cell value. The first is the empty cell's, with the number 0 */
    LIST(MapLayer) layers; /* back to front */
    MapObjectList objects;
    FrameRef backdrop; /* a cell of the map's own colour, if that shows anywhere */
    PropertyList properties;
} Map;

/* Where a cell is in a layer's `cells`. */
static inline size_t map_cell(const Map *map, int32_t column, int32_t row)
{
    return (size_t)row * (size_t)map->size.x + (size_t)column;
}

static inline size_t map_area(const Map *map)
{
    return (size_t)map->size.x * (size_t)map->size.y;
}

/* The fewest bytes that hold each of a layer's cells: 1 or 2. */
static inline size_t layer_cell_bytes(const Map *map, const MapLayer *layer)
{
    unsigned bits = 0;
    for (size_t i = 0, area = map_area(map); i < area; i++)
        bits |= layer->cells[i];
    return bits > UINT8_MAX ? 2 : 1;
}

#endif

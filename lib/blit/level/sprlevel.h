/*
 * A bank's maps: cells, tiles, objects and properties. C89, with no allocation. See sprlevel(3).
 *
 *     spr_level(&level, &bank, ART_CAVE_MAP);
 *     spr_layer(&walls, &level, ART_CAVE_LAYER_WALLS);
 *     spr_tile(&tile, &level, spr_cell(&walls, x / 16, y / 16));
 *     if (spr_property(&tile.properties, ART_PROPERTY_SOLID)) ...
 */
#ifndef SPRLEVEL_H
#define SPRLEVEL_H

#include "sprpose.h"

#ifdef __cplusplus
extern "C" {
#endif

/* In place of a frame, a sprite or an animation. */
#define SPR_NOTHING (~0U)

/* ---- Properties ---- */

/* Those of a map, a layer, a tile or an object. */
typedef struct SprProperties {
    unsigned count;
    /* The rest is private. */
    unsigned first;
    const SprBank *bank;
    SprData tables;
} SprProperties;

/* What a property's value is. */
enum {
    SPR_INT,
    SPR_BOOL,
    SPR_FIXED_POINT, /* a float, in 65536ths */
    SPR_COLOUR,      /* 0xAARRGGBB */
    SPR_OBJECT,      /* the index of one of the map's, or -1 */
    SPR_TEXT         /* an SprName: see spr_name_text */
};

typedef struct SprProperty {
    SprName name;
    int kind;
    long value;
} SprProperty;

/* The value of the property with this name, or 0 if there is none. */
long spr_property(const SprProperties *properties, SprName name);

/* The same with its kind, or else SPR_NO_FRAME; and likewise by index, up to `count`. */
int spr_find_property(SprProperty *property, const SprProperties *properties, SprName name);
int spr_property_at(SprProperty *property, const SprProperties *properties, unsigned index);

/* ---- Maps ---- */

/* A map that has been opened. Its bank must stay open. */
typedef struct SprLevel {
    const SprBank *bank;
    SprName name;
    int columns, rows, tile_width, tile_height;
    unsigned layer_count, object_count;
    unsigned tile_count; /* every cell is less than this */
    unsigned backdrop;   /* a frame that lies behind each cell, or SPR_NOTHING */
    SprProperties properties;
    /* The rest is private. */
    unsigned first_layer, first_tile, first_object;
} SprLevel;

/* How many maps a bank has. */
unsigned spr_level_count(const SprBank *bank);

/* Opens a map by its number, which is the header's <PREFIX>_<MAP>_MAP. */
int spr_level(SprLevel *level, const SprBank *bank, unsigned index);
int spr_find_level(SprLevel *level, const SprBank *bank, const char *name);

/* ---- Layers ---- */

/* A layer's flags. */
enum {
    SPR_LAYER_HIDDEN = 1, /* data for the game, which a scene doesn't draw */
    SPR_LAYER_FRONT = 2,  /* it lies in front of the objects */
    SPR_LAYER_PICTURE = 4 /* it was an image layer */
};

/* Its level must last as long as it does. */
typedef struct SprLayer {
    const SprLevel *level;
    SprName name;
    unsigned flags;
    unsigned cell_bytes; /* 1, or 2 with the low byte first */
    SprProperties properties;
    /* The rest is private. */
    SprData rows;  /* their table */
    SprData cells; /* null if they lie in several blocks */
    unsigned row_bytes;
    int is_own;
} SprLayer;

/* Layers are numbered from the back. */
int spr_layer(SprLayer *layer, const SprLevel *level, unsigned index);
int spr_find_layer(SprLayer *layer, const SprLevel *level, const char *name);

/* The tile in a cell. It is 0, the empty tile, outside the map. */
unsigned spr_cell(const SprLayer *layer, int column, int row);

/* The cells of a row that the map has. */
SprData spr_layer_row(const SprLayer *layer, int row);

/* A bank never changes. This moves the cells to the game's memory, where they can be set. */
int spr_own_cells(SprLayer *layer, SprByte SPR_FAR *memory, unsigned long capacity);
int spr_set_cell(SprLayer *layer, int column, int row, unsigned cell);

/* Draws the cells that show, with the map's pixel `camera` at the surface's top left. */
int spr_draw_layer(const SprSurface *surface, const SprLayer *layer, const SprPoint *camera);

/* ---- Tiles ---- */

/* The top bits of a tile's number. It is turned first, about the diagonal through its top left. */
#define SPR_TILED_FLIP_X 0x80000000UL
#define SPR_TILED_FLIP_Y 0x40000000UL
#define SPR_TILED_TURN 0x20000000UL
#define SPR_TILED_ID 0x0FFFFFFFUL

typedef struct SprTile {
    unsigned long number; /* in Tiled: its global id, and its flips */
    SprName type;
    unsigned frame;     /* SPR_NOTHING if it is blank */
    unsigned animation; /* of the bank; or SPR_NOTHING */
    SprProperties properties;
    unsigned shape_count;
    unsigned first_shape; /* private */
} SprTile;

int spr_tile(SprTile *tile, const SprLevel *level, unsigned cell);

/* The cell that has this number in Tiled, unflipped; or the first that has this type; or 0. */
unsigned spr_find_tile(const SprLevel *level, unsigned number);
unsigned spr_find_type(const SprLevel *level, SprName type);

/* For quick tests of walls: sets `tile_count` bytes to the low byte of each tile's property. */
void spr_tabulate(SprByte *table, const SprLevel *level, SprName property);

/* ---- Objects ---- */

enum { SPR_RECTANGLE, SPR_POINT, SPR_ELLIPSE, SPR_POLYGON, SPR_POLYLINE, SPR_TILE, SPR_LABEL };

/* Something that was placed in an object layer, or a shape of a tile. */
typedef struct SprPlaced {
    SprName name, type, group; /* the group is its object layer */
    int shape, hidden;
    SprPoint at, size;    /* in pixels; `at` is its top left corner */
    int rotation;         /* degrees clockwise */
    unsigned long number; /* of its tile in Tiled, or 0 */
    unsigned sprite;      /* the index of the one that its type names, or SPR_NOTHING */
    unsigned frame;       /* that sprite's first, or else its tile's, or SPR_NOTHING */
    SprProperties properties;
    unsigned point_count;
    unsigned first_point; /* private */
} SprPlaced;

int spr_placed(SprPlaced *placed, const SprLevel *level, unsigned index);

/* Finds the first object with this name. */
int spr_find_placed(SprPlaced *placed, const SprLevel *level, const char *name);

/* One of a tile's collision shapes, measured from its cell's top left. */
int spr_tile_shape(SprPlaced *placed, const SprTile *tile, unsigned index);

/* A corner of a polygon or a polyline, measured from the object's `at`. */
int spr_placed_point(SprPoint *point, const SprPlaced *placed, unsigned index);

#ifdef __cplusplus
}
#endif

#endif

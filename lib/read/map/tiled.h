/* What the readers of the parts of a Tiled map share. tiled.c calls them in order. */
#ifndef SPRC_READ_MAP_TILED_H
#define SPRC_READ_MAP_TILED_H

#include "read/map/document.h"
#include "read/map/painter.h"

/* The top bits of a tile's global id. The fourth turns hexagons, and means nothing here. */
#define GID_FLIP_X 0x80000000U
#define GID_FLIP_Y 0x40000000U
#define GID_TURN 0x20000000U
#define GID_FLIPS (GID_FLIP_X | GID_FLIP_Y | GID_TURN)
#define GID_NUMBER 0x0FFFFFFFU

/* Of any position or size in pixels. */
#define PIXEL_BOUNDS ((Bounds){-MAX_MAP_REACH, MAX_MAP_REACH})

/* Tiled's positions need not be whole. */
typedef struct Position {
    double x, y;
} Position;

/* What a tileset says about a tile. Until Tiled 1.2, JSON kept the properties `apart`. */
typedef struct TileNotes {
    Json json, apart;
} TileNotes;

typedef struct TiledTileset {
    Json json;
    const char *name;
    Point tile; /* zero in a collection of images */
    Point offset;
    int32_t margin, spacing;
    Table ids;             /* numbers those of the tiles that it says more about */
    LIST(TileNotes) tiles; /* by that number */
} TiledTileset;

/* A map's or a template's mention of a tileset, which is read only if a tile of it is used. */
typedef struct TilesetLink {
    uint32_t first_gid;
    Json json;
    size_t order;     /* among the map's */
    const char *path; /* null if the tileset is embedded */
    bool is_read;
    TiledTileset *tileset; /* null after an error */
} TilesetLink;

typedef struct Template {
    Json object;
    TilesetLink link; /* of its tile, if it has one */
} Template;

/* What all of a bank's maps share. Each file is read once. */
typedef struct MapReader {
    Work *work;
    SpecReader *specs;
    Arena *arena; /* lasts until all maps are read */
    TileStore store;
    size_t user_sprites; /* how many an object's type can name */
    size_t records;      /* objects, properties and points so far */
    Table file_numbers;  /* from a kind of file and its path, into `files` */
    LIST(void *) files;  /* each is null if it could not be read */
} MapReader;

/* A tile of a tileset, under some flips. */
typedef struct TiledTile {
    uint32_t gid;
    const TiledTileset *tileset;
    TileNotes notes;
    Point size; /* before it is turned */
    Look look;
    Rect box;                   /* where it is drawn, from its cell's top left */
    const char *fault, *remedy; /* why it can't be shown, and what to do; or null */
    /* These are set when a cell first needs them: */
    const char *type;
    PropertyList properties;
    MapObjectList shapes;
    uint16_t value; /* of a cell that shows it alone */
} TiledTile;

/* A rectangle of a layer's cells. Each is a place in the map's `tiles`. */
typedef struct Chunk {
    Rect rect;
    uint32_t *cells;
} Chunk;

/* What the property "front" of a layer or its group says. */
typedef enum Front { FRONT_UNSAID, FRONT_NO, FRONT_YES } Front;

/* A tile layer or an image layer, with what it inherits. */
typedef struct TiledLayer {
    Json json;
    MapLayer layer;
    Front front;
    Point offset;
    bool has_tiles; /* or an image */
    bool overhangs; /* one of its tiles reaches outside its cell */
    LIST(Chunk) chunks;
    Look picture;
    Repeats repeats;
} TiledLayer;

typedef struct ObjectLayer {
    Json json;
    Position offset;
    bool hidden;
} ObjectLayer;

/* The map that is being read. */
typedef struct TiledMap {
    MapReader *reader;
    Work *work;
    Arena *arena; /* lasts until it is read */
    const MapRequest *request;
    Map *map;
    Json root;
    bool is_infinite;
    LIST(TilesetLink) links; /* by rising first_gid */
    Table first_gids;        /* of those, by their paths */
    Table tile_numbers;
    LIST(TiledTile *) tiles; /* by those numbers. Each is null if there is no such tile */
    bool lacks_tiles;        /* the error may have been reported for an earlier map */
    LIST(TiledLayer) layers;
    uint64_t cells_read;
    LIST(Json) other_layers; /* groups and object layers, which the model has no place for */
    LIST(ObjectLayer) object_layers;
    size_t layers_behind; /* how many lie below the topmost object layer */
    Table object_ids;
    LIST(int32_t) object_places; /* by the numbers of those ids */
    int32_t object_count;
} TiledMap;

void read_tiled_map(MapReader *reader, Arena *arena, const MapRequest *request, Map *map);

/* ---- layers.c ---- */

void read_layers(TiledMap *tiled);

/* ---- files.c ---- */

/* The first frame of an image, in which the `key` is clear. Null after an error. */
Sheet *map_image(MapReader *reader, const char *path, Place named_at, ColourRules key);

bool has_image(Json owner);

/* The image of a tileset, a tile or a layer. Null if it has none, or after an error. */
Sheet *tiled_image(MapReader *reader, Json owner);

TilesetLink tileset_link(Work *work, Json json);
const TiledTileset *linked_tileset(TiledMap *tiled, TilesetLink *link);

/* The template of an object. Null if it has none, or after an error. */
Template *tiled_template(MapReader *reader, Json object);

/* ---- tiles.c ---- */

/* Where a gid stands, for the error if there is no such tile. */
typedef struct TileUse {
    Place place;
    const char *layer; /* null for an object */
    Point cell;
} TileUse;

/* Its place in `tiles`. `link` is null, unless the gid counts from a template's own tileset. */
uint32_t tiled_tile(TiledMap *tiled, uint32_t gid, TilesetLink *link, const TileUse *use);

/* Reports the tile's fault, if it has one. */
bool tile_can_be_shown(TiledMap *tiled, const TiledTile *tile, Place place);

/* ---- objects.c ---- */

/* Comes before any property is read, since those can refer to objects. */
void number_objects(TiledMap *tiled, Json group);
void read_objects(TiledMap *tiled, const ObjectLayer *layer);
MapObjectList read_tile_shapes(TiledMap *tiled, const TiledTile *tile);

/* ---- properties.c ---- */

/* Counts objects, properties or points toward the limit. */
bool count_records(TiledMap *tiled, size_t count);

/* The same for a text, since a template's is read again for each of its objects. */
bool count_text(TiledMap *tiled, size_t length);

/* A copy of a name or a text, for the model. Reports one that is too long. */
const char *keep_text(TiledMap *tiled, Place place, const char *text);

/* The properties of some things, of which a later one's replace an earlier one's. */
PropertyList read_properties(TiledMap *tiled, const Json *owners, size_t count);

/* With those of its `other_layers` and its layers' tilesets, each under that name and a dot. */
PropertyList read_map_properties(TiledMap *tiled);

#endif

/* A map of Tiled's: its grid and its bounds, and the painting of its layers. */
#include "read/map/tiled.h"

#include "base/limits.h"

static bool refuse_orientation(TiledMap *tiled)
{
    const char *orientation = document_text(tiled->root, "orientation");
    if (!*orientation || strcmp(orientation, "orthogonal") == 0)
        return false;
    work_error(tiled->work, tiled->root.place,
               "the map is %s, and only orthogonal maps can be shown", orientation);
    work_hint(tiled->work, "redraw it on a square grid; or export it as an image, and cut that "
                           "with --tile");
    return true;
}

static int by_first_gid(const void *left, const void *right)
{
    const TilesetLink *a = left, *b = right;
    return a->first_gid != b->first_gid ? (a->first_gid < b->first_gid ? -1 : 1)
                                        : (a->order > b->order) - (a->order < b->order);
}

static void read_grid(TiledMap *tiled)
{
    Work *work = tiled->work;
    const Json root = tiled->root;
    Map *map = tiled->map;
    map->tile.x = document_required(work, root, "tilewidth", (Bounds){1, MAX_CELL_SIDE});
    map->tile.y = document_required(work, root, "tileheight", (Bounds){1, MAX_CELL_SIDE});
    tiled->is_infinite = document_flag(work, root, "infinite", false);
    if (!tiled->is_infinite) {
        const int32_t width = document_required(work, root, "width", (Bounds){1, INT32_MAX});
        const int32_t height = document_required(work, root, "height", (Bounds){1, INT32_MAX});
        map->size = (Point){width, height};
    }
    const Json tilesets = document_member(work, root, "tilesets");
    DOCUMENT_EACH (work, json, index, tilesets) {
        TilesetLink link = tileset_link(work, json);
        link.order = index;
        if (link.path)
            table_put(&tiled->first_gids, link.path, link.first_gid);
        *LIST_ADD(tiled->arena, &tiled->links) = link;
    }
    if (tiled->links.count)
        qsort(tiled->links.items, tiled->links.count, sizeof(TilesetLink), by_first_gid);
}

/* ---- The bounds of an infinite map ---- */

/* A hidden layer is data, so only its own cells count. */
static Rect painted_cells(const TiledMap *tiled, const TiledLayer *layer)
{
    const Point cell = tiled->map->tile, offset = layer->offset;
    Rect bounds = {0};
    if (layer->layer.is_picture)
        return cells_under((Rect){offset.x, offset.y, layer->picture.size.x, layer->picture.size.y},
                           cell);
    const bool spills = !layer->layer.hidden && (layer->overhangs || offset.x || offset.y);
    LIST_EACH (const Chunk, chunk, layer->chunks) {
        const uint32_t *at = chunk->cells;
        if (!spills && rect_contains(bounds, chunk->rect))
            continue;
        EACH_PIXEL (chunk->rect, x, y) {
            const TiledTile *tile = tiled->tiles.items[*at++];
            if (tile)
                bounds = rect_union(bounds, (Rect){x, y, 1, 1});
            if (tile && spills)
                bounds = rect_union(
                    bounds,
                    rect_moved(cells_under(rect_moved(tile->box, offset.x, offset.y), cell), x, y));
        }
    }
    return bounds;
}

static void find_bounds(TiledMap *tiled)
{
    Rect bounds = {0};
    LIST_EACH (const TiledLayer, layer, tiled->layers)
        bounds = rect_union(bounds, painted_cells(tiled, layer));
    tiled->map->corner = (Point){bounds.x, bounds.y};
    tiled->map->size = (Point){max32(bounds.w, 1), max32(bounds.h, 1)};
}

/* ---- Painting ---- */

/* Each of the map's cells, as a place in `tiles`. */
static const uint32_t *tiles_in_grid(const TiledMap *tiled, const TiledLayer *layer, Arena *arena)
{
    const Map *map = tiled->map;
    const Rect bounds = {map->corner.x, map->corner.y, map->size.x, map->size.y};
    if (layer->chunks.count == 1 && rect_equals(layer->chunks.items->rect, bounds))
        return layer->chunks.items->cells;
    uint32_t *grid = ARENA_NEW(arena, uint32_t, map_area(map));
    LIST_EACH (const Chunk, chunk, layer->chunks) {
        const Rect own = chunk->rect, part = rect_intersection(own, bounds);
        for (int32_t y = part.y; y < part.y + part.h; y++)
            memcpy(grid + (ptrdiff_t)(y - bounds.y) * bounds.w + (part.x - bounds.x),
                   chunk->cells + (ptrdiff_t)(y - own.y) * own.w + (part.x - own.x),
                   (size_t)part.w * sizeof *grid);
    }
    return grid;
}

/* Gives a new tile of the model what its tileset says of it. */
static uint16_t cell_value(TiledMap *tiled, Painter *painter, uint32_t stack, TiledTile *own)
{
    const size_t count = tiled->map->tiles.count;
    const uint16_t value = painter_tile(painter, stack, own ? own->gid : 0);
    if (value != count || !own)
        return value;
    if (!own->type) {
        own->type = keep_text(tiled, own->notes.json.place, document_class(own->notes.json));
        own->properties = read_properties(tiled, (Json[]){own->notes.apart, own->notes.json}, 2);
        own->shapes = read_tile_shapes(tiled, own);
    }
    Tile *tile = &tiled->map->tiles.items[value];
    tile->type = own->type;
    tile->properties = own->properties;
    tile->shapes = own->shapes;
    return value;
}

/* The usual case, where a cell's value follows from its own tile. */
static void paint_within_cells(TiledMap *tiled, Painter *painter, const uint32_t *grid,
                               uint16_t *cells)
{
    for (size_t at = 0, area = map_area(tiled->map); at < area; at++) {
        TiledTile *tile = tiled->tiles.items[grid[at]];
        if (tile && !tile->value) {
            const Patch patch = {&tile->look, {tile->box.x, tile->box.y}};
            tile->value =
                cell_value(tiled, painter, tile->fault ? 0 : painter_single(painter, patch), tile);
            if (painter->store->failed)
                return;
        }
        cells[at] = tile ? tile->value : 0;
    }
}

static void paint_across_cells(TiledMap *tiled, Painter *painter, const uint32_t *grid,
                               const TiledLayer *layer)
{
    const Point size = tiled->map->size, cell = tiled->map->tile;
    const char *order = document_text(tiled->root, "renderorder");
    const bool leftwards = strstr(order, "left"), upwards = strstr(order, "up");
    painter_clear(painter);
    for (int32_t row = 0; row < size.y && !painter->store->failed; row++) {
        for (int32_t column = 0; column < size.x; column++) {
            const int32_t x = leftwards ? size.x - 1 - column : column,
                          y = upwards ? size.y - 1 - row : row;
            const TiledTile *tile = tiled->tiles.items[grid[(ptrdiff_t)y * size.x + x]];
            if (tile && !tile->fault)
                painter_stamp(painter, &tile->look,
                              (Point){x * cell.x + tile->box.x + layer->offset.x,
                                      y * cell.y + tile->box.y + layer->offset.y});
        }
    }
    for (size_t at = 0; at < map_area(tiled->map) && !painter->store->failed; at++)
        layer->layer.cells[at] =
            cell_value(tiled, painter, painter->grid[at], tiled->tiles.items[grid[at]]);
}

static void paint_layer(TiledMap *tiled, Painter *painter, TiledLayer *layer)
{
    const Map *map = tiled->map;
    layer->layer.cells = ARENA_NEW(tiled->work->arena, uint16_t, map_area(map));
    if (layer->layer.is_picture) {
        const Point at = {layer->offset.x - map->corner.x * map->tile.x,
                          layer->offset.y - map->corner.y * map->tile.y};
        painter_picture(painter, &layer->picture, at, layer->repeats, layer->layer.cells);
        return;
    }
    Arena *brief = arena_child(tiled->arena);
    const uint32_t *grid = tiles_in_grid(tiled, layer, brief);
    if (layer->overhangs || layer->offset.x || layer->offset.y)
        paint_across_cells(tiled, painter, grid, layer);
    else
        paint_within_cells(tiled, painter, grid, layer->layer.cells);
    arena_clear(brief);
}

static void add_backdrop(TiledMap *tiled, Painter *painter)
{
    Work *work = tiled->work;
    Map *map = tiled->map;
    const uint32_t threshold = tiled->request->tileset.rules.alpha_threshold;
    const Colour colour = document_colour(work, tiled->root, "backgroundcolor", 0);
    if (colour_alpha(colour) < (threshold ? threshold : 1) || !painter_leaves_gaps(painter))
        return;
    if (!threshold && colour_alpha(colour) != UINT8_MAX) {
        work_error(work, tiled->root.place,
                   "the background colour's alpha, %u, is neither clear (0) nor opaque (255)",
                   colour_alpha(colour));
        work_hint(work, "change it in the map's properties, or settle it with --alpha-threshold");
        return;
    }
    Sheet *sheet = sheet_new(work, map->place.file, (uint32_t)map->tile.x, (uint32_t)map->tile.y);
    const Place place = place_key(work->arena, tiled->root.place, "backgroundcolor");
    sheet->named_at = arena_copy(work->arena, &place, sizeof place);
    sheet->says_what_is_clear = true;
    *LIST_ADD(work->arena, &sheet->colours) = colour;
    const Look look = look_of_sheet(tiled->arena, sheet);
    map->backdrop =
        store_collage(painter->store, &(Collage){map->tile, &(Patch){.look = &look}, .count = 1})
            .frame;
}

static void paint_layers(TiledMap *tiled)
{
    Painter painter = painter_for(&tiled->reader->store, tiled->arena, tiled->map);
    for (int hidden = 0; hidden < 2; hidden++) {
        painter.is_hidden = hidden;
        LIST_EACH (TiledLayer, layer, tiled->layers)
            if (layer->layer.hidden == hidden)
                paint_layer(tiled, &painter, layer);
    }
    LIST_EACH (const TiledLayer, layer, tiled->layers)
        *LIST_ADD(tiled->work->arena, &tiled->map->layers) = layer->layer;
    if (painter.store->failed)
        return;
    add_backdrop(tiled, &painter);
    painter_finish(&painter);
}

void read_tiled_map(MapReader *reader, Arena *arena, const MapRequest *request, Map *map)
{
    Work *work = reader->work;
    const size_t errors_before = work->errors;
    TiledMap tiled = {reader, work, arena, request, .map = map};
    tiled.first_gids.arena = tiled.tile_numbers.arena = tiled.object_ids.arena = arena;
    if (!document_read(work, arena, request->path, request->named_at, "map", &tiled.root) ||
        refuse_orientation(&tiled))
        return;
    read_grid(&tiled);
    store_begin_map(&reader->store, request, map->tile);
    if (work->errors != errors_before || !map_sides_are_allowed(&reader->store, map))
        return;
    tiled_tile(&tiled, 0, NULL, NULL); /* so that an empty cell is 0 here too */
    number_objects(&tiled, tiled.root);
    read_layers(&tiled);
    map->properties = read_map_properties(&tiled);
    if (work->errors == errors_before && !tiled.lacks_tiles) {
        if (tiled.is_infinite)
            find_bounds(&tiled);
        if (map_sides_are_allowed(&reader->store, map) &&
            count_cells(&reader->store, (uint64_t)map_area(map) * tiled.layers.count))
            paint_layers(&tiled);
    }
    LIST_EACH (ObjectLayer, layer, tiled.object_layers) {
        layer->offset.x -= (double)map->corner.x * map->tile.x;
        layer->offset.y -= (double)map->corner.y * map->tile.y;
        read_objects(&tiled, layer);
    }
}

/* From a global id to a tile: its pixels, where Tiled draws it, and what its tileset says of it. */
#include "base/limits.h"
#include "read/map/tiled.h"

static TileNotes notes_of(const TiledTileset *tileset, uint32_t id)
{
    size_t number;
    return key_find(&tileset->ids, &id, 1, &number) ? tileset->tiles.items[number] : (TileNotes){0};
}

/* As Tiled does, this counts the tiles in the image itself, whatever the tileset says it has. */
static Rect rect_in_grid(const TiledTileset *tileset, const Sheet *sheet, uint32_t id)
{
    const Point step = {tileset->tile.x + tileset->spacing, tileset->tile.y + tileset->spacing};
    const int32_t columns = max32(0, sheet->width - tileset->margin + tileset->spacing) / step.x;
    const int32_t rows = max32(0, sheet->height - tileset->margin + tileset->spacing) / step.y;
    if ((int32_t)id >= columns * rows)
        return (Rect){0};
    return (Rect){tileset->margin + (int32_t)id % columns * step.x,
                  tileset->margin + (int32_t)id / columns * step.y, tileset->tile.x,
                  tileset->tile.y};
}

/* A tile of a collection can be a part of its image. */
static Rect rect_in_own_image(Work *work, Json tile, const Sheet *sheet)
{
    Rect rect = {0};
    rect.x = (int32_t)document_whole(work, tile, "x", (Bounds){0, sheet->width - 1}, 0);
    rect.y = (int32_t)document_whole(work, tile, "y", (Bounds){0, sheet->height - 1}, 0);
    const Point most = {sheet->width - rect.x, sheet->height - rect.y};
    rect.w = (int32_t)document_whole(work, tile, "width", (Bounds){1, most.x}, most.x);
    rect.h = (int32_t)document_whole(work, tile, "height", (Bounds){1, most.y}, most.y);
    return rect;
}

/* False after an error. The region stays empty if there is no such tile. */
static bool find_pixels(TiledMap *tiled, const TiledTileset *tileset, uint32_t id,
                        SheetRegion *region)
{
    const bool is_collection = !tileset->tile.x;
    const Json owner = is_collection ? notes_of(tileset, id).json : tileset->json;
    *region = (SheetRegion){.sheet = tiled_image(tiled->reader, owner)};
    if (region->sheet)
        region->rect = is_collection ? rect_in_own_image(tiled->work, owner, region->sheet)
                                     : rect_in_grid(tileset, region->sheet, id);
    return region->sheet || !has_image(owner);
}

static void add_step(TiledMap *tiled, TiledTile *tile, SheetRegion region, uint32_t ms)
{
    /* Tiled swaps x and y, which is a quarter turn back and then a flip. */
    region.turned = tile->gid & GID_TURN;
    region.flip = (tile->gid & GID_FLIP_X ? FLIP_X : 0U) |
                  (!(tile->gid & GID_FLIP_Y) == region.turned ? FLIP_Y : 0U);
    *LIST_ADD(tiled->arena, &tile->look.steps) = (LookStep){region, ms};
}

static void set_fault(TiledTile *tile, const char *fault, const char *remedy)
{
    tile->fault = fault;
    tile->remedy = remedy;
}

static bool read_animation(TiledMap *tiled, TiledTile *tile)
{
    Work *work = tiled->work;
    const Json frames = document_member(work, tile->notes.json, "animation");
    DOCUMENT_EACH (work, frame, index, frames) {
        const int32_t id = document_required(work, frame, "tileid", (Bounds){0, GID_NUMBER});
        const int32_t ms = document_required(work, frame, "duration", (Bounds){0, INT32_MAX});
        SheetRegion region;
        if (!find_pixels(tiled, tile->tileset, (uint32_t)id, &region) || !count_records(tiled, 1))
            return false;
        if (rect_is_empty(region.rect))
            set_fault(tile, "its animation has a tile that the tileset lacks",
                      "take that frame out of the animation");
        else if (region.rect.w != tile->size.x || region.rect.h != tile->size.y)
            set_fault(tile, "its animation has a tile of another size, which Tiled would stretch",
                      "give the frames one size");
        else if (!ms && index)
            set_fault(tile, "its animation stops, at a frame of 0 ms",
                      "give that frame a duration; a tile's animation loops");
        add_step(tiled, tile, region, (uint32_t)ms);
        /* Tiled never leaves a frame of 0 ms. */
        if (!ms)
            break;
    }
    return true;
}

static TilesetLink *link_of(TiledMap *tiled, uint32_t number)
{
    size_t begun = 0;
    for (size_t end = tiled->links.count; begun < end;) {
        const size_t middle = (begun + end) / 2;
        if (tiled->links.items[middle].first_gid <= number)
            begun = middle + 1;
        else
            end = middle;
    }
    return begun ? &tiled->links.items[begun - 1] : NULL;
}

static void report_missing(Work *work, const TileUse *use, uint32_t number, const TilesetLink *link)
{
    const char *user = use->layer ? arena_printf(work->arena, "cell (%d,%d) of layer \"%s\"",
                                                 use->cell.x, use->cell.y, use->layer)
                                  : "the object";
    work_error(work, use->place, "%s has tile %u, which no tileset has", user, number);
    if (link)
        work_hint(work,
                  "it would be tile %u of \"%s\": mend that tileset's image, or use another tile",
                  number - link->first_gid, link->tileset->name);
    else
        work_hint(work, "add its tileset to the map, or use another tile");
}

static TiledTile *read_tile(TiledMap *tiled, uint32_t gid, TilesetLink *link, const TileUse *use)
{
    const uint32_t number = gid & GID_NUMBER;
    if (!link || number < link->first_gid) {
        report_missing(tiled->work, use, number, NULL);
        return NULL;
    }
    const TiledTileset *tileset = linked_tileset(tiled, link);
    const uint32_t id = number - link->first_gid;
    SheetRegion region;
    if (!tileset || !find_pixels(tiled, tileset, id, &region))
        return NULL;
    if (rect_is_empty(region.rect)) {
        report_missing(tiled->work, use, number, link);
        return NULL;
    }
    const Point size = {region.rect.w, region.rect.h}, cell = tiled->map->tile;
    const Point shown = gid & GID_TURN ? (Point){size.y, size.x} : size;
    TiledTile *tile = ARENA_NEW(tiled->arena, TiledTile, 1);
    *tile = (TiledTile){
        gid,
        tileset,
        notes_of(tileset, id),
        size,
        .look = {.tileset = tileset->name, .size = shown},
        .box = {tileset->offset.x, tileset->offset.y + cell.y - shown.y, shown.x, shown.y}};
    if (use->layer && (size.x != cell.x || size.y != cell.y) &&
        strcmp(document_text(tileset->json, "tilerendersize"), "grid") == 0)
        set_fault(
            tile, "Tiled would scale it to the grid",
            "set the tileset's Tile Render Size to Tile Size, or redraw it at the grid's size");
    if (!read_animation(tiled, tile))
        return NULL;
    if (!tile->look.steps.count)
        add_step(tiled, tile, region, 0);
    return tile;
}

uint32_t tiled_tile(TiledMap *tiled, uint32_t gid, TilesetLink *link, const TileUse *use)
{
    gid = gid & GID_NUMBER ? gid & (GID_NUMBER | GID_FLIPS) : 0;
    const uint64_t address = gid ? (uintptr_t)link : 0;
    const uint32_t key[] = {gid, gid && use->layer, (uint32_t)address, (uint32_t)(address >> 32)};
    const uint32_t number = key_number(&tiled->tile_numbers, key, COUNT_OF(key));
    if (number < tiled->tiles.count)
        return number;
    TiledTile *tile =
        gid ? read_tile(tiled, gid, link ? link : link_of(tiled, gid & GID_NUMBER), use) : NULL;
    *LIST_ADD(tiled->arena, &tiled->tiles) = tile;
    tiled->lacks_tiles |= gid && !tile;
    if (number == MAX_MAP_TILES)
        store_refuse(&tiled->reader->store, MAX_MAP_TILES - 1, "different tiles",
                     "use fewer tiles, or split it into several maps");
    return number;
}

bool tile_can_be_shown(TiledMap *tiled, const TiledTile *tile, Place place)
{
    if (!tile->fault)
        return true;
    work_error(tiled->work, tile->notes.json.node ? tile->notes.json.place : place,
               "tile %u, of \"%s\", can't be shown: %s", tile->gid & GID_NUMBER,
               tile->tileset->name, tile->fault);
    return work_hint(tiled->work, "%s", tile->remedy);
}

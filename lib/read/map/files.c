/* The files that maps name: images, tilesets and templates. */
#include "base/limits.h"
#include "model/key.h"
#include "read/map/tiled.h"

/* Where a file's contents are kept, until the next call. `is_new` says that it is yet to be read.
 */
static void **file_slot(MapReader *reader, const char *kind, const char *path, bool *is_new)
{
    const char *key = arena_printf(reader->arena, "%s %s", kind, path);
    const size_t number = table_put(&reader->file_numbers, key, reader->files.count);
    *is_new = number == reader->files.count;
    return *is_new ? LIST_ADD(reader->arena, &reader->files) : &reader->files.items[number];
}

static void note_input(MapReader *reader, const char *path)
{
    *LIST_ADD(reader->work->arena, &reader->specs->model->files) = path;
}

/* ---- Images ---- */

static Sheet *read_image(MapReader *reader, const char *path, Place named_at)
{
    Work *work = reader->work;
    Art art = {.path = path, .named_at = named_at};
    note_input(reader, path);
    const bool is_read = image_read(work, &art);
    arena_clear(work->scratch);
    return !is_read ? NULL : art.sheet ? art.sheet : art.frames.items[0].sheet;
}

/* One frame can hold tiles with different keys, so a key goes into a copy of the sheet's colours.
 */
static Sheet *with_clear_key(Arena *arena, const Sheet *sheet, ColourRules key)
{
    Sheet *keyed = arena_copy(arena, sheet, sizeof *sheet);
    keyed->says_what_is_clear = true;
    keyed->colours.items =
        arena_copy(arena, sheet->colours.items, sheet->colours.count * sizeof(Colour));
    for (size_t i = 0; i < sheet->colours.count; i++)
        if (colour_is_clear(sheet, &key, i))
            keyed->colours.items[i] = colour_rgb(sheet->colours.items[i]);
    return keyed;
}

Sheet *map_image(MapReader *reader, const char *path, Place named_at, ColourRules key)
{
    bool is_new;
    void **slot = file_slot(reader, "image", path, &is_new);
    if (is_new)
        *slot = read_image(reader, path, named_at);
    const Sheet *sheet = *slot;
    if (!sheet || !key_fits_sheet(reader->work, sheet, &key))
        return NULL;
    slot = file_slot(reader, arena_printf(reader->arena, "%d %x", key.key_kind, key.key), path,
                     &is_new);
    if (is_new)
        *slot = with_clear_key(reader->work->arena, sheet, key);
    return *slot;
}

bool has_image(Json owner)
{
    return *document_text(owner, "image") || json_find(owner.node, "embeddedimage");
}

Sheet *tiled_image(MapReader *reader, Json owner)
{
    Work *work = reader->work;
    const char *path = document_path(work, owner, "image");
    if (!path && has_image(owner)) {
        work_error(work, owner.place, "the image is embedded in the file");
        work_hint(work, "save it as a PNG, and choose that in Tiled");
    }
    const Colour key = document_colour(work, owner, "transparentcolor", 0);
    const ColourRules rules = {.key_kind = key ? KEY_COLOUR : KEY_NONE, .key = colour_rgb(key)};
    Sheet *sheet = path ? map_image(reader, path, owner.place, rules) : NULL;
    if (sheet)
        sheet->is_in_layers = true;
    return sheet;
}

/* ---- Tilesets ---- */

/* Until Tiled 1.2, JSON had the ids as keys. */
static TileNotes *notes_on(Work *work, Arena *arena, TiledTileset *tileset, Json tile)
{
    const uint32_t id =
        tile.node->string ? (uint32_t)strtoul(tile.node->string, NULL, 10)
                          : (uint32_t)document_required(work, tile, "id", (Bounds){0, GID_NUMBER});
    const uint32_t number = key_number(&tileset->ids, &id, 1);
    return number < tileset->tiles.count ? &tileset->tiles.items[number]
                                         : LIST_ADD(arena, &tileset->tiles);
}

/* Gives each tile's properties and their types an owner, as all other properties have. */
static void read_old_properties(Work *work, Arena *arena, TiledTileset *tileset)
{
    const Json all = document_member(work, tileset->json, "tileproperties");
    const cJSON *types = json_first(json_find(tileset->json.node, "tilepropertytypes"));
    DOCUMENT_EACH (work, properties, index, all) {
        cJSON *nodes = ARENA_NEW(arena, cJSON, 3);
        nodes[0] = (cJSON){.type = cJSON_Object, .child = &nodes[1]};
        nodes[1] = (cJSON){.type = cJSON_Object,
                           .string = "properties",
                           .child = properties.node->child,
                           .next = &nodes[2]};
        nodes[2] = (cJSON){
            .type = cJSON_Object, .string = "propertytypes", .child = (cJSON *)json_first(types)};
        notes_on(work, arena, tileset, properties)->apart = (Json){nodes, properties.place};
        types = types ? types->next : NULL;
    }
}

static TiledTileset *read_tileset(Work *work, Arena *arena, Json json)
{
    const size_t errors_before = work->errors;
    const Bounds gaps = {0, MAX_SHEET_SIDE}, offsets = {-MAX_SHEET_SIDE, MAX_SHEET_SIDE};
    const Json offset = document_member(work, json, "tileoffset");
    const char *name = document_text(json, "name");
    TiledTileset *tileset = ARENA_NEW(arena, TiledTileset, 1);
    *tileset = (TiledTileset){
        .json = json, .name = *name ? name : path_stem(arena, json.place.file), .ids.arena = arena};
    if (has_image(json)) {
        tileset->tile.x = document_required(work, json, "tilewidth", (Bounds){1, MAX_SHEET_SIDE});
        tileset->tile.y = document_required(work, json, "tileheight", (Bounds){1, MAX_SHEET_SIDE});
    }
    tileset->offset.x = (int32_t)document_whole(work, offset, "x", offsets, 0);
    tileset->offset.y = (int32_t)document_whole(work, offset, "y", offsets, 0);
    tileset->margin = (int32_t)document_whole(work, json, "margin", gaps, 0);
    tileset->spacing = (int32_t)document_whole(work, json, "spacing", gaps, 0);
    const Json tiles = document_member(work, json, "tiles");
    DOCUMENT_EACH (work, tile, index, tiles)
        notes_on(work, arena, tileset, tile)->json = tile;
    read_old_properties(work, arena, tileset);
    return work->errors == errors_before ? tileset : NULL;
}

TilesetLink tileset_link(Work *work, Json json)
{
    const int32_t first_gid = document_required(work, json, "firstgid", (Bounds){1, GID_NUMBER});
    return (TilesetLink){(uint32_t)first_gid, json, .path = document_path(work, json, "source")};
}

static TiledTileset *external_tileset(MapReader *reader, const TilesetLink *link)
{
    bool is_new;
    void **slot = file_slot(reader, "tileset", link->path, &is_new);
    Json root;
    if (!is_new)
        return *slot;
    note_input(reader, link->path);
    if (document_read(reader->work, reader->arena, link->path, link->json.place, "tileset", &root))
        *slot = read_tileset(reader->work, reader->arena, root);
    return *slot;
}

const TiledTileset *linked_tileset(TiledMap *tiled, TilesetLink *link)
{
    MapReader *reader = tiled->reader;
    if (!link->is_read)
        link->tileset = link->path ? external_tileset(reader, link)
                                   : read_tileset(reader->work, reader->arena, link->json);
    link->is_read = true;
    return link->tileset;
}

/* ---- Templates ---- */

Template *tiled_template(MapReader *reader, Json object)
{
    Work *work = reader->work;
    const char *path = document_path(work, object, "template");
    if (!path)
        return NULL;
    bool is_new;
    void **slot = file_slot(reader, "template", path, &is_new);
    Json root;
    if (!is_new)
        return *slot;
    note_input(reader, path);
    if (!document_read(work, reader->arena, path, object.place, "template", &root))
        return NULL;
    Template *template = ARENA_NEW(reader->arena, Template, 1);
    template->object = document_member(work, root, "object");
    const Json tileset = document_member(work, root, "tileset");
    if (tileset.node)
        template->link = tileset_link(work, tileset);
    if (!template->object.node)
        json_expected(work, json_member(work, root, "object"), "the template's object");
    return *slot = template;
}

/* Which maps a build has, and cutting those that are pictures. */
#include "read/map/maps.h"

#include "base/file_names.h"
#include "base/limits.h"
#include "read/map/tiled.h"

bool is_tiled_path(const char *path)
{
    /* Tilesets and templates are among them, so that one in a map's place gets the right error. */
    static const char *const endings[] = {".tmx", ".tmj", ".json", ".xml", ".tsx",
                                          ".tsj", ".tx",  ".tj",   NULL};
    return path_has_any_ending(path, endings);
}

/* Of the top level's keys, only these bear on tiles. A map says itself what is clear. */
static Sprite tileset_under(const SpecReader *reader, const Settings *top, const char *path)
{
    static const KeyId kept[] = {SPEC_FORMAT,          SPEC_CPU,    SPEC_PITCH, SPEC_NEAREST,
                                 SPEC_ALPHA_THRESHOLD, SPEC_COLOURS};
    Settings settings = {0};
    for (size_t i = 0; i < COUNT_OF(kept); i++)
        settings.of[kept[i]] = top->of[kept[i]];
    Sprite tileset = sprite_with(reader, &settings, place_in(path));
    tileset.tileset = true;
    tileset.erase = false;
    return tileset;
}

/* `own` has the keys of a picture. */
static void add_request(SpecReader *reader, MapRequest request, const Settings *top,
                        const Settings *own)
{
    Work *work = reader->work;
    const KeyValue *tile = own->of[SPEC_TILE] ? own->of[SPEC_TILE] : top->of[SPEC_TILE];
    const KeyValue *key = own->of[SPEC_TRANSPARENT], *size = own->of[SPEC_PIXEL_SIZE];
    if (!is_tiled_path(request.path)) {
        if (!tile) {
            work_error(work, request.named_at, "%s is no .tmx or .tmj file", request.path);
            work_hint(work,
                      "to cut a picture into tiles, write {\"image\": ..., \"tile\": [8, 8]}");
        }
        if (!tile || tile->failed || (key && key->failed) || (size && size->failed))
            return;
        request.stretch = setting_pair(own, SPEC_PIXEL_SIZE, (Point){0, 0});
        request.tile = (Point){tile->x, tile->y};
        request.key = sprite_with(reader, own, request.named_at).rules;
    }
    request.tileset = tileset_under(reader, top, request.path);
    if (reader->maps.count == MAX_MAPS) {
        work_error(work, place_in(request.path), "the bank is past the limit of %d maps", MAX_MAPS);
        work_hint(work, "split them into several banks");
    } else {
        *LIST_ADD(work->arena, &reader->maps) = request;
    }
}

void request_input_map(SpecReader *reader, const char *name, const char *path,
                       const Settings *options)
{
    const KeyValue *palette = options->of[SPEC_SPRITE_PALETTE];
    if (palette) {
        work_error(reader->work, palette->json.place, "a map can't be drawn by index");
        work_hint(reader->work, "draw %s in its true colours, and leave this out", path);
    }
    add_request(reader, (MapRequest){name, .path = path}, options, options);
}

static void request_spec_map(SpecReader *reader, Json value, const Settings *top)
{
    Work *work = reader->work;
    MapRequest request = {.name = value.node->string, .named_at = value.place};
    Settings own = {0};
    if (cJSON_IsObject(value.node)) {
        if (!json_members(work, value, picture_members))
            return;
        settings_read(work, value, true, &own);
        value = json_member(work, value, "image");
    }
    if (!json_path(work, value, &request.path))
        return;
    if (own.of[SPEC_IMAGE] && is_tiled_path(request.path)) {
        work_error(work, value.place, "%s is no picture", request.path);
        work_hint(work, "name a Tiled map by its file alone, with no { } around it");
        return;
    }
    add_request(reader, request, top, &own);
}

void request_spec_maps(SpecReader *reader, const Settings *top)
{
    const Json maps = top->of[SPEC_MAPS]->json;
    if (!json_first(maps.node))
        json_expected(reader->work, maps, "a list of files, or named maps, as in [\"cave.tmx\"]");
    const size_t first = reader->maps.count;
    JSON_EACH (reader->work, value, index, maps)
        request_spec_map(reader, value, top);
    if (cJSON_IsObject(maps.node))
        return;
    PathList paths = {0};
    for (size_t i = first; i < reader->maps.count; i++)
        *LIST_ADD(reader->work->arena, &paths) = reader->maps.items[i].path;
    const char **names = names_of_files(reader->work->arena, paths.items, paths.count);
    for (size_t i = 0; i < paths.count; i++)
        reader->maps.items[first + i].name = names[i];
}

/* ---- Reading them ---- */

static void cut_picture(MapReader *reader, Arena *arena, const MapRequest *request, Map *map)
{
    Work *work = reader->work;
    const ColourRules key = {.key_kind = request->key.key_kind, .key = request->key.key};
    Sheet *sheet = map_image(reader, request->path, request->named_at, key);
    if (!sheet)
        return;
    *LIST_ADD(work->arena, &reader->specs->model->keyed_pictures) =
        (KeyedPicture){sheet, request->key};
    sheet = sheet_stretched(
        work, sheet, request->stretch.x ? request->stretch : usual_stretch(reader->specs, sheet));
    if (!sheet)
        return;
    Look look = look_of_sheet(arena, sheet);
    look.tileset = request->name;
    const Rect cells = cells_under((Rect){0, 0, look.size.x, look.size.y}, request->tile);
    map->tile = request->tile;
    map->size = (Point){cells.w, cells.h};
    store_begin_map(&reader->store, request, map->tile);
    if (!map_sides_are_allowed(&reader->store, map) || !count_cells(&reader->store, map_area(map)))
        return;
    Painter painter = painter_for(&reader->store, arena, map);
    MapLayer *layer = LIST_ADD(work->arena, &map->layers);
    *layer =
        (MapLayer){.name = "picture", .cells = ARENA_NEW(work->arena, uint16_t, map_area(map))};
    painter_picture(&painter, &look, (Point){0, 0}, (Repeats){0}, layer->cells);
    for (uint32_t t = 0; t < map->tiles.count; t++)
        map->tiles.items[t].number = t;
}

void read_maps(SpecReader *specs)
{
    Work *work = specs->work;
    Model *model = specs->model;
    Arena *arena = arena_child(work->arena), *brief = arena_child(work->arena);
    MapReader reader = {work,
                        specs,
                        arena,
                        tile_store(specs, arena),
                        .user_sprites = model->sprites.count,
                        .file_numbers.arena = arena};
    /* All have their names before any tileset takes one. */
    LIST_EACH (const MapRequest, request, specs->maps) {
        const Place place = request->named_at.file ? request->named_at : place_in(request->path);
        *LIST_ADD(work->arena, &model->files) = request->path;
        *LIST_ADD(work->arena, &model->maps) =
            (Map){name_add(work, specs->sprite_names, request->name, NULL, place)->identifier,
                  .place = place_in(request->path)};
    }
    for (size_t i = 0; i < specs->maps.count; i++) {
        const MapRequest *request = &specs->maps.items[i];
        (request->tile.x ? cut_picture : read_tiled_map)(&reader, brief, request,
                                                         &model->maps.items[i]);
        arena_clear(brief);
    }
    arena_clear(arena);
}

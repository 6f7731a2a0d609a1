/* A Tiled map's layers, out of their groups: what each inherits, and which tile each cell has. */
#include "base/limits.h"
#include "read/map/tiled.h"

#include <math.h>

/* What a group passes on. */
typedef struct Inherited {
    Position offset, parallax;
    double opacity;
    bool hidden;
    Front front;
    const char *effect, *remedy; /* something that no target can show; or null */
} Inherited;

static Front front_of(TiledMap *tiled, Json json, PropertyList properties, Front otherwise)
{
    LIST_EACH (const Property, property, properties) {
        if (strcmp(property->name, "front") != 0)
            continue;
        if (property->kind == PROPERTY_BOOL)
            return property->value ? FRONT_YES : FRONT_NO;
        work_error(tiled->work, json.place, "the property \"front\" of layer \"%s\" is no bool",
                   document_text(json, "name"));
        work_hint(tiled->work, "make it one to say if the layer hides the objects, or rename it");
    }
    return otherwise;
}

static Inherited inherit(Work *work, Json json, Inherited from)
{
    const Bounds any = {-1e9, 1e9};
    const char *mode = document_text(json, "mode");
    from.offset.x += document_number(work, json, "offsetx", PIXEL_BOUNDS, 0);
    from.offset.y += document_number(work, json, "offsety", PIXEL_BOUNDS, 0);
    from.parallax.x *= document_number(work, json, "parallaxx", any, 1);
    from.parallax.y *= document_number(work, json, "parallaxy", any, 1);
    from.opacity *= fmin(1, document_number(work, json, "opacity", (Bounds){0, 255}, 1));
    from.hidden |= !document_flag(work, json, "visible", true);
    if (document_colour(work, json, "tintcolor", UINT32_MAX) != UINT32_MAX) {
        from.effect = "a tint";
        from.remedy = "unset its Tint Color and recolour the art";
    } else if (*mode && strcmp(mode, "normal") != 0) {
        from.effect = arena_printf(work->arena, "the blend mode \"%s\"", mode);
        from.remedy = "set its Blend Mode to Normal";
    }
    return from;
}

static long alpha_of(const Inherited *state)
{
    return lround(state->opacity * UINT8_MAX);
}

static void refuse_effects(TiledMap *tiled, const TiledLayer *layer, Inherited state)
{
    Work *work = tiled->work;
    if (alpha_of(&state) < UINT8_MAX && !tiled->request->tileset.rules.alpha_threshold) {
        work_error(work, layer->json.place,
                   "layer \"%s\" has an opacity of %.3g, which is neither clear nor opaque",
                   layer->layer.name, state.opacity);
        work_hint(work,
                  "set it to 1, or hide the layer to keep it as data; or --alpha-threshold %ld "
                  "shows it, and --alpha-threshold %ld hides it",
                  alpha_of(&state), alpha_of(&state) + 1);
    }
    if (state.parallax.x != 1 || state.parallax.y != 1) {
        state.effect = "parallax";
        state.remedy = "set its Parallax Factor to 1, or move it to a map of its own";
    }
    if (state.effect) {
        work_error(work, layer->json.place, "layer \"%s\" has %s, which no target can show",
                   layer->layer.name, state.effect);
        work_hint(work, "%s; or hide it to keep it as data. Look at its groups too", state.remedy);
    }
}

/* ---- Tile layers ---- */

/* Some gids that a layer has had, with their places in `tiles`. Nearly every cell finds its own. */
enum { REMEMBERED = 1024 };
typedef struct KnownGid {
    uint32_t gid, place;
} KnownGid;

static bool meet_tile(TiledMap *tiled, TiledLayer *layer, Point cell, KnownGid *known)
{
    const size_t errors_before = tiled->work->errors;
    const TileUse use = {layer->json.place, layer->layer.name, cell};
    known->place = tiled_tile(tiled, known->gid, NULL, &use);
    const TiledTile *tile = tiled->tiles.items[known->place];
    if (!tile)
        return !(known->gid & GID_NUMBER);
    layer->has_tiles = true;
    layer->overhangs |=
        !rect_contains((Rect){0, 0, tiled->map->tile.x, tiled->map->tile.y}, tile->box);
    return (layer->layer.hidden || tile_can_be_shown(tiled, tile, use.place)) &&
           tiled->work->errors == errors_before;
}

/* Replaces each gid with its place. It stops at a bad one, as the rest may well have one cause. */
static bool find_tiles(TiledMap *tiled, TiledLayer *layer, Chunk chunk, KnownGid *recent)
{
    enum { FLIP_SHIFT = 29, FLIP_SPREAD = 397 };
    uint32_t *at = chunk.cells;
    EACH_PIXEL (chunk.rect, x, y) {
        const uint32_t gid = *at;
        KnownGid *known = &recent[(gid + (gid >> FLIP_SHIFT) * FLIP_SPREAD) % REMEMBERED];
        if (known->gid != gid) {
            known->gid = gid;
            if (!meet_tile(tiled, layer, (Point){x, y}, known))
                return false;
        }
        *at++ = known->place;
    }
    return true;
}

static bool read_chunk(TiledMap *tiled, TiledLayer *layer, Json json, KnownGid *recent)
{
    Work *work = tiled->work;
    const size_t errors_before = work->errors;
    const Bounds sides = {0, MAX_MAP_SIDE}, places = {-MAX_CELL_REACH, MAX_CELL_REACH};
    Chunk chunk = {0};
    chunk.rect.x = (int32_t)document_whole(work, json, "x", places, 0);
    chunk.rect.y = (int32_t)document_whole(work, json, "y", places, 0);
    chunk.rect.w = (int32_t)document_whole(work, json, "width", sides, tiled->map->size.x);
    chunk.rect.h = (int32_t)document_whole(work, json, "height", sides, tiled->map->size.y);
    if (work->errors != errors_before)
        return false;
    if ((tiled->cells_read += rect_area(chunk.rect)) > MAX_BANK_CELLS - tiled->reader->store.cells)
        return count_cells(&tiled->reader->store, tiled->cells_read);
    chunk.cells = document_cells(work, tiled->arena, layer->json, json, rect_area(chunk.rect));
    *LIST_ADD(tiled->arena, &layer->chunks) = chunk;
    return chunk.cells && find_tiles(tiled, layer, chunk, recent);
}

static void read_cells(TiledMap *tiled, TiledLayer *layer)
{
    const Json chunks = document_member(tiled->work, layer->json, "chunks");
    const char *text = document_text(layer->json, "data");
    const bool has_cells =
        text[strspn(text, " \t\r\n")] || json_first(json_find(layer->json.node, "data"));
    KnownGid recent[REMEMBERED] = {{0}};
    if (!chunks.node && (has_cells || !tiled->is_infinite))
        read_chunk(tiled, layer, layer->json, recent);
    DOCUMENT_EACH (tiled->work, chunk, index, chunks)
        if (!read_chunk(tiled, layer, chunk, recent))
            return;
}

/* ---- Image layers ---- */

static void read_picture(TiledMap *tiled, TiledLayer *layer)
{
    Work *work = tiled->work;
    Sheet *sheet = tiled_image(tiled->reader, layer->json);
    layer->has_tiles = sheet;
    if (!sheet)
        return;
    layer->picture = look_of_sheet(tiled->arena, sheet);
    layer->repeats.across = document_flag(work, layer->json, "repeatx", false);
    layer->repeats.down = document_flag(work, layer->json, "repeaty", false);
    /* Before Tiled 0.15 these stood for the offset. */
    if (!json_find(layer->json.node, "offsetx") && !json_find(layer->json.node, "offsety")) {
        layer->offset.x += (int32_t)document_number(work, layer->json, "x", PIXEL_BOUNDS, 0);
        layer->offset.y += (int32_t)document_number(work, layer->json, "y", PIXEL_BOUNDS, 0);
    }
}

/* ---- Any layer ---- */

static void add_layer(TiledMap *tiled, Json json, Inherited state, MapLayer own)
{
    const uint32_t threshold = tiled->request->tileset.rules.alpha_threshold;
    own.name = keep_text(tiled, json.place, document_text(json, "name"));
    own.hidden = state.hidden || alpha_of(&state) < (threshold ? (long)threshold : 1);
    TiledLayer layer = {
        json, own, state.front,
        .offset = {(int32_t)floor(state.offset.x + 0.5), (int32_t)floor(state.offset.y + 0.5)}};
    if (own.is_picture && !own.hidden)
        read_picture(tiled, &layer);
    if (own.is_picture && !layer.has_tiles)
        return;
    if (tiled->layers.count == MAX_MAP_LAYERS) {
        store_refuse(&tiled->reader->store, MAX_MAP_LAYERS, "layers", "merge some of them");
        return;
    }
    if (!own.is_picture)
        read_cells(tiled, &layer);
    if (layer.has_tiles && !own.hidden)
        refuse_effects(tiled, &layer, state);
    *LIST_ADD(tiled->arena, &tiled->layers) = layer;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the file nests
static void read_group(TiledMap *tiled, Json group, Inherited from)
{
    static const char *const types[] = {"tilelayer", "imagelayer", "objectgroup", "group", NULL};
    enum { TILE_LAYER, IMAGE_LAYER, OBJECT_LAYER, GROUP };
    Work *work = tiled->work;
    const Json layers = document_member(work, group, "layers");
    DOCUMENT_EACH (work, json, index, layers) {
        int32_t type;
        if (tiled->reader->store.failed ||
            !json_choice(work, json_member(work, json, "type"), types, &type))
            continue;
        Inherited state = inherit(work, json, from);
        if (type == OBJECT_LAYER || type == GROUP)
            *LIST_ADD(tiled->arena, &tiled->other_layers) = json;
        if (fmax(fabs(state.offset.x), fabs(state.offset.y)) > MAX_MAP_REACH) {
            store_refuse(&tiled->reader->store, MAX_MAP_REACH, "pixels in a layer's offset",
                         "move the layer and its groups less far");
        } else if (type == OBJECT_LAYER) {
            *LIST_ADD(tiled->arena, &tiled->object_layers) =
                (ObjectLayer){json, state.offset, state.hidden};
            tiled->layers_behind = tiled->layers.count;
        } else {
            const PropertyList properties = read_properties(tiled, &json, 1);
            state.front = front_of(tiled, json, properties, state.front);
            if (type == GROUP)
                read_group(tiled, json, state);
            else
                add_layer(tiled, json, state,
                          (MapLayer){.is_picture = type == IMAGE_LAYER, .properties = properties});
        }
    }
}

static void put_in_front(TiledMap *tiled)
{
    const TiledLayer *first_in_front = NULL;
    for (size_t i = 0; i < tiled->layers.count; i++) {
        TiledLayer *layer = &tiled->layers.items[i];
        layer->layer.in_front = layer->front == FRONT_UNSAID
                                    ? tiled->object_layers.count && i >= tiled->layers_behind
                                    : layer->front == FRONT_YES;
        if (layer->layer.hidden)
            continue;
        if (layer->layer.in_front) {
            first_in_front = first_in_front ? first_in_front : layer;
        } else if (first_in_front) {
            work_error(tiled->work, layer->json.place,
                       "layer \"%s\" is behind the objects, but above \"%s\", which is in front "
                       "of them",
                       layer->layer.name, first_in_front->layer.name);
            work_hint(tiled->work, "reorder the layers, or give both the same property \"front\"");
        }
    }
}

void read_layers(TiledMap *tiled)
{
    read_group(tiled, tiled->root, (Inherited){.parallax = {1, 1}, .opacity = 1});
    put_in_front(tiled);
}
